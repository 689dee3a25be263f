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
