"""What makes a story deck legal, and a deck as text to share."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from mythcore.errors import MythcoreError
from mythcore.games.storyfight.myths import TYPES, Card, CardType, Myth, Seat
from mythcore.kernel.inputs import listed
from mythcore.kernel.text import as_keyword, decoded, tidy
from mythcore.words import count, quoted

OF_EACH_TYPE = 4
DECK_SIZE = OF_EACH_TYPE * len(TYPES)
LONGEST_TEXT = 5_000
_HEADING = re.compile(r"(?:^|(?<=[;\r\n]))\s*(deck|myth|side)\s*:([^;\r\n]*)", re.IGNORECASE)


def pool(cards: Sequence[Card], seat: Seat, type_: CardType) -> list[int]:
    """The cards of one type that a side may put in its deck."""
    return [n for n, card in enumerate(cards) if card.type == type_ and card.is_open_to(seat)]


def faults(deck: Sequence[Card], seat: Seat) -> Iterator[str]:
    for card, copies in Counter(deck).items():
        if copies > 1:
            yield f"{card.title} is in it {copies} times, and may be only once."
        if not card.is_open_to(seat):
            yield f"{card.title} is aligned to {card.side}."
    for type_ in TYPES:
        if (held := sum(card.type == type_ for card in deck)) != OF_EACH_TYPE:
            yield f"It has {count(held, f'{type_} card')}, and needs {OF_EACH_TYPE}."


def look_up(cards: Sequence[Card], given: object, field: str) -> tuple[list[int], list[str]]:
    """The cards that a list or some text names, and a fault for each name that is no card's."""
    if isinstance(given, bytes):
        given = decoded(given)
    if isinstance(given, str):
        given = filter(tidy, re.split("[;\r\n]", _HEADING.sub("", _bounded(given, field))))
    places = {as_keyword(card.title): n for n, card in enumerate(cards)}
    deck, unknown = [], []
    for line in listed(field, given):
        text = _bounded(line, field) if isinstance(line, str) else quoted(line)
        names = [str(name) for name in listed(field, filter(tidy, text.split(",")))]
        while names:
            # A title may hold commas of its own, and so have been cut into several names.
            runs = ((n, as_keyword("".join(names[:n]))) for n in range(len(names), 0, -1))
            length, key = next((run for run in runs if run[1] in places), (1, ""))
            if key:
                deck.append(places[key])
            else:
                unknown.append(f"The Myth has no card called {quoted(tidy(names[0]))}.")
            del names[:length]
    return deck, unknown


def read(myth: Myth, seat: Seat, given: object, field: str) -> list[int]:
    deck, unknown = look_up(myth.cards, given, field)
    if problems := unknown or list(faults([myth.cards[n] for n in deck], seat)):
        raise MythcoreError(
            f"That is not a legal deck for {seat} in {myth.title}. {' '.join(problems)}",
            field=field,
            rule="storyfight/decks#legal",
        )
    return sorted(deck)


def headings(text: str) -> dict[str, str]:
    """What a shared deck says of itself.

    >>> headings("MYTH : The Forest Witch; side:eros; The Cage")
    {'myth': 'The Forest Witch', 'side': 'eros'}
    """
    return {key.lower(): tidy(value) for key, value in _HEADING.findall(_bounded(text, "deck"))}


def as_lines(name: str, myth: str, seat: Seat, titles: Sequence[str]) -> list[str]:
    lines = [f"Deck: {name}", f"Myth: {myth}", f"Side: {seat}", *titles]
    return [line.replace(";", ",") for line in lines]


def _bounded(text: str, field: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise MythcoreError(f"A deck is text of at most {LONGEST_TEXT:,} characters.", field=field)
    return tidy(text)
