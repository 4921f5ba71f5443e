import json
import re
from html import unescape

import pytest

from mythcore.web import saved, widgets
from mythcore.web.messages import WidgetRequest
from mythcore.web.saved.messages import Restoring, SavedPageRequest
from tests.web.widgets.test_widgets import Visit

PAGE = {"keeps": "roller"}
FACE_DANGER = {
    "title": "Face danger",
    "notation": "2d6 + {edge}",
    "bands": json.dumps({"Miss": "6-", "Weak hit": "7-9", "Strong hit": "10+"}),
    "fields": json.dumps({"edge": {"from": "0", "to": "3", "value": "1"}}),
}


class Reader(Visit):
    """A visit to a dice widget whose fence has this definition."""

    def __init__(self, definition, collection="", **link):
        self.definition = definition
        self._ask({}, link, "open", "", collection)

    def tap(self, action="", **edits):
        self._ask(self.last.values, edits, action, self.last.memory, self.last.collection)
        return self

    def _ask(self, values, edits, action, memory, collection):
        fixed = {"definition": self.definition, "collection": collection}
        self.last = widgets.respond(WidgetRequest("dice", values, edits, action, memory, **fixed))

    def action(self, verb):
        return unescape(re.search(f'data-action="({verb}:.*?)"', self.last.html)[1])


def test_a_designed_roll_shows_its_band_the_chances_and_how_they_move():
    reader = Reader(FACE_DANGER).tap("roll", faces="34")

    assert reader.outcome == "Weak hit, on a total of 8."
    assert (
        "Miss 6 or less 28% Weak hit , rolled 7 to 9 44% Strong hit 10 or more 28%" in reader.text
    )
    # 2d6 makes at most 6, 5, 4 and 3 in 15, 10, 6 and 3 throws of the 36.
    assert "With Edge at 0 1 2 3 Miss 42% 28% 17% 8.3%" in reader.text
    assert reader.tap(edge="3").outcome == "Strong hit, on a total of 10."
    assert reader.last.link == {"edge": "3", "faces": "34"}
    assert reader.tap(edge="4").outcome.startswith("Edge must be a whole number from 0 to 3")


@pytest.mark.parametrize("definition", [FACE_DANGER, {}])
def test_a_widget_in_someone_elses_page_shows_nothing_of_our_games(definition):
    assert not re.search("Myth|Titan|Dimensions", Reader(definition).text)


def test_a_link_cannot_change_a_designed_roll():
    assert "2d6 + 1 means" in Reader(FACE_DANGER, notation="d100").text


def test_a_field_can_be_a_number_of_dice_or_the_edge_of_a_band():
    reader = Reader({}, notation="1 + {Extra dice}d6", bands="Low: <{par}; High: {par}+")

    assert reader.tap("roll").outcome == "High, on a total of 1."
    assert reader.tap(extra_dice="1", par="4", faces="2").outcome == "Low, on a total of 3."


def test_a_roll_is_repeated():
    reader = Reader({}, notation="3x 2d6kh1", faces="12 63 44")
    assert reader.outcome == "Totals: 2, 6 and 4."


@pytest.mark.parametrize(
    ("faces", "total"),
    [("60 4", 64), ("4, 60", 64), ("00 0", 100), ("00 7", 7), ("10 0", 10), ("60", 60)],
)
def test_one_d100_takes_a_percentile_pair(faces, total):
    assert Reader({}, notation="d%", faces=faces).outcome == f"Total: {total}."


def test_two_d100_take_a_number_each():
    assert Reader({}, notation="2d100", faces="60 4").outcome == "Total: 64."
    assert Reader({}, notation="2d100kl", faces="60 4").outcome == "Total: 4."


@pytest.mark.parametrize(("typed", "respelled"), [("2d6>=7", "(2d6)>=7"), ("2d6r1", "2d6ro1")])
def test_an_offered_spelling_is_one_tap_away(typed, respelled):
    reader = Reader({}, notation=typed)
    assert reader.tap(reader.action("respell")).last.values["notation"] == respelled


def test_tapping_a_die_keeps_the_target_and_the_labels():
    reader = Reader({}, notation="2x d20[bow]+5>=15 # aim").tap("add:d4")
    assert reader.last.values["notation"] == "2x 1d20[bow] + 1d4 + 5 >= 15 # aim"
    assert reader.tap("add:d4", notation="d20+{a}>9").last.values["notation"] == "d20+{a} + d4>9"


@pytest.fixture
def builder():
    edits = {"title": "Sneak", "notation": "2d6+{wits}", "bands": "Seen: 7-\nHidden: 8+"}
    return Reader(PAGE).tap(**edits).tap(**{"wits-from": "2", "wits-to": "4"})


def test_a_built_roll_is_shared_whole_as_a_link(builder):
    friend = Reader(PAGE, **builder.tap("roll").last.link)

    assert friend.last.values == builder.last.values
    assert friend.outcome == builder.outcome
    assert "With Wits at 2 3 4" in friend.text


def test_a_preset_does_not_lose_a_roll_that_was_being_built(builder):
    built = builder.last.link

    assert builder.tap("use:3d6").last.link == {"notation": "3d6"}
    assert builder.tap("use:d4").tap("bring-back").last.link == built
    assert "Bring my roll back" not in builder.text


def test_a_kept_roll_is_replaced_removed_and_put_back(builder):
    builder.tap("keep").tap("keep").tap(wits="3")
    assert "Replace Sneak" in builder.text
    later = Reader(PAGE, builder.tap("keep").last.collection, notation="d4")
    opening = later.action("open-kept")
    assert later.last.html.count("open-kept:") == 1

    assert later.tap(later.action("forget")).last.collection == ""
    assert later.tap(later.action("undo")).tap(opening).last.link == builder.last.link


def test_a_kept_roll_is_restored_from_a_backup_opened_from_saved_and_exported(builder):
    def saved_page(collections, action="", backup=None):
        request = SavedPageRequest([], collections, "promised", backup, {}, {}, action, "k", "/")
        return saved.respond(request)

    backup = Restoring(0, {"roller": builder.tap("keep").last.collection}, False, "")
    page = saved_page({}, "restore", backup)
    id_ = re.search(r'href="/dice/\?kept=(\w+)"', page.html)[1]
    _, _, file = saved_page(page.collections, f"export:roller:{id_}").download

    assert "Restored 1 roll." in page.html
    assert Reader(PAGE, page.collections["roller"], kept=id_).last.link == builder.last.link
    assert Reader(PAGE).tap(f"import:{file}").last.link == builder.last.link


def test_a_roll_that_was_exported_in_the_first_format_still_opens():
    file = '{"format": "mythcore-roll", "roll": {"notation": "2d6+1", "title": "Face danger"}}'

    assert Reader(PAGE).tap(f"import:{file}").last.link["notation"] == "2d6+1"


def test_nothing_is_kept_over_a_damaged_collection_or_from_a_bad_roll(builder):
    assert Reader(PAGE, "damaged", notation="d6").tap("keep").last.collection == "damaged"
    assert builder.tap("keep", bands="Seen: 7-").last.collection == ""
