# docs/chests.md explains the fields.

- id: printing
  kind: typed
  code: |
    name = "Ada"
    ___("Hello, " + name)
  answer: print
  output: Hello, Ada
  hint: The function is named after what a printer does.
  explanation: '`print` shows whatever is in its brackets. Its name is all in small letters.'
