"""The panels over a game: the rule that is being read, and the engine's own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.any_game import save_of
from tests.browser.checks import serious_violations
from tests.browser.citing import COST, cite, rule_panel, tap_on

pytestmark = pytest.mark.native_engine

REPEATED_IDS = """() => {
    const ids = [...document.querySelectorAll("[id]")].map(({ id }) => id);
    return ids.filter((id, place) => ids.indexOf(id) !== place);
}"""


def begin(reader, game="mythender"):
    """Come to a game from another page, which is where Back should lead once no panel is open."""
    reader.open("credits/", state=None)
    reader.open(f"{game}/play/")
    reader.press("Quick start")
    save_of(reader)
    reader.widget.evaluate("table => { table.isTheSame = true }")


def panels(reader):
    return reader.widget.locator(".mc-panel:is([data-open], [data-rule])")


def expect_closed(reader):
    expect(panels(reader)).to_have_count(0)
    reader.page.wait_for_function("() => !history.state?.panel")
    assert reader.widget.evaluate("table => table.isTheSame")


def expect_back_to_leave(reader):
    reader.page.evaluate("history.back()")
    expect(reader.heading).to_contain_text("Credits")


def test_a_link_opens_its_section_alone_and_closing_it_leaves_the_half_made_move(phone):
    begin(phone)
    phone.widget.evaluate("table => { table.edits.story = 'I leap'; table.tap('') }")
    save = save_of(phone)

    tap_on(phone, f'<a href="{phone.root}mythender/wounds/#cost">this</a>')
    panel = rule_panel(phone, COST)
    expect(panel.locator(".mc-title")).to_have_text("Cost")
    expect(panel).to_contain_text("To Wound a foe, pay their Wound cost")
    expect(panel).not_to_contain_text("Each Wound that you take")
    assert serious_violations(phone) == []

    panel.get_by_role("button", name="Close").click()
    expect_closed(phone)
    assert save_of(phone) == save
    assert phone.widget.evaluate("table => table.values.story") == "I leap"


def test_an_entry_a_term_and_a_pages_opening_are_each_shown_alone(reader):
    begin(reader)
    for rule, title, shown, not_shown in [
        ("mythender/gifts#grievous-harm", "Grievous Harm", "Vicious", "Relentless"),
        ("mythender/glossary#apotheosis", "Apotheosis", "Becoming a Myth", "scar on the world"),
        ("mythender/wounds", "Wounds", "how you hurt a foe", "mark the next box"),
    ]:
        panel = cite(reader, rule)
        expect(panel.locator(".mc-title")).to_have_text(title)
        expect(panel).to_contain_text(shown)
        expect(panel).not_to_contain_text(not_shown)


def test_links_and_terms_are_followed_in_the_panel_and_its_back_button_retraces_them(phone):
    begin(phone)
    cite(phone, "mythender/wounds").get_by_role("link", name="Thunder", exact=True).click()
    rule_panel(phone, "mythender/glossary#thunder").get_by_role("button", name="Back").click()
    rule_panel(phone, "mythender/wounds").get_by_role("link", name="Cost", exact=True).click()
    rule_panel(phone, COST)

    phone.page.evaluate("history.back()")
    expect_closed(phone)
    expect_back_to_leave(phone)


def test_a_line_of_play_opens_its_rule_and_offers_the_terms_that_it_uses(phone):
    begin(phone)
    tap_on(
        phone, f'<p class="mc-told"><span data-cites="{COST}">this takes 3 Lightning.</span></p>'
    )

    terms = rule_panel(phone, COST).locator(".mc-excerpt-terms a")
    expect(terms).to_have_text(["Lightning"])
    terms.click()
    rule_panel(phone, "mythender/glossary#lightning")


def test_a_rule_on_the_tables_own_page_brings_no_widget_and_repeats_no_id(reader):
    reader.open("mythender/wounds/")
    reader.attend("mythender")
    for anchor in ("try", "several-targets"):
        expect(cite(reader, f"mythender/wounds#{anchor}").locator("form")).to_have_count(0)
        assert reader.page.evaluate(REPEATED_IDS) == []
        reader.press("Close")


def test_a_tap_on_a_control_is_not_a_tap_on_the_rule_round_it(reader):
    begin(reader)
    tap_on(reader, f'<div data-cites="{COST}"><button type="button">this</button></div>')
    expect(panels(reader)).to_have_count(0)

    tap_on(reader, f'<button type="button" data-cites="{COST}">this</button>')
    rule_panel(reader, COST)


@pytest.mark.parametrize("panel", ["rule", "log"])
def test_close_escape_and_back_each_close_a_panel_and_leave_no_history_behind(phone, panel):
    begin(phone)
    for close in (
        lambda: phone.press("Close"),
        lambda: phone.page.keyboard.press("Escape"),
        lambda: phone.page.evaluate("history.back()"),
    ):
        cite(phone) if panel == "rule" else phone.press("Log")
        expect(panels(phone)).to_have_count(1)
        close()
        expect_closed(phone)
    assert phone.requests.count(f"{phone.root}mythender/play/") == 1
    expect_back_to_leave(phone)


def test_a_reload_with_a_panel_open_leaves_no_history_behind(phone):
    begin(phone)
    cite(phone)
    phone.page.reload()
    phone.expect_state("ready")
    expect_back_to_leave(phone)


def test_the_focus_goes_into_a_panel_skips_what_it_covers_and_returns(phone):
    begin(phone)
    phone.button("Log").press("Enter")
    expect(phone.widget.get_by_role("group", name="Log")).to_be_focused()
    expect(phone.widget.locator("[inert]:is(.mc-board, .mc-latest, .mc-next)")).to_have_count(3)

    phone.widget.locator(".mc-log a").last.press("Enter")
    expect(phone.widget.locator("[data-rule] .mc-panel-body")).to_be_focused()
    phone.page.keyboard.press("Escape")
    expect(phone.button("Log")).to_be_focused()
    expect(phone.widget.locator("[inert]")).to_have_count(0)


def test_one_panel_replaces_another_and_a_rule_leads_back_to_the_log(phone):
    begin(phone)
    phone.press("Log")
    phone.widget.locator(".mc-log a").last.click()
    expect(phone.widget.locator(".mc-panel[data-open]")).to_have_count(0)
    phone.press("Back")
    expect(panels(phone)).to_have_count(1)
    phone.widget.locator(".mc-log a").last.click()
    phone.settle()

    phone.press("Menu")
    phone.settle()
    expect(panels(phone)).to_have_attribute("data-open", "menu")
    phone.press("Close")
    expect_closed(phone)
    expect_back_to_leave(phone)


@pytest.mark.parametrize(("width", "left_open"), [(390, 0), (1366, 1)])
def test_a_move_closes_a_rule_only_where_the_rule_would_hide_it(new_reader, width, left_open):
    reader = new_reader(viewport={"width": width, "height": 768})
    begin(reader)
    cite(reader)
    reader.widget.locator("[data-main]").click()
    reader.settle()

    expect(panels(reader)).to_have_count(left_open)


def seat(reader, game, *players):
    """Begin a game, and then give its seats to these players."""
    begin(reader, game)
    seats = {f"seat-{number}": player for number, player in enumerate(players)}
    reader.widget.evaluate("(t, seats) => { Object.assign(t.edits, seats); t.tap('') }", seats)
    reader.settle()


def test_a_bots_move_leaves_a_rule_open(phone):
    seat(phone, "dimensions", "sensible", "sensible", "sensible")
    phone.widget.locator(".mc-board").evaluate(
        "board => { board.dataset.cites = 'dimensions/turn'; board.click() }"
    )
    panel = rule_panel(phone, "dimensions/turn")
    expect(phone.widget).not_to_have_attribute("data-at", phone.widget.get_attribute("data-at"))

    expect(panel).to_be_visible()


def test_a_hand_over_closes_a_panel_even_on_a_desktop(new_reader):
    reader = new_reader(viewport={"width": 1366, "height": 768})
    seat(reader, "storyfight", "", "")
    main, handing_over = (reader.widget.locator(f"[data-{a}]") for a in ("main", "hands-over"))
    if handing_over.count():
        main.click()
    reader.press("Log")
    expect(panels(reader)).to_have_count(1)
    while not handing_over.count():
        main.click()
        reader.settle()

    expect_closed(reader)


def test_the_whole_page_and_the_other_ways_out_navigate_and_back_returns_to_the_game(phone):
    begin(phone)
    for leave, address in [
        (lambda: cite(phone).get_by_role("link", name="whole page").click(), "wounds/#cost"),
        (lambda: (phone.press("Log"), phone.widget.locator(".mc-home").click()), "/mythender/"),
        (lambda: (phone.press("Menu"), phone.widget.get_by_text("Saved games").click()), "saved/"),
    ]:
        leave()
        expect(phone.page).to_have_url(re.compile(f"{address}$"))
        expect(phone.page.locator("[data-full-screen]")).to_have_count(0)
        phone.page.evaluate("history.back()")
        expect(phone.page.locator("[data-full-screen]")).to_be_visible()
        expect(panels(phone)).to_have_count(0)
    expect_back_to_leave(phone)


def test_a_modified_click_opens_the_rules_page_in_a_new_tab(reader):
    begin(reader)
    link = f'<a href="{reader.root}mythender/wounds/#cost">this</a>'
    with reader.context.expect_page() as tab:
        tap_on(reader, link, modifiers=["Control"])

    expect(tab.value.locator("main h1")).to_contain_text("Wounds")
    expect(panels(reader)).to_have_count(0)


def test_a_rule_that_cannot_be_loaded_says_so_and_loads_at_the_next_tap(reader):
    begin(reader)
    reader.context.set_offline(True)
    tap_on(reader, f'<span data-cites="{COST}">this</span>')
    expect(panels(reader)).to_contain_text("could not be loaded")

    reader.context.set_offline(False)
    cite(reader)


@pytest.mark.saves_site
def test_a_rule_that_was_never_read_opens_offline(reader):
    begin(reader)
    reader.wait_until_saved()
    reader.context.set_offline(True)

    expect(cite(reader)).to_contain_text("To Wound a foe")


def test_the_menu_says_how_to_play_without_leaving_the_game(phone):
    begin(phone, "titan")
    phone.press_in_menu("How to play")

    panel = phone.widget.locator('.mc-panel[data-rule="titan/play"]')
    expect(panel).to_contain_text("The table saves itself")
    expect(panel.get_by_role("link", name="whole page")).to_have_count(0)
