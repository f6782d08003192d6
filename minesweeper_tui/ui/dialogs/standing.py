"""Best times, rates, streaks and charts for one kind of game."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Label, Sparkline

from ...play.clock import format_time
from ...store.scores import BEST_TIMES, Standing


class StandingPanel(Vertical):
    DEFAULT_CSS = """
    StandingPanel {
        height: auto;
        Horizontal, Vertical { height: auto; }
        Label { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        #tally { text-wrap: wrap; }
        #best { width: 30; }
        &.-empty #records { display: none; }
        .caption { color: $text-muted; }
        Sparkline { height: 2; }
        Sparkline > .sparkline--min-color, Sparkline > .sparkline--max-color { color: $success; }
    }
    """

    def compose(self) -> ComposeResult:
        yield Label(id="tally")
        with Horizontal(id="records"):
            yield Label(id="best")
            with Vertical(id="charts"):
                for name in ("time", "rate"):
                    yield Label(id=f"{name}-caption", classes="caption", markup=False)
                    yield Sparkline(id=name)

    def show(self, standing: Standing | None, daily_streak: int) -> None:
        self.set_class(standing is None, "-empty")
        if standing is None:
            self.query_one("#tally", Label).update("Scores appear here once you have played a ranked game.")
            return
        counts = {
            "Played": f"{standing.played:,}",
            "Won": f"{standing.won:,} ({standing.won / standing.played:.0%})",
            "Streak": standing.streak,
            "Best streak": standing.best_streak,
            "Daily streak": daily_streak,
        }
        tally = [
            Content.assemble((f"{name} ", "$text-muted"), (str(value), "bold"))
            for name, value in counts.items()
        ]
        self.query_one("#tally", Label).update(Content("  ").join(tally))

        best = [
            Content(f"{place}. {format_time(each.time_ms):>10}  {each.when.astimezone():%Y-%m-%d}")
            for place, each in enumerate(standing.best, 1)
        ]
        best += [Content.styled(f"{place + 1}.", "$text-muted") for place in range(len(best), BEST_TIMES)]
        self.query_one("#best", Label).update(
            Content("\n").join([Content.styled("Best times", "$text-muted"), *best])
        )
        wins = standing.recent_wins
        self._chart("time", "Seconds", [each.time_ms / 1000 for each in wins])
        self._chart("rate", "3BV/s", [rate for each in wins if (rate := each.bbbv_per_second) is not None])

    def _chart(self, name: str, title: str, values: list[float]) -> None:
        enough = len(values) > 1
        scope = (
            f"last {len(values)} wins: {min(values):.2f}-{max(values):.2f}"
            if enough
            else "no chart before two wins"
        )
        self.query_one(f"#{name}-caption", Label).update(f"{title}, {scope}")
        chart = self.query_one(f"#{name}", Sparkline)
        chart.data, chart.visible = values, enough
