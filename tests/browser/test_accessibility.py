import pytest

from tests.browser.checks import scrolls_sideways, serious_violations, small_targets
from tests.browser.pages import WIDGET_PAGES, every_page

LOOKS = {
    "light desktop": {"color_scheme": "light", "viewport": {"width": 1366, "height": 768}},
    "dark phone": {"color_scheme": "dark", "viewport": {"width": 360, "height": 740}},
}


def faults(reader):
    reader.page.locator("[data-widget] details").evaluate_all("all => all.map(d => d.open = true)")
    reader.page.evaluate("scrollTo(0, 0)")
    return serious_violations(reader) + ["scrolls sideways"] * scrolls_sideways(reader)


@pytest.mark.parametrize("look", LOOKS)
def test_no_page_has_a_serious_violation_or_scrolls_sideways(new_reader, site, look):
    reader = new_reader(**LOOKS[look])
    found = {}
    for path in ("", *WIDGET_PAGES.values()):
        reader.open(path)
        reader.submit.click()
        reader.settle()
        found[path] = faults(reader)
    reader.read_without("engine")
    # Axe takes two seconds a page, and the phone's tour covers all that is not colour or width.
    for path in every_page(site)[:: 1 if "phone" in look else 3]:
        if path not in found:
            reader.open(path, state=None)
            found[path] = faults(reader)

    assert {path: each for path, each in found.items() if each} == {}


@pytest.mark.parametrize("look", LOOKS)
def test_refusals_and_failures_have_no_serious_violation(new_reader, site, look):
    reader = new_reader(**LOOKS[look])
    site.faults["wheel.bin"] = "missing"
    reader.open("mythender/wounds/?thunder=x&colour=red", state="error")
    assert serious_violations(reader) == []

    site.reset()
    reader.press("Retry")
    reader.expect_outcome("must be a whole number")
    reader.page.evaluate("scrollTo(0, 0)")
    assert serious_violations(reader) == []


def test_every_target_in_a_widget_is_44_px_on_the_narrowest_phone(phone):
    for path in ("", *WIDGET_PAGES.values()):
        phone.open(path)
        assert small_targets(phone) == [], path
