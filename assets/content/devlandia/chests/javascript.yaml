# docs/reference/content.md explains the fields.

- id: text_plus_number
  kind: prints
  code: |
    let acorns = "5";
    console.log(acorns + 1);
  answer: 51
  wrong: [6, 5, acorns1]
  hint: The quotes make the 5 a piece of text.
  explanation: 'When one side is text, `+` joins instead of adding: `"5"` and `1` become `51`.'

- id: pushing
  kind: prints
  code: |
    const nest = ["owl", "jay"];
    nest.push("wren");
    console.log(nest.length);
  answer: 3
  wrong: [2, 4, wren]
  hint: '`push` puts one more item at the end.'
  explanation: The array grows to three items. `const` stops you from replacing it, but not from adding to it.

- id: strict_equality
  kind: prints
  code: |
    const rings = 7;
    console.log(rings === "7");
  answer: false
  wrong: [true, 7, undefined]
  hint: Three equals signs compare the types too.
  explanation: '`7` is a number and `"7"` is text, so `===` says that they are not the same.'

- id: giving_back
  kind: typed
  text: Type the word that hands the result back from the function.
  code: |
    function double(n) {
      ___ n * 2;
    }
    console.log(double(4));
  answer: return
  output: 8
  hint: It has six letters, and is what you do with a library book.
  explanation: '`return` ends the function and hands a value to whoever called it.'

- id: changing
  kind: tiles
  code: |
    ___ leaves = 10;
    leaves = leaves - 1;
    console.log(leaves);
  answer: let
  wrong: [const, int, new]
  output: 9
  hint: The value has to change on the second line.
  explanation: '`let` makes a variable that can change. One made with `const` cannot get a new value.'

- id: past_the_end
  kind: truth
  text: 'True or false: this code prints `fir`.'
  code: |
    const trees = ["oak", "elm", "fir"];
    console.log(trees[3]);
  answer: false
  output: undefined
  hint: The first tree is number 0.
  explanation: The places are 0, 1 and 2. Place 3 holds nothing, so the code prints `undefined`.

- id: array_tools
  kind: match
  pairs:
    - {code: 'bag.push(x)', text: adds to the end}
    - {code: 'bag.pop()', text: takes the last item out}
    - {code: bag.length, text: counts the items}
    - {code: 'bag[0]', text: reads the first item}
  hint: 'Think of a pile of plates: push one on, pop one off.'
  explanation: '`push` and `pop` change the end of the array. `length` and `[0]` only look.'

- id: string_value
  kind: typed
  text: Type the text that makes the owl answer. Remember the quotes.
  code: |
    const bird = ___;
    if (bird === "owl") {
      console.log("Hoot!");
    }
  answer: '"owl"'
  output: Hoot!
  hint: The second line shows what `bird` has to be.
  explanation: Text needs quotes, single or double. Without them, `owl` would be the name of a variable.
