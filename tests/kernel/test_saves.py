import codecs
import json
import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mythcore
from mythcore import MythcoreError
from mythcore.kernel import saves
from mythcore.play.room import Room
from tests.contract.checks import snapshot

pytestmark = pytest.mark.usefixtures("toy")

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@pytest.fixture(scope="module", params=["toy", "mythender"])
def game(request, toy):
    """A game with a few moves behind it."""
    game, player = mythcore.new(request.param, seed=3), mythcore.bot("sensible")
    game.play("narrate", "Þórr — 雷 🦊")
    for _ in range({"toy": 3, "mythender": 8}[request.param]):
        game.play(player.choose(game))
    return game


def sealed(save):
    """The text of a save whose body has been changed, with a checksum to match."""
    body = json.dumps(save["body"], separators=(",", ":"), sort_keys=True)
    return json.dumps(save | {"check": zlib.crc32(body.encode())})


def pretty(text, **options):
    return json.dumps(json.loads(text), indent=2, **options)


def test_a_save_names_its_format_version_and_game():
    save = json.loads(mythcore.new("toy").save())
    assert (save["format"], save["version"], save["game"]) == ("mythcore-save", 3, "toy")


RESAVED = {
    "as bytes": str.encode,
    "with a BOM": lambda text: "\ufeff" + text,
    "as bytes with a BOM": lambda text: text.encode("utf-8-sig"),
    "among blank lines": lambda text: f"\n\n{text}\r\n",
    "pretty-printed": pretty,
    "with CRLF": lambda text: pretty(text).replace("\n", "\r\n"),
    "unescaped": lambda text: pretty(text, ensure_ascii=False).encode(),
    "as UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "as UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "sealed again": lambda text: sealed(json.loads(text)),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_save_loads_however_an_editor_has_kept_it(game, how):
    assert snapshot(mythcore.load(RESAVED[how](game.save()))) == snapshot(game)


def test_a_save_loads_with_its_keys_sorted(game):
    assert mythcore.load(pretty(game.save(), sort_keys=True)).view() == game.view()


@given(data=st.data())
def test_a_save_cut_short_anywhere_is_refused(game, data):
    save = game.save()
    with pytest.raises(MythcoreError, match=r"damaged|not a Mythcore save"):
        mythcore.load(save[: data.draw(st.integers(0, len(save) - 1))])


@settings(max_examples=150)
@given(data=st.data(), junk=st.binary(max_size=3) | st.sampled_from([b"0", b"7", b'"', b","]))
def test_a_save_damaged_anywhere_is_refused_or_is_still_the_same_game(game, data, junk):
    save = game.save().encode()
    at = data.draw(st.sampled_from(range(len(save))))

    with suppress(MythcoreError):
        assert snapshot(mythcore.load(save[:at] + junk + save[at + 1 :])) == snapshot(game)


def test_a_changed_number_fails_the_checksum(game):
    with pytest.raises(MythcoreError, match="checksum"):
        mythcore.load(game.save().replace('"seed":3', '"seed":4'))


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"step": "toy.juggle"}, "unknown step"),
        ({"step": "toy.turn"}, "wrong fields"),
        ({"step": "toy.turn", "seat": 1}, "not of type str"),
        ({"step": "toy.turn", "seat": "Cy"}, "not one that the game can reach"),
    ],
)
def test_a_step_that_the_game_cannot_take_is_refused(step, cause):
    save = json.loads(mythcore.new("toy").save())
    save["body"]["position"]["pending"].append(step)

    with pytest.raises(MythcoreError, match=cause):
        mythcore.load(sealed(save))


def test_a_step_of_another_game_is_refused_however_far_off_it_is():
    save = json.loads(mythcore.new("mythender").save())
    save["body"]["position"]["pending"].insert(0, {"step": "toy.finish"})

    with pytest.raises(MythcoreError, match="another game"):
        mythcore.load(sealed(save))


def test_a_step_that_needs_what_the_position_lacks_is_refused():
    save = json.loads(mythcore.new("mythender").save())
    for step in ("unrepentant", "bloodlust", "raise-pips"):
        save["body"]["position"]["pending"].append({"step": f"mythender.{step}", "who": 0})

    with pytest.raises(MythcoreError, match="not one that the game can reach"):
        mythcore.load(sealed(save))


def test_a_seat_whose_name_a_terminal_would_obey_is_refused():
    save = json.loads(mythcore.new("mythender").save())
    save["body"]["position"]["state"]["party"][0]["name"] = "\x1b[2J"

    with pytest.raises(MythcoreError, match="damaged"):
        mythcore.load(sealed(save))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4}, "newer Mythcore"),
        ({"version": 4, "game": "chess", "body": None}, "newer Mythcore"),
        ({"version": "1"}, "no version"),
        ({"version": True}, "no version"),
        ({"version": 0}, "no version"),
        ({"format": "other-save"}, "not a Mythcore save"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"game": ["toy"]}, "no game called"),
        ({"game": "mythender"}, "damaged"),
        ({"check": None}, "checksum"),
    ],
    ids=str,
)
def test_a_newer_or_mislabelled_save_is_refused_with_its_cause(change, cause):
    with pytest.raises(MythcoreError, match=cause):
        mythcore.load(json.dumps(json.loads(mythcore.new("toy").save()) | change))


@pytest.mark.parametrize(
    "text", ["", "null", "[]", "{}", "<html>", "# A log", b"\x89PNG\r\n", b"\xff\xfe\x00", "\ud800"]
)
def test_a_foreign_file_is_refused(text):
    with pytest.raises(MythcoreError, match="not a Mythcore save"):
        mythcore.load(text)


@given(JSON | JSON.map(json.dumps) | st.binary())
def test_nothing_but_a_save_loads(anything):
    with pytest.raises(MythcoreError):
        mythcore.load(anything)


def test_a_save_of_another_game_is_named_at_the_wrong_table():
    with pytest.raises(MythcoreError, match="a save of Toy"):
        Room.open(mythcore.new("toy").save(), "mythender")


def test_a_save_may_be_just_so_long():
    save = mythcore.new("toy").save().ljust(saves.LONGEST)

    assert mythcore.load(save).prompt
    with pytest.raises(MythcoreError, match="at most 10,000,000 characters"):
        mythcore.load(save + " ")


@pytest.mark.parametrize("body", ["[" * 200_000 + "]" * 200_000, "9" * 50_000], ids=len)
def test_deep_nesting_and_endless_numbers_are_refused(body):
    with pytest.raises(MythcoreError, match="damaged"):
        mythcore.load(f'{{"format":"mythcore-save","version":1,"game":"toy","body":{body}}}')
