"""The engine arriving late, damaged or not at all."""

import re

import pytest
from playwright.sync_api import expect

# The test speaks for the worker, through `report`.
SCRIPTED_WORKER = """window.starts = 0;
window.Worker = class extends Worker {
    constructor(url, options) {
        if (!String(url).includes("/js/worker.js")) return super(url, options);
        const worker = { postMessage() {}, terminate() {} };
        window.starts++;
        window.report = (data) => worker.onmessage({ data });
        return worker;
    }
}"""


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
        ("stdlib.bin", "corrupt", "damaged"),
        ("mythender.bin", "corrupt", "damaged"),
        ("pyodide.asm.mjs", "corrupt", "damaged"),
        ("engine.json", "missing", "missing"),
        ("/worker.js", "missing", "did not run"),
    ],
)
def test_a_failed_runtime_says_why_and_offers_retry(reader, site, file, fault, reason):
    fail_to_roll(reader, site, file, fault, reason)
    retry(reader, site)


def test_a_long_silence_offers_retry_and_only_a_far_longer_one_is_a_failure(reader, site):
    reader.page.clock.install()
    site.faults["/worker.js"] = "held"
    reader.open("mythender/wounds/", state="loading")
    reader.field("faces").fill("6666")
    reader.submit.click()

    reader.page.clock.run_for("00:15")
    expect(reader.widget).to_contain_text("The engine is slow to start, and is still trying.")
    expect(reader.button("Retry")).to_be_visible()
    reader.expect_state("loading")

    reader.page.clock.run_for("02:00")
    reader.expect_state("error")
    expect(reader.widget).to_contain_text("Loading has stalled.")
    site.reset()
    reader.expect_outcome("4 Thunder dice kept, none lost.")


def test_retry_replaces_a_download_that_has_stopped(reader, site):
    reader.page.clock.install()
    site.faults[".wasm"] = "held"
    with reader.page.expect_request(re.compile(r"\.wasm")):
        reader.open("mythender/wounds/?faces=6666", state="loading")
    # The other files may still be arriving, and each piece is a sign of life.
    while not reader.button("Retry").is_visible():
        reader.page.clock.run_for("00:15")
    retry(reader, site)


def test_a_start_that_keeps_making_progress_never_fails_however_long_it_takes(reader):
    reader.page.clock.install()
    reader.context.add_init_script(SCRIPTED_WORKER)
    reader.open("dice/", state="loading")
    reader.page.evaluate("report({ kind: 'restoring' })")
    # A slow network, and then a slow processor, which reports nothing while Python starts.
    for fraction in (0.3, 0.6, 1):
        reader.page.evaluate("fraction => report({ kind: 'progress', fraction })", fraction)
        reader.page.clock.run_for("01:00")
        assert reader.widget.get_attribute("data-state") == "loading"
    # The phone sleeps for an hour.
    reader.page.clock.fast_forward("01:00:00")
    reader.page.evaluate("report({ kind: 'ready' })")

    reader.expect_state("ready")
    assert reader.page.evaluate("starts") == 1
    expect(reader.widget.locator(".mc-engine")).to_be_hidden()


@pytest.mark.saves_site
def test_a_failed_runtime_leaves_the_search_and_the_site_is_saved_after_retry(reader, site):
    fail_to_roll(reader, site, ".wasm", "missing", "missing")
    expect(reader.search("MythWatch Threshold")).to_have_attribute("href", re.compile("mythwatch/"))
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
            const core = (await cache.keys()).find(request => request.url.endsWith("core.bin"));
            await cache.put(core, new Response("damaged"));
        }"""
    )
    reader.open("dice/?notation=5d1&seed=1", state="error")

    reader.press("Retry")
    reader.expect_outcome("Total: 5.")
