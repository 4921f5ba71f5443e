"""A place in some notation, and the refusals that are worded from it."""

import re
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from mythcore.errors import MythcoreError
from mythcore.words import quoted, series

# Unlike `str.lower`, this never changes a text's length.
_LOWER_CASE = str.maketrans(ascii_uppercase, ascii_lowercase)


class Offer(NamedTuple):
    """A spelling that has one meaning only, for what the reader may have meant."""

    notation: str
    #: The end of a sentence, such as "to reroll once".
    purpose: str


class DisputedError(MythcoreError):
    """Notation to which dice rollers give different meanings."""

    def __init__(self, reason: str, *offers: Offer) -> None:
        super().__init__(f"{reason} {offered(*offers)}", field="notation", rule="dice#disputed")
        self.offers = offers


def offered(*offers: Offer) -> str:
    spellings = (f"{printable(offer.notation)} {offer.purpose}" for offer in offers)
    return f"Write {series(spellings, 'or')}."


def refusal(message: str) -> MythcoreError:
    return MythcoreError(message, field="notation", rule="dice#notation")


def printable(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


class Scanner:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = typed.lower() if typed.isascii() else typed.translate(_LOWER_CASE)
        self.at = 0

    @property
    def is_done(self) -> bool:
        return self.at == len(self.text)

    @property
    def rest(self) -> str:
        return self.typed[self.at :].strip()

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.text, self.at)
        if match:
            self.at = match.end()
        return match

    def since(self, start: int) -> str:
        """Quote what has been read since `start`."""
        return quoted(self.typed[start : self.at].strip())

    def offer(self, start: int, replacement: str, purpose: str) -> Offer:
        """Offer the whole notation, with a replacement for what has been read since `start`."""
        return Offer(self.typed[:start] + replacement + self.typed[self.at :], purpose)
