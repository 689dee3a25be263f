# docs/chests.md explains the fields.

- id: text_plus_number
  kind: prints
  code: |
    let acorns = "5";
    console.log(acorns + 1);
  answer: 51
  wrong: [6, 5, acorns1]
  hint: The quotes make the 5 a piece of text.
  explanation: 'When one side is text, `+` joins instead of adding: `"5"` and `1` become `51`.'
