"""Counting the layouts that fit a position, which gives each cell's exact chance of a mine."""
