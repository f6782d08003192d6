"""One attempt at a board: its history, its clock, and whether it is ranked."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ..deal import deal
from ..deal.options import Luck
from ..deal.seeds import seed_or_random
from ..deal.uniform import kept_free
from ..engine.board import Board, Status
from ..engine.grid import Cell
from ..engine.history import History
from ..engine.layout import Layout
from ..engine.moves import OPENING, Kind, Move, is_help, needs_deal
from ..engine.replay import Mode, Replay, TimedMove
from ..game import fresh_board, layout_before
from ..review.figures import Figures
from ..store.games import layout_hash
from .clock import Clock, Now
from .setup import Setup

if TYPE_CHECKING:
    from ..deal.luck import Outcome


class Result(NamedTuple):
    """How a game first ended. An undo afterwards does not change it."""

    won: bool
    ranked: bool
    time_ms: int


class FirstEnding(NamedTuple):
    board: Board
    moves: int
    """The length of the record then."""
    by_first_click: bool
    after_help: bool
    """Help or an undo is in the record up to there."""


class Attempt:
    def __init__(self, setup: Setup, now: Now, born_ranked: bool | None = None) -> None:
        """`born_ranked` is for a caller that knows more than the setup does, such as what has been seen."""
        self.setup = setup
        self.options = setup.options
        self.seed = seed_or_random(setup.seed) if setup.layout is None else setup.seed
        self.start = setup.start
        self.cursor = setup.start or self.options.grid.centre
        board = fresh_board(self.options)
        self.history = History.of(board.dealt(setup.layout) if setup.layout else board)
        self.record: list[TimedMove] = []
        self.clock = Clock(now)
        self.time_limit = setup.time_limit
        self.born_ranked = setup.may_be_ranked if born_ranked is None else born_ranked
        self._help_in_record = False
        self.given_help = False
        """Help was asked for in this run, which shows the layout even if no move is made."""
        self.help_from = 0 if setup.seen else None
        """How many moves were made before the first help. Unlike the record, it says so for practice too."""
        seen = setup.seen or (setup.daily is not None and not self.born_ranked)
        self.known_mode = Mode.UPK if seen else None
        """Help that the record does not show: a layout seen before, the bot, or what a file says."""
        self.printed = False
        """The board is in a terminal's scrollback, where it cannot be covered."""
        self.started = False
        self.counted = False
        """It began ranked, on a board with both mines and safe cells, so it counts in rates and streaks."""
        self.result: Result | None = None
        self.first_ending: FirstEnding | None = None
        self.taught: set[Cell] = set()
        """Mines that hints have shown, which later hints may build on."""
        self.fixed_after: int | None = None
        """The length of the record when luck stopped moving the mines. None if it still may, or never did."""
        self.earlier_layouts: list[bytes] = []
        """The hashes of the layouts that luck has replaced. Each fits some of what the player has seen."""
        self.outcome: Outcome | None = None
        """What luck made of the move just played, if it had a say."""
        self._held = False
        if setup.layout:
            self.fix_mines()

    @property
    def board(self) -> Board:
        return self.history.board

    @property
    def ranked(self) -> bool:
        return self.born_ranked and not self._help_in_record

    @property
    def luck(self) -> Luck:
        """The rule in force now."""
        return self.options.luck if self.fixed_after is None else Luck.NORMAL

    @property
    def mode(self) -> Mode:
        """The terms of play up to the first ending. Help that comes after it changes nothing."""
        if self.known_mode:
            return self.known_mode
        if self.helped:
            return Mode.HELPED
        if self.options.luck is not Luck.NORMAL and self.fixed_after != 0:
            return Mode.NO_LUCK if self.options.luck is Luck.NONE else Mode.FORGIVING
        return Mode.NO_GUESS if self.options.no_guess else Mode.STANDARD

    @property
    def helped(self) -> bool:
        """Whether help came before the first ending."""
        ending = self.first_ending
        moves, in_record = (
            (ending.moves, ending.after_help) if ending else (len(self.record), self._help_in_record)
        )
        return in_record or (self.help_from is not None and self.help_from < moves)

    @property
    def under_way(self) -> bool:
        return self.started and not self.board.over

    @property
    def untouched(self) -> bool:
        """No move has changed the board yet."""
        return not self.started and self.history.done is None and self.history.undone is None

    @property
    def awaits_start(self) -> bool:
        """All start a daily board or a race alike: whatever the first move is, it opens the start cell."""
        return bool(self.setup.daily or self.setup.ghost) and not self.started

    @property
    def hidden(self) -> bool:
        """A board must not be studied while its clock stands still."""
        return self._held and self.under_way

    @property
    def can_set_record(self) -> bool:
        result, ending = self.result, self.first_ending
        return bool(
            result and ending and result.won and result.ranked and self.counted and not ending.by_first_click
        )

    @property
    def safe_start(self) -> bool:
        """The rules promise that the start cell is safe."""
        return self.promises_safe(self.start)

    def promises_safe(self, first: Cell | None) -> bool:
        """Whether a first click on this cell cannot lose."""
        by_luck = self.options.luck is not Luck.NORMAL and self.fixed_after != 0 and self.board.safe_cells
        return bool(by_luck or kept_free(self.options, first))

    @property
    def safe_start_cell(self) -> Cell | None:
        """The cell to mark as the place to start."""
        layout = self.board.layout
        return self.start if layout and self.start and self.start not in layout.mines else None

    @property
    def first_safe_cell(self) -> Cell | None:
        """The start cell; or on a board that came without one, the first that was opened, unless it lost."""
        first = next((move.cell for _, move in self.record if move.kind is Kind.REVEAL and move.cell), None)
        layout = self.board.layout
        return self.safe_start_cell or (first if first and layout and first not in layout.mines else None)

    def has_had(self, layout: Layout) -> bool:
        """Whether the mines lie like this, or once did."""
        earlier = self.earlier_layouts
        return self.board.layout == layout or bool(earlier and layout_hash(layout) in earlier)

    def needs_deal(self, move: Move) -> bool:
        """Whether this move would lay the mines, which may be slow."""
        return needs_deal(self.board, move)

    def replay(self) -> Replay | None:
        """The game so far as a replay; None before the deal."""
        if self.board.layout is None:
            return None
        under_luck = (self.fixed_after or 0) if self.luck is Luck.NORMAL else len(self.record)
        return Replay(
            self.board.layout,
            tuple(self.record),
            self.options.flood,
            self.safe_start,
            start=self.safe_start_cell,
            moves_under_luck=under_luck,
            no_luck=self.options.luck is Luck.NONE,
            safe_edges=self.options.safe_edges,
            mode=self.mode,
        )

    def result_figures(self) -> Figures:
        result, ending = self.result, self.first_ending
        assert result is not None and ending is not None
        return Figures.of(ending.board, self.record[: ending.moves], result.time_ms)

    def hold(self, held: bool) -> None:
        """Stop the clock, or let it run again."""
        self._held = held
        self._set_clock(self.clock.elapsed_ms)

    def keep_clock_running(self) -> None:
        """From now on, holding the attempt does not stop its clock."""
        self.printed = True
        self.hold(self._held)

    def deal(self, start: Cell, progress: Callable[[float], None] = lambda _: None) -> Layout:
        """The layout for a first cell. Changes nothing, so a worker thread may call it."""
        assert self.seed is not None
        return deal(self.options, self.seed, start, progress)

    def lay(self, layout: Layout, start: Cell | None) -> None:
        self.history, self.start = self.history.dealt(layout), start

    def fix_mines(self) -> None:
        """Luck moves no mine from now on. A game that is over can go on only by an undo, which does this."""
        if self.luck is not Luck.NORMAL and not self.board.over:
            self.fixed_after = len(self.record)

    def take_help(self) -> None:
        self.given_help = True
        if self.help_from is None:
            self.help_from = len(self.record)
        self.lose_rank()

    def know_layout(self, from_the_start: bool = False) -> None:
        """The player has seen this layout, here or in another game."""
        if from_the_start or self.result is None:
            self.known_mode = self.known_mode or Mode.UPK
        if from_the_start and not self.setup.ghost:  # A race's result tells this apart from help.
            self.help_from = 0

    def let_bot_play(self) -> None:
        if self.result is None:
            self.known_mode = Mode.BOT

    def lose_rank(self) -> None:
        """Make this practice, for good."""
        if self.ranked:
            self.add_to_record(TimedMove(self.clock.elapsed_ms, Move(Kind.HELP)))

    def play(self, move: Move) -> bool:
        """Make a move, dealing first if need be. Says whether the board changed."""
        if self.check_time():
            return True
        if self.awaits_start and move.cell is not None:
            move = Move(Kind.REVEAL, self.start)
        if layout := layout_before(self.board, move, self.options, self.seed):
            self.lay(layout, move.cell)
        if self.board.over and move.kind is not Kind.UNDO:
            return False
        before, time_ms = self.board, self.clock.elapsed_ms
        outcome = self._follow_ruling(move)
        self.add_to_record(TimedMove(time_ms, move))
        self.outcome = outcome
        return self.board is not before

    def _follow_ruling(self, move: Move) -> Outcome | None:
        """Move the mines, if luck must before this move."""
        layout = self.board.layout
        if self.luck is Luck.NORMAL or move.kind not in OPENING or layout is None:
            return None
        from ..deal.luck import rule_on

        ruling = rule_on(self.board, move, self.options, self.seed)
        if ruling.layout:
            self.earlier_layouts.append(layout_hash(layout))
            self.history = self.history.dealt(ruling.layout)
        return ruling.outcome

    @property
    def out_of_time(self) -> bool:
        limit = self.time_limit
        return limit is not None and self.under_way and self.clock.elapsed_ms >= limit * 1000

    def check_time(self) -> bool:
        """End the game if its time has run out, and say whether that happened now."""
        if self.time_limit is None or not self.out_of_time:
            return False
        self.add_to_record(TimedMove(self.time_limit * 1000, Move(Kind.TIME_UP)))
        return True

    def add_to_record(self, timed: TimedMove) -> None:
        """Add a move to the record, and derive everything else from it."""
        time_ms, move = timed
        before, self.history = self.history, self.history.after(move)
        if move.kind in (Kind.UNDO, Kind.REDO) and self.history is before:
            return
        if move.kind is Kind.UNDO and self.started:
            self.fix_mines()  # Numbers that are covered again have still been seen, so they must not change.
        self.record.append(timed)
        self.outcome = None
        self._help_in_record |= is_help(move, self.started)
        if move.kind is Kind.UNDO and before.last_move == Move(Kind.TIME_UP):
            self.time_limit = None
        board, first = self.board, not self.started
        if first and board.status is not Status.READY:
            self.started, self.counted = True, self.ranked and 0 < board.mines < board.grid.area
        if board.over and self.result is None:
            self.result = Result(board.status is Status.WON, self.ranked, time_ms)
            self.first_ending = FirstEnding(board, len(self.record), first, self._help_in_record)
        self._set_clock(time_ms)

    def _set_clock(self, time_ms: int) -> None:
        if self.under_way and (self.printed or not self._held):
            self.clock.start()
        else:
            self.clock.stop_at(time_ms)
