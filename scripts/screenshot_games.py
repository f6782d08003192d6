"""Takes screenshots of Debian's Minesweepers, to test the picture reader on.

    python -m scripts.screenshot_games FOLDER

It needs the packages xvfb, xdotool, dbus, sgt-puzzles, gnome-mines and kmines. FOLDER gets `tuning` and
`held-out`, each with an index.json for `python -m bench.pictures`. Only sgt-mines can be given a layout, so
the others' `rows` are null until they are labelled. The pictures show the games' artwork: don't commit them.
"""

import json
import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
from PIL import ImageGrab

from minesweeper_tui import Status, new_game

DESKTOP = (1600, 1000)
LEVELS = {"small": (9, 9, 10), "medium": (16, 16, 40), "big": (16, 30, 99)}
BUS = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
"""KMines needs a session bus. The usual one would also start a desktop's services."""


@dataclass(frozen=True)
class Scene:
    """One game, which is shown in a small window and then in a large one on the whole desktop."""

    part: str
    program: str
    level: str
    theme: str
    windows: tuple[tuple[int, int], tuple[int, int]]
    gtk_theme: str = "Adwaita"


SCENES = (
    Scene("tuning", "sgt-mines", "small", "light", ((240, 300), (560, 620))),
    Scene("tuning", "sgt-mines", "big", "light", ((680, 440), (1100, 690))),
    Scene("tuning", "gnome-mines", "small", "bgcolors", ((620, 460), (900, 720))),
    Scene("tuning", "gnome-mines", "small", "default", ((700, 500), (840, 640))),
    Scene("tuning", "kmines", "small", "default", ((420, 480), (800, 760))),
    Scene("tuning", "kmines", "small", "classic", ((380, 420), (700, 700))),
    Scene("held-out", "sgt-mines", "medium", "light", ((370, 430), (790, 850))),
    # Under a dark theme, sgt-mines keeps its light board.
    Scene("held-out", "sgt-mines", "big", "dark", ((860, 560), (1400, 860)), "Adwaita:dark"),
    Scene("held-out", "gnome-mines", "small", "classic", ((660, 480), (940, 700))),
    Scene("held-out", "gnome-mines", "medium", "bgcolors", ((800, 620), (1100, 880)), "Adwaita:dark"),
    Scene("held-out", "kmines", "small", "green", ((440, 500), (760, 800))),
    Scene("held-out", "kmines", "small", "graveyard-mayhem", ((480, 520), (820, 780))),
    Scene("held-out", "kmines", "medium", "default", ((520, 600), (900, 900))),
)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    indexes: dict[str, list[dict[str, object]]] = {}
    with _running(
        ["Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*DESKTOP)]
    ) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        for scene in SCENES:
            (folder / scene.part).mkdir(parents=True, exist_ok=True)
            index = indexes.setdefault(scene.part, [])
            index += _photograph(scene, folder / scene.part)
            (folder / scene.part / "index.json").write_text(json.dumps(index, indent=1))


def _photograph(scene: Scene, folder: Path) -> Iterator[dict[str, object]]:
    name = f"{scene.program}-{scene.level}-{scene.theme}"
    random = Random(name)
    with TemporaryDirectory() as home:
        arguments, rows = _prepare(scene, Path(home), random)
        settings = {"HOME": home, "XDG_CONFIG_HOME": home, "GSETTINGS_BACKEND": "keyfile"}
        Path(home, "bus.conf").write_text(BUS)
        command = [
            "dbus-run-session",
            f"--config-file={home}/bus.conf",
            f"/usr/games/{scene.program}",
            *arguments,
        ]
        with _running(command, GTK_THEME=scene.gtk_theme, **settings):
            window = _xdotool("search", "--sync", "--onlyvisible", "--class", "mines").split()[0]
            for whole_desktop, (width, height) in enumerate(scene.windows):
                left, top = (random.randrange(150), random.randrange(90)) if whole_desktop else (0, 0)
                _xdotool("windowmove", window, left, top, "windowsize", window, width, height)
                _xdotool("windowfocus", window)  # GNOME Mines hides its board without the focus.
                time.sleep(1.5)
                if rows is None and not whole_desktop:
                    _click_about(random, width, height)
                file = f"{name}-{'desktop' if whole_desktop else 'window'}.png"
                ImageGrab.grab(None if whole_desktop else (0, 0, width, height)).save(folder / file)
                yield {"file": file, "look": f"{scene.program} {scene.theme}", "rows": rows}


def _prepare(scene: Scene, home: Path, random: Random) -> tuple[list[str], list[str] | None]:
    """Writes the program's settings. Gives its arguments, and the rows that it will show, if known."""
    if scene.program == "gnome-mines":
        (home / "glib-2.0/settings").mkdir(parents=True)
        (home / "glib-2.0/settings/keyfile").write_text(f"[org/gnome/Mines]\ntheme='{scene.theme}'\n")
        return [f"--{scene.level}"], None
    if scene.program == "kmines":
        level = {"small": "Easy", "medium": "Medium", "big": "Hard"}[scene.level]
        settings = f"[KgTheme]\nTheme=themes/{scene.theme}.desktop\n[KgDifficulty]\nLevel={level}\n"
        (home / "kminesrc").write_text(settings)
        return [], None
    save, rows = _tatham_save(random, *LEVELS[scene.level])
    (home / "game.sav").write_text(save)
    return [str(home / "game.sav")], rows


def _tatham_save(random: Random, height: int, width: int, mines: int) -> tuple[str, list[str]]:
    """A saved game of sgt-mines whose left part has been played, and its rows."""
    game = new_game(height, width, mines, random.randrange(2**32)).reveal(2, 2)
    numbers, moves = game.board(), []
    for row in range(height):
        for col in range(width * 3 // 5):
            if game.position().at((row, col)) != "." or random.random() < 0.2:
                continue
            if numbers[row][col] < 0:
                game = game.flag(row, col)
                moves.append(f"F{col},{row}")
            elif (after := game.reveal(row, col)).status is Status.PLAYING:
                game = after
                moves.append(f"O{col},{row}")
    bits = "".join("01"[number < 0] for line in numbers for number in line)
    layout = "".join(f"{int(bits[at : at + 4].ljust(4, '0'), 2):x}" for at in range(0, len(bits), 4))
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Mines"),
        *((key, f"{width}x{height}n{mines}") for key in ("PARAMS", "CPARAMS")),
        ("DESC", f"2,2,u{layout}"),
        *((key, str(len(moves) + 1)) for key in ("NSTATES", "STATEPOS")),
        *(("MOVE", move) for move in moves),
    ]
    return "".join(f"{key:8}:{len(text)}:{text}\n" for key, text in fields), game.position().to_rows()


def _click_about(random: Random, width: int, height: int) -> None:
    """Opens a cell near the middle, which is safe as the first, and flags a few others blindly."""
    _xdotool("mousemove", width * 2 // 5, height // 2, "sleep", 0.2, "click", 1, "sleep", 0.4)
    for _ in range(7):
        x, y = (round(side * random.uniform(0.22, 0.72)) for side in (width, height))
        _xdotool("mousemove", x, y, "click", 3)
    _xdotool("mousemove", *DESKTOP, "sleep", 0.8)


def _xdotool(*arguments: object) -> str:
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True, timeout=30)


@contextmanager
def _running(command: list[str], **settings: str) -> Iterator[subprocess.Popen[bytes]]:
    """In a process group of its own, so that its helpers end with it."""
    with subprocess.Popen(
        command, env=os.environ | settings, stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


if __name__ == "__main__":
    main()
