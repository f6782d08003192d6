"""Grids of characters: ours, and those that people type."""
