"""The rules written the slow, obvious way, with sets of cells, to check the engine against."""

from hypothesis import strategies as st

from minesweeper_tui.engine.moves import Kind, Move


def cells_of(rows, cols):
    return [(row, col) for row in range(rows) for col in range(cols)]


def around(cell, rows, cols):
    block = {(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}
    return {(row, col) for row, col in block - {cell} if 0 <= row < rows and 0 <= col < cols}


def numbers(mines, rows, cols):
    return [
        [-1 if (row, col) in mines else len(around((row, col), rows, cols) & mines) for col in range(cols)]
        for row in range(rows)
    ]


class NaiveGame:
    def __init__(self, picture, flood=True):
        self.rows, self.cols, self.flood = len(picture), len(picture[0]), flood
        self.cells = set(cells_of(self.rows, self.cols))
        self.mines = {(row, col) for row, col in self.cells if picture[row][col] == "*"}
        self.opened, self.flags, self.safe_marks, self.hit = set(), set(), set(), set()
        self.status = "ready"

    def around(self, cell):
        return around(cell, self.rows, self.cols)

    def number(self, cell):
        return len(self.around(cell) & self.mines)

    def play(self, move):
        kind, cell = move
        if self.status in ("won", "lost"):
            return
        if kind is Kind.REVEAL:
            self._open({cell})
        elif kind is Kind.CHORD:
            if cell in self.opened and len(self.around(cell) & self.flags) == self.number(cell):
                self._open(self.around(cell))
        elif cell not in self.opened:
            self._mark(cell, kind)

    def seen(self):
        def char(cell):
            return str(self.number(cell)) if cell in self.opened else "F" if cell in self.flags else "."

        return ["".join(char((row, col)) for col in range(self.cols)) for row in range(self.rows)]

    def _open(self, cells):
        cells = cells - self.opened - self.flags
        if not cells:
            return
        self.hit = cells & self.mines
        waiting = cells - self.mines
        while waiting:
            cell = waiting.pop()
            self.opened.add(cell)
            if self.flood and self.number(cell) == 0:
                waiting |= self.around(cell) - self.opened - self.flags
        self.safe_marks -= self.opened
        self.status = "lost" if self.hit else "playing"
        if not self.hit and self.opened == self.cells - self.mines:
            self.status, self.flags, self.safe_marks = "won", set(self.mines), set()

    def _mark(self, cell, kind):
        before = (cell in self.flags, cell in self.safe_marks)
        wanted = (kind is Kind.FLAG, kind is Kind.SAFE_MARK)
        for marks, member in zip((self.flags, self.safe_marks), wanted, strict=True):
            (marks.add if member else marks.discard)(cell)
        if self.mines == self.cells and before != wanted:
            self.status = "won" if self.flags == self.cells else "playing"


@st.composite
def pictures(draw, max_rows=8, max_cols=10):
    """Layouts as rows of "*" and ".". Most are sparse, so that floods have room."""
    rows, cols = draw(st.integers(1, max_rows)), draw(st.integers(1, max_cols))
    density = draw(st.sampled_from([0.15, 0.05, 0.1, 0.25, 0.5, 0, 1]))
    random = draw(st.randoms(use_true_random=True))
    return ["".join("*" if random.random() < density else "." for _ in range(cols)) for _ in range(rows)]


@st.composite
def games(draw):
    """A layout, whether it floods, and moves that are mostly sound, so that games last and chords fire."""
    picture, flood = draw(pictures()), draw(st.booleans())
    random = draw(st.randoms(use_true_random=True))
    game, moves = NaiveGame(picture, flood), []
    kinds = [Kind.REVEAL, Kind.CHORD, Kind.FLAG] * 3 + [Kind.SAFE_MARK, Kind.UNMARK]
    for _ in range(draw(st.sampled_from([40, 10, 3]))):
        kind = random.choice(kinds)
        sound = {
            Kind.REVEAL: game.cells - game.mines - game.opened,
            Kind.CHORD: game.opened,
            Kind.FLAG: game.mines - game.flags,
        }.get(kind)
        moves.append(
            Move(kind, random.choice(sorted(sound if sound and random.random() < 0.8 else game.cells)))
        )
        game.play(moves[-1])
    return picture, flood, moves
