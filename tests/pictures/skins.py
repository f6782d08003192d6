"""Seeded screenshots of games, with the truth about each.

A seed gives the same picture on machines that have the same fonts. The skins and fonts of `held_out=True` are
for measuring the picture reader, and must never be used to tune it.
"""

from io import BytesIO
from random import Random
from typing import NamedTuple

from PIL import Image

from minesweeper_tui import Status, new_game

from . import pages, tiles
from .lettering import fonts

EXPERT = (16, 30)
SHAPES = ((8, 8), (9, 9), (9, 9), (16, 16), (16, 16), EXPERT, EXPERT, (14, 18), (20, 11), (6, 13))
SCREENS = ((1280, 800), (1366, 768), (1920, 1080), (1080, 2200), (2560, 1440))
MARGIN = 70
"""The room around a board that its window needs."""


class Screenshot(NamedTuple):
    image: Image.Image
    """In RGB. Its `info["look"]` says in words how it was drawn."""
    rows: list[str]
    """As `Position.to_rows` gives them, so a question mark is a covered cell."""
    edges: tuple[list[float], list[float]]
    """The y of each line between rows, and the x of each between columns, the outer lines included."""


def screenshot(seed, held_out=False, shape=None, screen=None):
    """The seed chooses the board's `shape` (rows, columns) and the `screen` (width, height) unless given."""
    random = Random(f"{seed} {held_out}")
    skins = tiles.HELD_OUT if held_out else tiles.TUNING
    skin = skins[seed % len(skins)]
    height, width = shape or random.choice(SHAPES)
    rows = _play(random, height, width)
    lettering = tiles.Lettering(
        font=random.choice(fonts(held_out)),
        height=random.uniform(0.48, 0.68),
        one_colour=random.random() < 0.25,
        flag=random.choice(("classic", "classic", "pennant", "banner")),
    )
    framing = "page" if screen else random.choice(("page", "page", "page", "window", "window", "cropped"))
    screen = screen or random.choice(SCREENS)
    largest = min(89, (screen[0] - 2 * MARGIN) / width / 1.12, (screen[1] - 2 * MARGIN) / height)
    pitch = 15 * (largest / 15) ** random.random()
    side = random.choice((round(pitch), round(pitch), 16, 24, 32) if pitch < 40 else (round(pitch), 48))
    pitch = round(pitch) if random.random() < 0.4 else pitch
    stretch = random.uniform(1.03, 1.12) if random.random() < 0.15 else 1
    size = round(width * pitch * stretch), round(height * pitch)
    resampling = random.choice((Image.Resampling.BILINEAR, Image.Resampling.BICUBIC))
    board = tiles.draw_board(rows, skin, lettering, side).resize(size, resampling)
    image, (left, top) = _surround(random, board, skin, framing, screen)
    quality = random.choice((None, None, None, 92, 80, 60))
    image = _compressed(image, quality)
    image.info["look"] = f"{skin.name}, {lettering.font}, {pitch:.1f} pixels, {framing}, JPEG {quality}"
    ys = [top + board.height * row / height for row in range(height + 1)]
    xs = [left + board.width * col / width for col in range(width + 1)]
    return Screenshot(image, [line.replace("?", ".") for line in rows], (ys, xs))


def no_board(seed, held_out=False):
    """A page of text, tables, toolbars and adverts."""
    random = Random(f"no board {seed} {held_out}")
    image = pages.page(random, random.choice(SCREENS), dark=random.random() < 0.3)
    return _compressed(image, random.choice((None, 80)))


def _play(random, height, width):
    """The rows of an unfinished game, by a player who works along the frontier and never hits a mine."""
    mines = round(height * width * random.uniform(0.12, 0.24))
    game = new_game(height, width, mines, random.randrange(2**32))
    game = game.reveal(random.randrange(height), random.randrange(width))
    if game.status is not Status.PLAYING:
        return _play(random, height, width)
    numbers, marks = game.board(), {}
    flagging, asking = random.choice((0, 0.4, 0.9, 0.9)), random.choice((0, 0, 0, 0.1))
    for _ in range(random.randint(1, max(height, width) // 2)):
        for row, col in _frontier(game.position().to_rows()):
            if random.random() < asking / 3:
                marks[row, col] = "?"
            elif numbers[row][col] < 0:
                marks.setdefault((row, col), "F" if random.random() < flagging else ".")
            elif random.random() < 0.5 and (after := game.reveal(row, col)).status is Status.PLAYING:
                game = after
    return [
        "".join(marks.get((row, col), ".") if seen == "." else seen for col, seen in enumerate(line))
        for row, line in enumerate(game.position().to_rows())
    ]


def _frontier(rows):
    for row, line in enumerate(rows):
        for col, seen in enumerate(line):
            around = "".join(near[max(col - 1, 0) : col + 2] for near in rows[max(row - 1, 0) : row + 2])
            if seen == "." and around.strip("."):
                yield row, col


def _surround(random, board, skin, framing, screen):
    """The whole picture, and where the board's top left corner is in it."""
    if framing == "cropped":
        return board, (0, 0)
    if framing == "window":
        image = Image.new("RGB", (board.width + 40, board.height + 20 + MARGIN), "#587088")
        left, top = 20, MARGIN
    else:
        image = pages.page(random, screen, skin.dark)
        left = random.randint(20, image.width - board.width - 20)
        top = random.randint(MARGIN, image.height - board.height - 20)
    frame = skin.covered if skin.shape == "bevel" else skin.line
    pages.draw_window(random, image, (left, top, left + board.width, top + board.height), frame)
    image.paste(board, (left, top))
    return image, (left, top)


def _compressed(image, quality):
    if quality is None:
        return image
    file = BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")
