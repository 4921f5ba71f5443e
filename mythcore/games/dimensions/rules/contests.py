"""Contests: three dice and a rating on each side, once or several times running."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from mythcore.dice.combinatorics import ways_to_total_at_most
from mythcore.dice.distribution import yes_or_no
from mythcore.dice.sources import Dice, Pool
from mythcore.kernel.answers import Event, Odds, Result, Thrown, marked
from mythcore.kernel.inputs import Whole
from mythcore.kernel.question import Question
from mythcore.words import how_often, numerals

DICE = 3
COUNTERATTACK_MARGIN = 5


def attacker_wins(attack: int, defence: int) -> bool:
    """The higher score wins, and a tie goes to the defender."""
    return attack > defence


def chance_to_win(attacker: int, defender: int) -> Fraction:
    """The attacker's chance in one roll, from the two ratings."""
    lead = attacker - defender
    if not attacker_wins(0, 0):
        lead -= 1
    # A die is as likely to show 7 minus a face as the face itself. So the defender's dice minus
    # the attacker's have the same distribution as the sum of all the dice, minus 7 * DICE.
    return Fraction(ways_to_total_at_most(lead + 7 * DICE, 2 * DICE, sides=6), 6 ** (2 * DICE))


@dataclass(frozen=True)
class Contest(Question):
    id = "dimensions.contest"

    attacker: Annotated[int, Whole("Attacker", 0, 999)]
    defender: Annotated[int, Whole("Defender", 0, 999)]
    rolls: Annotated[int, Whole("Rolls", 1, 100)] = 1

    def play(self, dice: Dice) -> Result:
        events: list[Event] = []
        pools: list[Thrown] = []
        for roll in range(1, self.rolls + 1):
            which = f", roll {roll}" if self.rolls > 1 else ""
            sides = Pool(f"Attacker{which}", DICE), Pool(f"Defender{which}", DICE)
            attacking, defending = dice.throw(*sides)
            attack, defence = sum(attacking) + self.attacker, sum(defending) + self.defender
            pools += [marked(sides[0].name, attacking), marked(sides[1].name, defending)]
            events.append(
                Event(
                    f"{f'Roll {roll}: the' if which else 'The'} attacker's {numerals(attacking)} "
                    f"and rating {self.attacker} make {attack}; the defender's "
                    f"{numerals(defending)} and rating {self.defender} make {defence}.",
                    "dimensions/contests#roll",
                )
            )
            if not attacker_wins(attack, defence):
                break

        if self.rolls == 1 and defence - attack >= COUNTERATTACK_MARGIN:
            text = f"In a scam on a player, losing by {defence - attack} allows a counterattack."
            events.append(Event(text, "dimensions/contests#counterattack"))
        events.append(self._verdict(roll, attack, defence))
        success = 1 if attacker_wins(attack, defence) else 0
        return Result({"success": success}, tuple(events), pools=tuple(pools))

    def odds(self) -> Odds:
        once = chance_to_win(self.attacker, self.defender)
        success = once**self.rolls
        events = [
            Event(
                f"Rating {self.attacker} attacks rating {self.defender}, and loses any tie.",
                "dimensions/contests#ties",
            ),
            Event(f"The attacker wins a roll {how_often(once)}.", "dimensions/contests#roll"),
        ]
        if self.rolls > 1:
            text = f"The attacker wins {self._every_roll} {how_often(success)}."
            events.append(Event(text, "dimensions/contests#missions"))
        return Odds({"success": yes_or_no(success)}, events)

    @property
    def _every_roll(self) -> str:
        return "both rolls" if self.rolls == 2 else f"all {self.rolls} rolls"

    def _verdict(self, roll: int, attack: int, defence: int) -> Event:
        won = attacker_wins(attack, defence)
        if won:
            score, rule = f"{attack} to {defence}", "dimensions/contests#roll"
        elif attack < defence:
            score, rule = f"{defence} to {attack}", "dimensions/contests#roll"
        else:
            score, rule = f"on a tie at {attack}", "dimensions/contests#ties"
        if self.rolls == 1:
            return Event(f"The {'attacker' if won else 'defender'} wins, {score}.", rule)
        if won:
            text = f"The attacker wins {self._every_roll}, and succeeds."
        else:
            text = f"The defender wins roll {roll} of {self.rolls}, {score}: the attacker fails."
        return Event(text, "dimensions/contests#missions")
