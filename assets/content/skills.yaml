# The fields are those of `Skill` in python/numerola/rules/combat/kinds.py.

- id: slash
  name: Slash
  description: A quick cut at an enemy next to you.
  ap: 2
  damage: {low: 6, high: 8}
  look: {icon: slash, delivery: lunge, sound: slash, impact: slash}

- id: spark
  name: Spark
  description: A bolt at an enemy that you can see.
  ap: 2
  range: 5
  damage: {low: 5, high: 7}
  look: {icon: spark, delivery: shot, sound: spark, missile: spark, impact: hit}

- id: flurry
  name: Flurry
  description: Two fast hits. With Focus, every right answer adds one more.
  ap: 3
  cooldown: 2
  hits: 2
  damage: {low: 5, high: 5}
  look: {icon: flurry, delivery: lunge, sound: slash, impact: slash}
  focus:
    style: quick
    topics: [mental_arithmetic, times_tables]
    seconds: 8

- id: fireball
  name: Fireball
  description: Blasts 3×3 tiles, friends too, and leaves them burning.
  ap: 3
  cooldown: 2
  range: 6
  blast: 1
  fire_rounds: 2
  damage: {low: 9, high: 9}
  look:
    icon: fireball
    delivery: lob
    sound: fireball
    missile: fireball
    impact: explosion
    impact_sound: explosion
  focus:
    style: area
    topics: [area]

- id: shadow_step
  name: Shadow Step
  description: Vanish, and appear on an empty tile. With Focus, it is an ambush.
  ap: 1
  cooldown: 3
  range: 5
  target: free_tile
  damage: {low: 6, high: 8}
  look: {icon: shadow_step, delivery: lunge, sound: slash, impact: slash}
  focus:
    style: power
    topics: [order_of_operations]
    seconds: 14

- id: probe_strike
  name: Probe Strike
  description: Guess a seal's x, and work out both sides. If they match, it breaks.
  ap: 2
  seal_work: probe
  damage: {low: 5, high: 5}
  look: {icon: probe_strike, delivery: lunge, sound: probe, impact: hit}

- id: mend
  name: Mend
  description: Gives a hero 10 health.
  ap: 2
  cooldown: 2
  range: 4
  target: friend
  heals: 10
  look: {icon: mend, delivery: shot, sound: spark, impact: heal}
  focus:
    style: health
    topics: [missing_numbers]

- id: unbind
  name: Unbind
  description: Solve a seal's equation on the balance scale, and it breaks.
  ap: 2
  cooldown: 1
  range: 6
  target: seal
  seal_work: unbind
  look: {icon: unbind, delivery: shot, sound: unbind, missile: thread, impact: hit}

# A Number Slime hits as hard as the number inside it.

- id: spit
  name: Spit
  description: A gob of jelly from afar.
  ap: 2
  range: 4
  damage: {low: 3, high: 3}
  look: {icon: spit, delivery: lob, sound: spit, missile: spit, impact: splat}

- id: bounce
  name: Bounce
  description: A springy bump.
  ap: 2
  damage: {low: 4, high: 4}
  look: {icon: tackle, delivery: lunge, sound: hop, impact: hit}

- id: headbutt
  name: Headbutt
  description: A thump with a hard hat.
  ap: 2
  damage: {low: 5, high: 5}
  look: {icon: tackle, delivery: lunge, sound: hop, impact: hit}

- id: tongue
  name: Tongue Lash
  description: A sticky tongue that pulls its catch closer.
  ap: 2
  range: 4
  pulls: 1
  damage: {low: 4, high: 6}
  look: {icon: tongue, delivery: shot, sound: tongue, missile: tongue, impact: hit}

- id: drip
  name: Drip
  description: A small, wet slap.
  ap: 2
  damage: {low: 2, high: 2}
  look: {icon: tackle, delivery: lunge, sound: hop, impact: splat}

- id: pinch
  name: Pinch
  description: A nip with strong jaws.
  ap: 2
  damage: {low: 4, high: 6}
  look: {icon: pinch, delivery: lunge, sound: skitter, impact: slash}

- id: gloom
  name: Gloom
  description: A cold shadow from afar.
  ap: 2
  range: 5
  damage: {low: 3, high: 4}
  look: {icon: gloom, delivery: shot, sound: shade, missile: gloom, impact: hit}

- id: soothe
  name: Healing Echo
  description: Gives a friend 5 health.
  ap: 2
  range: 6
  target: friend
  heals: 5
  look: {icon: heal, delivery: shot, sound: shade, impact: heal}

- id: slam
  name: Slam
  description: A stone fist that knocks a hero back.
  ap: 2
  cooldown: 1
  pushes: 1
  damage: {low: 6, high: 8}
  look: {icon: slam, delivery: lunge, sound: rumble, impact: shockwave}

- id: boulder
  name: Boulder
  description: A rock, thrown far.
  ap: 2
  cooldown: 1
  range: 7
  damage: {low: 4, high: 6}
  look: {icon: rock, delivery: lob, sound: rock, missile: rock, impact: dust}
