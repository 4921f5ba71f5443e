"""From battle to battle, and what comes after the god."""

import pytest

import mythcore
from mythcore import MythcoreError
from mythcore.games.mythender.rules import myth_files
from mythcore.games.mythender.rules.bestiary import MYTHS
from mythcore.games.mythender.rules.persona import Persona
from tests.games.mythender.journey import battle_won, god_ended, resting, said, tracks
from tests.games.mythender.table import (
    EAMON,
    MYTH,
    SIGRUN,
    ZAHRA,
    boxes,
    new,
    ours,
    pools,
    sheet,
    sigrun_acts,
    theirs,
)

WORN = {"wounds": 2, "weapons": ["intrinsic C--", "relic CCD", "companion D--"]}
SCARS = [ours("Embers", 3), theirs("Frost", 2, lasting=True)]


def foes(**set_up):
    view = mythcore.new("mythender", adventure=True, dice="manual", **set_up).view()
    return [view["myth"]["name"], *view["adventure"]["myths_to_come"]]


def test_an_adventure_is_a_lesser_myth_and_then_a_god():
    assert foes() == ["Einherjar", "Thor"]
    assert (foes(myth="draugr"), foes(myth="Loki")) == (["Draugr", "Thor"], ["Einherjar", "Loki"])
    assert foes(myths="Draugr, frost jotnar; ODIN") == ["Draugr", "Frost Jötnar", "Odin"]


def test_each_myth_of_an_adventure_can_come_from_a_file():
    lesser, god = (myth_files.write(MYTHS[i]._replace(name=f"Own {i}")) for i in (0, -1))
    assert foes(myths=[lesser, god.encode()]) == ["Own 0", "Own -1"]
    assert foes(myths=god) == foes(myth=god)[1:] == ["Own -1"]


@pytest.mark.parametrize(
    ("set_up", "message"),
    [
        ({"myths": ["Thor", "Odin"]}, "Myth 1: .* Thor is a god"),
        ({"myths": ["Draugr"]}, "Myth 1: .* Draugr are no god"),
        ({"myths": ["Draugr", "Zeus"]}, "Myth 2: There is no Myth called 'Zeus'"),
        ({"myths": []}, "from 1 to 6 Myths, not 0"),
        ({"myths": ["Draugr"] * 6 + ["Thor"]}, "not 7"),
        ({"myths": ["Thor"], "myth": "Thor"}, "not both"),
        ({"myths": ["Draugr", "Thor"], "myth_weapons": [None]}, "for each Myth"),
        ({"adventure": False, "wrath": True}, "wrath needs an adventure"),
        ({"adventure": False, "myths": ["Thor"]}, "myths needs an adventure"),
        ({"culling": "perhaps"}, "yes or no"),
    ],
)
def test_a_faulty_adventure_is_refused_with_its_cause(set_up, message):
    with pytest.raises(MythcoreError, match=message):
        mythcore.new("mythender", **{"adventure": True, **set_up})


def test_a_rest_carries_might_tracks_kept_charges_and_lasting_blights_to_the_next_battle():
    table = resting(corruption=4, fate=3, might=6, thunder=9, lightning=5, blights=SCARS, **WORN)
    table.choose("keep-charge", "keep")
    table.choose("next-moment", "move-on")

    assert (table.myth.name, tracks(table.sigrun)) == ("Thor", (4, 3, 5))
    assert (pools(table.sigrun), table.sigrun.wounds) == ((4, 0, 5), 0)
    assert boxes(table.sigrun) == "C-- C-- ---"
    assert table.battle.blights == SCARS[1:]


def test_pressing_on_carries_wounds_boxes_and_all_blights_and_gives_no_moments():
    table = battle_won(thunder=9, has_acted=True, blights=SCARS, **WORN)
    table.choose("rest-between", "press-on")

    assert (table.myth.name, table.battle.round, table.battle.blights) == ("Thor", 1, SCARS)
    assert (boxes(table.sigrun), table.sigrun.wounds) == ("C-- CCD D--", 2)
    assert (table.sigrun.thunder, table.sigrun.has_acted) == (1, False)


def test_the_god_gains_what_the_rage_of_every_lesser_myth_earned():
    table = battle_won(["Draugr", "Valkyries", "Thor"], rage_until=4)
    table.choose("myth-claims", "create")
    table.choose("rest-between", "press-on")
    assert (table.myth.name, table.myth.thunder, boxes(table.myth)) == (
        "Valkyries",
        2,
        "-C- --- ---",
    )

    table.battle.aftermath = table.myth.rage[2:3]
    table.aside("override", "sheet:0", "thunder", 0)
    table.choose("rest-between", "press-on")
    table.choose("gods-charge", "charge:2:1")
    assert (table.myth.thunder, boxes(table.myth)) == (8 + 3 + 3, "-C- C-- --- ---")
    assert [gain["from"] for gain in table.game.view()["adventure"]["gods_gains"]] == [
        "Draugr",
        "Draugr",
        "Valkyries",
    ]


def test_the_adventure_goes_on_when_a_lesser_myth_leaves_unbeaten():
    table = new(adventure=True, myth="Draugr", mythenders=3)
    while table.settle() != "leave":
        table.roll_ones() if table.game.prompt.pools else table.game.play(table.game.prompt.default)
    table.choose("leave", "flee")
    table.choose("myth-claims", "create")
    table.choose("rest-between", "press-on")
    assert [table.game.prompt.seat, table.asking] == ["Mythmaster", "gods-charge"]
    assert [each["gain"] for each in table.game.view()["adventure"]["gods_gains"]] == [
        "charge",
        "thunder",
        "charge",
    ]


def test_the_dead_stay_dead_and_the_god_is_scaled_to_those_who_set_out():
    table = resting(eamon=sheet(standing="dead"), zahra=sheet(standing="fallen"))
    table.choose("next-moment", "move-on")
    assert (table.battle.living, table.myth.storm, table.myth.wound_cost) == ([SIGRUN], 7, 7)
    assert new(adventure=True, mythenders=2).battle.myths_to_come[0].storm == 5


def test_ending_the_god_wins_the_adventure_for_the_whole_party():
    table = god_ended(eamon=sheet(standing="dead"))
    assert table.game.result.winners == ("Sigrun", "Eamon", "Zahra")
    assert [each["gods_ended"] for each in table.game.view()["roster"]["mythenders"]] == [1, 0, 1]


def test_the_adventure_is_lost_when_the_last_mythender_falls_before_the_god():
    table = battle_won(party=1, fate=9)
    table.roll("2")
    assert table.game.result.winners == ("Mythmaster",)
    assert "Sigrun has Fallen, and is a Myth. Thor lives on" in said(table)


def test_a_swapped_weapon_loses_its_charges_and_keeps_its_drained_boxes():
    table = battle_won(**WORN)
    table.choose("rest-between", "press-on")
    table.aside("swap", "weapon:1:2")
    table.game.play("companion", "A wolf")
    assert (boxes(table.sigrun), table.sigrun.weapons[1].name) == ("C-- --D D--", "A wolf")


def test_a_swap_must_leave_two_types_of_weapon():
    table = resting(weapons=["relic ---", "relic ---", "companion ---"])
    table.aside("swap", "weapon:1:3")
    assert table.offers("new-weapon") == ["intrinsic", "companion"]


def test_the_optional_rules_are_off_unless_asked_for():
    assert god_ended().game.result


@pytest.mark.parametrize(("before", "after"), [((0, 1), (1, 2)), ((4, 3), (4, 3))])
def test_a_greater_weapon_costs_a_permanent_box_on_each_track(before, after):
    table = god_ended(options=["greater_weapons"], corruption=before[0], fate=before[1])
    table.choose("forge", "weapon:2:relic-companion", "Thor's goat")

    kept = table.game.view()["roster"]["mythenders"][0]
    assert (kept["permanent_corruption"], kept["permanent_fate"]) == (1, 2)
    assert (tracks(table.sigrun)[:2], kept["weapons"]["Thor's goat"]) == (after, "Relic/Companion")


def test_a_greater_weapon_is_always_renamed():
    table = god_ended(options=["greater_weapons"], weapons=["relic ---"] * 2 + ["companion ---"])
    with pytest.raises(MythcoreError, match="needs a new name"):
        table.choose("forge", "weapon:2:relic-companion", "weapon 2")
    table.choose("forge", "weapon:2:relic-companion")
    assert table.sigrun.weapons[1].name == "Thor's Weapon 2"


def test_only_survivors_take_a_greater_weapon_and_none_is_ever_changed():
    arms = ["intrinsic/relic ---", "relic/companion ---", "relic ---"]
    table = god_ended(options=["greater_weapons"], weapons=arms, eamon=sheet(standing="fallen"))
    assert {offer.split(":")[1] for offer in table.offers("forge")} == {"3"}
    table.game.play("no")
    assert table.game.prompt.seat == "Zahra"
    table.aside("swap")
    assert [offer for offer in table.offers("swap") if ":1:" in offer] == ["weapon:1:3"]


def culling(concepts, tie="tied", **position):
    table = god_ended(options=["culling"], **position)
    for concept in concepts:
        table.choose("concept", "cull" if concept else "no", concept)
    table.choose("judge-concept", tie)
    return table


def test_after_the_mythmasters_veto_the_player_picks_another_concept():
    table = god_ended(options=["culling"])
    table.choose("concept", "cull", "Odin")
    table.choose("veto", "veto", by=MYTH)
    assert (table.game.prompt.seat, table.offers("concept")) == ("Sigrun", ["cull"])
    table.choose("concept", "cull", "Snow")
    table.choose("veto", "no")
    assert [choice.label for choice in table.game.prompt.choices[2:]] == ["Help to Cull Snow"]


def test_fear_can_always_be_culled_so_no_veto_is_offered():
    table = god_ended(options=["culling"])
    table.aside("cull")
    assert (table.asking, table.game.prompt.seat) == ("concept", "Eamon")


def test_culling_dice_come_from_the_blow_lightning_gods_and_failures():
    veteran = Persona(gods_ended=2, failed_cullings=("war", "Hunger", "War"))
    table = culling(
        ["War", "war", "WAR"],
        lightning=14,
        thunder=12,
        eamon=sheet(lightning=14, thunder=11),
        zahra=sheet(persona=veteran),
    )
    assert table.dice() == [3, 1, 5]


@pytest.mark.parametrize(
    ("tie", "faces", "culled"),
    [
        ("tied", "6 5 | 6 | 5", True),
        ("tied", "6 5 | 5 | 5", False),
        ("apart", "6 6 | 6 | 5", False),
        ("apart", "6 6 | 6 | 6", True),
    ],
)
def test_a_culling_needs_two_sixes_if_tied_to_the_god_and_otherwise_four(tie, faces, culled):
    table = culling(["Storms"] * 3, tie)
    table.roll(faces)
    view = table.game.view()
    assert view["adventure"]["culled"] == ["Storms"] * culled
    assert view["roster"]["mythenders"][2]["failed_cullings"] == ["Storms"] * (not culled)


def test_different_concepts_are_rolled_apart_and_a_murder_can_stop_one():
    table = culling(["War", "Love", None])
    table.aside("murder", "attacker:3", "victim:1")
    table.choose("commit-murder", "roll")
    table.roll("6 6 6 | 1 1 1")
    table.choose("judge-concept", "tied")
    assert (table.game.prompt.text, table.dice()) == ("Roll to Cull Love.", [1])


def eamon_follows_sigrun(scale="legendary", options=("chaining",), **position):
    table = sigrun_acts(**position)
    table.battle.options = options
    assert table.dice() == [3, 1]
    table.roll_ones()
    table.choose("actor", f"act:{EAMON}")
    table.choose("scale", scale)
    return table


def test_chaining_on_a_mythender_gives_a_bonus_storm_die():
    assert eamon_follows_sigrun().dice() == [3, 1, 1]
    assert eamon_follows_sigrun(options=()).dice() == [3, 1]
    assert eamon_follows_sigrun("titanic").dice() == [1, 1]


def test_an_action_that_does_not_build_on_the_last_gets_no_die_and_the_next_may():
    table = eamon_follows_sigrun()
    table.aside("no-chain")
    table.roll("1 1 1 | 1")
    table.choose("scale", "legendary", by=ZAHRA)
    table.roll("1 1 1 | 1 | 1")
    assert (table.dice(), table.battle.now.actor) == ([4, 2], MYTH)


@pytest.mark.parametrize("holders", [(1, 0), (0, 1), (1, 1)])
def test_barbed_chains_gives_two_dice_to_its_holder_and_to_whoever_follows(holders):
    hers, his = (["barbed_chains"] * holds for holds in holders)
    assert eamon_follows_sigrun(gifts=hers, eamon=sheet(gifts=his)).dice() == [3, 2, 1]


def test_swiftness_straight_after_barbed_chains_costs_four_more():
    table = sigrun_acts(gifts=["barbed_chains"], myth=sheet(gifts=["swiftness"], might=12))
    table.battle.options = ("chaining",)
    table.roll_ones()
    table.choose("swiftness", "act:0")
    assert table.myth.might == 0


def test_barbed_chains_is_offered_only_with_chaining():
    def offered(**options):
        return new(mythenders=[{"fate": 2}], myth="Draugr", **options).offers("fill-slot")

    assert set(offered(chaining=True)) - set(offered()) == {"barbed_chains"}
