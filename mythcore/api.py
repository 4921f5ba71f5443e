"""The one function that the browser's worker calls. Its messages are private to this package."""

import json
from importlib import import_module
from typing import Any

from mythcore.errors import MythcoreError
from mythcore.kernel.json_text import LONGEST_SAVE, ShapeError, from_json
from mythcore.web import widgets
from mythcore.web.messages import WidgetRequest
from mythcore.words import series

# A request may hold a save and a collection, and escaping their quotes makes them longer.
_LONGEST_REQUEST = 3 * LONGEST_SAVE

#: The type and the handler of each kind of request besides a widget's. They are imported only when
#: they are needed, so that a rules page does not wait for the code that plays whole games.
_KINDS = {
    "table.open": ("table.messages:ScreenRequest", "table.handlers:open_table"),
    "table.open-link": ("table.messages:OpenLinkRequest", "table.handlers:open_link"),
    "table.open-item": ("table.messages:OpenItemRequest", "table.handlers:open_item"),
    "table.tap": ("table.messages:TapRequest", "table.handlers:tap"),
    "table.foresee": ("table.messages:TapRequest", "table.handlers:foresee"),
    "table.file": ("table.messages:FileRequest", "table.handlers:tap"),
    "table.think": ("table.messages:ThinkRequest", "table.handlers:think"),
    "table.load": ("table.messages:LoadRequest", "table.handlers:load"),
    "table.save": ("table.messages:GameRequest", "table.handlers:save"),
    "table.export": ("table.messages:GameRequest", "table.handlers:export"),
    "table.link": ("table.messages:LinkRequest", "table.handlers:link"),
    "phones.seats": ("table.messages:ScreenRequest", "phones.handlers:seats"),
    "phones.reseat": ("phones.messages:ReseatRequest", "phones.handlers:reseat"),
    "phones.tap": ("phones.messages:GuestRequest", "phones.handlers:tap"),
    "phones.foresee": ("phones.messages:GuestRequest", "phones.handlers:foresee"),
    "phones.think": ("phones.messages:GuestRequest", "phones.handlers:think"),
    "lab.form": ("lab.state:Request", "lab.form:respond"),
    "lab.play": ("lab.plans:Request", "lab.plans:respond"),
    "lab.findings": ("lab.report:Request", "lab.report:respond"),
    "saved": ("saved.messages:SavedPageRequest", "saved:respond"),
}


def handle(json_text: str) -> str:
    """Answer a request from any part of a page. Whatever the text, the answer is JSON."""
    try:
        return answer(json_text)
    except MythcoreError as error:
        return json.dumps({"error": str(error)})
    except Exception as error:
        # An exception would cross into JavaScript and leave the reader's tap unanswered.
        return json.dumps({"error": f"The engine has a fault ({type(error).__name__})."})


def answer(json_text: str) -> str:
    """Answer a request as `handle` does, but raise a refusal or a fault."""
    return json.dumps(vars(_respond(_parsed(json_text))))


def _parsed(json_text: str) -> Any:
    if not isinstance(json_text, str) or len(json_text) > _LONGEST_REQUEST:
        raise MythcoreError(f"A request is text of at most {_LONGEST_REQUEST:,} characters.")
    try:
        return from_json(json_text)
    except ValueError as error:
        raise MythcoreError("The request is not JSON that the engine can read.") from error


def _respond(parts: Any) -> Any:
    kind = parts.pop("kind", None) if isinstance(parts, dict) else None
    if kind == "widget":
        return widgets.respond(WidgetRequest.read(parts))
    if not isinstance(kind, str) or kind not in _KINDS:
        raise MythcoreError(f"A request must name its kind: {series(['widget', *_KINDS], 'or')}.")
    request_type, handler = (_load(name) for name in _KINDS[kind])
    try:
        request = import_module("mythcore.kernel.serialization").read(request_type, parts)
    except ShapeError as error:
        raise MythcoreError(f"This {kind} request cannot be read: {error}.") from error
    return handler(request)


def _load(name: str) -> Any:
    module, _, attribute = name.partition(":")
    return getattr(import_module(f"mythcore.web.{module}"), attribute)
