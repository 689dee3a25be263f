# The fields are those of `Skill` in python/numerola/rules/combat/kinds.py.

- id: arrow
  name: Arrow
  description: A long shot at an enemy that you can see.
  ap: 2
  range: 6
  damage: {low: 5, high: 7}
  look: {icon: arrow, delivery: shot, sound: bow, missile: arrow, impact: arrow_hit}

- id: bash
  name: Shield Bash
  description: The flat of a very large shield.
  ap: 2
  damage: {low: 6, high: 8}
  look: {icon: bash, delivery: lunge, sound: bash, impact: hit}

- id: aimed_shot
  name: Aimed Shot
  description: A hard shot from far away. With Focus, it knocks the enemy back.
  ap: 3
  cooldown: 2
  range: 7
  damage: {low: 9, high: 11}
  look:
    icon: aimed_shot
    delivery: shot
    sound: bow
    missile: arrow
    impact: bullseye
    impact_sound: arrow_thud
  focus:
    style: board
    topics: [dot_product]
    level: 2
    rite: projection

- id: volley
  name: Volley
  description: Arrows rain on 3×3 tiles, on friends too.
  ap: 3
  cooldown: 3
  range: 6
  blast: 1
  damage: {low: 7, high: 8}
  look:
    icon: volley
    delivery: lob
    sound: volley
    missile: arrow
    impact: arrow_rain
    impact_sound: arrow_thud
  focus:
    style: board
    topics: [vector_sums]
    level: 2
    rite: vector_drift

- id: mark
  name: Mark
  description: For two turns, the enemy takes half as much damage again.
  ap: 1
  cooldown: 3
  range: 7
  marks: 2
  look: {icon: mark, delivery: shot, sound: mark, missile: glint, impact: right_angle}
  focus:
    style: power
    topics: [perpendicular]

- id: vector_dash
  name: Vector Dash
  description: Dash to an empty tile. With Focus, you land beside an enemy and strike.
  ap: 1
  cooldown: 3
  range: 5
  target: free_tile
  damage: {low: 6, high: 8}
  look: {icon: vector_dash, delivery: lunge, sound: vector, impact: vector_sum}
  focus:
    style: board
    topics: [vector_sums]
    level: 2
    rite: vector_leap
    seconds: 30

- id: eigenvale_flurry
  name: Flurry
  description: Two fast hits. With Focus, every right answer adds one more.
  ap: 3
  cooldown: 2
  hits: 2
  damage: {low: 5, high: 5}
  look: {icon: flurry, delivery: lunge, sound: slash, impact: slash}
  focus:
    style: quick
    topics: [quick_dot_product]
    seconds: 12

- id: eigenvale_probe_strike
  name: Probe Strike
  description: Guess a seal's λ, and work out det(A − λI). Zero breaks it.
  ap: 2
  seal_work: probe
  damage: {low: 5, high: 5}
  look: {icon: probe_strike, delivery: lunge, sound: probe, impact: hit}

- id: matrix_beam
  name: Matrix Beam
  description: Blasts 3×3 tiles, friends too, and shears them sideways.
  ap: 3
  cooldown: 2
  range: 6
  blast: 1
  shears: true
  damage: {low: 9, high: 9}
  look: {icon: matrix_beam, delivery: shot, sound: beam, missile: matrix, impact: matrix_beam}
  focus:
    style: board
    topics: [matrix_vector]
    level: 2
    rite: matrix_move

- id: eigenvale_mend
  name: Mend
  description: Gives a hero 10 health.
  ap: 2
  cooldown: 2
  range: 4
  target: friend
  heals: 10
  look: {icon: mend, delivery: shot, sound: spark, impact: heal}
  focus:
    style: power
    topics: [vector_scaling]
    level: 2

- id: eigenvale_unbind
  name: Unbind
  description: Solve a seal's matrix by its trace and determinant, and it breaks.
  ap: 2
  cooldown: 1
  range: 6
  target: seal
  seal_work: unbind
  look: {icon: unbind, delivery: shot, sound: unbind, missile: thread, impact: hit}

- id: ward
  name: Ward
  description: Shields a hero from the next 10 damage.
  ap: 2
  cooldown: 2
  range: 3
  target: friend
  shields: 10
  look: {icon: ward, delivery: lob, sound: ward, impact: ward}
  focus:
    style: power
    topics: [determinants]
    level: 2

- id: taunt
  name: Taunt
  description: For two turns, enemies attack only Otso.
  ap: 1
  cooldown: 3
  target: self
  taunts: 2
  look: {icon: taunt, delivery: shot, sound: roar, impact: roar}
  focus:
    style: power
    topics: [vector_scaling]

- id: quake
  name: Quake
  description: Shakes a parallelogram round Otso, and spares his friends.
  ap: 3
  cooldown: 3
  target: self
  blast: 1
  shape: parallelogram
  damage: {low: 8, high: 8}
  look: {icon: quake, delivery: lunge, sound: bash, impact: quake, impact_sound: rumble}
  focus:
    style: board
    topics: [determinants]
    level: 2
    rite: parallelogram

- id: dart
  name: Dart
  description: A sting with both size and direction.
  ap: 2
  range: 4
  damage: {low: 4, high: 6}
  look: {icon: dart, delivery: shot, sound: vector, missile: compass, impact: vector_burst}

- id: swell
  name: Swell
  description: The same slime, only more of it.
  ap: 2
  damage: {low: 5, high: 7}
  look: {icon: swell, delivery: lunge, sound: swell, impact: swell}

- id: crystal_fist
  name: Crystal Fist
  description: A punch with many corners.
  ap: 2
  damage: {low: 7, high: 9}
  look:
    icon: crystal_fist
    delivery: lunge
    sound: bash
    impact: crystal_burst
    impact_sound: shatter

- id: shear_bite
  name: Shear Bite
  description: The bat gains the health that it takes.
  ap: 2
  drains: true
  damage: {low: 5, high: 6}
  look: {icon: shear_bite, delivery: lunge, sound: screech, impact: shear}

- id: icicle
  name: Icicle
  description: A spike of ice from afar.
  ap: 2
  range: 5
  damage: {low: 5, high: 7}
  look: {icon: icicle, delivery: shot, sound: icicle, missile: ice_shard, impact: ice_burst}

- id: chill
  name: Chill
  description: A cold breath that takes 2 AP from a hero's next turn.
  ap: 2
  range: 4
  chills: 2
  damage: {low: 4, high: 5}
  look: {icon: chill, delivery: shot, sound: chill, missile: snowflake, impact: frost}

- id: frost_blade
  name: Frost Blade
  description: A long sword of old ice.
  ap: 2
  damage: {low: 7, high: 9}
  look: {icon: frost_blade, delivery: lunge, sound: slash, impact: ice_burst, impact_sound: icicle}

- id: eigen_push
  name: Stretch
  description: It sends a hero two tiles further along the same line.
  ap: 2
  cooldown: 1
  pushes: 2
  damage: {low: 10, high: 12}
  look:
    icon: eigen_push
    delivery: lunge
    sound: bash
    impact: vector_burst
    impact_sound: vector

- id: eigen_ray
  name: Eigenray
  description: A ray that never turns, and pushes a hero along it.
  ap: 2
  range: 7
  pushes: 1
  damage: {low: 7, high: 9}
  look:
    icon: eigen_ray
    delivery: shot
    sound: beam
    missile: lambda
    impact: crystal_burst
    impact_sound: shatter
