"""Strikes, with Mytho TITAN's reroll to confirm a 6."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from typing import Annotated, NamedTuple

from mythcore.dice.combinatorics import ways_to_hit
from mythcore.dice.distribution import Distribution, yes_or_no
from mythcore.dice.sources import Dice, Pool
from mythcore.games.titan.rules.notation import read_piece
from mythcore.games.titan.rules.pieces import ABILITIES, Piece
from mythcore.kernel.answers import Event, Odds, Result, Thrown, die, marked
from mythcore.kernel.inputs import Switch, Text
from mythcore.kernel.question import Question
from mythcore.words import count, decimal, dice_count, how_often, numerals

# The strike number between pieces of equal skill.
EVEN_MATCH = 4
MYTHO = Switch("Mytho reroll of 6s")
ONES_MISS = Switch("1s always miss")


class ToHit(NamedTuple):
    """What a die must show, and what a 6 must then show again, if anything."""

    number: int
    confirms_on: int | None = None

    @property
    def ways(self) -> int:
        """How many of the 36 results of a die and its reroll are hits."""
        return (7 - self.number) * (7 - (self.confirms_on or 1))

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, 36)

    def __str__(self) -> str:
        return f"{self.number}, then {self.confirms_on}" if self.confirms_on else str(self.number)


@cache
def to_hit(skill_gap: int, *, mytho: bool, ones_miss: bool) -> ToHit:
    """What a striker needs, when its skill is `skill_gap` below the target's.

    >>> to_hit(1, mytho=True, ones_miss=True)
    ToHit(number=5, confirms_on=None)

    From a gap of 3, Mytho TITAN has each 6 rolled again:

    >>> to_hit(3, mytho=True, ones_miss=True)
    ToHit(number=6, confirms_on=4)
    """
    number = min(max(EVEN_MATCH + skill_gap, 2 if ones_miss else 1), 6)
    return ToHit(number, min(skill_gap + 1, 6) if mytho and skill_gap >= 3 else None)


def mytho_working(skill_gap: int, needs: ToHit) -> Iterator[Event]:
    """Explain how the two Mytho switches have changed what a strike needs, if they have."""
    if needs.number != to_hit(skill_gap, mytho=False, ones_miss=False).number:
        yield Event(
            f"1s always miss, so the strike number is {needs.number}.", "titan/strikes#ones-miss"
        )
    if needs.confirms_on:
        yield Event(
            f"The striker's skill counts as {skill_gap} lower, so each 6 is rolled again "
            f"and hits on {needs.confirms_on}{' or more' if needs.confirms_on < 6 else ''}.",
            "titan/strikes#confirming-sixes",
        )


def first_throw(faces: Sequence[int], needs: ToHit) -> tuple[int, Thrown, Event]:
    """Count the dice that hit, or that must be confirmed."""
    hits, shows = sum(face >= needs.number for face in faces), f"The strike shows {numerals(faces)}"
    if needs.confirms_on and hits:
        dice = (die(face, "rerolled" if face >= needs.number else "miss") for face in faces)
        text = f"{shows}: {count(hits, 'six', 'sixes')} to confirm."
        return hits, Thrown("Strike", tuple(dice)), Event(text, "titan/strikes#confirming-sixes")
    event = Event(f"{shows}: {count(hits, 'hit')}.", "titan/strikes#strike-number")
    return hits, marked("Strike", faces, needs.number), event


def reroll(faces: Sequence[int], confirms_on: int) -> tuple[int, Thrown, Event]:
    """Count the 6s that are confirmed."""
    hits = sum(face >= confirms_on for face in faces)
    text = f"The reroll shows {numerals(faces)}: {count(hits, 'hit')}."
    event = Event(text, "titan/strikes#confirming-sixes")
    return hits, marked("Rerolled 6s", faces, confirms_on), event


def hit_odds(dice: int, needs: ToHit, force: int) -> Distribution:
    chance = needs.chance
    ways = ways_to_hit(dice, chance.numerator, chance.denominator - chance.numerator)
    return Distribution((hits * force, weight) for hits, weight in enumerate(ways))


def forecast(hits: Distribution, needed: int, victim: str) -> Event:
    if slain := hits.at_least(needed):
        summary = f"This strike slays {victim} {how_often(slain)}"
    else:
        summary = f"This strike cannot slay {victim} by itself"
    text = f"{summary}. Hits average {decimal(hits.mean)}, of the {needed} needed."
    return Event(text, "titan/strikes#slaying")


def wounded(victim: str, hits: int, left: int) -> Event:
    fate = f"stands, {count(left, 'hit')} from death" if left > 0 else "is slain"
    return Event(f"{count(hits, 'hit')}: {victim} {fate}.", "titan/strikes#slaying")


@dataclass(frozen=True)
class Strike(Question):
    id = "titan.strike"

    striker: Annotated[str, Text("Striker")]
    target: Annotated[str, Text("Target")]
    mytho: Annotated[bool, MYTHO] = True
    ones_miss: Annotated[bool | None, ONES_MISS] = None

    @cached_property
    def pieces(self) -> tuple[Piece, Piece]:
        return read_piece(self.striker, "striker"), read_piece(self.target, "target")

    def check(self) -> None:
        _ = self.pieces
        if self.ones_miss is None:
            object.__setattr__(self, "ones_miss", self.mytho)

    @property
    def skill_gap(self) -> int:
        striker, target = self.pieces
        return target.skill - striker.skill

    @cached_property
    def needs(self) -> ToHit:
        return to_hit(self.skill_gap, mytho=self.mytho, ones_miss=bool(self.ones_miss))

    def play(self, dice: Dice) -> Result:
        (striker, target), needs = self.pieces, self.needs
        hits, pool, event = first_throw(dice.throw(Pool("Strike", striker.power))[0], needs)
        pools, events = [pool], [*self._setting_events(), event]
        if needs.confirms_on and hits:
            (faces,) = dice.throw(Pool("Rerolled 6s", hits))
            hits, pool, event = reroll(faces, needs.confirms_on)
            pools.append(pool)
            events.append(event)

        hits *= striker.force
        events.append(wounded(self._victim, hits, target.toughness - hits))
        outcomes = {"hits": hits, "slain": int(hits >= target.toughness)}
        return Result(outcomes, tuple(events), pools=tuple(pools))

    def odds(self) -> Odds:
        striker, target = self.pieces
        hits = hit_odds(striker.power, self.needs, striker.force)
        events = [
            *self._setting_events(),
            Event(f"Each die hits {how_often(self.needs.chance)}.", "titan/strikes#strike-number"),
            forecast(hits, target.toughness, self._victim),
        ]
        return Odds({"hits": hits, "slain": yes_or_no(hits.at_least(target.toughness))}, events)

    @property
    def _victim(self) -> str:
        return f"the {self.pieces[1].name or 'target'}"

    def _setting_events(self) -> Iterator[Event]:
        striker, target = self.pieces
        plain = to_hit(self.skill_gap, mytho=False, ones_miss=False).number
        capped = ", which is the limit" if plain != EVEN_MATCH + self.skill_gap else ""
        yield Event(
            f"{striker} strikes {target} with {dice_count(striker.power)}. Skill {striker.skill} "
            f"against {target.skill} gives strike number {plain}{capped}.",
            "titan/strikes#strike-number",
        )
        yield from mytho_working(self.skill_gap, self.needs)
        for piece, ability in ((striker, "double"), (striker, "triple"), (target, "guard")):
            if ability in piece.abilities:
                does, rule = ABILITIES[ability]
                yield Event(f"The {piece.name} {does}.", rule)
