"""New releases reaching a reader, with a second copy of the site under the first one's path."""

import gzip
import io
import json
import os
import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mythcore.play.registry import GAMES
from site_plugins.engine import MANIFEST, RUNTIME, integrity
from site_plugins.offline import write_service_worker
from tests.browser.any_game import assert_goes_on_from, start_and_move
from tests.browser.pages import ROOT, Reader

pytestmark = pytest.mark.saves_site

TABLES = tuple(f"{game}/play/" for game in GAMES)
PAGES = (*TABLES, "dice/", "credits/")
CORE = f"{RUNTIME}/core-2.bin"
# The engine writes the one and the build the other. Bytecode needs words of the same length.
OLD_ENGINE, NEW_ENGINE = "Export", "Expo-2"
OLD_PAGE, NEW_PAGE = "An unofficial reference", "A newer reference"
FIRST_WORKER = ROOT / "tests/saves/service-worker-1.js"
CONTENTS = """async (root) => {
    const names = (await caches.keys()).filter((name) => name.startsWith(`mythcore ${root} `));
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return Object.fromEntries(names.map((name, i) => [name.split(" ")[2], keys[i].length]));
}"""
KEEP_SNAPSHOT = """async (root) => {
    const { keepSnapshot } = await import(`${root}assets/js/snapshots.js`);
    await keepSnapshot("old", new ArrayBuffer(8));
}"""
# Settles when the next download of a release has ended, with how it ended.
COME_BACK_TO_THE_TAB = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    document.dispatchEvent(new Event("visibilitychange"));
    await found;
    const worker = registration.installing;
    await new Promise((resolve) => { worker.onstatechange = resolve; });
    return worker.state;
}"""


class Copy:
    """A few pages of the site, at another path of its host."""

    def __init__(self, site, path):
        self.folder = site.folder.parent / path
        self.url = site.url.removesuffix("mythcore/") + path
        self._builds = 0
        for part in ("assets/", *PAGES):
            shutil.copytree(site.folder / part, self.folder / part)
        listed = "".join(f"<url><loc>{self.url}{path}</loc></url>" for path in ("", *PAGES))
        (self.folder / "sitemap.xml").write_text(f"<urlset>{listed}</urlset>")
        self.seal()

    def seal(self):
        """End a build. Another copy under this one's path is no part of it."""
        with tempfile.TemporaryDirectory() as alone:
            shutil.copytree(self.folder, alone, ignore=lambda *_: ["inner"], dirs_exist_ok=True)
            write_service_worker(Path(alone))
            shutil.copy(Path(alone, "sw.js"), self.folder)
        # The host tells one version of a file from the next only by its date, to the second.
        self._builds += 1
        for path in self.folder.rglob("*"):
            os.utime(path, (self._builds, self._builds))

    def publish(self, reworded_pages=PAGES):
        """Change the engine, which every page names, and the words of some pages."""
        manifest = json.loads((self.folder / MANIFEST).read_bytes())
        old_core = self.folder / manifest["core"]["url"]
        core = reworded(old_core.read_bytes())
        old_core.unlink()
        (self.folder / CORE).write_bytes(core)
        for path in PAGES:
            page = self.folder / path / "index.html"
            html = page.read_text("utf-8").replace(manifest["release"], "2")
            if path in reworded_pages:
                html = html.replace(OLD_PAGE, NEW_PAGE)
            page.write_text(html, "utf-8")
        manifest["core"] = {"url": CORE, "bytes": len(core), "integrity": integrity(core)}
        (self.folder / MANIFEST).write_text(json.dumps({**manifest, "release": "2"}))
        self.seal()


def reworded(packed):
    changed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(gzip.decompress(packed))) as old,
        zipfile.ZipFile(changed, "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(OLD_ENGINE.encode(), NEW_ENGINE.encode()))
    return gzip.compress(changed.getvalue(), 1)


@pytest.fixture
def copy(site):
    yield Copy(site, "copy/")
    shutil.rmtree(site.folder.parent / "copy")


def update_button(reader):
    return reader.page.get_by_role("banner").get_by_role("button", name="Update")


def expect_release(reader, page, engine):
    expect(reader.page.locator(".md-footer")).to_contain_text(page)
    reader.open_menu()
    expect(reader.widget.locator(".mc-form")).to_contain_text(engine)
    reader.press("Close")


def test_a_release_in_mid_game_arrives_whole_keeps_every_game_and_spares_another_copy(
    new_reader, site, copy
):
    reader = new_reader(copy.url)
    reader.open("dice/")
    games = {}
    for table in TABLES:
        reader.go_to(table)
        games[table] = start_and_move(reader)
    reader.wait_until_saved()

    inner = Copy(site, "copy/inner/")
    neighbour = Reader(reader.context, inner.url)
    neighbour.open(TABLES[0])
    neighbours_game = start_and_move(neighbour)
    neighbour.wait_until_saved()
    for root in (copy.url, inner.url):
        reader.page.evaluate(KEEP_SNAPSHOT, root)
    neighbours_caches = reader.page.evaluate(CONTENTS, inner.url)
    assert len(neighbours_caches) == 3

    old_page = (copy.folder / "dice/index.html").read_bytes()
    copy.publish()
    # The engine does not arrive, or is cut short, or one page is still the last release's.
    for attempt, faults in enumerate([{CORE: "down"}, {CORE: b"cut"}, {"copy/dice/": old_page}]):
        # The page changes each time, or the copy from a failed attempt would be used again.
        with (copy.folder / "dice/index.html").open("a") as page:
            page.write(f"<!-- {attempt} -->")
        copy.seal()
        site.faults = faults
        assert reader.page.evaluate(COME_BACK_TO_THE_TAB) == "redundant"
    expect(reader.page.locator("[data-status=update]")).to_have_count(0)

    site.faults = {}
    assert reader.page.evaluate(COME_BACK_TO_THE_TAB) == "installed"
    reader.page.reload()
    reader.expect_state("ready")
    expect_release(reader, OLD_PAGE, OLD_ENGINE)

    # The offer waits in the site's header until the reader leaves the table.
    site.faults = {"": "down"}
    reader.go_to("dice/")
    with reader.page.expect_navigation():
        update_button(reader).click()
    reader.expect_state("ready")
    for table, game in games.items():
        reader.go_to(table)
        expect_release(reader, NEW_PAGE, NEW_ENGINE)
        assert_goes_on_from(reader, game)

    # Its pages and its runtime are left, and nothing of the old release or the failed attempts.
    assert len(reader.page.evaluate(CONTENTS, copy.url)) == 2
    assert reader.page.evaluate(CONTENTS, inner.url) == neighbours_caches
    neighbour.page.reload()
    expect_release(neighbour, OLD_PAGE, OLD_ENGINE)
    assert_goes_on_from(neighbour, neighbours_game)


def files_fetched_by_an_update(reader, site):
    site.reset()
    assert reader.page.evaluate(COME_BACK_TO_THE_TAB) == "installed"
    fetched = sorted(path.partition("/copy/")[2] for path in site.requests)
    site.faults[""] = "down"
    with reader.page.expect_navigation():
        update_button(reader).click()
    reader.wait_until_saved()
    return fetched


def test_an_update_fetches_only_the_files_that_changed_even_from_the_first_release(
    new_reader, site, copy
):
    worker = copy.folder / "sw.js"
    release = worker.read_text("utf-8").partition("\n")[0]
    worker.write_text(f"{release}\n{FIRST_WORKER.read_text('utf-8')}", "utf-8")
    os.utime(worker, (1, 1))
    reader = new_reader(copy.url)
    reader.open("credits/", state=None)
    reader.wait_until_saved()

    copy.publish(reworded_pages=["credits/"])
    assert files_fetched_by_an_update(reader, site) == [MANIFEST, CORE, "credits/", "sw.js"]
    expect(reader.page.get_by_role("contentinfo")).to_contain_text(NEW_PAGE)

    with (copy.folder / "assets/css/site.css").open("a") as styles:
        styles.write("h1 { order: 7 }")
    copy.seal()
    assert files_fetched_by_an_update(reader, site) == ["assets/css/site.css", "sw.js"]
    expect(reader.heading).to_have_css("order", "7")

    # This page was downloaded once, two releases ago, and now runs the new engine with no network.
    reader.open("dice/?notation=5d1&seed=1")
    reader.expect_outcome("Total: 5.")
    expect(reader.page.locator("meta[name=mythcore-release]")).to_have_attribute("content", "2")


def test_a_half_downloaded_release_leaves_the_old_one_working_offline(new_reader, site, copy):
    reader = new_reader(copy.url)
    reader.open("credits/", state=None)
    reader.wait_until_saved()
    copy.publish()
    site.faults[CORE] = "down"
    assert reader.page.evaluate(COME_BACK_TO_THE_TAB) == "redundant"

    site.faults[""] = "down"
    reader.open("dice/?notation=5d1&seed=1")
    reader.expect_outcome("Total: 5.")
    expect(reader.page.get_by_role("contentinfo")).to_contain_text(OLD_PAGE)
    reader.wait_until_saved()


def test_a_release_that_comes_before_the_site_is_saved_is_offered_too(new_reader, site, copy):
    reader = new_reader(copy.url)
    site.faults["sw.js"] = "held"
    reader.open("credits/", state=None)
    copy.publish()
    site.reset()

    update_button(reader).click()
    expect(reader.page.get_by_role("contentinfo")).to_contain_text(NEW_PAGE)
