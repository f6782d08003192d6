"""What `analyze --clicks` adds about a board or a replay."""

import textwrap

from ...engine.replay import Replay
from ...formats.values import SharedBoard
from ...review.clicks.fewest import Fewest, fewest_clicks
from .analysis import AnalysisReport
from .guesses import list_cells

_WIDTH = 80


def clicks_report(source: SharedBoard | Replay) -> AnalysisReport:
    fewest = fewest_clicks(source.layout, flood=source.flood if isinstance(source, Replay) else True)
    facts: dict[str, object] = {"fewest_clicks": fewest.clicks, "fewest_proven": fewest.proven}
    facts["fewest_path"] = [{"action": move.kind, "cell": move.cell} for move in fewest.path]
    return AnalysisReport(facts, lambda: "\n".join(_describe(fewest)))


def _describe(fewest: Fewest) -> list[str]:
    if fewest.proven:
        heading = f"Fewest clicks: {fewest.clicks}, proven"
    else:
        heading = f"Fewest clicks: at most {fewest.clicks}. The search reached its work cap."
    # An underscore holds each click's two words on one line.
    clicks = "; ".join(f"{kind}_{list_cells([cell])}" for kind, cell in fewest.path if cell)
    lines = textwrap.wrap(f"One way, by row and column: {clicks}", _WIDTH, subsequent_indent="  ")
    return [heading, *(line.replace("_", " ") for line in lines)]
