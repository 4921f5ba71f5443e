"""Throw the terms of a roll, and tell what each came to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mythcore.dice.sources import Dice, FatePool, Pool
from mythcore.games.roller.notation.terms import Term
from mythcore.kernel.answers import Die, Event, Mark, Thrown, fate_die
from mythcore.words import count, numerals


class _Throw(NamedTuple):
    face: int
    is_rerolled: bool
    explodes: bool


def throw(dice: Dice, terms: Sequence[Term]) -> list["RolledTerm"]:
    """Throw every die, and then together, as at a table, all that are rerolled or explode."""
    runs: list[list[list[_Throw]]] = [[[] for _ in range(term.dice)] for term in terms]
    live = list(zip(terms, runs, strict=True))
    while live:
        thrown = dice.throw(*[_pool(term, waiting) for term, waiting in live])
        for (term, waiting), faces in zip(live, thrown, strict=True):
            for run, face in zip(waiting, faces, strict=True):
                run.append(_next_throw(term, run, face))
        live = [
            (term, again)
            for term, waiting in live
            if (again := [run for run in waiting if run[-1].is_rerolled or run[-1].explodes])
        ]
    return list(map(RolledTerm, terms, runs))


def _pool(term: Term, waiting: list[list[_Throw]]) -> Pool:
    if not waiting[0]:
        name = str(term)
    elif any(run[-1].is_rerolled for run in waiting):
        name = f"{term.die} thrown again"
    else:
        faces = {run[-1].face for run in waiting}
        name = f"exploding {faces.pop()}s" if len(faces) == 1 else f"exploding {term.die}"
    return (FatePool if term.is_fate else Pool)(name, len(waiting), len(term.faces))


def _next_throw(term: Term, run: list[_Throw], face: int) -> _Throw:
    must_stand = term.rerolls_once and run and run[-1].is_rerolled
    if term.is_rerolled(face) and not must_stand:
        return _Throw(face, is_rerolled=True, explodes=False)
    is_spent = term.explosion == "once" and any(each.explodes for each in run)
    return _Throw(face, is_rerolled=False, explodes=term.explodes(face) and not is_spent)


class RolledTerm:
    """A term's dice and their value. A run is one die's throws, with its rerolls and explosions."""

    def __init__(self, term: Term, runs: list[list[_Throw]]) -> None:
        self.term, self._runs = term, runs
        values = [
            [term.value_of(each.face) for each in run if not each.is_rerolled] for run in runs
        ]
        self._totals = list(map(sum, values))
        kept = term.keep.places(self._totals) if term.keep else range(term.dice)
        self._kept = set(kept)
        if term.scores_whole_dice:
            self._counted = [self._totals[place] for place in kept]
        else:
            self._counted = [value for die in values for value in die]
        self.value = sum(map(term.score_of, self._counted))

    @property
    def name(self) -> str:
        return f"{self.term} {self.term.label}".strip()

    def event(self) -> Event:
        term = self.term
        runs = ["".join(self._written(run)) for run in self._runs]
        has_runs = term.explodes_on or term.rerolls or (term.least, term.most) != (None, None)
        text = f"{self.name} shows {numerals(runs, ', ' if has_runs else ' ')}"
        if term.keep:
            text += f" and keeps {numerals(self._counted)}"
        if term.failure:
            scores = list(map(term.score_of, self._counted))
            text += (
                f": {count(scores.count(1), 'hit')} less {scores.count(-1)}, making {self.value}"
            )
        elif term.hit:
            text += f": {count(self.value, 'hit')}"
        elif len(self._counted) > 1:
            text += f", making {self.value}"
        return Event(f"{text}.", self._rule())

    def _written(self, run: list[_Throw]) -> Iterator[str]:
        for face, is_rerolled, explodes in run:
            value = self.term.value_of(face)
            if is_rerolled:
                yield f"{face} rerolled to "
            else:
                yield str(face) if value == face else f"{face} as {value}"
            if explodes:
                yield "+"

    def _rule(self) -> str:
        term = self.term
        if term.hit:
            return "dice#hits"
        if term.keep:
            return "dice#keeping"
        if term.explodes_on:
            return "dice#exploding"
        return "dice#rerolling" if term.rerolls else "dice#notation"

    def thrown(self, *, is_subtracted: bool) -> Thrown:
        dice = (self._die(place, each) for place, run in enumerate(self._runs) for each in run)
        return Thrown(f"minus {self.name}" if is_subtracted else self.name, tuple(dice))

    def _die(self, place: int, throw: _Throw) -> Die:
        mark, term = self._mark(place, throw), self.term
        die = fate_die(throw.face) if term.is_fate else Die(throw.face, sides=len(term.faces))
        return die._replace(mark=mark, exploded=throw.explodes)

    def _mark(self, place: int, throw: _Throw) -> Mark:
        term = self.term
        if throw.is_rerolled:
            return "rerolled"
        if place not in self._kept:
            return "dropped"
        if term.hit is None:
            return "kept" if term.keep else "plain"
        value = self._totals[place] if term.scores_whole_dice else term.value_of(throw.face)
        marks: dict[int, Mark] = {1: "hit", 0: "miss", -1: "lost"}
        return marks[term.score_of(value)]
