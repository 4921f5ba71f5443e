"""Losing Resolve, the cascade of Setbacks that it can start, and getting it back."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from mythcore.games.mythwatch.rules.state import Mythmaker
from mythcore.words import series

ALLIES_LOSE = 2
SLEEP_RESTORES = 5


class Loss(NamedTuple):
    #: The Mythmaker whose Setback causes this loss, or None for the first loss.
    fallen: int | None
    #: The Resolve left to each Mythmaker who loses some.
    left: dict[int, int]


def cascade(party: Sequence[Mythmaker], losses: Mapping[int, int]) -> Iterator[Loss]:
    """Yield the first loss of Resolve, and then the loss that each Setback causes.

    The cascade always ends, because nobody recovers during it and so nobody can fall twice.
    """
    standing = {who: each.resolve for who, each in enumerate(party) if each.resolve}
    allies_lose = dict.fromkeys(standing, ALLIES_LOSE)
    queue: list[tuple[int | None, Mapping[int, int]]] = [(None, losses)]
    while queue:
        fallen, lost = queue.pop(0)
        left = {who: max(had - lost[who], 0) for who, had in standing.items() if who in lost}
        standing = {who: now for who, now in (standing | left).items() if now}
        queue += [(who, allies_lose) for who, now in left.items() if not now]
        yield Loss(fallen, left)


def brought_down(party: Sequence[Mythmaker], losses: Mapping[int, int]) -> list[Mythmaker]:
    """List those who would take a Setback, in order."""
    return [party[who] for who, _ in cascade(party, losses) if who is not None]


def warning(party: Sequence[Mythmaker], losers: Collection[int], loss: int) -> str:
    """Say whom a loss would bring down, in order. The text is empty if nobody would fall."""
    fallen = brought_down(party, dict.fromkeys(losers, loss))
    if not fallen:
        return ""
    text = f"Falls to 0 Resolve: {', then '.join(each.name for each in fallen)}."
    leaving = [each.name for each in fallen if each.is_on_last_chance]
    return f"{text} The story would end for {series(leaving)}." if leaving else text


def recovered(hits: int, max_resolve: int) -> int:
    """The Resolve that the Mind Stunt gives back.

    >>> [recovered(hits, max_resolve=10) for hits in (0, 3, 12)]
    [1, 3, 10]
    """
    return min(max(hits, 1), max_resolve)
