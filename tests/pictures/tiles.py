"""The skins of generated screenshots, and how a board is drawn in one."""

from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageChops, ImageDraw

from .lettering import glyph

SIDE = 96
"""A cell is drawn this large and then scaled down, which smooths its edges."""
ON_LIGHT = ("#0000f0", "#007d00", "#f00000", "#00007d", "#7d0000", "#007d7d", "#000000", "#707070")
ON_DARK = ("#78beff", "#6ec86e", "#ff7882", "#e68cff", "#e1af28", "#6ed2d2", "#f0f0f0", "#aaaaaa")


@dataclass(frozen=True)
class Skin:
    name: str
    shape: str
    """One of "bevel", "lines", "rounded", "checker" or "glossy"."""
    covered: str
    opened: str
    line: str
    """The colour between cells."""
    trim: int = 0
    """The width of the bevel or of the gap, out of `SIDE`."""
    dark: bool = False
    fade: float = 0
    """How much darker the board's far corner is than its near one."""
    tinted: bool = False
    """Each number has a background of its own."""


TUNING = (
    Skin("bevelled light", "bevel", "#c0c0c0", "#c0c0c0", "#808080", 12),
    Skin("bevelled pale", "bevel", "#e4e4e4", "#d8d8d8", "#a0a0a0", 9),
    Skin("bevelled dark", "bevel", "#4c545c", "#384048", "#20262c", 12, dark=True),
    Skin("flat light", "lines", "#9fb2c8", "#f4f4f4", "#70787f"),
    Skin("flat dark", "lines", "#5a5a5a", "#262626", "#101010", dark=True),
    Skin("rounded grey", "rounded", "#b4b8b2", "#dededa", "#f6f5f4", 4),
    Skin("rounded tinted", "rounded", "#b4b8b2", "#dededa", "#fafafa", 3, tinted=True),
    Skin("rounded blue", "rounded", "#58a8f0", "#ffffff", "#28303c", 3),
    Skin("lawn", "checker", "#a8d450", "#e4c4a0", "#548030"),
    Skin("gradient blue", "glossy", "#78a0f8", "#dce6f6", "#202c48", 3, fade=0.35),
)
HELD_OUT = (
    Skin("bevelled sand", "bevel", "#d4c098", "#cbb994", "#86744e", 15),
    Skin("bevelled plum", "bevel", "#5e4a72", "#2e2638", "#181220", 8, dark=True),
    Skin("flat paper", "lines", "#d0d0d0", "#ffffff", "#989898"),
    Skin("flat tinted", "lines", "#6c8c9c", "#ecebe4", "#3c4c54", tinted=True),
    Skin("rounded amber", "rounded", "#d89838", "#34343a", "#1c1c20", 6, dark=True),
    Skin("pond", "checker", "#70bce8", "#f0ead8", "#2c6c98"),
    Skin("gradient green", "glossy", "#68c070", "#e6eedc", "#28402c", 2, fade=0.25),
)


@dataclass(frozen=True)
class Lettering:
    font: str
    height: float
    """Of a digit, as a share of the cell's."""
    one_colour: bool
    flag: str
    """One of "classic", "pennant" or "banner"."""


def draw_board(rows, skin, lettering, side):
    """With square cells of `side` pixels. A "?" in `rows` is a question mark."""

    @cache
    def tile(character, odd):
        image = _background(skin, character, odd)
        _draw_content(image, skin, lettering, character)
        return image.resize((side, side), Image.Resampling.BOX)

    board = Image.new("RGB", (len(rows[0]) * side, len(rows) * side))
    for row, line in enumerate(rows):
        for col, character in enumerate(line):
            board.paste(tile(character, (row + col) % 2), (col * side, row * side))
    down = Image.linear_gradient("L")
    slope = Image.blend(down, down.rotate(90), 0.5).point(lambda level: 255 - level * skin.fade)
    return ImageChops.multiply(board, slope.resize(board.size).convert("RGB"))


def mix(colour, other, share):
    one, two = Image.new("RGB", (1, 1), colour), Image.new("RGB", (1, 1), other)
    return Image.blend(one, two, share).getpixel((0, 0))


def _background(skin, character, odd):
    covered = not character.isdigit()
    face = skin.covered if covered else skin.opened
    if skin.tinted and character in "12345678":
        face = mix("#ddf8c4", "#f88c60", (int(character) - 1) / 7)
    if skin.shape == "checker":
        return Image.new("RGB", (SIDE, SIDE), mix(face, "black", 0.05 * odd))
    image = Image.new("RGB", (SIDE, SIDE), skin.line)
    draw, last = ImageDraw.Draw(image), SIDE - 1
    inner = (skin.trim, skin.trim, last - skin.trim, last - skin.trim)
    if skin.shape == "bevel" and covered:
        light = mix(face, "white", 0.25 if skin.dark else 0.9)
        draw.polygon([(0, 0), (last, 0), (SIDE // 2, SIDE // 2), (0, last)], light)
        draw.rectangle(inner, face)
    elif skin.shape in ("bevel", "lines"):
        draw.rectangle((6 if skin.shape == "bevel" else 4,) * 2 + (last, last), face)
    elif skin.shape == "glossy" and covered:
        for y in range(skin.trim, SIDE - skin.trim):
            draw.line((skin.trim, y, last - skin.trim, y), mix(face, "white", 0.5 * (1 - y / SIDE) ** 2))
    else:
        draw.rounded_rectangle(inner, 3 * skin.trim * (skin.shape == "rounded"), face)
    return image


def _draw_content(image, skin, lettering, character):
    ink = "#f0f0f0" if skin.dark else "#282c30"
    if character == "F":
        _draw_flag(ImageDraw.Draw(image), lettering.flag, ink)
    elif character not in ".0":
        if character != "?" and not lettering.one_colour and not skin.tinted:
            ink = (ON_DARK if skin.dark else ON_LIGHT)[int(character) - 1]
        mask, height = glyph(lettering.font, character), round(SIDE * lettering.height)
        mask = mask.resize((round(mask.width * height / mask.height), height))
        image.paste(ink, ((SIDE - mask.width) // 2 + 1, (SIDE - height) // 2 + 1), mask)


def _draw_flag(draw, kind, ink):
    if kind == "classic":
        draw.rectangle((48, 22, 54, 70), ink)
        draw.polygon([(24, 78), (24, 69), (51, 60), (74, 69), (74, 78)], ink)
        draw.polygon([(54, 17), (54, 50), (22, 34)], "#f01010")
    elif kind == "pennant":
        draw.rectangle((29, 18, 36, 78), "#d83010")
        draw.rectangle((23, 73, 43, 80), "#d83010")
        draw.polygon([(36, 18), (76, 35), (36, 52)], "#f03808")
    else:
        draw.rectangle((26, 20, 32, 78), ink)
        draw.polygon([(32, 22), (72, 22), (64, 37), (72, 52), (32, 52)], ink)
