"""The fewest clicks that clear a layout, and where a game spent more."""
