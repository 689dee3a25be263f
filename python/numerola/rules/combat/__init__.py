"""Turn-based grid combat, as `apply(battle, command) -> Outcome | Refusal` in `reducer`."""
