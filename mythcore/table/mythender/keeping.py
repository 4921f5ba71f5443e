"""What the roster and one's own Myths have in common."""

from collections.abc import Callable
from itertools import count as numbers
from typing import NamedTuple

from mythcore.widgets.form import Form, button
from mythcore.widgets.markup import Html, tag

SAVED = "Saved on this device. Every change is kept as you make it."


def unused(name: str, longest: int, is_taken: Callable[[str], object]) -> str:
    """A newcomer never replaces a namesake.

    >>> unused("Ada", 40, ["Ada", "Ada 2"].count)
    'Ada 3'
    """
    names = (f"{name[: longest - 3].strip()} {n}" if n > 1 else name for n in numbers(1))
    return next(each for each in names if not is_taken(each))


class Cards(NamedTuple):
    """A card for each thing that is kept. Taking one away needs a second tap."""

    #: What its buttons' actions begin with.
    action: str
    verb: str
    #: The field that names whichever has had the first tap.
    doomed: str

    def draw(self, form: Form, name: str, kind: str, about: str, **marks: str | bool) -> Html:
        def doing(label: str, verb: str) -> Html:
            return button(label, data_action=f"{self.action} {verb.lower()}:{name}")

        if form.values.get(self.doomed) == name:
            away = doing(f"{self.verb} for good", self.verb)
        else:
            away = button(self.verb, data_picks=self.doomed, value=name)
        return tag(
            "div.mc-sheet",
            tag("div.mc-sheet-head", tag("p.mc-title", tag("bdi", name)), tag("span", kind)),
            tag("p.mc-echo", about),
            tag("div.mc-chips", doing("Edit", "edit"), doing("Export", "export"), away),
            role="group",
            aria_label=name,
            **marks,
        )
