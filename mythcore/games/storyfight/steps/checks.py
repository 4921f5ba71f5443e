"""Check that a loaded story is one that the rules allow."""

from dataclasses import replace

from mythcore.games.storyfight.rules import decks, sets
from mythcore.games.storyfight.rules.cards import COPIES, FATE_CARDS, HAND
from mythcore.games.storyfight.rules.myths import SEATS, Myth
from mythcore.games.storyfight.rules.sets.echo_sections import MOST_ECHOES
from mythcore.games.storyfight.rules.state import Story
from mythcore.games.storyfight.steps.rounds import End, Turn
from mythcore.games.storyfight.steps.tutorial import GUIDE
from mythcore.kernel.soundness import are_distinct, confine, ends_with, require
from mythcore.kernel.steps import Position
from mythcore.kernel.text import as_keyword
from mythcore.play.guide import unwrapped
from mythcore.play.lessons import is_guided

_FATE_DECK = sorted(FATE_CARDS * COPIES)
_LONGEST_CHAIN = 10


def check(position: Position[Story]) -> None:
    story, myth, contest = position.state, position.state.myth, position.state.contest
    require(sorted(story.players) == sorted(SEATS), "Eros plays Thanatos")
    require(myth.cards and myth.heroes, "a Myth has cards and Heroes")
    allowed = {
        **dict.fromkeys(["card", "deck", "decks"], range(len(myth.cards))),
        **dict.fromkeys(["hero", "hero_number"], range(len(myth.heroes))),
        "value": range(sets.LOWEST_VALUE, sets.HIGHEST_VALUE + 1),
        **dict.fromkeys(["lesson", "taught"], GUIDE.tutorial.lessons),
    }
    confine([story, position.pending], allowed)
    _check_myth(myth)
    require(len(story.echoes) <= MOST_ECHOES, f"a Myth has {MOST_ECHOES:,} echoes at most")
    for at, echo in story.echoed:
        require(at < len(story.chain) and echo < len(story.echoes), "an echo is told on a card")
    require(are_distinct(each.echo for each in story.echoed), "no echo is told twice")

    hands = [story[seat].hand for seat in SEATS]
    fate = [*hands[0], *hands[1], *story.pile, *story.discards, *(contest.spent if contest else ())]
    require(sorted(fate) == _FATE_DECK, "every fate card is in one place")
    require(max(map(len, hands)) <= HAND, f"a hand holds {HAND} fate cards at most")
    down = [(link.card, link.owner) for link in story.chain]
    if contest:
        down.append((contest.card, contest.owner))
        require(contest.value == story.card(contest.card).value, "a contest is for a card's value")
        require(max(map(contest.total, SEATS)) <= contest.value, "nobody overbids")
    for seat in SEATS:
        deck = story[seat].deck + [card for card, owner in down if owner == seat]
        require(not any(decks.faults(list(map(story.card, deck)), seat)), "each deck is legal")
    if is_guided(story):
        own = (step for step in position.pending if not isinstance(step, GUIDE.explain))
        position = replace(position, pending=list(map(unwrapped, own)))
    _check_progress(position)


def _check_progress(position: Position[Story]) -> None:
    """Check the story's length, because an owner with no card to play would redraw for ever."""
    story, steps = position.state, list(map(type, position.pending))
    ends_with(position, End)
    concluded = [story.card(link.card).type == "Conclusion" for link in story.chain]
    require(not any(concluded[:-1]), "nothing follows a Conclusion")
    # The guide has a word to say between the Conclusion and the ending.
    is_told = not steps or (is_guided(story) and steps == [End])
    require(any(concluded) == is_told, "a Conclusion ends the story")
    require(bool(story.winner) == (not steps), "a story has a winner once it has ended")
    require(len(story.chain) <= _LONGEST_CHAIN, f"a story has {_LONGEST_CHAIN} cards at most")
    if is_guided(story) and Turn in steps:
        # A lesson can come before a round's first turn has begun.
        steps.remove(Turn)
    require(are_distinct(steps), "one turn is taken at a time")


def _check_myth(myth: Myth) -> None:
    require(len(myth.cards) <= sets.MOST_CARDS, f"a Myth has {sets.MOST_CARDS} cards at most")
    require(len(myth.decks) == len(SEATS), "each side has a ready-made deck")
    titles = [as_keyword(card.title) for card in myth.cards]
    require(all(titles) and are_distinct(titles), "each card has a title of its own")
    for card in myth.cards:
        require((card.label is None) == (card.type == "Conclusion"), "a card says what follows it")
    for hero in myth.heroes:
        require([each.seat for each in hero.qualities] == [*SEATS], "a Hero has two qualities")
