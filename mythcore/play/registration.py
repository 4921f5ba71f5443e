"""A game's registration, which says where each of its parts is.

A part is written as `module:name`, inside the game's package. It is imported when it is first
needed, so that a rules page does not wait for the code that plays or draws a whole game. A game
that has no package, as `mythcore.sdk` makes them, gives a function that makes the part instead.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

Part: TypeAlias = str | Callable[[], Any]


class QuestionParts(NamedTuple):
    #: A subclass of `kernel.question.Question`.
    question: Part
    #: A subclass of `web.widgets.widget.Widget`.
    widget: Part


class Registration(NamedTuple):
    package: str | None
    #: By id. An id is the game's id, a full stop and a name, as in `mygame.attack`.
    questions: Mapping[str, QuestionParts] = {}
    #: A subclass of `kernel.rules.Rules`. It names the game's bots and odds.
    rules: Part = ""
    #: A subclass of `kernel.measures.Measures`.
    measures: Part = ""
    #: A subclass of `web.table.board.Board`. It names the game's scenes and kinds of kept item.
    board: Part = ""
    #: Optional, where there is no board to name them: a tuple of `web.collection.kinds.Kind`.
    kinds: str = ""
    #: Optional: a subclass of `play.review.Review`, for a game's ending and its rematch.
    review: Part = ""
    #: Optional: a function from the reader's `Collection` to the lab's `Example`s.
    examples: str = ""
    #: Optional: a `web.data_tables.DataTables`. Only the site's build imports it.
    data_tables: str = ""
    #: Optional: by name, functions that draw on a `web.diagrams.Canvas`. Only the build needs them.
    diagrams: str = ""
    #: Optional: packages that few pages need. A browser fetches each only when it is imported.
    fetched_apart: tuple[str, ...] = ()

    def load(self, part: Part) -> Any:
        if callable(part):
            return part()
        module, name = part.split(":")
        return getattr(import_module(f"{self.package}.{module}"), name)
