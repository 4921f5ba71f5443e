"""What a reader has entered in a widget or the lab stays there."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.native_engine

# Both taps land before the engine can answer the first.
TAP_AT_ONCE = """(faces) => {
    for (const face of faces) document.querySelector(`[aria-label="Add a ${face}"]`).click();
}"""


def test_the_pad_takes_one_throw_after_another_and_starts_again_after_empty(phone):
    phone.open("dice/?notation=2d6")
    for faces, total in (([1, 2], 3), ([6, 5], 11), ([6, 5], 11), ([4, 4], 8)):
        phone.page.evaluate(TAP_AT_ONCE, faces)
        phone.settle()
        phone.expect_outcome(f"Total: {total}.")

    phone.press("Empty the pool", "Add a d6")
    phone.expect_outcome("Ready to roll.")
    phone.press("Add a 3")
    phone.expect_outcome("Total: 3.")


def test_searching_to_the_same_page_and_going_back_keep_the_inputs(reader):
    reader.open("mythender/wounds/")
    reader.field("thunder").fill("12")
    expect(reader.page).to_have_url(re.compile("thunder=12"))
    reader.search("doubling down")
    reader.page.locator("[data-result][href*='mythender/wounds/#']").first.click()
    expect(reader.page).to_have_url(re.compile("thunder=12.*#"))
    expect(reader.field("thunder")).to_have_value("12")

    reader.field("thunder").fill("13")
    expect(reader.page).to_have_url(re.compile("thunder=13"))
    reader.page.go_back()
    expect(reader.page).to_have_url(re.compile("thunder=13[^#]*$"))
    expect(reader.field("thunder")).to_have_value("13")


def test_the_lab_keeps_its_set_ups_and_findings_through_an_example_and_a_reload(phone):
    phone.open("lab/")
    phone.field("lab-game").select_option("titan")
    phone.choose("lab-games", "10000")
    phone.widget.get_by_text("Change the set-up").click()
    phone.field("attacker").fill("Hydra")
    phone.widget.get_by_role("button", name="Should this legion attack").click()
    expect(phone.widget.get_by_role("heading", name="Who wins")).to_be_visible()

    phone.page.reload()
    expect(phone.widget).to_have_attribute("data-run", "cancelled")
    phone.expect_outcome("A (Swamp) gives the attacker")
    expect(phone.widget.locator("[name=battleland]:checked")).to_have_value("Swamp")
    phone.widget.get_by_role("button", name="Hydra against").click()
    expect(phone.field("attacker")).to_have_value("Hydra")
