"""The dice roller, which serves every game."""

from collections.abc import Mapping

from mythcore.games.roller.rolls import Roll
from mythcore.kernel.answers import Result
from mythcore.kernel.question import Faces

__all__ = ["roll"]


def roll(
    notation: str,
    *,
    bands: Mapping[str, str | int] | str | None = None,
    faces: Faces = None,
    seed: int | None = None,
) -> Result:
    """Roll dice notation, for its `total` and, given `bands`, its `band`, counted from 0."""
    return Roll.ask({"notation": notation, "bands": bands}).resolve(faces, seed)
