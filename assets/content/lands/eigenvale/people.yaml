# The fields are those of `Person` in python/numerola/rules/journey/story.py.

- {id: sana, name: Sana, voice: 1.2}
- {id: otso, name: Otso, voice: 0.6}
- {id: ilona, name: Ilona, voice: 1.25}
- {id: kerttu, name: Archmage Kerttu, voice: 0.95}
- {id: vera, name: Captain Vera, voice: 0.85}
- {id: determinant_door, name: The Determinant Door, voice: 0.5, opens_at: door}
- {id: eigenwarden, name: The Eigenwarden, voice: 0.45}
