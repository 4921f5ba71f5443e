"""Set-up, expenses, travel, drawing and recruiting."""

import pytest

import mythcore
from mythcore import MythcoreError
from tests.games.dimensions.table import WIN, Table


def test_everyone_starts_at_home_with_ten_gold_and_no_cards():
    view = mythcore.new("dimensions", players=6, dice="manual").view()

    assert [(p["space"], p["gold"], p["hand"]) for p in view["players"]] == [
        (home, 10, []) for home in (1, 7, 4, 10, 5, 11)
    ]
    assert len(view["deck"]) == 296


def test_the_highest_roll_goes_first_and_those_who_tie_roll_again():
    game = mythcore.new("dimensions", dice="manual")
    game.play("2 5 5")
    assert [pool.name for pool in game.prompt.pools] == ["Isstvan", "Garkin"]

    game.play("1 3")
    assert game.prompt.seat == "Garkin"


def test_the_optional_rule_deals_two_companions_each():
    view = mythcore.new("dimensions", players=6, companions="Yes", dice="manual").view()

    assert [len(player["companions"]) for player in view["players"]] == [2] * 6
    assert len(view["deck"]) == 296 - 12


def test_set_up_is_read_as_people_type_it():
    game = mythcore.new("dimensions", characters=" AAHZ; diz ne ", homes="2, 8")

    assert [(p["name"], p["home"]) for p in game.view()["players"]] == [
        ("Aahz & Skeeve", 2),
        ("Diz-Ne", 8),
    ]


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"players": 1}, "from 2 to 6"),
        ({"players": list("abcdefg")}, "from 2 to 6"),
        ({"players": ["Ann", "ANN"]}, "is taken"),
        ({"players": ["Ann", "chance"]}, "is taken"),
        ({"players": ["Ann", "x" * 41]}, "at most 40"),
        ({"characters": "Massha, massha"}, "Massha is chosen twice"),
        ({"homes": "1, 7, 1"}, "1 o'clock is chosen twice"),
        ({"characters": "Massha, Gleep"}, "no character called 'Gleep'"),
        ({"characters": "Massha, Garkin", "players": 3}, "give 3 characters, not 2"),
        ({"homes": [1, 3, 5]}, "cannot be at 3 o'clock"),
        ({"homes": [1, 1, 5]}, "different home"),
        ({"goal": 0}, "from 1 to 100"),
        ({"myth": "Thor"}, "no setting 'myth'"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(keywords, cause):
    with pytest.raises(MythcoreError, match=cause):
        mythcore.new("dimensions", **keywords)


def test_income_comes_before_wages():
    table = Table().give(0, in_play="gus gleep")
    table.ann.gold, table.ann.job = 0, "veygus-court-magician"
    table.begin()

    assert (table.ann.gold, table.ann.companions) == (4 - 2, ["gus", "gleep"])


def test_a_player_who_is_short_chooses_who_goes_unpaid():
    table = Table().give(0, in_play="gus gleep")
    table.ann.gold = 1
    table.begin().play("dismiss:gleep")

    assert (table.ann.gold, table.ann.companions, table.world.discards) == (0, ["gus"], ["gleep"])


def test_with_no_gold_every_companion_leaves():
    table = Table().give(0, in_play="gus gleep")
    table.ann.gold = 0

    assert (table.begin().step, table.ann.companions) == ("travel", [])


def away(space=5):
    table = Table()
    table.ann.space = space
    return table


def test_a_move_is_the_full_roll_either_way():
    assert away(11).begin().play("move", "3").offered == ["to:2", "to:8"]


def test_home_adds_one_even_to_a_move():
    assert Table().begin().play("move", "1").offered == ["to:3", "to:11"]


@pytest.mark.parametrize(
    ("start", "answers", "drawn"),
    [(5, ["stay"], 2), (6, ["stay"], 2), (5, ["home"], 1), (5, ["move", "1", "to:6"], 3)],
)
def test_the_draw_depends_on_the_move(start, answers, drawn):
    assert len(away(start).begin().play(*answers).ann.hand) == drawn


def test_nobody_goes_home_from_home():
    assert Table().begin().offered == ["move", "stay"]


def test_the_d_hopper_gives_one_more_move_and_only_the_last_space_counts():
    table = away().give(0, in_play="d-hopper").begin().play("move", "1", "to:6", "hop", "2", "to:8")

    assert (table.step, table.ann.space, len(table.ann.hand)) == ("act", 8, 1)


def test_a_move_card_counts_as_moving_even_after_staying():
    table = away().give(0, "side-trip caper").begin().play("stay", "play:side-trip", "3", "to:8")

    assert "attempt:caper" in table.offered


def test_weather_control_stops_every_kind_of_move():
    table = away().give(0, "side-trip", "d-hopper").give(1, in_play="weather-control").begin()
    table.play("cast:weather-control")
    assert table.offered == ["stay"]

    assert (table.play("stay").step, len(table.ann.hand)) == ("act", 1 + 2)


def test_chez_perv_works_only_at_a_bazaar():
    assert away(5).give(1, "chez-perv").begin().step == "travel"
    assert away(6).give(1, "chez-perv").begin().play("play:chez-perv").offered == ["stay"]


def test_an_empty_deck_is_remade_from_the_discards_and_then_the_draw_is_lost():
    table = Table()
    table.world.deck, table.world.discards = [], ["con"]

    assert table.begin().play("stay").ann.hand == ["con"]


def test_two_cards_restore_a_companion_or_a_job_once_a_turn():
    table = Table().give(0, "con tact style bluff").discard("gus veygus-court-magician caper")
    assert table.land().play("trade").offered == ["restore:gus", "restore:veygus-court-magician"]

    table.play("restore:gus", "discard:con", "discard:tact")
    assert table.ann.hand == ["style", "bluff", "gus"]
    assert "trade" not in table.offered


def test_five_gold_restores_an_object_only_at_a_bazaar():
    assert "buy" not in Table().discard("amulet").land(2).offered

    table = Table().discard("amulet armor").land(3).play("buy", "restore:armor")
    assert (table.ann.hand, table.ann.gold, "buy" in table.offered) == (["armor"], 5, False)


def test_companions_are_free_and_objects_cost_five():
    table = Table().give(0, "gus amulet armor crossbow").land()
    table.play("recruit:gus", "equip:amulet", "equip:armor")

    assert (table.ann.gold, "equip:crossbow" in table.offered) == (0, False)


def test_magic_limits_placed_spells_and_one_may_make_room():
    table = Table().give(0, "jinx", "flying levitate").land()
    assert "place:jinx" not in table.offered

    table.play("discard:flying", "place:jinx")
    assert table.ann.spells == ["levitate", "jinx"]


def test_tananda_adds_to_magic():
    assert "place:jinx" in Table().give(0, "jinx", "flying levitate tananda").land().offered


def test_recruiting_passes_over_the_mission_phase():
    assert "attempt:caper" not in Table().give(0, "gus caper").land().play("recruit:gus").offered


def test_the_log_says_when_the_deveel_finds_nothing_to_take():
    table = Table()
    table.ann.gold = 0

    assert "Ann has nothing for the Deveel to take." in table.land(3).play(WIN).told()
