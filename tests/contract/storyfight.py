"""Story Fight's set-ups, and what its table can never show."""

from collections import Counter

from mythcore.games.storyfight.rules import decks, sets
from mythcore.games.storyfight.rules.myths import SEATS, TYPES

TRIALS = 30
NEVER_SAVED = frozenset({"storyfight.deal"})


def set_up(number, luck):
    """Each Myth in turn, with the ready-made decks and with any legal ones.

    The guided story follows each run of `TRIALS` numbers.
    """
    if number % (TRIALS + 1) == TRIALS:
        return {"tutorial": True}
    title = sets.BUILT_IN[number % len(sets.BUILT_IN)]
    built = {f"{seat.lower()}_deck": _any_deck(sets.find(title), seat, luck) for seat in SEATS}
    return {"myth": title, **(built if number % 2 else {})}


def _any_deck(myth, seat, luck):
    titles = []
    for type_ in TYPES:
        pool = decks.pool(myth.cards, seat, type_)
        luck.shuffle(pool)
        titles += [myth.cards[place].title for place in pool[:4]]
    return titles


def invariants(story):
    contest = story.contest
    held = [card for seat in SEATS for card in story[seat].hand]
    everywhere = [*held, *story.pile, *story.discards, *(contest.spent if contest else ())]
    assert Counter(everywhere) == {1: 5, 3: 5, 5: 5, 7: 5, 11: 5}

    down = [*story.chain, *filter(None, [contest])]
    assert len({each.card for each in down}) == len(down) <= 10
    assert 1 <= story.round <= 5
    for seat in SEATS:
        assert len(story[seat].hand) <= 5
        assert len(story[seat].deck) + sum(each.owner == seat for each in down) == 20
        assert not contest or contest.total(seat) <= contest.value
    if story.winner:
        assert story.round >= 3
        assert len(story.chain) >= 6
        assert story.card(story.chain[-1].card).type == "Conclusion"
