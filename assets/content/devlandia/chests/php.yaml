# docs/chests.md explains the fields.

- id: joining
  kind: prints
  code: |
    <?php
    $a = 4;
    $b = 2;
    echo $a . $b;
  answer: 42
  wrong: [6, '4.2', 8]
  hint: In PHP, the dot does no arithmetic. It is glue.
  explanation: The dot joins two values into one text, so 4 and 2 become `42`. Adding needs `+`.
