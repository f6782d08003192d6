"""From a cell's face to styled characters, at any scale and colour depth."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from ..look.glyphs import NUMBERS
from ..look.look import Depth, Look
from ..look.tones import TEXT
from .large_glyphs import HEIGHT, large_glyph
from .scene import Face, FaceKind
from .traces import Trace, TraceKind
from .viewport import Scale

_RISK_STEPS = (15, 30, 45, 65)
"""The percentages at which a theme's `risks` go on to the next colour."""
_CLICK_TINT = 0.07
_DIMMING = 0.62
_OPEN = (FaceKind.ZERO, FaceKind.NUMBER, FaceKind.DONE, FaceKind.PRESSED)
_HEIGHTS, _ASCII_HEIGHTS = "▁▂▃▄▅▆▇", "__::==#"


class Tile(NamedTuple):
    text: str
    ink: str
    ground: str
    bold: bool = True
    raised: bool = False
    stands_out: bool = False


def tile_for(look: Look, face: Face, square: int, width: int) -> Tile:
    """`square` is 0 or 1: the cell's place in the chequer pattern. `width` is the room for its text."""
    colours, glyph = look.colours, look.glyphs.get(face.kind, " ")
    covered, opened = colours.covered[square], colours.opened[square]
    if face.letter and cell_len(glyph) < width:
        glyph += face.letter
    match face.kind:
        case FaceKind.NUMBER:
            return Tile(look.glyphs[NUMBERS[face.value]], colours.digits[face.value - 1], opened)
        case FaceKind.DONE:
            inks = colours.done_digits if look.recede else colours.digits
            return Tile(look.glyphs[NUMBERS[face.value]], inks[face.value - 1], opened, bold=not look.recede)
        case FaceKind.COVERED | FaceKind.FAR_ODDS:  # A wall of equal figures would hide those that differ.
            return Tile(look.glyphs["covered"], colours.speck, covered, bold=False, raised=True)
        case FaceKind.SAFE_MARK | FaceKind.START:
            return Tile(glyph, colours.text, covered, raised=True)
        case FaceKind.CLUE:
            return Tile(str(face.value), colours.ink, colours.text, stands_out=True)
        case FaceKind.LETTER:
            tint = colours.tints[(ord(face.letter[0]) - ord("a")) % len(colours.tints)]
            return Tile(face.letter[:width], colours.cursor_ink, tint, raised=True)
        case FaceKind.SUPPOSED_MINE:
            return Tile(look.glyphs["sure_mine"] + "?", colours.text, colours.mined, raised=True)
        case FaceKind.SUPPOSED_SAFE:
            return Tile(look.glyphs["sure_safe"] + "?", colours.good, colours.flagged, raised=True)
        case FaceKind.SUPPOSED_NUMBER:
            return Tile(str(face.value), colours.ink, colours.info, stands_out=True)
        case FaceKind.AT_ODDS:
            return Tile(str(face.value), colours.ink, colours.bad, stands_out=True)
        case FaceKind.DOUBTFUL:
            return Tile(f"{face.letter}?", colours.ink, colours.info)
        case FaceKind.SURE_SAFE:
            return Tile(glyph, colours.ink, colours.good, raised=True)
        case FaceKind.ALSO_SAFE:
            ground = look.blend(covered, colours.good, 0.35)
            return Tile(look.glyphs["sure_safe"], colours.text, ground, raised=True)
        case FaceKind.SURE_MINE:
            return Tile(glyph, colours.ink, colours.bad, raised=True)
        case FaceKind.GUESS:
            return Tile(glyph, colours.ink, colours.accent, raised=True)
        case FaceKind.SEALED:
            return Tile(glyph, colours.text, look.blend(covered, colours.accent, 0.3), raised=True)
        case FaceKind.FRONT:
            mark = ":" if look.themed else "?"  # Without colour, every covered cell is made of colons.
            return Tile(mark, colours.text, look.blend(covered, colours.info, 0.45), bold=False, raised=True)
        case FaceKind.DEAD:
            return Tile(glyph, colours.text, covered, raised=True)
        case FaceKind.ODDS:
            return _odds_tile(look, face.value, covered, width)
        case FaceKind.FLAG:
            return Tile(glyph, colours.flag, colours.flagged, bold=False)
        case FaceKind.MINE:
            return Tile(glyph, colours.text, colours.mined, raised=True)
        case FaceKind.HIT:
            return Tile(glyph, colours.ink, colours.bad, stands_out=True)
        case FaceKind.WRONG_FLAG:
            return Tile(glyph, colours.accent, colours.flagged)
        case FaceKind.WRONG_CHOICE:
            text = look.glyphs["wrong_flag"] + face.letter
            return Tile(
                text if cell_len(text) <= width else text[0], colours.ink, colours.bad, stands_out=True
            )
        case FaceKind.EXTRA:
            return Tile(_plus(face.value, width), colours.ink, colours.accent, stands_out=True)
        case FaceKind.HINDSIGHT if not look.themed:  # With no tint, +4 beside a 1 would read as +41.
            return Tile(_plus(face.value, width), colours.ink, colours.info, bold=False)
        case FaceKind.HINDSIGHT:
            return Tile(
                _plus(face.value, width), colours.text, look.blend(opened, colours.info, 0.4), bold=False
            )
        case FaceKind.FATAL_FLAG:
            return Tile(glyph, colours.ink, colours.accent, stands_out=True)
    return Tile(glyph, colours.muted, opened, bold=False)


def _plus(count: int, width: int) -> str:
    text = f"+{count or ''}"
    return text if len(text) <= width else "++"


def _odds_tile(look: Look, percent: int, covered: str, width: int) -> Tile:
    """Where two digits would touch the next cell's, the risk is a height instead."""
    colour = look.colours.risks[bisect_left(_RISK_STEPS, percent)]
    if width < 3:
        heights = _ASCII_HEIGHTS if look.ascii_only else _HEIGHTS
        return Tile(heights[percent * len(heights) // 100] * width, colour, covered, bold=False)
    text = f"{percent}%" if width > 3 else f"{percent:02} "  # Never one digit, as an open number has.
    return Tile(text, look.colours.cursor_ink, colour, bold=False, raised=True)


@lru_cache(maxsize=4096)
def paint(look: Look, face: Face, square: int, cursor: bool, scale: Scale) -> list[list[Segment]]:
    """A cell's segments, line by line."""
    large = scale.height >= HEIGHT and not look.ascii_only
    # Where a large glyph needs every line of its cell, the open cells are chequered instead of parted.
    filled = large and scale.height == HEIGHT
    gapped = scale.gapped and not (filled and face.kind in _OPEN and not cursor)
    width = scale.width - 1 if gapped and scale.width > 3 else scale.width
    tile = tile_for(look, face, 0 if gapped else square, scale.width)
    glyph = large_glyph(look, face, tile.bold or cursor) if large else None
    if cursor:
        tile = _under_cursor(look, tile, face, width)
    elif face.trace:
        tile = _with_trace(look, tile, face.trace)
        glyph = glyph if face.trace.kind is TraceKind.HEAT and look.themed else None
    elif face.glow and look.themed:
        tile = tile._replace(ink=look.colours.ink, ground=look.colour(face.glow))
    elif face.recency:
        tile = tile._replace(
            ground=look.blend(tile.ground, look.colours.accent, _CLICK_TINT * (face.recency + 1))
        )
    elif face.dim:
        ink, ground = (
            look.blend(each, look.colours.background, _DIMMING) for each in (tile.ink, tile.ground)
        )
        tile = tile._replace(ink=ink, ground=ground, bold=False, raised=False)
    style = look.paint(tile.ink, tile.ground, tile.bold, tile.stands_out)
    if face.dim and not (cursor or face.trace) and not look.themed:
        style += Style(dim=True)
    if (face.recency or (face.kind is FaceKind.ODDS and scale.width > 2)) and not look.themed:
        style += Style(underline=True)
    # Without colour, only a texture can make a covered cell look solid.
    textured = look.depth is Depth.NONE and tile.raised and not cursor and "covered" not in look.own_glyphs
    plain = face.kind in (FaceKind.COVERED, FaceKind.FAR_ODDS) and not face.trace
    fill = "░" if textured and (scale.height > 1 or plain) else " "
    lines = [[Segment(fill * width, style)]] * scale.height
    lines[(scale.height - 1) // 2] = [
        Segment(_centred(fill if textured and plain else tile.text, width, fill), style)
    ]
    if glyph:
        texts = [_centred(text, width, " ") for text in glyph]
        if cursor:
            texts[1] = f"[{texts[1][1:-1]}]"
        top = (scale.height - HEIGHT) // 2
        lines[top : top + HEIGHT] = [[Segment(text, style)] for text in texts]
    if gapped and glyph and filled:
        return [[*line, Segment(" ", look.on_background(TEXT))] for line in lines]
    return _with_gaps(look, tile, lines, scale, cursor) if gapped else lines


def _with_gaps(
    look: Look, tile: Tile, lines: list[list[Segment]], scale: Scale, cursor: bool
) -> list[list[Segment]]:
    """Part the tile from those to its right and below it, by half a character where blocks can be drawn."""
    background, blank = look.colours.background, look.on_background(TEXT)
    blocks, width = not look.ascii_only and look.depth is not Depth.NONE, cell_len(lines[0][0].text)
    shaded = tile.raised and look.depth is Depth.FULL
    side = look.paint(look.blend(tile.ground, "#000000", 0.2) if shaded else tile.ground, background)
    if not blocks:
        lines[-1] = [Segment(" " * width, blank)]
    elif scale.height % 2:
        lines[0] = [Segment("▆" * width, look.paint(tile.ground, background))]
        lines[-1] = [Segment("▂" * width, look.paint(background, tile.ground))]
    else:
        lines[-1] = [Segment("▀" * width, side)]
    if width < scale.width:
        return [[*line, Segment(" ", blank)] for line in lines]
    label = lines[0][0]
    if cursor or label.text[-1] not in " ░":  # The brackets, or a wide glyph, need the whole width.
        return lines
    edge = Segment("▌", look.paint(tile.ground, background)) if blocks else Segment(" ", blank)
    return [[label._replace(text=label.text[:-1]), edge], [Segment("▀▀▘", side)] if blocks else lines[-1]]


def _with_trace(look: Look, tile: Tile, trace: Trace) -> Tile:
    text = trace.text(look, tile.text)
    stands_out = trace.kind not in (TraceKind.ORDER, TraceKind.HEAT) and trace.is_strong
    return Tile(text, *trace.colours(look, tile.ground), raised=tile.raised, stands_out=stands_out)


def _under_cursor(look: Look, tile: Tile, face: Face, width: int) -> Tile:
    """Bright, or reversed without colour, and in brackets where they fit. A highlight shows through."""
    text, room = tile.text, width - cell_len(tile.text)
    if room >= 2:
        text = f"[{text}]"
    elif width == 2 and face.kind in (FaceKind.COVERED, FaceKind.FAR_ODDS, FaceKind.ODDS):
        text = "[]"
    if face.kind in (FaceKind.HIT, FaceKind.AT_ODDS) or (face.kind is FaceKind.CLUE and room >= 2):
        return tile._replace(text=text)
    return Tile(text, look.colours.cursor_ink, look.colours.cursor, raised=tile.raised, stands_out=True)


def _centred(text: str, width: int, fill: str) -> str:
    room = width - cell_len(text)
    return fill * (room // 2) + text + fill * (room - room // 2)
