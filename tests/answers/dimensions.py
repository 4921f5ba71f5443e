"""What the checks of Myth Dimensions's answers may use. Each function asks the engine.

A position is played through from a `Table`. Ann has the turn and is Massha, and Bo is Garkin,
unless `who` or `rival` names another character. Any other keyword is a field of Ann's.
"""

from mythcore.games.dimensions.rules import setup, short_game, state  # noqa: F401
from mythcore.games.dimensions.rules.cards import CARDS, of_kind, with_effect  # noqa: F401
from mythcore.games.dimensions.rules.characters import CHARACTERS, STATS  # noqa: F401
from mythcore.games.dimensions.rules.contests import (  # noqa: F401
    COUNTERATTACK_MARGIN,
    DICE,
    attacker_wins,
    chance_to_win,
)
from mythcore.games.dimensions.rules.effects import Negate  # noqa: F401
from mythcore.games.dimensions.rules.ratings import rating  # noqa: F401
from mythcore.games.dimensions.steps import card_gain, encounters, foes, missions  # noqa: F401
from mythcore.games.dimensions.steps.travel import cards_drawn  # noqa: F401
from mythcore.games.dimensions.steps.turns import Deal, RollForFirst  # noqa: F401
from tests.games.dimensions.table import LOSE, WIN, Table  # noqa: F401

JOB = "veygus-court-magician"


def table(
    who="Massha", rival="Garkin", hand="", in_play="", their_hand="", theirs="", discards="", **ann
):
    laid_out = Table(who, rival).give(0, hand, in_play).give(1, their_hand, theirs)
    vars(laid_out.ann).update(ann)
    return laid_out.discard(discards)


def turn(*moves, **layout):
    """Play from the start of Ann's turn. She is at home, at 1 o'clock, unless given a `space`."""
    return table(**layout).begin().play(*moves)


def landed(*moves, space=2, on_bo=False, moved=True, **layout):
    """Play from just after Ann's draw."""
    return table(**layout).land(space, on_bo=on_bo, moved=moved).play(*moves)


def scam(*moves, **layout):
    return landed("scam:1-pawn", *moves, on_bo=True, **layout)


def fight(*moves, **layout):
    return landed("fight:1-pawn", *moves, on_bo=True, **layout)


def attempt(card, *moves, hand="", **layout):
    return landed(f"attempt:{card}", *moves, hand=f"{card} {hand}", **layout)


def deveel(*moves, **layout):
    return landed("no", *moves, space=3, **layout)


def natives(*moves, their_hand="", **layout):
    return landed("no", "play:lynch-mob", *moves, their_hand=f"lynch-mob {their_hand}", **layout)


def assassin(*moves, **layout):
    """Isstvan has sent Gus onto Bo, and Gus may now strike."""
    sending = "stay", "send:gus", "6", "to:7", "no"
    return turn(*sending, *moves, who="Isstvan", in_play="gus", **layout)


def offers(position, *choices):
    """Whether the prompt offers a choice whose id begins with each of these."""
    return all(any(each.startswith(choice) for each in position.offered) for choice in choices)


def effect(card):
    return CARDS[card].effect


def after_the_deck_runs_out():
    """Give the position after Ann draws with every card in the discards."""
    empty = table()
    empty.world.deck, empty.world.discards = [], empty.world.deck
    return empty.begin().play("stay")
