"""Hints and odds, shown on any board."""
