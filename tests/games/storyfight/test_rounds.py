"""Set-up, turn order, the chain and the ending."""

import pytest

import mythcore
from mythcore import MythcoreError
from tests.games.storyfight.table import (
    card,
    earlier,
    hand,
    influence,
    offered,
    one_of_each,
    play,
    state,
    story,
    why_not,
)


def test_each_side_starts_with_twenty_story_cards_and_five_fate_cards():
    game = mythcore.new("storyfight", seed=1)

    for seat in ("Eros", "Thanatos"):
        player = game.view(seat)["players"][seat]
        assert (len(player["deck"]), len(player["hand"]), player["influence"]) == (20, 5, 0)
    assert game.view()["fate_deck"] == 15


def test_the_first_leader_is_random_and_so_is_all_that_is_not_chosen():
    views = [mythcore.new("storyfight", seed=seed).view() for seed in range(30)]

    assert {view["leader"] for view in views} == {"Eros", "Thanatos"}
    assert {view["hero"] for view in views} == {"Demigod Hero", "Bull-Dancer"}
    assert len({view["players"]["Eros"]["aspect"] for view in views}) == 3


def test_the_myth_hero_and_aspects_can_be_chosen_however_they_are_typed():
    chosen = {"eros_aspect": "match_fate", "thanatos_aspect": " MATCH FATE"}
    view = mythcore.new("storyfight", myth="beanstalk", hero="peasant boy", **chosen).view()

    assert (view["myth"], view["hero"]) == ("The Magic Beanstalk", "Peasant Boy")
    assert [player["aspect"] for player in view["players"].values()] == ["Match fate"] * 2


@pytest.mark.parametrize(
    ("set_up", "cause"),
    [
        ({"hero": "Peasant Boy"}, "Demigod Hero, Bull-Dancer or random"),
        ({"myth": "the"}, "no Myth called 'the'"),
        ({"myth": "mine.toml"}, "myth=@FILE"),
        ({"myth": 3}, "no Myth called 3"),
        ({"eros_aspect": "red"}, "no aspect called 'red'"),
        ({"eros_deck": 20}, "must be a list"),
        ({"players": 3}, "no setting 'players'"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(set_up, cause):
    with pytest.raises(MythcoreError, match=cause):
        mythcore.new("storyfight", **set_up)


def test_decks_and_hands_are_hidden_but_their_sizes_and_the_aspects_are_open():
    game = story(thanatos=(7, 7), aspects=(None, "Extra turn"))

    assert game.view("Eros")["players"]["Thanatos"] == {
        "influence": 0,
        "aspect": "Extra turn",
        "aspect_used": False,
        "hand": [None, None],
        "deck": None,
    }
    assert game.view("Thanatos")["prompt"]["choices"] == []


def test_only_the_one_who_draws_is_told_the_cards():
    game = play(story(eros=(), top=(7,)))

    assert [event.text for event in game.log("Eros")] == ["Eros draws 1 fate card.", "You drew 7."]
    assert [event.text for event in game.log("Thanatos")] == ["Eros draws 1 fate card."]


def test_a_redeal_changes_the_other_deck_and_hand_and_leaves_them_legal():
    game = mythcore.new("storyfight", seed=1)
    others = [
        game.redeal("Eros", seed).view("Thanatos")["players"]["Thanatos"] for seed in range(8)
    ]

    assert len({str(other["hand"]) for other in others}) > 1
    assert len({str(other["deck"]) for other in others}) > 1
    assert all(len(other["deck"]) == 20 for other in others)
    assert all(each["side"] != "Eros" for other in others for each in other["deck"])


def test_the_leader_plays_and_then_the_closer_and_neither_may_pass():
    game = story()
    assert (game.prompt.seat, offered(game)) == ("Eros", {"play:e-motivation"})

    play(game, "play:e-motivation", "1", "pass")
    assert (game.prompt.seat, offered(game)) == ("Thanatos", {"play:t-motivation"})


@pytest.mark.parametrize(
    ("winners", "leader"),
    [(["Eros"] * 2, "Eros"), (["Thanatos"] * 2, "Thanatos"), (["Eros"], "Thanatos")],
)
def test_more_influence_leads_and_if_level_the_last_closer(winners, leader):
    game = story(told=earlier(len(winners)), winners=winners, closing=True)
    play(game, "play:t-motivation", "1", "pass")

    assert (game.view()["round"], game.view()["leader"], game.prompt.seat) == (2, leader, leader)


def test_the_label_binds_whoever_won_the_card():
    game = story(eros_deck=[card("a", label="Crisis")])
    play(game, "play:a", "1", "3", "pass")

    assert offered(game) == {"play:t-crisis"}
    assert why_not(game, "play:t-loot") == "The next card must be a Crisis."


def test_with_none_of_the_type_any_card_but_a_conclusion_follows():
    game = story(eros_deck=one_of_each("e")[1:])

    assert offered(game) == {"play:e-conflict", "play:e-loot", "play:e-crisis"}


def test_a_card_in_both_decks_happens_only_once():
    shared = card("thread")
    game = story(eros_deck=[shared], thanatos_deck=[shared, card("b", "Crisis")])
    play(game, "play:thread", "1", "pass")

    assert offered(game) == {"play:b"}
    assert "already in the story" in why_not(game, "play:thread")


@pytest.mark.parametrize("last", ["Conflict", "Crisis"])
def test_from_round_three_the_closer_may_conclude_after_a_conflict_or_crisis(last):
    game = story(told=earlier(5, last), round_=3, closing=True)

    assert offered(game) == {"play:t-motivation", "play:t-conclusion"}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"told": earlier(3, "Crisis"), "round_": 2, "closing": True}, "before round 3"),
        ({"told": earlier(4, "Crisis"), "round_": 3}, "goes second"),
        ({"told": earlier(8, "Crisis"), "round_": 5}, "goes second"),
        (
            {"told": earlier(7, "Mighty Loot"), "round_": 4, "closing": True},
            "must follow a",
        ),
    ],
)
def test_nobody_else_may_conclude(position, cause):
    game = story(**position)

    assert cause in why_not(game, f"play:{game.prompt.seat[0].lower()}-conclusion")


def test_with_eight_cards_down_the_closer_must_conclude_whatever_the_label():
    game = story(told=earlier(8, "Mighty Loot"), round_=4, closing=True)

    assert offered(game) == {"play:t-conclusion"}


@pytest.mark.parametrize(("value", "worth"), [(3, 1), (9, 1), (10, 2), (16, 2), (17, 3), (55, 3)])
def test_a_card_is_worth_more_the_higher_its_fate_value(value, worth):
    game = play(story(eros_deck=[card("a", value=value)]), "play:a", "1", "pass")

    assert influence(game) == (worth, 0)


@pytest.mark.parametrize(
    ("side", "tag", "if_eros_wins", "if_thanatos_wins"),
    [
        ("neutral", "", 1, 1),
        ("Eros", "", 2, 3),
        ("neutral", "up", 2, 1),
        ("neutral", "down", 1, 2),
        ("Eros", "down", 2, 4),
    ],
)
def test_alignment_twists_and_qualities_add_to_it(side, tag, if_eros_wins, if_thanatos_wins):
    game = play(story(eros_deck=[card("a", side=side, tag=tag)]), "play:a", "1")
    kept, taken = play(game.copy(), "pass"), play(game, "3", "pass")

    assert (influence(kept), kept.view()["tale"][-1]) == ((if_eros_wins, 0), "a goes well.")
    assert (influence(taken), taken.view()["tale"][-1]) == ((0, if_thanatos_wins), "a goes badly.")


@pytest.mark.parametrize(
    ("eros_won", "score", "winner", "ending"),
    [
        (6, (6, 4), "Eros", ["Yet.", "Joy."]),
        (5, (5, 5), "Thanatos", ["Woe."]),
        (4, (4, 6), "Thanatos", ["Woe."]),
    ],
)
def test_a_conclusion_is_worth_three_and_breaks_a_tie(eros_won, score, winner, ending):
    winners = ["Eros"] * eros_won + ["Thanatos"] * (7 - eros_won)
    game = story(told=earlier(7, "Crisis"), winners=winners, round_=4, closing=True)
    play(game, "play:t-conclusion", "1", "pass")

    assert (influence(game), game.result.winners) == (score, (winner,))
    assert game.view()["tale"][9:] == ["t Conclusion goes badly.", *ending]


def test_each_later_round_both_draw_two_the_leader_first():
    game = story(eros=(1,), thanatos=(1,), closing=True, top=(3, 5, 7, 11))
    play(game, "play:t-motivation", "1", "pass")

    assert (hand(game, "Thanatos"), hand(game, "Eros")) == ([3, 5], [1, 7, 11])


def test_no_draw_takes_a_hand_above_five():
    game = play(story(closing=True), "play:t-motivation", "1", "pass")

    assert (len(hand(game, "Eros")), len(hand(game, "Thanatos"))) == (5, 5)
    assert game.view()["fate_deck"] == 14


def test_a_draw_from_an_empty_deck_shuffles_the_discards_in():
    game = story(eros=(1,), thanatos=(1, 3))
    state(game).pile, state(game).discards = [], state(game).pile
    play(game, "play:e-motivation", "1", "3")

    assert (game.view()["fate_deck"], game.view()["discards"]) == (23, [])
    assert "shuffled" in " ".join(event.text for event in game.log())


def test_sensible_beats_random_on_either_side():
    for seat, bots in [("Eros", ["sensible", "random"]), ("Thanatos", ["random", "sensible"])]:
        assert mythcore.simulate("storyfight", games=20, seed=1, bots=bots).wins[seat] >= 16
