"""Puzzles, generated or made from real games."""
