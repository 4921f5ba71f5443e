"""`@question`, which makes a question of a function."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from typing import Any, ClassVar, Self, TypeVar

from mythcore.dice import sources
from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.kernel.answers import Die, Event, Odds, Result, Thrown
from mythcore.kernel.inputs import Input, read_faces
from mythcore.kernel.question import Question
from mythcore.play import registry
from mythcore.play.registration import QuestionParts
from mythcore.sdk import cases, ids, mistakes, parameters
from mythcore.sdk.cases import Outcomes, Throw
from mythcore.sdk.dice import Dice, name_of
from mythcore.sdk.parameters import Parameters, label_of
from mythcore.sdk.tallied_odds import TalliedOdds
from mythcore.sdk.values import in_words
from mythcore.words import numerals

F = TypeVar("F", bound=Callable[..., Mapping[str, int]])

#: How many times a function is rolled to learn which dice it uses.
_TRIAL_ROLLS = 20


def question(id: str) -> Callable[[F], F]:
    """Register a function of `Dice` and some inputs, which returns its outcomes by name."""
    ids.check_question(id)

    def register(function: F) -> F:
        mistakes.note_file(function)
        first = next(iter(inspect.signature(function).parameters.values()), None)
        if first is None or first.default is not first.empty or first.annotation in (int, "int"):
            raise mistakes.MisuseError("A question's first parameter must be `dice: Dice`")
        inputs = parameters.read(function, after=1, reserved=("faces", "seed", "question"))
        ids.claim(id, function.__name__)
        attributes = {"id": id, "function": staticmethod(function), "parameters": inputs}
        asks = type(function.__name__, (FunctionQuestion,), attributes)
        widget = cache(lambda: import_module("mythcore.sdk.widget").widget_for(asks))

        game = id.partition(".")[0]
        so_far = registry.registration(game)
        questions = {**so_far.questions, id: QuestionParts(lambda: asks, widget)}
        registry.register(game, so_far._replace(questions=questions))
        return function

    return register


@dataclass(frozen=True)
class FunctionQuestion(Question):
    """The inputs are not fields, as ours are, so that they may have any names."""

    function: ClassVar[Callable[..., Any]]
    parameters: ClassVar[Parameters]
    keywords: tuple[tuple[str, object], ...]

    def __post_init__(self) -> None:
        """`ask` has read the inputs already."""

    @classmethod
    def inputs(cls) -> Mapping[str, Input]:  # type: ignore[override]
        return cls.parameters.inputs

    @classmethod
    def defaults(cls) -> Mapping[str, object]:  # type: ignore[override]
        return cls.parameters.defaults

    @classmethod
    def ask(cls, given: Mapping[str, object]) -> Self:
        given = {name.lower(): value for name, value in given.items()}
        cls.check_names(given)
        return cls(tuple(cls.parameters.keywords(given).items()))

    @property
    def most_sides(self) -> int:
        return max(self.sides_seen, default=6)

    @cached_property
    def sides_seen(self) -> set[int]:
        """The kinds of dice that a few rolls used. A rare outcome may call for another kind."""
        chance, seen = Generator(0), set[int]()

        def throw(dice: int, sides: int) -> list[int]:
            seen.add(sides)
            return chance.roll(dice, sides)

        try:
            for _ in range(_TRIAL_ROLLS):
                self._run(throw)
        except MythcoreError:
            # The roll that is really made will report this, if it meets it too.
            pass
        return seen

    def resolve(self, faces: object = None, seed: object = None) -> Result:
        if isinstance(faces, str) and not faces.strip().isdecimal():
            # Faces that are set apart are taken as they stand, in case a rare roll has more sides.
            faces = read_faces(faces, single_digits=False)
        return super().resolve(faces, seed)

    def play(self, dice: sources.Dice) -> Result:
        outcomes = self._run(lambda n, sides: dice.throw(sources.Pool(name_of(sides), n, sides))[0])
        rolls = [f"{pool.size}{pool.name} shows {numerals(faces)}" for pool, faces in dice.throws]
        lines = [f"{', then '.join(rolls)}."] if rolls else []
        lines.append(" ".join(f"{label_of(n)}: {in_words(v)}." for n, v in outcomes.items()))
        faces_by_kind: dict[str, list[Die]] = {}
        for pool, faces in dice.throws:
            faces_by_kind.setdefault(pool.name, []).extend(Die(f, sides=pool.sides) for f in faces)
        return Result(
            {name: int(value) for name, value in outcomes.items()},
            tuple(Event(line, "") for line in lines),
            pools=tuple(Thrown(name, tuple(thrown)) for name, thrown in faces_by_kind.items()),
        )

    def odds(self) -> Odds:
        try:
            tally = cases.exactly(self._run)
        except mistakes.MisuseError as error:
            raise mistakes.located(error, type(self).function) from error
        return TalliedOdds.exact(tally)

    def estimate(self, why: str) -> Odds:
        return TalliedOdds.estimated(cases.estimated(self._run), why)

    def _run(self, throw: Throw) -> Outcomes:
        function = type(self).function
        try:
            return cases.checked(function(Dice(throw), **dict(self.keywords)))
        except MythcoreError:
            raise
        except Exception as error:
            raise mistakes.located(error, function) from error
