"""The shared table, as a Mythender battle uses it."""

import pytest

import mythcore
from mythcore.games.mythender.steps.action_roll import RollAction
from mythcore.kernel.prompts import Stage
from tests.web.table.visitor import Visitor

MARKUP = '<img src=x>"&*[a](b)'


def at(**set_up):
    return Visitor("mythender", save=mythcore.new("mythender", seed=1, **set_up).save())


def at_first_roll():
    """The Draugr have 4 Storm and 3 Thunder, and their dice are waiting."""
    visitor = at(myth="Draugr")
    visitor.press("Real dice")
    return visitor


def roll(visitor, faces):
    visitor.type("faces", faces)
    visitor.press("Use these dice")


def log(visitor):
    return " ".join(event.text for event in visitor.game.log())


def test_quick_start_gives_three_mythenders_and_a_lesser_myth():
    visitor = Visitor("mythender")
    visitor.press("Quick start")
    view = visitor.game.view()

    assert (view["myth"]["name"], len(view["mythenders"])) == ("Draugr", 3)


@pytest.mark.parametrize("myth", ["Draugr", "Valkyries", "Odin"])
def test_an_ordinary_round_takes_at_most_fifteen_taps(myth):
    visitor, taps = at(myth=myth), [0] * 8
    while not (view := visitor.game.view())["winners"]:
        taps[view["round"]] += 1
        visitor.go_on()

    assert 0 < max(taps[1 : view["round"]]) <= 15


def test_nothing_is_spent_until_the_main_button_is_pressed():
    visitor = at(myth="Valkyries")
    save = visitor.save
    visitor.press("Sureness")
    assert visitor.save == save

    visitor.press("Roll")
    assert visitor.game.view()["myth"]["might"] == 7 - 3


def test_the_odds_follow_the_choices_before_the_roll():
    visitor = at(myth="Valkyries")
    visitor.show("move")
    # 4 Storm and 2 Thunder, succeeding half the time and then two times in three.
    assert "gain 1 Lightning and end with 4 Thunder" in visitor.text
    visitor.press("Sureness")
    assert "gain 1.3 Lightning and end with 4.7 Thunder" in visitor.text


def test_what_cannot_be_afforded_says_why():
    visitor = at_first_roll()
    roll(visitor, "1111 611")
    visitor.show("move")

    assert "It costs 9 Lightning; Draugr have 1. The cost is tripled" in visitor.text
    assert "It costs 2 Lightning; Draugr have 1. Create a Blight" in visitor.text


def test_the_form_says_why_the_myth_cannot_be_wounded_yet():
    visitor = at(myth="Draugr")
    while "Sigrun acts" not in visitor.text:
        visitor.go_on()
    visitor.press("Real dice")
    roll(visitor, "4 1 1 4")
    assert "You cannot Wound Draugr yet. It costs 4 Lightning; Sigrun has 1." in visitor.text


def test_against_a_god_the_form_starts_on_a_gift_and_a_mythic_action():
    visitor = at(myth="Thor", mythenders=[{"name": "Bo", "heart": "Bearer", "fate": 2}])
    while "Bo rolls" not in log(visitor):
        visitor.go_on()
    assert "Bo takes Grievous Harm: Vicious." in log(visitor)
    assert "Bo takes a Mythic action." in log(visitor)


def test_real_dice_are_kept_in_the_save_until_they_are_entered():
    visitor = Visitor("mythender", save=at_first_roll().save)
    roll(visitor, "4,5,6,1 6 6 1")
    myth = visitor.game.view()["myth"]

    assert (myth["thunder"], myth["lightning"]) == (3 + 3, 2)


@pytest.mark.parametrize(("faces", "cause"), [("1 2", "Too few"), ("1111 117", "no face 7")])
def test_wrong_faces_are_refused_and_stay_in_their_field(faces, cause):
    visitor = at_first_roll()
    save = visitor.save
    roll(visitor, faces)

    assert cause in visitor.refusal
    assert (visitor.save, visitor.kept["values"]["faces"]) == (save, faces)


def test_an_override_does_not_throw_dice_that_are_waiting():
    visitor = at_first_roll()
    visitor.press_in_menu("Override")
    visitor.type("override-number", "5")
    visitor.press("Confirm")

    assert "Override: Draugr's Thunder goes from 3 to 5." in log(visitor)
    assert [pool.size for pool in visitor.game.prompt.pools if pool.size] == [4, 5]


def test_an_override_out_of_range_is_refused():
    visitor = at(myth="Draugr")
    save = visitor.save
    visitor.press_in_menu("Override")
    visitor.type("override-number", "-1")
    visitor.press("Confirm")

    assert "0 to 300" in visitor.refusal
    assert visitor.save == save


def test_undo_takes_back_a_whole_tap_and_the_same_dice_come_again():
    visitor = at(myth="Draugr")
    before = visitor.game.view()
    visitor.press("Roll")
    after = visitor.game.view()
    visitor.press("Undo")
    assert visitor.game.view() == before

    visitor.press("Roll")
    assert visitor.game.view() == after
    assert "taken back" in log(visitor)


def test_playing_solo_stops_at_the_first_choice_that_is_a_persons():
    visitor = Visitor("mythender")
    visitor.press("Play solo")

    assert visitor.game.prompt.text == "Who acts next?"
    assert "Draugr gain" in visitor.text


def test_a_table_of_bots_is_watched_a_round_at_a_time():
    visitor = at(myth="Thor")
    visitor.send(**{f"seat-{number}": "sensible" for number in range(4)})
    rounds = []
    for _ in range(2):
        visitor.press("Continue")
        rounds.append(visitor.game.view()["round"])

    assert rounds == [2, 3]


def test_set_up_names_mythenders_with_their_hearts_and_weapons():
    visitor = Visitor("mythender")
    visitor.press("Set up your own")
    sheet = {"name": " 千代 ", "heart": "Bearer", "weapon0": "Moon blade", "type0": "relic"}
    visitor.send(myth="Loki", mythenders="1", **{f"mythenders.1.{k}": v for k, v in sheet.items()})
    visitor.press("Begin the battle")
    view = visitor.game.view()
    (mythender,) = view["mythenders"]

    assert (view["myth"]["name"], mythender["name"]) == ("Loki", "千代")
    assert mythender["gifts"] == ["grievous_harm"]
    assert mythender["weapons"][0] == {
        "name": "Moon blade",
        "types": ["relic"],
        "boxes": ["free"] * 3,
    }


def test_a_faulty_set_up_is_refused_and_keeps_what_was_typed():
    visitor = Visitor("mythender")
    visitor.press("Set up your own")
    visitor.send(**{"mythenders.1.name": "Ada", "mythenders.2.name": "ADA"})
    visitor.press("Begin the battle")

    assert "Mythender 2: The name 'ADA' is taken" in visitor.refusal
    assert (visitor.save, visitor.kept["values"]["mythenders.1.name"]) == ("", "Ada")


def test_names_and_story_stay_text_in_the_page_and_in_the_markdown():
    visitor = at(myth="Draugr", mythenders=[MARKUP])
    visitor.type("story", MARKUP)
    visitor.press("Roll")
    visitor.press("Log")
    assert visitor.all("img") == []
    assert visitor.text.count(MARKUP) >= 3

    visitor.press("Export the log")
    name, _, markdown = visitor.answer["download"]
    assert name == "mythender-battle.md"
    assert '\n> &lt;img src=x&gt;"&amp;\\*\\[a\\](b)\n' in markdown
    assert "## Round 1\n\n- **Draugr act.** [§](/site/mythender/rounds/#order)" in markdown


def test_each_line_of_the_log_links_to_its_rule():
    visitor = at_first_roll()
    roll(visitor, "1111 111")
    visitor.press("Log")
    lines = [li for li in visitor.all("li") if li.parent["aria-label"] == "Log"]
    links = [a["href"] for a in visitor.all("a") if a.parent in lines]

    assert len(links) == len(visitor.game.log())
    assert "/site/mythender/weapons/#charging" in links


def test_a_blights_name_that_is_too_long_is_refused():
    visitor = Visitor("mythender", "sharing")
    visitor.choose("No Wound")
    visitor.type("create-blight", "x" * 81)
    visitor.go_on()

    assert "at most 80 characters" in visitor.refusal
    assert visitor.save == ""


@pytest.mark.parametrize(
    ("scene", "taps", "pools"),
    [("ben-1", 1, (3, 1, 5)), ("ben-2", 2, (9, 0, 5)), ("ben-3", 4, (5, 4, 3))],
)
def test_the_main_button_steps_through_bens_example(scene, taps, pools):
    visitor = Visitor("mythender", scene)
    for _ in range(taps):
        visitor.go_on()
    ben = visitor.game.view()["mythenders"][0]

    assert (ben["thunder"], ben["lightning"], ben["might"]) == pools
    assert "Play on from here" in visitor.text


def test_bens_last_action_notes_the_miscount_and_ends_the_giants():
    visitor = Visitor("mythender", "ben-4")
    visitor.press("Roll as in the book")
    assert "The book counts seven successes here, but there are eight." in visitor.text
    assert visitor.game.view()["mythenders"][0]["lightning"] == 28

    visitor.press("Roll as in the book")
    assert visitor.game.view()["myth"]["standing"] == "dead"


def test_changing_a_choice_takes_over_from_the_book_and_undo_hands_it_back():
    visitor = Visitor("mythender", "ben-1")
    visitor.choose("Mythic")
    assert "You have taken over" in visitor.text
    assert "Roll as in the book" not in visitor.buttons()

    visitor.press("Roll")
    assert visitor.game.view()["mythenders"][0]["corruption"] == 1
    visitor.press("Undo")
    assert "Roll as in the book" in visitor.buttons()


def test_a_table_whose_myth_is_a_bot_can_still_override():
    visitor = Visitor("mythender")
    visitor.press("Play solo")
    visitor.press_in_menu("Override")
    visitor.type("override-number", "77")
    visitor.press("Confirm")

    assert visitor.game.view()["myth"]["thunder"] == 77


def test_the_main_button_says_what_it_will_play():
    visitor = Visitor("mythender", "opening")
    while "Eamon: go next" not in visitor.text:
        visitor.go_on()
    visitor.press("Eamon")

    assert "Eamon · Legendary · Burning oath · Charge box 1" in visitor.text


def test_the_dice_stay_in_sight_after_an_aside():
    visitor = at_first_roll()
    roll(visitor, "4111 611")
    visitor.press_in_menu("Override")
    visitor.type("override-number", "9")
    visitor.press("Confirm")

    assert "Draugr gain 1 Thunder and 1 Lightning" in visitor.text


def test_a_roll_with_a_stage_of_its_own_is_no_part_of_the_form_before_it(monkeypatch):
    visitor = Visitor("mythender")
    visitor.press("Quick start")
    assert "Real dice" in visitor.buttons()

    monkeypatch.setattr(RollAction, "stage", lambda self, state: Stage("Apart"))
    visitor.send()
    assert "Real dice" not in visitor.buttons()
