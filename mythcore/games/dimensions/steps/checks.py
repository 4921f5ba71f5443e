"""Checks that a loaded save holds a possible position."""

from mythcore.games.dimensions.rules.cards import CARDS, KINDS, of_kind, with_effect
from mythcore.games.dimensions.rules.characters import CHARACTERS
from mythcore.games.dimensions.rules.effects import Mission
from mythcore.games.dimensions.rules.setup import GOAL, PLAYERS
from mythcore.games.dimensions.rules.state import FOE, PHASES, SPACES, Player, World
from mythcore.games.dimensions.steps.tutorial.lessons import LESSONS
from mythcore.kernel.soundness import FACES, SIGNED, Allowed, confine, require
from mythcore.kernel.steps import Position

_EVERY_CARD = sorted(CARDS)
_COMPANIONS = frozenset(of_kind(CARDS, "Companion"))
_ALLOWED: Allowed = {
    "character": CHARACTERS,
    "goal": GOAL.numbers,
    **dict.fromkeys(["home", "space", "roaming"], SPACES),
    **dict.fromkeys(["phase", "last_phase"], range(len(PHASES) + 1)),
    **dict.fromkeys(["card", "wanted", "seen", "known"], CARDS),
    "spells": frozenset(of_kind(CARDS, "Spell")),
    "objects": frozenset(of_kind(CARDS, "Object")),
    **dict.fromkeys(["companions", "sent"], _COMPANIONS),
    "lone": _COMPANIONS | {""},
    "job": with_effect(Mission) | {""},
    **dict.fromkeys(["lesson", "taught"], LESSONS),
    "faces": FACES,
    "bonus": SIGNED,
    **dict.fromkeys(["Retrieve.kind", "RestoreCards.kind"], KINDS),
    **dict.fromkeys(["cards", "owed", "rolls", "won", "number"], range(len(CARDS))),
}


def check(position: Position[World]) -> None:
    world, turn, seats = position.state, position.state.turn, range(len(position.state.players))
    require(len(seats) in PLAYERS.numbers, "there are 2 to 6 players")
    names = ["who", "first", "players", "borrowed", "scammer", "victim"]
    allowed = {
        **_ALLOWED,
        **dict.fromkeys(names, seats),
        **dict.fromkeys(["Pawn.who", "Cast.who"], range(FOE, len(seats))),
        "terms": _Terms(),
    }
    confine([world, position.pending], allowed)

    cards = [*world.deck, *world.discards, *(played.card for played in world.played)]
    cards += filter(None, [turn.facing])
    for player in world.players:
        cards += player.hand + player.spells + player.companions + player.objects
        _check_player(player)
        require(player.head_start < world.goal, "a head start is short of the goal")
    require(sorted(cards) == _EVERY_CARD, "every card is in one place")
    require(turn.borrowed.keys() <= _COMPANIONS, "only a Companion changes sides")
    require(all(who in seats for who, _ in turn.stakes), "only a player bets")


def _check_player(player: Player) -> None:
    require(player.head_start <= player.reputation, "Reputation never falls below its head start")
    require(player.roaming.keys() <= {*player.companions}, "only a player's own Companions roam")
    require(player.role.sends_companions or not player.roaming, "only Isstvan's Companions roam")


class _Terms:
    """The values allowed in `Side.terms`: printable names and signed amounts."""

    def __contains__(self, part: object) -> bool:
        return part.isprintable() if isinstance(part, str) else part in SIGNED
