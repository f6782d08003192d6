"""What a screen has to say, above the board or in a panel. Nothing of it is ever cut off."""

from functools import lru_cache
from typing import NamedTuple

from ..pens import ACCENT, MUTED, TEXT, Pen
from .parts import badge
from .text import Line, Span, centred, gap, wrap


class Message(NamedTuple):
    text: str | tuple[Span, ...]
    pen: Pen = ACCENT
    banner: str = ""
    """A word or two shown before the text on a coloured ground."""
    onward: str | tuple[Span, ...] = ""
    """What to press next. It is left out where it would cover the board."""
    aside: str = ""
    """A few words beside the banner."""

    @property
    def body(self) -> Line:
        return (
            [Span(self.text, TEXT if self.banner else self.pen)] if isinstance(self.text, str) else self.text
        )


@lru_cache(maxsize=8)
def above_board(message: Message, width: int, height: int) -> list[Line]:
    """Centred, and ending at the board. It has more than `height` lines only if its text needs them."""
    lead = [badge(message.banner, message.pen), gap(1)] if message.banner else []
    lead += [Span(f"{message.aside}. ", MUTED)] if message.aside else []
    lines = wrap([*lead, *message.body], width - 2)
    onward = wrap(message.onward, width - 2, MUTED) if message.onward else []
    if len(lines) + len(onward) <= height:
        lines += onward
    return [[]] * (height - len(lines)) + [centred(line, width) for line in lines]


def in_panel(message: Message, width: int) -> list[Line]:
    aside = [Span(f"  {message.aside}", MUTED)] if message.aside else []
    lines: list[Line] = (
        [*wrap([badge(message.banner, message.pen), *aside], width), []] if message.banner else []
    )
    lines += wrap(message.body, width) if message.text else []
    return [*lines, [], *wrap(message.onward, width, MUTED)] if message.onward else lines
