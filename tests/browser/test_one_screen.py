"""Once a game has begun, its page is one screen, with the main button always in reach."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

import mythcore
from mythcore.kernel.game import match_of
from mythcore.play.room import Room
from tests.browser.any_game import begin, bring
from tests.browser.checks import serious_violations, small_targets

pytestmark = pytest.mark.native_engine

PHONE = (390, 844)
OTHER_WINDOWS = [(320, 568), (844, 390), (768, 1024), (1366, 768)]
SET_UPS = {
    "mythender": {"myth": "Draugr"},
    "mythwatch": {},
    "storyfight": {},
    "titan": {"attacker": "Lion, Ranger, Gargoyle", "defender": "Ogre, Centaur"},
    "dimensions": {"players": 3, "goal": 5},
}
#: A MythWatch story goes on until the Guide ends it.
STEPS_IN_A_STORY = 12
FAULTS = """(table) => {
    const faults = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("The page scrolls.");

    const isInWindow = (box) =>
        box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
    const mains = table.querySelectorAll("[data-main]");
    const box = mains[0].getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (mains.length > 1) faults.push("There are two main buttons.");
    if (!isInWindow(box) || !mains[0].contains(onTop)) faults.push("The main button is covered.");

    const foot = table.querySelector(".mc-commit").getBoundingClientRect();
    for (const part of table.querySelectorAll(".mc-board, .mc-latest, .mc-next")) {
        const own = part.getBoundingClientRect();
        const isUnderFoot = own.right > foot.left + 1 && own.bottom > foot.top + 1;
        if (!isInWindow(own) || isUnderFoot) faults.push(`${part.className} is out of sight.`);
    }
    return faults;
}"""
HIDDEN_PX = "(part) => part.scrollHeight - part.clientHeight"


def faults_in(reader, window):
    if tuple(reader.page.viewport_size.values()) != window:
        reader.page.set_viewport_size({"width": window[0], "height": window[1]})
        # The table is drawn again if the log's column comes or goes.
        wide = ":scope[data-wide]" if window[0] > 1100 else ":scope:not([data-wide])"
        reader.widget.locator(wide).wait_for(state="attached")
    reader.settle()
    return [f"{window}: {fault}" for fault in reader.widget.evaluate(FAULTS)]


def play_to_the_end(reader, game):
    """Press only the main button. Check each step on a phone, and some in another window too."""
    others, steps = cycle(OTHER_WINDOWS), 0
    while True:
        assert faults_in(reader, PHONE) == []
        if reader.is_over():
            break
        assert reader.widget.locator(".mc-board").evaluate(HIDDEN_PX) <= 1
        if steps % 3 == 0:
            assert faults_in(reader, next(others)) == []
        ending = reader.widget.locator("[data-choice=end]")
        ends_story = game == "mythwatch" and steps >= STEPS_IN_A_STORY and ending.count()
        (ending if ends_story else reader.main).click()
        steps += 1
    for window in OTHER_WINDOWS:
        assert faults_in(reader, window) == []
    assert steps >= 8


@pytest.mark.parametrize("game", SET_UPS)
def test_every_step_of_a_game_fits_one_screen(reader, game):
    room = Room(match_of(mythcore.new(game, seed=5, **SET_UPS[game])))
    if game in ("storyfight", "dimensions"):
        room.seat_bots(dict.fromkeys(room.match.seats[1:], "sensible"))
        room.seating.options["speed"] = "instant"
    room.move_on()
    reader.open(f"{game}/play/")
    bring(reader, "Import a file", room.save().encode())
    expect(reader.button("Menu")).to_be_visible()

    play_to_the_end(reader, game)


@pytest.mark.parametrize("game", SET_UPS)
def test_each_panel_is_accessible_and_leaves_the_main_button_in_reach(phone, game):
    begin(phone, game)
    faults = small_targets(phone) + serious_violations(phone)
    for panel in ("pieces", "log", "menu", "move"):
        phone.widget.locator(f"[id$=open-{panel}]").tap()
        expect(phone.widget.locator(f".mc-panel[data-open={panel}]")).to_be_visible()
        faults += phone.widget.evaluate(FAULTS) + small_targets(phone)
        faults += serious_violations(phone, ".mc-panel")

    assert faults == []


def test_the_site_comes_back_round_the_table_when_the_game_is_left(phone):
    header = phone.page.locator(".md-header")
    begin(phone, "mythender")
    expect(header).to_be_hidden()

    phone.press_in_menu("New battle or import")
    expect(header).to_be_visible()
    phone.press("Back to the battle")
    phone.widget.get_by_role("link", name="Leave the table").click()
    expect(header).to_be_visible()
    expect(phone.page.locator("html")).not_to_have_attribute("data-playing", "")


def test_the_table_says_when_it_is_waiting_for_a_bot(reader):
    room = Room(match_of(mythcore.new("titan", seed=1)))
    # The defender moves first.
    room.seat_bots({"Defender": "sensible"})
    room.seating.options["speed"] = "slow"
    reader.open("titan/play/")
    bring(reader, "Import a file", room.save().encode())
    expect(reader.widget).to_have_attribute("data-waiting", "")

    reader.press("Skip ahead")
    expect(reader.widget).not_to_have_attribute("data-waiting", "")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_roll_is_animated_on_the_compositor_unless_motion_is_reduced(new_reader, motion, moves):
    reader = new_reader(reduced_motion=motion)
    begin(reader, "mythender")
    reader.page.evaluate(
        """() => {
            const { animate } = Element.prototype;
            window.animated = new Set();
            Element.prototype.animate = function (frames, timing) {
                for (const name of frames.flatMap(Object.keys)) animated.add(name);
                return animate.call(this, frames, timing);
            };
        }"""
    )
    reader.main.click()
    reader.expect_outcome("Draugr gain")

    animated = set(reader.page.evaluate("[...animated]")) - {"offset", "easing"}
    assert animated == ({"transform", "opacity"} if moves else set())
