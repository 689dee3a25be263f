# docs/reference/content.md explains the fields.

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

- id: remainder
  kind: prints
  code: |
    int shells = 17;
    cout << shells % 5;
  answer: 2
  wrong: [3, '3.4', 85]
  hint: Share 17 shells among five friends. How many are left over?
  explanation: '`%` gives the remainder. Three fives make 15, which leaves 2.'

- id: plus_plus
  kind: prints
  code: |
    int boats = 4;
    boats++;
    boats++;
    cout << boats;
  answer: 6
  wrong: [8, 5, 4]
  hint: Each `++` is one small step up.
  explanation: '`++` adds one. That is the joke in the name: C++ is one step on from C.'

- id: countdown
  kind: prints
  code: |
    for (int i = 3; i > 0; i--) {
        cout << i;
    }
  answer: 321
  wrong: [3210, 123, 210]
  hint: The loop goes on only while `i` is more than 0.
  explanation: '`i` starts at 3 and drops by one. At 0 the test fails, so 0 is never printed.'

- id: entry_point
  kind: typed
  text: Type the name of the function in which every C++ program starts.
  code: |
    int ___() {
        cout << "Ahoy!";
    }
  answer: main
  output: Ahoy!
  hint: It has four letters, and means “most important”.
  explanation: A program starts in `main`. Other functions run when something calls them.

- id: cut_off
  kind: truth
  text: 'True or false: this code prints 3.'
  code: |
    double depth = 2.9;
    int metres = depth;
    cout << metres;
  answer: false
  output: 2
  hint: Does an `int` round, or does it chop?
  explanation: An `int` keeps only the whole part, so `2.9` becomes 2.

- id: streams
  kind: match
  pairs:
    - {code: cout, text: prints}
    - {code: cin, text: reads what is typed}
    - {code: endl, text: ends the line}
    - {code: '#include', text: brings in a library}
  hint: Look for “out”, “in” and “end” in the names.
  explanation: '`#include <iostream>` brings in the other three: `cin` for input, and `cout` and `endl` for output.'

- id: either_one
  kind: tiles
  code: |
    bool rod = false, net = true;
    if (rod ___ net) {
        cout << "Go fishing";
    }
  answer: '||'
  wrong: ['&&', '==', '>']
  output: Go fishing
  hint: A rod or a net is enough.
  explanation: '`||` means “or”: one true side is enough. `&&` would need both.'
