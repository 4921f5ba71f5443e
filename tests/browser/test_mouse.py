"""Each widget, used by pointing."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.native_engine


def faces(digits):
    return [f"Add a {face}" for face in digits]


@pytest.mark.pyodide
def test_the_dice_roller_rolls_what_is_typed_on_a_phone(phone):
    phone.open("dice/")
    phone.field("notation").fill("2d1 + 5")
    phone.submit.tap()
    phone.expect_outcome("Total: 2 + 5 = 7.")


def test_the_dice_roller(reader):
    reader.open("dice/")
    reader.press("Empty the pool", "Add a d6", "Add a d6", "Add 1")
    expect(reader.field("notation")).to_have_value("2d6 + 1")
    expect(reader.widget).to_contain_text("2d6 + 1 means 2 dice with 6 sides; plus 1.")

    reader.press(*faces("35"), "Remove the last face", *faces("4"), "Use these dice")
    reader.expect_outcome("Total: 7 + 1 = 8.")
    expect(reader.widget.locator("[data-marked]")).to_have_attribute("title", "8: 17%")

    reader.press("Clear the faces", "MythWatch Stunt 5d6!>=4", "Roll")
    reader.expect_outcome(re.compile(r"Total: \d+ hits?\."))
    expect(reader.history()).to_contain_text(["5d6!>=4", "2d6 + 1"])


def test_a_roll_is_built_kept_and_opened_from_saved(phone):
    phone.open("dice/")
    phone.widget.get_by_text("Give it a title").click()
    phone.press("A move", "Raise Edge", "Keep this roll")
    phone.settle()
    phone.go_to("saved/")
    phone.page.get_by_role("link", name="Open", exact=True).click()
    phone.attend("dice")
    expect(phone.field("edge")).to_have_value("2")

    phone.press(*faces("44"), "Use these dice")
    phone.expect_outcome("Strong hit, on a total of 10.")


def test_the_action_roll(reader):
    reader.open("mythender/actions/")
    reader.choose("scale", "titanic")
    reader.choose("corruption", 2)
    reader.press("Lower Thunder", "Lower Thunder", "Raise Bonus Thunder", *faces("4263"))
    reader.submit.click()

    reader.expect_outcome(
        "You gain 6 Lightning and 3 Might, and have 1 Thunder die. Your Fate advances."
    )


def test_the_wound_calculator(phone):
    phone.open("mythender/wounds/")
    phone.field("target").select_option("Thor")
    phone.press("Wound 5: number 5")
    phone.field("has_acted").uncheck()
    phone.choose("double_down", 2)
    phone.choose("grievous_harm", 1)
    phone.choose("resist", 1)
    phone.press(*faces("6561"))
    phone.submit.tap()

    phone.expect_outcome("1 Thunder die kept, 3 lost.")
    expect(phone.status.get_by_role("img")).to_have_accessible_name(
        "Thunder: 6 kept, 5 lost, 6 lost, 1 lost"
    )
    # At number 7 Thor needs two 6s from four dice, and lacks them 1125 times in 1296.
    expect(phone.widget).to_contain_text("This Wound Ends Thor 87% of the time")
    expect(phone.widget).to_contain_text("Doubling down adds 2, for 84 Lightning in all.")


def test_the_stunt(reader):
    reader.open("mythwatch/stunts/")
    reader.field("dice").fill("1")
    reader.press("Lower Threshold", *faces("61"))
    reader.expect_outcome("Add 1 more face.")

    reader.press(*faces("4"), "Use these dice")
    reader.expect_outcome("2 hits against Threshold 2: the Stunt succeeds.")


def test_the_fate_card_resolver(phone):
    phone.open("storyfight/fate/")
    phone.press("Clear the table", "Lay 7 for the owner", "Lay 11 for the opponent")
    phone.expect_outcome("The opponent holds influence, 11 to 7.")

    phone.press("Lay 7 for the owner")
    phone.expect_outcome("Overbid")
    expect(phone.status.get_by_role("link")).to_have_attribute("href", re.compile("#overbidding$"))

    phone.press("Lay 5 for the owner")
    # Only a 1 would fit, and the opponent would need two of them.
    expect(phone.widget).to_contain_text("the opponent must add exactly 2")
    phone.submit.tap()
    phone.expect_outcome("Bidding is over. The owner holds influence, 12 to 11.")


def test_the_blocking_odds(reader):
    reader.open("storyfight/blocking/?value=9&bid=1")
    reader.press("Remove the last card from the bid", "Add 5 to the bid", "Add 7 to those seen")
    reader.choose("opponent_cards", 1)
    reader.submit.click()

    # Four 7s among 23 unseen cards.
    reader.expect_outcome("A bid of 5 can be beaten by 17% of 1-card hands.")


def test_the_strike(reader):
    reader.open("titan/strikes/")
    reader.field("striker").fill("6-1")
    reader.widget.get_by_label("Pick the target").select_option("Ranger")
    reader.press(*faces("63164225"), "Use these dice")
    reader.expect_outcome("1 hit: the Ranger stands")

    reader.field("mytho").uncheck()
    expect(reader.field("ones_miss")).not_to_be_checked()
    reader.expect_outcome("Too many faces")


def test_the_contest(reader):
    reader.open("dimensions/contests/")
    reader.press("Raise Defender", "Raise Defender", *faces("123321"), "Use these dice")

    reader.expect_outcome("The defender wins, on a tie at 11.")


def test_used_faces_give_way_to_the_next_throw(reader):
    reader.open("dice/?notation=2d6")
    reader.press(*faces("12"), "Use these dice")
    reader.settle()
    reader.press(*faces("6"))
    reader.expect_outcome("Add 1 more face.")

    reader.press(*faces("5"))
    reader.expect_outcome("Total: 11.")


def test_roll_stays_under_the_thumb_and_shows_the_dice(phone):
    phone.open("dice/?notation=5d2!")
    box = phone.submit.bounding_box()
    for rolls in range(1, 6):
        phone.page.touchscreen.tap(box["x"] + 100, box["y"] + box["height"] / 2)
        expect(phone.history()).to_have_count(rolls)
        expect(phone.status).to_be_in_viewport(ratio=1)


def test_bad_input_is_named_beside_its_field_and_nothing_is_rolled(phone):
    phone.open("dice/")
    for typed, cause in [
        ("3d", "number of sides"),
        ("", "empty"),
        ("999999999d6", "limit"),
        ("<b>", "'<b>'"),
    ]:
        phone.field("notation").fill(typed)
        phone.submit.tap()
        phone.expect_outcome(cause)
        expect(phone.field("notation")).to_have_value(typed)
        expect(phone.field("notation")).to_have_attribute("aria-invalid", "true")
    expect(phone.history()).to_have_count(0)


def test_a_copied_link_shows_the_same_inputs_and_roll(new_reader):
    sender = new_reader(permissions=["clipboard-read", "clipboard-write"])
    sender.open("mythender/wounds/")
    sender.field("thunder").fill("12")
    sender.field("has_acted").uncheck()
    sender.press("Roll", "Copy link")
    expect(sender.button("Copied")).to_be_visible()

    friend = new_reader()
    friend.open(sender.page.evaluate("navigator.clipboard.readText()").removeprefix(sender.root))
    expect(friend.field("thunder")).to_have_value("12")
    expect(friend.field("has_acted")).not_to_be_checked()
    assert (
        friend.status.aria_snapshot().split("link")[0]
        == sender.status.aria_snapshot().split("link")[0]
    )


def test_a_glossary_term_opens_on_a_tap_and_on_hover(phone, reader):
    for someone, gesture in ((phone, "tap"), (reader, "hover"), (reader, "click")):
        someone.open("mythwatch/", state=None)
        getattr(someone.page.get_by_role("button", name="Guide", exact=True), gesture)()
        expect(someone.page.get_by_text("acts as referee")).to_be_in_viewport(ratio=1)
