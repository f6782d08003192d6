"""Block elements as rectangles. Terminals draw these themselves, because a font's leave seams."""

EIGHTHS = 8

Rectangle = tuple[int, int, int, int]
"""Left, top, right and bottom, in eighths of a character cell."""

_QUADRANTS = {
    "▘▀▌▙▚▛▜": (0, 0, 4, 4),
    "▝▀▐▛▜▞▟": (4, 0, 8, 4),
    "▖▌▙▛▞▟": (0, 4, 4, 8),
    "▗▐▙▚▜▟": (4, 4, 8, 8),
}
_PARTS: dict[str, Rectangle] = {
    **_QUADRANTS,
    **{block: (0, EIGHTHS - height, 8, 8) for height, block in enumerate("▁▂▃▄▅▆▇█", 1)},
    **{block: (0, 0, width, 8) for width, block in enumerate("▏▎▍▌▋▊▉", 1)},
    "▔": (0, 0, 8, 1),
    "▕": (7, 0, 8, 8),
}
"""Each rectangle, under all the characters that include it."""


def rectangles(character: str) -> list[Rectangle]:
    """Empty for anything but a block element."""
    return [part for blocks, part in _PARTS.items() if character and character in blocks]
