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
    """A measurement at the end of a playout, used to explain why one answer beat another."""

    #: The rest of a sentence that begins with "It", with `{}` where the average goes.
    text: str
    amount: float
    #: Roughly what one unit of `amount` is worth, compared with other signs. A negative weight
    #: means that less is better.
    weight: float
    #: Whether `amount` is always 0 or 1, so that its average is shown as a percentage.
    is_event: bool = False


class Strategy(ABC, Generic[S]):
    """A game's guidance for the search of one decision.

    `start` is the state as the deciding seat sees it. The states that the methods are given come
    from playouts, in which all secrets have been redealt.
    """

    #: The most moves to play out for one decision: about a second's worth in a browser.
    budget: int
    #: To be chosen, an answer must beat the first remaining candidate by this many standard errors.
    doubt: float = 1.0
    #: Every answer is played out in at least this many deals before the search may drop it.
    fewest_deals: ClassVar[int] = 8
    #: The budget ends a search only after a multiple of this many deals.
    deals_at_a_time: ClassVar[int] = 1
    #: Errors that show a deal to have been impossible. All answers tie in such a deal.
    forgives: tuple[type[Exception], ...] = ()

    def __init__(self, start: S, seat: str) -> None:
        self.start, self.seat = start, seat

    @abstractmethod
    def candidates(self, step: Step[S], prompt: Prompt) -> Sequence[Answer]:
        """List the answers worth playing out, starting with the one that rules of thumb favour."""

    @abstractmethod
    def habit(self, state: S, step: Step[S], prompt: Prompt) -> Answer:
        """Give a quick answer for whichever seat is asked during a playout."""

    @abstractmethod
    def judge(self, state: S, step: Step[S]) -> float | None:
        """Estimate the seat's chance of winning to end the playout here, or give None to go on."""

    @abstractmethod
    def signs(self, state: S) -> Sequence[Sign]:
        """Measure the end of a playout. Every playout must give the same signs, in one order."""

    def searches(self, step: Step[S], prompt: Prompt) -> bool:
        """Whether to search this decision.

        If not, the first candidate is chosen, and the second is played out only to explain why.
        """
        return True

    def begin_playout(self, deal: int, seed: int) -> None:
        """Take note of a playout's deal, counted from 0, and of a seed that the deal has."""

    def throw(self, state: S, chance: Generator, pool: Pool, number: int) -> list[int]:
        """Roll the pool that comes at place `number` in a playout.

        Within a deal, pools with the same number begin with the same faces, so that every answer is
        tried with the same luck.
        """
        chance.drawn = number * _DRAWS_FOR_A_POOL
        return chance.roll(pool.size, pool.sides)

    def maxim(self, step: Step[S]) -> str:
        """Give the reason for an answer chosen without a search, if playouts show no reason."""
        return "The bot's rules of thumb favour it."

    def cost(self, state: S) -> float:
        """Give a penalty for the seat's losses along the way, as a fraction of a win's value."""
        return 0.0


def likelihood(lead: float) -> float:
    """Turn a lead into a chance. Unlike `exp`, a square root is the same on every machine.

    >>> likelihood(0), likelihood(0.75), round(likelihood(-0.75), 9)
    (0.5, 0.8, 0.2)
    """
    return (1 + lead / sqrt(1 + lead * lead)) / 2
