"""What the first reveal is promised."""

from enum import StrEnum

from .errors import ImpossibleBoardError


class FirstClick(StrEnum):
    OPENING = "opening"
    SAFE = "safe"
    ANY = "any"


def parse_first_click(word: str) -> FirstClick:
    try:
        return FirstClick(word)
    except ValueError:
        raise ImpossibleBoardError(f"The first click is opening, safe or any, not {word!r}.") from None
