# docs/reference/content.md explains the fields.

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

- id: double_quotes
  kind: prints
  code: |
    <?php
    $pet = "hen";
    echo "My $pet";
  answer: My hen
  wrong: ['My $pet', 'My pet', hen]
  hint: PHP looks for variables inside double quotes.
  explanation: Inside double quotes, a variable turns into its value. Single quotes would leave `$pet` as it is.

- id: adding_up
  kind: prints
  code: |
    <?php
    $eggs = 0;
    foreach ([2, 3, 4] as $nest) {
        $eggs += $nest;
    }
    echo $eggs;
  answer: 9
  wrong: [4, 234, 3]
  hint: '`+=` adds to what the variable already holds.'
  explanation: The loop visits every nest, and `$eggs` grows to 2, then 5, then 9.

- id: dollar
  kind: typed
  text: Type the variable whose value should be printed.
  code: |
    <?php
    $crop = "carrot";
    echo ___;
  answer: $crop
  also: ['"$crop"']
  output: carrot
  hint: The first sign is part of the variable too.
  explanation: Every PHP variable begins with `$`, each time that it is used.

- id: array_size
  kind: tiles
  code: |
    <?php
    $fruit = ["apple", "pear", "plum"];
    echo ___($fruit);
  answer: count
  wrong: [strlen, max, length]
  output: 3
  hint: You want to count the items.
  explanation: '`count` tells how many items an array has. `strlen` measures text.'

- id: variable_case
  kind: truth
  text: 'True or false: `$hut` and `$Hut` are the same variable.'
  code: |
    <?php
    $hut = 1;
    $Hut = 2;
    echo $hut;
  answer: false
  output: 1
  hint: Look closely at the first letters.
  explanation: Capital letters matter in a variable's name. These are two variables, and the code prints 1.

- id: everyday_signs
  kind: match
  pairs:
    - {code: echo, text: prints}
    - {code: '$', text: begins a variable}
    - {code: '.', text: joins texts}
    - {code: '//', text: begins a comment}
  hint: An echo says things back to you. The dot is glue.
  explanation: '`echo $a . $b;` joins two variables and prints them. The rest of a line after `//` is skipped.'

- id: shouting
  kind: prints
  code: |
    <?php
    $call = "moo";
    echo strtoupper($call) . "!";
  answer: MOO!
  wrong: ['Moo!', 'moo!', 'MOO.!']
  hint: Read the name as “string to upper case”.
  explanation: '`strtoupper` makes every letter a capital, and the dot joins the `!` on.'
