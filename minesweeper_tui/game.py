"""The public, immutable game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .deal import deal
from .deal.options import Luck, Options, parse_logic, parse_luck
from .deal.seeds import seed_or_random
from .deal.uniform import edge_share
from .engine.board import Board, Status
from .engine.first_click import parse_first_click
from .engine.grid import Grid
from .engine.layout import Layout
from .engine.moves import Kind, Move, apply, needs_deal, toggle_flag
from .engine.position import Position


def fresh_board(options: Options) -> Board:
    """A board before any move. One with no safe cell has no first reveal to wait for, so it is dealt."""
    board = Board.undealt(options.grid, options.mines, options.flood)
    if options.safe_edges:
        board = replace(board, edge_mines=edge_share(options.grid, options.mines))
    return board if board.safe_cells else board.dealt(Layout(~board.opened))


def layout_before(board: Board, move: Move, options: Options, seed: int | None) -> Layout | None:
    """The deal, if this is the move that it waits for. Every game asks here, and then asks luck."""
    return deal(options, seed, move.cell) if seed is not None and needs_deal(board, move) else None


def deal_and_apply(board: Board, move: Move, options: Options, seed: int | None) -> Board:
    if layout := layout_before(board, move, options, seed):
        board = board.dealt(layout)
    if options.luck is not Luck.NORMAL:
        from .deal.luck import rule_on

        if layout := rule_on(board, move, options, seed).layout:
            board = board.dealt(layout)
    return apply(board, move)


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """One state of a game, made by `new_game` or `Game.from_board`.

    Every move returns a new `Game`, or the same one if the move changes nothing.
    """

    _options: Options
    _seed: int | None
    _board: Board

    @classmethod
    def from_board(cls, board: Sequence[Sequence[int]]) -> Game:
        """A game on a fixed layout, given as `generate_board` returns one."""
        layout = Layout.from_numbers(board)
        return cls(Options(layout.grid, layout.count), None, Board.of(layout))

    @property
    def rows(self) -> int:
        return self._board.grid.rows

    @property
    def cols(self) -> int:
        return self._board.grid.cols

    @property
    def mines(self) -> int:
        return self._board.mines

    @property
    def seed(self) -> int | None:
        """None for a fixed layout."""
        return self._seed

    @property
    def status(self) -> Status:
        return self._board.status

    @property
    def mines_left(self) -> int:
        """Mines minus flags, which may be negative."""
        return self._board.mines_left

    def reveal(self, row: int, col: int) -> Game:
        """Open a covered cell. The first reveal lays the mines."""
        return self._play(Move(Kind.REVEAL, (row, col)))

    def flag(self, row: int, col: int) -> Game:
        """Put a flag on a covered cell, or take it off."""
        return self._play(toggle_flag(self._board, (row, col)))

    def chord(self, row: int, col: int) -> Game:
        """On a number with exactly that many flags around it, open its other neighbours."""
        return self._play(Move(Kind.CHORD, (row, col)))

    def board(self) -> list[list[int]] | None:
        """The layout as `generate_board` gives it, or None before the deal."""
        return self._board.layout.to_numbers() if self._board.layout else None

    def position(self) -> Position:
        """What the player sees."""
        return self._board.position()

    def __repr__(self) -> str:
        return f"<Game {self.status}, {self.rows} rows, {self.cols} columns, {self.mines} mines>"

    def _play(self, move: Move) -> Game:
        board = deal_and_apply(self._board, move, self._options, self._seed)
        return self if board is self._board else Game(self._options, self._seed, board)


def new_game(
    rows: int,
    cols: int,
    mines: int,
    seed: int | None = None,
    *,
    first_click: str = "opening",
    no_guess: bool = False,
    safe_edges: bool = False,
    flood: bool = True,
    luck: str = "normal",
    logic: str | None = None,
) -> Game:
    """A game whose mines are laid at its first reveal. Without a seed, one is drawn now."""
    rule = parse_first_click(first_click)
    options = Options(
        Grid(rows, cols), mines, rule, safe_edges, flood, no_guess, parse_luck(luck), parse_logic(logic)
    )
    return Game(options, seed_or_random(seed), fresh_board(options))


def generate_board(rows: int, cols: int, mines: int, seed: int | None = None) -> list[list[int]]:
    """A uniformly random layout as a list of rows: -1 for a mine, else the count of mines around."""
    return deal(Options(Grid(rows, cols), mines), seed_or_random(seed), None).to_numbers()
