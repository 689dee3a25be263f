"""Play by touch: the on-screen kit, gestures, and what a phone asks of every screen."""
