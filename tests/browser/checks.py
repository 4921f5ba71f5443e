"""What must hold of any page, in any state."""

from tests.browser.pages import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"


def serious_violations(reader):
    if not reader.page.evaluate("'axe' in window"):
        # The site's policy would refuse a script tag.
        reader.page.evaluate(f"() => {{ {AXE.read_text('utf-8')} }}")
    violations = reader.page.evaluate(
        "axe.run({resultTypes: ['violations']}).then(r => r.violations)"
    )
    return [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def small_targets(reader):
    return reader.widget.locator(":is(a, button, input, select, summary):visible").evaluate_all(
        """all => all
            .filter(el => Math.min(el.offsetWidth, el.offsetHeight) < 44)
            .map(el => el.outerHTML)"""
    )


def scrolls_sideways(reader):
    return reader.page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )
