# The picture book. Each `picture` is a scene in scenes/story/pictures/; docs/reference/content.md describes the fields.

- id: opening
  music: story_opening
  pages:
    - picture: morning
      text: In the village of Numerola, everybody counts. Elder Vesa counts the hours, Pekka counts his buns, and the cat counts its naps.
    - picture: night
      text: But one night, the numbers slid off the clock and ran away! Now nobody knows when it is time for pancakes.
    - picture: heroes
      text: Who can help? Kai the ninja, who is good at everything but waiting, and Aino the mage, who reads even in the bath.
    - picture: owl
      text: And Owl, who is awake anyway. When a puzzle is tricky, ask Owl, and you will work it out together.
    - picture: lands
      text: "They need one more friend: you! Solve puzzles to give them new powers, bring the numbers home, and then help the lands beyond."

- id: ending
  music: story_ending
  pages:
    - picture: feast
      text: All four lands are well again, and everyone came to the party. The clock says that it is exactly time for pancakes!
    - picture: guests
      text: The Golem tells riddles, Fortuna shares out the cake fairly, and the Serpent has a rest. The Eigenwarden asks for more soup.
    - picture: campfire
      text: Later, by the fire, Owl counts up what you did.
      recall: puzzles
    - picture: owl
      text: Owl has written it all down, and underlined one thing twice.
      recall: favourite
    - picture: mansion
      text: You found six clues in the dark and walked out of the Mansion of Measurements. The ghost misses you a little.
      cleared: mansion
    - picture: devlandia
      text: You dug up the Golden Semicolon. In Devlandia, every sentence can end at last;
      cleared: devlandia
    - picture: teahouse
      text: You remembered the right jars before the kettle boiled. The Tea House keeps a cup warm for you.
      cleared: teahouse
    - picture: mindwork
      text: You worked a whole shift in Mindwork. The brain has a feeling about you, and it is a happy one.
      cleared: mindwork
    - picture: places
      text: Kai is already putting his boots on. Some places still have no flag!
      recall: places_left
    - picture: fog
      text: Far out in the fog lie three lands that no ship has reached. Aino turns to a clean page, just in case.

- id: credits
  music: story_ending
  pages:
    - picture: parade
      text: Numerola's story, puzzles, code, pictures, music and pixel fonts are by the Numerola team.
    - picture: parade
      text: It runs on Godot Engine (MIT licence) and is written in Python (Python Software Foundation licence).
    - picture: parade
      text: It uses the libraries NumPy, Babel and websockets (BSD 3-Clause licence), and PyYAML (MIT licence).
    - picture: parade
      text: These letters are Atkinson Hyperlegible, by the Braille Institute of America (SIL Open Font License 1.1).
    - picture: parade
      text: And the thinking was done by you. Thank you for playing!
