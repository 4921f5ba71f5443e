"""What holds for every game's table and every scene."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mythcore import api
from mythcore.play import registry
from mythcore.web.table import board
from tests.web.table.client import TableClient
from tests.web.table.visitor import Visitor, ask

SCENES = [(game, scene) for game in registry.GAMES for scene in board.find(game).scenes]


def started(game):
    visitor = Visitor(game)
    visitor.press("Quick start")
    return visitor


@pytest.mark.parametrize(("game", "scene"), SCENES)
def test_a_scene_opens_with_a_move_to_make_and_starts_again(game, scene):
    visitor = Visitor(game, scene)
    opening = visitor.text
    visitor.go_on()
    assert visitor.refusal is None

    visitor.press("Start again")
    assert visitor.text == opening


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_page_can_open_the_table_at_its_set_up_form(game):
    visitor = Visitor(game, "set-up")

    assert visitor.buttons()[-1].startswith("Begin the")
    assert "Back" not in visitor.buttons()


@pytest.mark.parametrize("game", registry.GAMES)
def test_no_tap_faults_the_engine_or_repeats_an_id(game):
    chance, visitor = random.Random(1), started(game)
    for _ in range(60):
        controls = [e for e in visitor.elements if e["type"] == "radio" or e.tag == "option"]
        picks = [b for b in visitor.all("button") if b["data-picks"] not in (None, "screen")]
        kind = chance.random()
        if kind < 0.3 and controls:
            control = chance.choice(controls)
            visitor.send(**{control["name"] or control.parent["name"]: control["value"]})
        elif kind < 0.55 and picks:
            button = chance.choice(picks)
            visitor.send(**{button["data-picks"]: button["value"]})
        else:
            visitor.send(chance.choice(["submit"] * 6 + ["undo", "real-dice", "roll", "advance"]))
        ids = [element["id"] for element in visitor.elements if element["id"]]
        assert len(ids) == len(set(ids))


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_tap_meant_for_an_earlier_position_is_not_played(game):
    visitor = started(game)
    save, visitor.kept["at"] = visitor.save, "gone"
    visitor.go_on()

    assert visitor.save == save


@pytest.mark.parametrize("game", registry.GAMES)
def test_quick_start_tapped_before_a_kept_game_has_opened_does_not_replace_it(game):
    page = TableClient(ask, game, save=started(game).save)

    assert page.exchange("submit", {})["change"] is None


@pytest.mark.parametrize("game", registry.GAMES)
def test_an_exported_game_is_imported_whole(game):
    first, second = started(game), Visitor(game)
    first.go_on()
    first.press_in_menu("Export the")
    name, media_type, text = first.answer["download"]
    second.send("import", file=text)

    assert (name.endswith(".json"), media_type) == (True, "application/json")
    assert second.save == first.save


@pytest.mark.parametrize("game", registry.GAMES)
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda save: save[:-40], "damaged"),
        (lambda save: save.replace('"version":', '"version":99', 1), "newer"),
        (lambda save: '{"level": 3}', "not a Mythcore save"),
    ],
)
def test_a_bad_file_is_refused_and_the_game_in_progress_is_kept(game, spoil, cause):
    visitor = started(game)
    save = visitor.save
    visitor.send("import", file=spoil(save), screen="start")

    assert cause in visitor.refusal
    assert visitor.save == save


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_kept_game_that_will_not_open_is_named_and_can_still_be_exported(game):
    broken = started(game).save[:-40]
    visitor = Visitor(game, save=broken)
    visitor.press("Export it")

    assert "damaged" in visitor.text
    assert visitor.answer["download"][2] == visitor.save == broken


@given(
    game=st.sampled_from(list(registry.GAMES)),
    part=st.sampled_from(["scene", "save_id", "action", "file", "collection", "at", "key", "root"]),
    text=st.text(max_size=12),
)
def test_any_text_in_a_request_is_answered_or_refused_without_a_fault(game, part, text):
    request = dict.fromkeys(["scene", "save_id", "file", "collection", "at", "key", "root"], "")
    request |= {"kind": "table.file", "game": game, "action": "import"}
    request |= {"values": {}, "edits": {}, "others": [], "phones": [], "wide": False, part: text}
    error = json.loads(api.handle(json.dumps(request))).get("error", "")
    assert "has a fault" not in error
    assert "cannot be read" not in error
