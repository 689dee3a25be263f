"""The translator's tools: find the game's messages, and keep the catalogues in step with them."""
