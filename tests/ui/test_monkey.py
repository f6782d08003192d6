"""Random input on every screen: no crash, no hang, no stale line, and no cell that differs from the game."""

import asyncio
import os
import pkgutil
import random
import shutil
import time
from contextlib import asynccontextmanager, closing
from importlib import import_module
from itertools import zip_longest
from pathlib import Path
from unittest.mock import Mock, patch

import pytest
from rich.style import Style
from textual.screen import ModalScreen, Screen
from textual.widgets import Input

from minesweeper_tui import ui
from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.formats.replays import rawvf
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.solver.rules.levels import Pattern
from minesweeper_tui.store.database import Database
from minesweeper_tui.ui.app import MinesweeperApp
from minesweeper_tui.ui.dialogs import files
from minesweeper_tui.ui.look.look import Depth, Look
from minesweeper_tui.ui.progress.pane import Pane
from minesweeper_tui.ui.screens.board_screen import BoardScreen
from minesweeper_tui.ui.screens.too_small import TooSmall
from tests.insights import simulated
from tests.ui.mismatches import mismatches
from tests.ui.monkey import Monkey
from tests.ui.places import PLACES, begin, go, place_of, press
from tests.ui.player import playing


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    """A store with wins and avoidable losses, and replays to import."""
    folder = tmp_path_factory.mktemp("past")
    player = simulated.Player(wastes=0.3, guesses_at={Pattern.ONE_ONE: 0.9, Pattern.ONE_TWO: 0.9})
    simulated.fill(folder / "games.db", player, 12, simulated.BEGINNER)
    replay = simulated.play(player, simulated.BEGINNER, 90)
    (folder / "files" / "replays").mkdir(parents=True)
    (folder / "files" / "replays" / "0.rawvf").write_text(rawvf.write(replay))
    (folder / "files" / "replays" / "bad.avf").write_text("?")
    return folder


def empty_clipboard(check):
    raise MinesweeperError("There is no picture on the clipboard.")


@pytest.fixture
def cage(past, home, monkeypatch):
    """An app that only notes a quit, reads and writes only in its own folder, and has a still wall clock."""

    def inside(text):
        paths = [text.strip().strip("\"'"), *files.existing_paths(text.strip())]
        return all(
            Path(os.path.realpath(os.path.expanduser(each))).is_relative_to(Path.cwd()) for each in paths
        )

    def answer(dialog, text):
        if inside(text.replace("\0", "")):
            files.Prompt.answer(dialog, text)

    shutil.copytree(past, home, dirs_exist_ok=True)
    monkeypatch.chdir(home / "files")
    monkeypatch.setattr(files.FilePrompt, "answer", answer)
    monkeypatch.setattr("minesweeper_tui.ui.game.screen.time", Mock(wraps=time, strftime=lambda _: "noon"))
    monkeypatch.setattr("minesweeper_tui.ui.game.read_picture.read_clipboard", empty_clipboard)
    monkeypatch.setattr(MinesweeperApp, "action_suspend", lambda _: None)
    monkeypatch.setattr(MinesweeperApp, "action_quit", Mock())

    @asynccontextmanager
    async def caged(seed=0, **options):
        seeds = random.Random(seed)
        monkeypatch.setattr("minesweeper_tui.deal.seeds.SystemRandom", lambda: seeds)
        with closing(Autosave(Database(home / "games.db"))) as autosave:
            async with playing(Setup(), autosave=autosave, **options) as player:
                yield player

    return caged


def looks(strip):
    """Each character and its style, less what no one sees: links, and the ink of a space."""
    styled = ((letter, style or Style()) for text, style, _ in strip for letter in text)
    return [
        (letter, str(style.background_style if letter == " " and not style.reverse else style))
        for letter, style in styled
    ]


async def still_frame(player):
    """The frame, once work, resizing and animation have ended."""
    frame = None
    for _ in range(100):
        await player.until(lambda: player.idle)
        await asyncio.sleep(0.04)
        await player.send()
        last, frame = frame, player.strips
        if last == frame:
            break
    return frame


async def check(player):
    app, before = player.app, await still_frame(player)
    found = mismatches(player) if isinstance(app.screen, BoardScreen) else []
    if TooSmall.applies(app.size) != isinstance(app.screen, TooSmall):
        found.append(f"It is shown at {app.size}")
    app.action_redraw()
    for y, (old, new) in enumerate(zip(before, player.strips, strict=True)):
        if old != new and (
            pairs := [each for each in zip_longest(looks(old), looks(new)) if each[0] != each[1]]
        ):
            found.append(f"Line {y} is stale: {pairs[0]} in {old.text!r}")
    assert not found, "\n".join([str(app.screen_stack), *found[:4], player.text])


@pytest.mark.parametrize("place", PLACES)
async def test_every_place_is_drawn_right_and_the_quit_keys_work_there(cage, place):
    async with cage() as player:
        await go(player, PLACES[place][0])
        assert place_of(player.app.screen) == place
        await player.press("ctrl+c", "q")
        assert player.app.action_quit.call_count == (1 if isinstance(player.app.focused, Input) else 2)
        await check(player)


@pytest.mark.slow
@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("seed", range(6))
async def test_a_long_visit(cage, place, seed):
    """What a key meets depends on how far background work has come, so a seed may not replay exactly."""
    look = Look(depth=list(Depth)[seed % len(Depth)] if seed > 1 else Depth.FULL)
    async with cage(seed, look=look, size=[(80, 24), (120, 36)][seed % 2]) as player:
        await go(player, PLACES[place][seed % len(PLACES[place])])
        monkey = Monkey(player, f"{place} {seed}")
        for _ in range(5):
            for _ in range(5):
                await monkey.act()
            await check(player)


def test_there_is_a_way_to_every_screen_and_pane():
    def leaves(base):
        own = [each for each in base.__subclasses__() if each.__module__.startswith(ui.__name__)]
        return {name for each in own for name in leaves(each) or [each.__name__]}

    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    assert leaves(Screen) | leaves(ModalScreen) | leaves(Pane) <= {*PLACES, "ProgressScreen"}


async def test_a_missed_repaint_is_noticed_and_a_redraw_mends_it(cage):
    async with cage() as player:
        await check(player)
        await player.send()
        with patch.object(player.app.screen.view, "_repaint"):
            await player.press("right")
        with pytest.raises(AssertionError, match="is stale"):
            await check(player)
        await check(player)


@pytest.mark.parametrize("view", range(3))
async def test_each_view_of_the_review_matches_the_game(cage, view):
    async with cage() as player:
        await go(player, ["games", "down", "review", press(*"\\" * view, "home", *["right"] * 4)])
        assert bool(player.app.screen.view.scene.traces) == (view == 2)
        await check(player)


async def test_large_glyphs_match_the_game(cage):
    async with cage(size=(200, 55)) as player:
        await go(player, [begin, *["larger"] * 4])
        assert player.app.screen.view.viewport.scale.height >= 3
        await check(player)


async def test_a_flood_typed_ahead_keeps_its_order_across_pages_and_dialogs(cage):
    async with cage() as player:
        await player.press("home", "pageup")
        detours = [("n", "escape"), ("g", "tab", "?", "escape", "escape"), ("E", ",", "escape", "escape")]
        flood = ["right", "left"] * 200
        await player.press(*flood, *(key for detour in detours for key in ("f", *detour, "right", "down")))
        assert player.app.screen is player.app.game
        assert (player.cursor, set(player.board.flags)) == ((3, 3), {(0, 0), (1, 1), (2, 2)})


@pytest.mark.parametrize("way", [[begin], pytest.param(["games"], marks=pytest.mark.slow)])
async def test_a_change_of_look_leaves_no_stale_line_in_a_dialog_or_under_it(cage, way):
    async with cage() as player:
        await go(player, [*way, "settings"])
        await still_frame(player)
        for name, value in [("ascii", True), ("theme", "light"), ("ascii", False)]:
            player.app.settings.change(name, value)
            await check(player)
        for _ in range(2):
            await player.press("escape")
            await check(player)
