"""The Guide's table, and the party that it keeps."""

import json

import pytest

import mythcore
from tests.table.visitor import Visitor


class Guide(Visitor):
    def __init__(self, scene="", **set_up):
        save = mythcore.new("mythwatch", seed=1, **set_up).save() if set_up else ""
        super().__init__("mythwatch", scene, save)

    shelf = property(lambda self: json.loads(self.kept["shelf"]))
    said = property(lambda self: [event.text for event in self.game.log()])

    def tap(self, label):
        """Press the key that a screen reader would call so."""
        key = next(b for b in self.all("button") if (b["aria-label"] or "").startswith(label))
        self.send(**{key["data-picks"]: key["value"]})

    def write_a_party(self, *names):
        self.press("Set up your own")
        fields = {f"characteristics.{n}": name for n, name in enumerate("ABCD", 1)}
        for number, name in enumerate(names, 1):
            fields[f"mythmakers.{number}.name"] = name
            if number > 1:
                self.press("Add a Mythmaker")
        self.send(**fields)

    def award(self, experience):
        self.press("Override")
        self.choose("Experience")
        self.type("override-number", str(experience))
        self.go_on()


def kept(guide, key):
    return [sheet[key] for sheet in guide.shelf["mythmakers"]]


def test_a_stunt_takes_three_taps_and_shows_its_chances_first():
    guide = Guide(mythmakers=3)
    guide.tap("Bram: Mind")
    guide.tap("Threshold 1")
    # Two dice both miss one time in four, and three one time in eight.
    assert "succeeds 75% of the time" in guide.text
    assert "Bram: Mind · Threshold 1 · 75%" in guide.text
    for name in ("Bram", "Anouk", "Chidi"):
        assert f"{name}'s fate die 75% → 88%" in guide.text

    guide.press("Roll")
    assert "Bram tries a Stunt with Mind, against Threshold 1." in guide.text
    assert guide.game.view()["stunts"] == 1


def test_each_fate_die_shows_what_it_adds_to_those_already_chosen():
    guide = Guide(mythmakers=2)
    guide.tap("Bram: Mind")
    guide.tap("Threshold 1")
    guide.press("Anouk's fate die")

    assert "Bram's fate die 88% → 93.8% Anouk's fate die 75% → 88%" in guide.text


def test_the_line_above_roll_names_a_modifier_and_the_fate_dice_that_it_would_spend():
    guide = Guide(mythmakers=2)
    guide.tap("Bram: Mind")
    guide.tap("Threshold 1")
    guide.press("Anouk's fate die")
    assert "Bram: Mind + 1 fate · Threshold 1 · 88%" in guide.text

    guide.type("dice-", "1")
    assert "Bram: Mind \N{MINUS SIGN} 1 + 1 fate · Threshold 1 · 75%" in guide.text


def test_a_move_for_several_says_so_while_it_includes_nobody():
    guide = Guide(mythmakers=3)
    guide.press("Lose Resolve")
    guide.choose("Several")
    assert "Nobody is included yet." in guide.text

    guide.press("Include Bram")
    assert "Nobody is included yet." not in guide.text


def test_the_whole_order_is_shown_and_someone_who_has_left_is_not_said_to_have_the_turn():
    guide = Guide(mythmakers=2)
    guide.press("Take turns")
    assert "In the order Anouk and Bram" in guide.text

    guide.go_on()
    guide.press("Override")
    guide.choose("Setbacks")
    guide.type("override-number", "2")
    guide.go_on()
    assert "Round 1: Anouk is out. Tap Next turn." in guide.text


def test_whoever_throws_real_dice_throws_the_explosions_too():
    guide = Guide(mythmakers=2)
    guide.tap("Bram: Mind")
    guide.press("Real dice")
    guide.send("submit", faces="6 1")
    # One hit is in hand, and the Threshold is 2.
    assert "Bram rolls 1 six again" in guide.text
    assert "succeeds 50% of the time" in guide.text

    guide.send("submit", faces="5")
    assert guide.said[-1] == "2 hits against Threshold 2: the Stunt succeeds."


def test_the_warning_follows_the_loss_and_the_cascade_is_shown_before_any_recovery():
    guide = Guide("cascade")
    assert "Brings down Anouk, then Bram." in guide.text
    guide.tap("Lose 2")
    assert "Nobody is brought down." in guide.text
    guide.choose("50")
    guide.go_on()

    assert "Chidi loses 2 Resolve. Chidi 5 → 3." in guide.text
    assert "Anouk tries to recover" in guide.text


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
    assert (guide.kept["values"]["mythmakers.1.name"], guide.kept["shelf"]) == ("Ann", "")


def test_a_party_is_kept_with_what_it_earns_and_is_offered_for_the_next_story():
    guide = Guide()
    guide.write_a_party("Ann", "Bo")
    guide.go_on()
    guide.award(3)
    guide.award(5)
    guide.press("Undo")
    assert kept(guide, "experience") == [3, 0]

    guide.send("submit", screen="start")
    guide.award(9)
    guide.send("submit", screen="set-up")
    assert guide.game.seats == ("Guide", "Ann", "Bo")
    assert guide.game.view()["mythmakers"][0]["experience"] == 3


def test_a_namesake_in_another_story_does_not_overwrite_a_kept_sheet():
    guide = Guide()
    guide.press("Set up your own")
    guide.press("Use our ready-made party")
    guide.send("board:keep", **{"mythmakers.1.experience": "20"})
    guide.send("submit", screen="start")
    guide.award(1)

    assert kept(guide, "experience") == [20, 0, 0, 0]


def test_someone_who_sits_a_story_out_stays_in_the_party():
    guide = Guide()
    guide.write_a_party("Ann", "Bo")
    guide.send("submit", **{"mythmakers.1.plays": "no"})
    assert guide.game.seats == ("Guide", "Bo")

    guide.press("End the story")
    guide.press("Go on with this party")
    guide.go_on()
    assert guide.game.seats == ("Guide", "Ann", "Bo")


def test_a_party_exported_during_a_story_includes_whoever_sits_it_out():
    guide = Guide()
    guide.write_a_party("Ann", "Bo", "Cy")
    guide.send("submit", **{"mythmakers.1.plays": "no"})
    guide.award(4)
    guide.press("Export party")

    sheets = json.loads(guide.answer["download"][2])["mythmakers"]
    assert [(s["name"], s["experience"]) for s in sheets] == [("Ann", 0), ("Bo", 4), ("Cy", 0)]


@pytest.mark.parametrize(
    ("edit", "whom"),
    [
        ({"mythmakers.2.experience": "20"}, "Bram."),
        ({"characteristics.1": "Kracht"}, "Anouk, Bram, Chidi and Dewi."),
    ],
)
def test_the_form_warns_before_namesakes_replace_kept_sheets(edit, whom):
    guide = Guide()
    guide.press("Set up your own")
    guide.press("Use our ready-made party")
    guide.send("board:keep", **edit)
    assert "Going on changes" not in guide.text

    guide.send("submit", screen="start")
    guide.press("End the story")
    guide.press("Go on with this party")
    assert f"Going on changes what this browser has kept for {whom}" in guide.text


def test_the_ready_made_party_is_not_offered_over_characteristics_that_have_been_typed():
    guide = Guide()
    guide.press("Set up your own")
    guide.send(**{"characteristics.1": "Kracht"})
    assert "Use our ready-made party" not in guide.text


def test_the_form_warns_before_a_kept_mythmaker_is_forgotten():
    guide = Guide()
    guide.write_a_party("Ann", "Bo", "Cy")
    guide.press("Keep for later")
    guide.send("board:remove:2")
    assert "forgets Bo." in guide.text
    assert kept(guide, "name") == ["Ann", "Bo", "Cy"]

    guide.go_on()
    assert kept(guide, "name") == ["Ann", "Cy"]


@pytest.mark.parametrize("action", ["import", "board:import"])
def test_a_party_goes_to_another_device_as_a_file_and_a_damaged_one_changes_nothing(action):
    first, second = Guide(mythmakers=[{"name": "Åsa", "talents": "Runes"}]), Guide()
    first.press("Export party")
    file = first.answer["download"][2]
    second.send(action, file=file)
    second.go_on()
    assert second.game.view()["mythmakers"] == first.game.view()["mythmakers"]

    before = second.save, second.shelf
    second.send(action, file=file[:-20], screen="start")
    assert "This party file cannot be used. It is cut short" in second.refusal
    assert (second.save, second.shelf) == before


def test_a_kept_party_that_will_not_open_can_still_be_exported():
    guide = Guide()
    guide.kept["shelf"] = '{"format": "mythwatch-party", "vers'
    guide.press("Set up your own")
    assert "damaged, or from a newer Mythcore" in guide.text

    guide.press("Export kept party")
    assert guide.answer["download"][2] == guide.kept["shelf"]


def test_the_sheets_to_print_are_those_of_the_party_at_the_table():
    guide = Guide(mythmakers=[{"name": "Ann", "ratings": "9 8 7 6 5", "anchor": "A bell"}])
    guide.press("Print sheets")

    assert "Mythmaker Ann Experience 0 9 Mind 8 Body" in guide.text
    assert "Anchor A bell" in guide.text


def test_at_the_end_each_mythmaker_has_a_line_of_their_own():
    guide = Guide(mythmakers=3)
    guide.press("End the story")
    assert [line["data-kind"] for line in guide.all("p") if line["data-kind"]].count("mark") == 3
