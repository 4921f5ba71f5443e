"""What a page sends about a widget, and what it gets back."""

from dataclasses import dataclass, field
from typing import Any

from mythcore.errors import MythcoreError


@dataclass(frozen=True)
class WidgetRequest:
    """A widget's state, and what the reader did to it."""

    question: str
    #: The text of each field after the last response.
    values: dict[str, str]
    #: What the reader has changed since, or for `open`, what the link holds.
    edits: dict[str, str] = field(default_factory=dict)
    #: `roll`, `open`, `example`, one of the widget's own as `verb:detail`, or none.
    action: str = ""
    #: Whatever the widget asked the page to store for it.
    memory: str = ""
    #: The form's id, which makes the widget's element ids unique in its page.
    key: str = "widget"
    #: The address of the site's home page, for citations.
    root: str = ""
    brief: bool = False
    #: What the fence has fixed, such as a title. Unlike the fields, no link can change it.
    definition: dict[str, str] = field(default_factory=dict)
    #: The stored text of the reader's kept items, for a widget that keeps some.
    collection: str = ""

    @classmethod
    def read(cls, parts: dict[str, Any]) -> "WidgetRequest":
        """Check a request by hand, since `serialization` would make a rules page load game code."""
        try:
            request = cls(**parts)
            texts = [
                *request.values.values(),
                *request.edits.values(),
                *request.definition.values(),
            ]
        except (TypeError, AttributeError) as error:
            raise MythcoreError("The request does not have a widget's fields.") from error
        texts += [request.question, request.action, request.memory, request.key, request.root]
        texts.append(request.collection)
        if not all(isinstance(text, str) for text in texts):
            raise MythcoreError("Every part of a widget's request must be text.")
        return request


@dataclass(frozen=True)
class WidgetResponse:
    html: str
    values: dict[str, str]
    #: What a link needs to show this again.
    link: dict[str, str]
    memory: str
    #: The refusal that the HTML shows, if any.
    refusal: str | None
    collection: str
