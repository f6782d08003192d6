"""Paints a pyte screen as a terminal would."""

from functools import cache

import click
import pyte
from PIL import Image, ImageDraw, ImageFont
from pyte.screens import Char

from .shapes import EIGHTHS, rectangles

_WIDTH, _HEIGHT, _FONT_SIZE, _BASELINE = 12, 24, 20, 19
_FOREGROUND, _BACKGROUND = "#d0d0d0", "#101010"
_ANSI = {
    "black": "#000000",
    "red": "#cd3131",
    "green": "#0dbc79",
    "brown": "#e5e510",
    "blue": "#2472c8",
    "magenta": "#bc3fbc",
    "cyan": "#11a8cd",
    "white": "#e5e5e5",
    "brightblack": "#666666",
    "brightred": "#f14c4c",
    "brightgreen": "#23d18b",
    "brightbrown": "#f5f543",
    "brightblue": "#3b8eea",
    "brightmagenta": "#d670d6",
    "bfightmagenta": "#d670d6",  # As pyte spells it for backgrounds.
    "brightcyan": "#29b8db",
    "brightwhite": "#ffffff",
}


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    name = "DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf"
    try:
        return ImageFont.truetype(name, _FONT_SIZE)  # Pillow searches the system's font folders.
    except OSError:
        raise click.ClickException(
            f"Cannot find {name}. Install DejaVu Sans Mono (on Debian, the package fonts-dejavu-core)."
        ) from None


def paint(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * _WIDTH, screen.lines * _HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            image.paste(_tile(screen.buffer[y][x]), (x * _WIDTH, y * _HEIGHT))
    return image


@cache
def _tile(char: Char) -> Image.Image:
    ink, paper = _colour(char.fg, _FOREGROUND), _colour(char.bg, _BACKGROUND)
    if char.reverse:
        ink, paper = paper, ink
    tile = Image.new("RGB", (_WIDTH, _HEIGHT), paper)
    draw = ImageDraw.Draw(tile)
    if shape := rectangles(char.data):
        for left, top, right, bottom in shape:
            tile.paste(ink, (_across(left), _down(top), _across(right), _down(bottom)))
    else:
        draw.text((0, _BASELINE), char.data, ink, _font(char.bold), anchor="ls")
    if char.underscore:
        draw.line((0, _BASELINE + 2, _WIDTH, _BASELINE + 2), ink)
    if char.strikethrough:
        draw.line((0, _HEIGHT // 2, _WIDTH, _HEIGHT // 2), ink)
    return tile


def _across(eighths: int) -> int:
    return round(eighths * _WIDTH / EIGHTHS)


def _down(eighths: int) -> int:
    return round(eighths * _HEIGHT / EIGHTHS)


def _colour(name: str, default: str) -> str:
    return default if name == "default" else _ANSI.get(name, f"#{name}")
