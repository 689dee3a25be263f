"""The autoloads, which live as long as the game does."""
