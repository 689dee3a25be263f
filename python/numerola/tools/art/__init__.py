"""The generators that are the source of every picture under `assets/art/`."""
