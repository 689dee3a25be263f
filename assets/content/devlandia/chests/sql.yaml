# docs/chests.md explains the fields.

- id: counting
  kind: prints
  code: |
    CREATE TABLE sacks (kg INT);
    INSERT INTO sacks VALUES (5), (8), (2);
    SELECT COUNT(*) FROM sacks;
  answer: 3
  wrong: [15, 8, 1]
  hint: Each pair of brackets after `VALUES` adds one row.
  explanation: '`COUNT(*)` counts the rows, whatever is in them. This table has three.'
