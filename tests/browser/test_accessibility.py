"""Every page that the build makes, in both schemes, on the narrowest phone and on paper."""

import pytest
from playwright.sync_api import expect

from mythcore.play.registry import GAMES
from tests.browser.checks import (
    COLOUR_RULES,
    faults_in_diagrams,
    faults_on_paper,
    serious_violations,
    sideways_scrollers,
    small_targets,
)
from tests.browser.pages import WIDGET_PAGES, every_page

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1366, "height": 768}
WITH_A_ROLL = tuple(WIDGET_PAGES.values())
UNREADY = "[data-state]:not([data-state=ready]), [data-busy]"
UNFOLD = """() => {
    for (const details of document.querySelectorAll("main details")) details.open = true;
    scrollTo(0, 0);
}"""


def wear(reader, scheme):
    reader.page.evaluate("(scheme) => { document.body.dataset.mdColorScheme = scheme }", scheme)


def violations_in_both_schemes(reader, within):
    """A scheme changes nothing but colours."""
    wear(reader, "default")
    light = serious_violations(reader, within)
    wear(reader, "slate")
    return light + serious_violations(reader, within, only=COLOUR_RULES)


def faults(reader, path):
    found = []
    if path in WITH_A_ROLL:
        found += small_targets(reader)
        reader.submit.click()
        reader.settle()
    reader.page.evaluate(UNFOLD)
    # What the theme puts round the content is the same throughout a section.
    if path.count("/") < 2:
        reader.page.set_viewport_size(DESKTOP)
        found += violations_in_both_schemes(reader, "html")
        reader.page.set_viewport_size(PHONE)
    found += violations_in_both_schemes(reader, "html" if path == "" else ".md-content")
    return found + sideways_scrollers(reader) + faults_in_diagrams(reader) + faults_on_paper(reader)


def section_of(path):
    folder = path.partition("/")[0]
    return folder if folder in GAMES else "the rest"


@pytest.mark.native_engine
@pytest.mark.parametrize("section", [*GAMES, "the rest"])
def test_every_page_is_accessible_fits_a_phone_and_prints_well(new_reader, site, section):
    reader, found = new_reader(viewport=PHONE), {}
    for path in every_page(site):
        if section_of(path) == section:
            (reader.go_to if found else reader.open)(path, state=None)
            expect(reader.page.locator(UNREADY)).to_have_count(0)
            found[path] = faults(reader, path)

    assert found
    assert {path: each for path, each in found.items() if each} == {}


def test_refusals_and_failures_have_no_serious_violation(new_reader, site):
    reader = new_reader(viewport=PHONE)
    site.faults["core.bin"] = "missing"
    reader.open("mythender/wounds/?thunder=x&colour=red", state="error")
    assert violations_in_both_schemes(reader, "[data-widget]") == []

    site.reset()
    reader.press("Retry")
    reader.expect_outcome("must be a whole number")
    reader.page.evaluate("scrollTo(0, 0)")
    assert violations_in_both_schemes(reader, "[data-widget]") == []
