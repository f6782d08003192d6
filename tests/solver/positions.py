"""Positions to try the solver on."""

from random import Random

from hypothesis import strategies as st

from minesweeper_tui import Position, Status, analyze, generate_board, new_game

_SHAPES = [(1, 1), (1, 9), (12, 1), (2, 2), (2, 7), (7, 2), (3, 3), (3, 5), (4, 4), (4, 5)]
_MOST_COVERED = 11


def position_of(text, mines):
    return Position.from_rows(text.split(), mines)


def view(board, is_open):
    """A layout, as `generate_board` gives it, with some of its safe cells open."""
    rows = [
        "".join(str(value) if value >= 0 and is_open(row, col) else "." for col, value in enumerate(line))
        for row, line in enumerate(board)
    ]
    return Position.from_rows(rows, sum(line.count(-1) for line in board))


def with_cells(position, cells, char="F"):
    text = list(position.cells)
    for row, col in cells:
        text[row * position.cols + col] = char
    return Position(position.grid, "".join(text), position.mines)


def small_position(seed, flag_share=0.2):
    """One that some layout fits, small enough for brute force. Its flags are as often wrong as right."""
    random = Random(seed)
    rows, cols = random.choice(_SHAPES)
    board = generate_board(rows, cols, round(rows * cols * random.uniform(0.1, 0.45)), seed)
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    safe = [(row, col) for row, col in cells if board[row][col] >= 0]
    fewest = max(len(cells) - _MOST_COVERED, 0)
    opened = random.sample(safe, min(fewest + random.randint(0, 4), len(safe)))
    flags = [cell for cell in cells if cell not in opened and random.random() < flag_share]
    return with_cells(view(board, lambda *cell: cell in opened), flags)


@st.composite
def doubtful_positions(draw):
    """Small ones with any digits and any total, from nearly right to nonsense."""
    position = draw(st.integers(0, 10**6).map(small_position))
    cells = st.tuples(st.integers(0, position.rows - 1), st.integers(0, position.cols - 1))
    for cell, digit in draw(st.lists(st.tuples(cells, st.sampled_from("01112223345678")), max_size=4)):
        position = with_cells(position, [cell], digit)
    total = draw(st.just(position.mines) | st.integers(0, position.grid.area))
    return Position(position.grid, position.cells, total)


small_positions = st.integers(0, 10**6).map(small_position)


def lattice(rows, cols, seed=1):
    """Every other cell of every other row is open: all one component, as wide as the board."""
    return view(generate_board(rows, cols, rows * cols * 2 // 5, seed), lambda row, col: row % 2 and col % 2)


def played(rows, cols, mines, seed):
    """The positions of a game in which every safe cell is opened at once, and every guess is lucky."""
    game, random = new_game(rows, cols, mines, seed).reveal(rows // 2, cols // 2), Random(seed)
    board = game.board()
    while game.status is Status.PLAYING:
        position = game.position()
        yield position
        cells = analyze(position).safe
        if not cells:
            hidden = [divmod(at, cols) for at, char in enumerate(position.cells) if char == "."]
            cells = [random.choice([(row, col) for row, col in hidden if board[row][col] >= 0])]
        for cell in cells:
            game = game.reveal(*cell)
