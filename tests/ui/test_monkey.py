"""Random input on every screen: no crash, no hang, no stale cell, and none that differs from the engine's."""

import asyncio
import math
import os
import pkgutil
import random
import shutil
import time
from collections import Counter
from contextlib import chdir, closing
from importlib import import_module
from pathlib import Path
from unittest.mock import Mock, patch

import pytest
from minesweeper_tui.ui.old.screen.base import BoardScreen
from minesweeper_tui.ui.progress.tab import Tab
from textual.screen import Screen

from minesweeper_tui import ui
from minesweeper_tui.deal.options import parse_size
from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.formats import rawvf
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.solver.rules.levels import Pattern
from minesweeper_tui.store.database import Database
from minesweeper_tui.ui.analysis import editing, exporting
from minesweeper_tui.ui.app import MinesweeperApp
from minesweeper_tui.ui.dialogs import menu_form
from minesweeper_tui.ui.look.look import Depth, Look
from minesweeper_tui.ui.progress import importing
from minesweeper_tui.ui.screens.too_small import TooSmall
from tests.helpers import FakeTime
from tests.insights import simulated
from tests.ui.glass import Glass
from tests.ui.mismatches import mismatches
from tests.ui.monkey import Monkey
from tests.ui.places import PLACES, POSITION
from tests.ui.player import playing

BOARD = "1*100\n11111\n0001*\n"
SOURCES = ["board.txt", "position.mine", "replays", "replays/0.rawvf", BOARD, POSITION]


@pytest.fixture(autouse=True)
def cage(monkeypatch):
    """The monkey cannot leave, ask for a large board, or save or import outside its folder."""

    def small_size(text):
        if (grid := parse_size(text)).area > 1000:
            raise MinesweeperError("Too large for a monkey.")
        return grid

    def inside(name):
        if "\0" not in name and not Path(os.path.expanduser(name)).resolve().is_relative_to(Path.cwd()):
            raise MinesweeperError("Too far for a monkey.")
        return name

    paths_in, save_text = importing.paths_in, exporting.save_text
    monkeypatch.setattr(importing, "paths_in", lambda typed: list(map(inside, paths_in(typed))))
    monkeypatch.setattr(
        exporting, "save_text", lambda text, name, *a, **k: save_text(text, inside(name), *a, **k)
    )
    monkeypatch.setattr("minesweeper_tui.ui.screens.jobs._INLINE_SECONDS", math.inf)
    for module in (menu_form, editing):
        monkeypatch.setattr(module, "parse_size", small_size)
    for action in ("action_quit", "action_suspend"):
        monkeypatch.setattr(MinesweeperApp, action, lambda _: None)


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    """A store with wins and avoidable losses, and files to open and import."""
    folder = tmp_path_factory.mktemp("past")
    player = simulated.Player(wastes=0.3, guesses_at={Pattern.ONE_ONE: 0.9, Pattern.ONE_TWO: 0.9})
    simulated.fill(folder / "games.db", player, 30, simulated.BEGINNER)
    simulated.fill(folder / "games.db", player, 4, simulated.INTERMEDIATE)
    replays = {
        f"replays/{n}.rawvf": rawvf.write(simulated.play(player, simulated.BEGINNER, 90 + n))
        for n in range(3)
    }
    (folder / "files" / "replays").mkdir(parents=True)
    for name, text in {
        "board.txt": BOARD,
        "position.mine": POSITION,
        "replays/bad.avf": "?",
        **replays,
    }.items():
        (folder / "files" / name).write_text(text)
    return folder


async def check(player, glass):
    app = player.app
    for _ in range(1000):
        await asyncio.sleep(0.005)
        if glass.settled:
            break
    found = glass.stale()
    if TooSmall.applies(app.size) != isinstance(app.screen, TooSmall):
        found.append(f"It is shown at {app.size}")
    if isinstance(app.screen, BoardScreen):
        found += mismatches(player)
    assert not found, "\n".join([str(app.screen_stack), *found[:4], player.text])


async def run_monkey(past, folder, seed, count, patient=True, depth=Depth.FULL):
    shutil.copytree(past, folder)
    seeds, now = random.Random(seed), FakeTime()
    wall = Mock(wraps=time, strftime=lambda form: time.strftime(form, time.gmtime(now())))
    with (
        patch("minesweeper_tui.deal.seeds.SystemRandom", lambda: seeds),
        patch("minesweeper_tui.ui.game.screen.time", wall),
        chdir(folder / "files"),
        closing(Autosave(Database(folder / "games.db"))) as autosave,
    ):
        sources = [*SOURCES, Path("replays/1.rawvf").read_text()]
        async with playing(Setup(), look=Look(depth=depth), autosave=autosave, time=now) as player:
            monkey, glass = Monkey(player, seed, sources, patient), Glass(player.app)
            while monkey.received.total() < count:
                for _ in range(4):
                    await monkey.burst()
                await monkey.rest()
                await check(player, glass)
            return monkey


def test_the_monkey_has_a_way_to_every_screen_and_page():
    def leaves(base):
        own = [each for each in base.__subclasses__() if each.__module__.startswith(ui.__name__)]
        return {name for each in own for name in leaves(each) or [each.__name__]}

    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    kinds_of_puzzle = {"DueMistake", "Mistake", "Rush"}
    screens = (leaves(Screen) - {"ProgressScreen"}) | {"Prompt"}  # It is shown as it is, and subclassed too.
    assert screens | leaves(Tab) | kinds_of_puzzle == set(PLACES)


async def test_a_missed_repaint_is_noticed(monkeypatch):
    monkeypatch.setattr("minesweeper_tui.ui.game.screen.time", Mock(wraps=time, strftime=lambda _: "noon"))
    async with playing(Setup()) as player:
        glass = Glass(player.app)
        await check(player, glass)
        with patch.object(player.app.screen.view, "_repaint_cells"):
            await player.press("right")
        with pytest.raises(AssertionError, match=r"At \d+,\d+"):
            await check(player, glass)


async def test_the_game_is_repainted_under_two_popovers(monkeypatch):
    wall = Mock(wraps=time, strftime=lambda _: "noon")
    monkeypatch.setattr("minesweeper_tui.ui.game.screen.time", wall)
    async with playing(Setup()) as player:
        glass = Glass(player.app)
        await player.press("n", "o")
        await check(player, glass)
        wall.strftime = lambda _: "dusk"
        await player.wait(1)
        await check(player, glass)
        assert len(player.app.screen_stack) == 3 and "dusk" in player.text


@pytest.mark.parametrize("count", [300, pytest.param(3000, marks=pytest.mark.slow)])
async def test_a_run_replays_from_its_seed(past, home, count):
    first, second = [await run_monkey(past, home / name, 0, count) for name in ("first", "second")]
    assert first.trail == second.trail


@pytest.fixture(scope="module")
def totals():
    """`-s` shows them."""
    yield (places := Counter()), (kinds := Counter())
    print(f"\n{places.total():,} events", dict(places.most_common()), dict(kinds.most_common()), sep="\n")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 11))
async def test_a_tenth_of_100_000_events(past, home, totals, seed):
    """With an even seed the input races the workers, so only an odd one is sure to replay."""
    depth = {3: Depth.PALETTE, 6: Depth.SIXTEEN, 9: Depth.NONE}.get(seed, Depth.FULL)
    monkey = await run_monkey(past, home / "run", seed, 10_000, seed % 2 == 1, depth)
    for total, counts in zip(totals, (monkey.received, monkey.kinds), strict=True):
        total.update(counts)
    per_share = 10_000 / sum(place.share for place in PLACES.values())
    assert [name for name, each in PLACES.items() if monkey.received[name] < each.share * per_share / 2] == []
    assert min(monkey.kinds[name] for name in ("Key", "MouseDown", "MouseScrollUp", "Paste", "Resize")) >= 20
