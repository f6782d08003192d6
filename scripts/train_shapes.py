"""Make formats/pictures/shapes.npz, the network that names the shapes in a screenshot's cells.

It learns from cells drawn here: digits in Debian's fonts-dejavu, fonts-liberation2, fonts-freefont-ttf,
fonts-noto-core and fonts-urw-base35, and our own pixel digits, seven-segment digits, flags and mines.
"""

import io
import math
import random
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from minesweeper_tui.formats.pictures import shapes
from minesweeper_tui.formats.pictures.ink import CELL, Floats, find_ink
from minesweeper_tui.formats.pictures.shapes import BLANK, FLAG, KINDS, MINE, OTHER, QUESTION

Colour = tuple[int, ...]

FONT_FILES = (
    "DejaVuS*.ttf Liberation*.ttf Free*.ttf NotoSans-*.ttf NotoSerif-*.ttf Nimbus*.otf URW*.otf C059*.otf"
)
FONTS = sorted(path for name in FONT_FILES.split() for path in Path("/usr/share/fonts").rglob(name))
UPRIGHT = [path for path in FONTS if not any(word in path.name for word in ("Ita", "Oblique"))]
SYMBOL_FONTS = [path for path in FONTS if path.stem in ("DejaVuSans", "DejaVuSans-Bold")]
SHEETS, SHEET_CELLS, EPOCHS, BATCH, HIDDEN = 2600, 24, 15, 256, (160, 64)
SIDE = 48
"""Cells are drawn at this size, and then scaled."""

# Strokes through points "xy" on a lattice that runs from 0 to 8 both ways. Each digit has several forms.
STROKES = {
    1: ["40 48", "12 40 48,08 88", "10 40 48,08 88", "22 50 58", "20 50 58", "13 40 48,18 78,22 42"],
    2: [
        "00 80 84 04 08 88",
        "02 01 20 60 81 83 06 08 88",
        "01 10 70 81 83 74 14 05 08 88",
        "02 20 60 82 08 88",
    ],
    3: ["00 80 88 08,24 84", "00 70 81 83 74 85 87 78 08,34 74", "01 20 60 82 64 86 68 28 07,34 64"],
    4: ["00 04 84,80 88", "20 04 84,60 68", "68 60 05 06 86", "00 05 85,60 68", "20 04 84,70 78"],
    5: ["80 00 04 84 88 08", "80 00 04 74 85 87 78 08", "80 00 03 63 85 86 68 28 07"],
    6: ["80 00 08 88 84 04", "70 10 01 07 18 78 87 85 74 04", "60 30 03 07 28 68 86 64 04", "00 08 88 84 04"],
    7: ["00 80 88", "00 80 82 47 48", "00 80 38", "02 00 80 82 45 48", "00 80 83 58"],
    8: ["00 80 88 08 00,04 84", "14 03 01 10 70 81 83 74 14 05 07 18 78 87 85 74"],
}
SEGMENTS = {"a": "10 70", "b": "81 83", "c": "85 87", "d": "18 78", "e": "05 07", "f": "01 03", "g": "14 74"}
LIT = {1: "bc", 2: "abged", 3: "abgcd", 4: "fgbc", 5: "afgcd", 6: "afgecd", 7: "abc", 8: "abcdefg"}
POINTER = [(0, 0), (0, 16), (4, 13), (7, 19), (9, 18), (7, 12), (12, 12)]

rng = random.Random(1)
between = rng.uniform


def chance(probability: float) -> bool:
    return rng.random() < probability


def new_mask() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    mask = Image.new("L", (SIDE, SIDE))
    return mask, ImageDraw.Draw(mask)


@cache
def letter(text: str, font: Path, weight: int) -> Image.Image:
    mask = Image.new("L", (90, 90))
    ImageDraw.Draw(mask).text((45, 45), text, 255, ImageFont.truetype(font, 48), "mm", stroke_width=weight)
    return mask.crop(mask.getbbox())


def random_letter(choices: str) -> Image.Image:
    weight = rng.choice([0, 0, 0, 1, 2]) if len(choices) == 1 else 0
    return letter(rng.choice(choices), rng.choice(FONTS if chance(0.2) else UPRIGHT), weight)


def stroked_digit(digit: int) -> Image.Image:
    """A blocky, pixel or seven-segment digit."""
    mask, draw = new_mask()
    strokes = (
        [SEGMENTS[name] for name in LIT[digit]] if chance(0.15) else rng.choice(STROKES[digit]).split(",")
    )
    across = between(2, 6.5)
    down = min(across * between(0.6, 1), 4.4)
    step = between(2.2, 4)
    for stroke in strokes:
        points = [(7 + int(x) * step, 7 + int(y) * 4.2) for x, y in stroke.split()]
        for start, end in pairwise(points):
            for part in range(9):
                x, y = (a + (b - a) * part / 8 for a, b in zip(start, end, strict=True))
                draw.rectangle((x - across, y - down, x + across, y + down), 255)
    mask = mask.crop(mask.getbbox())
    if chance(0.4):
        rows = rng.randint(7, 12)
        coarse = mask.resize((max(rows * mask.width // mask.height, 5), rows), Image.Resampling.BOX)
        mask = coarse.point(lambda level: 255 * (level > 110)).resize(mask.size, Image.Resampling.NEAREST)
    return mask


def flag() -> Image.Image:
    """The cloth at full strength, and the pole and foot at another."""
    mask, draw = new_mask()
    cloth, pole = rng.choice([(255, 255), (255, rng.randint(70, 255)), (rng.randint(90, 255), 255)])
    x, thick, reach, drop = 18, between(0.7, 2.6), between(12, 30), between(15, 28)
    top = rng.choice([2, 2, 4])
    draw.rectangle((x - thick, 2, x + thick, 44), pole)
    if chance(0.6):
        half, rise = between(4, 19), between(2, 13)
        if chance(0.5):
            draw.polygon([(x - half, 45), (x + half, 45), (x, 42 - rise)], pole)
        else:
            draw.rectangle((x - half, 45 - rise * 0.7, x + half, 45), pole)
            draw.rectangle((x - half / 2, 45 - rise * 1.2, x + half / 2, 45), pole)
    tip, wave = x + reach, between(-4, 4)
    upper = [(x + reach * part / 6, top + 2 + wave * math.sin(part)) for part in range(7)]
    lower = [(across, down + drop) for across, down in reversed(upper)]
    pennant = [(x - thick, top), (tip, top + drop * between(0.35, 1)), (x - thick, top + drop)]
    notch = (tip - rng.choice([0, 0, 8]), top + drop / 2)
    draw.polygon(pennant if chance(0.65) else [*upper, notch, *lower], cloth)
    if chance(0.2):
        mask = mask.rotate(between(-20, 20), Image.Resampling.BILINEAR, expand=True)
    mask = mask.crop(mask.getbbox())
    return ImageOps.mirror(mask) if chance(0.45) else mask


def mine() -> Image.Image:
    mask, draw = new_mask()
    radius, spikes, thick = between(12, 19), rng.choice([0, 4, 6, 8, 8, 8, 12]), rng.randint(2, 6)
    draw.circle((24, 24), radius, 255)
    for spike in range(spikes):
        angle, reach = spike * math.tau / spikes, 20 if spike % 2 else 23
        draw.line((24, 24, 24 + reach * math.cos(angle), 24 + reach * math.sin(angle)), 255, thick)
    if chance(0.6):
        draw.circle((19, 19), between(2, 5), rng.randint(0, 160))
    return mask.crop(mask.getbbox())


def glyph(kind: int) -> Image.Image:
    if kind == FLAG:
        return (
            flag() if chance(0.9) else letter(rng.choice("⚑⚐⚑!"), rng.choice(SYMBOL_FONTS), rng.randint(0, 1))
        )
    if kind == MINE:
        return mine()
    if kind == QUESTION:
        return random_letter("?")
    if kind == BLANK:
        return random_letter("0")
    if kind == OTHER:
        return random_letter("999AEHKMNRUVWXYacehkmnuvwx%&=+")
    return stroked_digit(kind) if chance(0.35) else random_letter(str(kind))


def shade(colour: Colour, change: float) -> Colour:
    return tuple(min(max(round(level + change), 0), 255) for level in colour)


def random_colour() -> Colour:
    grey, spread = rng.randint(0, 255), rng.choice([0, 30, 120, 255])
    return tuple(min(max(grey + rng.randint(-spread, spread), 0), 255) for _ in range(3))


def tile(ground: Colour) -> Image.Image:
    """An empty cell: flat, shaded or glossy, with a line, a bevel or a gap around it."""
    image = Image.new("RGB", (SIDE, SIDE), ground)
    if chance(0.45):
        gradient = rng.choice([Image.linear_gradient, Image.radial_gradient])("L").resize(image.size, 0)
        if chance(0.2):
            gradient = gradient.point(lambda level: 255 * (level > 128))
        image.paste(shade(ground, between(-70, 70)), mask=gradient.rotate(rng.choice([0, 0, 45, 180])))
    if chance(0.15):
        gloss, outline = new_mask()
        outline.ellipse((between(-9, 14), between(-9, 14), between(30, 56), between(16, 56)), 255)
        image.paste(shade(ground, between(-30, 60)), mask=gloss.filter(ImageFilter.BoxBlur(between(0, 6))))
    draw, gap, last = ImageDraw.Draw(image), rng.choice([0, 0, 0, 1, 2, 3, 4]), SIDE - 1
    if chance(0.5):
        near, far, light = gap, last - gap, between(-60, 110)
        for inset in range(rng.randint(1, 7)):
            low, high = near + inset, far - inset
            draw.line((low, high, low, low, high, low), shade(ground, light))
            draw.line((low, high, high, high, high, low), shade(ground, -abs(light)))
    if gap:
        inside, outline = new_mask()
        outline.rounded_rectangle((gap, gap, last - gap, last - gap), rng.choice([0, 0, 4, 8, 12]), 255)
        image.paste(random_colour(), mask=ImageOps.invert(inside))
    return image


def cell(kind: int) -> Image.Image:
    ground = colour = random_colour()
    image = tile(ground)
    if kind == OTHER and chance(0.4):
        scale, x, y = between(1, 2.6), between(0, 28), between(-12, 22)
        points = [(x + across * scale, y + down * scale) for across, down in POINTER]
        ImageDraw.Draw(image).polygon(points, *rng.sample(["white", "black"], 2), width=2)
        return image
    # A few games write 0 in an empty cell.
    if kind != BLANK or chance(0.2):
        while abs(sum(w * (a - b) for w, a, b in zip((0.3, 0.6, 0.1), colour, ground, strict=True))) < 28:
            colour = random_colour()
        mask, height = glyph(kind), between(0.3, 0.8) * SIDE
        width = min(height * mask.width / mask.height * between(0.8, 1.3), 0.78 * SIDE)
        mask = mask.resize((max(round(width), 2), round(height)), Image.Resampling.BILINEAR)
        x, y = ((SIDE - side) // 2 + rng.randint(-2, 2) for side in mask.size)
        if chance(0.15):
            image.paste(shade(ground, between(-90, 90)), (x + rng.randint(0, 2), y + rng.randint(1, 2)), mask)
        image.paste(colour, (x, y), mask)
        if kind == FLAG and chance(0.5):
            cloth = mask.crop((0, 0, mask.width, round(height * between(0.45, 0.65))))
            image.paste(rng.choice([(230, 20, 20), random_colour()]), (x, y), cloth)
    # A grid is never found exactly, so a little of the next cell shows.
    return ImageChops.offset(image, round(rng.gauss(0, 1.2)), round(rng.gauss(0, 1.2)))


def sheet(kinds: list[int]) -> Floats:
    """The features of a column of cells that has been scaled, blurred and compressed as a screenshot is."""
    image = Image.new("RGB", (SIDE, SIDE * len(kinds)))
    for at, kind in enumerate(kinds):
        image.paste(cell(kind), (0, at * SIDE))
    side = rng.choice([13, 15, 16, 16, 18, 20, 24, 32])
    image = image.resize(
        (side, side * len(kinds)), rng.choice([Image.Resampling.BOX, Image.Resampling.BICUBIC])
    )
    if chance(0.2):
        image = image.filter(ImageFilter.GaussianBlur(between(0.3, 0.7)))
    if chance(0.1):
        image = image.quantize(128, Image.Quantize.FASTOCTREE).convert("RGB")
    if chance(0.4):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=rng.randint(40, 95))
        image = Image.open(file)
    image = image.resize((CELL, CELL * len(kinds)), Image.Resampling.BICUBIC)
    return shapes.features(find_ink(np.asarray(image).reshape(-1, CELL, CELL, 3)))


def train(inputs: Floats, kinds: list[int]) -> list[Floats]:
    """Fit the layers with Adam, on cross-entropy."""
    noise = np.random.default_rng(1)
    wanted = np.eye(KINDS, dtype=np.float32)[kinds] * 0.99 + 0.01 / KINDS
    sizes = pairwise([inputs.shape[1], *HIDDEN, KINDS])
    layers = [noise.standard_normal((ins + 1, outs), np.float32) / math.sqrt(ins) for ins, outs in sizes]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    steps = EPOCHS * len(inputs) // BATCH
    for step in range(steps):
        batch = noise.integers(len(inputs), size=BATCH)
        jitter = (noise.random((BATCH, inputs.shape[1]), np.float32) - 0.5) * 0.4
        *fed, chances = shapes.activations(inputs[batch] + jitter, layers)
        error = (chances - wanted[batch]) / BATCH
        rate = 0.004 * min(step / 100, 1 - step / steps)
        for at in reversed(range(len(layers))):
            slope = np.vstack([fed[at].T @ error, error.sum(axis=0)])
            if at:
                error = error @ layers[at][:-1].T * (fed[at] > 0)
            means[at] += 0.1 * (slope - means[at])
            squares[at] += 0.01 * (slope**2 + 1e-12 - squares[at])
            layers[at] -= rate * (means[at] / np.sqrt(squares[at]) + 0.05 * layers[at])
    return layers


def main() -> None:
    pool = [*range(KINDS), BLANK, OTHER, FLAG, FLAG, 1]
    sheets = [rng.choices(pool, k=SHEET_CELLS) for _ in range(SHEETS)]
    inputs = np.concatenate([sheet(kinds) for kinds in sheets])
    kinds = [kind for kinds in sheets for kind in kinds]
    spare = 2000
    layers = train(inputs[spare:], kinds[spare:])
    named = shapes.activations(inputs[:spare], layers)[-1].argmax(axis=1)
    print(f"{np.mean(named == kinds[:spare]):.1%} right, of {spare} cells that it did not learn from")
    np.savez_compressed(
        Path(shapes.__file__).with_suffix(".npz"), *(layer.astype(np.float16) for layer in layers)
    )


if __name__ == "__main__":
    main()
