# docs/chests.md explains the fields.

- id: references
  kind: prints
  code: |
    int gold = 5;
    int& loot = gold;
    loot = 9;
    cout << gold;
  answer: 9
  wrong: [5, 14, 0]
  hint: The `&` makes `loot` a second name, not a copy.
  explanation: A reference is another name for the same variable, so changing `loot` changes `gold`.
