"""What makes a story deck legal, and a deck as text to share."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from mythcore.errors import MythcoreError
from mythcore.games.storyfight.rules.myths import TYPES, Card, CardType, Myth, Seat
from mythcore.kernel.inputs import listed
from mythcore.kernel.text import as_keyword, decoded, tidy
from mythcore.words import count, quoted

OF_EACH_TYPE = 4
DECK_SIZE = OF_EACH_TYPE * len(TYPES)
LONGEST_TEXT = 5_000
# A heading may follow a bullet, or be in bold.
_HEADING = re.compile(
    r"(?:^|(?<=[;\r\n]))[^\w;\r\n]*(deck|myth|side)[\s*]*:\**([^;\r\n]*)", re.IGNORECASE
)
_FENCE = re.compile(r"```\w*(?=\s*(?:[;\r\n]|$))")
# A running number, then a count before or after the title: "3. 1x Title", or "Title x1".
_NUMBERED = re.compile(
    r"\W*(?:\d{1,3}\b(?!\s*[x×]\s)\W*)?(?:(?P<before>\d{1,2})\s*[x×]\s)?"
    r"(?P<title>.*?)(?:\s\(?[x×]\s?(?P<after>\d{1,2})\)?)?",
    re.IGNORECASE | re.DOTALL,
)
_TYPE_NAMES = {as_keyword(type_) + ending for type_ in TYPES for ending in ("", "s", "cards")}


def pool(cards: Sequence[Card], seat: Seat, type_: CardType) -> list[int]:
    """The cards of one type that a side may put in its deck."""
    return [n for n, card in enumerate(cards) if card.type == type_ and card.is_open_to(seat)]


def faults(deck: Sequence[Card], seat: Seat) -> Iterator[str]:
    for card, copies in Counter(deck).items():
        if copies > 1:
            yield f"{card.title} is in the deck {copies} times. Only one copy is allowed."
        if not card.is_open_to(seat):
            yield f"{card.title} is aligned to {card.side}."
    for type_ in TYPES:
        if (held := sum(card.type == type_ for card in deck)) != OF_EACH_TYPE:
            yield f"It has {count(held, f'{type_} card')}, and needs {OF_EACH_TYPE}."


def look_up(cards: Sequence[Card], given: object, field: str) -> tuple[list[int], list[str]]:
    """Find the cards that a list or text names, and give a message for each unknown name."""
    if isinstance(given, bytes):
        given = decoded(given)
    if isinstance(given, str):
        given = filter(tidy, re.split("[;\r\n]", _HEADING.sub("", _unfenced(given, field))))
    places = {as_keyword(card.title): n for n, card in enumerate(cards)}
    deck, unknown = [], []
    for line in listed(field, given):
        text = _bounded(line, field) if isinstance(line, str) else quoted(line)
        names = [str(name) for name in listed(field, filter(tidy, text.split(",")))]
        while names:
            # A title may hold commas of its own, and so have been cut into several names.
            runs = ((n, _cards_in(",".join(names[:n]), places)) for n in range(len(names), 0, -1))
            length, found = next((run for run in runs if run[1]), (1, []))
            deck += found
            if not found and not _is_a_divider(names[0]):
                unknown.append(f"The Myth has no card called {quoted(tidy(names[0]))}.")
            del names[:length]
    return deck, unknown


def _cards_in(entry: str, places: Mapping[str, int]) -> list[int]:
    """The card that an entry names, as many times as its count says."""
    # A title may begin with a number of its own.
    if (whole := as_keyword(entry)) and whole in places:
        return [places[whole]]
    parts = _NUMBERED.fullmatch(tidy(entry))
    if not parts or not (title := as_keyword(parts["title"])) or title not in places:
        return []
    return [places[title]] * int(parts["before"] or parts["after"] or 1)


def _is_a_divider(entry: str) -> bool:
    """Whether an entry only separates groups of cards, as "---" and "Motivation (4):" do."""
    keyword = as_keyword(entry)
    return not keyword or keyword.rstrip("0123456789") in _TYPE_NAMES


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
    """Read the Deck, Myth and Side headings of a shared deck.

    >>> headings("MYTH : The Forest Witch; side:eros; The Cage")
    {'myth': 'The Forest Witch', 'side': 'eros'}
    """
    found = _HEADING.findall(_unfenced(text, "deck"))
    return {key.lower(): tidy(value) for key, value in found}


def as_lines(name: str, myth: str, seat: Seat, titles: Sequence[str]) -> list[str]:
    lines = [f"Deck: {name}", f"Myth: {myth}", f"Side: {seat}", *titles]
    return [line.replace(";", ",") for line in lines]


def _unfenced(text: str, field: str) -> str:
    return _FENCE.sub("", _bounded(text, field))


def _bounded(text: str, field: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise MythcoreError(f"A deck is text of at most {LONGEST_TEXT:,} characters.", field=field)
    return tidy(text)
