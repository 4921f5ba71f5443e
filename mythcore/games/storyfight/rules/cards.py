"""The fate deck, and the limits on what may be laid from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mythcore.errors import MythcoreError
from mythcore.kernel.inputs import Numbers, Whole
from mythcore.words import series

FATE_CARDS = (1, 3, 5, 7, 11)
COPIES = 5
HAND = 5
DECK_SIZE = len(FATE_CARDS) * COPIES
FATE_VALUE = Whole("Fate value", 1, 999)


@dataclass(frozen=True)
class Cards(Numbers):
    """An input that lists fate cards."""

    most: int = DECK_SIZE

    def read(self, name: str, value: object) -> tuple[int, ...]:
        cards = super().read(name, value)
        for card in cards:
            if card not in FATE_CARDS:
                raise MythcoreError(
                    f"There is no fate card {card}. The cards are {series(FATE_CARDS)}; "
                    "put a space between them.",
                    field=name,
                    rule="storyfight/fate#fate-cards",
                )
        return cards


def deck_without(cards: Sequence[int], field: str | None = None) -> Counter[int]:
    """What remains of the deck once these cards are out of it."""
    deck = Counter({card: COPIES - cards.count(card) for card in FATE_CARDS})
    for card, left in deck.items():
        if left < 0:
            raise MythcoreError(
                f"That makes {COPIES - left} cards numbered {card}, "
                f"and the deck holds only {COPIES}.",
                field=field,
                rule="storyfight/fate#fate-cards",
            )
    return deck


def stacked_deck(hands: Sequence[Sequence[int]]) -> list[int]:
    """Put the cards that are in no hand into a fixed order, with the numbers evenly spread."""
    left = deck_without([card for hand in hands for card in hand])
    return [card for copies in range(COPIES) for card in left if left[card] > copies]


def check_opening(cards: Sequence[int], field: str) -> None:
    if not cards:
        raise MythcoreError(
            "The owner's bid is empty. The owner must open with at least one fate card.",
            field=field,
            rule="storyfight/fate#opening",
        )


def check_total(cards: Sequence[int], value: int, bidder: str, field: str) -> None:
    if sum(cards) > value:
        raise MythcoreError(
            f"Overbid: the {bidder}'s total of {sum(cards)} would exceed the fate value of "
            f"{value}. Keep it to {value} or less.",
            field=field,
            rule="storyfight/fate#overbidding",
        )
