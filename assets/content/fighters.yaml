# The fields are those of `Fighter` in python/numerola/rules/combat/kinds.py.
# Each id has a scene in scenes/actors/ and a face in assets/art/faces/.

- id: kai
  name: Kai
  description: A young ninja, quick with a sword and quicker with sums.
  hp: 32
  initiative: 14
  skills: [slash]

- id: aino
  name: Aino
  description: A young mage who strikes from afar. She loves high ground.
  hp: 26
  initiative: 10
  skills: [spark]

- id: slime_three
  name: Three Slime
  description: A Number Slime that spits from afar. Hide behind a rock!
  hp: 18
  initiative: 9
  ap_gain: 3
  ap_limit: 3
  stride: 2
  skills: [spit]
  step_sound: hop
  down_sound: splat

- id: slime_four
  name: Four Slime
  description: A Number Slime that bounces in fast.
  hp: 22
  initiative: 8
  ap_gain: 3
  ap_limit: 3
  stride: 2
  skills: [bounce]
  step_sound: hop
  down_sound: splat

- id: slime_five
  name: Five Slime
  description: A Number Slime in a helmet. Focus goes right through its armour.
  hp: 28
  initiative: 5
  ap_gain: 3
  ap_limit: 3
  stride: 2
  armour: 2
  skills: [headbutt]
  step_sound: hop
  down_sound: splat

- id: tongue_frog
  name: Tongue Frog
  description: It pulls heroes in with its tongue, right off their high ground.
  hp: 22
  initiative: 11
  ap_gain: 3
  ap_limit: 3
  stride: 2
  skills: [tongue]
  step_sound: hop
  down_sound: croak

- id: droplet
  name: Droplet
  description: Small, but never alone. A blast catches many at once.
  hp: 10
  initiative: 6
  ap_gain: 3
  ap_limit: 3
  skills: [drip]
  step_sound: hop
  down_sound: splat

- id: splitter_slime
  name: Splitter Slime
  description: When it pops, it divides into two droplets.
  hp: 22
  initiative: 6
  ap_gain: 3
  ap_limit: 3
  stride: 2
  skills: [bounce]
  splits_into: [droplet, droplet]
  step_sound: hop
  down_sound: splat

- id: shell_beetle
  name: Shell Beetle
  description: Its shell stops 2 of every hit. Focus goes right through it.
  hp: 30
  initiative: 7
  ap_gain: 3
  ap_limit: 3
  stride: 2
  armour: 2
  skills: [pinch]
  step_sound: skitter

- id: cave_shade
  name: Cave Shade
  description: It heals its friends. Deal with it first!
  hp: 22
  initiative: 12
  ap_gain: 4
  ap_limit: 4
  stride: 2
  skills: [gloom, soothe]
  step_sound: shade
  down_sound: shade

- id: riddle_golem
  name: Riddle Golem
  description: Nothing hurts it while it is sealed. Find x to break the seal.
  hp: 75
  initiative: 4
  ap_limit: 4
  stride: 1
  size: 2
  skills: [slam, boulder]
  step_sound: rumble
  down_sound: rumble
  seals:
    - topic: equations
      level: 1
      text: FIRST RIDDLE. I hide behind one small number. WHAT AM I?
    - topic: equations
      level: 2
      text: That number fitted... but now I feel different. SECOND RIDDLE. There are several of me!
    - topic: equations
      level: 3
      text: I have changed AGAIN! LAST RIDDLE. I stand on both sides at once. WHAT AM I?
