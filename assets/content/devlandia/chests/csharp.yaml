# docs/chests.md explains the fields.

- id: whole_number_type
  kind: tiles
  text: Pick the type that holds a whole number.
  code: |
    ___ books = 120;
    Console.WriteLine(books);
  answer: int
  wrong: [string, bool, char]
  hint: Another word for a whole number is “integer”.
  explanation: '`int` holds a whole number, `string` text, `char` one character and `bool` true or false.'
