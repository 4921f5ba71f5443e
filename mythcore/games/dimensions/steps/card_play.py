"""Playing an Event or casting a Spell: its target, its price, the answers to it, its effect."""

from mythcore.games.dimensions.rules.cards import CARDS, with_effect
from mythcore.games.dimensions.rules.effects import Negate
from mythcore.games.dimensions.rules.secrets import may_hold
from mythcore.games.dimensions.rules.state import Played, Player, World
from mythcore.games.dimensions.steps.base import (
    Choices,
    Decide,
    Happen,
    Next,
    Play,
    ResponseWindow,
    card_choice,
)
from mythcore.kernel.prompts import Choice, Prompt


def playable(player: Player, *effects: type) -> list[str]:
    """List a player's cards with these effects, leaving out Spells that are not yet placed."""
    cards = with_effect(*effects)
    events = [card for card in player.hand if card in cards and CARDS[card].kind != "Spell"]
    return events + [card for card in player.spells if card in cards]


def play_choice(
    who: int, card: str, effect: Next, first: Next | None = None, detail: str = ""
) -> Choice:
    verb = "Cast" if CARDS[card].kind == "Spell" else "Play"
    return card_choice(verb, card, PlayCard(who, card, effect, first), detail)


class PlayCard(Happen, id="dimensions.play", rule="dimensions/playing-cards#when"):
    who: int
    card: str
    effect: Next
    #: The step that settles the card's target or price, before anyone can answer the card.
    first: Next | None

    def run(self, play: Play) -> None:
        world, card = play.state, CARDS[self.card]
        player = world[self.who]
        player.give_up(card.id)
        world.played.append(Played(card.id, self.who))
        deed = player.does("casts" if card.kind == "Spell" else "plays")
        stop = "" if card.name.endswith(("?", "!", "…")) else "."
        play.say(f"{deed} {card.name}{stop}", card.effect.timing[1], reveals=True)
        answers = (OfferNegation(other) for other in world.after(self.who))
        play.then(*filter(None, [self.first]), *answers, Resolve(), self.effect, Finish())


class Aim(Decide):
    """Chooses the target of the card being played. Each value is a target and its name."""

    def targets(self, world: World) -> Choices:
        raise NotImplementedError

    def ask(self, state: World) -> Prompt:
        card = CARDS[state.played[-1].card]
        return self.offer(state, f"Choose the target of {card.name}.", self.targets(state))

    def choose(self, play: Play, value: tuple[str, str]) -> None:
        played = play.state.played[-1]
        played.target, name = value
        play.say(f"The target of {CARDS[played.card].name} is {name}.")


class OfferNegation(
    ResponseWindow, id="dimensions.offer-negation", rule="dimensions/playing-cards#negate"
):
    def ask(self, state: World) -> Prompt | None:
        played = state.played[-1]
        if played.negated or not may_hold(state, self.who, Negate):
            return None
        negations = playable(state[self.who], Negate)
        cards = (play_choice(self.who, card, Cancel()) for card in negations)
        card = CARDS[played.card]
        text = f"Negate {card.name} ({card.text}), played by {state[played.who].name}?"
        return self.offer(state, text, cards, decline="Let it stand")


class Cancel(Happen, id="dimensions.cancel", rule="dimensions/playing-cards#negate"):
    def run(self, play: Play) -> None:
        answered = play.state.played[-2]
        answered.negated = True
        play.say(f"{CARDS[answered.card].name} is negated.", kind="result")


class Resolve(Happen, id="dimensions.resolve", rule="dimensions/playing-cards#negate"):
    def run(self, play: Play) -> None:
        if play.state.played[-1].negated:
            play.skip_to(Finish)


class Finish(Happen, id="dimensions.finish", rule="dimensions/playing-cards#when"):
    def run(self, play: Play) -> None:
        play.state.discards.append(play.state.played.pop().card)
