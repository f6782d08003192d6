"""A board as a grid of characters."""

from ..engine.layout import Layout


def write(layout: Layout) -> str:
    return "".join(layout.row_text(row) + "\n" for row in range(layout.grid.rows))
