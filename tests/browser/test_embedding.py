"""Our plugin in someone else's site, outside the checkout."""

import re
import shutil
import subprocess
import sys

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import expect

from mythcore.play.registry import GAMES
from tests import example_site
from tests.browser.any_game import move, quick_start, save_of, start_and_move
from tests.browser.checks import expect_emblems, scrolls_sideways, small_targets
from tests.browser.citing import ADD, COST, tap_on
from tests.browser.pages import ROOT, SAFARI_16_3, TOO_OLD

THEMES = {
    "material": "{name: material, font: false, features: [navigation.instant]}",
    "mkdocs": "{name: mkdocs, highlightjs: false}",
}
WOUND = """# Our Wounds

```mythcore
question: mythender.wound
inputs: {thunder: 4, wound_number: 4}
```"""
TABLES = "# Our club\n\n" + "".join(f"```mythcore\ngame: {game}\n```\n\n" for game in GAMES)


ZENSICAL = """
[project]
site_name = "Club"
site_url = "URL"
watch = ["heist.py", "pig.py", "tricks.py"]
theme = {font = false, features = ["navigation.instant"]}

[project.markdown_extensions.mythcore]
rules = ["heist.py", "pig.py", "tricks.py"]
"""


@pytest.fixture
def club(site):
    """The folder and the address of a second site on the same host."""
    folder = site.folder.with_name("club")
    yield folder, site.url.replace("/mythcore/", "/club/")
    shutil.rmtree(folder)


@pytest.fixture
def visit_club(new_reader, club, tmp_path):
    folder, url = club

    def visit_club(theme, plugin, *settings):
        (tmp_path / "docs/house").mkdir(parents=True)
        (tmp_path / "docs/index.md").write_text(TABLES)
        (tmp_path / "docs/house/wounds.md").write_text(WOUND)
        lines = "site_name: Club", f"site_url: {url}", f"theme: {THEMES[theme]}", *settings
        (tmp_path / "mkdocs.yml").write_text("\n".join([*lines, f"plugins: [search, {plugin}]"]))
        build(load_config(str(tmp_path / "mkdocs.yml"), site_dir=str(folder), strict=True))
        return new_reader(url, viewport={"width": 360, "height": 740})

    return visit_club


def roll(reader):
    reader.field("faces").fill("1 4 5 6")
    reader.submit.click()
    reader.expect_outcome("3 Thunder dice kept, 1 lost.")
    assert (small_targets(reader), scrolls_sideways(reader)) == ([], False)


def test_with_the_default_theme_and_no_options_a_widget_works_and_links_nowhere(visit_club):
    reader = visit_club("mkdocs", "mythcore", "use_directory_urls: false")
    reader.open("house/wounds.html")
    roll(reader)

    expect(reader.widget.locator(".mc-rule").first).to_be_visible()
    expect(reader.widget.get_by_role("link")).to_have_count(0)

    reader.page.locator("h1").click()
    reader.page.keyboard.press("/")
    assert reader.page.locator("dialog.mc-search").count() == 0

    reader.open("index.html")
    quick_start(reader)
    expect_emblems(reader)
    citing = f'<button type="button" data-cites="{COST}">this</button>'
    reader.widget.evaluate(ADD, citing)
    reader.press("Log", "Close")
    expect(reader.button("this")).to_be_disabled()
    expect(reader.widget.locator("[data-cites]")).to_have_count(0)

    reader.context.add_init_script(SAFARI_16_3)
    reader.open("house/wounds.html", state=None)
    expect(reader.page.get_by_role("note")).to_contain_text(TOO_OLD)
    # The page's load does not wait for our scripts, which would fail once the site is removed.
    reader.page.wait_for_load_state("networkidle")


def test_with_material_the_games_and_a_widget_share_an_engine_and_cite_the_rules(visit_club, site):
    reader = visit_club("material", f"{{mythcore: {{rules_url: '{site.url.rstrip('/')}'}}}}")
    reader.open("")
    for game in GAMES:
        reader.attend(game)
        start_and_move(reader)
        reader.open_menu()
        expect(reader.widget.get_by_role("link", name="Try it in the lab")).to_have_count(0)
    reader.attend("titan")
    first = save_of(reader)
    reader.press_in_menu("New battle or import")
    assert quick_start(reader) != first
    reader.press_in_menu("New battle or import")
    reader.widget.get_by_text("Go on with another game").click()
    reader.widget.get_by_role("button", name="Played").click()
    expect(reader.widget.locator(".mc-now")).to_be_visible()
    assert save_of(reader) == first

    reader.widget.evaluate("table => { table.isTheSame = true }")
    reader.press("Log")
    reader.settle()
    reader.page.evaluate("history.back()")
    expect(reader.button("Close")).to_have_count(0)
    reader.page.evaluate("() => { window.open = (address) => { window.opened = address } }")
    tap_on(reader, f'<span data-cites="{COST}">this</span>')
    assert reader.page.evaluate("window.opened") == f"{site.url}mythender/wounds/#cost"
    assert reader.widget.evaluate("table => table.isTheSame")

    reader.page.locator(".md-nav a[href$='wounds/']").dispatch_event("click")
    expect(reader.heading).to_contain_text("Our Wounds")
    reader.attend("mythender.wound")
    roll(reader)

    assert len(reader.engines) == 1
    rule = re.compile(re.escape(f"{site.url}mythender/wounds/#"))
    expect(reader.widget.locator(".mc-rule").first).to_have_attribute("href", rule)


def test_a_designers_rules_run_in_a_zensical_site(new_reader, club, tmp_path):
    folder, url = club
    shutil.copytree(ROOT / "examples", tmp_path, dirs_exist_ok=True)
    (tmp_path / "zensical.toml").write_text(ZENSICAL.replace("URL", url))
    subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=tmp_path, check=True)
    shutil.copytree(tmp_path / "site", folder)
    assert example_site.games_shipped(folder) == set()

    reader = new_reader(url, viewport={"width": 360, "height": 740})
    reader.open("heist/")
    example_site.roll(reader, "6 2 6", "Critical")
    assert (small_targets(reader), scrolls_sideways(reader)) == ([], False)
    reader.go_to("pig/")
    assert example_site.start(reader) != move(reader)
    assert len(reader.engines) == 1
