# docs/reference/content.md explains the fields.

- id: whole_division
  kind: prints
  code: |
    int stones = 7;
    System.out.println(stones / 2);
  answer: 3
  wrong: ['3.5', 4, 1]
  hint: Both numbers are whole, so the result is whole too.
  explanation: Dividing one `int` by another drops the fraction. Nothing is rounded up.

- id: pyramid_loop
  kind: prints
  code: |
    int blocks = 0;
    for (int row = 1; row <= 3; row++) {
        blocks += row;
    }
    System.out.println(blocks);
  answer: 6
  wrong: [3, 4, 123]
  hint: '`row` is 1, then 2, then 3. Each is added to `blocks`.'
  explanation: 'The loop runs three times and builds a small pyramid: 1 + 2 + 3 = 6.'

- id: letter_at
  kind: prints
  code: |
    String animal = "camel";
    System.out.println(animal.charAt(2));
  answer: m
  wrong: [a, ca, e]
  hint: The first letter is at place 0.
  explanation: '`charAt` gives one character. Place 0 holds `c`, place 1 `a` and place 2 `m`.'

- id: otherwise
  kind: typed
  text: Type the word that means “otherwise”.
  code: |
    int heat = 25;
    if (heat > 40) {
        System.out.println("Rest");
    } ___ {
        System.out.println("Walk");
    }
  answer: else
  output: Walk
  hint: It has four letters, and both the first and the last are `e`.
  explanation: The block after `else` runs only when the test after `if` is false.

- id: text_type
  kind: tiles
  code: |
    ___ guard = "Sphinx";
    System.out.println(guard);
  answer: String
  wrong: [string, char, Text]
  output: Sphinx
  hint: It is a string of letters, and Java's classes begin with a capital.
  explanation: Text is a `String`, with a capital S. A `char` holds just one character.

- id: fresh_array
  kind: truth
  text: 'True or false: this code prints 0.'
  code: |
    int[] jars = new int[3];
    jars[0] = 5;
    System.out.println(jars[1]);
  answer: true
  output: 0
  hint: Which jar was filled, and which is printed?
  explanation: A new array of `int` is full of zeros. Only `jars[0]` was changed.

- id: keywords
  kind: match
  pairs:
    - {code: new, text: makes an object}
    - {code: final, text: can be set only once}
    - {code: void, text: returns no value}
    - {code: boolean, text: true or false}
  hint: A void is an emptiness, and a final answer cannot be changed.
  explanation: '`new` builds an object, `final` locks a variable, `void` marks a method with no result, and a `boolean` is a truth value.'

- id: left_to_right
  kind: prints
  code: |
    int dates = 2;
    System.out.println(1 + dates + "0");
  answer: 30
  wrong: [120, 3, 21]
  hint: Work from left to right, one `+` at a time.
  explanation: First 1 + 2 makes 3. Then the text `"0"` is joined on, which gives `30`.
