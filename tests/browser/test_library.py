"""The page of saved things, and its backups."""

import json
from pathlib import Path

from playwright.sync_api import expect

from mythcore import catalogue
from tests.browser.checks import scrolls_sideways, serious_violations, small_targets
from tests.browser.saving import begin, bring, downloaded, move, new_tab, save_of, stored

#: A game of each kind, and one of each thing. It must go on restoring.
FROZEN = (Path(__file__).parents[1] / "saves/backup-1.json").read_text()
SAVES = {each["game"]: each["save"] for each in json.loads(FROZEN)["games"]}
EVERYTHING = "Restored 5 games, 1 Mythender, 2 Myths, 1 Mythmaker and 1 deck."


def restore(reader, text, outcome=EVERYTHING, encoding="utf-8"):
    bring(reader, "Restore a backup", text.encode(encoding))
    expect(reader.widget).to_contain_text(outcome)


def row(reader, name):
    return reader.widget.get_by_role("group", name=name, exact=True)


def press(reader, name, label):
    row(reader, name).get_by_role("button", name=label).click()


def test_a_backup_is_restored_beside_what_is_there_and_written_again_whole(player):
    own = begin(player, "titan")
    player.widget.get_by_text("and files").click()
    player.click_through(player.widget.get_by_role("link", name="Saved games"))
    restore(player, FROZEN)
    restore(player, FROZEN.replace("\n", "\r\n"), "here already", "utf-16")
    assert stored(player) == sorted([own, *SAVES.values()])
    assert (serious_violations(player), small_targets(player)) == ([], [])
    assert not scrolls_sideways(player)

    text = downloaded(player, "Back up everything")
    again = json.loads(text)
    assert again["games"].pop(0)["save"] == own
    assert (again, text.isascii()) == (json.loads(FROZEN), True)


def test_each_game_is_opened_from_the_list(player):
    player.open("saved/")
    restore(player, FROZEN)
    for game in catalogue.GAMES:
        player.click_through(row(player, f"Our {game}").get_by_role("link"))
        expect(player.widget.locator(".mc-now")).to_be_visible()
        assert save_of(player) == SAVES[game]
        player.page.go_back()
    player.click_through(row(player, "Þóra").get_by_role("link"))
    expect(player.field("'sheet.name'")).to_have_value("Þóra")


def test_renaming_deleting_and_undoing_by_keyboard_reach_the_store_and_other_tabs(player):
    keys, markup = player.page.keyboard, '<img src=x onerror="alert(1)">'
    player.open("saved/")
    restore(player, FROZEN)
    other = new_tab(player)
    other.open("saved/")
    for old, new in (("Our titan", markup), ("Rush", f"{markup}!")):
        press(player, old, "Rename")
        expect(player.widget.get_by_label("New name")).to_be_focused()
        keys.insert_text(new)
        keys.press("Enter")
        expect(row(other, new)).to_contain_text(new)

        press(player, new, "Delete")
        expect(row(other, new)).to_have_count(0)
        expect(row(player, new).get_by_role("button", name="Undo")).to_be_focused()
        keys.press("Enter")
        expect(row(other, new)).to_contain_text(new)

    assert downloaded(player, "Export", row(player, markup)) == SAVES["titan"]
    other.click_through(row(other, markup).get_by_role("link"))
    expect(other.widget.locator(".mc-now")).to_be_visible()
    move(other, "Played on")
    expect(row(player, markup)).to_be_visible()
    assert len(stored(player)) == 5


def test_a_bad_backup_is_refused_with_its_cause_and_restores_nothing(player):
    frozen = json.loads(FROZEN)
    first, *rest = frozen["games"]
    player.open("saved/")
    for text, cause in [
        (FROZEN[:-40], "it is cut short"),
        (json.dumps(frozen | {"version": 2}), "from a newer Mythcore"),
        (json.dumps(frozen | {"games": [*rest, first | {"played": "soon"}]}), "game 5 has a part"),
        (json.dumps(frozen | {"games": [first | {"game": "../x"}]}), "game 1 has a part"),
        (json.dumps(frozen | {"games": [0] * 5001}), "at most 5,000 games"),
        (json.dumps(frozen | {"shelves": {"titan": 1}}), "missing or garbled"),
        ("[" * 100_000 + '"mythcore-backup"' + "]" * 100_000, "does not name its format"),
        (SAVES["titan"], "This file is for one game"),
        ("", "not a Mythcore backup"),
    ]:
        restore(player, text, cause)
    assert stored(player) == []
