"""Roll dice notation, and name the band that its total falls in."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated

from mythcore.dice.distribution import Distribution
from mythcore.dice.sources import Dice
from mythcore.errors import MythcoreError
from mythcore.games.roller import band_text
from mythcore.games.roller.bands import (
    Band,
    Bands,
    chances_of,
    distribution_over,
    gaps,
    place_of,
    range_in_words,
)
from mythcore.games.roller.notation.expressions import (
    Comparison,
    Expression,
    as_sum,
    bounds_of,
    terms_of,
    value_of,
)
from mythcore.games.roller.notation.parser import Notation, parse
from mythcore.games.roller.notation.scanner import offered, refusal
from mythcore.games.roller.notation.terms import COMPARISONS, Term
from mythcore.games.roller.notation.wording import in_words, written
from mythcore.games.roller.odds.totals import distribution_of
from mythcore.games.roller.throws import throw
from mythcore.kernel.answers import Event, Odds, Result
from mythcore.kernel.inputs import Text
from mythcore.kernel.question import Question
from mythcore.words import count, decimal, how_often, numerals, percent, series

_BANDS_IN_A_SENTENCE = 6


@dataclass(frozen=True)
class Roll(Question):
    id = "dice"
    can_repeat = False

    notation: Annotated[str, Text("Notation")]
    bands: Annotated[tuple[Band, ...] | None, Bands("Bands")] = None

    @cached_property
    def parsed(self) -> Notation:
        return parse(self.notation)

    @cached_property
    def total(self) -> Distribution:
        return distribution_of(self.parsed.expression)

    def check(self) -> None:
        if self.parsed.repeats > 1 and not self.can_repeat:
            raise refusal(
                f"Only the dice page repeats a roll. Ask for {written(self.parsed.expression)} "
                f"{self.parsed.repeats} times, or to multiply, write * in place of x."
            )
        self._check_bands()

    def _check_bands(self) -> None:
        """Refuse bands that leave out a total which the dice can make."""
        if not self.bands or not (
            missed := list(gaps(self.bands, bounds_of(self.parsed.expression)))
        ):
            return
        try:
            # Some totals between the lowest and the highest never come up, as 17 in d6*10+d6.
            chances = chances_of(missed, self.total)
            missed = [gap for gap, chance in zip(missed, chances, strict=True) if chance]
        except MythcoreError:
            pass
        if missed:
            totals = series(map(range_in_words, missed[:5]), "or")
            raise band_text.refusal(
                f"No band takes a total of {totals}, which {written(self.parsed.expression)} can "
                "roll. Widen a band, or add one."
            )

    @property
    def most_sides(self) -> int:
        return max((len(term.faces) for term in self.parsed.terms), default=1)

    @property
    def reading(self) -> list[Event]:
        """How the notation was read, and any doubt that this is what was meant."""
        expression, comment, doubt = self.parsed.expression, self.parsed.comment, self.parsed.doubt
        text = f"{written(expression)} means {in_words(expression)}."
        if comment:
            text += f" “{comment}” is only a label."
        events = [Event(text, "dice#notation")]
        if doubt:
            events.append(Event(f"{doubt.reason} {offered(doubt.offer)}", "dice#targets"))
        return events

    def resolve(self, faces: object = None, seed: object = None) -> Result:
        if isinstance(faces, str) and any(term.is_fate for term in self.parsed.terms):
            faces = _with_fate_signs_as_numbers(faces)
        return super().resolve(faces, seed)

    def play(self, dice: Dice) -> Result:
        expression, doubt = self.parsed.expression, self.parsed.doubt
        rolled = throw(dice, self.parsed.terms)
        values = [each.value for each in rolled]
        outcomes = {"total": value_of(expression, iter(values))}
        verdict = _verdict(expression, values)
        if doubt:
            verdict += f" {doubt.reason} {offered(doubt.offer)}"
        events = [self.reading[0], *(each.event() for each in rolled)]
        events.append(Event(verdict, "dice#targets" if doubt else "dice#notation"))
        if self.bands:
            outcomes["band"] = place_of(outcomes["total"], self.bands)
            name = self.bands[outcomes["band"]].name.rstrip(".")
            events.append(Event(f"{name}, on a total of {outcomes['total']}.", "dice#bands"))
        subtracted = list(_subtracted(expression))
        pools = (r.thrown(is_subtracted=any(r.term is t for t in subtracted)) for r in rolled)
        return Result(outcomes, tuple(events), pools=tuple(pools))

    def odds(self) -> Odds:
        outcomes = {"total": self.total}
        if self.bands:
            outcomes["band"] = distribution_over(self.bands, self.total)
        return _RollOdds(outcomes, self)

    def working(self, outcomes: Mapping[str, Distribution]) -> Iterator[Event]:
        yield from self.reading
        if isinstance(self.parsed.expression, Comparison):
            yield Event(f"The roll succeeds {how_often(self.total[1])}.", "dice#odds")
        else:
            yield Event(_summary(self.total), "dice#odds")
        if self.bands:
            chances = [f"{b.name} {percent(outcomes['band'][i])}" for i, b in enumerate(self.bands)]
            yield Event(f"{numerals(chances, ', ', _BANDS_IN_A_SENTENCE)}.", "dice#bands")


class _RollOdds(Odds):
    """Wording a small roll's odds takes longer than counting them, so it waits to be asked for."""

    def __init__(self, outcomes: dict[str, Distribution], roll: Roll) -> None:
        self._outcomes, self._roll = outcomes, roll

    @cached_property
    def events(self) -> tuple[Event, ...]:  # type: ignore[override]
        return tuple(self._roll.working(self))


def _with_fate_signs_as_numbers(faces: str) -> str:
    """Read the signs on Fate dice.

    >>> _with_fate_signs_as_numbers("+-0+").split(), _with_fate_signs_as_numbers("- -1 6").split()
    (['1', '-1', '0', '1'], ['-1', '-1', '6'])
    """
    numbers = {"+": " 1 ", "-": " -1 ", "0": " 0 "}
    faces = faces.replace("−", "-").replace("–", "-")
    signs = r"[+-](?![0-9])" if re.search("[1-9]", faces) else "[+0-]"
    return re.sub(signs, lambda sign: numbers[sign[0]], faces)


def _subtracted(expression: Expression) -> Iterator[Term]:
    total = as_sum(expression.parts[0] if isinstance(expression, Comparison) else expression)
    for sign, part in zip(total.signs, total.parts, strict=True):
        if sign < 0:
            yield from terms_of(part)


def _verdict(expression: Expression, values: list[int]) -> str:
    if isinstance(expression, Comparison):
        total, target = expression.parts
        split = len(terms_of(total))
        wanted = COMPARISONS[expression.comparison][1].format(_sum_up(target, values[split:]))
        outcome = "Success" if value_of(expression, iter(values)) else "Failure"
        return f"{outcome}: {_sum_up(total, values[:split])}, and it needed {wanted}."
    if isinstance(expression, Term) and expression.hit:
        return f"Total: {count(values[0], 'hit')}."
    return f"Total: {_sum_up(expression, values)}."


def _sum_up(expression: Expression, values: list[int]) -> str:
    """Write the arithmetic on the terms' values, and its result."""
    total, shown = value_of(expression, iter(values)), iter(values)
    working = written(expression, lambda _: str(next(shown)))
    working = re.sub(r"(?<![a-z])\((-?[0-9]+)\)", r"\1", working)
    return working if working == str(total) else f"{working} = {total}"


def _summary(total: Distribution) -> str:
    if len(total) == 1:
        return f"The total is always {min(total)}."
    low, high = _percentile(total, 25), _percentile(total, 75)
    chance = total.at_least(low) - total.at_least(high + 1)
    return (
        f"The average is {decimal(total.mean)}. "
        f"A total of {range_in_words((low, high))} comes up {how_often(chance)}."
    )


def _percentile(total: Distribution, percent: int) -> int:
    """Find the lowest total that at least `percent` rolls in a hundred do not exceed."""
    values, above = list(total), Fraction(100 - percent, 100)
    return values[bisect_left(values, True, key=lambda value: total.at_least(value + 1) <= above)]
