"""A question is one roll or ruling: checked inputs, which can be resolved or given odds."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, fields, replace
from functools import cache
from typing import ClassVar, Self

from mythcore.dice.sources import Dice, RolledDice, TypedDice
from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Odds, Result
from mythcore.kernel.inputs import Input, read_faces, read_seed
from mythcore.words import quoted, series

Faces = Iterable[int] | str | None


@dataclass(frozen=True)
class Question(ABC):
    """Each field of a subclass is an input, declared as `Annotated[its type, its Input]`."""

    id: ClassVar[str]

    def __post_init__(self) -> None:
        defaults = self.defaults()
        for name, kind in self.inputs().items():
            value = getattr(self, name)
            if value is not defaults.get(name, MISSING):
                object.__setattr__(self, name, kind.read(name, value))
        self.check()

    @classmethod
    @cache
    def inputs(cls) -> Mapping[str, Input]:
        return {field.name: field.type.__metadata__[0] for field in fields(cls)}  # type: ignore[union-attr]

    @classmethod
    @cache
    def defaults(cls) -> Mapping[str, object]:
        return {field.name: field.default for field in fields(cls) if field.default is not MISSING}

    @classmethod
    def ask(cls, given: Mapping[str, object]) -> Self:
        cls.check_names(given)
        return cls(**given)

    @classmethod
    def check_names(cls, given: Mapping[str, object]) -> None:
        """Refuse an unknown input's name, or a missing input."""
        inputs, defaults = cls.inputs(), cls.defaults()
        for name in given:
            if name not in inputs:
                raise MythcoreError(
                    f"{cls.id} has no input called {quoted(name)}. It takes {series(inputs)}."
                )
        missing = [name for name in inputs if name not in given and name not in defaults]
        if missing:
            raise MythcoreError(f"{cls.id} is missing {series(missing)}.", field=missing[0])

    def check(self) -> None:  # noqa: B027
        """Refuse inputs that are each in range, but break a rule together."""

    @property
    def most_sides(self) -> int:
        return 6

    def resolve(self, faces: object = None, seed: object = None) -> Result:
        """Settle the question with typed faces, with seeded dice, or with fresh ones."""
        dice: Dice
        if faces is None:
            dice = RolledDice(read_seed(seed))
        elif seed is None:
            dice = TypedDice(read_faces(faces, single_digits=self.most_sides <= 9))
        else:
            raise MythcoreError("Give faces or a seed, not both.", field="faces")
        result = self.play(dice)
        dice.finish()
        return replace(result, faces=dice.faces)

    @abstractmethod
    def play(self, dice: Dice) -> Result:
        """Apply the rule, throwing what it calls for."""

    @abstractmethod
    def odds(self) -> Odds:
        """Work out the exact chance of every outcome."""
