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
