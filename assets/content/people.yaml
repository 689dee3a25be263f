# Everyone who speaks. Each id has a portrait in assets/art/portraits/.

- {id: kai, name: Kai, voice: 1.1}
- {id: aino, name: Aino, voice: 1.35}
- {id: vesa, name: Elder Vesa, voice: 0.7}
- {id: ren, name: Master Ren, voice: 0.8}
- {id: lumi, name: Sage Lumi, voice: 1.2}
- {id: helmi, name: Helmi, voice: 1.05}
- {id: pekka, name: Pekka, voice: 0.9}
- {id: child, name: Little Saga, voice: 1.6}
- {id: cat, name: Zero the cat, voice: 1.9}
- {id: ferryman, name: Ferryman Eino, voice: 0.75}
- {id: rune_gate, name: The Rune Gate, voice: 0.55, opens_at: gate}
- {id: riddle_golem, name: Riddle Golem, voice: 0.45}
