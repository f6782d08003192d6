"""Textual's command palette, dressed like the other popovers."""

from textual.binding import Binding
from textual.command import CommandPalette


class Palette(CommandPalette):
    DEFAULT_CSS = """
    Palette {
        background: $background 70%;
        #--container { width: 60; max-width: 100%; margin-top: 1; background: $surface; }
        #--input, #--input.--list-visible { border: round $border-blurred; }
        SearchIcon { display: none; }
        CommandInput, CommandInput:focus { height: 1; border: none; }
        CommandList, CommandList:focus {
            border: round $border-blurred;
            background: $surface;
            scrollbar-size-vertical: 1;
            text-style: none;
        }
        CommandList > .option-list--option { padding: 0 1; text-style: none; }
        CommandList > .option-list--option-highlighted {
            background: $block-cursor-background;
            color: $block-cursor-foreground;
            text-style: $block-cursor-text-style !important;
        }
    }
    """
    # Textual's own paging raises KeyError in a list that has not been laid out yet.
    BINDINGS = [Binding("pageup", "command_list('first')"), Binding("pagedown", "command_list('last')")]
