"""The engine arriving late, damaged or not at all."""

import re

import pytest
from playwright.sync_api import expect


def fail_to_roll(reader, site, file, fault, reason):
    site.faults[file] = fault
    reader.open("mythender/wounds/", state="error")
    reader.field("faces").fill("6666")
    reader.submit.click()
    expect(reader.widget.locator(".mc-engine")).to_contain_text(reason)


def retry(reader, site):
    # A held request stays held, so only Retry can bring the engine up.
    site.faults.clear()
    reader.press("Retry")
    reader.expect_outcome("4 Thunder dice kept, none lost.")


def test_taps_made_while_python_loads_are_kept_with_progress_shown(reader, site):
    site.faults[".wasm"] = "held"
    reader.open("dice/", state="loading")
    reader.field("notation").fill("2d1")
    reader.press("Add 1", "Roll")

    expect(reader.widget.get_by_role("progressbar")).to_be_visible()
    expect(reader.widget).to_contain_text("Your tap is kept.")
    site.reset()
    reader.expect_outcome("Total: 2 + 1 = 3.")
    expect(reader.history()).to_have_count(1)
    expect(reader.widget.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.native_engine
def test_taps_made_before_the_sites_script_arrives_are_kept(reader, site):
    site.faults["/widget.js"] = "held"
    reader.open("dice/", state="static")
    reader.field("notation").fill("4d1")
    reader.submit.click()

    site.reset()
    reader.expect_outcome("Total: 4.")
    expect(reader.history()).to_have_count(1)


@pytest.mark.parametrize(
    ("file", "fault", "reason"),
    [
        (".wasm", "corrupt", "damaged"),
        (".wasm", "down", "could not be downloaded"),
        (".wasm", "held", "stalled"),
        ("stdlib.bin", "corrupt", "damaged"),
        ("wheel.bin", "corrupt", "damaged"),
        ("pyodide.asm.mjs", "corrupt", "damaged"),
        ("engine.json", "missing", "missing"),
        ("/worker.js", "missing", "did not run"),
    ],
)
def test_a_failed_runtime_says_why_and_offers_retry(reader, site, file, fault, reason):
    fail_to_roll(reader, site, file, fault, reason)
    retry(reader, site)


@pytest.mark.whole_site
def test_a_failed_runtime_leaves_the_search_and_the_site_is_saved_after_retry(reader, site):
    fail_to_roll(reader, site, ".wasm", "missing", "missing")
    expect(reader.search("Threshold")).to_have_attribute("href", re.compile("mythwatch/"))
    reader.page.keyboard.press("Escape")

    retry(reader, site)
    reader.wait_until_saved()


@pytest.mark.saves_site
def test_retry_mends_a_damaged_copy_on_the_device(reader):
    reader.open("dice/")
    reader.wait_until_saved()
    reader.page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys()).find(n => n.endsWith("runtime")));
            const wheel = (await cache.keys()).find(request => request.url.endsWith("wheel.bin"));
            await cache.put(wheel, new Response("damaged"));
        }"""
    )
    reader.open("dice/?notation=5d1&seed=1", state="error")

    reader.press("Retry")
    reader.expect_outcome("Total: 5.")
