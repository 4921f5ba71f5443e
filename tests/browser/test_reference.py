import re

import pytest
from playwright.sync_api import expect

from mythcore.play.registry import GAMES

pytestmark = pytest.mark.native_engine


class Catalogue:
    def __init__(self, reader, path):
        reader.open(path, state=None)
        self.page = reader.page
        self.root = reader.page.locator("mythcore-filter")
        self.box = self.root.get_by_role("searchbox")
        self.count = self.root.get_by_role("status")
        self.titles = self.root.locator("h3:visible")

    def choose(self, chip):
        self.root.get_by_role("radio", name=chip, exact=True).check()


def test_typing_ignores_case_accents_and_the_order_of_words(phone):
    myths = Catalogue(phone, "mythender/myths/")
    for typed, found in [
        ("JORMUNG", "Jörmungandr"),
        ("mjolnir", "Thor"),
        ("megingjord", "Thor"),
        ("aesir", "Odin"),
        ("  jötnar   fire ", "Fire Jötnar"),
        ("Tyr’s", "Fenrir"),
    ]:
        myths.box.fill("")
        expect(myths.titles).to_have_count(12)
        myths.box.fill(typed)
        expect(myths.titles).to_have_text([found])
        expect(myths.count).to_have_text("1 of 12 Myths")


def test_a_chip_and_typed_words_narrow_together_until_all_are_shown_again(phone):
    myths = Catalogue(phone, "mythender/myths/")
    myths.choose("Gods")
    expect(myths.count).to_have_text("6 of 12 Myths")
    myths.box.fill("bloodlust")
    myths.box.press("Enter")
    expect(myths.titles).to_have_text(["Thor", "Odin"])

    myths.box.fill("<b>.*(")
    expect(myths.count).to_have_text("None of 12 Myths")

    myths.root.get_by_role("button", name="Show all").click()
    expect(myths.titles).to_have_count(12)
    expect(myths.count).to_have_text("12 Myths")
    expect(myths.box).to_be_empty()


def test_a_link_never_lands_on_a_hidden_entry(reader):
    gifts = Catalogue(reader, "mythender/gifts/")
    gifts.choose("Myths")
    expect(gifts.page.locator("#mighty-presence")).to_be_hidden()
    gifts.page.evaluate("location.hash = 'mighty-presence'")
    expect(gifts.page.locator("#mighty-presence")).to_be_in_viewport()

    gifts.choose("Mythenders")
    expect(gifts.page.locator("#vicious-denial")).to_be_hidden()
    result = gifts.page.locator("[data-result][href$='#vicious-denial']")
    reader.search("Vicious Denial")
    result.first.click()
    expect(gifts.page.locator("#vicious-denial")).to_be_in_viewport()


def test_a_myths_gift_leads_to_its_entry_and_the_filter_there_works(reader):
    catalogue = Catalogue(reader, "mythender/myths/")
    catalogue.box.fill("draugr")
    reader.click_through(catalogue.root.get_by_role("link", name="Relentlessness"))
    expect(reader.page.locator("#relentlessness")).to_be_in_viewport()

    catalogue.box.fill("unyielding")
    expect(catalogue.titles).to_have_text(["Sureness"])


def test_a_filtered_catalogue_prints_whole(reader):
    gifts = Catalogue(reader, "mythender/gifts/")
    gifts.box.fill("unyielding")
    expect(gifts.titles).to_have_count(1)
    reader.page.emulate_media(media="print")

    expect(gifts.titles).to_have_count(20)
    expect(gifts.box).to_be_hidden()


def test_with_no_script_a_catalogue_is_whole_and_offers_no_filter(new_reader):
    gifts = Catalogue(new_reader(java_script_enabled=False), "mythender/gifts/")

    expect(gifts.titles).to_have_count(20)
    expect(gifts.box).to_be_hidden()


def test_each_quick_reference_prints_on_one_side(reader):
    reader.read_without("engine")
    reader.open("credits/", state=None)
    for game in GAMES:
        reader.go_to(f"{game}/quick-reference/", state=None)
        for paper in ("A4", "Letter"):
            sides = re.findall(rb"/Type\s*/Page\b", reader.page.pdf(format=paper))
            assert len(sides) == 1, (game, paper)
