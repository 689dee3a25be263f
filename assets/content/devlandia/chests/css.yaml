# docs/chests.md explains the fields.

- id: text_colour
  kind: tiles
  text: Pick the property that makes the letters blue.
  code: |
    h1 {
      ___: blue;
    }
  answer: color
  wrong: [font, background, ink]
  hint: The property is simply the American spelling of “colour”.
  explanation: '`color` paints the letters, and `background` paints what lies behind them.'
