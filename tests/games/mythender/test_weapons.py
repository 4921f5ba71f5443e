import pytest

from tests.games.mythender.journey import said
from tests.games.mythender.table import (
    MYTH,
    SIGRUN,
    boxes,
    myth_acts,
    new,
    pools,
    sheet,
    sigrun_acts,
    sigrun_is_wounded,
    sigrun_wounds,
)


def test_a_weapon_with_no_charge_can_only_be_charged_in_any_free_box():
    table = sigrun_acts()
    assert table.offers("charge-or-drain") == ["charge:1", "charge:2", "charge:3"]
    table.choose("charge-or-drain", "charge:3")
    assert (table.dice(), boxes(table.sigrun), table.sigrun.might) == ([3, 1], "--C --- ---", 5)


@pytest.mark.parametrize(
    ("before", "after", "dice", "might"),
    [
        ("C--", "D--", 3, 5),
        ("-C-", "-D-", 2, 5),
        ("CC-", "DD-", 5, 5),
        ("CCC", "DDD", 5, 7),
        ("DCC", "DDD", 2, 7),
    ],
)
def test_draining_takes_every_charged_box(before, after, dice, might):
    table = sigrun_acts(weapons=[f"intrinsic {before}"])
    table.choose("charge-or-drain", "drain")
    table.choose("bonus-dice", "storm")
    assert (table.dice(), boxes(table.sigrun), table.sigrun.might) == ([3, dice, 1], after, might)


def test_bonus_storm_builds_thunder():
    table = sigrun_acts(weapons=["intrinsic C--"])
    table.choose("charge-or-drain", "drain")
    table.choose("bonus-dice", "storm")
    table.roll("1 1 1 | 4 5 6 | 1")
    assert pools(table.sigrun) == (4, 0, 5)


def test_a_drained_box_cannot_be_charged_or_drained_again():
    assert sigrun_acts(weapons=["relic -D-"]).offers("charge-or-drain") == ["charge:1", "charge:3"]


@pytest.mark.parametrize("marks", ["DDD", "CCC", "DCD"])
def test_a_weapon_with_no_free_box_may_be_used_and_marks_nothing(marks):
    table = sigrun_acts(weapons=[f"relic {marks}", "intrinsic ---"])
    table.choose("weapon", "weapon:1")
    assert (table.dice(), boxes(table.sigrun)) == ([3, 1], f"{marks} ---")


@pytest.mark.parametrize(
    ("kind", "fee"),
    [
        ("intrinsic", 2),
        ("companion", 2),
        ("relic", 0),
        ("intrinsic/relic", 0),
        ("relic/companion", 0),
        ("intrinsic/companion", 2),
    ],
)
def test_bonus_dice_become_thunder_for_two_might_or_free_from_a_relic(kind, fee):
    table = sigrun_acts(weapons=[f"{kind} CC-"])
    table.choose("charge-or-drain", "drain")
    table.choose("bonus-dice", "thunder")
    table.roll("1 1 1 | 1 | 4 5 6 1 1")
    assert pools(table.sigrun) == (1, 3, 5 - fee)


def test_drained_might_can_pay_to_turn_the_same_weapons_dice_to_thunder():
    table = sigrun_acts(might=0, weapons=["intrinsic C-C"])
    table.choose("charge-or-drain", "drain")
    table.choose("bonus-dice", "thunder")
    assert (table.dice(), table.sigrun.might) == ([3, 1, 3], 0)


def test_bonus_dice_stay_storm_for_one_who_cannot_pay():
    table = sigrun_acts(might=1, weapons=["intrinsic -C-"])
    table.choose("charge-or-drain", "drain")
    assert (table.dice(), table.sigrun.might) == ([3, 2, 1], 1)


def test_a_gods_boxes_give_four_two_and_two_dice():
    table = new(myth="Thor")
    table.aside(
        "override", "sheet:0", "box:1:1", "charged", "override", "sheet:0", "box:1:3", "charged"
    )
    table.choose("weapon", "weapon:1")
    table.choose("charge-or-drain", "drain")
    table.choose("bonus-dice", "storm")
    assert (table.dice(), table.myth.might) == ([7, 8, 8], 20)


def test_a_myths_intrinsic_weapons_begin_with_the_middle_box_charged():
    assert boxes(new(myth="Einherjar").myth) == "-C- --- ---"
    assert boxes(new(myth="Sorcerers").myth) == "-C- -C- -C-"


def test_every_companion_gains_a_charge_from_a_wound_even_if_no_die_is_lost():
    table = sigrun_is_wounded(weapons=["companion C--", "relic ---", "relic/companion ---"])
    table.roll("6")
    assert table.offers("companion") == ["charge:2", "charge:3"]
    table.choose("companion", "charge:3")
    table.choose("companion", "charge:2")
    assert boxes(table.sigrun) == "C-C --- -C-"


def test_a_companion_with_no_free_box_gains_nothing():
    table = sigrun_is_wounded(weapons=["companion DCD"])
    table.roll("6")
    assert (table.settle(), boxes(table.sigrun)) == ("actor", "DCD")


def test_a_myths_companion_gains_a_charge_from_a_wound():
    table = sigrun_wounds()
    table.roll("1 6")
    table.settle()
    assert boxes(table.myth) == "--- --- C--"


def test_titanic_losses_charge_no_companion():
    table = sigrun_acts("titanic", thunder=2)
    table.roll("1 6 | 1")
    table.settle()
    assert boxes(table.sigrun) == "C-- --- ---"


@pytest.mark.parametrize(
    ("marks", "thunder", "lightning", "might"),
    [("---", 4, 5, 2), ("-C-", 6, 10, 4), ("CC-", 8, 15, 6), ("CCC", 10, 20, 8), ("DDC", 6, 10, 4)],
)
def test_sundering_pays_one_pool_by_the_weapons_undrained_charges(marks, thunder, lightning, might):
    def after(reward):
        table = myth_acts(may_sunder=True, weapons=["intrinsic ---", f"relic {marks}"])
        table.choose("sunder", "weapon:2")
        table.choose("sunder-reward", reward)
        return pools(table.myth)

    assert after("thunder") == (2 + thunder, 0, 6)
    assert after("lightning") == (2, lightning, 6)
    assert after("might") == (2, 0, 6 + might)


def test_a_myth_cannot_sunder_until_its_rage_allows_it():
    assert myth_acts().offers("sunder") == []


def test_a_myth_sunders_once_a_battle_and_the_weapon_is_gone_for_good():
    table = myth_acts(may_sunder=True, party=1)
    table.choose("sunder", "weapon:1")
    table.choose("sunder-reward", "might")
    table.idle(MYTH, SIGRUN)
    table.reach("weapon")

    assert "Einherjar sunder their own Weapon, Weapon 1, to gain 2 Might." in said(table)
    assert not table.myth.may_sunder
    assert table.offers("weapon") == ["weapon:2", "weapon:3"]


def test_a_sundered_companion_gains_no_charge():
    table = myth_acts(may_sunder=True, sigrun=sheet(lightning=4))
    table.choose("sunder", "weapon:3")
    table.choose("sunder-reward", "might")
    table.idle(MYTH, SIGRUN)
    table.choose("target", "wound:0")
    table.roll("6 6")
    assert table.offers("companion") == []
