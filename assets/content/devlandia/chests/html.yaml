# docs/chests.md explains the fields.

- id: closing_tag
  kind: typed
  text: Type the tag that ends the paragraph.
  code: |
    <h1>Ski Lodge</h1>
    <p>Hot soup today!___
  answer: </p>
  hint: See how the heading on the first line ends.
  explanation: 'A closing tag repeats the opening tag''s name after a slash: `<p>` ends with `</p>`.'
