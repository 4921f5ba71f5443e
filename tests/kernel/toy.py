"""A tiny card game, for the kernel's hooks that hide things.

Ann and Bob hold three cards each, and take two turns each. On a turn you pass, play a Strike for
a point, or play a Bet: name 1 to 3, and score that much if a die shows more. The other player may
answer any card with a Nope, and that Nope may be answered too. The higher score wins.
"""

from dataclasses import dataclass, field, replace
from typing import Literal

from mythcore.dice.sources import Pool
from mythcore.errors import MythcoreError
from mythcore.kernel.answers import marked
from mythcore.kernel.prompts import Choice
from mythcore.kernel.rules import Rules
from mythcore.kernel.steps import STEPS, Ask, Do, Throw

Card = Literal["strike", "bet", "nope", "?"]
#: Not in alphabetical order, so that a save which sorted them would show.
SEATS = ("Bob", "Ann")
DECK = ("strike", "bet", "nope") * 4
RULE = "toy#rules"


@dataclass
class Table:
    deck: list[Card]
    hands: dict[str, list[Card]]
    scores: dict[str, int]
    highest_bet: int = 3
    #: The card being played, and the Nopes on top of it.
    chain: list[Card] = field(default_factory=list)


def other(seat):
    return SEATS[1 - SEATS.index(seat)]


class Deal(Do[Table], id="toy.deal", rule=RULE):
    def run(self, play):
        play.chance.shuffle(play.state.deck)
        for seat, hand in play.state.hands.items():
            if not hand:
                play.then(*[Draw(seat)] * 3)


class Draw(Do[Table], id="toy.draw", rule=RULE):
    seat: str

    def run(self, play):
        card = play.state.deck.pop()
        play.state.hands[self.seat].append(card)
        play.say(f"{self.seat} draws.")
        play.say(f"It is a {card}.", secret_to=(self.seat,), reveals=True)


class Turn(Ask[Table], id="toy.turn", rule=RULE):
    seat: str
    always_asks = True

    def ask(self, state):
        cards = [
            Choice(card, f"Play a {card}", "", card, "A Nope only answers." * (card == "nope"))
            for card in sorted(set(state.hands[self.seat]))
        ]
        return self.prompt(self.seat, "Play a card?", cards, decline="Pass")

    def answer(self, play, value):
        if value is None:
            play.say(f"{self.seat} passes.")
            return
        play.then(Resolve(self.seat), Draw(self.seat))
        _lay(play, self.seat, value)


def _lay(play, seat, card):
    play.state.hands[seat].remove(card)
    play.state.chain.append(card)
    play.say(f"{seat} plays a {card}.", reveals=True)
    play.then(Window(other(seat)))


class Window(Ask[Table], id="toy.window", rule="toy#nope"):
    seat: str
    always_asks = True

    def ask(self, state):
        nope = [Choice("nope", "Nope", "", "nope")] * ("nope" in state.hands[self.seat])
        return self.prompt(self.seat, f"Answer the {state.chain[-1]}?", nope, decline="Allow it")

    def answer(self, play, value):
        if value:
            _lay(play, self.seat, value)


class Resolve(Do[Table], id="toy.resolve", rule=RULE):
    seat: str

    def run(self, play):
        (card, *nopes), play.state.chain = play.state.chain, []
        if len(nopes) % 2:
            play.say(f"The {card} is negated.", "toy#nope")
        elif card == "bet":
            play.then(Bet(self.seat))
        else:
            play.state.scores[self.seat] += 1


class Bet(Ask[Table], id="toy.bet", rule=RULE):
    seat: str

    def ask(self, state):
        numbers = range(1, state.highest_bet + 1)
        return self.prompt(self.seat, "How much?", [], decline="Fold", numbers=numbers)

    def answer(self, play, value):
        if value:
            play.then(RollBet(self.seat, value))


class RollBet(Throw[Table], id="toy.roll", rule=RULE):
    seat: str
    bet: int

    def ask(self, state):
        return self.prompt([self.seat], "Roll.", [Pool("Bet", 1)], "Roll")

    def rolled(self, play, faces):
        [[face]] = faces
        play.say(f"{self.seat} rolls {face}.", dice=[marked("Bet", [face])])
        play.state.scores[self.seat] += self.bet * (face > self.bet)


class Boast(Ask[Table], id="toy.boast", rule=RULE):
    def ask(self, state):
        return self.prompt("Ann", "Boast?", [Choice("say", "Say it", writes="The boast")])

    def answer(self, play, value):
        if value[1] == "rude":
            raise MythcoreError("Keep it civil.", field="text")
        play.say(f"Ann boasts: {value[1]}")


class Finish(Do[Table], id="toy.finish", rule=RULE):
    def run(self, play):
        scores = play.state.scores
        play.winners = tuple(seat for seat in SEATS if scores[seat] > scores[other(seat)])


class ToyRules(Rules[Table]):
    id = "toy"
    keeps_secrets = True
    name = "Toy"
    keywords = ("ann", "bob", "highest_bet")
    state_type = Table

    def set_up(self, given):
        """`ann` and `bob` stack the hands."""
        hands = {seat: list(given.get(seat.lower(), ())) for seat in SEATS}
        table = Table(list(DECK), hands, dict.fromkeys(SEATS, 0), given.get("highest_bet", 3))
        return table, [Deal(), *[Turn("Ann"), Turn("Bob")] * 2, Finish()]

    def seats(self, state):
        return SEATS

    def describe(self, state):
        hands = {seat: list(hand) for seat, hand in state.hands.items()}
        return {"deck": list(state.deck), "hands": hands, "scores": dict(state.scores)}

    def status(self, state):
        return [f"{seat} holds {' '.join(hand)}" for seat, hand in state.hands.items()]

    def sensible(self, state, step, prompt):
        """It would cheat if it could: it holds back from anyone whom it sees with a Nope."""
        wary = "nope" in state.hands[other(prompt.seat)]
        return prompt.choices[0 if wary else -1].id

    def seen(self, state, seat):
        hands = {s: hand if s == seat else ["?"] * len(hand) for s, hand in state.hands.items()}
        return replace(state, deck=["?"] * len(state.deck), hands=hands)

    def redeal(self, state, seat, chance):
        theirs = state.hands[other(seat)]
        unseen = sorted(state.deck + theirs)
        chance.shuffle(unseen)
        state.hands[other(seat)], state.deck = unseen[: len(theirs)], unseen[len(theirs) :]

    def asides(self, state):
        return [Choice("boast", "Boast", "", Boast())]


#: Taken back out of the registry. The `toy` fixture lends them to it.
TOY_STEPS = {id_: STEPS.pop(id_) for id_ in list(STEPS) if id_.startswith("toy.")}
