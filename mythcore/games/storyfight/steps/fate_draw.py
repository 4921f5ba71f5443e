"""Drawing fate cards."""

from mythcore.games.storyfight.rules.cards import HAND
from mythcore.games.storyfight.rules.myths import Seat
from mythcore.games.storyfight.rules.state import Story
from mythcore.kernel.steps import Position
from mythcore.words import count, series

Play = Position[Story]


def draw(play: Play, seat: Seat, wanted: int, rule: str) -> None:
    story, drawn = play.state, []
    hand = story[seat].hand
    for _ in range(min(wanted, HAND - len(hand))):
        if not story.pile:
            story.pile, story.discards = sorted(story.discards), []
            play.chance.shuffle(story.pile)
            play.say("The discards are shuffled into a new fate deck.", "storyfight/fate#discards")
        drawn.append(story.pile.pop())
    if drawn:
        hand[:] = sorted(hand + drawn)
        play.say(f"{seat} draws {count(len(drawn), 'fate card')}.", rule)
        play.say(f"You drew {series(sorted(drawn))}.", rule, secret_to=(seat,), reveals=True)
