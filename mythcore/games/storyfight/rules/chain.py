"""Which story cards may come next."""

from mythcore.games.storyfight.rules.myths import CLIMAXES, HERO_LABEL, TYPES, CardType, Seat
from mythcore.games.storyfight.rules.state import Story

FIRST_ROUND_TO_CONCLUDE = 3
#: Once this many story cards have been played, the closer must conclude.
LONG_ENOUGH = 8
_TOLD_ALREADY = "That card is already in the story."


def label(story: Story) -> CardType | None:
    return story.card(story.chain[-1].card).label if story.chain else HERO_LABEL


def must_conclude(story: Story, seat: Seat, extra: bool) -> bool:
    return seat == story.closer and not extra and len(story.chain) >= LONG_ENOUGH


def reasons(story: Story, seat: Seat, extra: bool) -> dict[int, str]:
    """Map each card in a deck to the reason that it cannot follow the chain, or "" if it can."""
    cards, told = story.myth.cards, _told(story)
    by_type = _reasons_by_type(story, seat, extra, told)
    return {
        place: _TOLD_ALREADY if place in told else by_type[cards[place].type]
        for place in story[seat].deck
    }


def _reasons_by_type(story: Story, seat: Seat, extra: bool, told: set[int]) -> dict[CardType, str]:
    if must_conclude(story, seat, extra):
        return dict.fromkeys(TYPES, "You must play a Conclusion now.") | {"Conclusion": ""}
    wanted, cards = label(story), story.myth.cards
    can_follow = wanted in [cards[place].type for place in story[seat].deck if place not in told]
    wrong_type = f"The next card must be {with_article(wanted)}."
    why = dict.fromkeys(TYPES, wrong_type if can_follow else "")
    if wanted:
        why[wanted] = ""
    why["Conclusion"] = _too_soon_to_conclude(story, seat, extra)
    return why


def can_open(story: Story, seat: Seat, extra: bool) -> bool:
    """Whether the seat can open the bidding on any story card that may follow the chain."""
    cards, told, lowest = story.myth.cards, _told(story), min(story[seat].hand)
    why = _reasons_by_type(story, seat, extra, told)
    untold = (cards[place] for place in story[seat].deck if place not in told)
    return any(card.value >= lowest and not why[card.type] for card in untold)


def _told(story: Story) -> set[int]:
    return {link.card for link in story.chain}


def with_article(type_: CardType | None) -> str:
    return "Mighty Loot" if type_ == "Mighty Loot" else f"a {type_}"


def _too_soon_to_conclude(story: Story, seat: Seat, extra: bool) -> str:
    if extra:
        return "You cannot play a Conclusion on an extra turn."
    if story.round < FIRST_ROUND_TO_CONCLUDE:
        return f"You cannot play a Conclusion before round {FIRST_ROUND_TO_CONCLUDE}."
    if seat != story.closer:
        return "Only the player who goes second in a round can play a Conclusion."
    if not story.chain or story.card(story.chain[-1].card).type not in CLIMAXES:
        return "A Conclusion must follow a Conflict or a Crisis."
    return ""
