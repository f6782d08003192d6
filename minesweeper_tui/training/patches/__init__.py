"""Patches: safe cells of a board, to be cleared with real moves."""
