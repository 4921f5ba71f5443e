"""A host and its guests, each in a browser profile of their own.

MYTHCORE_THOROUGH=1 plays each game from its start, and with the real engine.
"""

import gzip
from itertools import count

import pytest
from playwright.sync_api import expect

import mythcore
from tests.browser.any_game import THOROUGH, bring
from tests.browser.checks import serious_violations, small_targets
from tests.browser.phones import PHONE, ask_for, invite, join, news
from tests.browser.test_one_screen import FAULTS, SET_UPS
from tests.relay import Relay, site_with_relay
from tests.web.table.test_endings import finish

pytestmark = [] if THOROUGH else pytest.mark.native_engine

NOTE_VIBRATIONS = "navigator.vibrate = () => { window.vibrations = (window.vibrations ?? 0) + 1 }"
#: Whether sanitising has left every element and attribute that the host sent.
IS_WHOLE = """(table) => {
    const sent = new DOMParser().parseFromString(table.line.view.screen.html, "text/html");
    const names = (part) => [part.localName, ...part.getAttributeNames().sort()];
    const outline = (root) => [...root.querySelectorAll(".mc-table-top *")].map(names).join();
    return outline(sent) === outline(table.form);
}"""


@pytest.fixture(scope="module")
def relayed(site, tmp_path_factory):
    relay = Relay()
    copy = site_with_relay(site, tmp_path_factory.mktemp("relayed"), relay.url)
    yield copy
    copy.close()
    relay.close()


@pytest.fixture
def device(new_reader, relayed):
    return lambda **options: new_reader(root=relayed.url, **options)


def open_game(host, game):
    host.open(f"{game.view()['game']}/play/")
    bring(host, "Import a file", game.save().encode())
    expect(host.button("Menu")).to_be_visible()
    return invite(host)


def near_its_end(name):
    game = mythcore.new(name, seed=5, **SET_UPS[name])
    if not THOROUGH:
        finish(game)
        for _ in range(3):
            game.undo()
    return game


def move(player, others, *, ends_story=False):
    """Press the main button, and wait for every screen to show the new position."""
    before = [(each, each.widget.get_attribute("data-at")) for each in (player, *others)]
    if player.widget.locator("[data-hands-over]").count():
        player.main.click()
        player.settle()
    ending = player.widget.locator("[data-choice=end]")
    (ending if ends_story and ending.count() else player.main).click()
    for each, at in before:
        each.widget.locator(f':scope:not([data-at="{at}"], [data-busy])').wait_for(state="attached")


def to_move(*players):
    return next(each for each in players if each.widget.get_attribute("data-waiting") is None)


@pytest.mark.parametrize("name", SET_UPS)
def test_a_game_is_played_to_its_end_on_several_devices(device, name):
    game, host = near_its_end(name), device()
    link = open_game(host, game)
    seats = game.seats if THOROUGH else [game.prompt.seat]
    guests = [join(host, device(**PHONE), link, seat) for seat in seats]
    everyone = [*guests, host]

    for step in count():
        for guest in guests:
            assert guest.widget.evaluate(FAULTS) == []
            assert guest.widget.evaluate(IS_WHOLE)
        if host.is_over():
            break
        player = to_move(*everyone)
        others = [each for each in everyone if each is not player]
        move(player, others, ends_story=step >= 12 or not THOROUGH)

    assert step > 0
    assert mythcore.load(host.widget.evaluate("(table) => table.save")).prompt is None
    for guest in guests:
        expect(guest.widget).to_have_attribute("data-over", "")
        expect(guest.widget.locator(".mc-plot")).to_be_visible()
    host.press("Rematch")
    expect(guests[0].widget).not_to_have_attribute("data-over", "")


def test_a_guest_needs_little_and_has_the_rules_the_search_and_a_call_to_move(device, relayed):
    game, host, guest = mythcore.new("storyfight", seed=1), device(), device(**PHONE)
    link = open_game(host, game)
    guest.context.add_init_script(NOTE_VIBRATIONS)
    guest.page.goto(link)
    expect(guest.page.locator("[data-seat]")).to_have_count(2)
    faults = serious_violations(guest)
    code = ask_for(guest, next(seat for seat in game.seats if seat != game.prompt.seat))
    expect(news(host)).to_contain_text(code)
    faults += serious_violations(host, "mythcore-game") + small_targets(host)
    host.press("Let in", "Close")
    expect(guest.widget).to_have_attribute("data-waiting", "")

    files = {relayed.folder / url.removeprefix(relayed.url) for url in guest.requests}
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 500_000
    assert not [file for file in files if "runtime" in file.parts or file.name == "sw.js"]
    assert guest.page.title() == "Story Fight - Mythcore"
    while to_move(guest, host) is host:
        move(host, [guest])
    expect(guest.page).to_have_title("Your move · Story Fight - Mythcore")
    assert guest.page.evaluate("vibrations") == 1

    guest.press("Undo")
    host.press("Allow")
    expect(guest.widget).to_have_attribute("data-waiting", "")
    assert faults + small_targets(guest) == []
    guest.search("blocking").click()
    expect(guest.widget.locator("[data-rule] .mc-whole-page")).to_be_visible()


def test_the_host_sees_who_is_away_and_can_move_a_seat_or_take_it_back(device):
    game, host, first, second = mythcore.new("titan", seed=1), device(), device(), device()
    link, seat = open_game(host, game), game.prompt.seat
    join(host, first, link, seat)
    join(host, second, link)
    expect(second.widget.locator(".mc-when")).to_contain_text("Watching")

    first.page.goto("about:blank")
    for other in (host, second):
        expect(news(other)).to_have_text(f"{seat} is away.")
    first.page.goto(link)
    expect(first.widget.locator(".mc-when")).to_contain_text(seat)
    expect(news(host)).to_be_empty()

    second.press_in_menu("Change seat")
    ask_for(second, seat)
    expect(news(host)).to_contain_text("in place of the phone that has it")
    host.press("Let in")
    expect(first.widget.locator(".mc-when")).to_contain_text("Watching")
    expect(second.widget.locator(".mc-when")).to_contain_text(seat)

    host.press("Take back")
    expect(second.widget.locator(".mc-when")).to_contain_text("Watching")
    expect(host.widget).not_to_have_attribute("data-waiting", "")

    first.press_in_menu("Change seat")
    ask_for(first, seat)
    host.press("Let in", "Give to a bot")
    expect(host.widget.locator(".mc-guests")).to_contain_text(f"{seat} a bot")

    host.press("Stop inviting")
    expect(first.page.get_by_text("The host has ended this invitation.")).to_be_visible()


@pytest.mark.native_engine
def test_with_no_relay_invite_says_how_to_get_one_and_fetches_nothing(reader):
    reader.open("titan/play/")
    reader.press("Quick start", "Invite")

    expect(reader.widget.locator(".mc-invite")).to_contain_text("mythcore serve --host")
    assert not [url for url in reader.requests if "bundles" in url]
