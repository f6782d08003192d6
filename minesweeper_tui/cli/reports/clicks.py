"""What `analyze --clicks` adds about a board or a replay."""

import textwrap
from functools import reduce

from ...engine.board import Status
from ...engine.history import History
from ...engine.replay import Replay
from ...formats.values import SharedBoard
from ...review.clicks.extra import all_extras, visible_extras
from ...review.clicks.fewest import Fewest, fewest_clicks
from ..text import list_cells
from .analysis import AnalysisReport
from .extra_clicks import describe_extras, extra_facts

_WIDTH = 80


def clicks_report(source: SharedBoard | Replay) -> AnalysisReport:
    fewest = fewest_clicks(source.layout, flood=source.flood if isinstance(source, Replay) else True)
    facts: dict[str, object] = {"fewest_clicks": fewest.clicks, "fewest_proven": fewest.proven}
    facts["fewest_path"] = [{"action": move.kind, "cell": move.cell} for move in fewest.path]
    lines = _describe(fewest)
    if isinstance(source, Replay):
        end = reduce(History.after, (timed.move for timed in source.record), History.of(source.first_board))
        if end.board.status is Status.WON:
            extras = all_extras(source, fewest)
            facts["extra_clicks"] = extra_facts(extras)
            lines += describe_extras(extras, won=True)
        else:
            lines += describe_extras(visible_extras(source), won=False)
    return AnalysisReport(facts, lambda: "\n".join(lines))


def _describe(fewest: Fewest) -> list[str]:
    if fewest.proven:
        heading = f"Fewest clicks: {fewest.clicks}, proven"
    else:
        heading = f"Fewest clicks: at most {fewest.clicks}. The search reached its work cap."
    # An underscore holds each click's two words on one line.
    clicks = "; ".join(f"{kind}_{list_cells([cell])}" for kind, cell in fewest.path if cell)
    lines = textwrap.wrap(f"One way, by row and column: {clicks}", _WIDTH, subsequent_indent="  ")
    return [heading, *(line.replace("_", " ") for line in lines)]
