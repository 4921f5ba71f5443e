"""Bidding, and the three aspects."""

import pytest

from mythcore import MythcoreError
from tests.games.storyfight.table import (
    card,
    earlier,
    hand,
    influence,
    offered,
    play,
    story,
    why_not,
)

CARD = "play:e-motivation"


def test_the_owner_must_open_and_may_not_go_over():
    game = play(story(), CARD)

    assert offered(game) == {"1", "3", "5", "7", "3+1", "5+1", "7+1", "5+3", "5+3+1"}
    for answer in ("pass", "11", "7+3"):
        with pytest.raises(MythcoreError):
            game.play(answer)


def test_the_lead_passes_back_and_forth_and_the_owner_needs_only_to_tie():
    game = play(story(), CARD, "5", "7+1")
    assert (game.prompt.seat, offered(game)) == ("Eros", {"pass", "1", "3", "3+1"})

    play(game, "3")
    assert (game.prompt.seat, offered(game)) == ("Thanatos", {"pass"})
    assert influence(play(game, "pass")) == (1, 0)


def test_a_bid_that_only_ties_the_owner_ends_the_contest_and_is_spent():
    game = play(story(), CARD, "5", "5")

    assert (influence(game), game.view()["discards"]) == ((1, 0), [5, 5])
    assert hand(game, "Thanatos") == [1, 3, 7, 11]


def test_an_opponent_who_wins_draws_one_and_an_owner_none():
    game = play(story(top=(11,)), CARD, "5")

    assert hand(play(game.copy(), "pass"), "Eros") == [1, 3, 7, 11]
    assert hand(play(game, "7", "pass"), "Thanatos") == [1, 3, 5, 11, 11]


def test_a_hand_that_cannot_answer_is_still_asked_so_that_it_stays_secret():
    game = play(story(thanatos=(11, 11)), CARD, "1")

    assert (game.prompt.seat, offered(game)) == ("Thanatos", {"pass"})


def test_an_owner_with_no_fate_cards_draws_one():
    assert hand(story(eros=(), top=(3,)), "Eros") == [3]


def test_a_story_card_that_cannot_be_opened_on_cannot_be_played():
    game = story(eros=(7, 11), eros_deck=[card("low", value=6), card("high", value=7)])

    assert offered(game) == {"play:high"}
    assert "lowest fate card, 7" in why_not(game, "play:low")


@pytest.mark.parametrize("aspect", [None, "Match fate"])
def test_a_hand_that_opens_on_nothing_is_shown_and_redrawn_until_one_does(aspect):
    deck = [card("low", value=6), card("wrong type", "Crisis", 20)]
    game = story(eros=(7, 11), eros_deck=deck, top=(7, 7, 11, 5), aspects=(aspect, None))

    assert (hand(game, "Eros"), game.view()["discards"]) == ([5, 11], [7, 7, 7, 11])
    assert game.log()[0].text.startswith("Eros shows and discards 7 and 11:")


def test_win_ties_takes_an_exact_bid_and_draws_two():
    game = play(story(aspects=(None, "Win ties"), top=(7, 1)), CARD, "5+3+1", "win-ties")
    assert "pass" not in offered(game)

    play(game, "5+3+1")
    assert hand(game, "Thanatos") == [1, 7, 7, 11]
    assert influence(play(game, "pass")) == (0, 1)


def test_if_both_win_ties_the_later_holds():
    game = story(aspects=("Win ties", "Win ties"))
    play(game, CARD, "win-ties", "5", "win-ties", "5")

    assert influence(play(game, "pass")) == (0, 1)


def test_win_ties_lasts_one_contest_and_is_not_offered_again():
    game = play(story(aspects=("Win ties", None)), CARD, "win-ties", "1", "pass")
    play(game, "play:t-motivation", "5", "5")

    assert influence(game) == (1, 1)


def test_match_fate_counts_any_one_card_as_the_fate_value():
    game = play(story(aspects=(None, "Match fate")), CARD, "7+1", "match-fate")
    assert offered(game) == {"1", "3", "5", "7", "11"}

    play(game, "11")
    assert game.view()["contest"]["totals"] == {"Eros": 8, "Thanatos": 9}
    assert play(game, "pass").view()["discards"] == [1, 7, 11]


def test_match_fate_loses_a_tie_with_the_owner():
    game = play(story(aspects=(None, "Match fate")), CARD, "5+3+1", "match-fate", "1")

    assert influence(game) == (1, 0)


def test_match_fate_is_only_for_a_first_bid():
    game = play(story(aspects=("Match fate", None)), CARD, "no", "5", "7")

    assert offered(game) == {"pass", "1", "3", "3+1"}


def test_match_fate_opens_a_card_that_nothing_else_could():
    deck = [card("low", value=6), card("high")]
    game = story(eros=(7,), eros_deck=deck, aspects=("Match fate", None))

    assert game.prompt.default == "play:high"
    assert offered(play(game, "play:low")) == {"match-fate"}


def test_an_extra_turn_fills_the_hand_follows_the_label_and_comes_once():
    deck = [card("a", label="Crisis"), card("b", "Crisis"), card("c", "Conflict")]
    game = story(eros=(1,), eros_deck=deck, aspects=("Extra turn", None), top=(3, 5, 7, 7, 1))
    play(game, "play:a", "1", "pass", "extra-turn")
    assert (hand(game, "Eros"), offered(game)) == ([1, 3, 5, 7, 7], {"play:b"})

    assert play(game, "play:b", "3", "pass").prompt.seat == "Thanatos"


def test_an_extra_turn_cannot_conclude_even_as_the_ninth_card():
    game = story(told=earlier(7), round_=3, closing=True, aspects=(None, "Extra turn"))
    play(game, "play:t-motivation", "1", "pass", "extra-turn")

    assert why_not(game, "play:t-conclusion") == "You cannot play a Conclusion on an extra turn."


def test_there_is_no_extra_turn_after_round_three_or_after_a_conclusion():
    late = story(told=earlier(6), round_=4, aspects=("Extra turn", None))
    ending = story(told=earlier(5, "Crisis"), round_=3, closing=True, aspects=(None, "Extra turn"))

    assert play(late, CARD, "1", "pass").prompt.seat == "Thanatos"
    assert play(ending, "play:t-conclusion", "1", "pass").prompt is None
