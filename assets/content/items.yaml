# The fields are those of `Item` in python/numerola/rules/combat/kinds.py.

- id: tonic
  name: Tonic
  description: Heals 15 health in battle. Drinking it costs 1 AP.
  price: 5
  ap: 1
  heals: 15

- id: tea
  name: Tea
  description: Gives 2 more action points in battle.
  price: 8
  grants_ap: 2

- id: seed_bag
  name: Seed bag
  description: Holds 10 seeds.
  price: 2
