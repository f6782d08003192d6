"""Boards and positions in the formats of other programs, and as codes."""
