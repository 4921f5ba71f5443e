"""The fields of a game that are face down: how they are marked, blanked and dealt again."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from typing import Any, NamedTuple, NoReturn, TypeAlias

from mythcore.dice.generator import Generator


class Secret(NamedTuple):
    #: Whether the field is a dict by player, in which each player sees their own entry.
    is_private: bool
    pack: str
    any_of: tuple[object, ...]


Secrets: TypeAlias = Mapping[str, Secret]


def hidden(*, pack: str = "", any_of: Iterable[object] = ()) -> Any:
    """Mark a field that nobody sees, such as a deck."""
    return Secret(False, pack, tuple(any_of))


def private(*, pack: str = "", any_of: Iterable[object] = ()) -> Any:
    """Mark a dict by player, such as the hands, in which each player sees only their own entry."""
    return Secret(True, pack, tuple(any_of))


class FaceDown:
    """Stands for an unseen card. Using it is an error, so that nothing is worked out from it."""

    def __eq__(self, other: object) -> NoReturn:
        raise LookupError("a face-down card has been read")

    def __bool__(self) -> NoReturn:
        raise LookupError("a face-down card has been read")

    def __str__(self) -> str:
        return "?"


_Change: TypeAlias = Callable[[Secret, Any], Any]


def face_down(own: Any, secrets: Secrets, seat: str | None) -> Any:
    """Give a copy of a game's fields, with a `FaceDown` for each card that a seat cannot see."""
    seen = copy(own)
    _change_unseen(seen, secrets, seat, lambda secret, card: FaceDown())
    return seen


def unseen_packs(own: Any, secrets: Secrets, seat: str | None) -> dict[str, list[Any]]:
    """Gather the cards that a seat cannot see into packs, in an order that gives nothing away."""
    packs = defaultdict[str, list[Any]](list)

    def gather(secret: Secret, card: object) -> None:
        if not secret.any_of:
            packs[_pack_of(secret, card)].append(card)

    _change_unseen(copy(own), secrets, seat, gather)
    return {name: sorted(packs[name], key=repr) for name in sorted(packs)}


def redeal(
    own: Any, secrets: Secrets, seat: str | None, chance: Generator, leaving: Collection[Any] = ()
) -> None:
    """Shuffle each pack's unseen cards together, and deal them back to the same places."""
    packs = unseen_packs(own, secrets, seat)
    for cards in packs.values():
        cards[:] = [card for card in cards if card not in leaving]
        chance.shuffle(cards)

    def deal(secret: Secret, card: object) -> object:
        if secret.any_of:
            return secret.any_of[chance.below(len(secret.any_of))]
        return card if card in leaving else packs[_pack_of(secret, card)].pop()

    _change_unseen(own, secrets, seat, deal)


def _pack_of(secret: Secret, card: object) -> str:
    return f"{secret.pack} {type(card).__name__}"


def _change_unseen(own: Any, secrets: Secrets, seat: str | None, change: _Change) -> None:
    """Replace the secret fields with changed copies. The old lists and dicts are left alone."""
    for name, secret in secrets.items():
        value = getattr(own, name)
        changed = _changed(value, secret, change, seat if secret.is_private else None)
        setattr(own, name, changed)


def _changed(value: Any, secret: Secret, change: _Change, owner: str | None = None) -> Any:
    """Everyone can see the shape of a secret: its lengths, its keys, and where it holds None."""
    if isinstance(value, dict):
        return {k: v if k == owner else _changed(v, secret, change) for k, v in value.items()}
    if isinstance(value, list):
        return [_changed(item, secret, change) for item in value]
    return None if value is None else change(secret, value)
