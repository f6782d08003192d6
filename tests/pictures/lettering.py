"""The fonts of generated screenshots. The held-out set shares none with the tuning set."""

from contextlib import suppress
from functools import cache

from PIL import Image, ImageDraw, ImageFont

CHARACTERS = "12345678?"
PIXEL_FONTS = {
    "round pixels": """
        ...##... .######. #######. .##..##. ######## .######. ######## .######. .######.
        ..###... ##....## ......## .##..##. ##...... ##...... ......## ##....## ##....##
        .####... ......## ......## ##...##. ##...... ##...... ......## ##....## ......##
        ...##... ....###. ..#####. ######## #######. #######. .....##. .######. ....###.
        ...##... ..###... ......## ######## ......## ##....## ....##.. ##....## ...##...
        ...##... ###..... ......## .....##. ......## ##....## ...##... ##....## ........
        .######. ######## #######. .....##. #######. .######. ...##... .######. ...##...
    """,
    "thin pixels": """
        ..#.. .###. ####. ...#. ##### ..##. ##### .###. .###.
        .##.. #...# ....# ..##. #.... .#... ....# #...# #...#
        ..#.. ....# ....# .#.#. ####. #.... ...#. #...# ....#
        ..#.. ...#. .###. #..#. ....# ####. ..#.. .###. ...#.
        ..#.. ..#.. ....# ##### ....# #...# .#... #...# ..#..
        ..#.. .#... ....# ...#. #...# #...# .#... #...# .....
        .###. ##### ####. ...#. .###. .###. .#... .###. ..#..
    """,
    "square pixels": """
        .##. #### #### #..# #### #### #### #### ####
        ..#. ...# ...# #..# #... #... ...# #..# ...#
        ..#. #### .### #### #### #### ..#. #### .##.
        ..#. #... ...# ...# ...# #..# .#.. #..# ....
        .### #### #### ...# #### #### .#.. #### .#..
    """,
}
TUNING = (
    *("round pixels", "thin pixels", "built-in", "built-in bold"),
    *("DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf", "DejaVuSerif-Bold.ttf", "LiberationSans-Bold.ttf"),
    *("LiberationSans-Regular.ttf", "LiberationSerif-Bold.ttf", "LiberationMono-Bold.ttf"),
)
HELD_OUT = (
    *("square pixels", "P052-Bold.otf", "P052-Roman.otf"),
    *("Cantarell-Bold.otf", "Quicksand-Bold.ttf", "Lato-Bold.ttf", "Lato-Black.ttf"),
)
"""From Debian's fonts-urw-base35, -cantarell, -quicksand and -lato. Nothing may be trained on them."""


@cache
def fonts(held_out):
    """The names of those that this machine has. Pixel fonts and Pillow's own are always among them."""
    found = []
    for name in HELD_OUT if held_out else TUNING:
        with suppress(OSError):
            glyph(name, "1")
            found.append(name)
    return found


@cache
def glyph(font, character):
    """A mask that is cropped to the character's ink."""
    if font in PIXEL_FONTS:
        lines = [line.split()[CHARACTERS.index(character)] for line in PIXEL_FONTS[font].strip().splitlines()]
        dots = bytes(255 * (dot == "#") for dot in "".join(lines))
        mask = Image.frombytes("L", (len(lines[0]), len(lines)), dots)
        mask = mask.resize((mask.width * 16, mask.height * 16), Image.Resampling.NEAREST)
    else:
        face = ImageFont.load_default(120) if font.startswith("built-in") else ImageFont.truetype(font, 120)
        mask = Image.new("L", (200, 200))
        ImageDraw.Draw(mask).text((20, 10), character, 255, face, stroke_width=4 * (font == "built-in bold"))
    return mask.crop(mask.getbbox())
