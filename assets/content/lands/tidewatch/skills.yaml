# The fields are those of `Skill` in python/numerola/rules/combat/kinds.py.

- id: sextant
  name: Sextant
  description: A glint of starlight at an enemy that you can see.
  ap: 2
  range: 5
  damage: {low: 5, high: 7}
  look: {icon: sextant, delivery: shot, sound: sextant, missile: starlight, impact: hit}

- id: sine_wave
  name: Sine Wave
  description: Hits everyone on a winding line. With Focus, you fit the wave to your foes.
  ap: 3
  cooldown: 2
  range: 6
  blast: 1
  shape: wave
  damage: {low: 9, high: 9}
  look: {icon: sine_wave, delivery: shot, sound: sine_wave, missile: sine_wave, impact: splash}
  focus: {style: board, rite: sine_path, topics: [waves, triangle_sides]}

- id: tidewatch_mend
  name: Mend
  description: Gives a hero 10 health.
  ap: 2
  cooldown: 2
  range: 4
  target: friend
  heals: 10
  look: {icon: mend, delivery: shot, sound: spark, impact: heal}
  focus: {style: power, topics: [trig_identity]}

- id: tidewatch_unbind
  name: Unbind
  description: Work out a seal's value step by step, and it breaks.
  ap: 2
  cooldown: 1
  range: 6
  target: seal
  seal_work: unbind
  look: {icon: unbind, delivery: shot, sound: unbind, missile: thread, impact: hit}

- id: tide_step
  name: Tide Step
  description: Ride a swirl to an empty tile. With Focus, it is an ambush.
  ap: 1
  cooldown: 3
  range: 5
  target: free_tile
  damage: {low: 6, high: 8}
  look: {icon: tide_step, delivery: lunge, sound: splash, impact: whirlpool}
  focus: {style: board, rite: polar_leap, topics: [triangle_sides], seconds: 45}

- id: tidewatch_flurry
  name: Flurry
  description: Two fast hits. With Focus, every right answer adds one more.
  ap: 3
  cooldown: 2
  hits: 2
  damage: {low: 5, high: 5}
  look: {icon: flurry, delivery: lunge, sound: slash, impact: slash}
  focus: {style: quick, topics: [aim_beam], seconds: 15}

- id: tide_strike
  name: Tide Strike
  description: Name a seal's value in one go. If you are right, it breaks.
  ap: 2
  seal_work: probe
  damage: {low: 5, high: 5}
  look: {icon: tide_strike, delivery: lunge, sound: tide_strike, impact: tide_strike}

- id: take_bearing
  name: Take Bearing
  description: Marks a foe to take more damage. With Focus, it marks all along the line.
  ap: 1
  cooldown: 3
  range: 7
  marks: 2
  damage: {low: 4, high: 5}
  look: {icon: take_bearing, delivery: shot, sound: ship_bell, missile: starlight, impact: bearing}
  focus: {style: board, rite: bearing, topics: [beacon_ships, triangle_angles]}

- id: tidal_wave
  name: Tidal Wave
  description: A wall of water that pushes back all whom it hits. With Focus, it floods far.
  ap: 3
  cooldown: 3
  range: 6
  blast: 1
  shape: wall
  pushes: 1
  damage: {low: 7, high: 8}
  look: {icon: tidal_wave, delivery: shot, sound: tidal_wave, missile: water_ball, impact: tidal_wave}
  focus: {style: board, rite: surge, topics: [waves]}

- id: beacon
  name: Beacon
  description: Shields a hero from 8 damage. With Focus, it sweeps over your friends.
  ap: 2
  cooldown: 3
  range: 4
  target: friend
  shields: 8
  look: {icon: beacon, delivery: shot, sound: beacon, missile: starlight, impact: beacon}
  focus: {style: board, rite: sweep, topics: [radians]}

- id: crab_claw
  name: Claw
  description: A pinch as strong as the tide is high.
  ap: 2
  damage: {low: 4, high: 6}
  look: {icon: crab_claw, delivery: lunge, sound: claw_snap, impact: splash}

- id: storm_feather
  name: Storm Feather
  description: A sharp feather on a gust of wind.
  ap: 2
  range: 5
  damage: {low: 3, high: 5}
  look: {icon: gull_feather, delivery: shot, sound: gull_cry, missile: gull_feather, impact: hit}

- id: spine_shot
  name: Spine Shot
  description: A few spines, not thrown far.
  ap: 2
  range: 2
  damage: {low: 4, high: 6}
  look: {icon: urchin_spines, delivery: shot, sound: spines, missile: urchin_spines, impact: hit}

- id: anchor_swing
  name: Anchor
  description: A rusty swing, heaviest at high tide.
  ap: 2
  damage: {low: 6, high: 8}
  look: {icon: anchor, delivery: lunge, sound: anchor, impact: anchor}

- id: eel_shock
  name: Shock
  description: A numbing jolt that takes 1 action point.
  ap: 2
  range: 4
  chills: 1
  damage: {low: 4, high: 5}
  look: {icon: eel_shock, delivery: shot, sound: eel_shock, missile: eel_shock, impact: zap}

- id: siren_song
  name: Siren Song
  description: A tune that draws its hearer closer.
  ap: 2
  cooldown: 1
  range: 6
  pulls: 1
  damage: {low: 3, high: 5}
  look: {icon: siren_song, delivery: shot, sound: siren_song, missile: siren_song, impact: song_rings}

- id: siren_balm
  name: Lullaby
  description: Gives a friend 5 health.
  ap: 2
  range: 6
  target: friend
  heals: 5
  look: {icon: siren_balm, delivery: shot, sound: heal, missile: siren_song, impact: heal}

- id: serpent_bite
  name: Breaker
  description: Jaws that crash down like surf.
  ap: 2
  cooldown: 1
  pushes: 1
  damage: {low: 8, high: 10}
  look: {icon: serpent_bite, delivery: lunge, sound: serpent_roar, impact: jaws}

- id: serpent_surge
  name: Storm Surge
  description: A wall of water from afar. Do not stand in a row.
  ap: 2
  cooldown: 1
  range: 7
  blast: 1
  shape: wall
  damage: {low: 6, high: 8}
  look:
    icon: serpent_surge
    delivery: lob
    sound: serpent_roar
    missile: water_ball
    impact: tidal_wave
    impact_sound: splash
