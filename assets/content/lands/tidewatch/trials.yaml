# The fields are those of `Trial` in python/numerola/rules/journey/story.py.

- id: sine_wave
  hero: aino
  skill: sine_wave
  questions:
    - {topic: triangle_sides}
    - {topic: triangle_sides, level: 2}
    - {topic: triangle_sides, level: 2}
  passed:
    - speaker: vilho
      text: Now let the beam turn, and its height draws a wave. Focus, and you can bend that wave through your foes.

- id: tide_step
  hero: kai
  skill: tide_step
  questions:
    - {topic: trig_ratios}
    - {topic: trig_ratios, level: 2}
    - {topic: trig_ratios, level: 2}
  passed:
    - speaker: ren
      text: A leap is a hypotenuse. Focus, split it into east and north, and you land behind your foe's guard.

- id: take_bearing
  hero: meri
  skill: take_bearing
  questions:
    - {topic: triangle_angles}
    - {topic: triangle_angles, level: 2}
    - {topic: beacon_ships}
  passed:
    - speaker: aava
      text: Adequate. A marked foe takes half as much again. Focus, and you mark everyone along the bearing.

- id: tidewatch_mend
  hero: aino
  skill: tidewatch_mend
  questions:
    - {topic: trig_identity}
    - {topic: trig_identity}
    - {topic: trig_identity, level: 2}
  passed:
    - speaker: vilho
      text: Whatever the angle, it all adds up to one. I have found that a comfort on long nights.

- id: tidewatch_flurry
  hero: kai
  skill: tidewatch_flurry
  questions:
    - {topic: aim_beam, seconds: 20}
    - {topic: aim_beam, seconds: 20}
    - {topic: aim_beam, level: 2, seconds: 20}
    - {topic: aim_beam, level: 2, seconds: 20}
  passed:
    - speaker: ren
      text: Good. Focus your Flurry, and every true angle adds a hit.

- id: tidal_wave
  hero: meri
  skill: tidal_wave
  questions:
    - {topic: waves}
    - {topic: waves, level: 2}
    - {topic: waves, level: 3}
  passed:
    - speaker: aava
      text: Adequate again. Focus, fit the wave between the nearest foe and the farthest, and it soaks them all.

- id: beacon
  hero: meri
  skill: beacon
  questions:
    - {topic: radians}
    - {topic: radians, level: 2}
    - {topic: radians, level: 3}
  passed:
    - speaker: aava
      text: Beacon shields one friend. Focus and measure its arc, and it shelters all whom it sweeps. Keep close.

- id: tide_strike
  hero: kai
  skill: tide_strike
  questions:
    - {topic: exact_values, seconds: 25}
    - {topic: exact_values, seconds: 25}
    - {topic: exact_values, level: 2, seconds: 25}
  passed:
    - speaker: ren
      text: One answer, no working. If you miss, the seal changes, so do not guess. Know.

- id: tidewatch_unbind
  hero: aino
  skill: tidewatch_unbind
  questions:
    - {topic: unit_circle}
    - {topic: unit_circle}
    - {topic: unit_circle, level: 2}
  passed:
    - speaker: vilho
      text: Size first, then sign, one step at a time. Go gently. That old snake has never missed a tide before.

- id: lighthouse_survey
  name: The Keeper's Survey
  icon: survey
  gold: 20
  questions:
    - {topic: lighthouse}
    - {topic: lighthouse, level: 2}
    - {topic: lighthouse, level: 3}
  passed:
    - speaker: vilho
      text: And nobody climbed a thing! Here is the ministry's money for a ladder. Spend it on tonics.

- id: tidewatch_gate
  icon: beacon_gate
  questions:
    - {topic: beacon_ships}
    - {topic: beacon_ships, level: 2}
  passed:
    - speaker: meri
      text: One through... two... and the third dips its lantern twice. That's how Father says good night!
    - speaker: beacon_gate
      text: ALL SHIPS IN DEEP WATER. Now somebody must tell the Serpent. I am glad that I am a gate.
