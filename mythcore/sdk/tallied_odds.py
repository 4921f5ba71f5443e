"""Put a tally of a function's cases into words, as exact odds or as an estimate."""

from fractions import Fraction
from math import ceil, sqrt
from typing import Self

from mythcore.dice.distribution import Distribution
from mythcore.kernel.answers import Event, Odds
from mythcore.sdk.cases import Tally
from mythcore.sdk.parameters import label_of
from mythcore.words import count, decimal, percent

#: An estimate is within this many standard errors of the truth, 95 times in 100.
_ERRORS = 1.96
#: The standard deviation of a yes or no is never more than this.
_WIDEST_DEVIATION = 0.5


class TalliedOdds(Odds):
    def __init__(self, tally: Tally, method: str, summary: str) -> None:
        super().__init__(tally.chances, [Event(method, ""), Event(summary, "")])
        self.yes_or_no = tally.yes_or_no

    @classmethod
    def exact(cls, tally: Tally) -> Self:
        method = f"The rule was run on every set of faces: {count(tally.runs, 'case')}."
        return cls(tally, method, _summary(tally, has_margins=False))

    @classmethod
    def estimated(cls, tally: Tally, why: str) -> Self:
        points = _margin(100 * _WIDEST_DEVIATION, tally.runs)
        method = f"{why} Each figure is within its margin of the true one, 95 times in 100."
        caveat = f"Simulated estimate from {tally.runs:,} rolls, chances ±{points}%."
        return cls(tally, method, f"{caveat} {_summary(tally, has_margins=True)}")


def _summary(tally: Tally, *, has_margins: bool) -> str:
    sentences = []
    for name, chances in tally.chances.items():
        if name in tally.yes_or_no:
            figure = percent(chances[1])
        else:
            margin = f" ±{_margin(_deviation(chances), tally.runs)}" if has_margins else ""
            figure = f"{decimal(chances.mean)}{margin} on average"
        sentences.append(f"{label_of(name)}: {figure}.")
    return " ".join(sentences)


def _deviation(sample: Distribution) -> float:
    mean = sample.mean
    return sqrt(sum(share * (value - mean) ** 2 for value, share in sample.items()))


def _margin(deviation: float, runs: int) -> str:
    """Round the margin up, to one decimal place."""
    return decimal(Fraction(ceil(10 * _ERRORS * deviation / sqrt(runs)), 10))
