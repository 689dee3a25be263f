"""The game's rules: pure Python with no engine, no I/O and no clock."""
