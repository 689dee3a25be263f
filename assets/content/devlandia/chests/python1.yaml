# docs/reference/content.md explains the fields.

- id: printing
  kind: typed
  code: |
    name = "Ada"
    ___("Hello, " + name)
  answer: print
  output: Hello, Ada
  hint: The function is named after what a printer does.
  explanation: '`print` shows whatever is in its brackets. Its name is all in small letters.'

- id: order_of_operations
  kind: prints
  code: |
    coins = 2 + 3 * 4
    print(coins)
  answer: 14
  wrong: [20, 9, 234]
  hint: '`*` multiplies, and Python follows the same order as your maths book.'
  explanation: 'Multiplying comes before adding: 3 times 4 is 12, and 2 more makes 14.'

- id: repeating
  kind: prints
  code: |
    sound = "ho"
    print(sound * 3)
  answer: hohoho
  wrong: [ho3, 'ho ho ho', sound3]
  hint: Multiplying text repeats it, and adds nothing in between.
  explanation: '`"ho" * 3` is three copies of the text, with no spaces.'

- id: updating
  kind: prints
  code: |
    steps = 4
    steps = steps + 1
    steps = steps * 2
    print(steps)
  answer: 10
  wrong: [6, 8, 4]
  hint: Go line by line, and note the value after each.
  explanation: '`=` stores a new value in the variable: first 4, then 5, then 10.'

- id: comparing
  kind: tiles
  code: |
    key = 7
    if key ___ 7:
        print("Open")
  answer: ==
  wrong: ['=', '!=', '>']
  output: Open
  hint: Storing a value and comparing two values have different signs.
  explanation: '`==` asks whether two values are equal. A single `=` stores a value.'

- id: range_end
  kind: truth
  text: 'True or false: the last number that this code prints is 3.'
  code: |
    for step in range(3):
        print(step, end=" ")
  answer: false
  output: 0 1 2
  hint: '`range(3)` gives three numbers. Where does it start?'
  explanation: '`range(3)` gives 0, 1 and 2. It stops just before 3.'

- id: built_ins
  kind: match
  pairs:
    - {code: 'print(x)', text: shows a value}
    - {code: 'input()', text: reads what is typed}
    - {code: 'len(x)', text: gives the length}
    - {code: 'int(x)', text: makes a whole number}
  hint: '`len` is short for length, and `int` for integer.'
  explanation: These four are always ready to use. `int(input())` reads some text and turns it into a number.

- id: colon
  kind: typed
  text: One mark is missing from the end of the line. Type it.
  code: |
    fog = True
    if fog___
        print("Light the lamp")
  answer: ':'
  output: Light the lamp
  hint: It is two dots, one above the other.
  explanation: A colon begins a block, and the indented lines below belong to it.
