"""An adventure at the table: its set-up, its Moments, the roster and the chronicle."""

import json

import pytest

from mythcore.games.mythender.web.adventure_scenes import SCENES
from mythcore.games.mythender.web.roster import Mythenders
from tests.games.mythender.test_roster import ASA, file
from tests.web.table.visitor import Visitor


@pytest.fixture
def visitor():
    return Visitor("mythender")


def exported(visitor):
    screen = visitor.kept["values"].get("screen", "")
    visitor.send("board:export-roster")
    assert visitor.kept["values"].get("screen", "") == screen
    return {
        sheet["name"]: sheet for sheet in json.loads(visitor.answer["download"][2])["mythenders"]
    }


def set_up(visitor, **fields):
    visitor.send(screen="set-up")
    visitor.choose("An adventure")
    visitor.send(**fields)
    visitor.press("Begin the adventure")


def override(visitor, whose, what, value):
    visitor.press_in_menu("Override")
    visitor.choose(whose)
    visitor.choose(what)
    visitor.type("override-number", str(value))
    visitor.go_on()


def test_the_main_button_alone_plays_a_quick_adventure_to_its_end(visitor):
    visitor.press("Quick adventure")
    for _ in range(400):
        if visitor.over:
            break
        visitor.go_on()
        assert not visitor.refusal

    assert "The adventure is over" in visitor.text
    assert exported(visitor) == {}
    visitor.press_in_menu("Export the chronicle")
    name, _, text = visitor.answer["download"]
    assert name == "mythender-adventure.md"
    assert text.startswith("# Mythender\n\n## The adventure to End Thor\n")
    visitor.press("Add to the roster")
    assert set(exported(visitor)) >= {"Sigrun", "Eamon", "Zahra"}


def test_a_mythender_written_for_one_battle_can_be_kept_at_its_end(visitor):
    visitor.press("Set up your own")
    visitor.send("submit", mythenders="1", **{"mythenders.1.name": "Hilda"})
    while not visitor.over:
        visitor.go_on()
    visitor.press("Add to the roster")
    assert visitor.cards() == ["Hilda"]


def test_an_adventure_is_set_up_against_ones_own_myth_and_god(visitor):
    for model in ("Draugr", "Loki"):
        visitor.send("item:new:myth", **{"own-model": model})
    visitor.send(screen="set-up", adventure="yes")
    visitor.choose("My Draugr")
    visitor.choose("My Loki")
    visitor.go_on()
    assert "The adventure to End My Loki" in visitor.text
    assert "against My Draugr" in visitor.text


def test_murder_and_the_switches_add_no_tap_to_a_battle():
    def taps(**options):
        visitor, titles = Visitor("mythender"), []
        set_up(visitor, **options)
        while "Round 2" not in visitor.text:
            # With nothing but ones, both games are the same.
            visitor.press("Real dice") if "Real dice" in visitor.buttons() else None
            prompt = visitor.game.prompt
            visitor.send("submit", faces="1" * sum(pool.size for pool in prompt.pools))
            titles.append(prompt.rule)
        return titles

    switches = ("murder", "chaining", "wrath", "culling", "greater_weapons")
    assert taps(**dict.fromkeys(switches, "yes")) == taps(murder="no")


def test_the_form_sets_each_myth_and_switch(visitor):
    set_up(visitor, lesser="2", **{"myths.2": "Sorcerers", "god": "Loki", "wrath": "yes"})
    adventure = visitor.game.view()["adventure"]
    assert adventure["myths_to_come"] == ["Sorcerers", "Loki"]
    assert adventure["options"] == ["newcomers", "murder", "wrath"]


def test_a_moment_is_one_form_and_one_tap():
    visitor = Visitor("mythender", "moments")
    visitor.press("Zahra")
    visitor.choose("Terrorize")
    visitor.show("move")
    assert "Fate becomes 3 or 4 with even chances" in visitor.text
    visitor.go_on()
    assert "Zahra's Corruption goes from 2 to 4" in visitor.text


def test_a_murder_shows_its_odds_and_can_be_cancelled(visitor):
    visitor.press("Quick adventure")
    save = visitor.save
    visitor.press_in_menu("Murder")
    assert "Sigrun wins 34% Eamon wins 34% All die 31%" in visitor.text
    visitor.press("Cancel")
    assert visitor.save == save
    visitor.press_in_menu("Murder")
    visitor.press("Confirm")
    assert "is Murdered" in visitor.text


def test_a_question_too_long_for_a_drop_down_list_stands_above_it():
    reader = Visitor("mythender", "denouement")
    while "Greater Weapon from" not in reader.text and not reader.over:
        reader.go_on()

    question = "Does Sigrun take a Greater Weapon from Thor?"
    assert any(question in label.text for label in reader.all("label"))
    assert not any(question in option.text for option in reader.all("option"))


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_plays_on_and_leaves_the_roster_alone(visitor, scene):
    set_up(visitor)
    reader = Visitor("mythender", scene)
    reader.kept["collection"] = visitor.kept["collection"]
    for _ in range(4):
        reader.go_on()
        assert not reader.refusal
    assert reader.kept["collection"] == visitor.kept["collection"]


def test_the_roster_follows_an_adventure_and_its_undo_into_the_next(visitor):
    set_up(visitor)
    override(visitor, "Eamon", "Thunder", 0)
    visitor.go_on()
    assert exported(visitor)["Eamon"]["permanent_fate"] == 2
    visitor.press("Undo")
    assert exported(visitor)["Eamon"]["permanent_fate"] == 1
    visitor.go_on()

    set_up(visitor)
    eamon = visitor.game.view()["mythenders"][1]
    assert (eamon["name"], eamon["corruption"], eamon["fate"]) == ("Eamon", 1, 2)


def edit_on_the_roster(visitor, whom, **fields):
    visitor.send(screen="roster")
    card = next(e for e in visitor.elements if e["aria-label"] == whom)
    visitor.send(next(b for b in visitor.all("button") if b.parent.parent is card)["data-action"])
    visitor.send(**{f"sheet.{key}": text for key, text in fields.items()})
    visitor.send(screen="")


def die_and_come_back(visitor, name):
    """This earns a permanent box of Corruption and one of Fate."""
    override(visitor, name, "Thunder", 0)
    visitor.go_on()


def test_the_roster_follows_a_mythender_whose_sheet_is_edited_in_mid_adventure(visitor):
    set_up(visitor)
    changes = {"name": "Éamon the Red", "weapon0": "Spite", "permanent_corruption": "2"}
    edit_on_the_roster(visitor, "Eamon", heart="Tempest", **changes)
    die_and_come_back(visitor, "Eamon")

    roster = exported(visitor)
    eamon = roster["Éamon the Red"]
    assert (len(roster), eamon["permanent_corruption"], eamon["permanent_fate"]) == (3, 3, 2)
    assert ("Spite" in eamon["weapons"], eamon["gifts"]) == (True, ["Harbinger of Storm"])


def test_mending_an_unfinished_edit_does_not_undo_what_was_earned_meanwhile(visitor):
    set_up(visitor)
    edit_on_the_roster(visitor, "Eamon", weapon0="Grey hound")
    die_and_come_back(visitor, "Eamon")
    edit_on_the_roster(visitor, "Eamon", weapon0="Spite")
    assert exported(visitor)["Eamon"]["permanent_fate"] == 2


@pytest.mark.parametrize(("fate", "afterwards"), [(1, 2), (3, 3)])
def test_on_another_device_an_adventure_follows_only_a_sheet_that_agrees(visitor, fate, afterwards):
    set_up(visitor)
    elsewhere = Visitor("mythender", save=visitor.save)
    sheet = exported(visitor)["Eamon"] | {"permanent_fate": fate}
    elsewhere.send("item:import:mythender", file(sheet))
    die_and_come_back(elsewhere, "Eamon")
    assert exported(elsewhere)["Eamon"]["permanent_fate"] == afterwards


def lose_eamon_and_win(visitor):
    override(visitor, "Eamon", "Thunder", 0)
    visitor.choose("Eamon dies")
    visitor.go_on()
    override(visitor, "Einherjar", "Thunder", 0)
    while "Who takes Eamon's place?" not in visitor.text:
        visitor.go_on()


def test_a_newcomer_is_made_in_one_form_and_the_roster_follows_them(visitor):
    set_up(visitor)
    lose_eamon_and_win(visitor)
    visitor.press("Someone new")
    visitor.type("newcomer", "zahra")
    assert "is taken" in visitor.text
    visitor.type("newcomer", "Hilda")
    visitor.choose("Tempest")
    visitor.press("Linked to Eamon")
    visitor.go_on()
    hilda = visitor.game.view()["mythenders"][1]
    assert (hilda["name"], hilda["heart"], hilda["fate"]) == ("Hilda", "Tempest", 2)
    visitor.show("menu")
    assert [e.text.strip() for e in visitor.all("label") if e["for"] and "seat-2" in e["for"]] == [
        "Hilda"
    ]
    visitor.show("")

    visitor.press("Move on")
    visitor.go_on()
    die_and_come_back(visitor, "Hilda")
    roster = exported(visitor)
    assert (roster["Eamon"]["standing"], roster["Hilda"]["permanent_fate"]) == ("dead", 2)


def test_a_newcomer_from_the_roster_is_not_copied_even_after_an_undo(visitor):
    set_up(visitor)
    lose_eamon_and_win(visitor)
    visitor.press_in_menu("Make a newcomer")
    visitor.send("item:import:mythender", file())
    visitor.send(screen="")
    for _ in range(2):
        visitor.press("Åsa")
        visitor.go_on()
        assert visitor.game.view()["mythenders"][1]["name"] == "Åsa"
        visitor.press("Undo")
    assert list(exported(visitor)) == ["Sigrun", "Eamon", "Zahra", "Åsa"]


def test_a_newcomer_whom_a_full_roster_cannot_take_can_be_added_later(visitor, monkeypatch):
    set_up(visitor)
    lose_eamon_and_win(visitor)
    assert "will not be on the roster" not in visitor.text
    monkeypatch.setattr(Mythenders, "most", 3)
    visitor.press("Livia")
    assert "will not be on the roster" in visitor.text
    visitor.go_on()
    visitor.press_in_menu("Add Livia to the roster")
    assert "keeps up to 3 Mythenders" in visitor.refusal
    visitor.show("")
    visitor.press("Move on")
    visitor.go_on()
    override(visitor, "Thor", "Thunder", 0)
    while not visitor.over:
        visitor.go_on()
    assert "The roster had no room" in visitor.text

    monkeypatch.undo()
    visitor.press("Add Livia to the roster")
    assert list(exported(visitor)) == ["Sigrun", "Eamon", "Zahra", "Livia"]
    visitor.send(screen="")
    assert "The adventure is over" in visitor.text
    assert "The roster had no room" not in visitor.text


def test_a_rematch_begins_with_the_party_that_set_out_and_opens_as_before(visitor):
    set_up(visitor, opening_moments="yes")
    visitor.press("Move on")
    visitor.go_on()
    lose_eamon_and_win(visitor)
    while not visitor.over:
        visitor.go_on()
    visitor.press("Rematch")
    view = visitor.game.view()
    assert [each["name"] for each in view["mythenders"]] == ["Sigrun", "Eamon", "Zahra"]
    assert (view["adventure"]["battle"], view["myth"]["name"]) == (0, "Einherjar")


def test_the_dead_give_their_place_to_someone_new(visitor):
    visitor.send("import", file(ASA, ASA | {"name": "Sigrun", "standing": "fallen"}))
    set_up(visitor)
    assert visitor.game.seats[1:] == ("Åsa", "Eamon", "Zahra")


def test_a_new_mythender_cannot_take_a_kept_name(visitor):
    visitor.send("import", file(standing="dead"))
    set_up(visitor, **{"mythenders.2.name": "åsa"})
    assert visitor.refusal == "Another Mythender is called 'åsa'. Choose another name."
    assert list(exported(visitor)) == ["Åsa"]


def test_a_myth_with_too_few_weapons_is_refused_at_its_weapons(visitor):
    visitor.press("Set up your own")
    first = next(e["name"] for e in visitor.all("input") if e["name"].startswith("arms."))
    visitor.send("submit", **{first: "no"})
    assert [e["name"] for e in visitor.elements if e["aria-invalid"]] == [first]


def test_importing_never_replaces_anyone(visitor):
    visitor.send("import", file())
    visitor.send("item:import:mythender", file())
    visitor.send("item:import:mythender", file(heart="Warrior", gifts=[]))
    assert "A name that was in use got a number" in visitor.text
    visitor.send("item:import:mythender", file()[:99])
    assert "cut short" in visitor.refusal
    assert {name: s["heart"] for name, s in exported(visitor).items()} == {
        "Åsa": "Bearer",
        "Åsa 2": "Warrior",
    }


def test_a_printed_playsheet_has_the_whole_character(visitor):
    visitor.send("import", file())
    visitor.press("Print playsheets")
    for text in ("Drowned crew (Relic/Companion)", "Salt in her hair", "Zahra (broken)", "Vicious"):
        assert text in visitor.text
    assert sum(element.has("data-permanent") for element in visitor.all("i")) == 2 + 3
