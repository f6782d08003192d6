"""Digits, a flag and a mine three lines tall, for cells that have the room."""

from textual.renderables.digits import DIGITS, DIGITS3X3, DIGITS3X3_BOLD

from ..look.glyphs import NUMBERS
from ..look.look import Look
from .scene import Face, FaceKind

HEIGHT = 3
_PICTURES = {
    FaceKind.FLAG: ("▄▄▂", "▛▀▔", "▘  "),
    FaceKind.MINE: (" ╭*", "▟█▙", "▝▀▘"),
    FaceKind.HIT: ("╲┃╱", "╺━█━╸", "╱┃╲"),
    FaceKind.WRONG_FLAG: ("▄ ▄", " █ ", "▀ ▀"),
}
_DIGIT_KINDS = (FaceKind.NUMBER, FaceKind.DONE, FaceKind.CLUE, FaceKind.AT_ODDS, FaceKind.SUPPOSED_NUMBER)


def _large_digit(digit: int, bold: bool) -> tuple[str, ...]:
    top = DIGITS.index(str(digit)) * HEIGHT
    font = DIGITS3X3_BOLD if bold else DIGITS3X3
    return tuple(line.ljust(3) for line in font[top : top + HEIGHT])


def large_glyph(look: Look, face: Face, bold: bool) -> tuple[str, ...] | None:
    """None where the small one must do: in ASCII, for the player's own glyph, or beside a proof's letter."""
    is_digit = face.kind in _DIGIT_KINDS and face.value > 0
    if look.ascii_only or face.letter or (NUMBERS[face.value] if is_digit else face.kind) in look.own_glyphs:
        return None
    return _large_digit(face.value, bold) if is_digit else _PICTURES.get(face.kind)
