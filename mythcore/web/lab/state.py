"""The state of the lab's form during one request: its own fields, and one or two set-ups."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from mythcore.dice.generator import Generator
from mythcore.errors import MythcoreError
from mythcore.kernel.game import Game
from mythcore.kernel.inputs import whole_number
from mythcore.kernel.measures import Side
from mythcore.kernel.text import tidy
from mythcore.play import registry
from mythcore.play.bots import BOTS
from mythcore.play.room import Room
from mythcore.play.simulation.findings import LETTERS, Findings
from mythcore.play.simulation.trials import STRONG_BOT, Trial, prepare
from mythcore.web.collection.items import Collection
from mythcore.web.context import PageContext
from mythcore.web.form import Form
from mythcore.web.lab import plans
from mythcore.web.table import board

#: The lab's own fields. Every other field belongs to the set-up that is shown.
GAME, GAMES, SEED, SHOWN = _OWN = ("lab-game", "lab-games", "lab-seed", "lab-shown")
#: The fields that the lab adds to a game's set-up form.
SOURCE, SEAT, BOT = "lab-from", "lab-seat", "lab-bot-"
#: Marks a set-up that the reader has changed, which must not be lost when another takes its place.
_CHANGED = "lab-changed"
#: The prefix under which replaced set-ups are kept among the values.
_EARLIER = "earlier"
# The lab draws short seeds, so that a reader can type one in again.
_SHORT_SEEDS = 1_000_000
RUNS = ("100", "1000", str(plans.GAMES.highest))


@dataclass(frozen=True)
class SavedGame:
    id: str
    game: str
    name: str
    #: Sent only once it has been chosen.
    save: str


@dataclass(frozen=True)
class Request:
    """The fields, what the reader did, and what the browser has kept, which is only ever read."""

    values: dict[str, str]
    edits: dict[str, str]
    action: str
    file: str
    collections: dict[str, str]
    saved: list[SavedGame]
    key: str
    root: str


@lru_cache(maxsize=len(LETTERS))
def _open_cached(save: str, game: str) -> Room:
    return Room.open(save, game)


class SetUp:
    """One set-up to simulate: a game's set-up form or a saved game, and the bots that play it."""

    def __init__(self, request: Request, game: str, letter: str, values: dict[str, str]) -> None:
        self.letter, self.rules, self.board = letter, registry.find_game(game), board.find(game)
        self.form = Form(f"{request.key}-{letter}", request.root, {}, values)
        collection = Collection(game, request.collections.get(game, ""))
        self.context = PageContext(self.form, collection, request.file, trying=True)
        self.saved = {each.id: each for each in request.saved if each.game == game}
        self.bots = [name for name in BOTS if self.rules.strategy or name != STRONG_BOT]

    @property
    def source(self) -> SavedGame | None:
        return self.saved.get(self.form.settled(SOURCE, ["", *self.saved]))

    def viewers(self) -> list[str]:
        """List the seats whose hidden cards the simulation of a saved game may keep.

        An empty name stands for an onlooker. A bot's seat is never listed.
        """
        people = _open_cached(self.source.save, self.rules.id).people if self.source else []
        if len(people) == 1:
            return people
        return ["", *people] if self.rules.keeps_secrets else [""]

    def outline(self) -> Findings:
        """Give findings with no games, for their title and sides. This changes no field."""
        copy = replace(self.context, form=Form("", "", {}, dict(self.form.values)))
        return Findings(self._prepare(copy, "sensible", seed=0))

    def title(self) -> str:
        try:
            return self.outline().title
        except MythcoreError:
            return f"An unfinished set-up of {self.rules.name}"

    def bot(self, place: int) -> str:
        return self.form.settled(f"{BOT}{place}", self.bots, "sensible")

    def trial(self, seed: object) -> Trial:
        outline = self.outline()
        by_seat = {
            seat: self.bot(n) for n, side in enumerate(teams(outline)) for seat in side.seats
        }
        return self._prepare(replace(self.context), [by_seat[seat] for seat in outline.seats], seed)

    def _prepare(self, context: PageContext, bots: Any, seed: object) -> Trial:
        if not self.source:
            return prepare(self.rules.id, self.board.set_up(context).keywords, bots=bots, seed=seed)
        game = Game(_open_cached(self.source.save, self.rules.id).match)
        seat = self.form.settled(SEAT, self.viewers())
        return prepare(game, {}, bots=bots, seed=seed, seat=seat or None)


def teams(outline: Findings) -> list[Side]:
    """List the groups of seats that share a bot: the sides, or everyone if there are no sides."""
    return list(outline.sides) or [Side("Everyone", outline.seats)]


def _with_prefix(prefix: str, values: dict[str, str]) -> dict[str, str]:
    """Pick out the values whose names have a prefix, and take the prefix off.

    >>> _with_prefix("A", {"A/myth": "Thor", "B/myth": "Odin"})
    {'myth': 'Thor'}
    """
    start = f"{prefix}/"
    return {n.removeprefix(start): text for n, text in values.items() if n.startswith(start)}


class LabState:
    """All of the form's values, sorted into the lab's own fields and each game's set-ups.

    A set-up's values are named `game/letter/field`, so they are kept while another game is shown.
    """

    def __init__(self, request: Request) -> None:
        self.request = request
        own = {name: text for name, text in request.values.items() if name in _OWN}
        self.form = Form(request.key, request.root, {}, own)
        self._fields: dict[tuple[str, str], dict[str, str]] = {}
        #: The set-ups that were replaced, by number. Each has a `game`, a `title`, and values named
        #: `letter/field`.
        self.earlier: dict[str, dict[str, str]] = {}
        for name, text in request.values.items():
            match name.split("/", 2):
                case [prefix, number, field] if prefix == _EARLIER:
                    self.earlier.setdefault(number, {})[field] = text
                case [game, letter, field]:
                    self._fields.setdefault((game, letter), {})[field] = text
        shown = self.fields(self.game, self.letter)
        for name, text in request.edits.items():
            if name in _OWN:
                own[name] = text
            else:
                shown.update({name: text, _CHANGED: "yes"})
        self._set_ups: dict[tuple[str, str], SetUp] = {}

    @property
    def values(self) -> dict[str, str]:
        kept = {
            f"{game}/{letter}/{name}": text
            for (game, letter), fields in self._fields.items()
            for name, text in fields.items()
        }
        earlier = {
            f"{_EARLIER}/{number}/{name}": text
            for number, fields in self.earlier.items()
            for name, text in fields.items()
        }
        return {**self.form.values, **kept, **earlier}

    @property
    def game(self) -> str:
        return self.form.settled(GAME, self.games_offered)

    @property
    def games_offered(self) -> list[str]:
        """A lab that a designer has opened on a game of their own offers only their games."""
        is_ours = self.form.values.get(GAME) in (None, *registry.GAMES)
        return ([] if is_ours else registry.designers_games()) or list(registry.GAMES)

    @property
    def letters(self) -> list[str]:
        first, second = LETTERS
        return [first, second] if (self.game, second) in self._fields else [first]

    @property
    def letter(self) -> str:
        return self.form.settled(SHOWN, self.letters)

    @property
    def games(self) -> int:
        return int(self.form.settled(GAMES, list(RUNS), RUNS[1]))

    def fields(self, game: str, letter: str) -> dict[str, str]:
        return self._fields.setdefault((game, letter), {})

    def set_up(self, letter: str) -> SetUp:
        if (key := (self.game, letter)) not in self._set_ups:
            self._set_ups[key] = SetUp(self.request, *key, self.fields(*key))
        return self._set_ups[key]

    def replace_set_ups(self, game: str, *set_ups: dict[str, str]) -> None:
        """Show a game with these set-ups. Any that the reader had edited are kept in `earlier`."""
        self.form.values[GAME] = game
        replaced = (self.fields(game, letter) for letter in self.letters)
        if any(_CHANGED in fields and fields not in set_ups for fields in replaced):
            self._keep_as_earlier()
        self._fields = {key: fields for key, fields in self._fields.items() if key[0] != game}
        for letter, fields in zip(LETTERS, set_ups, strict=False):
            self._fields[game, letter] = dict(fields)
        self._set_ups.clear()
        self.form.values[SHOWN] = LETTERS[0]

    def bring_back(self, number: str) -> None:
        earlier = self.earlier.get(number, {})
        if earlier.get("game") in self.games_offered:
            set_ups = (_with_prefix(letter, earlier) for letter in LETTERS)
            self.replace_set_ups(earlier["game"], *filter(None, set_ups))
            del self.earlier[number]

    def press(self, verb: str) -> None:
        """Handle a tap on a button in the game's own set-up form."""
        set_up = self.set_up(self.letter)
        set_up.board.act(set_up.context, verb, None)
        set_up.form.values[_CHANGED] = "yes"

    def _keep_as_earlier(self) -> None:
        titles = dict.fromkeys(self.set_up(letter).title() for letter in self.letters)
        earlier = {"game": self.game, "title": ", compared with ".join(titles)}
        if len(titles) < len(self.letters):
            earlier["title"] += ", in two versions"
        for letter in self.letters:
            for name, text in self.fields(self.game, letter).items():
                earlier[f"{letter}/{name}"] = text
        # The number is higher than any in use, so a double tap on a button that brings a set-up
        # back cannot also bring back this one.
        highest = max((whole_number(number) or 0 for number in self.earlier), default=0)
        self.earlier[str(highest + 1)] = earlier

    def plan(self) -> plans.Plan:
        """Make the plan for the workers. If a set-up is refused, show that set-up and re-raise."""
        seed = tidy(self.form.values.get(SEED, "")) or Generator.seeded(None).below(_SHORT_SEEDS)
        trials: list[Trial] = []
        for letter in self.letters:
            try:
                trials.append(self.set_up(letter).trial(seed))
            except MythcoreError:
                self.form.values[SHOWN] = letter
                raise
        return plans.Plan(self.games, tuple(trials))
