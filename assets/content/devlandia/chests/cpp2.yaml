# docs/reference/content.md explains the fields.

- id: references
  kind: prints
  code: |
    int gold = 5;
    int& loot = gold;
    loot = 9;
    cout << gold;
  answer: 9
  wrong: [5, 14, 0]
  hint: The `&` makes `loot` a second name, not a copy.
  explanation: A reference is another name for the same variable, so changing `loot` changes `gold`.

- id: growing
  kind: prints
  code: |
    vector<int> crates = {4, 8};
    crates.push_back(6);
    cout << crates[2];
  answer: 6
  wrong: [8, 4, 3]
  hint: '`push_back` adds to the end, and the places start from 0.'
  explanation: The vector is now 4, 8, 6. Place 2 holds the third item.

- id: by_value
  kind: prints
  code: |
    void spend(int coins) { coins = 0; }
    int main() {
        int coins = 8;
        spend(coins);
        cout << coins;
    }
  answer: 8
  wrong: [0, 80, coins]
  hint: Does `spend` get the purse itself, or a copy?
  explanation: The function gets a copy, and empties only that. With `int&` it would change the original.

- id: following
  kind: tiles
  code: |
    int pearls = 12;
    int* spot = &pearls;
    cout << ___;
  answer: '*spot'
  wrong: [spot, '&spot', '&pearls']
  output: 12
  hint: '`spot` is a treasure map. A star digs up what it points to.'
  explanation: A pointer holds an address. `*spot` is the value at that address.

- id: member
  kind: typed
  text: Type the code that reads the number of masts from `wreck`.
  code: |
    struct Ship { int masts; };
    Ship wreck = {3};
    cout << ___;
  answer: wreck.masts
  output: 3
  hint: Write the variable, a dot, and the part that you want.
  explanation: A `struct` bundles values together, and a dot picks one of them.

- id: constants
  kind: truth
  text: 'True or false: the second line is an error.'
  code: |
    const int anchors = 2;
    anchors = 3;
  answer: true
  hint: '`const` is short for “constant”.'
  explanation: A `const` can never get a new value. The compiler refuses before the program even runs.

- id: vector_tools
  kind: match
  pairs:
    - {code: 'v.size()', text: counts the items}
    - {code: 'v.push_back(x)', text: adds to the end}
    - {code: 'v.front()', text: reads the first item}
    - {code: 'v.clear()', text: removes every item}
  hint: A vector is like a queue of people, with a front and a back.
  explanation: A `vector` is a list that can grow and shrink, and always knows its own size.

- id: calling_itself
  kind: prints
  code: |
    int planks(int n) {
        if (n == 0) return 0;
        return n + planks(n - 1);
    }
    int main() { cout << planks(4); }
  answer: 10
  wrong: [4, 7, 24]
  hint: '`planks(4)` is 4 plus `planks(3)`. Keep going down to 0.'
  explanation: 'The function calls itself with a smaller number each time: 4 + 3 + 2 + 1 + 0 = 10.'
