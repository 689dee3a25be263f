"""The command line, the set-up, and the generators of art and sound."""
