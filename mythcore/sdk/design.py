"""What `@game` has learned from a designer's class."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mythcore.sdk import mistakes
from mythcore.sdk.parameters import Parameters
from mythcore.sdk.secrets import Secrets
from mythcore.sdk.state import State

#: The names of players who give none.
COLOURS = ("Red", "Blue", "Green", "Gold", "Violet", "Teal", "Pink", "Grey")
#: By id.
DESIGNS: dict[str, "Design"] = {}


@dataclass(frozen=True, eq=False)
class Design:
    id: str
    name: str
    #: The paragraphs of the class's docstring.
    about: list[str]
    players: range
    options: Parameters
    #: The class as a dataclass, and the `State` that holds one.
    own_type: type
    state_type: type[State]
    fields: tuple[str, ...]
    #: The fields that always hold a list or a dict.
    collections: tuple[str, ...]
    starts: Mapping[str, Any]
    secrets: Secrets
    #: A save names a method only by one of these keys.
    methods: Mapping[str, Callable[..., Any]]

    @property
    def keeps_score(self) -> bool:
        return "score" in self.methods

    def scores(self, state: State) -> list[int]:
        score = self.methods["score"]
        try:
            return [int(score(state.own, player)) for player in state.players]
        except Exception as error:
            raise mistakes.located(error, score) from error
