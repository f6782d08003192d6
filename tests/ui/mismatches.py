"""Compares the board on the screen with the engine's, cell by cell."""

from itertools import product

from textual.geometry import Region

from minesweeper_tui import Status
from minesweeper_tui.ui.board.painter import _ASCII_HEIGHTS, tile_for
from minesweeper_tui.ui.board.scene import FaceKind, Layer
from minesweeper_tui.ui.game.screen import GameScreen
from minesweeper_tui.ui.look.glyphs import SYMBOLS
from minesweeper_tui.ui.look.look import Depth
from minesweeper_tui.ui.review.screen import ReviewScreen

_GLYPHS = {".": "·", "F": "⚑", "0": "", "*": "✱"}
_AS_ASCII = {glyph: plain for glyph, plain, _ in SYMBOLS.values()}


def mismatches(player):
    screen, picture = player.app.screen, player.text
    lines = picture.split("\n")
    view, truth = screen.view, _truth(player)
    if view.viewport is None:
        return [f"{view} shows no board"]
    (rows, cols), (width, height, _) = view.viewport, view.viewport.scale
    if (rows.cells, cols.cells) != (view.scene.grid.rows, view.scene.grid.cols):
        return [f"{view} is fitted to another board"]
    covers = [screen.query_one("#note").region]
    cursor = player.attempt.cursor if isinstance(screen, GameScreen) else screen.cursor
    if getattr(getattr(screen, "question", None), "answer", None):
        cursor = getattr(screen, "pointed_at", None)
    found, texture = [], ":" if screen.look.ascii_only else "░"
    for cell in product(rows.shown, cols.shown):
        x, y = player.point_of(cell)
        area = Region(x, y, width, height)
        if area not in view.region or any(each.y < area.bottom and y < each.bottom for each in covers):
            continue
        small = player.shown(cell, picture).strip() if height >= 3 else ""
        text = lines[y + (height - 1) // 2][x : x + width].strip(" ▌")
        text = text if small in text else small
        wanted = _drawn_over(view, cell, truth(cell), screen.look)
        if cell != cursor and (trace := getattr(view.scene, "traces", {}).get(cell)):
            wanted = [trace.text(screen.look, each).strip() for each in wanted]
        if screen.look.depth is Depth.NONE:
            text = text.strip(texture + " ") or ("·" if text else "")
        if screen.look.ascii_only:
            text = text.strip("| ")
            wanted += [_AS_ASCII.get(each, each) for each in wanted]
        shown = text.strip("[]% ").lstrip("0")
        fits = shown in [each.lstrip("0") for each in wanted] or (
            text == "[]" and cell == cursor and not truth(cell).isdigit()
        )
        if not fits or ("[" in text and cell != cursor) or (text == "·" and cell == cursor):
            found.append(f"{cell} shows {text!r} for {wanted!r}, with the cursor at {cursor}")
    return found


def _truth(player):
    """A function from a cell to its glyph."""
    screen = player.app.screen
    board = (
        player.board
        if isinstance(screen, GameScreen)
        else (getattr(screen, "question", None) or screen).shown
    )
    if not hasattr(board, "layout"):
        return lambda cell: _glyph(board.at(cell))
    if isinstance(screen, GameScreen) and player.attempt.hidden:
        return lambda _: "·"

    def count(cell):
        return _glyph(board.layout.row_text(cell[0])[cell[1]]) if board.layout else "·"

    return {
        Layer.PLAY: lambda cell: _seen(board, cell, board.status is Status.LOST),
        Layer.CHEAT: lambda cell: _seen(board, cell, board.layout is not None),
        Layer.MINES: lambda cell: "✱" if count(cell) == "✱" else "·",
        Layer.MARKS: lambda cell: _seen(board, cell, False).strip("12345678"),
        Layer.COUNTS: count,
    }[screen.view.scene.layer]


def _glyph(character):
    return _GLYPHS.get(character, character)


def _seen(board, cell, with_mines):
    if with_mines and cell in board.layout.mines and cell not in board.flags:
        return "◉" if cell in board.hit else "✱"
    if with_mines and cell in board.flags and cell not in board.layout.mines:
        return "‼" if cell in board.wrong_chord_flags else "✗"
    return "○" if cell in board.safe_marks else _glyph(board.at(cell))


def _drawn_over(view, cell, glyph, look):
    """The texts that would be right. Hints, presses and odds replace a glyph, but none may misstate a number.

    A number may be marked safe, since a fatal chord can open the cell that the verdict points to. The
    review may draw its route or its marks over a number.
    """
    scene, width = view.scene, view.viewport.scale.width
    if getattr(scene, "layer", Layer.PLAY) not in (Layer.PLAY, Layer.CHEAT):
        return [glyph]
    face, in_review = scene.overlay.get(cell), isinstance(view.screen, ReviewScreen)
    if face and (
        not glyph.isdigit()
        or face.kind is FaceKind.SURE_SAFE
        or (in_review and face.kind is not FaceKind.CLUE)
    ):
        return [tile_for(look, face, 0, width).text.strip()]
    if not scene.odds or glyph not in ("·", "○"):
        return [glyph]
    if certain := {0: "✓", 1: "▲"}.get(scene.odds.chance(cell)):
        return [certain]
    if scene.odds.is_interior(cell) or not scene.odds.has_total:
        return ["·"]
    heights = _ASCII_HEIGHTS if look.ascii_only else "▁▂▃▄▅▆▇"
    return [2 * bar for bar in heights] if width == 2 else [str(scene.odds.whole_percent(cell))]
