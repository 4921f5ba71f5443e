"""A game laid out by hand. Ann has the turn, and every die is typed."""

from mythcore.games.dimensions.engine import DimensionsRules
from mythcore.games.dimensions.rules.setup import new_world
from mythcore.games.dimensions.rules.state import LOCALS, OPPORTUNITY, Turn
from mythcore.games.dimensions.steps.base import ResponseWindow
from mythcore.games.dimensions.steps.turns import Act, BeginTurn, end_of_turn
from mythcore.kernel.game import Game
from mythcore.kernel.match import Match
from mythcore.kernel.prompts import CHANCE

WIN, LOSE = "666 111", "111 666"


class Table:
    """Ann's home is at 1 o'clock, Bo's at 7 and Cy's at 4."""

    def __init__(self, *characters):
        characters = characters or ("Massha", "Garkin")
        names = ["Ann", "Bo", "Cy"][: len(characters)]
        self.world = new_world({"players": names, "characters": characters})
        self.ann, self.bo, *_ = self.world.players
        # Cards that are drawn by the way are then bonuses to Savvy, which seldom intrude.
        self.stack("guilt gratitude defiance exposed honor promises chivalry objections")

    def give(self, who, hand="", in_play=""):
        self.world.deal(who, hand, in_play)
        return self

    def stack(self, cards):
        """The first named is on top."""
        top = cards.split()[::-1]
        self.world.deck = [card for card in self.world.deck if card not in top] + top
        return self

    def discard(self, cards):
        for card in cards.split():
            self.world.deck.remove(card)
            self.world.discards.append(card)
        return self

    def begin(self, *steps):
        steps = steps or [BeginTurn(0)]
        self.match = Match.begin(DimensionsRules(), self.world, steps, seed=1)
        self.match.manual = True
        self.game = Game(self.match)
        return self.play()

    def land(self, space=2, *, on_bo=False, moved=True):
        """Begin after Ann's draw."""
        self.ann.space, self.world.turn = space, Turn(0, OPPORTUNITY, moved=moved)
        if on_bo:
            self.bo.space = space
        return self.begin(Act(0, LOCALS), *end_of_turn(self.world))

    def play(self, *answers):
        """Prompts with nothing to choose are passed, and dice pass whatever comes before them."""
        for answer in answers:
            self._pass_while(lambda a=answer: self._is_faces(a) and self.prompt.seat != CHANCE)
            self.game.play(answer)
            self._pass_idle()
        self._pass_idle()
        return self

    def _is_faces(self, answer):
        return isinstance(answer, str) and answer[0].isdigit()

    def _pass_idle(self):
        def idle():
            quiet = isinstance(self.match.step, ResponseWindow) or self.step not in (
                "act",
                "travel",
            )
            return quiet and self.offered == ["no"]

        self._pass_while(idle)

    def _pass_while(self, condition):
        while self.prompt and condition():
            self.game.play("no")

    prompt = property(lambda self: self.game.prompt)
    step = property(lambda self: self.match.step.id.partition(".")[2])
    offered = property(lambda self: [choice.id for choice in self.prompt.choices])

    @property
    def totals(self):
        """What the attacker and the defender add to their dice."""
        return tuple(side["total"] for side in self.game.view()["contest"])

    def detail(self, choice_id):
        return next(choice.detail for choice in self.prompt.choices if choice.id == choice_id)

    def told(self, seat=None):
        return " ".join(entry.text for entry in self.game.log(seat))


def scam(*characters, hand="", in_play="", their_hand="", theirs=""):
    return _attack("scam", characters, hand, in_play, their_hand, theirs)


def fight(*characters, hand="", in_play="", their_hand="", theirs=""):
    return _attack("fight", characters, hand, in_play, their_hand, theirs)


def _attack(kind, characters, hand, in_play, their_hand, theirs):
    table = Table(*characters).give(0, hand, in_play).give(1, their_hand, theirs)
    return table.land(on_bo=True).play(f"{kind}:1-pawn")
