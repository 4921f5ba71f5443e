"""A portable copy, opened from a folder with no server."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from mythcore import cli
from mythcore.play.registry import GAMES
from tests.browser.any_game import assert_goes_on_from, quick_start, start_and_move
from tests.browser.checks import expect_emblems
from tests.browser.citing import cite, rule_panel
from tests.browser.pages import SAFARI_16_3, TOO_OLD

ONE_CORE = "Object.defineProperty(navigator, 'hardwareConcurrency', {value: 1})"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    built = tmp_path_factory.mktemp("portable") / "site"
    assert cli.main(["build", str(built), "--portable"]) == 0
    return built.rename(built.with_name("My rulés #1"))


@pytest.fixture
def reader(new_reader, folder):
    return new_reader(folder.as_uri() + "/", offline=True)


def test_every_link_between_pages_leads_to_a_file(folder):
    targets = {
        (page.parent / unquote(urlsplit(address).path)).resolve()
        for page in folder.rglob("*.html")
        for address in set(re.findall(r'(?:href|src)="([^"#?][^":]*)"', page.read_text("utf-8")))
    }

    assert len(targets) > 100
    assert [target for target in targets if not target.is_file()] == []


def test_search_leads_to_a_widget_whose_working_leads_to_its_rule(reader):
    reader.open("credits/index.html", state=None)
    reader.search("Stunts Threshold").click()
    expect(reader.page).to_have_url(re.compile(r"/mythwatch/[a-z-]+/index\.html"))

    reader.open("mythender/wounds/index.html?thunder=4&wound_number=4&faces=2+3+4+6")
    reader.expect_outcome("2 Thunder dice kept")
    reader.widget.locator(".mc-rule").first.click()
    expect(reader.page).to_have_url(re.compile(r"/mythender/wounds/index\.html.*#"))
    expect(reader.heading).to_contain_text("Wounds")


def test_each_game_is_played_and_listed_and_one_is_taken_up_again(reader):
    played = {}
    for game in GAMES:
        reader.open(f"{game}/play/index.html")
        played[game] = start_and_move(reader)

    reader.open("saved/index.html")
    links = reader.widget.locator("a[href*='/play/index.html?saved=']")
    expect(links).to_have_count(len(GAMES))
    reader.widget.locator("a[href*='/mythender/play/index.html?saved=']").click()
    expect(reader.widget).to_have_attribute("data-widget", "mythender")
    reader.expect_state("ready")
    assert_goes_on_from(reader, played["mythender"])


def test_a_game_has_its_emblems_and_opens_a_rule_beside_it(reader):
    reader.open("mythender/play/index.html")
    quick_start(reader)
    expect_emblems(reader)

    cite(reader).get_by_role("link", name="action roll").click()
    panel = rule_panel(reader, "mythender/actions")
    reader.page.evaluate("history.back()")
    expect(panel).to_have_count(0)

    cite(reader).get_by_role("link", name="Read the whole page").click()
    expect(reader.page).to_have_url(re.compile(r"/mythender/wounds/index\.html#cost"))


def test_an_old_browser_is_told_so(reader):
    reader.context.add_init_script(SAFARI_16_3)
    reader.open("dice/index.html", state=None)
    expect(reader.page.get_by_role("note")).to_contain_text(TOO_OLD)


def test_the_lab_starts_an_engine_of_its_own(reader):
    reader.context.add_init_script(ONE_CORE)
    reader.open("lab/index.html")
    reader.field("lab-game").select_option("storyfight")
    reader.choose("lab-games", "100")
    reader.submit.click()

    expect(reader.widget).to_have_attribute("data-run", "done")
    expect(reader.widget).to_contain_text("100 games")
