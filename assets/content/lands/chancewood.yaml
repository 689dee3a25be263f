# The fields are those of `Land` in python/numerola/rules/journey/story.py.
# The maps, the people's places and the enemies are in scenes/lands/chancewood/.

id: chancewood
name: Chancewood
party: [kai, aino, onni]

areas:
  - id: camp
    name: Toadstool Camp
    music: chancewood_camp
    arrival:
      - speaker: onni
        text: Strangers! That's good luck. Lend me two coins? I've lost nine spins in a row, so I'm due a win.
      - speaker: aino
        text: Does the wheel know that?
      - speaker: onni
        text: It had better. I bet my gran's accordion, and Madame Fortuna won it. Gran taught me every tune I know.
      - speaker: kai
        text: She wins from everyone? Then she cheats, and we'll find out how. Come with us!
  - id: hollow
    name: Dice Hollow
    music: chancewood_hollow
    arrival:
      - speaker: kai
        text: This is where her dice come from. If they're loaded, we've got her.
      - speaker: aino
        text: Somebody has stacked up every way to roll two dice. What sort of cheat builds a bar chart?
  - id: maze
    name: Gambler's Maze
    music: chancewood_maze
    arrival:
      - speaker: onni
        text: I know this place. Every sign says "Just one more turn", and you never get out.
      - speaker: aino
        text: Her account book is kept here. If there is a trick, it will be in that.
  - id: carnival
    name: Fortuna's Carnival
    music: chancewood_maze
    arrival:
      - speaker: onni
        text: The lights, the music... My fingers itch. Part of me still thinks that tonight is the night.
      - speaker: kai
        text: And the other part?
      - speaker: onni
        text: It says half a coin a spin. Hold my purse, Kai. And thanks for not laughing.

goals:
  - {text: Ask Tilda about Madame Fortuna, at: tilda, area: camp, until: met_tilda}
  - {text: Learn Average Storm from Tilda, at: tilda, area: camp, until: average_storm}
  - {text: Learn Flurry from Master Ren, at: ren, area: camp, until: chancewood_flurry}
  - {text: Learn Jinx from Old Hannu, at: hannu, area: camp, until: jinx}
  - {text: Test the coins in Coinflip Glade, at: glade, area: camp, until: glade}
  - {text: Learn Dice Storm from Old Hannu, at: hannu, area: hollow, until: dice_storm}
  - {text: Learn Lucky Step from Master Ren, at: ren, area: hollow, until: lucky_step}
  - {text: Test the dice in Dice Hollow, at: hollow, area: hollow, until: hollow}
  - {text: Learn Mend from Tilda, at: tilda, area: maze, until: chancewood_mend}
  - {text: Learn Fortune's Favour from Old Hannu, at: hannu, area: maze, until: fortunes_favour}
  - {text: Find the account book in the maze, at: maze, area: maze, until: maze}
  - {text: Learn Lucky Strike from Master Ren, at: ren, area: carnival, until: lucky_strike}
  - {text: Learn Unbind from Tilda, at: tilda, area: carnival, until: chancewood_unbind}
  - {text: Open the Wheel Gate, at: wheel_gate, area: carnival, until: chancewood_gate}
  - {text: Face Madame Fortuna, at: boss, area: carnival, until: boss}
  - {text: Tell Tilda how it ended, at: tilda, area: camp, until: home}

side_goals:
  - text: Help Tilda with her mushroom log
    at: tilda
    area: camp
    after: average_storm
    until: tildas_log

stages:
  - id: glade
    name: Coinflip Glade
    gold: 15
    needs_any: [average_storm, chancewood_flurry]
    too_early:
      - speaker: aino
        text: Those imps dodge half of everything. Let's learn something to Focus from Tilda or Ren first.
    opening:
      - speaker: onni
        text: Her Coin Imps! Heads, they dodge. But after two heads, the next one has to be tails.
      - speaker: aino
        text: Watch and see. And if you tire of watching, a right Focus never misses.
    victory:
      - speaker: aino
        text: I flipped this one a hundred times. 52 heads. And right after two heads? Still about half.
      - speaker: onni
        text: So a coin doesn't remember what it owes me?
      - speaker: kai
        text: It has a head, but no brain. The coins are fair, then. It must be her dice!
    defeat:
      - speaker: aino
        text: We kept hoping for tails. Let's Focus instead, because no coin can dodge that.

  - id: hollow
    name: Dice Hollow
    gold: 15
    opening:
      - speaker: onni
        text: A treasure chest! See? My luck is turning!
      - speaker: kai
        text: Onni, it's licking its lips.
      - speaker: aino
        text: Expect about 7 from each cube, but leave room for 12. And Focus to get through that lid.
    victory:
      - speaker: kai
        text: Sevens, sevens, sevens. They must be loaded!
      - speaker: aino
        text: About one roll in six, just as the stacks say. The dice are fair too. But there's a note in the chest.
      - speaker: onni
        text: '"Lesson two. Will somebody PLEASE look at this? F." Lesson? What lesson?'
    defeat:
      - speaker: onni
        text: The cubes are slow. Let them bunch up, Focus both storms on them, and save the Jinx for the chest.

  - id: maze
    name: Gambler's Maze
    gold: 15
    opening:
      - speaker: kai
        text: The Joker has the book! And those bandits have rather a lot of knives.
      - speaker: onni
        text: One throw in six hits double. I know, I counted! Keep a hedge between you and them.
    victory:
      - speaker: aino
        text: 8,000 spins, and 3,012 came up gold. That's three in eight, just as it's painted. She never cheated.
      - speaker: onni
        text: She didn't need to. She only needed us to keep playing.
      - speaker: kai
        text: Look at the last page. "One accordion, Onni's. Keep dry. Do NOT sell." Why would she write that?
    defeat:
      - speaker: aino
        text: Trading blows is a losing game here. Use the hedges, shield whoever is hurt, and Focus on the bandits.

  - id: boss
    name: Madame Fortuna
    gold: 30
    music: chancewood_boss
    needs_any: [lucky_strike, chancewood_unbind]
    leads_to: camp
    too_early:
      - speaker: aino
        text: No lucky blow will break her seals. Ren and Tilda are waiting by the gate.
    opening:
      - speaker: fortuna
        text: Onni, darling! One more spin, double or nothing? After nine losses, surely you are due.
      - speaker: onni
        text: No. It's three in eight, the same as ever. I'm not playing.
      - speaker: fortuna
        text: Say that again. No, prove it! Three seals, my dears, and luck will open none of them.
    victory:
      - speaker: fortuna
        text: Full marks. I was this wood's schoolteacher, you know. Nobody came to my lessons on chance.
      - speaker: fortuna
        text: So I built a wheel, to show them that it cannot be beaten. They formed a queue.
      - speaker: aino
        text: You saw that they didn't understand, and you kept spinning. An honest wheel can still be a trap.
      - speaker: fortuna
        text: Yes. I liked having a full tent. I counted everything except what it did to you, and I am sorry.
      - speaker: fortuna
        text: The wheel is closed, and everything goes back. Here, Onni. I kept it dry.
      - speaker: onni
        text: It still smells of Gran's cinnamon buns. Let's go home.
    defeat:
      - speaker: onni
        text: Spread out, so her dice catch only one of us. When a seal breaks, Jinx her and Focus all we have.

# A person says the first of their conversations that fits.
conversations:
  - person: tilda
    after: [boss]
    before: [home]
    mark: home
    lines:
      - speaker: tilda
        text: Eleven cartloads came back this morning! Spoons, boots, my best kettle, and one whole circus.
      - speaker: fortuna
        text: School opens on Monday. I do not suppose that anyone will come.
      - speaker: onni
        text: I'll be there. Probability one. And tonight there's a dance, and I'm playing!
      - speaker: tilda
        text: The only playing in this wood where everybody wins. Thank you, all three.
  - person: tilda
    before: [met_tilda]
    mark: met_tilda
    lines:
      - speaker: tilda
        text: Fortuna? A spin of her wheel costs 2 coins, and gold pays 4. Three of its eight slices are gold.
      - speaker: tilda
        text: Everybody wins now and then, and everybody is getting poorer. Hannu lost his circus. I lost my kettle.
      - speaker: kai
        text: Trick coins? Loaded dice? We'll test everything between here and her tent.
      - speaker: tilda
        text: Then write down what really happens, not what you remember. But first come here, Aino. I have a spell for you.
  - person: tilda
    before: [average_storm]
    lines:
      - speaker: tilda
        text: My seven beds grew 2, 1, 3, 2, 6, 2 and 5 mushrooms. That makes 21. Shared evenly, it is 3 a bed.
      - speaker: tilda
        text: That is the mean. Add them all up, and divide by how many there are. Try it, and Average Storm is yours.
    trial: average_storm
  - person: tilda
    after: [hollow]
    before: [chancewood_mend]
    lines:
      - speaker: tilda
        text: When I brew medicine, I line up the doses from weakest to strongest, and take the middle one. The median.
      - speaker: tilda
        text: If two share the middle, go halfway between them. But always sort first! Then Mend is yours.
    trial: chancewood_mend
  - person: tilda
    after: [maze]
    before: [chancewood_unbind]
    lines:
      - speaker: tilda
        text: Her seals are made of chances. For "not", take the chance away from 1. You have seen Onni do that.
      - speaker: tilda
        text: For "and", multiply, if neither sways the other. Two heads is half of a half. That is how you Unbind.
    trial: chancewood_unbind
  - person: tilda
    before: [tildas_log]
    lines:
      - speaker: tilda
        text: Pekka asks how many mushrooms I pick on an ordinary day. I told him the mean, and he says I always bring the wrong amount.
      - speaker: tilda
        text: Here is my log. Find the mean, then sort the days and find the middle one, the median. Which should I tell him?
    trial: tildas_log
  - person: tilda
    lines:
      - speaker: tilda
        text: People say that I am lucky with mushrooms. I have kept notes for nineteen years.

  - person: ren
    before: [chancewood_flurry]
    lines:
      - speaker: ren
        text: A new land, Kai, and your Flurry must learn its language. Five sweets in my sleeve, two of them liquorice.
      - speaker: ren
        text: The chance of liquorice is 2/5. The ones you want, over all there are. Now quickly! If time runs out, we try again.
    trial: chancewood_flurry
  - person: ren
    after: [glade]
    before: [lucky_step]
    lines:
      - speaker: ren
        text: Two streams are both knee-deep on average. One is flat. The other has a hole. I am still drying my socks.
      - speaker: ren
        text: So ask for the range too. The largest, minus the smallest. Show me, and learn Lucky Step.
    trial: lucky_step
  - person: ren
    after: [maze]
    before: [lucky_strike]
    lines:
      - speaker: ren
        text: Aino will count each outcome in turn. You must see them all at once. One die has 6. Two coins have 4. Two dice, 36.
      - speaker: ren
        text: Picture them, pick out the good ones, and answer in one breath. That is Lucky Strike.
    trial: lucky_strike
  - person: ren
    lines:
      - speaker: ren
        text: I have never lost at Fortuna's wheel. It is an ancient technique. I walk past it.

  - person: hannu
    before: [jinx]
    lines:
      - speaker: hannu
        text: Ladies and gentlemen! Behold the man who once owned forty horses, and now owns this hat!
      - speaker: hannu
        text: Learn from me, Onni. A thing happens or it doesn't, and the two chances add up to 1.
      - speaker: hannu
        text: If gold is 3/8, then no gold is 1 − 3/8. The half of the poster that nobody reads! That is the Jinx.
    trial: jinx
  - person: hannu
    after: [glade]
    before: [dice_storm]
    lines:
      - speaker: hannu
        text: For thirty years I bet on twelve. Such a handsome number! But only one pair makes it, six and six.
      - speaker: hannu
        text: Two dice can fall in 36 ways, and six of those make seven. Count the squares, and Dice Storm is yours!
    trial: dice_storm
  - person: hannu
    after: [hollow]
    before: [fortunes_favour]
    lines:
      - speaker: hannu
        text: And now, the sum that I did too late! Multiply each prize by its chance, and add them all up.
      - speaker: hannu
        text: That is the expected value, what one go brings on average in the long run. It is the only favour that fortune grants.
    trial: fortunes_favour
  - person: hannu
    after: [boss]
    lines:
      - speaker: hannu
        text: Forty horses she gave back, and three foals! The first time I ever came out ahead.
  - person: hannu
    lines:
      - speaker: hannu
        text: The worst thing that ever happened to me at that wheel? On my first night, I won.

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
        text: Roll up for Pekka's amazing game! Pay for a tonic, and you get a tonic. Every single time!

  - person: wheel_gate
    trial: chancewood_gate
    lines:
      - speaker: wheel_gate
        text: STEP RIGHT UP! Three spinners! Which is likeliest to stop on gold? Careful, more gold slices may not mean more gold!

  - person: fortuna
    lines:
      - speaker: fortuna
        text: Shall I tell your fortune? You will flip a coin, and I have no idea. Ah, it is good to be honest.
