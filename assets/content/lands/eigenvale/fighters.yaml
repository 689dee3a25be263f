# The fields are those of `Fighter` in python/numerola/rules/combat/kinds.py.

- id: sana
  name: Sana
  description: A ranger who allows for the wind. She shoots farthest of all.
  hp: 28
  initiative: 12
  skills: [arrow]

- id: otso
  name: Otso
  description: A gentle shieldbearer. Slow to arrive, and hard to get past.
  hp: 40
  initiative: 7
  stride: 2
  skills: [bash]

- id: vector_wisp
  name: Vector Wisp
  description: It blinks away after each turn. Shoot it rather than chase it.
  hp: 24
  initiative: 13
  ap_gain: 3
  ap_limit: 3
  blinks: 3
  skills: [dart]
  step_sound: shade
  down_sound: teleport

- id: scalar_slime
  name: Scalar Slime
  description: It gains 3 health every turn. Pop it early!
  hp: 32
  initiative: 6
  ap_gain: 3
  ap_limit: 3
  stride: 2
  grows: 3
  skills: [swell]
  step_sound: hop
  down_sound: splat

- id: crystal_golem
  name: Crystal Golem
  description: It stops 4 of every hit and reflects 2. A right Focus escapes both.
  hp: 34
  initiative: 5
  ap_gain: 3
  ap_limit: 3
  stride: 2
  armour: 4
  reflects: 2
  skills: [crystal_fist]
  down_sound: shatter

- id: shear_bat
  name: Shear Bat
  description: Its bite heals it, so finish one bat before you start on the next.
  hp: 22
  initiative: 13
  ap_gain: 3
  ap_limit: 3
  stride: 4
  skills: [shear_bite]
  step_sound: flap
  down_sound: screech

- id: ice_sentry
  name: Ice Sentry
  description: It gains 1 armour a turn, up to 4. Strike early, or Focus.
  hp: 28
  initiative: 8
  ap_gain: 3
  ap_limit: 3
  stride: 2
  hardens: 4
  skills: [icicle]
  step_sound: skitter
  down_sound: shatter

- id: frost_wraith
  name: Frost Wraith
  description: Its breath costs a hero 2 AP. Let Otso Taunt it.
  hp: 22
  initiative: 11
  ap_gain: 3
  ap_limit: 3
  skills: [chill]
  step_sound: shade
  down_sound: chill

- id: frost_knight
  name: Frost Knight
  description: Its seal is a triangular matrix. Read an eigenvalue off the diagonal.
  hp: 34
  initiative: 6
  ap_gain: 3
  ap_limit: 3
  stride: 2
  armour: 2
  skills: [frost_blade]
  down_sound: shatter
  seals:
    - {topic: triangular, level: 1}

- id: eigenwarden
  name: The Eigenwarden
  description: Three matrices seal it. Break each, then Focus through its armour.
  hp: 150
  initiative: 9
  ap_gain: 6
  stride: 1
  size: 2
  armour: 3
  skills: [eigen_ray, eigen_push]
  step_sound: shade
  down_sound: shatter
  seals:
    - topic: eigenvalues
      level: 1
      text: FIRST SEAL. You claim that something is only stretched. BY HOW MUCH?
    - topic: eigenvalues
      level: 2
      text: A number is not a place. SECOND SEAL. Show me the road that does not turn.
    - topic: eigenvalues
      level: 3
      text: LAST SEAL. And if I reverse a road? Is it still the same road? FIND ME A λ.
