# docs/chests.md explains the fields.

- id: stream_arrows
  kind: tiles
  code: |
    int fish = 3;
    cout ___ fish;
  answer: '<<'
  wrong: ['>>', '=', '->']
  output: 3
  hint: The value flows towards `cout`, the way the arrows point.
  explanation: '`<<` sends a value to `cout`, which prints it. `>>` is for reading input.'
