"""Decide which of a screen's controls a guest may use, and list them.

The patterns are exact, because `markup.tag` escapes every quote and angle bracket in text.
"""

import re
from typing import Any

from mythcore.web.table.board import Board

#: These need no control: a changed field, the Enter key, and the opening of an aside's form.
ALWAYS = ("", "submit", "aside")
_ACTIONS = (
    *("roll", "real-dice", "take-suggestion", "fill-suggestion"),
    *("undo", "undo-allow", "undo-refuse", "export-log"),
)
#: This field would show a menu of the host's in place of the game.
_HOSTS_FIELD = "screen"

_BUTTON = re.compile(r"<button([^>]*)>.*?</button>", re.DOTALL)
_ACTION = re.compile(r' data-action="([^"]*)"')
_FIELD = re.compile(r' (?:name|data-picks)="([^"]*)"')
_ESCAPES = {"&quot;": '"', "&lt;": "<", "&gt;": ">", "&amp;": "&"}


def without_hosts_buttons(html: str, board: Board[Any]) -> str:
    """Leave out each button that would reach the host's files, collection or other games."""
    boards_actions = tuple(f"board:{start}" for start in board.guest_actions)

    def kept(button: re.Match[str]) -> str:
        actions = _ACTION.findall(button[1])
        is_a_guests = all(a in _ACTIONS or a.startswith(boards_actions) for a in actions)
        return button[0] if is_a_guests and _HOSTS_FIELD not in _FIELD.findall(button[1]) else ""

    return _BUTTON.sub(kept, html)


def listed(html: str) -> list[str]:
    actions = (action(_unescaped(name)) for name in _ACTION.findall(html))
    fields = (field(_unescaped(name)) for name in _FIELD.findall(html))
    return sorted({*actions, *fields})


def action(name: str) -> str:
    return f"action {name}"


def field(name: str) -> str:
    return f"field {name}"


def _unescaped(text: str) -> str:
    for escape, character in _ESCAPES.items():
        text = text.replace(escape, character)
    return text
