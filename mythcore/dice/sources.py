"""Where faces come from: a generator, or a person with real dice."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from mythcore.dice import limits
from mythcore.errors import MythcoreError
from mythcore.words import count, series

# Python would drop a negative seed's sign, so seeds wrap round instead.
_SEEDS = 2**128
FATE_FACES = range(-1, 2)


class Pool(NamedTuple):
    """Dice of one kind, picked up together."""

    name: str
    size: int
    sides: int = 6

    @property
    def faces(self) -> range:
        return range(1, self.sides + 1)


class FatePool(Pool):
    """Fate dice, which show a minus, a blank or a plus."""

    @property
    def faces(self) -> range:
        return FATE_FACES


class TooFewFacesError(MythcoreError):
    """The typed faces ran out. `throws` holds the dice so far, so that a page can draw them."""

    def __init__(self, message: str, throws: Sequence[tuple[Pool, Sequence[int]]]) -> None:
        super().__init__(message, field="faces")
        self.throws = throws
        self.missing = sum(pool.size - len(faces) for pool, faces in throws)


class Dice(ABC):
    """A source of faces, which remembers every face that it has given."""

    def __init__(self) -> None:
        self.throws: list[tuple[Pool, list[int]]] = []

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(face for _, faces in self.throws for face in faces)

    def throw(self, *pools: Pool) -> list[list[int]]:
        """Throw some pools at once, and give the faces of each."""
        limits.check_roll(sum(pool.size for pool in pools))
        thrown = [self._faces_for(pool) for pool in pools]
        self.throws += zip(pools, thrown, strict=True)
        self._check_throw(pools)
        return thrown

    @abstractmethod
    def _faces_for(self, pool: Pool) -> list[int]: ...

    def _check_throw(self, pools: Sequence[Pool]) -> None:  # noqa: B027
        """Refuse a throw for which there were too few faces."""

    def finish(self) -> None:  # noqa: B027
        """Refuse faces that no throw asked for."""


class RolledDice(Dice):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        # random() is the one method whose sequence Python promises never to change.
        self._random = random.Random(None if seed is None else seed % _SEEDS).random

    def _faces_for(self, pool: Pool) -> list[int]:
        lowest = pool.faces.start
        return [int(self._random() * pool.sides) + lowest for _ in range(pool.size)]


class TypedDice(Dice):
    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self._given = len(faces)
        self._unused = iter(faces)
        self._wanted = 0

    def _faces_for(self, pool: Pool) -> list[int]:
        self._wanted += pool.size
        faces = list(islice(self._unused, pool.size))
        for face in faces:
            if face not in pool.faces:
                if isinstance(pool, FatePool):
                    raise MythcoreError(
                        f"A Fate die has no face {face}. Give -1, 0 or 1, or their signs: - 0 +.",
                        field="faces",
                    )
                hint = ", with a space between faces" if pool.sides > 9 else ""
                if face == 0 and pool.sides in (10, 100):
                    hint = f": a die that shows 0 has rolled {pool.sides}"
                raise MythcoreError(
                    f"A d{pool.sides} has no face {face}. "
                    f"Give a face from 1 to {pool.sides}{hint}.",
                    field="faces",
                )
        return faces

    def _check_throw(self, pools: Sequence[Pool]) -> None:
        missing = self._wanted - self._given
        if missing > 0:
            sizes = Counter[str]()
            for pool in pools:
                sizes[pool.name] += pool.size
            throw = series(f"{size} for {name}" for name, size in sizes.items() if size)
            which = "the next throw" if len(self.throws) > len(pools) else "the throw"
            raise TooFewFacesError(
                f"Too few faces: you gave {self._given}, and {which} needs {throw}. "
                f"Add {count(missing, 'more face')}.",
                self.throws,
            )

    def finish(self) -> None:
        used = len(self.faces)
        if used < self._given:
            raise MythcoreError(
                f"Too many faces: you gave {self._given}, and this roll uses {used or 'none'}. "
                f"Remove {count(self._given - used, 'face')}, or clear them for a new throw.",
                field="faces",
            )


def throw_exploding(dice: Dice, *pools: Pool, exploding: Sequence[bool]) -> list[list[list[int]]]:
    """Throw the pools, then rethrow each exploding top face until none is left.

    Each die comes back as its run of faces. Rethrows are made together, as at a table:

    >>> throw_exploding(TypedDice([6, 2, 6, 6, 1, 3]), Pool("Stunt", 3), exploding=[True])
    [[[6, 6, 3], [2], [6, 1]]]
    """
    runs = [[[face] for face in faces] for faces in dice.throw(*pools)]
    live = [(pools[i], runs[i]) for i in range(len(pools)) if exploding[i]]
    while live := [
        (pool, again)
        for pool, pool_runs in live
        if (again := [run for run in pool_runs if run[-1] == pool.sides])
    ]:
        rethrows = [
            Pool(f"exploding {pool.sides}s", len(again), pool.sides) for pool, again in live
        ]
        for (_, again), faces in zip(live, dice.throw(*rethrows), strict=True):
            for run, face in zip(again, faces, strict=True):
                run.append(face)
    return runs
