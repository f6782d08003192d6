"""The parts of a screen around the board."""
