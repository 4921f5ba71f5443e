"""The Guide's table, and the parties that it keeps."""

import json

import pytest

from tests.games.mythwatch.web.guide import Guide
from tests.web.table.stock import table_with


def award(table, experience):
    """To the first Mythmaker in the story."""
    table.press_in_menu("Override")
    table.choose("Experience")
    table.type("override-number", str(experience))
    table.go_on()


def exported_party(table, key):
    if "Export party" in table.buttons():
        table.press("Export party")
    else:
        table.press_in_menu("Export party")
    sheets = json.loads(table.answer["download"][2])["mythmakers"]
    return {sheet["name"]: sheet[key] for sheet in sheets}


def parties(table):
    table.send(screen="parties")
    return table.cards()


def test_a_stunt_takes_three_taps_and_shows_its_chances_first():
    guide = Guide(mythmakers=3)
    guide.tap("Bram: Mind")
    guide.tap("Threshold 1")
    # Two dice both miss one time in four, and three one time in eight.
    assert "Bram: Mind · Threshold 1 Dice to roll: 2 for Mind. Succeeds 75%" in guide.text
    for name in ("Bram", "Anouk", "Chidi"):
        assert f"{name}'s fate die 88%" in guide.text

    guide.press("Roll")
    assert "Bram tries a Stunt with Mind, against Threshold 1." in guide.text
    assert guide.game.view()["stunts"] == 1


def test_each_fate_die_shows_what_it_adds_to_those_already_chosen():
    guide = Guide(mythmakers=2)
    guide.tap("Bram: Mind")
    guide.tap("Threshold 1")
    guide.press("Anouk's fate die")

    assert "Anouk's fate die 88%" in guide.text
    assert "Bram's fate die 93.8%" in guide.text


def test_the_line_above_roll_names_a_modifier_and_the_fate_dice_that_it_would_spend():
    guide = Guide(mythmakers=2)
    guide.tap("Bram: Mind")
    guide.tap("Threshold 1")
    guide.press("Anouk's fate die")
    assert "Bram: Mind + 1 fate · Threshold 1" in guide.text

    guide.type("dice-", "1")
    assert "Bram: Mind \N{MINUS SIGN} 1 + 1 fate · Threshold 1" in guide.text
    assert "Succeeds 75%" in guide.text


def test_a_move_for_several_says_so_while_it_includes_nobody():
    guide = Guide(mythmakers=3)
    guide.press("Lose Resolve")
    guide.press("Several")
    assert "Nobody is included yet." in guide.text

    guide.press("Choose Bram")
    assert "Nobody is included yet." not in guide.text


def test_the_whole_order_is_shown_and_someone_who_has_left_is_not_said_to_have_the_turn():
    guide = Guide(mythmakers=2)
    guide.press("Take turns")
    assert "In the order Anouk and Bram" in guide.text

    guide.go_on()
    guide.press_in_menu("Override")
    guide.choose("Setbacks")
    guide.type("override-number", "2")
    guide.go_on()
    assert "Anouk is out. Tap Next turn." in guide.text


def test_whoever_throws_real_dice_throws_the_explosions_too():
    guide = Guide(mythmakers=2)
    guide.tap("Bram: Mind")
    guide.press("Real dice")
    guide.send("submit", faces="6 1")
    # One hit is in hand, and the Threshold is 2.
    assert "Bram rolls 1 six again" in guide.text
    assert "Succeeds 50%" in guide.text

    guide.send("submit", faces="5")
    assert guide.said[-1] == "2 hits against Threshold 2: the Stunt succeeds."


def test_the_warning_follows_the_loss_and_the_cascade_is_shown_before_any_recovery():
    guide = Guide("cascade")
    assert "Falls to 0 Resolve: Anouk, then Bram." in guide.text
    guide.tap("Lose 2")
    assert "Nobody falls to 0 Resolve." in guide.text
    guide.choose("50")
    guide.go_on()

    assert "Chidi loses 2 Resolve. Chidi 5 → 3." in guide.text
    assert "Anouk recovers" in guide.text


def test_an_absurd_number_of_dice_is_refused_and_the_rest_of_the_form_is_kept():
    guide = Guide(mythmakers=2)
    save = guide.save
    guide.tap("Threshold 4")
    guide.type("dice-", "5000")
    guide.go_on()
    assert ("from 1 to 30" in guide.refusal, guide.save) == (True, save)

    guide.type("dice-", "6")
    guide.go_on()
    assert "against Threshold 4" in guide.text


def test_one_offered_choice_ends_the_story_and_gives_a_journal_in_which_words_stay_text():
    guide = Guide(mythmakers=["<b>Bo</b>"])
    guide.send("submit", story="# The *bell* tolls")
    assert [b["data-choice"] for b in guide.all("button") if b["data-choice"]] == ["end", "submit"]
    guide.press("End the story")
    guide.press("Export journal")
    name, _, journal = guide.answer["download"]

    assert (guide.over, name) == (True, "mythwatch-story.md")
    assert "> \\# The \\*bell\\* tolls" in journal
    assert "&lt;b&gt;Bo&lt;/b&gt;: 10 of 10 Resolve" in journal


def test_a_new_party_has_no_names_for_its_characteristics_and_a_refusal_keeps_what_was_typed():
    guide = Guide()
    guide.press("Set up your own")
    guide.send("submit", **{"mythmakers.1.name": "Ann", "characteristics.1": "Arm"})

    assert guide.refusal == "Characteristic 3: The name is blank. Type one."
    assert [e["name"] for e in guide.all("input") if e["aria-invalid"]] == ["characteristics.2"]
    assert guide.kept["values"]["mythmakers.1.name"] == "Ann"


def test_a_half_written_party_is_there_in_another_tab():
    guide = Guide()
    guide.press("Set up your own")
    assert guide.kept["collection"] == ""
    guide.set(1, name="Ann")

    other = table_with("mythwatch", guide.kept["collection"])
    other.press("Set up your own")
    assert other.kept["values"]["mythmakers.1.name"] == "Ann"


def test_a_party_is_kept_with_what_it_earns_and_is_offered_for_the_next_story():
    guide = Guide()
    guide.write_a_party("Ann", "Bo")
    guide.go_on()
    award(guide, 3)
    award(guide, 5)
    guide.press("Undo")
    assert exported_party(guide, "experience") == {"Ann": 3, "Bo": 0}

    guide.send("start:Guide a story of your own", screen="start")
    award(guide, 9)
    guide.send("submit", screen="set-up")
    assert guide.game.seats == ("Guide", "Ann", "Bo")
    assert guide.game.view()["mythmakers"][0]["experience"] == 3


def test_a_ready_made_story_does_not_write_on_a_kept_copy_of_its_party():
    guide = Guide()
    guide.press("Set up your own", "Use our ready-made party")
    before = guide.kept["collection"]
    guide.send("start:Guide a story of your own", screen="start")
    award(guide, 1)
    assert guide.kept["collection"] == before != ""


def test_a_sheet_that_is_edited_in_mid_story_stays_one_character():
    guide = Guide()
    guide.write_a_party("Ann", "Bo", "Cy")
    guide.sit_out(1)
    guide.go_on()
    award(guide, 3)
    guide.send(screen="parties")
    guide.press("Edit")
    guide.set(2, name="Boris", anchor="A drum", experience="10")
    guide.press("Done")
    assert "Anchor A drum" in guide.text
    award(guide, 5)
    assert exported_party(guide, "experience") == {"Ann": 0, "Boris": 12, "Cy": 0}

    guide.press("End the story", "Keep this party", "Begin the story")
    assert guide.game.seats == ("Guide", "Ann", "Boris", "Cy")
    assert exported_party(guide, "anchor")["Boris"] == "A drum"
    assert parties(guide) == ["Ann's party"]


def test_going_on_with_another_party_keeps_both():
    guide = Guide()
    guide.write_a_party("Ann", "Bo")
    guide.send("start:Guide a story of your own", screen="start")
    award(guide, 4)
    guide.press("End the story", "Keep this party", "Begin the story")
    assert exported_party(guide, "experience") == {"Anouk": 4, "Bram": 0, "Chidi": 0, "Dewi": 0}
    assert parties(guide) == ["Ann's party", "Anouk's party"]

    guide.send(screen="set-up")
    guide.choose("Ann's party")
    guide.go_on()
    assert guide.game.seats == ("Guide", "Ann", "Bo")


def test_the_ready_made_party_is_not_offered_over_characteristics_that_have_been_typed():
    guide = Guide()
    guide.press("Set up your own")
    guide.send(**{"characteristics.1": "Kracht"})
    assert "Use our ready-made party" not in guide.text


def test_a_double_tap_removes_one_mythmaker_and_undo_puts_them_back():
    guide = Guide()
    guide.write_a_party("Ann", "Bo", "Cy")
    remove = guide.button("Remove")
    for _ in range(2):
        guide.send(**{remove["data-picks"]: remove["value"]})
    assert list(exported_party(guide, "name")) == ["Bo", "Cy"]

    guide.set(2, experience="lots")
    assert [e["value"] for e in guide.all("input") if e["aria-invalid"]] == ["lots"]
    guide.set(2, experience="2")
    guide.press("Undo")
    assert exported_party(guide, "experience") == {"Ann": 0, "Bo": 0, "Cy": 2}


@pytest.mark.parametrize("action", ["import", "item:import:party"])
def test_a_party_goes_to_another_device_as_a_file_and_a_damaged_one_changes_nothing(action):
    first, second = Guide(mythmakers=[{"name": "Åsa", "talents": "Runes"}]), Guide()
    first.press_in_menu("Export party")
    file = first.answer["download"][2]
    second.send(action, file=file)
    second.send("submit", screen="set-up")
    assert second.game.view()["mythmakers"] == first.game.view()["mythmakers"]

    before = second.save, second.kept["collection"]
    second.send(action, file=file[:-20], screen="start")
    assert "This party file cannot be used. It is cut short" in second.refusal
    assert (second.save, second.kept["collection"]) == before


def test_the_sheets_to_print_are_those_of_the_party_at_the_table():
    guide = Guide(mythmakers=[{"name": "Ann", "ratings": "9 8 7 6 5", "anchor": "A bell"}])
    guide.press_in_menu("Print sheets")

    assert "Mythmaker Ann Experience 0 9 Mind 8 Body" in guide.text
    assert "Anchor A bell" in guide.text


def test_a_set_up_in_which_nobody_is_written_seats_the_ready_made_party_and_keeps_nothing():
    guide = Guide()
    guide.press("Set up your own", "Begin the story")
    assert guide.game.seats == ("Guide", "Anouk", "Bram", "Chidi", "Dewi")
    assert guide.kept["collection"] == ""
