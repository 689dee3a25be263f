# Everyone who speaks only in Tidewatch. Each id has a portrait in assets/art/portraits/.

- id: meri
  name: Meri
  voice: 1.25
- id: vilho
  name: Keeper Vilho
  voice: 0.68
- id: aava
  name: Captain Aava
  voice: 0.95
- id: beacon_gate
  name: The Beacon Gate
  voice: 0.6
  opens_at: tidewatch_gate
- id: tide_serpent
  name: Tide Serpent
  voice: 0.5
