"""The page of saved things: what it does to the shelves."""

import json

import pytest

from mythcore import api
from tests.library.things import mythender_shelf, mythwatch_shelf, stocked, storyfight_shelf
from tests.table.visitor import Page, Visitor

GAME_OF = {
    "Ada": "mythender",
    "Grendel": "mythender",
    "Ann": "mythwatch",
    "Cellar": "storyfight",
    "Rush": "storyfight",
}
each_thing = pytest.mark.parametrize("name", GAME_OF)


class Owner:
    def __init__(self, shelves):
        self.shelves, self.values = dict(shelves), {}
        self.send("open")

    def send(self, action, restoring=None, **edits):
        request = {"library": [], "shelves": self.shelves, "keeping": "promised", "key": "saved"}
        request |= {"values": self.values, "edits": edits, "action": action, "root": "/"}
        self.answer = json.loads(api.handle(json.dumps({**request, "restoring": restoring})))
        self.shelves |= self.answer["shelves"]
        self.values, self.elements = self.answer["values"], Page(self.answer["html"]).elements
        self.text = self.elements[0].text

    @property
    def names(self):
        rows = (e for e in self.elements if e["role"] == "group" and not e.has("data-deleted"))
        return sorted(row["aria-label"] for row in rows)

    def control(self, name, label):
        controls = (e for e in self.elements if e.tag in ("a", "button") and label in e.text)
        return next(e for e in controls if e.parent.parent["aria-label"] == name)

    def press(self, name, label):
        self.send(self.control(name, label)["data-action"])

    def rename(self, name, new):
        self.press(name, "Rename")
        self.send("submit", name=new)

    def restore(self, shelves):
        self.send("restore", {"games": 0, "shelves": shelves, "altered": False, "fault": ""})

    def open(self, name):
        game, _, key = self.control(name, "Open")["href"].strip("/").partition("/play/?kept=")
        table = Visitor(game)
        table.kept["shelf"] = self.shelves[game]
        table.send("open", address={"kept": key})
        return table


def typed(table):
    return [field["value"] for field in table.all("input")]


@each_thing
def test_a_renamed_thing_opens_at_its_table_under_its_new_name(name):
    owner, new = Owner(stocked()), '<i>"Þór" \\1: &</i>'
    owner.rename(name, f" {new} ")
    table = owner.open(new)

    assert owner.names == sorted({*GAME_OF, new} - {name})
    assert new in (table.text if name == "Cellar" else typed(table))
    assert table.kept["shelf"] == owner.shelves[GAME_OF[name]]
    assert "i" not in {element.tag for element in (*owner.elements, *table.elements)}


def test_a_renamed_myth_keeps_its_decks_and_the_rest_of_its_file():
    owner = Owner(stocked())
    owner.rename("Cellar", "Attic")

    assert owner.shelves["storyfight"] == stocked()["storyfight"].replace("Cellar", "Attic")


@pytest.mark.parametrize(
    ("name", "new", "cause"),
    [
        ("Ada", " ", "blank"),
        ("Ada", "x" * 41, "at most 40"),
        ("Ada", "BO", "Another Mythender is called"),
        ("Grendel", "thor", "built in"),
        ("Ann", "Guide", "is taken"),
        ("Cellar", "the forest witch", "built in"),
        ("Rush", "x" * 41, "at most 40"),
    ],
)
def test_a_name_that_will_not_do_is_refused_and_can_be_mended(name, new, cause):
    owner = Owner(stocked())
    owner.restore({"mythender": mythender_shelf("Bo")})
    before = dict(owner.shelves)
    owner.rename(name, new)
    assert cause in owner.text
    assert owner.shelves == before

    owner.send("submit", name="Mended")
    assert "Mended" in owner.names


def test_everything_is_deleted_and_put_back_in_another_order():
    owner = Owner(stocked())
    for name in GAME_OF:
        owner.press(name, "Delete")
    assert (owner.names, set(owner.shelves.values())) == ([], {""})

    for name in ("Rush", "Ada", "Cellar", "Grendel", "Ann"):
        owner.press(name, "Undo")
    assert owner.shelves == stocked()


@each_thing
def test_an_exported_thing_is_taken_by_its_table(name):
    owner, table = Owner(stocked()), Visitor(GAME_OF[name])
    owner.press(name, "Export")
    if name == "Rush":
        table.kept["shelf"] = storyfight_shelf(deck="Slow")
    action = {"Cellar": "board:myth load", "Rush": "board:deck import"}.get(name, "import")
    table.send(action, file=owner.answer["download"][2], screen="start")

    assert table.refusal is None
    assert name in table.kept["shelf"] + "".join(table.kept["values"].values())


def test_restoring_adds_what_is_missing_and_then_nothing():
    owner = Owner({})
    owner.restore(stocked())
    owner.send("follow")
    assert "Restored 1 Mythender, 2 Myths, 1 Mythmaker and 1 deck." in owner.text

    owner.restore(stocked())
    assert "here already" in owner.text
    assert owner.shelves == stocked()


def test_restoring_replaces_no_namesake_and_a_deck_stays_with_its_myth():
    owner = Owner(stocked())
    others = {
        "mythender": mythender_shelf(powers="A thief", storm="4"),
        "mythwatch": mythwatch_shelf(anchor="A drum"),
        "storyfight": storyfight_shelf(opening="Each spring"),
    }
    for _ in range(2):
        owner.restore(others)
        assert owner.names == sorted([*GAME_OF, "Ada 2", "Grendel 2", "Ann 2", "Cellar 2", "Rush"])

    assert "A smith" in typed(owner.open("Ada"))
    assert "A thief" in typed(owner.open("Ada 2"))
    decks = json.loads(owner.shelves["storyfight"])["decks"]
    assert [myth for _, myth, *_ in decks] == ["Cellar", "Cellar 2"]


def test_what_there_is_no_room_for_is_named_and_the_rest_is_restored():
    owner = Owner({"mythwatch": mythwatch_shelf("Zed", second="Luck")})
    owner.restore(stocked())

    assert "Left in the backup: Ann. A browser keeps one MythWatch party" in owner.text
    assert owner.names == ["Ada", "Cellar", "Grendel", "Rush", "Zed"]


@pytest.mark.parametrize(
    ("game", "action"),
    [
        ("mythender", "board:roster new"),
        ("mythender", "board:myth new"),
        ("mythwatch", "board:keep"),
        ("storyfight", "board:deck save"),
    ],
)
def test_a_table_never_writes_over_a_shelf_that_it_cannot_read(game, action):
    table, broken = Visitor(game), stocked()[game][:-9]
    table.kept["shelf"] = broken
    table.send("board:ready-made", screen="set-up")
    table.send(action)
    assert "damaged, or from a newer Mythcore" in table.refusal

    table.send("submit", screen="set-up")
    assert (bool(table.save), table.kept["shelf"]) == (True, broken)


@pytest.mark.parametrize("game", ["mythender", "mythwatch", "storyfight", "a-sixth-game"])
def test_an_unreadable_shelf_outlasts_a_restore_and_is_exported_deleted_and_put_back(game):
    owner, name = Owner({game: '{"format": 2'}), "Unreadable characters, decks or Myths"
    owner.restore({game: stocked().get(game, "{}")})
    assert "Left in the backup" in owner.text
    owner.press(name, "Export")
    assert owner.answer["download"][2] == '{"format": 2'

    owner.press(name, "Delete")
    assert owner.shelves == {game: ""}
    owner.press(name, "Undo")
    assert owner.shelves == {game: '{"format": 2'}


def test_a_newer_mythender_outlasts_changes_to_the_rest_of_the_roster():
    newer = stocked()["mythender"].replace('"version\\": 1', '"version\\": 2')
    owner = Owner({"mythender": newer})
    assert "It is from a newer Mythcore" in owner.text

    owner.press("Grendel", "Delete")
    assert json.loads(owner.shelves["mythender"]) == {"roster": json.loads(newer)["roster"]}


@pytest.mark.parametrize(("name", "field"), [("Ada", "sheet.powers"), ("Grendel", "own.storm")])
def test_an_open_editor_takes_up_what_another_tab_has_changed(name, field):
    first, second = (Owner(stocked()).open(name) for _ in range(2))
    first.send(**{field: "5"})
    second.kept["shelf"] = first.kept["shelf"]
    second.send("open")

    assert second.kept["shelf"] == first.kept["shelf"] != stocked()["mythender"]
    assert second.kept["values"][field] == "5"
