"""What a game tells a player about the roll that a choice leads to."""

from fractions import Fraction
from typing import ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Position, Step
from mythcore.words import decimal, percent

S = TypeVar("S")


class Figure(NamedTuple):
    """One exact number about a roll: the chance of an outcome, or an average."""

    #: Has a gap for the number, as in "Slays {}".
    wording: str
    value: Fraction
    is_chance: bool
    #: Whom it is about, by the game's own number, where one roll is made for several.
    about: int | None = None

    @property
    def number(self) -> str:
        return percent(self.value) if self.is_chance else decimal(self.value)

    def __str__(self) -> str:
        # A name may hold braces of its own. A chance comes after any name, and an average before.
        before, _, after = (str.rpartition if self.is_chance else str.partition)(self.wording, "{}")
        return f"{before}{self.number}{after}"


Figures: TypeAlias = tuple[Figure, ...]


def chance(outcome: str, value: Fraction) -> Figure:
    """How likely an outcome is.

    >>> print(chance("Slays", Fraction(5, 16)))
    Slays 31%
    """
    return Figure(f"{outcome} {{}}", value, True)


def average(value: Fraction, of: str) -> Figure:
    return Figure(f"avg {{}} {of}", value, False)


def average_change(value: Fraction, of: str) -> Figure:
    """What a roll adds or takes away on average. It has to be short, so a caveat says that.

    >>> print(average_change(Fraction(-3, 2), "Thunder"))
    −1.5 Thunder
    """
    return Figure(f"{'−' if value < 0 else '+'}{{}} {of}", abs(value), False)


class Oddsmaker(Generic[S]):
    """Every position that it is given holds only what the seat may know, and none of the dice."""

    #: Whether to leave out each figure that all of a prompt's choices share, as in a long form.
    terse: ClassVar[bool] = False

    def weighs(self, state: S, step: Step[S]) -> bool:
        """Whether the answer to this step can bear on a roll."""
        return False

    def of_choice(self, state: S, step: Step[S], choice: Choice) -> Figures | None:
        """A choice's odds, or None to have it played out as far as its roll."""
        return None

    def meanwhile(self, position: Position[S], prompt: Prompt, seat: str | None) -> str | None:
        """How things stand at a prompt beyond the form, or None if no roll lies that way."""
        return None

    def of_roll(self, position: Position[S], prompt: Prompt, seat: str | None) -> Figures:
        """The odds of the throw that a position is waiting for."""
        return ()

    def is_about(self, step: Step[S], choice: Choice) -> int | None:
        """Whose figures alone to put beside a choice, where one roll is made for several."""
        return None

    def caveat(self, state: S, step: Step[S]) -> str:
        """What could yet change the odds of this step's choices."""
        return ""
