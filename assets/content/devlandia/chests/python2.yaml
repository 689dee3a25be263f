# docs/chests.md explains the fields.

- id: first_index
  kind: prints
  code: |
    bag = ["map", "rope", "jar"]
    print(bag[1])
  answer: rope
  wrong: [map, jar, 1]
  hint: Counting starts from zero.
  explanation: The first item is `bag[0]`, so `bag[1]` is the second.
