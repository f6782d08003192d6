"""What `analyze` says about a board, a position or a replay."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ...deal.graded.grading import grade_board
from ...engine.board import Status
from ...engine.grid import Cell, Grid
from ...engine.position import Position
from ...engine.replay import Mode, Replay
from ...engine.words import plural
from ...formats.decoding import printable
from ...formats.values import FormatError, PicturedPosition, SharedBoard
from ...play.clock import format_time
from ...play.pictures import usual_total
from ...play.summary import describe_grading, describe_layout, summary
from ...review.clicks.zini import zini
from ...review.figures import LayoutFigures
from ...review.review import Review, Turn
from ...review.verdicts import DOUBTFUL_FLAGS, Verdict
from ...review.wording import describe, describe_flag, why_forced
from ...solver.guessing.guess import best_guess
from ...solver.guessing.winning import weigh_guesses
from ...solver.hint import find_hint, why_no_hint
from ...solver.limits import ContradictionError, TooComplexError
from ...solver.odds.analysis import Analysis, analyze
from ...solver.wording import whole_percent
from ..output import progress
from ..text import describe_hint, list_cells, numbered, place
from .guesses import describe_guesses, guess_facts
from .hints import hint_facts

_MOST_CELLS_IN_ERROR = 2500
"""A larger grid would scroll the error itself out of sight."""
_DOUBTS = "These may be misread, and all of the above rests on them. To correct them, `open` the picture."


class _ImpossibleError(FormatError):
    """The contradiction in a position, and under it the position as read."""


class AnalysisReport(NamedTuple):
    facts: dict[str, object]
    text: Callable[[], str]


def report_on(source: SharedBoard | Position | Replay) -> AnalysisReport:
    if isinstance(source, SharedBoard):
        return _board(source)
    if isinstance(source, PicturedPosition):
        return _pictured(source)
    return _position(source) if isinstance(source, Position) else _replay(source)


def _heading(kind: str, grid: Grid, mines: int | None) -> tuple[dict[str, object], str]:
    facts = {"kind": kind, "rows": grid.rows, "cols": grid.cols, "mines": mines}
    total = "total unknown" if mines is None else plural(mines, "mine")
    return facts, f"{kind.title()}: {grid}, {total}"


def _board(board: SharedBoard) -> AnalysisReport:
    facts, title = _heading("board", board.layout.grid, board.layout.count)
    figures = LayoutFigures.of(board.layout)
    title += f", starting at {place(board.start)}" if board.start else ""
    facts |= figures._asdict() | {
        "zini": zini(board.layout),
        "start": board.start,
        "grade": None,
        "steps": None,
    }
    lines = [title, describe_layout(figures)]
    if board.start:
        try:
            grading = grade_board(board.layout, board.start)
        except TooComplexError as error:
            lines.append(f"Not graded. {error}")
        else:
            facts |= grading._asdict()
            lines.append(
                describe_grading(grading) + ("." if grading.steps is None else ". It needs no guess.")
            )
    if challenge := board.challenge:
        facts["challenge"] = challenge._asdict()
        sender = f" from {challenge.player}" if challenge.player else ""
        terms = (", helped" if challenge.helped else "") + ("" if challenge.flood else ", no flood")
        lines.append(f"Challenge{sender}: {format_time(challenge.time_ms)}{terms}")
    return AnalysisReport(facts, lambda: "\n".join(lines))


def _position(position: Position) -> AnalysisReport:
    facts, title = _heading("position", position.grid, position.mines)
    rows = position.to_rows()
    try:
        analysis = analyze(position)
    except ContradictionError as error:
        if position.grid.area > _MOST_CELLS_IN_ERROR:
            raise
        raise _ImpossibleError(f"{error}\n{title}\n{_as_read(rows)}") from None
    odds = None if position.mines is None else _odds(analysis, rows)
    can_open = any(chance is not None and chance < 1 for line in odds or () for chance in line)
    hint = find_hint(position, position.grid.centre)
    guesses = (hint and hint.guesses) or (weigh_guesses(position) if can_open else None)
    if guesses and not analysis.safe and not position.untouched:
        guess: Cell | None = guesses.best
    else:
        guess = best_guess(position, "any") if can_open or analysis.safe else None
    facts |= {"position": rows, "safe": sorted(analysis.safe), "known_mines": sorted(analysis.mines)}
    facts |= {"probabilities": odds, "edges_assumed": True}
    facts |= {"best_guess": guess, "hint": hint_facts(hint)} | guess_facts(guesses, position.grid)

    def figure(cell: Cell, char: str) -> str:
        if cell in analysis.safe or cell in analysis.mines:
            return "+" if cell in analysis.safe else "M"
        chance = odds[cell[0]][cell[1]] if odds else None
        return char if chance is None else f"{whole_percent(chance)}%"

    def text() -> str:
        table = [[figure((row, col), char) for col, char in enumerate(line)] for row, line in enumerate(rows)]
        lines = [title, _as_read(rows), "", numbered(table, 3 if odds else 1)]
        if odds:
            lines += ["+ is safe, M is a mine, and a percentage is the chance of a mine."]
        else:
            advice = f"give --mines N{_usual_total(position)}"
            lines += [f"+ is safe and M is a mine, whatever the total. Odds need the total: {advice}."]
        lines += [f"Safe: {list_cells(analysis.safe)}", f"Mines: {list_cells(analysis.mines)}"]
        lines += describe_guesses(guesses, analysis.safe) if guesses else []
        if hint and hint.verdict == "mine" and analysis.safe:
            lines += ["The easiest safe cell rests on a mine, so that comes first."]
        return "\n".join([*lines, describe_hint(hint) if hint else why_no_hint(position)])

    return AnalysisReport(facts, text)


def _pictured(pictured: PicturedPosition) -> AnalysisReport:
    position, doubtful = Position(pictured.grid, pictured.cells, pictured.mines), sorted(pictured.doubtful)
    try:
        report = _position(position)
    except _ImpossibleError as error:
        if not doubtful:
            raise
        report = _impossible(position, str(error))  # The reading is still worth having, to correct.
    lines = [f"Doubtful: {list_cells(doubtful)}", _DOUBTS] if doubtful else []
    return AnalysisReport(report.facts | {"doubtful": doubtful}, lambda: "\n".join([report.text(), *lines]))


def _usual_total(position: Position) -> str:
    usual = usual_total(position)
    return f" (usually {usual} at this size)" if usual else ""


def _impossible(position: Position, text: str) -> AnalysisReport:
    """A position's usual keys, with nothing concluded."""
    facts, _ = _heading("position", position.grid, position.mines)
    facts |= {"position": position.to_rows(), "safe": [], "known_mines": [], "probabilities": None}
    facts |= {"best_guess": None, "hint": None, "edges_assumed": True} | guess_facts(None, position.grid)
    return AnalysisReport(facts | {"contradiction": text.partition("\n")[0]}, lambda: text)


def _odds(analysis: Analysis, rows: list[str]) -> list[list[float | None]]:
    return [
        [None if char.isdigit() else analysis.probability(row, col) for col, char in enumerate(line)]
        for row, line in enumerate(rows)
    ]


def _as_read(rows: list[str]) -> str:
    key = "As read (. covered, F flag). Its edges were taken as the board's edges."
    return f"{numbered(rows)}\n{key}"


def _remark(turn: Turn, replay: Replay) -> tuple[str, str] | None:
    """A verdict and its words, for a turn that was not plainly right."""
    if turn.flag and turn.flag.verdict in DOUBTFUL_FLAGS:
        return "flag", describe_flag(turn.flag.verdict)
    each = turn.judgement
    if each is None or (each.verdict in (Verdict.FIRST, Verdict.SAFE) and not each.missed):
        return None
    if turn.is_forgiven:
        return each.verdict, f"{why_forced(each)} This guess could not lose."
    missed, better, flag = (
        list_cells([cell] if cell else []) for cell in (each.missed, each.better, each.trusted_flag)
    )
    words = describe(each, f"Cell {missed}", f"cell {better}")
    if each.trusted_flag:
        fault = "an unproven" if each.trusted_flag in replay.layout.mines else "a wrong"
        words = f"The chord trusted {fault} flag at {flag}. {words}"
    if each.missed_pattern:
        words += f" Missed: {each.missed_pattern.phrase}."
    return each.verdict, words


def _replay(replay: Replay) -> AnalysisReport:
    facts, title = _heading("replay", replay.layout.grid, replay.layout.count)
    with progress("Reviewing", len(replay.record)) as report:
        review = Review.of(replay, progress=report)
    figures, status = review.figures, review.end.board.status
    judged = [(turn, turn.judgement) for turn in review.turns if turn.judgement]
    facts |= review.layout_figures._asdict() | {"zini": zini(review.replay.layout)} | figures.clicks._asdict()
    facts |= {"won": status is Status.WON, "time_ms": figures.time_ms, "solved_bbbv": figures.solved_bbbv}
    facts |= {"player": printable(replay.player), "mode": replay.mode, "path": replay.path}
    facts["moves"] = [
        {"time_ms": turn.time_ms, "cell": turn.move.cell, "verdict": each.verdict, "risk": each.risk}
        | {"win_chance": each.win_chance, "best_win_chance": each.best_win_chance}
        | {"level": each.finding and each.finding.level, "pattern": each.finding and each.finding.pattern}
        | {
            "missed": (missed := each.missed_finding)
            and {"cell": missed.cell, "level": missed.level, "pattern": missed.pattern}
        }
        for turn, each in judged
    ]

    def text() -> str:
        outcome = status.title() if review.end.board.over else "Unfinished"
        verdicts = Counter(each.verdict for _, each in judged)
        lines = [title + (f", played by {facts['player']}" if replay.player else "")]
        if replay.mode is not Mode.STANDARD:
            lines += [f"Mode: {replay.mode}" + (", so it counts as no win or record" * replay.mode.helped)]
        lines += [describe_layout(review.layout_figures)]
        lines += [f"{outcome} at {format_time(figures.time_ms)}: " + ", ".join(summary(figures))]
        lines += ["Clicks: {} left, {} right, {} chord".format(*figures.clicks)]
        if replay.path is not None:
            lines += [f"Path: {replay.path:.0f} pixels, at 16 a cell"]
        lines += ["Moves: " + ", ".join(f"{verdicts[each]} {each}" for each in Verdict if verdicts[each])]
        for turn in review.turns:
            if turn.move.cell and (remark := _remark(turn, replay)):
                where = list_cells([turn.move.cell])
                lines.append(f"{format_time(turn.time_ms):>10}  {where:<7} {remark[0]:<9} {remark[1]}")
        return "\n".join(lines)

    return AnalysisReport(facts, text)
