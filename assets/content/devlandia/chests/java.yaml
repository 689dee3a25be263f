# docs/chests.md explains the fields.

- id: whole_division
  kind: prints
  code: |
    int stones = 7;
    System.out.println(stones / 2);
  answer: 3
  wrong: ['3.5', 4, 1]
  hint: Both numbers are whole, so the result is whole too.
  explanation: Dividing one `int` by another drops the fraction. Nothing is rounded up.
