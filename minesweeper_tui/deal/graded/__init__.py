"""Grading a board by the logic that it needs, and dealing one of a given grade."""
