"""The lessons, and a player's way through them."""
