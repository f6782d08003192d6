"""The still pictures. Each waits for words that prove that its keys worked."""

from collections.abc import Callable

from PIL.Image import Image

from minesweeper_tui.ui.look.themes import THEMES
from tests.terminal.driver import Terminal
from tests.terminal.inputs import walk

from .moves import Stuck
from .studio import Studio, photograph, settle
from .window import two_abreast

TALL = (112, 38)
"""The least at which Intermediate has tiles, and room beside them for a proof.

The menu and training have other sizes of the same shape, so that they line up in the README.
"""
_POSITION = """
..........
..........
..2112....
..1001....
..2101....
...3223...
..........
"""


def menu(studio: Studio) -> Image:
    with studio.resume((82, 27), studio.intermediate) as terminal:
        terminal.press("n")
        return photograph(terminal, "New game", "none", "few", "many", "all")


def cheat(studio: Studio) -> Image:
    with studio.resume(TALL, studio.intermediate) as terminal:
        _take_help(terminal, "C")
        return photograph(terminal, "Counts")


def insights(studio: Studio) -> Image:
    with studio.launch(TALL) as terminal:
        terminal.press("i")
        return photograph(terminal, "3BV/s", "1-2", "┤")


def training(studio: Studio) -> Image:
    with studio.launch((144, 49), "train") as terminal:
        return photograph(terminal, "Rush", "1-2-1", "%")


def expert(studio: Studio) -> Image:
    with studio.resume((160, 38), studio.expert) as terminal:
        return photograph(terminal, "Expert")


def hint(studio: Studio) -> Image:
    with studio.resume(TALL, studio.intermediate) as terminal:
        terminal.send(walk(studio.intermediate.moves[-1].cell, studio.intermediate.safe))
        _take_help(terminal, "t")
        for _ in range(2):
            settle(terminal)
            terminal.press("t")
        settle(terminal, "✓")
        terminal.press("a")  # The cursor would hide the safe cell's colour.
        return photograph(terminal, "✓")


def odds(studio: Studio) -> Image:
    with studio.resume(TALL, studio.intermediate) as terminal:
        _take_help(terminal, "o")
        return photograph(terminal, "✓", "%")


def review(studio: Studio) -> Image:
    with studio.resume(TALL, studio.intermediate) as terminal:
        _lose(terminal, studio.intermediate)
        terminal.press("v")
        return photograph(terminal, "Review", "✓")


def analysis(studio: Studio) -> Image:
    with studio.launch((108, 28), "open", _POSITION.strip(), "--mines", "16") as terminal:
        return photograph(terminal, "Analysis", "✓", "%")


def lesson(studio: Studio) -> Image:
    with studio.launch((84, 22)) as terminal:
        terminal.press("E")
        settle(terminal, "Lessons")
        terminal.press("enter")
        return photograph(terminal, "▲")


def puzzle(studio: Studio) -> Image:
    with studio.launch((88, 25), "train", "--pattern", "1-2-1", "--seed", "1") as terminal:
        return photograph(terminal, "Training", "1 of ")


def themes(studio: Studio) -> Image:
    pictures = []
    for name in THEMES:
        with studio.resume((80, 24), studio.expert, "--theme", name) as terminal:
            pictures.append(photograph(terminal, "Expert", title=name))
    return two_abreast(pictures)


def _take_help(terminal: Terminal, key: str) -> None:
    """A ranked game asks for the key again."""
    terminal.press(key)
    terminal.wait_for("practice")
    terminal.press(key)


def _lose(terminal: Terminal, game: Stuck) -> None:
    terminal.send(walk(game.moves[-1].cell, game.mine) + "z")
    settle(terminal, "You lost", "✓")


STILLS: dict[str, Callable[[Studio], Image]] = {
    scene.__name__: scene
    for scene in (
        menu,
        cheat,
        insights,
        training,
        expert,
        hint,
        odds,
        review,
        analysis,
        lesson,
        puzzle,
        themes,
    )
}
