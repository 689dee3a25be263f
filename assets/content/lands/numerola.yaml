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
  - id: marsh
    name: Times-Table Marsh
    music: marsh
    arrival:
      - speaker: kai
        text: Two frogs, four eyes, eight legs... Everything here multiplies.
      - speaker: aino
        text: So do the mosquitoes. Keep walking.
  - id: caves
    name: Echo Caves
    music: caves
    arrival:
      - speaker: kai
        text: Hello! Is anybody there?
      - speaker: aino
        text: Listen. The echo isn't yours. It says, "What am I... what am I..."
  - id: ruins
    name: The Old Ruins
    music: ruins
    arrival:
      - speaker: kai
        text: Master Ren? Sage Lumi? How did you get here before us?
      - speaker: lumi
        text: By ferry, dear. Wisdom means knowing when to take the boat.
      - speaker: ren
        text: Whatever waits behind that gate is sealed. You each need one more lesson.

goals:
  - {text: Talk to Elder Vesa, at: vesa, area: village, until: met_vesa}
  - {text: Learn Flurry from Master Ren, at: ren, area: village, until: flurry}
  - {text: Learn Fireball from Sage Lumi, at: lumi, area: village, until: fireball}
  - {text: Follow the path to the Forest Clearing, at: forest, area: village, until: forest}
  - {text: Bring the good news to Elder Vesa, at: vesa, area: village, until: told_vesa}
  - {text: Learn Mend from Sage Lumi, at: lumi, area: village, until: mend}
  - {text: Learn Shadow Step from Master Ren, at: ren, area: village, until: shadow_step}
  - {text: Cross the Times-Table Marsh, at: marsh, area: marsh, until: marsh}
  - {text: Find a way through the Echo Caves, at: caves, area: caves, until: caves}
  - {text: Learn Probe Strike from Master Ren, at: ren, area: ruins, until: probe_strike}
  - {text: Learn Unbind from Sage Lumi, at: lumi, area: ruins, until: unbind}
  - {text: Open the Rune Gate, at: rune_gate, area: ruins, until: gate}
  - {text: Answer the Riddle Golem, at: boss, area: ruins, until: boss}
  - {text: Tell Elder Vesa the whole story, at: vesa, area: village, until: home}

side_goals:
  - {text: Help Helmi measure her field, at: helmi, area: village, after: forest, until: farm_planned}
  - text: Buy seed bags from Pekka, and take them to Helmi
    at: helmi
    area: village
    after: farm_planned
    until: farm_done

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

  - id: marsh
    name: Times-Table Marsh
    gold: 15
    opening:
      - speaker: aino
        text: Those frogs are sitting on the whole six times table!
      - speaker: kai
        text: And the slimes look ready to split. If they crowd together, give them a Fireball.
    victory:
      - speaker: aino
        text: Six, twelve, eighteen, off you go! Wait. Every number has a chalk mark on it.
      - speaker: kai
        text: It says "Not me". Somebody has been trying them on, like boots!
    defeat:
      - speaker: kai
        text: Too many droplets! Let's keep them in one bunch, and Focus a Fireball on it.

  - id: caves
    name: Echo Caves
    gold: 15
    opening:
      - speaker: kai
        text: Beetles in armour. My sword will only tickle them.
      - speaker: aino
        text: A Focus goes through any shell. But catch that Shade first, or it will heal them all!
    victory:
      - speaker: aino
        text: All the big numbers, in one heap. "Not me. Not me. Not me either."
      - speaker: kai
        text: I don't think our thief is greedy, Aino. I think our thief is lost.
    defeat:
      - speaker: aino
        text: The Shade undid all our work. Ambush it with a Focused Shadow Step, then Focus on the beetles.

  - id: boss
    name: Riddle Golem
    gold: 30
    music: boss
    needs_any: [probe_strike, unbind]
    leads_to: village
    too_early:
      - speaker: aino
        text: Nothing we know can break that seal. Ren and Lumi are waiting by the gate.
    opening:
      - speaker: riddle_golem
        text: I woke with a mark on my chest. It is called x. Everyone else is a number, but WHICH ONE AM I?
      - speaker: riddle_golem
        text: I borrowed them all and tried them on. NONE OF THEM STAYED RIGHT.
      - speaker: kai
        text: Borrowed? A little girl forgot how old she is!
      - speaker: aino
        text: It's too upset to listen. Let's answer its riddles, one seal at a time.
    victory:
      - speaker: riddle_golem
        text: Three riddles, three answers, and all of them were me. Am I broken?
      - speaker: aino
        text: No! That's what x is for. You can be any number. It depends on the question.
      - speaker: riddle_golem
        text: Any number... Then I need not keep them. I only need more questions.
      - speaker: kai
        text: Come home with us. We know a village full of questions.
    defeat:
      - speaker: kai
        text: Break a seal, and it stands dazed for a turn. That's our moment to strike, or to heal.

# A person says the first of their conversations that fits.
conversations:
  - person: vesa
    after: [boss]
    before: [home]
    mark: home
    lines:
      - speaker: vesa
        text: Every number is home! And you have brought me... a small mountain.
      - speaker: riddle_golem
        text: I am sorry about your clock. I am x. I would like to help.
      - speaker: vesa
        text: We always have room for an unknown. You can set riddles at the school. Mind the doorway.
      - speaker: vesa
        text: Kai, Aino, you went out with a sword and came back with a friend. The whole map is yours now.
  - person: vesa
    after: [home]
    lines:
      - speaker: vesa
        text: My knitting pattern makes sense again. The Golem wants a scarf. It will be x metres long.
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
        text: See your teachers before you go, and buy tonics from Pekka. Helmi could use a hand, too.
  - person: vesa
    after: [told_vesa]
    lines:
      - speaker: vesa
        text: The path goes south from the clearing. If a skill feels rusty, practise it in your Notebook.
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
    after: [forest]
    before: [shadow_step]
    lines:
      - speaker: ren
        text: Socks first, then shoes. A ninja who does things in the wrong order falls over.
      - speaker: ren
        text: Sums are the same. Brackets first, then times, then plus and minus. Show me, and learn Shadow Step.
    trial: shadow_step
  - person: ren
    after: [caves]
    before: [probe_strike]
    lines:
      - speaker: ren
        text: A seal hides a number called x. How does a ninja find a step in the dark? By trying one.
      - speaker: ren
        text: Put your guess in the place of x, and work out both sides. Too big? Go smaller. That is Probe Strike.
    trial: probe_strike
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
    after: [forest]
    before: [mend]
    lines:
      - speaker: lumi
        text: To mend a thing, you must know how much of it is missing. Socks, teapots and ninjas alike.
      - speaker: lumi
        text: Find the missing number three times, and Mend is yours.
    trial: mend
  - person: lumi
    after: [caves]
    before: [unbind]
    lines:
      - speaker: lumi
        text: Kai may guess, but we mages weigh. An equation is only a scale that is level.
      - speaker: lumi
        text: Take the same from both pans, and it stays level. Go on, try my scale with your own hands.
    trial: unbind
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
    after: [farm_done]
    lines:
      - speaker: helmi
        text: The seeds are in, and the hens laid five eggs. I have counted them three times, just for joy.
  - person: helmi
    after: [farm_begun]
    opens: farm
    lines:
      - speaker: helmi
        text: There you are! Let's see how my field is coming along.
  - person: helmi
    mark: farm_begun
    opens: farm
    gives: [farm_planned, farm_done]
    lines:
      - speaker: helmi
        text: Numbers again, and just in time for sowing! But my field bends round the barn like a letter L.
      - speaker: helmi
        text: Will you work out how many seeds it needs? I pay in coins and compliments.

  - person: pekka
    before: [forest]
    lines:
      - speaker: pekka
        text: The stall is closed, friends. My price tags are blank, and everyone thinks that means free.
  - person: pekka
    after: [met_pekka]
    opens: shop
    lines:
      - speaker: pekka
        text: My favourite customers! What will it be?
  - person: pekka
    mark: met_pekka
    opens: shop
    gives: [haggled]
    lines:
      - speaker: pekka
        text: With Three, Four and Five back, I can add up any price I like. The stall is open!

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

  - person: ferryman
    before: [marsh]
    lines:
      - speaker: ferryman
        text: Something huge waded by with a sack of numbers. It dropped some, and the frogs got them.
      - speaker: ferryman
        text: Mind their tongues. Keep a tree between you and a frog, and it can't catch you.
  - person: ferryman
    lines:
      - speaker: ferryman
        text: Four rows of six lily pads. That's twenty-four. Ah, I have missed saying that.

  - person: rune_gate
    trial: gate
    lines:
      - speaker: rune_gate
        text: MY STONES FOLLOW A RULE. Anyone can say what comes next. Can you say what comes much later?

  - person: riddle_golem
    lines:
      - speaker: riddle_golem
        text: Today I am the number of apples in Pekka's basket. Tomorrow, who knows? It is wonderful.
