# The fields are those of `Skill` in python/numerola/rules/combat/kinds.py.

- id: card_toss
  name: Card Toss
  description: A card off the top of the deck. Every number on it is equally likely.
  ap: 2
  range: 4
  damage: {low: 3, high: 9}
  look: {icon: card_toss, delivery: shot, sound: card, missile: card, impact: card_burst}

- id: average_storm
  name: Average Storm
  description: Blasts 3×3 tiles, friends too. It hits hardest those whose health is above the mean.
  ap: 3
  cooldown: 3
  range: 6
  blast: 1
  levels: true
  damage: {low: 8, high: 8}
  look:
    icon: average_storm
    delivery: lob
    sound: spark
    missile: spark
    impact: average_storm
    impact_sound: average_storm
  focus: {style: board, topics: [mean], rite: mean_health}

- id: chancewood_mend
  name: Mend
  description: Gives a hero 10 health. With Focus, find the median to heal far more.
  ap: 2
  cooldown: 2
  range: 4
  target: friend
  heals: 10
  look: {icon: mend, delivery: shot, sound: spark, impact: heal}
  focus: {style: power, topics: [median]}

- id: chancewood_unbind
  name: Unbind
  description: Count a seal's outcomes step by step, and it breaks.
  ap: 2
  cooldown: 1
  range: 6
  target: seal
  seal_work: unbind
  look: {icon: unbind, delivery: shot, sound: unbind, missile: thread, impact: hit}

- id: chancewood_flurry
  name: Flurry
  description: Two fast hits. With Focus, every right chance adds one more.
  ap: 3
  cooldown: 2
  hits: 2
  damage: {low: 5, high: 5}
  look: {icon: flurry, delivery: lunge, sound: slash, impact: slash}
  focus: {style: quick, topics: [quick_chance], seconds: 12}

- id: lucky_step
  name: Lucky Step
  description: Leap to an empty tile. With Focus, ambush a foe and add the range of the foes' health.
  ap: 1
  cooldown: 3
  range: 5
  target: free_tile
  damage: {low: 5, high: 7}
  look: {icon: lucky_step, delivery: lunge, sound: lucky, impact: clover_burst}
  focus: {style: board, topics: [data_range], rite: health_range, seconds: 20}

- id: lucky_strike
  name: Lucky Strike
  description: Name a seal's chance against the clock, with no working, and it breaks.
  ap: 2
  seal_work: probe
  seal_seconds: 25
  damage: {low: 5, high: 5}
  look: {icon: lucky_strike, delivery: lunge, sound: slash, impact: clover_burst, impact_sound: lucky}

- id: jinx
  name: Jinx
  description: For two turns, an enemy takes half as much damage again.
  ap: 1
  cooldown: 3
  range: 7
  marks: 2
  look: {icon: jinx, delivery: shot, sound: jinx, missile: jinx, impact: jinx_cloud}
  focus: {style: board, topics: [complement], rite: weak_blow_chance}

- id: dice_storm
  name: Dice Storm
  description: Blasts 3×3 tiles, friends too, for the sum of two dice.
  ap: 3
  cooldown: 3
  range: 6
  blast: 1
  dice: 2
  damage: {low: 2, high: 12}
  look:
    icon: dice_storm
    delivery: lob
    sound: dice_rattle
    missile: dice
    impact: dice_burst
    impact_sound: dice_land
  focus: {style: board, topics: [two_dice], rite: dice_chance}

- id: fortunes_favour
  name: Fortune's Favour
  description: Gives a hero a shield of 10. With Focus, it grows to fit the expected damage.
  ap: 2
  cooldown: 2
  range: 3
  target: friend
  shields: 10
  look:
    icon: fortunes_favour
    delivery: lob
    sound: favour
    missile: coin
    impact: favour
    impact_sound: coin_shower
  focus: {style: board, topics: [expected_value], rite: expected_harm}

# The enemies' skills.

- id: coin_flick
  name: Coin Flick
  description: A somersault, edge first.
  ap: 2
  damage: {low: 2, high: 5}
  look: {icon: coin_flick, delivery: lunge, sound: coin_flip, impact: coin_burst}

- id: dice_slam
  name: Dice Slam
  description: It hits for the sum of two dice.
  ap: 2
  dice: 2
  damage: {low: 2, high: 12}
  look: {icon: dice_slam, delivery: lunge, sound: dice_rattle, impact: dice_burst, impact_sound: dice_land}

- id: chomp
  name: Chomp
  description: A bite that doubles on a six.
  ap: 2
  lucky: true
  damage: {low: 6, high: 8}
  look: {icon: chomp, delivery: lunge, sound: chomp, impact: chomp}

- id: knife_throw
  name: Knife Throw
  description: A knife from afar that doubles on a six.
  ap: 2
  range: 5
  lucky: true
  damage: {low: 4, high: 6}
  look: {icon: knife_throw, delivery: shot, sound: knife, missile: knife, impact: hit}

- id: shuffle
  name: Shuffle
  description: A hero changes places with their farthest friend.
  ap: 2
  cooldown: 2
  range: 6
  swaps: true
  damage: {low: 3, high: 5}
  look: {icon: swap, delivery: shot, sound: jest, missile: card, impact: confetti, impact_sound: teleport}

- id: jest
  name: Juggle
  description: Three balls go up. One comes down on you.
  ap: 2
  cooldown: 1
  range: 5
  damage: {low: 3, high: 5}
  look: {icon: jest, delivery: lob, sound: jest, missile: juggle, impact: confetti}

- id: wheel_spin
  name: Wheel Spin
  description: A rolling wheel that knocks a hero back, and doubles on a six.
  ap: 2
  cooldown: 1
  range: 3
  pushes: 1
  lucky: true
  damage: {low: 5, high: 7}
  look: {icon: wheel_spin, delivery: shot, sound: wheel, missile: wheel, impact: coin_burst, impact_sound: coin_shower}

- id: house_dice
  name: House Dice
  description: Two dice that crash down on 3×3 tiles. Spread out!
  ap: 2
  cooldown: 3
  range: 7
  blast: 1
  dice: 2
  damage: {low: 2, high: 12}
  look: {icon: dice_storm, delivery: lob, sound: dice_rattle, missile: dice, impact: dice_burst, impact_sound: dice_land}

- id: crystal_ball
  name: Crystal Ball
  description: It cannot tell the future, but it is heavy.
  ap: 2
  cooldown: 1
  range: 7
  damage: {low: 4, high: 6}
  look: {icon: crystal_ball, delivery: lob, sound: jinx, missile: jinx, impact: jinx_cloud}
