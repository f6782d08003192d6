"""One spelling for each key, whichever protocol the terminal speaks and whichever alphabet it types."""

from collections.abc import Iterable

from textual.binding import Binding, BindingsMap
from textual.dom import DOMNode
from textual.events import Key
from textual.keys import _character_to_key, key_to_character
from textual.widget import Widget

_SHIFTED = {"/": "?", "=": "+", ",": "<", ".": ">"}
_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
_KEYPAD = ("insert", "end", "down", "pagedown", "left", "kp_begin", "right", "home", "up", "pageup")
"""What the keypad's digits are with Num Lock off."""
_KEYPAD_MOVES = {f"keypad_{digit}": name for digit, name in enumerate(_KEYPAD)}
_ALPHABETS = (
    ("йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"),  # Russian
    ("іїєў", "s]'o"),  # Where Ukrainian and Belarusian differ from it
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),  # Greek
    ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."),  # Hebrew
)
_PLACES = {letter: key for letters, keys in _ALPHABETS for letter, key in zip(letters, keys, strict=True)}


def keypad_key(digit: int) -> Key:
    return Key(f"keypad_{digit}", str(digit))


def by_place(event: Key) -> Key:
    """The key in the same place on a US keyboard, with Num Lock off. The same event if it is that already."""
    if event.key in _KEYPAD_MOVES:
        return Key(_KEYPAD_MOVES[event.key], None)
    held, plus, letter = (key_name(event) or "").rpartition("+")
    place = _PLACES.get(letter.lower())
    if place is None:
        return event
    return Key(held + plus + (_SHIFTED.get(place, place.upper()) if letter.isupper() else place), None)


def key_name(event: Key) -> str | None:
    """The character for a printable key, else Textual's name for it. None for a modifier alone."""
    *held, key = event.key.split("+") if event.key != "+" else ["+"]
    if key.endswith(_MODIFIERS) or key == "<ignore>":
        return None
    if held not in ([], ["shift"]):
        return event.key
    typed = event.character if event.is_printable else None
    character = typed or ("/" if key == "slash" else key_to_character(key))
    if not character or not character.isprintable() or character == " ":
        return event.key
    return _SHIFTED.get(character, character.upper()) if held else character


def textual_name(key: str) -> str:
    """The reverse of `key_name`. Textual has this only in private."""
    return _character_to_key(key) if len(key) == 1 else key


def key_event(key: str) -> Key:
    return Key(textual_name(key), key if len(key) == 1 else " " if key == "space" else None)


def press(widget: Widget, key: str) -> None:
    """Hand a widget a key. One that is merely posted would bubble up to the app as new input."""
    widget._forward_event(key_event(key))


def replace_bindings(node: DOMNode, bindings: Iterable[Binding]) -> None:
    """Textual takes bindings only from a class, but ours come from the settings, and change with them."""
    node._bindings = BindingsMap(bindings)
