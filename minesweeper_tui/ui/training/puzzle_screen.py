"""Solving puzzles, one after another. It wires input to the question, and its state to widgets."""

from dataclasses import replace

from textual import events

from ...engine.grid import Cell
from ...engine.position import COVERED, FLAG
from ...training.puzzles.puzzle import Puzzle
from ..actions import TRAINING_ACTIONS, TRAINING_BORROWS, Keymap, ScreenKeymap
from ..board.scene import PositionScene
from ..screens.mouse_buttons import FLAGGING, press_of
from ..screens.moving import Moving
from ..widgets.note import Note
from .feedback import Feedback
from .question import Question
from .run import Run
from .run_screen import RunScreen
from .trainer import Trainer

_LEFT_BUTTON = 1
_FOOTER_ASKING = ("move", "open", "flag", "hint", "settings", "help", "back")


class PuzzleScreen(RunScreen[Question]):
    """The screen itself is the `Subject` that its proofs are about."""

    def __init__(self, trainer: Trainer, run: Run, game_keys: Keymap) -> None:
        super().__init__(trainer, run, ScreenKeymap(game_keys, TRAINING_ACTIONS, borrowed=TRAINING_BORROWS))
        self._feedback = Feedback(self, self)
        self.features = [Moving(self)]
        self._stats = trainer.stats()
        self._pressed: Cell | None = None

    def question_for(self, puzzle: Puzzle) -> Question:
        self._pressed = None
        self._feedback.clear()
        return Question(puzzle, self.trainer.now)

    def begin(self, run: Run) -> None:
        super().begin(run)
        self._stats = self.trainer.stats()
        self._feedback.clear()

    def on_unmount(self) -> None:
        self._count_hint()

    def action_back(self) -> None:
        self._count_hint()  # Now, since the page underneath reads its figures before this is unmounted.
        super().action_back()

    def _count_hint(self) -> None:
        """A hint counts even if the puzzle is left."""
        if (question := self.in_play) and question.hinted:
            self.trainer.record(question.settle(None))

    def point(self, event: events.MouseEvent) -> None:
        """As in the game, a cell opens when the button comes up on it."""
        question, cell = self.in_play, self.cell_under(event)
        if isinstance(event, events.MouseDown) and question and cell:
            self.go_to(cell)
            if press_of(event) in FLAGGING:
                question.toggle_flag()
            elif event.button == _LEFT_BUTTON:
                self._pressed = cell
        elif isinstance(event, events.MouseUp):
            pressed, self._pressed = self._pressed, None
            if question and pressed and cell:
                self.go_to(cell)
                self.action_open()

    def action_open(self) -> None:
        question = self.in_play
        if question is None:
            self.action_next_puzzle()
        elif (seen := question.noted.at(question.cursor)) == COVERED:
            self._settle(question, question.cursor)
        elif seen == FLAG:
            onward = f"{self.keymap.key('flag')} takes it off."
            self.tell(replace(self._note_on(question), banner="That cell has a flag", onward=onward))
        else:
            self.tell(replace(self._note_on(question), banner="That cell is open already"))

    def action_flag(self) -> None:
        if question := self.in_play:
            question.toggle_flag()

    def action_hint(self) -> None:
        """Where to look, then the answer, and then each step of its proof."""
        question = self.in_play
        if question is None:
            self._feedback.proofs.step(1)
        elif question.hinted:
            self._settle(question, None)
        else:
            question.hinted = True
            self._feedback.explain(question)

    def draw(self) -> None:
        sizes, answered = self.fit_widgets(), bool(self.question and self.question.answer)
        self.view.show(self.look, self._scene(), self.cursor if self.in_play else None)
        proof = self._feedback.proofs.view
        steps = ("next_step",) if proof and not proof.at_once else ()
        self.footer.offer(
            self.keymap, ("next_puzzle", *steps, "settings", "help", "back") if answered else _FOOTER_ASKING
        )
        self.draw_run(sizes, self.question.mines_left if self.question else None)
        self.show_note(self.note_or_progress(self._note_on), self._title())

    def _settle(self, question: Question, cell: Cell | None) -> None:
        self.check_time(question)
        if self.run.over:
            return
        answer = question.settle(cell)
        self.record(answer)
        if answer.right and not self.run.STOPS_WHEN_RIGHT:
            self.wants_next = True
        else:
            self._feedback.explain(question)

    def _scene(self) -> PositionScene:
        question = self.question
        if question is None or (self.in_play and not self.is_active):  # The clock has stopped.
            return self.covered_scene()
        return self._feedback.scene(question)

    def _title(self) -> str:
        """The pattern is named only afterwards, since knowing it is half the answer."""
        question = self.question
        if question and (question.answer or question.hinted):
            return question.puzzle.topic.heading
        return "From a real game" if question and question.puzzle.turn is not None else "Your move"

    def _note_on(self, question: Question) -> Note:
        if not question.answer:
            return self._feedback.asking(question)
        return self._feedback.verdict(question, self._stats[question.puzzle.topic].usual_ms)
