"""What must hold of any page, in any state."""

from pathlib import Path

from tests.browser.pages import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
LAYOUT = Path(__file__).with_name("page_faults.js")
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# `region` is among the slowest rules, and what it finds is never serious.
SERIOUS_VIOLATIONS = """async ([within, only]) => {
    const rules = only ? { runOnly: only } : { rules: { region: { enabled: false } } };
    const { violations } = await axe.run(within, { resultTypes: ["violations"], ...rules });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary]));
}"""


def _load(reader, name, script):
    if not reader.page.evaluate("(name) => name in window", name):
        # The site's policy would refuse a script tag.
        reader.page.evaluate(f"() => {{ {script.read_text('utf-8')} }}")


def serious_violations(reader, within="html", only=None):
    _load(reader, "axe", AXE)
    return reader.page.evaluate(SERIOUS_VIOLATIONS, [within, only])


def small_targets(reader):
    return reader.widget.locator(":is(a, button, input, select, summary):visible").evaluate_all(
        """all => all
            .filter(el => Math.min(el.offsetWidth, el.offsetHeight) < 44)
            .map(el => el.outerHTML)"""
    )


def expect_emblems(reader):
    """An emblem has no picture until its stylesheet has come."""
    reader.page.wait_for_function(
        """(all) => all.length && all.every((el) => getComputedStyle(el).maskImage !== "none")""",
        arg=reader.widget.locator(".mc-emblem").element_handles(),
    )


def scrolls_sideways(reader):
    return reader.page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def sideways_scrollers(reader):
    """The page itself, and any table or other part of it."""
    _load(reader, "faults", LAYOUT)
    return reader.page.evaluate("() => faults.sideways()")


def faults_in_diagrams(reader):
    _load(reader, "faults", LAYOUT)
    return reader.page.evaluate("() => faults.inDiagrams()")


def faults_on_paper(reader):
    """As laid out within the margins of A4's width and Letter's height, the lesser of each."""
    _load(reader, "faults", LAYOUT)
    screen = reader.page.viewport_size
    reader.page.emulate_media(media="print")
    reader.page.set_viewport_size({"width": 657, "height": 935})
    faults = reader.page.evaluate("() => faults.onPaper(innerHeight)")
    reader.page.set_viewport_size(screen)
    reader.page.emulate_media(media="null")
    return faults
