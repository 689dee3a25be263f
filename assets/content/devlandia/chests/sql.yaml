# docs/reference/content.md explains the fields.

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

- id: total
  kind: prints
  code: |
    CREATE TABLE sacks (kg INT);
    INSERT INTO sacks VALUES (5), (8), (2);
    SELECT SUM(kg) FROM sacks
    WHERE kg > 4;
  answer: 13
  wrong: [15, 2, 8]
  hint: First leave out the rows that fail the test. Then add.
  explanation: '`WHERE` keeps the sacks of 5 and 8, and `SUM` adds them up to 13.'

- id: youngest
  kind: prints
  code: |
    CREATE TABLE cats (name TEXT, age INT);
    INSERT INTO cats VALUES
      ('Bit', 7), ('Dot', 2), ('Zip', 9);
    SELECT name FROM cats
    ORDER BY age LIMIT 1;
  answer: Dot
  wrong: [Bit, Zip, 2]
  hint: The rows are sorted from the smallest age to the largest.
  explanation: '`ORDER BY age` puts the youngest cat first, and `LIMIT 1` keeps only that row.'

- id: which_table
  kind: typed
  text: Type the word that says which table to read.
  code: |
    CREATE TABLE mill (grain TEXT);
    INSERT INTO mill VALUES ('rye');
    SELECT grain ___ mill;
  answer: FROM
  output: rye
  hint: It is the opposite of “to”, in four letters.
  explanation: '`SELECT` names the columns and `FROM` names the table. Small letters work too.'

- id: filtering
  kind: tiles
  code: |
    CREATE TABLE pies (name TEXT, price INT);
    INSERT INTO pies VALUES
      ('plum', 6), ('apple', 3);
    SELECT name FROM pies ___ price < 5;
  answer: WHERE
  wrong: [IF, WHEN, ONLY]
  output: apple
  hint: You want the rows where the price is under 5.
  explanation: '`WHERE` tests every row, and keeps those that pass.'

- id: delete_all
  kind: truth
  text: 'True or false: `DELETE` removes only the first row here.'
  code: |
    CREATE TABLE mice (name TEXT);
    INSERT INTO mice VALUES ('Pip'), ('Nib');
    DELETE FROM mice;
    SELECT COUNT(*) FROM mice;
  answer: false
  output: 0
  hint: Does anything say which row to remove?
  explanation: Without `WHERE`, `DELETE` removes every row. The count is 0.

- id: four_commands
  kind: match
  pairs:
    - {code: SELECT, text: reads rows}
    - {code: INSERT, text: adds rows}
    - {code: UPDATE, text: changes rows}
    - {code: DELETE, text: removes rows}
  hint: To select is to pick out, and to insert is to put in.
  explanation: These four do nearly all the daily work of a database. Only `SELECT` leaves the table as it was.

- id: every_column
  kind: choice
  text: What goes after `SELECT` to get every column of a table?
  answer: '*'
  wrong: [EVERY, '#', COLUMNS]
  hint: It twinkles.
  explanation: 'The star stands for every column: `SELECT * FROM cats` shows the whole table.'
