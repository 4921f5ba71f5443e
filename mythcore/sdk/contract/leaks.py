"""Find what a game tells a seat about cards that stay hidden from it."""

import re
from collections.abc import Sequence
from typing import Any

from mythcore.dice.generator import Generator
from mythcore.kernel.game import Game, match_of
from mythcore.kernel.match import Match
from mythcore.kernel.serialization import clone
from mythcore.sdk import secrets, values
from mythcore.sdk.design import Design
from mythcore.sdk.mistakes import MistakeError


def in_a_move(design: Design, before: Game, move: str, after: Game, seat: str) -> str:
    """Make the move again with the cards that stay hidden in other places, and name what differs.

    A line that is said to one player is taken to be meant for them.
    """
    match, unseen = match_of(before), _unseen(design, after, seat)
    turned_up = _unseen(design, before, seat)
    for card in unseen:
        if card in turned_up:
            turned_up.remove(card)
    position = clone(match.position)
    secrets.redeal(position.state.own, design.secrets, seat, Generator(len(match.moves)), turned_up)
    twin = Game(Match(match.rules, position, match.log))
    try:
        if not twin.prompt or move not in [choice.id for choice in twin.prompt.choices]:
            return ""
        twin.play(move)
    except MistakeError:
        # The rules could never have led to this deal.
        return ""
    if _unseen(design, twin, seat) != unseen:
        return ""

    lines, other_lines = ([entry.text for entry in game.log()] for game in (after, twin))
    if lines != other_lines:
        differing = (a for a, b in zip(lines, other_lines, strict=False) if a != b)
        return f"the line {next(differing, lines[-1])!r}"
    fields, other_fields = (game.view(seat)["state"] for game in (after, twin))
    return next((f"the field {n!r}" for n in fields if fields[n] != other_fields[n]), "")


def to_the_bots(design: Design, before: Game, after: Game, chosen: Sequence[object]) -> str:
    """Name a secret field that now holds what a player chose, and that no pack has supplied.

    A bot knows what is in each pack, so it would know the choice.
    """
    old, new = (_unseen(design, game, None) for game in (before, after))
    added = [value for value in chosen if new.count(value) > old.count(value)]
    own = match_of(after).position.state.own
    for name, secret in design.secrets.items():
        held = getattr(own, name)
        entries = held.values() if isinstance(held, dict) else [held]
        if not secret.any_of and any(entry in added for entry in entries):
            return name
    return ""


def in_the_deal(design: Design, game: Game, other: Game) -> str:
    """Give a hidden card that one deal names in public more often than another deal does."""
    unseen = _unseen(design, game, None)
    # Cards that are dealt face up, and dice, would be taken for hidden cards of the same name.
    if unseen != _unseen(design, other, None) or any(entry.dice for entry in match_of(game).log):
        return ""
    for card in map(values.in_words, unseen):
        if _mentions(game, card) > _mentions(other, card):
            return card
    return ""


def _mentions(game: Game, words: str) -> int:
    match = match_of(game)
    public = [*(entry.text for entry in game.log()), *match.rules.status(match.seen(None))]
    return len(re.findall(rf"(?<!\w){re.escape(words)}(?!\w)", " ".join(public)))


def _unseen(design: Design, game: Game, seat: str | None) -> list[Any]:
    packs = secrets.unseen_packs(match_of(game).position.state.own, design.secrets, seat)
    return [card for pack in packs.values() for card in pack]
