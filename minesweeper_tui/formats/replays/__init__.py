"""Replays: a board and the timed mouse events played on it."""
