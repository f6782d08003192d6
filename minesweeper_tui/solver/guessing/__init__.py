"""Choosing a guess, when no cell is safe."""
