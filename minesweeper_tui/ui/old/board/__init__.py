"""Drawing a board: what each cell shows, how it is painted, and which part is in view."""
