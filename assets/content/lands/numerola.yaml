# The fields are those of `Land` in python/numerola/rules/journey/story.py.
# The map, the people's places and the enemies are in scenes/lands/numerola/.

id: numerola
name: Numerola
party: [kai, aino]

areas:
  - id: village
    name: Numerola
    music: village
    arrival:
      - speaker: aino
        text: Kai, look at my spellbook! The page numbers are gone. They must have run off in the night!
      - speaker: kai
        text: Numbers can run? Elder Vesa will know what to do. Come on!

goals:
  - {text: Talk to Elder Vesa, at: vesa, area: village, until: met_vesa}
  - {text: Learn Flurry from Master Ren, at: ren, area: village, until: flurry}
  - {text: Learn Fireball from Sage Lumi, at: lumi, area: village, until: fireball}
  - {text: Follow the path to the Forest Clearing, at: forest, area: village, until: forest}
  - {text: Bring the good news to Elder Vesa, at: vesa, area: village, until: told_vesa}

stages:
  - id: forest
    name: Forest Clearing
    gold: 15
    needs_any: [flurry, fireball]
    too_early:
      - speaker: aino
        text: Those slimes look tough. Let's learn a skill in the village first.
    opening:
      - speaker: kai
        text: There they are! Three, Four and Five, all wrapped in jelly.
      - speaker: aino
        text: Each one hits as hard as its number. Let's pop them and set the numbers free!
    victory:
      - speaker: aino
        text: Off they fly, straight home to the village!
      - speaker: kai
        text: That's three numbers rescued. Wait until Elder Vesa hears!
    defeat:
      - speaker: aino
        text: Ugh, jelly in my hat. Next time, let's climb a hill and Focus from up there.

# A person says the first of their conversations that fits.
conversations:
  - person: vesa
    after: [forest]
    before: [told_vesa]
    mark: told_vesa
    lines:
      - speaker: vesa
        text: Three, Four and Five are back on my clock! At last I know when it is time for coffee.
      - speaker: kai
        text: But who took them? Slimes aren't that clever.
      - speaker: vesa
        text: Something has woken in the old ruins, far beyond the marsh. Something that loves riddles.
      - speaker: vesa
        text: That road is blocked for now. Rest, you two. You have made the whole village proud.
  - person: vesa
    after: [told_vesa]
    lines:
      - speaker: vesa
        text: My knitting pattern makes sense again. Well done, both of you.
  - person: vesa
    before: [met_vesa]
    mark: met_vesa
    lines:
      - speaker: vesa
        text: There you are! Last night our numbers slid off every clock, price tag and recipe.
      - speaker: vesa
        text: I followed a sticky trail to the forest. Slimes have swallowed them whole!
      - speaker: kai
        text: We'll get them back. I have a sword!
      - speaker: vesa
        text: A sword is good. A sword and a sharp mind is better. Visit Master Ren and Sage Lumi first.
  - person: vesa
    after: [flurry, fireball]
    lines:
      - speaker: vesa
        text: You are ready. Cross the bridge and follow the path. And stay out of your own fire!
  - person: vesa
    lines:
      - speaker: vesa
        text: Ren is at the dojo and Lumi at the library. Solve a trial once, and the skill is yours.

  - person: ren
    before: [flurry]
    lines:
      - speaker: ren
        text: Quick hands begin with a quick head, Kai. Three sums, and I will teach you Flurry.
      - speaker: ren
        text: Take all the time you need. In my dojo, a mistake is only practice.
    trial: flurry
  - person: ren
    lines:
      - speaker: ren
        text: Strike from above, and you strike harder. Even a slime knows to fear a hill.

  - person: lumi
    before: [fireball]
    lines:
      - speaker: lumi
        text: Aino! Fire is a fussy guest. It wants to know exactly how much room it will have.
      - speaker: lumi
        text: Count the tiles in one row, then count the rows. Show me twice, and Fireball is yours.
    trial: fireball
  - person: lumi
    lines:
      - speaker: lumi
        text: A Focus takes a turn to charge, and a bump weakens it. Let Kai stand in front of you.

  - person: helmi
    before: [forest]
    lines:
      - speaker: helmi
        text: My hens laid eggs this morning. How many? Without numbers, all I can say is some.
  - person: helmi
    lines:
      - speaker: helmi
        text: Five eggs! I have counted them three times, just for the joy of it.

  - person: pekka
    before: [forest]
    lines:
      - speaker: pekka
        text: The stall is closed, friends. My price tags are blank, and everyone thinks that means free.
  - person: pekka
    lines:
      - speaker: pekka
        text: Three, Four and Five are a fine start. I will open again when the big numbers come home.

  - person: child
    before: [forest]
    lines:
      - speaker: child
        text: I was four years old yesterday. Now the four is gone, and I don't know how old I am!
  - person: child
    lines:
      - speaker: child
        text: I'm four again! And look, you saved the five for my birthday!

  - person: cat
    lines:
      - speaker: cat
        text: Miaow.
      - speaker: aino
        text: Nobody stole Zero. There was nothing to take.
