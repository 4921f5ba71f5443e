import pytest

import mythcore
from mythcore import MythcoreError
from tests.games.titan.table import begin, fight

BANSHEE = "D3 Banshee 2-4 withdrawal"


def test_the_survivor_scores_the_slain_in_full():
    table = fight("D3 Lion", "D4 Centaur").play("66611", "111")
    assert (table.winners, table.points) == (("Attacker",), {"Attacker": 12, "Defender": 0})


def test_when_both_are_wiped_out_nobody_wins_or_scores():
    table = fight("D3 Centaur", "D4 Centaur").play("666", "666")
    assert (table.winners, table.points) == ((), {"Attacker": 0, "Defender": 0})


def test_a_slain_titan_ends_the_battle_and_gives_half_the_total_of_the_rest():
    table = fight("D3 Troll", "D4 Titan, A1 Lion, F1 Wyvern, A3 Wolf").play("66666611", "111111")
    assert (table.points["Attacker"], table.eliminated) == (24 + (15 + 21 + 9) // 2, ["Defender"])


def test_when_both_titans_are_slain_both_players_are_out():
    table = fight("D3 Titan, A1 Ogre", "D4 Titan, F4 Lion").play("done", "666666", "666666")
    assert (table.winners, table.eliminated) == ((), ["Attacker", "Defender"])


def test_the_attacker_loses_on_time_after_turn_seven_and_the_defender_scores_nothing():
    table = fight("A1 Titan, D3 Centaur", "D4 Troll").play("done", "111", "66611111").finish()
    assert (table.battle.turn, table.winners) == (7, ("Defender",))
    assert (table.points["Defender"], table.eliminated) == (0, ["Attacker"])


def test_a_defender_flees_for_half_its_value_and_nobody_is_summoned():
    table = begin("Ogre", "Lion, Guardian", summons="Angel").play("flee")
    assert (table.points["Attacker"], table["Angel"].standing) == (39 // 2, "reserve")


def test_a_legion_with_a_lord_cannot_flee():
    assert begin("Ogre", "Angel").asking == "piece"


def test_the_attacker_concedes_for_its_full_value_once_the_defender_has_stood():
    table = begin("Ogre, Titan", "Lion", reinforcement="Troll")
    with pytest.raises(MythcoreError):
        table.play("concede:attacker")
    table.play("fight", "concede:attacker")
    assert (table.points["Defender"], table.eliminated) == (36, ["Attacker"])
    assert table["Troll"].standing == "reserve"


def reinforced(defenders="D6 Ogre"):
    table = fight("A1 Lion", f"{defenders}, F4 Troll", reserve=["Troll"])
    return table.idle_until(lambda: table.asking == "reinforce")


def test_a_reinforcement_comes_in_turn_four_by_the_defenders_entry():
    table = reinforced()
    assert table.battle.turn == 4
    assert "f3" in table.play("call", "enter:2").offers


def test_a_reinforcement_left_off_the_board_goes_back_and_scores_nothing():
    table = reinforced().play("call", "done", "concede:defender")
    assert (table["Troll"].standing, table.points["Attacker"]) == ("reserve", 12)


def test_a_defender_that_wins_early_is_reinforced_afterwards():
    table = fight("D3 Centaur", "D4 Ogre, F4 Troll", reserve=["Troll"]).play("111", "666111")
    assert "Troll joins the winning legion" in table.told


def test_a_piece_that_is_not_called_comes_after_a_win_as_its_prompt_says():
    table = reinforced()
    assert "can come only after a win" in table.game.prompt.text
    table.play("no", "concede:attacker")
    assert "Troll joins the winning legion" in table.told


def test_a_full_legion_has_no_reinforcement():
    table = begin("Lion", ["Angel"] * 7, reinforcement="Troll")
    while table.battle.turn < 2:
        table.play(table.game.prompt.default if not table.dice else [1] * table.dice)
    assert table.idle_until(lambda: table.asking == "reinforce").asking is None


def test_the_attacker_summons_in_its_first_round_after_a_kill_or_not_at_all():
    table = fight("D3 Lion, A1 Angel", "D4 Centaur, F4 Ogre", reserve=["Angel"])
    table.play("66611", "111").finish_round()
    assert (table.asking, table.battle.turn) == ("summon", 3)
    assert table.play("no").idle_until(lambda: table.asking == "summon").asking is None


def test_a_defender_left_off_the_board_earns_no_summons():
    table = begin("Lion", "Titan, Ogre", summons="Angel").play("enter:2", "d6", "done")
    assert (table["Ogre"].standing, table.asking) == ("slain", "piece")


def test_a_hit_that_does_not_slay_can_force_withdrawal():
    assert fight(BANSHEE, "D4 Ogre").play("61").offers == ["withdraw", "no"]
    assert fight(BANSHEE, "D4 Ogre").play("11").asking == "roll"
    assert fight(BANSHEE, "D4 Hawk").play("66").asking == "roll"


def test_a_withdrawn_piece_leaves_at_once_does_not_strike_back_and_earns_no_summons():
    table = fight(f"{BANSHEE}, A1 Angel", "D4 Ogre, F1 Lion", reserve=["Angel"])
    table.play("61", "withdraw")
    assert (table["Ogre"].hex, table.offers) == ("", ["f1", "done"])
    assert table.finish_round().asking == "piece"


def test_a_withdrawn_piece_still_counts_toward_the_seven():
    table = fight(BANSHEE, "D4 Ogre, A1 1-1, A2 1-1, A3 1-1, F1 1-1, F2 1-1, F3 1-1")
    assert not table.play("61", "withdraw").battle.has_room("defender")


def test_a_withdrawn_piece_rejoins_a_legion_that_survives():
    table = fight(BANSHEE, "D4 Titan, F1 Lion").play("61", "withdraw").finish()
    assert (table.winners, table.eliminated) == (("Defender",), [])
    assert "The legion gets back its withdrawn Titan, healed" in table.told


def test_a_legion_that_has_all_withdrawn_is_destroyed_and_scores_nothing():
    table = fight(BANSHEE, "D4 Ogre").play("61", "withdraw")
    assert (table.winners, table.points["Attacker"]) == (("Attacker",), 0)
    assert "The recruit pool takes back the withdrawn Ogre" in table.told


def test_a_legion_that_concedes_with_its_titan_withdrawn_gives_points_for_the_slain_alone():
    table = fight(f"{BANSHEE}, A1 Lion", "D4 Titan, A2 Centaur, F4 Troll")
    table.play("d3:d4", "61", "withdraw", "66611", "111", "concede:defender")
    assert (table.points["Attacker"], table.eliminated) == (12, ["Defender"])


def test_a_withdrawn_titan_whose_legion_is_destroyed_is_out_for_the_slain_alone():
    table = fight(f"{BANSHEE}, A1 Lion", "D4 Titan, A2 Centaur")
    table.play("d3:d4", "61", "withdraw", "66611", "111")
    assert (table.points["Attacker"], table.eliminated) == (12, ["Defender"])


@pytest.mark.parametrize(
    ("legion", "points", "rejoin", "eliminated"),
    [
        ({"withdrawn": "Titan", "slain": "Ogre, Lion"}, 27, 0, 1),
        ({"withdrawn": "Titan", "slain": "Ogre", "standing": "Lion"}, 0, 1, 0),
        (
            {"withdrawn": "Titan", "slain": "Ogre", "standing": "Lion", "ending": "conceded"},
            12,
            0,
            1,
        ),
        (
            {"withdrawn": "Titan", "slain": "Ogre", "standing": "Lion", "ending": "timed-out"},
            12,
            0,
            1,
        ),
        ({"withdrawn": "Titan", "slain": "Ogre", "enemy_survives": False}, 0, 0, 1),
        ({"withdrawn": "Troll", "slain": "Ogre"}, 12, 0, 0),
        (
            {"withdrawn": "Troll", "slain": "Ogre", "standing": "Lion", "ending": "conceded"},
            12 + 15,
            0,
            0,
        ),
        ({"withdrawn": "Troll", "slain": "Titan", "standing": "Lion"}, 24 + 7, 0, 1),
    ],
)
def test_the_resolver_gives_each_outcome_of_withdrawal(legion, points, rejoin, eliminated):
    outcomes = mythcore.resolve("titan.withdrawal", **legion).outcomes
    assert outcomes == {"points": points, "rejoin": rejoin, "eliminated": eliminated}
