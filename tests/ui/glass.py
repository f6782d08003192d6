"""What a terminal would show after every update so far, and what a redraw from nothing would."""

from minesweeper_tui.ui.old.screen.base import BoardScreen
from minesweeper_tui.ui.old.widgets.drawn_screen import DrawnScreen
from rich.cells import cell_len
from textual._compositor import ChopsUpdate, LayoutUpdate


class Glass:
    """It takes only the parts of an update that the real app writes."""

    def __init__(self, app):
        self._app = app
        self._writes = []
        display = app._display

        def record(screen, update):
            if not app._batch_count:
                self._take(update)
            display(screen, update)

        app._display = record
        app.action_redraw()

    @property
    def settled(self):
        """No repaint is on its way."""
        top = self._app.screen
        if self._app._resize_event or top._dirty_widgets or top._repaint_required or top._layout_required:
            return False
        return not any(
            each.message_queue_size or each._update_timer._active.is_set() for each in self._visible
        )

    def stale(self):
        """The lines that differ from a redraw, in a character or in a colour."""
        shown, wanted = _lines(self._writes), _lines(_writes_of(self._redraw()))
        found = [f"{each} has an old size" for each in self._visible if each.outer_size != self._app.size]
        for y in sorted(shown.keys() | wanted.keys()):
            was, now = shown.get(y, {}), wanted.get(y, {})
            if columns := sorted(x for x in was.keys() | now.keys() if was.get(x) != now.get(x)):
                x = columns[0]
                texts = ("".join(line[x][0] for x in sorted(line)) for line in (was, now))
                found.append("\n".join([f"At {x},{y}: {was.get(x)} for {now.get(x)}", *texts]))
        return found

    @property
    def _visible(self):
        top = self._app.screen
        return [*self._app._background_screens, top] if top.styles.background.a < 1 else [top]

    def _take(self, update):
        if isinstance(update, LayoutUpdate):
            self._writes = []
        self._writes += _writes_of(update)

    def _redraw(self):
        for screen in self._visible:
            screen._styles_cache.clear()
            screen._layout_cache.clear()
            screen._dirty_regions.add(screen.outer_size.region)
            if isinstance(screen, BoardScreen):
                screen._drawn = ()
                screen.view._faces.clear()
            if isinstance(screen, DrawnScreen):
                screen.draw()
                screen._backdrop = []
                for part in screen.stack:
                    part._drawn.clear()
        return self._app.screen._compositor.render_update(True, self._app._background_screens)


def _writes_of(update):
    """Each is a column, a line and a strip."""
    if isinstance(update, LayoutUpdate):
        return [(0, y, [each for strip in line for each in strip]) for y, line in enumerate(update.strips)]
    if not isinstance(update, ChopsUpdate):
        return []
    return [
        (max(x, left), y, strip.crop(max(x, left) - x, min(end, right) - x))
        for y, left, right in update.spans
        for end, (x, strip) in zip(update.chop_ends[y], update.chops[y].items(), strict=False)
        if strip is not None and max(x, left) < min(end, right)
    ]


def _lines(writes):
    """By line and column, a character and how it looks. A wide one is followed by an empty one."""
    lines = {}
    for x, y, segments in writes:
        line = lines.setdefault(y, {})
        for text, style, _ in segments:
            look = style and str(style)
            cells = text
            if cell_len(text) != len(text):
                cells = [each for char in text for each in (char, "")[: cell_len(char)]]
            line.update(enumerate(((char, look) for char in cells), x))
            x += len(cells)
    return lines
