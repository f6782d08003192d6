"""The guesses worth weighing: marked on the board, and compared in a table."""

from rich.cells import cell_len
from textual.content import Content

from ...engine.grid import Cell
from ...solver.guessing.winning import Guesses
from ..board.scene import Face, FaceKind
from ..screens.board_screen import BoardScreen
from ..screens.subject import Subject
from ..widgets.cells import cell_text
from ..widgets.note import Note
from .chance_table import Entry, table_note
from .hint_display import sealed_faces

_LETTERS = "abcd"
"""For the candidates after the best."""
_MEANINGS = {
    FaceKind.SEALED: "is sealed: nothing outside its set can settle it.",
    FaceKind.DEAD: "is dead: it can show only one number.",
}


class GuessView:
    def __init__(self, guesses: Guesses, subject: Subject, screen: BoardScreen) -> None:
        self._guesses = guesses
        self._subject = subject
        self._screen = screen
        others = [each for each in guesses.candidates if each.cell != guesses.safest][: len(_LETTERS)]
        self._listed = {
            each.cell: each for each in guesses.candidates if each.cell == guesses.safest or each in others
        }
        """The best few, and always the safest."""
        # To mark a set that is all that is left would only hide the odds.
        left = len(guesses.candidates) if guesses.exact and not guesses.is_coin_flip else None
        sealed = sealed_faces(cells for cells in guesses.sealed if len(cells) != left)
        self._kinds = dict.fromkeys(guesses.dead, Face(FaceKind.DEAD)) | sealed

    def go_to_next(self) -> None:
        """Down the table, and round to its top."""
        cells, cursor = list(self._listed), self._subject.cursor
        self._subject.go_to(cells[(cells.index(cursor) + 1) % len(cells) if cursor in cells else 0])

    def overlay(self) -> dict[Cell, Face]:
        faces, glyphs = dict(self._kinds), self._screen.look.glyphs
        for cell, letter in zip(self._listed, ["", *_LETTERS], strict=False):
            mark = glyphs[faces[cell].kind] if cell in faces else ""
            mark = mark if cell_len(mark) == 1 else ""  # The smallest cells are two columns wide.
            faces[cell] = Face(FaceKind.LETTER if letter else FaceKind.GUESS, letter=letter + mark)
        return faces

    def note(self, onward: str, risk_here: float | None = None) -> Note:
        """With `risk_here`, the cursor's cell is in the table even if it is no candidate."""
        guesses, screen, cursor, faces = self._guesses, self._screen, self._subject.cursor, self.overlay()
        screen.pick_cell = self._subject.go_to
        entries = [
            self._entry(cell, cell_text(screen.look, faces[cell]), each.safe_chance)
            for cell, each in self._listed.items()
        ]
        if cursor not in self._listed and risk_here is not None:
            mark = cell_text(screen.look, Face(FaceKind.COVERED), cursor=True)
            entries.append(self._entry(cursor, mark, 1 - risk_here))
        words = self._why()
        if cursor in self._kinds and cursor != guesses.best:
            words = f"This cell {_MEANINGS[self._kinds[cursor].kind]}"
        else:
            kinds = sorted({face.kind for face in self._kinds.values()})
            onward = " ".join([*(f"{screen.look.glyphs[kind]} {_MEANINGS[kind]}" for kind in kinds), onward])
        banner = "Guess" if guesses.exact else "Estimate"
        return table_note(screen, banner, "safe", entries, words, onward)

    def _why(self) -> str:
        guesses, mark = self._guesses, self._screen.look.glyphs["guess"]
        if guesses.is_coin_flip:
            return f"{mark} is a true 50/50: no number will ever decide it, so guess now."
        best = f"{mark} {'is' if guesses.exact else 'looks'} best"
        if guesses.reason:
            return f"{best}. {guesses.reason}"
        return f"No cell is safe. {best}, and no guess is safer."

    def _entry(self, cell: Cell, mark: Content, safety: float) -> Entry:
        guesses = self._guesses
        win, remark = guesses.win_chance(cell), "" if cell in self._listed else "here"
        if cell == guesses.best or (guesses.exact and win == guesses.best_win_chance):
            remark = "best"
        elif cell == guesses.safest:
            remark = "safest"
        click = f"screen.pick_cell{cell}"
        return Entry(mark, safety, win, click, remark, cell == self._subject.cursor)
