"""Every field of `Options` reaches a game by every way in, is stored, and has records of its own."""

from contextlib import closing
from dataclasses import fields, replace

import pytest

from minesweeper_tui import MinesweeperError, new_game
from minesweeper_tui.deal.options import Luck, Options
from minesweeper_tui.engine.first_click import FirstClick
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.solver.rules.levels import Grade
from minesweeper_tui.store.games import kind_of
from minesweeper_tui.ui.dialogs.menu_form import MenuForm
from minesweeper_tui.ui.preferences import Preferences
from tests.cli.runner import run
from tests.helpers import flag
from tests.store.playing import sit
from tests.ui.player import playing

USUAL = Options(Grid(9, 9), 10)
CHANGES = {
    "grid": (Grid(7, 9), "--size 9x7 --mines 10", 'size = "9x7"\nmines = 10'),
    "mines": (11, "--mines 11", "mines = 11"),
    "first_click": (FirstClick.SAFE, "--first-click safe", 'first_click = "safe"'),
    "safe_edges": (True, "--safe-edges", "safe_edges = true"),
    "flood": (False, "--no-flood", "flood = false"),
    "no_guess": (True, "--no-guess", "no_guess = true"),
    "luck": (Luck.NONE, "--luck none", 'luck = "none"'),
    "logic": (Grade.HARD, "--logic hard", 'logic = "hard"'),
}


@pytest.fixture
def launched(monkeypatch):
    """The options of the game that some flags start."""
    games = []
    monkeypatch.setattr("minesweeper_tui.cli.plain.loop.play_plain", lambda started, _: games.append(started))

    def launch(flags=""):
        assert run("--plain", *flags.split()).code == 0
        return games.pop().attempt.options

    return launch


@pytest.mark.parametrize("name", [field.name for field in fields(Options)])
def test_a_field_survives_flags_settings_the_menu_and_the_store(name, home, launched):
    value, flags, setting = CHANGES[name]
    options = replace(USUAL, **{name: value})
    assert launched(flags) == options
    (home / "config.toml").write_text(f"[board]\n{setting}")
    assert launched() == Preferences.load(home / "config.toml").setup().options == options
    assert MenuForm(Setup(options)).setup().options == options
    with closing(sit(home / "games.db", Setup(options))) as first:
        first.play(flag(0, 0))
        first.autosave.remember_setup(Setup(options))
    with closing(sit(home / "games.db")) as later:
        later.resume_last()
        assert later.attempt.options == later.autosave.recall_setup().options == options
    assert kind_of(options, None) != kind_of(USUAL, None)


def test_each_luck_and_grade_has_its_own_records():
    every = [
        replace(USUAL, no_guess=True, luck=luck, logic=logic) for luck in Luck for logic in (None, *Grade)
    ]
    assert len({kind_of(each, None) for each in every}) == len(every)


def test_flags_undo_a_grade_that_the_file_sets(home, launched):
    (home / "config.toml").write_text('[board]\nlogic = "evil"')
    assert (launched("--guess"), launched("--logic any")) == (USUAL, replace(USUAL, no_guess=True))


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--plain --luck none --safe-edges", "safer edges"),
        ("--plain --luck forgiving --size 101x100", "10,000 cells"),
        ("--plain --logic easy --guess", "never needs a guess"),
        ("selfplay --logic easy --size 500x500", "A graded board has at most"),
        ("generate --luck none", "no property of a layout"),
    ],
)
def test_options_that_cannot_go_together_are_refused_with_the_reason(flags, reason):
    code, _, err = run(*flags.split())
    assert code == 2 and reason in " ".join(err.split())


@pytest.mark.parametrize(
    "words", [{"luck": "lots"}, {"logic": "guess"}, {"luck": "none", "safe_edges": True}]
)
def test_the_api_refuses_them_too(words):
    with pytest.raises(MinesweeperError):
        new_game(9, 9, 10, **words)


async def test_the_menu_explains_a_clash_and_the_header_shows_luck_and_logic():
    async with playing(Setup(replace(USUAL, safe_edges=True))) as player:
        await player.press("n")
        for text in ("More rules", "forgiving", "medium", "Start"):
            await player.click_text(text)
        assert "cannot go with safer edges" in player.words
        await player.press("escape")
    async with playing(Setup(replace(USUAL, luck=Luck.FORGIVING, logic=Grade.MEDIUM))) as player:
        assert "medium logic, forgiving luck" in player.text.partition("\n")[0]
