"""Set-ups for Myth Dimensions, and what its table can never show."""

from mythcore.games.dimensions.rules.cards import CARDS, of_kind
from mythcore.games.dimensions.rules.characters import CHARACTERS
from mythcore.games.dimensions.rules.effects import Boost
from mythcore.games.dimensions.rules.state import SPACES

TRIALS = 10
NAMES = ("Åsa", "<b>Bo</b>", "九尾", "D'Arcy & co", "زهراء", "Fox 🦊")
NEVER_SAVED = frozenset(
    f"dimensions.{step}"
    for step in (
        *("deal", "play", "stay", "hop", "arrive", "encounter", "scam", "combat", "attempt"),
        *("scam-locals", "waylay", "buy", "recruit", "make-room", "reputation"),
    )
)
_EVERY_CARD = sorted(CARDS)


def set_up(number, luck):
    """Each five trials have every number of players. The goal is low, to keep them short.

    The guided game follows each run of `TRIALS` numbers.
    """
    if number % (TRIALS + 1) == TRIALS:
        return {"tutorial": True}
    players, characters = 2 + number % 5, list(CHARACTERS)
    luck.shuffle(characters)
    return {
        "players": NAMES[:players] if number % 2 else players,
        "characters": characters[:players],
        "companions": luck.below(2),
        "goal": 1 if number < 5 else 3,
        "short": number % 3 == 2,
    }


def adjust(world, luck):
    """Skip to the middle game, with full hands that are rich in the rarer effects."""
    if world.taught is not None:
        return
    rare = [card for card in world.deck if not _is_plain(card)]
    piles = [world.discards, *(player.hand for player in world.players)]
    for card in rare[: 10 * len(piles)] + [card for card in world.deck if _is_plain(card)][:20]:
        world.deck.remove(card)
        piles[luck.below(len(piles))].append(card)
    for player in world.players:
        player.space, player.gold = 1 + luck.below(12), luck.below(30)
        player.spells = of_kind(player.hand, "Spell")[:2]
        player.objects = of_kind(player.hand, "Object")[:1]
        player.hand = [card for card in player.hand if card not in player.spells + player.objects]
        player.job = "veygus-court-magician" * luck.below(2)


def _is_plain(card):
    effect = CARDS[card].effect
    return isinstance(effect, Boost) and not effect.per


def invariants(world):
    cards = world.deck + world.discards + [played.card for played in world.played]
    cards += filter(None, [world.turn.facing])
    for player in world.players:
        cards += player.hand + player.spells + player.companions + player.objects
        assert player.gold >= 0
        assert 0 <= player.head_start <= player.reputation
        assert player.space in SPACES
        assert player.spells == of_kind(player.spells, "Spell")
        assert player.roaming.keys() <= set(player.companions)
        assert player.role.sends_companions or not player.roaming
        assert player.space not in player.roaming.values()
    assert sorted(cards) == _EVERY_CARD
