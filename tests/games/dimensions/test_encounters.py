"""Scams and combat. Ann is Massha (Guile 3, Fight 2) and Bo is Garkin (Savvy 4, Fight 1)."""

from tests.games.dimensions.table import LOSE, WIN, Table, fight, scam


def test_an_attack_needs_a_move_onto_the_pawn():
    assert {"scam:1-pawn", "fight:1-pawn"} <= set(Table().land(on_bo=True).offered)
    assert Table().land(on_bo=True, moved=False).offered == ["no", "locals"]


def test_a_scam_is_guile_against_savvy_with_cards_in_play():
    assert scam(in_play="blue-gremlin gus", theirs="amulet").totals == (3 + 1, 4 + 1)


def test_home_adds_one_for_a_defender_too():
    assert Table().land(7).play("scam:1-pawn").totals == (3, 4 + 1)


def test_the_defender_wins_a_tie():
    assert "A tie at 13 goes to Bo" in scam().play("334 333").told()


def test_a_scam_can_take_gold_then_an_object_then_a_companion():
    table = scam(theirs="amulet gus").play(WIN, "gold", "again", WIN)
    assert table.offered == ["reputation", "take:amulet", "take:gus"]

    table.play("take:amulet", "again", WIN, "take:gus")
    assert (table.ann.gold, table.ann.objects, table.ann.companions) == (20, ["amulet"], ["gus"])
    assert (table.bo.gold, table.bo.objects, table.bo.companions) == (0, [], [])


def test_a_chain_ends_at_three_reputation():
    table = scam().play(*[WIN, "reputation", "again"] * 2, WIN, "reputation")

    assert (table.ann.reputation, table.step) == (3, "act")


def test_losing_by_five_allows_a_counterattack_and_by_four_does_not():
    assert scam().play("111 115").offered == ["no", "scam:0-pawn", "fight:0-pawn"]
    assert scam().play("111 114").step == "act"


def test_a_counterattack_cannot_be_countered():
    table = scam().play(LOSE, "scam:0-pawn")
    assert table.totals == (3, 3)

    assert table.play(LOSE).step == "act"


def test_the_winner_of_a_combat_takes_the_objects_and_three_reputation():
    table = fight(their_hand="gleep", theirs="amulet quigley jinx").play(WIN, "no")

    assert (table.ann.objects, table.ann.reputation) == (["amulet"], 3)
    assert (table.world.discards, table.bo.hand, table.bo.spells) == (
        ["quigley"],
        ["gleep"],
        ["jinx"],
    )


def test_a_defender_who_wins_a_combat_takes_the_same_spoils():
    table = fight(in_play="amulet quigley").play(LOSE)

    assert (table.bo.objects, table.bo.reputation, table.ann.companions) == (["amulet"], 3, [])


def test_reaching_25_wins_at_once_even_on_anothers_turn():
    table = fight()
    table.bo.reputation = 22

    assert table.play(LOSE).game.result.winners == ("Bo",)


def test_each_side_may_answer_the_other_until_both_pass():
    table = scam(hand="con tact", their_hand="suspicious")
    table.play("play:con", "no", "play:suspicious")
    assert (table.prompt.seat, table.totals) == ("Ann", (5, 6))

    assert (table.play("play:tact").step, table.totals) == ("roll-bout", (7, 6))


def test_a_bonus_lasts_for_one_roll():
    assert scam(hand="con").play("play:con", WIN, "reputation", "again").totals == (3, 4)


def test_an_escape_ends_the_encounter_with_no_winner_and_no_natives():
    table = fight(their_hand="run-away lynch-mob", theirs="gus").play("play:run-away")
    assert (table.offered, table.bo.companions) == (["no"], ["gus"])

    assert (table.play("no").prompt.seat, table.step, table.ann.reputation) == ("Bo", "travel", 0)


def test_a_scam_cannot_be_escaped():
    assert scam(their_hand="run-away").step == "roll-bout"


def test_a_turncoat_fights_for_its_captor_and_then_goes_back():
    table = scam(hand="treachery", theirs="tananda").play("play:treachery")
    assert table.totals == (3 + 1, 4)

    assert table.play(WIN, "reputation", "no").bo.companions == ["tananda"]


def test_a_turncoat_can_be_kept_as_a_prize():
    table = scam(hand="treachery", theirs="gus").play("play:treachery", WIN, "take:gus", "no")

    assert (table.ann.companions, table.bo.companions) == (["gus"], [])


def test_a_turncoat_is_discarded_with_a_captor_who_loses():
    table = fight(hand="treachery", theirs="gus").play("play:treachery", LOSE)

    assert "gus" in table.world.discards


def test_a_turncoat_won_back_stays_back():
    table = scam(hand="treachery", their_hand="double-cross", theirs="gus")
    table.play("play:treachery", "play:double-cross", "333 333")

    assert (table.ann.companions, table.bo.companions) == ([], ["gus"])
