"""Opening the review, the analysis board, and whatever is pasted or loaded from a file."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...engine.errors import MinesweeperError
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.replay import Replay
from ...formats.values import Picture, PicturedPosition, SharedBoard, Source
from ...play.attempt import Attempt
from ..actions import GAP_ACTIONS, GAP_BORROWS, ScreenKeymap
from ..look.tones import BAD, MUTED
from ..screens.board_screen import BoardScreen
from ..screens.feature import Feature
from ..widgets.note import Note
from .races import Races
from .state import GameState
from .training import TrainingLauncher

if TYPE_CHECKING:
    from ...play.race import Ghost
    from ...play.stretches import Comparison
    from ..analysis.editor import Editor


class Opener(Feature):
    def __init__(self, state: GameState, training: TrainingLauncher, races: Races) -> None:
        self._state = state
        self._races = races
        self._training = training
        self._editor: Editor | None = None
        """It outlives the analysis board, which comes back as it was left."""

    def action_analyse(self) -> None:
        self.analyse(None)

    def action_analyse_game(self) -> None:
        state = self._state

        def go_on() -> None:
            if state.attempt.under_way:
                state.open_games.take_help()
            self.analyse(state.board.position())

        if state.attempt.under_way and state.help_costs_a_rank:
            question = "Analysing a ranked game that is not finished makes it a practice game."
            state.ask("Analyse", question, "Analyse anyway", go_on)
        else:
            go_on()

    def action_paste_picture(self) -> None:
        self._read(None)

    def action_review(self) -> None:
        state = self._state
        if not state.attempt.started:
            state.say(f"Nothing to review yet. {state.keymap.key('games')} lists your past games.", MUTED)
        elif state.board.over or state.accept_help("review", "Reviewing it now"):
            self.review(state.attempt)

    def review(
        self, attempt: Attempt, turn: int | None = None, game: int | None = None, view: str | None = None
    ) -> None:
        """`game` is its id in the store, if it is not in hand. `view` is the name of the one to open in."""
        game = game or self._state.open_games.autosave.id_of(attempt)
        replay, ghost = attempt.replay(), attempt.setup.ghost
        if replay and ghost and attempt.board.over and turn is None and view is None:
            self._show_gap(replay, ghost, game)
        elif replay:
            self._watch(replay, turn, game, view)

    def _show_gap(self, replay: Replay, ghost: Ghost, game: int | None) -> None:
        """The page that follows a race. `game` is the id of the player's own."""
        from ..review.gap_screen import GapScreen

        def review(comparison: Comparison, stretch: int | None) -> None:
            self._watch(replay, None, game, None if stretch is None else "Race", (comparison, stretch))

        keymap = ScreenKeymap(self._state.keymap, GAP_ACTIONS, borrowed=GAP_BORROWS)
        self._state.screen.app.push_screen(GapScreen(replay, ghost, keymap, review))

    def open(self, source: Source) -> None:
        state = self._state
        if isinstance(source, Replay):
            self._watch(source)
        elif isinstance(source, Position):
            self.analyse(source)
        elif isinstance(source, Picture):
            self._read(source)
        elif source.challenge:
            self._races.offer(source)
        else:
            from ...play.sources import setup_for

            state.open_games.begin(setup_for(source))

    def analyse(self, position: Position | None) -> None:
        """A position replaces the one on the analysis board, as an edit that can be undone."""
        from ..analysis.editor import Editor
        from ..analysis.screen import AnalysisScreen

        if self._editor is None:
            self._editor = Editor(position)
        elif position:
            self._editor.load(position)
        state, app = self._state, self._state.screen.app
        screen = app.screen if isinstance(app.screen, AnalysisScreen) else None
        if screen is None:
            state.pause()
            keymap = state.preferences.keymap("analysis_keys")
            app.push_screen(screen := AnalysisScreen(self._editor, keymap, self.action_paste_picture))
        if isinstance(position, PicturedPosition) and position.mines is None:
            screen.editing.offer_usual_total()

    def _read(self, picture: Picture | None) -> None:
        """None stands for the picture on the clipboard."""
        from .read_picture import ReadPicture

        def read(position: Position | None) -> None:
            if position:
                self.analyse(position)

        self._state.screen.app.push_screen(ReadPicture(picture), read)

    def paste(self, text: str, onto: BoardScreen) -> None:
        from ...play.sources import read_pasted, took_the_first

        onto.tell(None)
        try:
            sources = read_pasted(text)
        except MinesweeperError as error:
            onto.tell(Note(str(error), BAD, "Not read"))
            return
        source = sources[0]
        if sources[1:]:
            onto.app.notify(took_the_first(sources), markup=False)
        open_it = partial(self._open_over_the_game, source)
        if isinstance(source, Position | Picture) or (isinstance(source, SharedBoard) and source.challenge):
            self.open(source)
        elif not self._state.attempt.under_way:
            open_it()
        elif isinstance(source, Replay):
            self._state.ask("Open", "You pasted a replay. Watch it while your game waits?", "Watch", open_it)
        else:
            self._state.ask("Open", "You pasted a board. Leave your game to play it?", "Play it", open_it)

    def _open_over_the_game(self, source: Source) -> None:
        self._state.come_to_front()
        self.open(source)

    def _watch(
        self,
        replay: Replay,
        turn: int | None = None,
        game: int | None = None,
        view: str | None = None,
        raced: tuple[Comparison, int | None] | None = None,
    ) -> None:
        from ...play.sources import setup_for
        from ..review.screen import ReviewScreen

        state, open_games = self._state, self._state.open_games

        def take_over(moves: list[Move], time_ms: int) -> None:
            opening = (timed.move.cell for timed, _, after in replay.play() if after.board.opened_count)
            board = SharedBoard(replay.layout, next(opening, None))
            setup = setup_for(board, replay.flood)
            options = replace(setup.options, safe_edges=replay.safe_edges)
            open_games.take_over(replace(setup, options=options), moves, time_ms)
            state.come_to_front()
            state.say("Your move. This is a practice game.")

        race = partial(self._races.start_on, game, replay)
        keymap, train = state.preferences.keymap("review_keys"), partial(self._training.train_on, game)

        def show() -> None:
            screen = ReviewScreen(
                replay,
                keymap,
                open_games.now,
                take_over,
                train,
                self.analyse,
                race,
                turn,
                view,
                raced,
                state.newcomer,
            )
            state.screen.app.push_screen(screen)

        state.show_layout(replay.layout, "Review", show)
