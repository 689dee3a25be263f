# The fields are those of `Trial` in python/numerola/rules/journey/story.py.

- id: flurry
  hero: kai
  skill: flurry
  questions:
    - {topic: mental_arithmetic}
    - {topic: mental_arithmetic}
    - {topic: times_tables}
  passed:
    - speaker: ren
      text: Good. Flurry needs no sums now. But Focus it, and every right answer adds a hit.

- id: fireball
  hero: aino
  skill: fireball
  questions:
    - {topic: area}
    - {topic: area}
  passed:
    - speaker: lumi
      text: Splendid! In battle, Focus your Fireball, and a rune appears on the ground.
    - speaker: lumi
      text: Find its area, and the fire fills all of it. It even steps politely around your friends.

- id: shadow_step
  hero: kai
  skill: shadow_step
  questions:
    - {topic: order_of_operations}
    - {topic: order_of_operations}
    - {topic: order_of_operations, level: 2}
  passed:
    - speaker: ren
      text: Now you can step past frogs and over water. Focus it on an enemy, and it is an ambush.

- id: mend
  hero: aino
  skill: mend
  questions:
    - {topic: missing_numbers}
    - {topic: missing_numbers}
    - {topic: missing_numbers, level: 2}
  passed:
    - speaker: lumi
      text: Gently done. Focus it, work out exactly how much health is missing, and it heals far more.

- id: probe_strike
  hero: kai
  skill: probe_strike
  questions:
    - {topic: guess_and_check}
    - {topic: guess_and_check, level: 2}
  passed:
    - speaker: ren
      text: Guess, check, adjust. A wrong guess is never wasted, for it tells you which way to go.

- id: unbind
  hero: aino
  skill: unbind
  questions:
    - {topic: balance}
    - {topic: balance, level: 2}
    - {topic: equations, level: 2}
  passed:
    - speaker: lumi
      text: Do the same to both sides until x stands alone. That is algebra, my dear, and no seal can bear it.

- id: gate
  questions:
    - {topic: sequences}
    - {topic: sequences, level: 2}
    - {topic: sequences, level: 3}
  passed:
    - speaker: rune_gate
      text: YOU FOUND THE RULE. Go in. And be kind to the big one. It has been asking for a long time.
