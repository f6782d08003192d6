"""The immutable rules. Standard library only; no clock, I/O or randomness."""
