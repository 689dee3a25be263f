"""Walking, reaching and seeing in the top-down places. All lengths are in tiles."""
