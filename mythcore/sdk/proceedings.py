"""All that one move does beyond changing the designer's fields, held until the move is done."""

from collections.abc import Callable

from mythcore.dice.generator import Generator
from mythcore.kernel.answers import Die, Thrown
from mythcore.kernel.steps import Entry
from mythcore.kernel.text import one_line
from mythcore.sdk.cases import Throw
from mythcore.sdk.dice import name_of
from mythcore.words import numerals


class Proceedings:
    def __init__(self, seat: str, throw: Throw, make_chance: Callable[[], Generator]) -> None:
        self._seat, self._throw, self._make_chance = seat, throw, make_chance
        self.entries: list[Entry] = []
        #: Each player to ask next, with the name of the method that lists their moves.
        self.asks: list[tuple[str, str]] = []
        self.next_up: str | None = None
        self.winners: tuple[str, ...] | None = None
        #: What the move has shuffled or picked with, if it has.
        self.chance: Generator | None = None

    def throw(self, count: int, sides: int) -> list[int]:
        faces = self._throw(count, sides)
        dice = (Thrown(name_of(sides), tuple([Die(face, sides=sides) for face in faces])),)
        text = f"{self._seat} rolls {numerals(faces)}."
        self.entries.append(Entry(text, "", dice=dice, reveals=True))
        return faces

    def say(self, text: str, secret_to: tuple[str, ...]) -> None:
        self.entries.append(Entry(one_line(text), "", "result", secret_to=secret_to))

    def unseen_chance(self) -> Generator:
        self.chance = self.chance or self._make_chance()
        return self.chance
