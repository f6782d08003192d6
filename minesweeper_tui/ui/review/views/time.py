"""The view of time: the player's route over the board, where the time was spent, and on what."""

from collections.abc import Sequence
from dataclasses import replace

from textual.content import Content
from textual.geometry import Size

from ....engine.errors import MinesweeperError
from ....engine.grid import Cell
from ....engine.words import plural
from ....review.route import Jump, Return, jumps
from ....review.time_account import TimeAccount, account_for_time
from ...board.scene import Layer, Scene
from ...board.traces import Trace, TraceKind
from ...coach.coach import Coach
from ...look.tones import ACCENT, BAD, INFO, MUTED
from ...screens.board_screen import BoardScreen
from ...widgets.note import Note
from ...widgets.panel import Row
from ...widgets.text import toned
from .. import route_map
from ..marks import JUMP, RETURN
from ..notes import describe_deed
from ..playback import Playback
from ..split import GLOSSARY, describe_turn, seconds, split_line, split_rows
from ..work import ReviewWork
from .view import Stop, View

_JUMPS_LISTED = 5
"""A game has dozens, most of them to new work. Only the longest are worth a look."""


class TimeView(View):
    NAME, LIST_TITLE = "Time", "Jumps and returns"
    FOOTER = ("play", "moment", "heat", "next_view", "take_over", "forward", "faster", "help", "back")
    GLOSSARY = GLOSSARY

    def __init__(self, playback: Playback, screen: BoardScreen, work: ReviewWork, coach: Coach) -> None:
        super().__init__(playback, screen)
        self.shows_heat = False
        self._work = work
        self._coach = coach
        self._job = screen.jobs.new()
        self._begun = False
        self._failure: MinesweeperError | None = None
        self._account: TimeAccount | None = None
        self._jumps: dict[int, Jump] = {}
        self._returns: dict[int, Return] = {}
        """Both by the turn that they lead to."""
        self._traces: dict[Cell, Trace] = {}
        self._traced: tuple[object, ...] = ()
        """What the traces were worked out for. A long game's are too slow to find at every frame."""

    @property
    def cursor(self) -> Cell | None:
        return None if self._whole_game else super().cursor

    @property
    def _whole_game(self) -> bool:
        playback = self.playback
        return playback.at_end or not (playback.index or playback.playing)

    @property
    def _return(self) -> Return | None:
        return None if self.playback.playing else self._returns.get(self.playback.index)

    def update(self) -> None:
        review = self.playback.review
        if review.all_judged and not self._begun:
            self._begun, values = True, (review.replay, review.turns)
            self._job.start(account_for_time, *values, done=self._found, failed=self._failed, slow=True)

    def go_to_next(self, step: int, mistakes: bool) -> None:
        if turns := [stop.turn for stop in self.stops if stop.mark is RETURN or not mistakes]:
            self.playback.go_to_next(turns, step)
        elif self._account:
            self.screen.tell(Note("This game has no return" + ("." if mistakes else ", and no long jump.")))

    def panel(self, room: Size) -> tuple[str, Sequence[Row]]:
        if not room:
            return "", ()
        rows = split_rows(self._account.split, room.width) if self._account else [self._waiting]
        return "Where the time went", rows

    def line(self, width: int) -> Content:
        return split_line(self._account.split, width) if self._account else self._waiting

    def scene(self) -> Scene:
        playback, whole = self.playback, self._whole_game
        shown = (
            playback.index,
            len(playback.review.turns),
            whole,
            self.shows_heat,
            self._return,
            len(self.stops),
            self.screen.look,
        )
        if shown != self._traced:
            self._traced, self._traces = shown, self._trace()
        dim = whole or self.shows_heat
        # An order that is written in digits would be lost among the board's own.
        in_digits = whole and not (self.shows_heat or self.screen.look.themed)
        layer = Layer.MARKS if in_digits else Layer.PLAY
        return Scene(playback.board, layer, odds=self._coach.odds.map, traces=self._traces, dim=dim)

    def _trace(self) -> dict[Cell, Trace]:
        playback, turns = self.playback, self.playback.review.turns
        if self.shows_heat:
            return route_map.heat(
                turns, len(turns) if self._whole_game else playback.index, playback.board.grid
            )
        if self._whole_game:
            landings = {
                self._jumps[stop.turn].end: Trace(TraceKind.STOP, symbol=stop.mark.symbol)
                for stop in self.stops
            }
            return route_map.whole_route(turns) | landings
        left = Trace(TraceKind.LEFT, symbol=self.screen.look.glyphs["sure_safe"])
        return route_map.trail(turns, playback.index) | dict.fromkeys(
            self._return.cells if self._return else (), left
        )

    def captions(self) -> Sequence[str]:
        themed = self.screen.look.themed
        if self.shows_heat:
            return "Heat: time beyond the usual move", "Heat"
        if self._whole_game:
            order = f"Route: from {'cool to warm' if themed else '1 to 9'}"
            return f"{order}; {JUMP.symbol} jump, {RETURN.symbol} return", order, "Route"
        return ()

    def note(self) -> Note:
        playback = self.playback
        if failure := self._failure or (None if self._begun else self._work.failure):
            return Note(f"The time could not be split. {failure}", BAD, "Failed")
        if not self._account:
            return Note(self._waiting)
        if self._whole_game or not playback.turn:
            return self._tally()
        parts = describe_turn(playback.turn, self._account.split.turns[playback.index])
        note = Note(parts, MUTED, onward=describe_deed(playback.turn))
        if trip := self._return:
            cost = f"The trip back cost {seconds(trip.cost_ms)}. You left at move {trip.left_turn + 1:,}."
            return Note(f"{trip.sentence}.", ACCENT, "Return", cost)
        if not playback.playing and (jump := self._jumps.get(playback.index)):
            return replace(note, text=f"{jump.distance:.0f} cells. {parts}", tone=INFO, banner="Jump")
        return note

    def _tally(self) -> Note:
        key, trips = self.screen.keymap.key, self._returns.values()
        text = plural(len(self._jumps), "long jump", spelled=True).capitalize()
        if trips:
            cost = seconds(sum(trip.cost_ms for trip in trips))
            text += f", with {plural(len(trips), 'return')} to safe cells costing {cost}"
        onward = f"{key('heat')} shows {'the route' if self.shows_heat else 'the heat'}"
        if self.stops:
            onward += f"; {key('moment')} goes to the longest jumps{' and each return' if trips else ''}"
        return Note(f"{text}.", INFO, "Route", f"{onward}.")

    @property
    def _waiting(self) -> Content:
        failed = self._failure or (self._work.failure and not self._begun)
        return Content() if failed else toned("Timing every move.", MUTED)

    def _found(self, account: TimeAccount) -> None:
        turns, self._account = self.playback.review.turns, account
        self._returns = {trip.back_turn: trip for trip in account.returns}
        self._jumps = {jump.turn: jump for jump in jumps(turns)}
        others = (jump for jump in self._jumps.values() if jump.turn not in self._returns)
        stops = [
            Stop(jump.turn, turns[jump.turn].time_ms, JUMP, f"a jump of {jump.distance:.0f} cells", 1)
            for jump in sorted(others, key=lambda jump: -jump.distance)[:_JUMPS_LISTED]
        ]
        for at, trip in self._returns.items():
            words = f"back to {plural(len(trip.cells), 'safe cell')} after {trip.away_ms / 1000:.0f} s"
            stops.append(Stop(at, turns[at].time_ms, RETURN, words, 2))
        self.stops = sorted(stops)

    def _failed(self, error: MinesweeperError) -> None:
        self._failure = error
