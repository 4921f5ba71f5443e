import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import WIDGET_PAGES, Reader, every_page

pytestmark = pytest.mark.saves_site

# Gives the address that each page says it has, and fails if any file that it needs is lacking.
FETCH_WHOLE = """async (pages) => {
    const [needed, addresses] = [new Set(), []];
    for (const url of pages) {
        const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
        addresses.push(page.querySelector("link[rel=canonical]").getAttribute("href"));
        for (const part of page.querySelectorAll("[src], link[href]")) {
            needed.add(new URL(part.getAttribute("src") ?? part.getAttribute("href"), url).href);
        }
    }
    for (const url of needed) if (!(await fetch(url)).ok) throw new Error(`${url} is lacking`);
    return addresses;
}"""


def go_offline(reader, site):
    reader.wait_until_saved()
    assert sum(path.endswith(".wasm") for path in site.requests) == 1
    reader.context.set_offline(True)
    site.faults[""] = "down"


def test_after_one_visit_to_a_plain_page_widgets_and_search_work_with_no_network(reader, site):
    reader.open("credits/", state=None)
    go_offline(reader, site)
    expect(reader.page.get_by_role("banner")).to_contain_text("Ready offline")

    reader.open("mythwatch/stunts/?dice=2&threshold=2&faces=6+1+4")
    reader.expect_outcome("the Stunt succeeds")
    reader.search("Grievous Harm").click()
    expect(reader.heading).to_contain_text(re.compile("Gifts|Wounds"))


def test_every_page_opens_with_no_network(reader, site):
    reader.open("dice/")
    go_offline(reader, site)

    reader.open("dice?notation=3d1&seed=1")
    reader.expect_outcome("Total: 3.")
    for path in WIDGET_PAGES.values():
        reader.go_to(path)
        reader.submit.click()
        reader.settle()
        expect(reader.widget.locator(".mc-engine")).to_be_hidden()

    pages = [site.url + path for path in every_page(site)]
    assert reader.page.evaluate(FETCH_WHOLE, pages) == pages
    reader.open("no/such/page/", state=None)
    expect(reader.heading).to_contain_text("No rule lives here")


def test_a_site_that_could_not_be_saved_whole_does_not_claim_to_be_ready(reader, site):
    site.faults["titan/glossary/"] = "missing"
    reader.open("credits/", state=None)

    expect(reader.page.locator("html")).to_have_attribute("data-offline", "failed")


def test_the_browser_finds_the_site_installable(browser, site, tmp_path):
    # A private window can install nothing, so this needs a profile on disk.
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=os.environ.get("MYTHCORE_BROWSER"), channel="chromium"
    ) as context:
        reader = Reader(context, site.url)
        reader.open("titan/", state=None)
        reader.wait_until_saved()
        devtools = context.new_cdp_session(reader.page)

        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == site.url
