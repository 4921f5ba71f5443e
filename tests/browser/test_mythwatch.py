"""A MythWatch story in a browser."""

import re

import pytest
from playwright.sync_api import expect

import mythcore
from mythcore.web.table import links
from tests.browser.checks import scrolls_sideways, serious_violations, small_targets

pytestmark = pytest.mark.native_engine

PLAY = "mythwatch/play/"


def tap(reader, name):
    reader.widget.get_by_role("button", name=name).first.tap()
    reader.settle()


def throw(reader, faces):
    reader.field("faces").fill(faces)
    reader.submit.tap()
    reader.settle()


def faults(reader):
    return small_targets(reader) + serious_violations(reader) + ["wide"] * scrolls_sideways(reader)


def download(reader, name):
    with reader.page.expect_download() as started:
        tap(reader, name)
    return started.value.path()


def pages_printed(reader):
    return len(re.findall(rb"/Type\s*/Page\b", reader.page.pdf(prefer_css_page_size=True)))


@pytest.mark.pyodide
def test_a_story_on_a_phone_has_an_allys_fate_die_a_cascade_a_reload_and_a_journal(phone):
    phone.open(PLAY)
    tap(phone, "Guide a story of your own")
    tap(phone, "Bram: Mind")
    tap(phone, "Threshold 3")
    tap(phone, "Dewi's fate die")
    assert faults(phone) == []
    tap(phone, "Real dice")
    throw(phone, "1 2 6")
    throw(phone, "4")
    phone.expect_outcome("2 hits against Threshold 3: the Stunt fails.")

    tap(phone, "Lose Resolve")
    tap(phone, "Choose Anouk")
    phone.widget.get_by_role("combobox", name="How much Resolve is lost?").select_option("8")
    tap(phone, "Lose 8 Resolve")
    tap(phone, "Lose Resolve")
    phone.widget.get_by_role("combobox", name="How much Resolve is lost?").select_option("10")
    expect(phone.widget).to_contain_text("Falls to 0 Resolve: Bram, then Anouk.")
    assert faults(phone) == []
    tap(phone, "Lose 10 Resolve")
    phone.expect_outcome("Chidi 8 → 6, Dewi 8 → 6.")

    phone.page.reload()
    expect(phone.widget).to_contain_text("Bram recovers")
    phone.widget.get_by_label("A note for the Setback card").fill("A torn map")
    tap(phone, "Real dice")
    throw(phone, "4 5")
    phone.expect_outcome("Bram recovers 2 Resolve.")
    phone.main.tap()
    phone.widget.locator("[data-choice=end]").tap()
    expect(phone.widget).to_have_attribute("data-over", "")
    assert faults(phone) == []

    journal = download(phone, "Export journal").read_text("utf-8")
    assert "Dewi spends a fate die." in journal
    assert "> Bram's Major Setback: A torn map" in journal
    assert "Dewi: 6 of 10 Resolve, 2 fate dice, 0 Setbacks" in journal


@pytest.mark.parametrize("window", [(390, 844), (1366, 768)])
def test_the_largest_party_with_the_longest_names_is_all_in_sight(reader, window):
    names = [f"{'W' * 39}{n}" for n in range(8)]
    story = mythcore.new("mythwatch", characteristics=[c * 20 for c in "WXYZ"], mythmakers=names)
    reader.page.set_viewport_size({"width": window[0], "height": window[1]})
    reader.open(f"{PLAY}#game={links.packed(story.save())}")
    expect(reader.widget.locator(".mc-rating")).to_have_count(40)
    reader.page.reload()

    for last in (".mc-rating", ".mc-fate", ".mc-keys", ".mc-narration"):
        expect(reader.widget.locator(last).last).to_be_in_viewport(ratio=0.99)
    assert faults(reader) == []


def test_a_party_outlasts_a_reload_goes_through_a_file_and_prints_a_sheet_a_page(phone):
    phone.open(PLAY)
    tap(phone, "Set up your own")
    tap(phone, "Use our ready-made party")
    phone.widget.locator("summary", has_text="Characteristics").tap()
    phone.widget.get_by_label("Characteristic 2").fill("mind")
    tap(phone, "Begin the story")
    expect(phone.widget.get_by_role("alert")).to_contain_text("a Characteristic already")
    assert faults(phone) == []

    phone.widget.get_by_label("Characteristic 2").fill("Kracht")
    file = download(phone, "Export party")
    phone.page.evaluate("sessionStorage.clear()")
    phone.page.reload()
    tap(phone, "Set up your own")
    tap(phone, "Print sheets")
    expect(phone.widget.locator(".mc-paper").first).to_contain_text("Kracht")
    assert faults(phone) == []
    assert pages_printed(phone) == 4

    phone.press("Done", "Back")
    phone.settle()
    phone.wipe_storage()
    phone.page.reload()
    with phone.page.expect_file_chooser() as chooser:
        tap(phone, "Import a file")
    chooser.value.set_files(file)
    expect(phone.widget).to_contain_text("Added Anouk's party.")
    phone.press("Done", "Set up your own")
    tap(phone, "Begin the story")
    expect(phone.widget.get_by_role("button", name="Bram: Kracht Stunt, dice: 5")).to_be_visible()


def test_each_print_button_prints_only_its_own_pages(reader):
    reader.open("mythwatch/print/", state=None)
    reader.page.evaluate("void (window.print = () => {})")
    printed = []
    for button in reader.page.locator("[data-prints]").all():
        button.click()
        printed.append(pages_printed(reader))

    assert printed == [1, 1, 1, 4]


def test_a_legend_is_read_on_a_phone_from_the_top_of_each_page(phone):
    phone.open(PLAY)
    tap(phone, "The Singing Sands")
    tap(phone, "Begin the story")
    page = phone.widget.get_by_role("group", name="The legend")
    expect(page.get_by_text("You belong to the Watch")).to_be_in_viewport()
    assert faults(phone) == []

    page.evaluate("page => page.scrollTo(0, page.scrollHeight)")
    tap(phone, "Load Nanai's bag")
    tap(phone, "Go on")
    expect(page.get_by_text("They're no use")).to_be_in_viewport(ratio=1)
