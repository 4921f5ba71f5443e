"""A roll as a widget makes it, which can be repeated, and reads real percentile dice."""

import re
from dataclasses import dataclass, replace

from mythcore.dice.sources import Dice
from mythcore.games.roller.notation.expressions import Comparison
from mythcore.games.roller.rolls import Roll
from mythcore.kernel.answers import Event, Result, Thrown
from mythcore.words import count, series

_TENS_AND_UNITS = (
    r"(?P<tens>[0-9])0?[\s,.+/-]+(?P<units>[0-9])",
    r"(?P<units>[0-9])[\s,.+/-]+(?P<tens>[0-9])0",
)


@dataclass(frozen=True)
class WidgetRoll(Roll):
    can_repeat = True

    @property
    def is_one_d100(self) -> bool:
        terms = self.parsed.terms
        if len(terms) != 1 or terms[0].rerolls or terms[0].explodes_on:
            return False
        return (terms[0].dice, terms[0].die, self.parsed.repeats) == (1, "d100", 1)

    @property
    def reading(self) -> list[Event]:
        first, *doubts = super().reading
        if self.parsed.repeats > 1:
            first = replace(first, text=f"{first.text} It is rolled {self.parsed.repeats} times.")
        return [first, *doubts]

    def resolve(self, faces: object = None, seed: object = None) -> Result:
        for order in _TENS_AND_UNITS if self.is_one_d100 and isinstance(faces, str) else ():
            if pair := re.fullmatch(order, str(faces)):
                face = int(pair["tens"] + pair["units"]) or 100
                result = super().resolve([face], seed)
                text = f"The percentile dice {pair['tens']}0 and {pair['units']} make {face}."
                reading, *working = result.events
                return replace(result, events=(reading, Event(text, "dice#real-dice"), *working))
        return super().resolve(faces, seed)

    def play(self, dice: Dice) -> Result:
        """The outcomes of a repeated roll are its totals, each under its number."""
        if self.parsed.repeats == 1:
            return super().play(dice)
        events, pools, totals, names = [*self.reading], list[Thrown](), {}, []
        for number in range(1, self.parsed.repeats + 1):
            result = super().play(dice)
            working = " ".join(event.text for event in result.events[1:])
            events.append(Event(f"Roll {number}: {working}", "dice#repeating"))
            pools += [pool._replace(name=f"{pool.name}, roll {number}") for pool in result.pools]
            total = totals[str(number)] = result.outcomes["total"]
            band = self.bands[result.outcomes["band"]] if self.bands else None
            names.append(f"{band.name} ({total})" if band else str(total))
        if isinstance(self.parsed.expression, Comparison) and not self.bands:
            verdict = (
                f"{count(sum(totals.values()), 'success', 'successes')} in {len(totals)} rolls."
            )
        else:
            verdict = f"{'Results' if self.bands else 'Totals'}: {series(names)}."
        return Result(totals, (*events, Event(verdict, "dice#repeating")), pools=tuple(pools))
