# docs/reference/content.md explains the fields.

- id: whole_number_type
  kind: tiles
  text: Pick the type that holds a whole number.
  code: |
    ___ books = 120;
    Console.WriteLine(books);
  answer: int
  wrong: [string, bool, char]
  hint: Another word for a whole number is “integer”.
  explanation: '`int` holds a whole number, `string` text, `char` one character and `bool` true or false.'

- id: write_line
  kind: typed
  text: Type the method that prints the text and then starts a new line.
  code: |
    Console.Write("Quiet, ");
    Console.___("please!");
  answer: WriteLine
  hint: Join “write” and “line”, each with a capital letter.
  explanation: '`Write` stays on the same line, and `WriteLine` ends it. The capitals matter.'

- id: interpolation
  kind: choice
  text: Which text does `label` hold?
  code: |
    int shelf = 4;
    string label = $"Shelf {shelf + 1}";
  answer: Shelf 5
  wrong: ['Shelf 41', 'Shelf 4', 'Shelf {shelf + 1}']
  hint: After a `$`, whatever is in curly brackets gets worked out.
  explanation: The `$` lets you put a calculation inside text. Here 4 + 1 becomes 5.

- id: array_length
  kind: choice
  text: What is the value of `size`?
  code: |
    int[] pages = { 10, 20, 30 };
    int size = pages.Length;
  answer: 3
  wrong: [2, 30, 60]
  hint: '`Length` does not care how big the numbers are.'
  explanation: '`Length` is the number of items in the array, and there are three.'

- id: types_stay
  kind: truth
  text: 'True or false: C# accepts this code.'
  code: |
    int scrolls = 5;
    scrolls = "many";
  answer: false
  hint: What kind of value was `scrolls` made for?
  explanation: A variable keeps its type. Text does not fit in an `int`, so the program will not even start.

- id: both_true
  kind: truth
  text: 'True or false: `canEnter` gets the value `true`.'
  code: |
    int age = 12;
    bool hasCard = true;
    bool canEnter = age >= 12 && hasCard;
  answer: true
  hint: '`>=` means “at least”, and `&&` means “and”.'
  explanation: 12 is at least 12 and the card is there. Both sides are true, so the whole is true.

- id: values
  kind: match
  pairs:
    - {code: 42, text: a whole number}
    - {code: '4.2', text: a decimal number}
    - {code: '"42"', text: a piece of text}
    - {code: true, text: a truth value}
  hint: Quotes turn anything into text, even digits.
  explanation: '`42` is an `int`, `4.2` a `double`, `"42"` a `string` and `true` a `bool`.'

- id: each_item
  kind: tiles
  text: Pick the word that goes through the titles one by one.
  code: |
    string[] titles = { "Bugs", "Loops" };
    ___ (string title in titles)
    {
        Console.WriteLine(title);
    }
  answer: foreach
  wrong: [while, if, repeat]
  hint: Do something for each title.
  explanation: '`foreach` runs its block once for every item, and `title` is each of them in turn.'
