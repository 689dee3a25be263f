# docs/reference/content.md explains the fields.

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

- id: class_selector
  kind: typed
  text: Type the selector that picks everything of the class `ice`.
  code: |
    /* <p class="ice">, <b class="ice"> */
    ___ {
      color: cyan;
    }
  answer: .ice
  also: ['*.ice', '[class~="ice"]', '[class~=ice]']
  hint: One tiny mark goes before the name of a class. It also ends this sentence.
  explanation: A dot picks a class, as in `.ice`. A hash, as in `#ice`, picks an id.

- id: semicolon
  kind: typed
  text: One mark is missing between the two settings. Type it.
  code: |
    p {
      color: white___
      font-size: 20px;
    }
  answer: ;
  hint: Look at the end of the next line.
  explanation: A semicolon separates the settings. Without it, the browser throws both of them away.

- id: last_rule_wins
  kind: choice
  text: What colour do the paragraphs get?
  code: |
    p { color: red; }
    p { color: green; }
    h1 { color: blue; }
  answer: green
  wrong: [red, blue, black]
  hint: Two rules are about `p`. Which has the last word?
  explanation: When two rules are equally exact, the later one wins. The `h1` rule is only for headings.

- id: hex_colour
  kind: choice
  text: Which of these colours is pure red?
  answer: '#ff0000'
  wrong: ['#00ff00', '#0000ff', '#ffffff']
  hint: The three pairs give the amounts of red, green and blue, in that order.
  explanation: '`ff` is full and `00` is none, so `#ff0000` is all red, with no green or blue.'

- id: hiding
  kind: truth
  text: 'True or false: this rule hides the yeti.'
  code: |
    /* <img id="yeti" src="yeti.png"> */
    #yeti {
      display: none;
    }
  answer: true
  hint: '`display` says how a thing is shown.'
  explanation: '`#yeti` picks the picture by its id, and `display: none` takes it off the page.'

- id: box_model
  kind: match
  pairs:
    - {code: margin, text: room outside the frame}
    - {code: padding, text: room inside the frame}
    - {code: border, text: the frame itself}
    - {code: 'font-size', text: how big the letters are}
  hint: Padding is the soft lining inside a box.
  explanation: From the inside out, a box has its content, `padding`, `border` and `margin`.

- id: centring
  kind: tiles
  text: Pick the value that puts the heading's text in the middle.
  code: |
    h1 {
      text-align: ___;
    }
  answer: center
  wrong: [middle, left, both]
  hint: A circle has one too. Spell it the American way.
  explanation: '`text-align` takes values such as `left`, `right` and `center`. It does not know `middle`.'
