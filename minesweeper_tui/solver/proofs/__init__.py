"""Which cells are proven, by what pattern, and the steps that show it."""
