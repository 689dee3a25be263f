# docs/reference/content.md explains the fields.

- id: first_index
  kind: prints
  code: |
    bag = ["map", "rope", "jar"]
    print(bag[1])
  answer: rope
  wrong: [map, jar, 1]
  hint: Counting starts from zero.
  explanation: The first item is `bag[0]`, so `bag[1]` is the second.

- id: slicing
  kind: prints
  code: |
    word = "oasis"
    print(word[1:4])
  answer: asi
  wrong: [oas, asis, oasi]
  hint: Start at place 1, and stop just before place 4. The first place is 0.
  explanation: A slice includes its start but not its end, so it takes places 1, 2 and 3.

- id: dictionary
  kind: prints
  code: |
    water = {"camel": 9, "fox": 2}
    water["fox"] += 3
    print(water["fox"])
  answer: 5
  wrong: [2, 3, 12]
  hint: Only the value beside `"fox"` changes.
  explanation: A dictionary finds a value by its key. The fox had 2 and gets 3 more.

- id: defining
  kind: typed
  text: Type the word that begins a new function.
  code: |
    ___ square(n):
        return n * n
    print(square(5))
  answer: def
  output: 25
  hint: It is the first three letters of “define”.
  explanation: '`def` gives a name to a block of code, which runs whenever you call that name.'

- id: appending
  kind: tiles
  code: |
    jars = [1, 2]
    jars.___(3)
    print(jars)
  answer: append
  wrong: [add, push, remove]
  output: '[1, 2, 3]'
  hint: An appendix is added at the end of a book.
  explanation: '`append` puts one item at the end of a list. Python''s lists have no `push` or `add`.'

- id: shared_list
  kind: truth
  text: 'True or false: this code prints 2.'
  code: |
    mine = ["fig"]
    yours = mine
    yours.append("date")
    print(len(mine))
  answer: true
  output: 2
  hint: How many lists does the code make?
  explanation: '`yours = mine` copies nothing. Both names mean the same list, which now has two items.'

- id: list_tools
  kind: match
  pairs:
    - {code: 'nums[-1]', text: the last item}
    - {code: 'max(nums)', text: the largest item}
    - {code: 'sum(nums)', text: all the items added up}
    - {code: 'sorted(nums)', text: a copy put in order}
  hint: A minus sign counts from the end.
  explanation: For `[3, 9, 4]`, the last item is 4, the largest is 9, the sum is 16 and the order is `[3, 4, 9]`.

- id: while_loop
  kind: prints
  code: |
    water = 20
    days = 0
    while water > 5:
        water = water - 6
        days += 1
    print(days)
  answer: 3
  wrong: [2, 4, 6]
  hint: Note how much water is left after each day.
  explanation: The water drops to 14, 8 and 2. Then the test fails, after three rounds.
