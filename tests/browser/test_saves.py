"""No game is lost to another tab, to the browser's storage, or to a link."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

import mythcore
from tests.browser.any_game import (
    begin,
    bring,
    downloaded,
    games,
    move,
    new_tab,
    notice,
    save_of,
    stored,
)
from tests.browser.checks import scrolls_sideways, serious_violations, small_targets

pytestmark = pytest.mark.native_engine
ASLEEP = "window.BroadcastChannel = class { postMessage() {} }"
DENIED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    const storage = window[name];
    const get = () => {
        if (new Error().stack.includes("/assets/js/")) throw new DOMException("", "SecurityError");
        return storage;
    };
    Object.defineProperty(window, name, { get });
}"""
# Chromium's own quota is checked only now and then, so a test cannot rely on it.
FULL = """() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => { IDBObjectStore.prototype.put = put };
    IDBObjectStore.prototype.put = function (...given) {
        const request = put.apply(this, given);
        request.onsuccess = () => this.transaction.abort();
        return request;
    };
}"""


def second_tab(phone, game, script=""):
    tab = new_tab(phone)
    tab.page.add_init_script(script)
    tab.open(f"{game}/play/")
    return tab


@games("titan")
def test_a_second_tab_follows_the_first(phone, game):
    begin(phone, game)
    other = second_tab(phone, game)
    save = move(phone, "First tab's move")
    expect(other.widget).to_contain_text("First tab's move")
    assert save_of(other) == save

    save = move(other, "Second tab's move")
    expect(phone.widget).to_contain_text("Second tab's move")
    assert stored(phone) == [save]


@games("mythender")
def test_a_tab_that_slept_through_a_move_is_told_and_overwrites_nothing(phone, game):
    begin(phone, game)
    other = second_tab(phone, game, ASLEEP)
    save = move(phone, "First tab's move")

    assert move(other, "Second tab's move") == save
    expect(notice(other)).to_contain_text("your last tap was not played")
    assert stored(phone) == [save]
    assert "Second tab's move" not in move(other)


@games("dimensions")
def test_while_storage_is_full_play_goes_on_and_is_saved_once_there_is_room(phone, game):
    first = begin(phone, game)
    phone.page.evaluate(FULL)
    save = move(phone, "No room for this")

    expect(notice(phone)).to_be_in_viewport()
    expect(notice(phone)).to_contain_text("not saving the game")
    assert "No room for this" in save
    assert (stored(phone), downloaded(phone, "Export it")) == ([first], save)

    phone.page.evaluate("makeRoom()")
    assert [move(phone)] == stored(phone)
    expect(notice(phone)).to_have_count(0)


@games("mythwatch")
def test_two_tabs_that_play_on_while_one_cannot_save_keep_a_game_each(phone, game):
    begin(phone, game)
    other = second_tab(phone, game)
    phone.page.evaluate(FULL)
    move(phone, "Unsaved move")
    theirs = move(other, "Saved move")
    phone.page.evaluate("makeRoom()")
    ours = move(phone)

    expect(notice(phone)).to_contain_text("a saved game of its own")
    assert stored(phone) == sorted([ours, theirs])
    assert "Unsaved move" in ours


@games("storyfight")
def test_where_storage_is_denied_play_goes_on_and_can_be_backed_up(phone, game):
    phone.page.add_init_script(DENIED)
    begin(phone, game)
    save = move(phone, "Nowhere to keep this")
    expect(notice(phone)).to_contain_text("not saving the game")
    assert "Nowhere to keep this" in save
    assert [each["save"] for each in json.loads(downloaded(phone, "Back up"))["games"]] == [save]

    notice(phone).get_by_role("link", name="Saved games").click()
    expect(phone.widget.get_by_role("alert")).to_contain_text("This browser is not saving")
    phone.widget.get_by_role("link", name="Open").click()
    expect(notice(phone)).to_contain_text("not saving the game")
    assert save_of(phone) == save


@games("mythender")
def test_a_game_outlasts_a_wipe_while_its_tab_is_open_and_is_missed_afterwards(phone, game):
    phone.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    save = begin(phone, game)
    assert phone.page.evaluate("window.asked")
    phone.wipe_storage()
    expect(notice(phone)).to_contain_text("no longer saved here")
    assert downloaded(phone, "Export it") == save

    assert [move(phone)] == stored(phone)
    expect(notice(phone)).to_contain_text("saved again now")

    phone.open("credits/", state=None)
    phone.wipe_storage()
    phone.open(f"{game}/play/")
    expect(notice(phone)).to_contain_text("The game that was open here is no longer saved")


def test_characters_outlast_a_wipe_while_their_tab_is_open(phone):
    phone.open("mythender/play/")
    phone.press("Roster", "Make a Mythender")
    phone.field("'sheet.name'").fill("Ada")
    phone.press("The whole roster")
    phone.settle()
    phone.wipe_storage()
    expect(notice(phone)).to_contain_text("no longer saved here")
    assert "Ada" in json.loads(downloaded(phone, "Back up"))["shelves"]["mythender"]

    phone.press("Done", "Quick start")
    expect(notice(phone)).to_contain_text("saved again now")
    phone.open("saved/")
    expect(phone.widget.get_by_role("group", name="Ada")).to_be_visible()


@games("titan")
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"version":', '"version":99', "from a newer Mythcore"), ("true", "1234", "damaged")],
)
def test_a_stored_save_that_will_not_open_is_explained_and_left_alone(phone, game, old, new, cause):
    spoilt = mythcore.new(game, seed=1, dice="manual").save().replace(old, new, 1)
    kept = {"game": game, "name": "", "title": "", "latest": "", "played": "2020-01-01"}
    backup = {"format": "mythcore-backup", "version": 1, "shelves": {}}
    phone.open("saved/")
    file = json.dumps({**backup, "games": [{**kept, "save": spoilt}]})
    bring(phone, "Restore a backup", file.encode())
    phone.widget.get_by_role("link", name="Open", exact=True).click()
    expect(phone.widget).to_contain_text(cause)
    assert downloaded(phone, "Export it") == spoilt

    phone.press("Quick start")
    assert sorted([spoilt, save_of(phone)]) == stored(phone)


def test_two_copies_of_the_site_on_one_origin_keep_their_own_saves(phone, site):
    twin = site.folder.with_name("mythcore2")
    shutil.copytree(site.folder, twin, dirs_exist_ok=True, copy_function=os.link)
    phone.open("mythender/play/")
    phone.press("Roster", "Make a Mythender")
    save = begin(phone, "titan")

    phone.root = site.url.replace("/mythcore/", "/mythcore2/")
    phone.open("saved/")
    expect(phone.widget).to_contain_text("Nothing is saved here yet")
    assert [begin(phone, "titan")] == stored(phone)
    expect(notice(phone)).to_have_count(0)

    phone.root = site.url
    assert stored(phone) == [save]
    phone.root = site.url.removesuffix("mythcore/")


def link_to(phone):
    phone.press_in_menu("Send as a link")
    return phone.widget.get_by_label("Link").input_value().removeprefix(phone.root)


@games("storyfight")
def test_a_link_opens_elsewhere_beside_the_game_in_progress(phone, new_reader, site, game):
    markup = "<img src=x onerror=alert(1)>"
    begin(phone, game)
    sent, link = move(phone, markup), link_to(phone)
    warned = phone.widget.get_by_text("This link reveals hidden cards").count()
    assert warned == (game in ("storyfight", "dimensions"))
    assert (serious_violations(phone), small_targets(phone)) == ([], [])
    assert not scrolls_sideways(phone)

    friend = new_reader()
    own = begin(friend, game)
    friend.open(link[:-20])
    expect(friend.widget.get_by_role("alert")).to_contain_text("This link is cut short")
    for tab in (friend, new_tab(friend)):
        tab.open(link)
        expect(notice(tab)).to_contain_text("came from a link")
        assert (save_of(tab), stored(tab)) == (sent, sorted([own, sent]))
        assert tab.page.url == f"{site.url}{game}/play/"
    friend.press("Log")
    expect(friend.widget.get_by_role("list", name="Log")).to_contain_text(markup)
