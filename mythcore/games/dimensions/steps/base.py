"""The base classes of the steps, and the actions that several phases share."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from mythcore.games.dimensions.rules import secrets
from mythcore.games.dimensions.rules.cards import CARDS, names, of_kind
from mythcore.games.dimensions.rules.state import World
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.steps import Ask, Do, Position, Step
from mythcore.words import count

Play: TypeAlias = Position[World]
Choices: TypeAlias = Iterator[Choice]
Next: TypeAlias = Step[World]


class Happen(Do[World]):
    """A step that runs without asking anyone."""


class Decide(Ask[World]):
    """A step that asks one player to choose."""

    who: int

    def stage(self, state: World) -> Stage:
        """Each prompt is a form of its own, since a card is played by tapping it."""
        return Stage(self.title(state), serial=state.decisions)

    def title(self, world: World) -> str:
        return world[self.who].name

    def answer(self, play: Play, value: Any) -> None:
        play.state.decisions += 1
        if value is not None:
            self.choose(play, value)

    def choose(self, play: Play, value: Any) -> None:
        """Unless a step says otherwise, a choice's value is the step that carries it out."""
        play.then(value)

    def offer(self, world: World, text: str, choices: Iterable[Choice], **more: Any) -> Prompt:
        return self.prompt(world[self.who].name, text, choices, **more)


class Menu(Decide):
    """A step that offers cards from a hidden hand, again and again until the player declines.

    It asks even if no card can be played, because skipping it would show what the hand lacks.
    """

    always_asks = True

    def choose(self, play: Play, value: Next) -> None:
        play.then(value, self)


class ResponseWindow(Menu):
    """A chance to answer an opponent with a card. Only public facts decide whether it is asked."""

    def title(self, world: World) -> str:
        return f"{world[self.who].name} may answer"


def card_choice(verb: str, card: str, value: object, detail: str = "") -> Choice:
    return Choice(f"{verb.lower()}:{card}", f"{verb} {CARDS[card].name}", detail, value)


def card_choices(verb: str, cards: Iterable[str]) -> list[Choice]:
    """Make a choice for each card. The value of each choice is the card's id."""
    return [card_choice(verb, card, card) for card in cards]


def draw(play: Play, who: int, cards: int) -> None:
    world, drawn = play.state, list[str]()
    for _ in range(cards):
        if not world.deck and world.discards:
            world.deck, world.discards = world.discards, []
            secrets.shuffle_deck(world, play.chance)
            play.say("The discards are shuffled into a new deck.", "dimensions/set-up#deck")
        if world.deck:
            drawn.append(world.deck.pop())
    player = world[who]
    player.hand += drawn
    play.say(f"{player.does('draws')} {count(len(drawn), 'card')}.")
    if drawn:
        play.say(f"You draw {names(drawn)}.", secret_to=(player.name,), reveals=True)


def take_openly(play: Play, who: int, card: str, pile: list[str], source: str) -> None:
    world = play.state
    pile.remove(card)
    world[who].hand.append(card)
    secrets.show([card], *world.players)
    play.say(f"{world[who].does('takes')} {CARDS[card].name} from {source}.")


def lose(play: Play, who: int, cards: list[str]) -> None:
    if cards:
        play.say(f"{play.state[who].does('discards')} {names(cards)}.")
        play.state.discard(who, *cards)


def lose_everything(play: Play, who: int) -> None:
    lose(play, who, play.state[who].companions + play.state[who].objects)


class GainReputation(Happen, id="dimensions.reputation", rule="dimensions/set-up#victory"):
    who: int
    points: int

    def run(self, play: Play) -> None:
        player = play.state[self.who]
        player.reputation += self.points
        play.say(f"{player.does('gains')} {self.points} Reputation, making {player.reputation}.")
        if player.reputation >= play.state.goal:
            play.say(f"{player.does('wins')} the game.", kind="result")
            play.winners = (player.name,)
            play.pending.clear()


class Retrieve(Decide, id="dimensions.retrieve", rule="dimensions/playing-cards#restore"):
    kind: str

    def ask(self, state: World) -> Prompt | None:
        cards = card_choices("Restore", of_kind(state.discards, self.kind))
        text = f"Which {self.kind} do you take from the discards?"
        return self.offer(state, text, cards) if cards else None

    def choose(self, play: Play, value: str) -> None:
        take_openly(play, self.who, value, play.state.discards, "the discards")
