"""The ranking promise, held over random sequences of actions in two windows on one store.

To add an action, give it a rule decorated with `@covers("its name")` that does what the screen does and
tells the model what that shows. If it shows nothing and touches no game, list it in `HARMLESS`.
"""

from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from weakref import WeakKeyDictionary

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from minesweeper_tui import analyze
from minesweeper_tui.deal import deal
from minesweeper_tui.deal.options import Luck, Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.engine.moves import Kind, Move, toggle_flag
from minesweeper_tui.formats.values import SharedBoard
from minesweeper_tui.play import daily
from minesweeper_tui.play.advice import start_hint
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.ghosts import ghost_of_attempt, setup_against
from minesweeper_tui.play.open_games import OpenGames
from minesweeper_tui.play.race import Ghost, RaceError
from minesweeper_tui.play.ranking import Ranking
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.play.sources import setup_for
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.games import GameError, Games
from minesweeper_tui.ui.actions import ACTIONS, REVIEW_ACTIONS
from tests.cli.runner import run
from tests.helpers import REDO, UNDO, FakeTime, moves_of

from .ranking_model import Model

HARMLESS = {
    *("up", "left", "down", "right", "leap_up", "leap_left", "leap_down", "leap_right", "next_cell"),
    *("top_edge", "left_edge", "bottom_edge", "right_edge", "cancel", "slower", "faster"),
    *("larger", "smaller", "theme", "redraw", "clear"),
    "lessons",  # Their boards are their own, and they end as the menu does, in a new game.
}
HARMLESS_IN_REVIEW = {  # Opening the review has shown the layout already.
    *("heat", "next_view", "play", "forward", "backward", "skip_forward", "skip_backward", "start", "end"),
    *(
        "mistake",
        "last_mistake",
        "moment",
        "last_moment",
        "next_step",
        "previous_step",
        "faster",
        "slower",
        "odds",
        "back",
    ),
}
COVERED = set()

OPTIONS = Options(Grid(7, 7), 12)
daily_setup = cache(daily.daily_setup)
picks = st.integers(0, 3)


def covers(*actions, **strategies):
    COVERED.update(actions)
    return rule(**strategies)


class Window:
    """One running copy of the game."""

    def __init__(self, path, now, setup, plain):
        self.database = Database(path)
        autosave = Autosave(self.database)
        self.games = OpenGames(setup, now, autosave, Ranking(autosave, wall_clock=now))
        self.plain = plain
        self.paused = False


class RankingMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        folder = self.stack.enter_context(TemporaryDirectory())
        self.path = Path(folder) / "games.db"
        self.now, self.day = FakeTime(), date(2026, 3, 7)
        self.model = Model()
        self.stories, self.stored = WeakKeyDictionary(), {}
        self.windows, self.claims = [], {}
        seeds = count(1)
        for patcher in (
            patch.dict("os.environ", MINESWEEPER_TUI_HOME=folder),
            patch.object(daily, "today", lambda: self.day),
            patch("minesweeper_tui.play.attempt.seed_or_random", lambda seed: seed or next(seeds)),
            # The system's locks cannot tell two windows in one process apart.
            patch.object(Games, "claim", lambda games, game: self.claim(games._database, game)),
            patch.object(Games, "release", lambda _, game: self.claims.pop(game, None)),
        ):
            self.stack.enter_context(patcher)

    def teardown(self):
        for window in self.windows:
            window.games.close()
        self.stack.close()

    def claim(self, database, game):
        return self.claims.setdefault(game, database) is database

    @property
    def games(self):
        return self.windows[0].games

    @property
    def attempt(self):
        return self.games.attempt

    @property
    def story(self):
        return self.stories[self.attempt]

    def took_up(self, layout_was_chosen=False):
        """The window in front may have another attempt now."""
        window, attempt = self.windows[0], self.attempt
        if attempt not in self.stories:
            known = self.stored.get(self.games.autosave.id_of(attempt))
            self.stories[attempt] = known or self.model.new_story(layout_was_chosen)
        self.story.layout = attempt.board.layout
        self.story.printed |= window.plain
        self.set_paused(False)

    def set_paused(self, paused):
        self.windows[0].paused = paused
        self.attempt.hold(paused)

    def launch(self, how, plain):
        setup = daily_setup(self.day) if how == "daily" else Setup(self.options)
        self.windows.insert(0, Window(self.path, self.now, setup, plain))
        if plain:
            self.games.print_boards()
        elif how == "bare":
            self.games.resume_last()
        self.took_up()

    def costs_a_rank(self, layout, except_to=None):
        unplayed_daily = layout == daily_setup(self.day).layout and layout not in self.model.shown
        at_stake = (each for each in self.model.at_stake_on(layout) if each.begun or each is self.story)
        return unplayed_daily or any(each is not except_to for each in at_stake)

    def show(self, layout):
        """The player must be asked if, and only if, this costs a rank. They say yes."""
        assert self.games.would_unrank(layout) == self.costs_a_rank(layout)
        self.games.mark_seen(layout)
        self.model.show(layout, mines_seen=True)

    def check_asked_before_playing(self):
        story = self.story
        if story.layout and not story.begun:
            costs = not self.model.is_fair(story) and self.costs_a_rank(story.layout, except_to=story)
            assert self.games.playing_would_unrank == costs

    def play(self, move):
        self.set_paused(False)
        self.check_asked_before_playing()
        self.games.play(move)
        self.note_moves()

    def note_moves(self):
        attempt, story = self.attempt, self.story
        if story.layout not in (None, attempt.board.layout):
            assert not story.mines_seen
            story.earlier.add(story.layout)
        story.layout = attempt.board.layout
        if story.at_stake:
            assert attempt.luck is attempt.options.luck or not self.model.is_fair(story)
        if not story.begun and (attempt.board.opened_count or attempt.board.over):
            self.model.begin(story)
        if attempt.board.over and not story.ended:
            story.ended = True
            assert attempt.result.ranked == story.fair
            if story.fair and not attempt.time_limit:
                assert attempt.result.time_ms == story.studied_ms

    def take_help(self):
        self.check_asked_before_playing()
        self.games.take_help()
        if not self.story.ended:
            self.story.fair = False
        if self.story.layout:
            self.model.show(self.story.layout)

    def covered(self, mines):
        board = self.attempt.board
        cells = [(row, col) for row in range(board.grid.rows) for col in range(board.grid.cols)]
        laid = board.layout.mines if board.layout else ()
        return [cell for cell in cells if board.can_open(cell) and (cell in laid) == mines]

    def listed(self, pick):
        games = sorted((game for game, story in self.stored.items() if story.begun), reverse=True)
        return games[pick % len(games)] if games else None

    launches = {"how": st.sampled_from(["bare", "new", "daily"]), "plain": st.booleans()}

    @initialize(**launches, luck=st.sampled_from(Luck))
    def first_launch(self, how, plain, luck):
        self.options = replace(OPTIONS, luck=luck)
        self.launch(how, plain)

    @covers("quit", **launches)
    def relaunch(self, how, plain):
        window = self.windows.pop(0)
        window.games.close()
        self.claims = {game: owner for game, owner in self.claims.items() if owner is not window.database}
        self.launch(how, plain)

    @rule(**launches)
    def other_window(self, how, plain):
        if len(self.windows) == 1:
            self.launch(how, plain)
        else:
            self.windows.reverse()

    @rule(seconds=st.sampled_from([1, 60]))
    def wait(self, seconds):
        self.now.advance(seconds)
        uncovered = [self.stories[each.games.attempt] for each in self.windows if not each.paused]
        self.model.wait(seconds * 1000, uncovered)
        self.games.check_time()
        self.note_moves()

    @rule()
    def midnight(self):
        self.day = min(self.day + timedelta(1), date(2026, 3, 8))

    @covers("open", pick=picks, mine=st.booleans())
    def open_a_cell(self, pick, mine):
        if cells := self.covered(mine) or self.covered(False):
            self.play(Move(Kind.REVEAL, cells[pick % len(cells)]))

    @rule(pick=picks)
    def play_a_little(self, pick):
        self.open_a_cell(pick, mine=False)

    @rule()
    def guess_when_forced(self):
        """Play by logic up to a forced guess, and make it on a mine, which luck has to move."""
        while self.attempt.under_way and self.attempt.luck is not Luck.NORMAL:
            safe = [
                cell
                for cell in analyze(self.attempt.board.position()).safe
                if self.attempt.board.can_open(cell)
            ]
            if not safe:
                self.open_a_cell(0, mine=True)
                return
            self.play(Move(Kind.REVEAL, min(safe)))

    @rule()
    def win(self):
        while not self.attempt.board.over and (cells := self.covered(False)):
            self.play(Move(Kind.REVEAL, cells[0]))

    @covers("flag", "mark")
    def flag(self):
        self.play(toggle_flag(self.attempt.board, (0, 6)))

    @covers("undo")
    def undo(self):
        if self.games.can_bring_back:
            self.games.bring_back()
            self.took_up()
        elif self.attempt.history.depth:
            if self.story.begun:
                self.take_help()
                self.story.mines_seen = True
            self.play(UNDO)

    @covers("redo")
    def redo(self):
        self.play(REDO)

    @covers(
        "pause",
        "suspend",
        "help",
        "settings",
        "palette",
        "import_games",
        "analyse",
        "train",
        "training_home",
        "paste_picture",
    )
    def cover_the_board(self):
        self.set_paused(not self.windows[0].plain)

    @covers("hint", "odds")
    def ask_for_advice(self):
        if self.attempt.started or not start_hint(self.attempt):
            self.take_help()

    @covers("analyse_game")
    def analyse_this_game(self):
        if self.attempt.under_way:
            self.take_help()
        self.cover_the_board()

    @covers("bot")
    def bot(self):
        self.take_help()
        self.play_a_little(0)

    @covers("cheat_view", "cheat")
    def cheat(self):
        self.take_help()
        self.games.show_mines()
        self.story.mines_seen = True
        attempt = self.attempt
        if attempt.board.layout is None:
            attempt.lay(deal(attempt.options, attempt.seed, attempt.cursor), attempt.cursor)
            self.story.layout = attempt.board.layout
            self.model.show(self.story.layout)

    @covers("variables")
    def look_at_the_seed(self):
        story = self.story
        own = story.at_stake and self.model.is_fair(story)
        assert (self.games.visible_seed is None) == (
            own or self.attempt.seed is None or bool(story.layout and self.costs_a_rank(story.layout))
        )

    @covers("review", "copy_code", "export", "share")
    def show_this_layout(self):
        if self.story.layout:
            self.show(self.story.layout)

    @covers("take_over")
    def take_over(self):
        attempt = self.attempt
        if attempt.started:
            self.show(self.story.layout)
            setup = setup_for(SharedBoard(self.story.layout, attempt.start))
            self.games.take_over(setup, moves_of(attempt.history)[:1], 0)
            self.took_up(layout_was_chosen=True)
            self.note_moves()

    @covers(
        "again",
        "beginner",
        "intermediate",
        "expert",
        "no_mines",
        "all_mines",
        "many_mines",
        "few_mines",
        limit=st.sampled_from([None, 30]),
    )
    def new_game(self, limit):
        self.games.begin(Setup(self.options, limit))
        self.took_up()

    @covers(
        "menu",
        "daily",
        "open_file",
        choice=st.sampled_from(["daily", "code of the daily", "replay of the daily", "seed"]),
    )
    def menu(self, choice):
        setup = daily_setup(self.day)
        if choice == "replay of the daily":
            self.show(setup.layout)
            return
        others = {
            "code of the daily": setup_for(SharedBoard(setup.layout, setup.start)),
            "seed": Setup(self.options, seed=10**6),
        }
        self.games.begin(others.get(choice, setup))
        self.took_up(layout_was_chosen=choice != "daily")

    @covers("race", pick=picks, source=st.sampled_from(["result", "stored", "daily", "unfinished"]))
    def race(self, pick, source):
        """A challenge may be on any layout: the daily's, or that of a game that is still ranked."""
        game, ghost = self.listed(pick), None
        other = self.games.stored(game, to_play=False) if game else self.attempt
        if source == "daily":
            setup = daily_setup(self.day)
            ghost = Ghost(setup.layout, setup.start, "Friend", 9000, (9000,))
        elif source == "unfinished" and other.first_safe_cell:
            ghost = Ghost(other.board.layout, other.first_safe_cell, "Friend", 9000, (9000,))
        else:
            with suppress(RaceError):
                ghost = ghost_of_attempt(self.attempt if source == "result" else other)
        if ghost:
            self.games.begin(setup_against(ghost))
            self.took_up(layout_was_chosen=True)
            assert not self.attempt.ranked

    @covers("retry")
    def retry(self, old=None):
        old = old or self.attempt
        if old.board.layout is None:
            chosen = old.setup.seed is not None
        else:
            chosen = old.started or old.setup.daily is None
        self.games.retry(old)
        self.took_up(layout_was_chosen=chosen)

    @covers(
        "games",
        "insights",
        pick=picks,
        choice=st.sampled_from(["continue", "review", "retry", "delete", "export"]),
    )
    def past_game(self, pick, choice):
        game = self.listed(pick)
        if game is None:
            return
        story = self.stored[game]
        with suppress(GameError):  # It is being played in the other window.
            if choice == "continue":
                self.games.switch_to(self.games.stored(game))
                self.took_up()
            elif choice == "review":
                self.show(self.games.stored(game, to_play=False).board.layout)
            elif choice == "retry":
                self.retry(self.games.stored(game, to_play=False))
            elif choice == "delete":
                self.games.delete(game)
                self.stored.pop(game).deleted = True
                self.took_up()
            else:
                assert run("export", game, "--format", "code").code == 0
                self.model.show(story.layout, mines_seen=True)

    @invariant()
    def the_list_of_games_agrees(self):
        if game := self.games.autosave.id_of(self.attempt):
            self.stored[game] = self.story
        listed = self.games.autosave.scores(lambda scores: scores.latest(1000))
        fair = {game: story.fair for game, story in self.stored.items() if story.begun}
        assert {each.id: each.ranked for each in listed} == fair


def test_the_promise_holds():
    run_state_machine_as_test(RankingMachine, settings=settings(max_examples=50, stateful_step_count=30))


@pytest.mark.slow
def test_the_promise_holds_over_long_runs():
    run_state_machine_as_test(RankingMachine, settings=settings(max_examples=500, stateful_step_count=50))


def test_every_action_has_a_rule_or_is_listed_as_harmless():
    actions = {each.name for each in ACTIONS} - HARMLESS
    actions |= {each.name for each in REVIEW_ACTIONS} - HARMLESS_IN_REVIEW
    assert actions == COVERED
