"""What follows from the position: its contradiction, or a proof, or the best guess."""

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ...engine.position import COVERED, FLAG
from ...engine.words import plural
from ...solver.limits import ContradictionError
from ...solver.odds.odds_map import OddsMap
from ...solver.wording import percent
from ..board.scene import Face, FaceKind
from ..coach.guess_view import GuessView
from ..coach.hint_display import sealed_faces
from ..coach.odds import Odds
from ..coach.proofs import Proofs
from ..look.tones import BAD, GOOD, MUTED
from ..screens.board_screen import BoardScreen
from ..screens.feature import Feature
from ..widgets.note import Note
from .editor import Editor
from .suggestion import Suggestion, suggest


class Deductions(Feature):
    """The odds come first. The suggestion waits for them, in a worker, and the proof waits for that."""

    def __init__(self, editor: Editor, screen: BoardScreen, odds: Odds) -> None:
        self._editor = editor
        self._screen = screen
        self._odds = odds
        self._job = screen.jobs.new()
        self._suggested_for: OddsMap | None = None
        self._suggestion: Suggestion | None = None
        self._guesses: GuessView | None = None
        self._trouble: MinesweeperError | None = None
        self._wrong_flags: list[Cell] = []
        self._proving: Cell | None = None
        self.proofs = Proofs(editor, screen)

    def update(self) -> None:
        odds, editor = self._odds.map, self._editor
        if odds is not self._suggested_for:
            self._job.cancel()
            self._suggested_for, self._suggestion, self._trouble, self._wrong_flags = odds, None, None, []
            self._guesses = None
            if odds:
                self._wrong_flags = [cell for cell in odds.safe if editor.shown.at(cell) == FLAG]
                values = editor.shown, editor.cursor, bool(odds.safe)
                self._job.start(suggest, *values, done=self._found, failed=self._failed, slow=True)
        self._proving = None
        if odds and self._suggestion:
            proven = editor.cursor in odds.safe or editor.cursor in odds.mines
            self._proving = editor.cursor if proven else self._suggestion.easiest_safe
        self.proofs.show_for(self._proving)

    def action_next_safe(self) -> None:
        odds, cursor = self._odds.map, self._editor.cursor
        if safe := sorted(odds.safe if odds else ()):
            self._editor.go_to(next((cell for cell in safe if cell > cursor), safe[0]))
        elif self._guesses:
            self._guesses.go_to_next()

    def overlay(self) -> dict[Cell, Face]:
        position, trouble = self._editor.shown, self._odds.trouble
        if isinstance(trouble, ContradictionError):
            return {cell: Face(FaceKind.AT_ODDS, int(position.at(cell))) for cell in trouble.cells}
        faces = dict.fromkeys(self._wrong_flags, Face(FaceKind.WRONG_FLAG))
        if self._suggestion:
            faces |= self._guesses.overlay() if self._guesses else sealed_faces(self._suggestion.sealed)
        return faces

    def news(self) -> Note | None:
        odds, position, key = self._odds.map, self._editor.shown, self._screen.keymap.key
        if isinstance(self._odds.trouble, ContradictionError):
            onward = f"Nothing is lost: go on editing, or undo with {key('undo')}."
            onward = f"{key('back')} goes back." if self._editor.supposed else onward
            return Note(str(self._odds.trouble), BAD, "Impossible", onward)
        if trouble := self._odds.trouble or self._trouble:
            return Note(str(trouble), BAD)
        if not self._odds.on:
            return Note(f"The answers are hidden. {key('odds')} shows them; {key('hint')} hints.", MUTED)
        if odds is None:
            return Note("Working out the odds.", MUTED)
        if position.untouched and not odds.has_total:
            return Note("Type the numbers that you see, or paste a position.", MUTED)
        if self._proving:
            return self._proof(self._proving, odds)
        if odds.safe:
            return Note(f"{_safe_count(odds)}.", GOOD, "Safe")
        if COVERED not in position.cells:
            return Note("No covered cell is left to decide.", MUTED)
        if not odds.has_total:
            return Note(f"The numbers alone prove no cell safe. The mine total may: press {key('total')}.")
        return self._guess(odds)

    def _proof(self, cell: Cell, odds: OddsMap) -> Note:
        banner, tone = ("Mine", BAD) if cell in odds.mines else ("Safe", GOOD)
        if cell == self._editor.cursor:
            lead = "This flag is wrong." if cell in self._wrong_flags else ""
        else:
            risk = self._risk_here(odds)  # It comes second, or the banner would seem to be about it.
            lead = _safe_count(odds) + (f", but not this one ({risk} risk)." if risk else ".")
            if self._suggestion and any(self._editor.cursor in cells for cells in self._suggestion.sealed):
                lead += " It is sealed: waiting cannot help."
            lead += " The easiest is at row {}, column {}.".format(*cell) if len(odds.safe) > 1 else ""
        return self.proofs.note(lead, banner, tone) or Note(lead or "This is proven.", tone, banner)

    def _guess(self, odds: OddsMap) -> Note:
        if self._suggestion is None:
            return Note("No cell is safe. Looking for the best guess.", banner="Guess")
        if self._guesses is None:
            return Note("Every covered cell is a mine.", BAD, "Mines")
        cursor, key = self._editor.cursor, self._screen.keymap.key
        risk = None if self._editor.shown.at(cursor).isdigit() else odds.probability(*cursor)
        onward = f"{key('next_safe')} goes to the next guess. {self._away_from_numbers(odds)}"
        return self._guesses.note(onward.strip(), risk)

    def _risk_here(self, odds: OddsMap) -> str:
        cursor = self._editor.cursor
        if not odds.has_total or self._editor.shown.at(cursor).isdigit():
            return ""
        return percent(odds.probability(*cursor))

    def _away_from_numbers(self, odds: OddsMap) -> str:
        chance = odds.interior_chance
        return "" if chance is None else f"Risk away from the numbers: {percent(chance)}."

    def _found(self, suggestion: Suggestion) -> None:
        self._suggestion, guesses = suggestion, suggestion.guesses
        self._guesses = GuessView(guesses, self._editor, self._screen) if guesses else None

    def _failed(self, error: MinesweeperError) -> None:
        self._trouble = error


def _safe_count(odds: OddsMap) -> str:
    count = len(odds.safe)
    return f"{plural(count, 'cell', spelled=True).capitalize()} {'is' if count == 1 else 'are'} safe"
