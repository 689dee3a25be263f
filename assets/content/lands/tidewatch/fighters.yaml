# The fields are those of `Fighter` in python/numerola/rules/combat/kinds.py.

- id: meri
  name: Meri
  description: A navigator who marks foes for her friends, and never loses her bearings.
  hp: 28
  initiative: 12
  skills: [sextant]

- id: tide_crab
  name: Tide Crab
  description: Its pinch follows the tide. Keep away at the crest, and close in at the trough.
  hp: 32
  initiative: 8
  ap_gain: 3
  ap_limit: 3
  tidal: true
  skills: [crab_claw]
  step_sound: skitter

- id: storm_gull
  name: Storm Gull
  description: It flies off when a hero comes close. Shoot it from afar.
  hp: 18
  initiative: 13
  ap_gain: 3
  ap_limit: 3
  flees: 3
  skills: [storm_feather]
  step_sound: wingbeat
  down_sound: gull_cry

- id: sea_urchin
  name: Sea Urchin
  description: Armoured, and it pricks whoever strikes from beside it. Focus beats both.
  hp: 28
  initiative: 5
  ap_gain: 3
  ap_limit: 3
  stride: 2
  armour: 2
  spines: 2
  skills: [spine_shot]
  step_sound: hop
  down_sound: splat

- id: drowned_sailor
  name: Drowned Sailor
  description: His anchor swings with the tide. Focus goes right through his barrel.
  hp: 28
  initiative: 6
  ap_gain: 3
  ap_limit: 3
  stride: 2
  armour: 4
  tidal: true
  skills: [anchor_swing]
  step_sound: squelch
  down_sound: gurgle

- id: spark_eel
  name: Spark Eel
  description: Its shock costs a hero an action point. It is frail, so catch it early.
  hp: 22
  initiative: 11
  ap_gain: 3
  ap_limit: 3
  skills: [eel_shock]
  step_sound: squelch
  down_sound: splash

- id: siren
  name: Siren
  description: She draws heroes in and heals her crew. Silence her first!
  hp: 26
  initiative: 9
  ap_limit: 4
  stride: 2
  skills: [siren_song, siren_balm]
  step_sound: squelch
  down_sound: splash

- id: tide_serpent
  name: Tide Serpent
  description: Nothing hurts it while it is sealed. Its blows rise and fall with the tide.
  hp: 150
  initiative: 4
  ap_limit: 4
  stride: 1
  size: 2
  tidal: true
  skills: [serpent_bite, serpent_surge]
  step_sound: splash
  down_sound: serpent_roar
  seals:
    - topic: angles
      level: 1
      text: FIRST SEAL. If the beam slips, HOW MUCH OF ME IS LEFT?
    - topic: angles
      level: 2
      text: Half... I could live with half. But past the top there are no triangles. WHAT IS OUT THERE?
    - topic: angles
      level: 3
      text: So the circle goes on. LAST SEAL. I know only one part of myself. CAN YOU FIND THE REST?
