"""A term is dice that are thrown and counted alike, such as `4d6kh3` or `5d10>=8`."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import Literal, NamedTuple

from mythcore.dice.sources import FATE_FACES
from mythcore.words import count, dice_count, series

#: Each comparison's test, and its words.
COMPARISONS = {
    ">=": (operator.ge, "{} or more"),
    "<=": (operator.le, "{} or less"),
    ">": (operator.gt, "more than {}"),
    "<": (operator.lt, "less than {}"),
    "=": (operator.eq, "{}"),
    "<>": (operator.ne, "anything but {}"),
}

#: The lowest and the highest value. Exploding dice make one of them infinite.
Bounds = tuple[float, float]


class Target(NamedTuple):
    """The faces that an option applies to."""

    comparison: str
    number: int

    def takes(self, face: int) -> bool:
        return bool(COMPARISONS[self.comparison][0](face, self.number))

    def __str__(self) -> str:
        return f"{self.comparison}{self.number}"

    def briefly(self) -> str:
        """Leave out the = where it is understood, as in ro1."""
        return str(self).removeprefix("=") if self.number >= 0 else str(self)

    def in_words(self) -> str:
        return COMPARISONS[self.comparison][1].format(self.number)


class Keep(NamedTuple):
    """Which of some dice or totals are kept, as how many are dropped from each end."""

    lowest_dropped: int
    highest_dropped: int

    def kept(self, among: int) -> int:
        return among - self.lowest_dropped - self.highest_dropped

    def places(self, values: Sequence[float]) -> list[int]:
        """The places of the values that are kept. Among equals, the first is kept."""
        direction = 1 if self.highest_dropped else -1
        ranked = sorted(range(len(values)), key=lambda place: direction * values[place])
        skipped = self.lowest_dropped if self.highest_dropped else 0
        return sorted(ranked[skipped : skipped + self.kept(len(values))])

    def written(self, among: int) -> str:
        if self.lowest_dropped and self.highest_dropped:
            return f"dl{self.lowest_dropped}dh{self.highest_dropped}"
        return f"{'kl' if self.highest_dropped else 'kh'}{self.kept(among)}"

    def in_words(self, among: int) -> str:
        if self.lowest_dropped and self.highest_dropped:
            return f"all but the lowest {self.lowest_dropped} and highest {self.highest_dropped}"
        end = "the lowest" if self.highest_dropped else "the highest"
        return end if self.kept(among) == 1 else f"{end} {self.kept(among)}"


class Stretch(NamedTuple):
    """Neighbouring faces that a term treats alike."""

    scores: range
    #: The chance of each of the scores, relative to those of the die's other stretches.
    weight: int
    explodes: bool


@dataclass
class Term:
    """Each throw is rerolled, then explodes, then is raised or lowered; then dice are kept."""

    dice: int
    faces: range
    rerolls: tuple[Target, ...] = ()
    rerolls_once: bool = False
    explodes_on: Target | None = None
    explosion: Literal["endless", "once", "compound"] = "endless"
    least: int | None = None
    most: int | None = None
    keep: Keep | None = None
    hit: Target | None = None
    failure: Target | None = None
    label: str = field(default="", compare=False)

    @property
    def is_fate(self) -> bool:
        return self.faces == FATE_FACES

    @property
    def die(self) -> str:
        return "dF" if self.is_fate else f"d{len(self.faces)}"

    @property
    def kept(self) -> int:
        return self.keep.kept(self.dice) if self.keep else self.dice

    @property
    def is_plain(self) -> bool:
        """Whether each die simply scores its face."""
        return (
            not (self.rerolls or self.explodes_on or self.hit) and self.least is self.most is None
        )

    @property
    def scores_whole_dice(self) -> bool:
        """Whether explosions are added to their die before it is ranked or counted."""
        return bool(self.keep or (self.hit and self.explosion == "compound"))

    def is_rerolled(self, face: int) -> bool:
        return bool(self.rerolls) and any(target.takes(face) for target in self.rerolls)

    def explodes(self, face: int) -> bool:
        return self.explodes_on is not None and self.explodes_on.takes(face)

    def value_of(self, face: int) -> int:
        if self.least is not None and face < self.least:
            return self.least
        return self.most if self.most is not None and face > self.most else face

    def score_of(self, value: int) -> int:
        """What a value adds to the total: itself, or where hits are counted, 1, 0 or -1."""
        if self.hit is None:
            return value
        if self.hit.takes(value):
            return 1
        return -1 if self.failure and self.failure.takes(value) else 0

    @cached_property
    def stretches(self) -> list[Stretch]:
        """What one throw scores, after any reroll. A die of any size has only a few stretches."""
        if self.is_plain:
            return [Stretch(self.faces, 1, False)]
        alike = [(faces, self.is_rerolled(faces[0])) for faces in self._alike_faces()]
        standing, second_chance = 1, 0
        if self.rerolls_once:
            standing = len(self.faces)
            second_chance = sum([len(faces) for faces, is_rerolled in alike if is_rerolled])
        stretches = []
        for faces, is_rerolled in alike:
            if weight := second_chance if is_rerolled else standing + second_chance:
                low, high = self.value_of(faces[0]), self.value_of(faces[-1])
                if not self.scores_whole_dice:
                    low, high = self.score_of(low), self.score_of(high)
                if low == high:
                    weight *= len(faces)
                stretches.append(Stretch(range(low, high + 1), weight, self.explodes(faces[0])))
        return stretches

    def _alike_faces(self) -> Iterator[range]:
        start, stop = self.faces.start, self.faces.stop
        targets = (*self.rerolls, self.explodes_on, self.hit, self.failure)
        edges = {start, stop}
        for number in (self.least, self.most, *[target.number for target in targets if target]):
            if number is not None and start <= number < stop:
                edges.update((number, number + 1))
        return (range(*pair) for pair in pairwise(sorted(edges)))

    def weight(self, *, exploding: bool) -> int:
        """The weight of all the throws that explode, or of all that do not."""
        return sum([len(s.scores) * s.weight for s in self.stretches if s.explodes == exploding])

    @cached_property
    def die_bounds(self) -> Bounds:
        """The bounds of one die with its explosions."""
        stopping: list[int] = []
        exploding: list[int] = []
        for scores, _, explodes in self.stretches:
            (exploding if explodes else stopping).extend((scores[0], scores[-1]))
        if not exploding:
            return min(stopping), max(stopping)
        if self.explosion == "once":
            second = stopping + exploding
            totals = [*stopping, min(exploding) + min(second), max(exploding) + max(second)]
            return min(totals), max(totals)
        return (
            -inf if min(exploding) < 0 else min(stopping),
            inf if max(exploding) > 0 else max(stopping),
        )

    def bounds(self) -> Bounds:
        lowest, highest = (self.faces[0], self.faces[-1]) if self.is_plain else self.die_bounds
        if self.hit and self.scores_whole_dice:
            lowest, highest = -1 if self.failure else 0, 1
        kept = self.kept
        return lowest * kept, highest * kept

    def __str__(self) -> str:
        text = f"{self.dice}{self.die}"
        for target in self.rerolls:
            text += f"{'ro' if self.rerolls_once else 'rr'}{target.briefly()}"
        if self.least is not None:
            text += f"min{self.least}"
        if self.most is not None:
            text += f"max{self.most}"
        explosion = self._explosion_written()
        keep = self.keep.written(self.dice) if self.keep else ""
        hits = f"{self.hit or ''}{f'f{self.failure.briefly()}' if self.failure else ''}"
        # Any other comparison after an explosion's sign would name the faces that explode.
        if not explosion or (explosion == "!" and hits.startswith(">=")):
            return text + explosion + keep + hits
        return text + hits + explosion + keep

    def _explosion_written(self) -> str:
        if self.explodes_on is None:
            return ""
        target = "" if self.explodes_on == ("=", self.faces[-1]) else str(self.explodes_on)
        endless = "x" if target else "!"
        return {"endless": endless, "once": "xo", "compound": "!!"}[self.explosion] + target

    def in_words(self) -> str:
        if self.is_fate:
            parts = [f"{dice_count(self.dice, 'Fate')} of -1, 0 or 1"]
        else:
            parts = [f"{dice_count(self.dice)} with {count(len(self.faces), 'side')}"]
        if self.rerolls:
            faces = series((target.in_words() for target in self.rerolls), "or")
            parts.append(f"rerolling {faces} {'once' if self.rerolls_once else 'every time'}")
        if self.explodes_on:
            once = " once" if self.explosion == "once" else ""
            parts.append(f"exploding{once} on {self.explodes_on.in_words()}")
            if self.scores_whole_dice:
                parts.append("adding each explosion to its die")
        if self.least is not None:
            parts.append(f"raising each face to at least {self.least}")
        if self.most is not None:
            parts.append(f"lowering each face to at most {self.most}")
        if self.keep:
            parts.append(f"keeping {self.keep.in_words(self.dice)}")
        if self.hit:
            parts.append(f"counting a hit for each that shows {self.hit.in_words()}")
        if self.failure:
            parts.append(f"taking a hit away for each other that shows {self.failure.in_words()}")
        return ", ".join(parts)
