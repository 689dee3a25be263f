# The fields are those of `Fighter` in python/numerola/rules/combat/kinds.py.

- id: onni
  name: Onni
  description: A gambler who is learning to count. His cards may sting or merely tickle.
  hp: 30
  initiative: 11
  skills: [card_toss]

- id: coin_imp
  name: Coin Imp
  description: It flips a coin for every hit, and dodges on heads. A right Focus never misses.
  hp: 16
  initiative: 9
  ap_gain: 3
  ap_limit: 3
  stride: 2
  dodges: true
  skills: [coin_flick]
  step_sound: hop
  down_sound: coin_shower

- id: dice_cube
  name: Dice Cube
  description: It hits for the sum of two dice, most often 7. It is slow, so keep your distance.
  hp: 32
  initiative: 8
  ap_gain: 3
  ap_limit: 3
  stride: 2
  skills: [dice_slam]
  step_sound: skitter
  down_sound: dice_land

- id: lucky_mimic
  name: Lucky Mimic
  description: Its lid stops 3 of every hit, and a six doubles its bite. Focus goes through the lid.
  hp: 40
  initiative: 6
  ap_gain: 3
  ap_limit: 3
  stride: 2
  armour: 3
  skills: [chomp]
  step_sound: hop
  down_sound: coin_shower

- id: odds_bandit
  name: Odds Bandit
  description: It throws knives, and a six doubles the damage. Hide behind a hedge!
  hp: 32
  initiative: 12
  ap_gain: 3
  ap_limit: 3
  stride: 2
  skills: [knife_throw]

- id: joker
  name: Joker
  description: It makes two heroes change places. Stay close together, and the joke falls flat.
  hp: 34
  initiative: 13
  ap_limit: 4
  stride: 2
  skills: [shuffle, jest]
  step_sound: hop
  down_sound: jest

- id: fortuna
  name: Madame Fortuna
  description: Nothing hurts her while she is sealed. Work out the chance to break the seal.
  hp: 120
  initiative: 4
  ap_limit: 4
  stride: 1
  size: 2
  skills: [wheel_spin, house_dice, crystal_ball]
  step_sound: shade
  down_sound: wheel
  seals:
    - topic: chance
      level: 1
      text: First, my pouch. Do not tell me what you hope to draw. Tell me what is in it.
    - topic: chance
      level: 2
      text: You counted! Nobody counts. Two dice, then, and no blowing on them.
    - topic: chance
      level: 3
      text: Oh, my heart. The last one, then. Heads at least once. Think of the only way to fail!
