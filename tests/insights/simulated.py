"""Players with known habits, whose games fill a store for tests, benchmarks and screenshots."""

import math
import random
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from minesweeper_tui.deal.options import LEVELS, Options
from minesweeper_tui.engine.moves import Kind, Move, targets
from minesweeper_tui.engine.replay import Replay, TimedMove
from minesweeper_tui.game import deal_and_apply, fresh_board
from minesweeper_tui.insights.loading import findings_in
from minesweeper_tui.play.stored import restore
from minesweeper_tui.review.clicks.visible import cheapest_way, chord_on
from minesweeper_tui.solver.guessing.guess import next_cells
from minesweeper_tui.solver.guessing.sealed import sealed_sets
from minesweeper_tui.solver.odds.analysis import Solution, analyze
from minesweeper_tui.solver.proofs.logic import Logic
from minesweeper_tui.solver.rules.levels import Level, Pattern
from minesweeper_tui.store.database import Database
from minesweeper_tui.store.games import Games, kind_of, moves_checksum, option_columns

BEGINNER, INTERMEDIATE, EXPERT = (Options(*LEVELS[name]) for name in ("beginner", "intermediate", "expert"))
FIRST_DAY = datetime(2025, 11, 2, tzinfo=UTC)


@dataclass(frozen=True)
class Player:
    """Times are medians, in seconds. As it comes, a player with no fault."""

    single: float = 0.5
    pair: float = 0.9
    harder: float = 2.0
    slow_on: Mapping[Pattern, float] = field(default_factory=dict)
    guesses_at: Mapping[Pattern, float] = field(default_factory=dict)
    """The chance of guessing when that pattern is the easiest way on."""
    wastes: float = 0.02
    """The chance of a click that does nothing, before each move."""
    flags: bool = False
    """Flags every mine that it sees, whether or not it chords."""
    chords: str = ""
    """When it chords: "well", by the fewest clicks; "seldom", so only one time in four;
    "always", even for one cell; "late", after clicking a cell that the chord would open."""
    breaks: float = 0.0
    """The chance of five minutes away, before a move that needs more than one number."""
    takes_fifties: bool = False
    """Opens a true 50/50 as soon as it shows, though other cells are safe."""
    scatters: int = 0
    """The quick clicks at random that follow the first."""
    guesses_badly: bool = False
    """With no safe cell, opens the riskiest that is not a proven mine."""
    travel: float = 0.0
    """The seconds that each doubling of the pointer's distance adds."""
    route: str = ""
    """Which safe cell is next: the "nearest"; one at random, if it "wanders"; or else each in board order."""

    def seconds_for(self, pattern):
        usual = {Level.SINGLE: self.single, Level.PAIR: self.pair}.get(pattern.level, self.harder)
        return self.slow_on.get(pattern, usual)


class _Game:
    def __init__(self, player, options, seed, pace):
        self.player, self.options, self.seed, self.pace = player, options, seed, pace
        self.random = random.Random(seed)
        self.board = deal_and_apply(
            fresh_board(options), first := Move(Kind.REVEAL, options.grid.centre), options, seed
        )
        self.record = [TimedMove(0, first)]

    def distance(self, cell):
        return math.dist(self.record[-1].move.cell, cell)

    def click(self, move, seconds):
        seconds += self.player.travel * math.log2(max(self.distance(move.cell), 1))
        took = round(1000 * seconds * self.pace * self.random.lognormvariate(0, 0.4))
        self.record.append(TimedMove(self.record[-1].time_ms + took, move))
        self.board = deal_and_apply(self.board, move, self.options, self.seed)

    def move(self, kind, cell, seconds):
        if self.board.over or not self.board.can_open(cell):
            return
        while self.random.random() < self.player.wastes:
            self.click(self.wasted_click(), self.player.single / 2)
        self.click(Move(kind, cell), seconds)

    def wasted_click(self):
        """On an open cell, which is the last one opened if the pointer takes time to travel."""
        moves = (move for _, move in reversed(self.record) if move.kind is Kind.REVEAL)
        return next(moves) if self.player.travel else self.record[0].move

    def step(self):
        player, position = self.player, self.board.position()
        if player.takes_fifties and (pairs := [s for s in sealed_sets(Solution.of(position)) if len(s) == 2]):
            self.move(Kind.REVEAL, min(pairs[0]), player.pair)
            return
        logic = Logic.of(position)
        singles = logic.findings(Level.SINGLE).values()
        if player.chords and self.chord(logic):
            return
        if player.route and (safe := sorted(each.cell for each in singles if not each.is_mine)):
            cell = self.random.choice(safe) if player.route == "wanders" else min(safe, key=self.distance)
            self.move(Kind.REVEAL, cell, player.single)
            return
        for each in singles:
            if player.flags or not each.is_mine:
                self.move(Kind.FLAG if each.is_mine else Kind.REVEAL, each.cell, player.single)
        if any(not each.is_mine for each in singles):
            return
        easiest = logic.easiest_safe(self.record[-1].move.cell)
        if easiest is None and player.guesses_badly:
            self.move(Kind.REVEAL, max(self.in_doubt().items(), key=lambda each: each[1])[0], player.harder)
            return
        if easiest is None:
            self.move(Kind.REVEAL, next_cells(position, self.options.first_click_in_force)[0], player.harder)
            return
        cell, seconds = easiest.cell, player.seconds_for(easiest.pattern)
        if self.random.random() < player.guesses_at.get(easiest.pattern, 0):
            cell = self.unproven_near(logic, easiest) or cell
        self.move(Kind.REVEAL, cell, 300 if self.random.random() < player.breaks else seconds)

    def chord(self, logic):
        """Open what one number or two prove, in the player's style. False if it leaves that to `step`."""
        style, board, proven = self.player.chords, self.board, logic.findings(Level.PAIR)
        safe = sorted(cell for cell, each in proven.items() if not each.is_mine)
        if not safe or (style == "seldom" and self.random.random() > 0.25):
            return False
        way = cheapest_way(board, safe)
        if self.player.flags:
            way = [*(Move(Kind.FLAG, cell) for cell, each in proven.items() if each.is_mine), *way]
        if style == "always":
            numbers = [near for near in board.grid.neighbours(safe[0]) if near in board.opened]
            mines = {cell for cell, each in proven.items() if each.is_mine}
            for number in numbers:
                if chord := chord_on(board, number, board.grid.neighbours(number), mines.__contains__):
                    way = [*(Move(Kind.FLAG, mine) for mine in sorted(chord.mines)), Move(Kind.CHORD, number)]
        for kind, cell in way:
            if kind is not Kind.CHORD:
                self.move(kind, cell, self.player.single)
                continue
            if style == "late" and (cells := targets(self.board, Move(kind, cell)))[1:]:
                self.move(Kind.REVEAL, cells[0], self.player.single)
            if not self.board.over and targets(self.board, Move(kind, cell)):
                self.click(Move(kind, cell), self.player.single)
        return True

    def in_doubt(self):
        odds = analyze(self.board.position())
        return {cell: risk for cell in ~self.board.opened if 0 < (risk := odds.probability(*cell)) < 1}

    def scatter(self):
        for _ in range(self.player.scatters):
            if not self.board.over and (cells := list(self.in_doubt())):
                self.click(Move(Kind.REVEAL, self.random.choice(cells)), 0.12)

    def unproven_near(self, logic, easiest):
        grid = self.options.grid
        around = sorted({far for near in grid.neighbours(easiest.cell) for far in grid.neighbours(near)})
        self.random.shuffle(around)
        for cell in filter(self.board.can_open, around):
            finding = logic.finding(cell)
            if (not finding or finding.is_mine) and logic.easiest_safe(cell).pattern is easiest.pattern:
                return cell
        return None


def play(player, options, seed, pace=1.0):
    """One game. `pace` multiplies every time."""
    game = _Game(player, options, seed, pace)
    game.scatter()
    while not game.board.over:
        game.step()
    return Replay(game.board.layout, tuple(game.record))


def store(database, replay, options, when, **more_columns):
    """Save a replay as a finished ranked game, and return its id."""
    games, record = Games(database), replay.record
    columns = option_columns(options) | {
        "kind": kind_of(options, None),
        "born_ranked": True,
        "counted": True,
        "over": True,
        "started_at": when.isoformat(timespec="milliseconds"),
        "finished_at": (when + timedelta(milliseconds=replay.time_ms)).isoformat(timespec="milliseconds"),
        "moves": len(record),
        "moves_checksum": moves_checksum(record),
        "elapsed_ms": replay.time_ms,
        "time_ms": replay.time_ms,
    }
    game = games.save(None, columns | more_columns, replay.layout, record, 0)
    figures = restore(games.load(game), lambda: 0.0).result_figures()
    won = not list(replay.play())[-1][2].board.hit
    result = {"won": won, "ranked": True, "record_ms": replay.time_ms if won else None}
    games.save(game, result | {"bbbv": figures.bbbv, "solved_bbbv": figures.solved_bbbv}, None, [], 0)
    games.release(game)
    return game


def fill(path, player, games, options=INTERMEDIATE, seed=0, improving=0.0):
    """Add games to a store, six hours apart. The last is quicker than the first by the share `improving`."""
    with closing(Database(path)) as database:
        for at in range(games):
            replay = play(player, options, 1000 * seed + at, 1 - improving * at / games)
            store(database, replay, options, FIRST_DAY + timedelta(hours=6 * at))


def load_findings(path, scope, report=lambda progress: None):
    with closing(Database(path)) as database:
        return findings_in(database, scope, report)
