"""A board as a JSON array of rows, with -1 for a mine."""

from ..engine.layout import Layout


def write(layout: Layout) -> str:
    rows = (", ".join(layout.row_text(row)).replace("*", "-1") for row in range(layout.grid.rows))
    return "[" + ", ".join(f"[{row}]" for row in rows) + "]\n"
