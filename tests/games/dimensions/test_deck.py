"""The deck against a census of the source's card list, and every card in play."""

from collections import Counter

import mythcore
from mythcore.games.dimensions.rules.cards import CARDS
from mythcore.kernel.game import match_of

PLAYING = "play", "cast", "place", "attempt", "recruit", "equip"
#: Each row is a number of cards, their kind, and what they do.
CENSUS = """
73 Event Guile +2
30 Event Fight or Guile +1
16 Event Savvy +2
13 Event Fight +2
11 Event See an opponent's hand, then draw a card
7 Event Draw 3 cards
7 Event Negate an opponent's Event or Spell
6 Event Bet on anyone's Mission
4 Event Guile or Savvy +1
4 Event Take 1 Spell from the discards
3 Event Take 1 Companion from the discards
2 Event Take 2 Companions from the discards
3 Event Roll a die and move again
3 Event Call off a fight
2 Event See the top 7 cards of the deck
2 Event An enemy Companion joins you for this encounter
2 Event Fight +1 for each Companion with you
1 Event Fight +1
1 Event Fight or Savvy +1
1 Event Fight +3 for each Assassin with you
1 Event Fight +3 if your side has an Imp
1 Event Guile +3 if your side has a Deveel
1 Event Guile +3 if your side has a Female
1 Event Guile +3 if your side has a Pervect
1 Event Fight or Guile +2 if your side has a Pervect
1 Event Guile +2 for each card that you discard
1 Event Guile +1 for each 3 Gold that you pay
1 Event Guile +1 for each card in your opponent's hand
1 Event Guile +1 for each other card in your hand
1 Event Savvy +1 for each other card in your hand
1 Event Guile +1 for each Companion in play, anyone's
1 Event Guile +1 for each point of your Fight
1 Event Discard any one Companion in play
1 Event Discard any one Object in play
1 Event Roll 3 dice and gain that much Gold
1 Event An opponent at a Bazaar cannot move this turn
15 Spell Fight +2
8 Spell Guile +2
2 Spell Fight or Guile +1
2 Spell Roll a die and move again
1 Spell See an opponent's hand, then draw a card
1 Spell An opponent cannot move this turn
1 Spell Anyone's dice are rolled again
1 Mission Beat Fight 3 in each of 2 rolls for 2 Reputation · Bets
1 Mission Beat Fight 5 in each of 2 rolls for 3 Reputation · Bets
1 Mission Beat Fight 5 in each of 3 rolls for 4 Reputation and a discarded Object
1 Mission Beat Fight 6 in each of 2 rolls for 4 Reputation and a discarded Object
1 Mission Beat Fight 6 in each of 3 rolls for 5 Reputation · Bets
1 Mission Beat Fight 7 in each of 2 rolls for 4 Reputation · Bets
1 Mission Beat Fight 7 in each of 3 rolls for 8 Reputation · Bets
2 Mission Beat Fight 8 in each of 3 rolls for 9 Reputation · Bets
1 Mission Beat Savvy 4 in each of 3 rolls for 4 Reputation
1 Mission Beat Savvy 6 in each of 2 rolls for 3 Reputation and a discarded Companion
4 Mission Beat Savvy 6 in each of 3 rolls for 5 Reputation
1 Mission Beat Savvy 7 in each of 2 rolls for 2 more Gold a turn from your Job
2 Mission Beat Savvy 7 in each of 2 rolls for 4 Reputation
1 Mission Beat Savvy 8 in each of 2 rolls for 5 Reputation
2 Mission Beat Savvy 8 in each of 3 rolls for 6 Reputation
1 Mission Beat Savvy 9 in each of 2 rolls for 5 Reputation
1 Mission Beat Savvy 9 in each of 3 rolls for 7 Reputation
1 Mission Beat Savvy 9 in each of 3 rolls for 8 Reputation · Bet 20 or more
1 Job Beat Savvy 5 in each of 2 rolls for 3 Reputation and pay of 3 Gold a turn
1 Job Beat Savvy 5 in each of 2 rolls for 3 Reputation and pay of 4 Gold a turn
1 Job Beat Savvy 6 in each of 3 rolls for 4 Reputation and pay of 6 Gold a turn
1 Companion Guile +1, Savvy +1, Fight +1, Magic +1 · Female Assassin
1 Companion Guile +1, Fight +1
3 Companion Fight +1 · Imp Assassin
2 Companion Fight +1
3 Companion Fight +2
1 Companion Fight +2 · Dragon
2 Companion Fight +3
1 Companion Savvy +1
5 Object Fight +1
4 Object Guile +1
2 Object Savvy +1
1 Object Guile +1 in Missions and against Natives
1 Object Travel twice in a turn
1 Natives Waylay an opponent: Savvy 2, Fight 5
1 Natives Waylay an opponent: Savvy 3, Fight 3
1 Natives Waylay an opponent: Savvy 3, Fight 5
1 Natives Waylay an opponent: Savvy 4, Fight 4
1 Natives Waylay an opponent: Savvy 5, Fight 6
"""


def test_the_deck_has_296_cards_in_the_sources_proportions():
    kinds = Counter(card.kind for card in CARDS.values())

    assert len({card.name for card in CARDS.values()}) == 296
    assert kinds == {
        **{"Event": 207, "Spell": 30, "Mission": 24, "Companion": 14},
        **{"Object": 13, "Natives": 5, "Job": 3},
    }


def test_the_deck_matches_the_census_effect_by_effect():
    rows = (line.split(" ", 2) for line in CENSUS.strip().splitlines())
    census = {(kind, text): int(cards) for cards, kind, text in rows}

    assert Counter((card.kind, card.text) for card in CARDS.values()) == census


def test_over_seeded_playouts_every_card_is_played():
    """Each playout starts with the cards not yet played in hand, and plays any that it can."""
    unplayed = set(CARDS)
    for seed in range(40):
        game = mythcore.new("dimensions", seed=seed, players=6, companions=True, dice="manual")
        player, world = mythcore.bot("sensible"), match_of(game).position.state
        for number, card in enumerate([card for card in world.deck if card in unplayed], seed):
            world.deck.remove(card)
            world[number % 6].hand.append(card)
        for each in world.players:
            each.gold, each.job = 30, "ta-hoe-court-magician"
        # Only a player with no Job can attempt the one that pays least.
        world[0].job = ""
        while game.prompt and unplayed and world.round <= 4:
            uses = (choice.id.partition(":") for choice in game.prompt.choices)
            novel = (v + ":" + card for v, _, card in uses if card in unplayed and v in PLAYING)
            answer = next(novel, None) or player.choose(game)
            verb, _, card = str(answer).partition(":")
            # Placing a Spell is not yet playing it.
            if verb in PLAYING and verb != "place":
                unplayed.discard(card)
            game.play(answer)
    assert unplayed == set()
