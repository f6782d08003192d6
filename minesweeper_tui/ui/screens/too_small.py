"""The notice that stands in for every screen while the terminal is too small for one."""

from textual.geometry import Size
from textual.screen import Screen

SMALLEST = Size(24, 8)


class TooSmall(Screen[None]):
    @staticmethod
    def applies(size: Size) -> bool:
        return size.width < SMALLEST.width or size.height < SMALLEST.height

    def render(self) -> str:
        return f"Too small. Enlarge the terminal to {SMALLEST.width}x{SMALLEST.height}."
