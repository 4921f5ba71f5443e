"""The Travel phase, with its extra moves and Isstvan's roaming Companions."""

from mythcore.games.dimensions.rules.cards import CARDS, effect_of
from mythcore.games.dimensions.rules.effects import Halt, Move, Standing
from mythcore.games.dimensions.rules.secrets import may_hold
from mythcore.games.dimensions.rules.state import BAZAARS, SPACES, Cast, Pawn, World, space_name
from mythcore.games.dimensions.steps.base import (
    Choices,
    Decide,
    Happen,
    Menu,
    Next,
    Play,
    ResponseWindow,
    card_choice,
)
from mythcore.games.dimensions.steps.card_play import PlayCard, play_choice, playable
from mythcore.games.dimensions.steps.dice_roll import Roll, blank_cast
from mythcore.games.dimensions.steps.own_turn_cards import own_turn_choices
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.words import count


def destinations(start: int, spaces: int) -> list[int]:
    """Where a move can end, clockwise first.

    >>> destinations(11, 3), destinations(2, 6)
    ([2, 8], [8])
    """
    return list(dict.fromkeys(SPACES[(start - 1 + way * spaces) % len(SPACES)] for way in (1, -1)))


def cards_drawn(space: int, *, moved: bool) -> int:
    if not moved:
        return 2
    return 3 if space in BAZAARS else 1


class OfferHalt(ResponseWindow, id="dimensions.offer-halt", rule="dimensions/travel#halt"):
    def ask(self, state: World) -> Prompt | None:
        if state.turn.halted or not may_hold(state, self.who, Halt):
            return None
        cards = (
            play_choice(self.who, card, HaltTravel())
            for card in playable(state[self.who], Halt)
            if state.active.space in BAZAARS or not effect_of(card, Halt).only_at_a_bazaar
        )
        text = f"Keep {state.active.name} from moving this turn?"
        return self.offer(state, text, cards, decline="Let them travel")


class HaltTravel(Happen, id="dimensions.detain", rule="dimensions/travel#halt"):
    def run(self, play: Play) -> None:
        play.state.turn.halted = True
        play.say(f"{play.state.active.name} cannot move this turn.", kind="result")


class Travel(Menu, id="dimensions.travel", rule="dimensions/travel#choices"):
    def title(self, world: World) -> str:
        return f"{world.active.name}: Travel"

    def ask(self, state: World) -> Prompt:
        player, ways = state.active, []
        if not state.turn.halted:
            ways.append(Choice("move", "Roll to move", "1 die, either way", RollToMove("")))
            if player.space != player.home:
                gains = "draw 1, +1 to rolls"
                ways.append(Choice("home", "Go home", gains, Arrive("", player.home)))
        ways.append(Choice("stay", "Stay here", "draw 2 cards", Stay()))
        text = f"You are at {space_name(player.space)}. Do you travel?"
        return self.offer(state, text, [*ways, *own_turn_choices(state)])

    def choose(self, play: Play, value: Next) -> None:
        play.then(value, self if isinstance(value, PlayCard) else TravelOn(self.who))


class Stay(Happen, id="dimensions.stay", rule="dimensions/travel#choices"):
    def run(self, play: Play) -> None:
        player = play.state.active
        play.say(f"{player.does('stays')} at {space_name(player.space)}.", kind="result")


class TravelOn(Menu, id="dimensions.travel-on", rule="dimensions/travel#further"):
    def title(self, world: World) -> str:
        return f"{world.active.name}: Travel"

    def ask(self, state: World) -> Prompt | None:
        player, turn = state.active, state.turn
        free = not turn.halted and not turn.sent
        ways = [*(self._hops(state) if free else ()), *self._companion_moves(state)]
        if free and may_hold(state, self.who, Move):
            ways += (play_choice(self.who, card, RollToMove("")) for card in playable(player, Move))
        elif not ways:
            return None
        text = f"You are at {space_name(player.space)}. Do you make another move?"
        return self.offer(state, text, ways, decline="Stop and draw")

    def _hops(self, world: World) -> Choices:
        player = world.active
        if "hop" not in world.turn.used and any(
            effect_of(o, Standing).hops for o in player.objects
        ):
            yield Choice("hop", "Roll to hop", "D-Hopper", Hop(RollToMove("")))
            if player.space != player.home:
                yield Choice("hop-home", "Hop home", "D-Hopper", Hop(Arrive("", player.home)))

    def _companion_moves(self, world: World) -> Choices:
        player = world.active
        for card in player.companions if player.role.sends_companions else ():
            if card not in world.turn.sent:
                start = space_name(player.space_of(card))
                yield card_choice("Send", card, RollToMove(card), f"roll to move from {start}")


class Hop(Happen, id="dimensions.hop", rule="dimensions/travel#further"):
    move: Next

    def run(self, play: Play) -> None:
        play.state.turn.used.append("hop")
        play.say(f"{play.state.active.does('uses')} the D-Hopper.")
        play.then(self.move)


class RollToMove(Roll, id="dimensions.roll-move", rule="dimensions/travel#choices"):
    lone: str

    def dice(self, world: World) -> tuple[str, list[Cast]]:
        return "Roll to move", [blank_cast(world, "Travel", 1, self.lone)]

    def land(self, play: Play, casts: list[Cast]) -> None:
        play.then(ChooseDirection(play.state.turn.who, self.lone))
        super().land(play, casts)


class ChooseDirection(Decide, id="dimensions.steer", rule="dimensions/travel#choices"):
    lone: str

    def title(self, world: World) -> str:
        return f"{world.name_of(Pawn(self.who, self.lone))}: which way?"

    def ask(self, state: World) -> Prompt:
        player, spaces = state.active, state.casts[0].total
        ends = destinations(player.space_of(self.lone), spaces)
        if self.lone and player.space not in ends:
            ends.append(player.space)
        choices = (self._choice(state, space) for space in ends)
        why = ", counting +1 for starting at home" if state.casts[0].bonus else ""
        verb = f"Move {CARDS[self.lone].name}" if self.lone else "Move"
        return self.offer(state, f"{verb} {count(spaces, 'space')} either way{why}.", choices)

    def _choice(self, world: World, space: int) -> Choice:
        move = Arrive(self.lone, space)
        if self.lone and space == world.active.space:
            verb = "Rejoin" if self.lone in world.active.roaming else "Stay with"
            return Choice(f"to:{space}", f"{verb} {world.active.name}", "", move)
        sights = [f"meet {world.name_of(pawn)}" for pawn in world.enemies_at(space, self.who)]
        if not self.lone:
            if space == world.active.home:
                sights.append("home")
            sights.append(f"draw {cards_drawn(space, moved=True)}")
        return Choice(f"to:{space}", f"Go to {space_name(space)}", ", ".join(sights), move)


class Arrive(Happen, id="dimensions.arrive", rule="dimensions/travel#choices"):
    lone: str
    space: int

    def run(self, play: Play) -> None:
        play.state.casts = []
        if self.lone:
            self._move_companion(play)
        else:
            self._move_character(play)

    def _move_character(self, play: Play) -> None:
        player = play.state.active
        player.space, play.state.turn.moved = self.space, True
        home = "home " if self.space == player.home else ""
        play.say(f"{player.does('moves')} {home}to {space_name(self.space)}.", kind="result")
        for card in [card for card, at in player.roaming.items() if at == player.space]:
            _rejoin(play, card)

    def _move_companion(self, play: Play) -> None:
        player, name = play.state.active, CARDS[self.lone].name
        play.state.turn.sent.append(self.lone)
        if self.space != player.space:
            player.roaming[self.lone] = self.space
            text = f"{player.does('sends')} {name} to {space_name(self.space)}."
            play.say(text, "dimensions/characters#roaming", kind="result")
        elif self.lone in player.roaming:
            _rejoin(play, self.lone)
        else:
            play.say(f"{name} stays with {player.name}.", "dimensions/characters#roaming")


def _rejoin(play: Play, card: str) -> None:
    player = play.state.active
    del player.roaming[card]
    play.say(f"{CARDS[card].name} rejoins {player.name}.", "dimensions/characters#roaming")
