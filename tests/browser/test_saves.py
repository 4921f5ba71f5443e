"""No game is lost to another tab, to the browser's storage, or to a link."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

import mythcore
from tests.browser.checks import scrolls_sideways, serious_violations, small_targets
from tests.browser.saving import (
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


def second_tab(player, game, script=""):
    tab = new_tab(player)
    tab.page.add_init_script(script)
    tab.open(f"{game}/play/")
    return tab


@games("titan")
def test_a_second_tab_follows_the_first(player, game):
    begin(player, game)
    other = second_tab(player, game)
    save = move(player, "First tab's move")
    expect(other.widget).to_contain_text("First tab's move")
    assert save_of(other) == save

    save = move(other, "Second tab's move")
    expect(player.widget).to_contain_text("Second tab's move")
    assert stored(player) == [save]


@games("mythender")
def test_a_tab_that_slept_through_a_move_is_told_and_overwrites_nothing(player, game):
    begin(player, game)
    other = second_tab(player, game, ASLEEP)
    save = move(player, "First tab's move")

    assert move(other, "Second tab's move") == save
    expect(notice(other)).to_contain_text("your last tap was not played")
    assert stored(player) == [save]
    assert "Second tab's move" not in move(other)


@games("dimensions")
def test_while_storage_is_full_play_goes_on_and_is_saved_once_there_is_room(player, game):
    first = begin(player, game)
    player.page.evaluate(FULL)
    save = move(player, "No room for this")

    expect(notice(player)).to_be_in_viewport()
    expect(notice(player)).to_contain_text("not saving the game")
    assert "No room for this" in save
    assert (stored(player), downloaded(player, "Export it")) == ([first], save)

    player.page.evaluate("makeRoom()")
    assert [move(player)] == stored(player)
    expect(notice(player)).to_have_count(0)


@games("mythwatch")
def test_two_tabs_that_play_on_while_one_cannot_save_keep_a_game_each(player, game):
    begin(player, game)
    other = second_tab(player, game)
    player.page.evaluate(FULL)
    move(player, "Unsaved move")
    theirs = move(other, "Saved move")
    player.page.evaluate("makeRoom()")
    ours = move(player)

    expect(notice(player)).to_contain_text("a saved game of its own")
    assert stored(player) == sorted([ours, theirs])
    assert "Unsaved move" in ours


@games("storyfight")
def test_where_storage_is_denied_play_goes_on_and_can_be_backed_up(player, game):
    player.page.add_init_script(DENIED)
    begin(player, game)
    save = move(player, "Nowhere to keep this")
    expect(notice(player)).to_contain_text("not saving the game")
    assert "Nowhere to keep this" in save
    assert [each["save"] for each in json.loads(downloaded(player, "Back up"))["games"]] == [save]

    player.click_through(notice(player).get_by_role("link", name="Saved games"))
    expect(player.widget.get_by_role("alert")).to_contain_text("This browser is not saving")
    player.click_through(player.widget.get_by_role("link", name="Open"))
    expect(notice(player)).to_contain_text("not saving the game")
    assert save_of(player) == save


@games("mythender")
def test_a_game_outlasts_a_wipe_while_its_tab_is_open_and_is_missed_afterwards(player, game):
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    save = begin(player, game)
    assert player.page.evaluate("window.asked")
    player.wipe_storage()
    expect(notice(player)).to_contain_text("no longer saved here")
    assert downloaded(player, "Export it") == save

    assert [move(player)] == stored(player)
    expect(notice(player)).to_contain_text("saved again now")

    player.open("credits/", state=None)
    player.wipe_storage()
    player.open(f"{game}/play/")
    expect(notice(player)).to_contain_text("The game that was open here is no longer saved")


def test_characters_outlast_a_wipe_while_their_tab_is_open(player):
    player.open("mythender/play/")
    player.press("Roster", "Make a Mythender")
    player.field("'sheet.name'").fill("Ada")
    player.press("The whole roster")
    player.settle()
    player.wipe_storage()
    expect(notice(player)).to_contain_text("no longer saved here")
    assert "Ada" in json.loads(downloaded(player, "Back up"))["shelves"]["mythender"]

    player.press("Done", "Quick start")
    expect(notice(player)).to_contain_text("saved again now")
    player.open("saved/")
    expect(player.widget.get_by_role("group", name="Ada")).to_be_visible()


@games("titan")
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"version":1', '"version":2', "from a newer Mythcore"), ("true", "1234", "damaged")],
)
def test_a_stored_save_that_will_not_open_is_explained_and_left_alone(
    player, game, old, new, cause
):
    spoilt = mythcore.new(game, seed=1, dice="manual").save().replace(old, new, 1)
    kept = {"game": game, "name": "", "title": "", "latest": "", "played": "2020-01-01"}
    backup = {"format": "mythcore-backup", "version": 1, "shelves": {}}
    player.open("saved/")
    file = json.dumps({**backup, "games": [{**kept, "save": spoilt}]})
    bring(player, "Restore a backup", file.encode())
    player.click_through(player.widget.get_by_role("link", name="Open", exact=True))
    expect(player.widget).to_contain_text(cause)
    assert downloaded(player, "Export it") == spoilt

    player.press("Quick start")
    assert sorted([spoilt, save_of(player)]) == stored(player)


def test_two_copies_of_the_site_on_one_origin_keep_their_own_saves(player, site):
    twin = site.folder.with_name("mythcore2")
    shutil.copytree(site.folder, twin, dirs_exist_ok=True, copy_function=os.link)
    player.open("mythender/play/")
    player.press("Roster", "Make a Mythender")
    save = begin(player, "titan")

    player.root = site.url.replace("/mythcore/", "/mythcore2/")
    player.open("saved/")
    expect(player.widget).to_contain_text("Nothing is saved here yet")
    assert [begin(player, "titan")] == stored(player)
    expect(notice(player)).to_have_count(0)

    player.root = site.url
    assert stored(player) == [save]
    player.root = site.url.removesuffix("mythcore/")


def link_to(player):
    player.widget.get_by_text("and files").click()
    player.press("Send as a link")
    return player.widget.get_by_label("Link").input_value().removeprefix(player.root)


@games("storyfight")
def test_a_link_opens_elsewhere_beside_the_game_in_progress(player, new_reader, site, game):
    markup = "<img src=x onerror=alert(1)>"
    begin(player, game)
    sent, link = move(player, markup), link_to(player)
    warned = player.widget.get_by_text("This link reveals hidden cards").count()
    assert warned == (game in ("storyfight", "dimensions"))
    assert (serious_violations(player), small_targets(player)) == ([], [])
    assert not scrolls_sideways(player)

    friend = new_reader()
    friend.use_native_engine()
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
