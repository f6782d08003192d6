"""Clearing patches with the game's own moves. What a try must achieve is for the run to say."""

from functools import partial

from textual import events
from textual.content import Content

from ...engine.grid import Cell
from ...engine.moves import Move, open_or_chord, toggle_flag, why_no_chord
from ...solver.limits import never_cancel
from ...training.patches.clearing import first_guess
from ...training.puzzles.puzzle import Answer, Puzzle
from ..actions import TRAINING_ACTIONS, TRAINING_BORROWS, Keymap, ScreenKeymap
from ..board.scene import Face, FaceKind, PositionScene
from ..look.tones import ACCENT, BAD, FAINT, GOOD, TEXT
from ..preferences import Preferences
from ..screens.mouse_buttons import MouseButtons
from ..screens.moving import Moving
from ..widgets.note import Note
from ..widgets.text import chip, link, toned
from .lesson_words import filled_in
from .patch_question import Outcome, PatchQuestion
from .patch_round import PatchRound
from .run_screen import RunScreen
from .trainer import Trainer

_FOOTER_PLAYING = ("move", "open", "flag", "retry", "hint", "settings", "help", "back")
_FOOTER_AFTER = ("next_puzzle", "retry", "next_step", "settings", "help", "back")


class PatchScreen(RunScreen[PatchQuestion]):
    run: PatchRound

    def __init__(
        self, trainer: Trainer, run: PatchRound, game_keys: Keymap, preferences: Preferences
    ) -> None:
        super().__init__(
            trainer, run, ScreenKeymap(game_keys, TRAINING_ACTIONS, borrowed=(*TRAINING_BORROWS, "retry"))
        )
        self.features = [Moving(self)]
        self._buttons = MouseButtons(preferences)
        self._judging = self.jobs.new()

    def question_for(self, puzzle: Puzzle) -> PatchQuestion:
        question = PatchQuestion(puzzle, self.trainer.now)
        self._buttons.let_go()
        return question

    def point(self, event: events.MouseEvent) -> None:
        question, cell = self.in_play, self.cell_under(event)
        if question is None:
            self._buttons.let_go()
            return
        move = self._buttons.take(event, cell, question.clearing.board)
        if move and (cell or question.clearing.moves):  # As in a game, once it is on, a stray click counts.
            self.go_to(cell or self.cursor)
            self._play(question, move)

    def action_open(self) -> None:
        if question := self.in_play:
            self._play(question, open_or_chord(question.clearing.board, question.cursor))
        else:
            self.action_next_puzzle()

    def action_flag(self) -> None:
        if question := self.in_play:
            self._play(question, toggle_flag(question.clearing.board, question.cursor))

    def action_retry(self) -> None:
        """Giving up a first try that has begun is a miss. One that has not begun goes on, with its clock."""
        if (question := self.question) and not self._judging.busy:
            if question.clearing.moves:
                self._answer(question, right=False)
            if question.answer:
                question.begin_try()

    def action_hint(self) -> None:
        if (question := self.question) and not self._judging.busy:
            self._answer(question, right=False, hinted=True)
            question.show_best_way()

    def action_next_step(self, by: int = 1) -> None:
        if (question := self.question) and question.best_way:
            question.show_best_way(question.best_way.clicks + by, plays_on=False)

    def action_previous_step(self) -> None:
        self.action_next_step(-1)

    def action_next_puzzle(self) -> None:
        """After a miss, the best way comes first. Enter is a move while a try is in hand."""
        question = self.question
        if self.in_play:
            self.action_open()
        elif question and question.outcome and not question.best_way:
            question.show_best_way()
        elif not self._judging.busy:
            super().action_next_puzzle()

    def update(self) -> None:
        super().update()
        if not self.is_active:
            self._buttons.let_go()
        elif self.question and (wait := self.question.play_on()) is not None:
            self.wake_after(wait)

    def draw(self) -> None:
        sizes, question = self.fit_widgets(), self.question
        outcome = question.outcome if question else None
        frame = FAINT if outcome is None else GOOD if outcome.met else BAD
        self.view.show(self.look, self._scene(), self.pointed_at, frame=frame)
        self.footer.offer(self.keymap, _FOOTER_PLAYING if self.in_play or not question else _FOOTER_AFTER)
        self.draw_run(sizes, question.in_view.board.mines_left if question else None)
        own = question and question.puzzle.game is not None
        self.show_note(self.note_or_progress(self._note_on), "From your game" if own else "Your move")

    def next_label(self) -> str | None:
        question = self.question
        if question and not question.best_way:
            return self.run.WAY if question.outcome else None
        return super().next_label()

    def gauge(self) -> Content:
        return self.run.gauge(question) if (question := self.in_play) else Content()

    def _play(self, question: PatchQuestion, move: Move) -> None:
        if refusal := why_no_chord(question.clearing.board, move):
            self.tell(Note(refusal))
        question.play(move)
        if question.clearing.over:
            clearing, judged = question.clearing, partial(self._judged, question)

            def judge_here(_: Exception) -> None:
                """With no worker, a short stall is better than calling a guess right."""
                judged(first_guess(clearing, never_cancel))

            self._judging.start(first_guess, clearing, done=judged, failed=judge_here)

    def _judged(self, question: PatchQuestion, guess: Cell | None) -> None:
        met = not (guess or question.clearing.board.hit) and self.run.verdict(question)[0]
        question.outcome = Outcome(met, guess)
        self._answer(question, met)
        if met:
            question.show_best_way()

    def _answer(self, question: PatchQuestion, right: bool, hinted: bool = False) -> None:
        if not question.answer:
            question.answer = Answer(question.puzzle, right, question.clock.elapsed_ms, hinted)
            self.record(question.answer)

    @property
    def pointed_at(self) -> Cell | None:
        """Where the cursor is drawn. While the best way plays, that is its latest click."""
        if self.question and (way := self.question.best_way):
            return way.moves[-1].cell if way.moves else None
        return self.cursor if self.in_play else None

    def _scene(self) -> PositionScene:
        """Of the position alone, so that a mine that is hit shows no other."""
        question = self.question
        if question is None or (self.in_play and not self.is_active):  # The clock has stopped.
            return self.covered_scene()
        board = question.in_view.board
        mark = Face(FaceKind.FRONT if question.patch.mines else FaceKind.SURE_SAFE)
        faces = dict.fromkeys(filter(board.can_open, (*question.in_view.left, *question.patch.mines)), mark)
        faces |= dict.fromkeys(board.hit, Face(FaceKind.HIT))
        faces |= dict.fromkeys(board.wrong_chord_flags, Face(FaceKind.FATAL_FLAG))
        if not question.best_way and question.outcome and question.outcome.guess:
            faces[question.outcome.guess] = Face(FaceKind.WRONG_CHOICE)
        faces |= self._buttons.overlay(board) if self.in_play else {}
        return PositionScene(question.shown, faces, lit=frozenset(question.puzzle.lit))

    def _note_on(self, question: PatchQuestion) -> Note:
        key, outcome = self.keymap.key, question.outcome
        gap = self.arrangement.paragraph_break
        again = link(chip("Try again"), "retry") + toned(f" {key('retry')}", ACCENT, bold=True)
        if question.best_way:
            steps = self.run.way_in_words(question)
            if outcome and outcome.met:
                return Note(self.run.verdict(question)[1] + gap + steps, GOOD, "Right", again)
            return Note(steps, ACCENT, self.run.WAY, again)
        if outcome and question.clearing.board.hit:
            return Note("That opened a mine.", BAD, "Miss", again)
        if outcome and outcome.guess:
            return Note("Nothing proved the marked cell safe. A lucky guess is a miss.", BAD, "Miss", again)
        if outcome:
            return Note(self.run.verdict(question)[1], BAD, "Miss", again)
        task, advice = self.run.task(question)
        if question.puzzle.game is not None and self.arrangement.note_lines:  # There is no title to say so.
            advice += " From your game."
        cost = "Only the first try counts." if question.answer else "Either counts as a miss."
        onward = f"{key('retry')} starts again, and {key('hint')} shows the {self.run.WAY.lower()}. {cost}"
        return Note(filled_in(task, self.look, {}).stylize("bold") + gap + toned(advice, TEXT), onward=onward)
