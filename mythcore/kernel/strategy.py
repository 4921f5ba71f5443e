"""What a game tells the strong bot's search: which answers to try, how far, and how to judge."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import sqrt
from typing import ClassVar, Generic, NamedTuple, TypeVar

from mythcore.dice.generator import Generator
from mythcore.dice.sources import Pool
from mythcore.kernel.prompts import Answer, Prompt
from mythcore.kernel.steps import Step

S = TypeVar("S")

_DRAWS_FOR_A_POOL = 10_000


class Sign(NamedTuple):
    """Something about the end of a playout that can show why one answer beat another."""

    #: Follows "It", with a gap for the average.
    text: str
    amount: float
    #: Roughly what 1 more of it is worth beside the other signs. Below 0, less is better.
    weight: float
    #: Whether it either happens or does not, so that its average is a percentage.
    is_event: bool = False


class Strategy(ABC, Generic[S]):
    """Made for one decision, from the state as the deciding seat sees it.

    The states that its methods are given come from playouts, in which all secrets are redealt.
    """

    #: The most moves to play out for one decision: about a second's worth in a browser.
    budget: ClassVar[int]
    #: By how many standard errors a playout's verdict must overrule the rules of thumb.
    doubt: float = 1.0
    #: No answer is dropped on fewer deals than this.
    fewest_deals: ClassVar[int] = 8

    def __init__(self, start: S, seat: str) -> None:
        self.start, self.seat = start, seat

    @abstractmethod
    def candidates(self, step: Step[S], prompt: Prompt) -> Sequence[Answer]:
        """The answers that are worth playing out. The rules of thumb would give the first."""

    @abstractmethod
    def habit(self, state: S, step: Step[S], prompt: Prompt) -> Answer:
        """A quick answer for any seat, within a playout."""

    @abstractmethod
    def judge(self, state: S, step: Step[S]) -> float | None:
        """The seat's chance of winning if a playout can stop before this step, or else None."""

    @abstractmethod
    def signs(self, state: S) -> Sequence[Sign]:
        """The same signs, in the same order, for every playout."""

    def searches(self, step: Step[S], prompt: Prompt) -> bool:
        """If not, the first candidate is taken, and the second serves only to explain it."""
        return True

    def throw(self, state: S, chance: Generator, pool: Pool, number: int) -> list[int]:
        """A deal's pools of one number begin with the same faces, so every answer has like luck."""
        chance.drawn = number * _DRAWS_FOR_A_POOL
        return chance.roll(pool.size, pool.sides)

    def maxim(self, step: Step[S]) -> str:
        """The reason for an answer taken without a search, where playouts show none."""
        return "The bot's rules of thumb favour it."

    def cost(self, state: S) -> float:
        """What the seat minds besides losing, as a share of a win."""
        return 0.0


def likelihood(lead: float) -> float:
    """Turn a lead into a chance. Unlike `exp`, a square root is the same on every machine.

    >>> likelihood(0), likelihood(0.75), round(likelihood(-0.75), 9)
    (0.5, 0.8, 0.2)
    """
    return (1 + lead / sqrt(1 + lead * lead)) / 2
