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
