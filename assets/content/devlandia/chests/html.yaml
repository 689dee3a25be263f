# docs/reference/content.md explains the fields.

- id: closing_tag
  kind: typed
  text: Type the tag that ends the paragraph.
  code: |
    <h1>Ski Lodge</h1>
    <p>Hot soup today!___
  answer: </p>
  hint: See how the heading on the first line ends.
  explanation: 'A closing tag repeats the opening tag''s name after a slash: `<p>` ends with `</p>`.'

- id: link_address
  kind: typed
  text: Type the attribute that tells the link where to go.
  code: |
    <a ___="slopes.html">To the slopes</a>
  answer: href
  hint: It has four letters, and is short for “hypertext reference”.
  explanation: A link keeps its address in `href`. The words between the tags are what you click.

- id: picture_file
  kind: tiles
  text: Pick the attribute that names the picture's file.
  code: |
    <img ___="snowman.png"
         alt="A snowman">
  answer: src
  wrong: [href, file, link]
  hint: The file is the picture's source.
  explanation: '`src` names the file, and `alt` describes the picture to anyone who cannot see it.'

- id: main_heading
  kind: choice
  text: Which tag begins the most important heading of a page?
  answer: <h1>
  wrong: ['<h6>', '<head>', '<p>']
  hint: 'Headings are ranked like racers: the winner has the smallest number.'
  explanation: Headings go from `<h1>` down to `<h6>`. `<head>` holds facts about the page, not a heading.

- id: numbered_list
  kind: truth
  text: 'True or false: the items of this list get the numbers 1 and 2.'
  code: |
    <ul>
      <li>Skis</li>
      <li>Mittens</li>
    </ul>
  answer: false
  hint: '`ul` is short for “unordered list”.'
  explanation: '`<ul>` marks its items with dots. For numbers, use `<ol>`.'

- id: comments
  kind: truth
  text: 'True or false: the page shows only the word `Welcome`.'
  code: |
    <p>Welcome</p>
    <!-- The key is under the mat -->
  answer: true
  hint: The second line is a note from the page's author.
  explanation: A comment stays off the page. Anyone can still read it in the code, so hide no secrets there!

- id: everyday_tags
  kind: match
  pairs:
    - {code: '<p>', text: a paragraph}
    - {code: '<a>', text: a link}
    - {code: '<img>', text: a picture}
    - {code: '<br>', text: a line break}
  hint: The tags are short for paragraph, anchor, image and break.
  explanation: Most tags are shortened English words. A link is an anchor, because it ties two pages together.

- id: nesting
  kind: tiles
  text: Pick the tag that must be closed first.
  code: |
    <p>The ice is <em>very thin___</p>
  answer: </em>
  wrong: ['</p>', '<em>', '</ice>']
  hint: Which tag was opened last?
  explanation: 'Tags sit inside each other like boxes: the last to open is the first to close.'
