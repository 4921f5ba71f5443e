"""What the checks of Story Fight's answers may use. Each function asks the engine."""

# ruff: noqa: F401

from functools import cache

import mythcore
from mythcore.games.storyfight.rules import sets
from mythcore.games.storyfight.rules.bid_odds import Bid
from mythcore.games.storyfight.rules.cards import COPIES, FATE_CARDS, HAND, deck_without
from mythcore.games.storyfight.rules.chain import FIRST_ROUND_TO_CONCLUDE, LONG_ENOUGH
from mythcore.games.storyfight.rules.decks import DECK_SIZE, OF_EACH_TYPE
from mythcore.games.storyfight.rules.influence import leader_at
from mythcore.games.storyfight.rules.myths import CLIMAXES, INFLUENCE, SEATS, TYPES, gain
from mythcore.games.storyfight.rules.state import ASPECTS, WIN_TIES_DRAW
from mythcore.games.storyfight.steps.rounds import LAST_ROUND_FOR_AN_EXTRA_TURN, REFILL
from tests.games.storyfight.table import (
    HERO,
    card,
    earlier,
    hand,
    influence,
    offered,
    one_of_each,
    play,
    state,
    story,
)


def new(seed=1, **set_up):
    return mythcore.new("storyfight", seed=seed, **set_up)


@cache
def finished():
    """Some whole stories, played at random."""
    games = [new(seed) for seed in range(40)]
    for seed, game in enumerate(games):
        player = mythcore.bot("random", seed=seed)
        while game.prompt:
            game.play(player.choose(game))
    return list(map(state, games))


def span(numbers):
    return min(numbers), max(numbers)


def contest(value, *answers, tag="", **position):
    """Eros plays a card of this fate value, and the answers follow."""
    deck = [card("it", value=value, tag=tag), *one_of_each("e")]
    return play(story(eros_deck=deck, **position), "play:it", *answers)


def concluded(behind_by):
    """Thanatos is so far behind, and then wins a Conclusion that is worth 3."""
    told, winners = earlier(behind_by, "Crisis"), ["Eros"] * behind_by
    game = story(told=told, winners=winners, round_=3, closing=True)
    return play(game, "play:t-conclusion", "7", "pass")


def can(game, answer):
    return answer in offered(game)


def playable(game):
    """The types of the story cards that can be played now."""
    return [state(game).card(choice.value).type for choice in game.prompt.choices]


def worth(winner, **printed):
    """What a card scores. Eros's quality names the tag "up"."""
    return gain(card("it", **printed), HERO, winner)


def values(type_):
    cards = (each for title in sets.BUILT_IN for each in sets.find(title).cards)
    return sorted({each.value for each in cards if each.type == type_})


def is_legal_with(title):
    """Whether Eros's ready-made deck stays legal with this card in place of a Motivation."""
    first, _, *rest = (each["title"] for each in new().view("Eros")["players"]["Eros"]["deck"])
    try:
        new(eros_deck=[first, title, *rest])
    except mythcore.MythcoreError:
        return False
    return True
