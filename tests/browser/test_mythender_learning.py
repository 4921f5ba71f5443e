"""The guided battle, and one's own Myths, in a browser."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import scrolls_sideways, serious_violations, small_targets
from tests.browser.pages import ROOT
from tests.browser.test_table import pools

pytestmark = pytest.mark.native_engine


def test_a_newcomer_finishes_the_guided_battle_whatever_they_choose(phone):
    phone.open("mythender/learn/")
    lesson, whim, taps = phone.widget.locator(".mc-lesson"), random.Random(1), 0
    while not phone.is_over():
        offers = phone.widget.locator("[data-choice], [data-main]")
        control = offers.nth(whim.randrange(offers.count()))
        for part in (pools(phone), lesson, control):
            expect(part).to_be_in_viewport(ratio=0.99)
        control.tap()
        phone.settle()
        taps += 1
        assert taps <= 60
        if taps % 5 == 0:
            assert (small_targets(phone), scrolls_sideways(phone)) == ([], False)
        if taps == 14:
            assert serious_violations(phone) == []
            text = lesson.inner_text()
            phone.page.reload()
            phone.expect_state("ready")
            expect(lesson).to_have_text(text, use_inner_text=True)

    expect(phone.widget).to_contain_text("You have Ended your first Myth")
    phone.widget.get_by_role("link", name="First adventure: Thorberge").tap()
    phone.press("Begin the adventure")
    expect(phone.widget).to_contain_text("The snowy pass")


def test_the_documented_myth_is_imported_changed_exported_and_fought(phone):
    page = (ROOT / "docs/mythender/own-myths.md").read_text("utf-8")
    from_notepad = re.search("```toml\n(.*?)```", page, re.DOTALL)[1].replace("\n", "\r\n")
    phone.open("mythender/play/")
    phone.press("Your Myths")
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Import a Myth")
    file = {"name": "grendel.toml", "mimeType": "", "buffer": from_notepad.encode("utf-16")}
    chooser.value.set_files(file)

    phone.press("Edit")
    thunder = phone.widget.get_by_role("textbox", name="Thunder", exact=True)
    thunder.fill("lots")
    expect(phone.widget).to_contain_text("'lots' will not do")
    assert (small_targets(phone), scrolls_sideways(phone)) == ([], False)
    assert serious_violations(phone) == []
    thunder.fill("17")
    expect(phone.widget).to_contain_text("saved on this device")
    with phone.page.expect_download() as download:
        phone.press("Export")
    assert "thunder = 17" in Path(download.value.path()).read_text("utf-8")

    phone.press("Done", "Set up your own")
    phone.widget.get_by_role("radio", name="Grendel").tap()
    phone.press("Begin the battle")
    expect(pools(phone).get_by_role("group", name="Grendel")).to_contain_text("17")
