"""Playing Mythender by touching its pieces: Mythenders, boxes, targets and Gifts."""

import mythcore
from mythcore.games.mythender.rules.myths import Rage
from mythcore.games.mythender.steps.rage import GatherRage
from mythcore.games.mythender.steps.rounds import BeginRound
from mythcore.kernel.game import match_of
from mythcore.kernel.match import Match
from tests.web.table.advice import seated
from tests.web.table.visitor import Visitor


def tap_box(visitor, name):
    (box,) = (button for button in visitor.all("button") if button["aria-label"] == name)
    edits = {box["data-picks"]: box["value"]} if box["data-picks"] else {}
    visitor.send(box["data-action"] or "", **edits)


def boxes(combatant):
    return [weapon["boxes"] for weapon in combatant["weapons"]]


def wounds(visitor):
    return [mythender["wounds"] for mythender in visitor.game.view()["mythenders"]]


def arena(visitor):
    return " ".join(next(e for e in visitor.elements if e["aria-label"] == "Pools").text.split())


def test_a_tap_picks_a_mythender_to_act_and_a_second_opens_their_playsheet():
    visitor = Visitor("mythender")
    visitor.press("Play solo")
    visitor.press("Zahra")
    assert "Zahra acts" in visitor.text

    visitor.press("Zahra")
    assert "Tempest · Mortal Form" in visitor.text
    assert "/site/mythender/gifts/#harbinger-of-storm" in [a["href"] for a in visitor.all("a")]


def test_one_tap_on_a_box_chooses_its_weapon_too():
    visitor = Visitor("mythender", "weapons")
    tap_box(visitor, "Charge Shield-sisters: +2 Might")
    visitor.go_on()

    assert boxes(visitor.game.view()["mythenders"][0])[2] == ["free", "free", "charged"]


def test_a_weapon_is_drained_by_its_charged_boxes():
    visitor = Visitor("mythender", "weapons")
    visitor.press("Drain Unbroken fury")
    visitor.go_on()
    fury, axe, _ = boxes(visitor.game.view()["mythenders"][0])

    assert (fury, axe) == (["drained", "free", "drained"], ["charged", "charged", "free"])


def test_a_blight_is_drained_by_a_tap_and_left_alone_after_a_second():
    visitor = Visitor("mythender", "blights")
    visitor.press("Drain 3 A rain of embers")
    assert "3 for Bonus Thunder" in visitor.text

    visitor.press("Drain 3 A rain of embers")
    visitor.go_on()
    assert visitor.game.view()["blights"][0]["charges"] == 3


def test_sparing_the_myths_first_target_leaves_the_others_wounded():
    visitor = Visitor("mythender", "several-targets")
    visitor.press("Wound Sigrun")
    visitor.go_on()

    assert wounds(visitor) == [0, 1, 1]


def test_with_everyone_spared_a_tap_wounds_one_mythender_alone():
    visitor = Visitor("mythender", "several-targets")
    for name in ("Sigrun", "Eamon", "Zahra", "Eamon"):
        visitor.press(f"Wound {name}")
    visitor.go_on()

    assert wounds(visitor) == [0, 1, 0]


def test_rage_charges_the_last_two_boxes_tapped():
    match = match_of(mythcore.new("mythender", seed=1, myth="Draugr"))
    position = match.position
    position.state.action = None
    position.pending[:] = [BeginRound(), GatherRage(Rage(1, "charge", 2))]
    visitor = seated(Match(match.rules, position))
    tap_box(visitor, "Charge Horde: +2 dice")
    tap_box(visitor, "Charge Grave arms: +2 Might")
    visitor.go_on()

    assert boxes(visitor.game.view()["myth"])[1:] == [
        ["free", "free", "charged"],
        ["free", "charged", "free"],
    ]


def test_the_actor_chooses_a_gift_from_a_list_of_their_texts():
    visitor = Visitor("mythender", "gifts")
    visitor.press("Choose a Gift")
    visitor.press("Bloodlust When you are Wounded")
    assert "When you are Wounded" not in visitor.text

    visitor.go_on()
    assert visitor.game.view()["mythenders"][0]["gifts"] == ["relentlessness", "bloodlust"]


def test_a_slot_is_filled_out_of_turn_without_the_menu():
    game = mythcore.new("mythender", seed=1, myth="Draugr", mythenders=[{"fate": 2}])
    visitor = Visitor("mythender", save=game.save())
    visitor.go_on()
    visitor.press("Fill Sigrun's Gift slot")
    visitor.press("Bloodlust")
    visitor.press("Confirm")

    assert visitor.game.view()["mythenders"][0]["gifts"] == ["relentlessness", "bloodlust"]


def test_a_gift_that_is_taken_up_shows_its_text():
    visitor = Visitor("mythender", save=mythcore.new("mythender", myth="Valkyries").save())
    visitor.press("Sureness")
    (text,) = (e for e in visitor.elements if e["class"] == "me-gift-text")

    assert text["data-cites"] == "mythender/gifts#sureness"


def test_victors_show_what_the_battle_cost_them_and_not_their_discarded_pools():
    visitor = Visitor("mythender", "aftermath")
    assert "Eamon: playsheet 5 Might 4 Corruption 5 Fate Falls on 6+" in arena(visitor)
    assert "Thunder" not in arena(visitor)
