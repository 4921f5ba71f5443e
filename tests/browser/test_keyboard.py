"""Each widget, used with no pointer."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import WIDGET_PAGES

pytestmark = pytest.mark.native_engine

SHORTCUTS = "sfnp/,."


def tab_to(reader, control):
    for _ in range(150):
        reader.page.keyboard.press("Tab")
        if control.evaluate_all("all => all.includes(document.activeElement)"):
            return
    pytest.fail(f"Tab never reached {control}")


# Each step is a field or a button to tab to, then text to type or a key to press.
@pytest.mark.parametrize(
    ("question", "steps", "outcome"),
    [
        ("dice", [("notation", "2d6"), ("faces", "34")], "Total: 7."),
        (
            "mythender.action",
            [("scale", "<ArrowLeft"), ("thunder", "1"), ("faces", "3644")],
            "You gain 1 Lightning, and have 3 Thunder dice.",
        ),
        (
            "mythender.wound",
            [
                ("thunder", "<ArrowDown"),
                ("has_acted", "<Space"),
                ("double_down", "<ArrowRight"),
                ("faces", "456"),
            ],
            "2 Thunder dice kept, 1 lost.",
        ),
        ("mythwatch.stunt", [("dice", "1"), ("faces", "615")], "2 hits against Threshold 3"),
        (
            "storyfight.fate",
            [("Lay 1 for the owner", "<Enter")],
            "owner holds influence, on a tie at 8",
        ),
        ("storyfight.bid", [("Add 1 to the bid", "<Space")], "no hand can beat it"),
        ("titan.strike", [("striker", "centaur"), ("faces", "456")], "the Centaur is slain"),
        (
            "dimensions.contest",
            [("attacker", "<ArrowUp"), ("faces", "111 113")],
            "attacker wins, 9 to 8",
        ),
    ],
    ids=list(WIDGET_PAGES),
)
def test_a_widget_works_by_keyboard_and_keeps_the_focus(reader, question, steps, outcome):
    reader.open(WIDGET_PAGES[question])
    for name, keys in steps:
        control = reader.button(name) if " " in name else reader.field(name)
        tab_to(reader, control)
        if keys.startswith("<"):
            reader.page.keyboard.press(keys[1:])
        else:
            reader.page.keyboard.type(keys)
        reader.settle()
        assert control.evaluate_all("all => all.includes(document.activeElement)")
    tab_to(reader, reader.submit)
    reader.page.keyboard.press("Enter")

    reader.expect_outcome(outcome)
    reader.settle()
    expect(reader.submit).to_be_focused()


def test_the_themes_shortcuts_work_outside_a_widget_and_never_inside(reader, subtests):
    reader.open("credits/", state=None)
    for path in WIDGET_PAGES.values():
        with subtests.test(path):
            reader.go_to(path)
            assert_shortcuts_are_ignored(reader, path)

    reader.heading.click()
    reader.page.keyboard.press("s")
    expect(reader.page.get_by_role("searchbox")).to_be_focused()


def assert_shortcuts_are_ignored(reader, path):
    for field in reader.widget.get_by_role("textbox").all():
        field.clear()
        field.press_sequentially(SHORTCUTS)
        expect(field).to_have_value(SHORTCUTS)
    for control in [reader.submit, *reader.widget.get_by_role("radio").all()[:1]]:
        control.press_sequentially(SHORTCUTS)
        expect(control).to_be_focused()

    assert reader.page.url.split("?")[0] == reader.root + path
    expect(reader.page.get_by_role("dialog")).to_have_count(0)


def test_arrow_keys_move_through_the_pieces(reader):
    reader.open("titan/strikes/")
    for piece in ("Minotaur", "Ogre"):
        reader.widget.get_by_label("Pick the striker").press("ArrowDown")
        reader.settle()
        expect(reader.field("striker")).to_have_value(piece)


def test_slow_typing_is_never_overwritten_by_an_answer(reader):
    reader.open("dice/")
    reader.field("notation").clear()
    reader.field("notation").press_sequentially("40D20 + 4", delay=320)

    expect(reader.field("notation")).to_have_value("40D20 + 4")
    expect(reader.widget).to_contain_text("40d20 + 4 means")
