"""Set positions in the Maze of the Minotaur, for the rules pages."""

from collections.abc import Sequence
from functools import partial

from mythcore.games.storyfight.rules import sets, tale
from mythcore.games.storyfight.rules.cards import stacked_deck
from mythcore.games.storyfight.rules.myths import SEATS, Seat
from mythcore.games.storyfight.rules.state import Aspect, Link, Player, Story
from mythcore.games.storyfight.steps import tutorial
from mythcore.games.storyfight.steps.contests import Lay
from mythcore.games.storyfight.steps.rounds import BeginRound, End, PlayCard, Turn
from mythcore.kernel.scenes import Cue, Scene
from mythcore.kernel.steps import Step

#: A card's title, its owner and its winner.
Told = tuple[str, Seat, Seat]

_SO_FAR: tuple[Told, ...] = (
    ("A Boast at the Feast", "Eros", "Eros"),
    ("The Room of Nine Doors", "Thanatos", "Thanatos"),
    ("The Bronze Giant's Gauntlet", "Thanatos", "Thanatos"),
    ("An Owl Underground", "Eros", "Eros"),
    ("The Stair with No Light", "Thanatos", "Eros"),
    ("Taken by the Horns", "Eros", "Thanatos"),
    ("The Double Axe", "Thanatos", "Thanatos"),
    ("The Earth-Shaker Turns Over", "Eros", "Eros"),
    ("A Jar of Glow-Worms", "Thanatos", "Thanatos"),
)
_WITH_GAUNTLET: tuple[Told, ...] = (
    *_SO_FAR[:2],
    ("The Bronze Giant's Gauntlet", "Thanatos", "Eros"),
    *_SO_FAR[3:5],
)
_HANDS = ([1, 3, 5, 7, 11], [1, 3, 5, 5, 7])


def _position(
    told: Sequence[Told],
    hands: Sequence[Sequence[int]],
    aspects: Sequence[Aspect | None],
    leader: Seat,
) -> tuple[Story, list[Step[Story]]]:
    """Set up the Demigod's story at the start of a turn. None stands for a used aspect."""
    myth, echoes = sets.find_set(sets.BUILT_IN[0])
    places = {card.title: place for place, card in enumerate(myth.cards)}
    chain = [Link(places[title], owner, winner) for title, owner, winner in told]
    players: dict[str, Player] = {}
    for seat, hand, aspect in zip(SEATS, hands, aspects, strict=True):
        played = [link.card for link in chain if link.owner == seat]
        deck = [place for place in myth.ready_made(seat) if place not in played]
        players[seat] = Player(deck, sorted(hand), aspect or "Win ties", aspect_used=not aspect)
    pile = stacked_deck(hands)
    story = Story(myth, players, 0, pile, [], len(chain) // 2 + 1, leader, echoes=echoes)
    for link in chain:
        tale.add_to_chain(story, link)
    turns = [Turn(story.leader), Turn(story.closer)][len(chain) % 2 :]
    return story, [*turns, BeginRound(), End()]


def _scene(
    title: str,
    cards: int,
    *prelude: Cue,
    hands: Sequence[Sequence[int]] = _HANDS,
    aspects: Sequence[Aspect | None] = (None, None),
    leader: Seat = "Eros",
    told: Sequence[Told] = _SO_FAR,
) -> Scene:
    return Scene(title, partial(_position, told[:cards], hands, aspects, leader), prelude)


_SANDAL = Cue(PlayCard, "play:the-smallest-sandal")

SCENES = {
    "learn": Scene("Lesson", tutorial.lay_out),
    "round": _scene("The first round", 0),
    "secrets": _scene("What each side can see", 0),
    "labels": _scene("A card that calls for Mighty Loot", 2, leader="Thanatos"),
    "concluding": _scene("Eros closes round 3", 5, leader="Thanatos"),
    "twist": _scene("Thanatos can twist a card of Eros", 0, _SANDAL, Cue(Lay, "5")),
    "quality": _scene("A feat of strength for a Fitness Nut", 1, leader="Thanatos"),
    "echoes": _scene("The gauntlet comes back", 5, leader="Thanatos", told=_WITH_GAUNTLET),
    "last-card": _scene("The Conclusion will decide it", 9, leader="Thanatos"),
    "refill": _scene("Thanatos can block, and then close the round", 0, _SANDAL, Cue(Lay, "3")),
    "no-opening": _scene("Eros held only high cards", 0, hands=([11, 11], _HANDS[1])),
    "win-ties": _scene(
        "Thanatos faces an exact bid", 0, _SANDAL, Cue(Lay, "5+1"), aspects=(None, "Win ties")
    ),
    "match-fate": _scene(
        "One small card for a big Conflict",
        1,
        hands=(_HANDS[0], [1, 3]),
        aspects=(None, "Match fate"),
    ),
    "extra-turn": _scene(
        "Eros has just won a card",
        0,
        _SANDAL,
        Cue(Lay, "5+1"),
        Cue(Lay, "pass"),
        aspects=("Extra turn", None),
    ),
}
