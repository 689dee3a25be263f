# Who speaks in Chancewood, besides those in ../../people.yaml.

- id: onni
  name: Onni
  voice: 1.2
- id: tilda
  name: Tilda
  voice: 1.15
- id: hannu
  name: Old Hannu
  voice: 0.65
- id: fortuna
  name: Madame Fortuna
  voice: 0.95
- id: wheel_gate
  name: The Wheel Gate
  voice: 1.5
  opens_at: chancewood_gate
