"""The guided battle as a page draws it."""

import mythcore
from mythcore.games.mythender.rules.adventure import roster
from mythcore.games.mythender.rules.party import read_party
from tests.games.mythender.test_roster import ASA
from tests.games.mythender.web.test_adventure import exported
from tests.web.table.visitor import Visitor

FIRST = "First adventure: Thorberge"


def learner(**set_up):
    return Visitor("mythender", "learn", mythcore.new("mythender", tutorial=True, **set_up).save())


def pools(visitor):
    return {element["data-pool"] for element in visitor.elements if element["class"] == "me-pool"}


def until(visitor, words):
    while words not in visitor.text:
        assert not visitor.over
        visitor.go_on()


def test_a_pool_appears_with_its_lesson_and_then_stays_in_sight():
    visitor, shown = learner(seed=1), []
    while "The pass is yours" not in visitor.text:
        assert pools(visitor) >= set(shown)
        shown += pools(visitor) - set(shown)
        visitor.go_on()
    assert shown == ["thunder", "storm", "lightning", "might"]


def test_any_choice_is_played_by_one_tap_and_can_be_undone():
    visitor = learner(seed=1)
    until(visitor, "Sigrun's Weapon")
    visitor.press("Shield-sisters")
    assert "Sigrun charges Shield-sisters" in visitor.text

    visitor.press("Undo")
    visitor.press("Winter axe")
    assert "Sigrun charges Winter axe" in visitor.text


def test_the_last_action_is_taken_with_the_real_controls():
    visitor = learner(seed=1)
    until(visitor, "Tap a scale")
    assert {"Legendary", "Mythic", "Titanic", "Drain"} <= set(visitor.text.split())
    assert "Faces death" in visitor.text
    visitor.go_on()
    assert "To Push Forward is" in visitor.text
    assert "Double down +1" in visitor.text

    until(visitor, "You have Ended your first Myth")


def test_a_blight_takes_the_learners_name_for_it_unless_that_is_too_long():
    visitor = learner(seed=1)
    until(visitor, "Name your Blight")
    visitor.type("-text", "x" * 81)
    visitor.go_on()
    assert "at most 80 characters" in visitor.refusal

    visitor.type("-text", "<i>Ash</i>")
    visitor.go_on()
    assert "Blights: The killing frost <i>Ash</i>" in visitor.text


def test_a_guided_save_can_be_finished_or_left_at_the_ordinary_table():
    save = mythcore.new("mythender", tutorial=True, seed=1, dice="manual").save()
    visitor = Visitor("mythender", save=save)
    until(visitor, "You have Ended your first Myth")
    visitor.press_in_menu("New battle")
    assert "Quick start" in visitor.buttons()


def test_the_lesson_ends_by_offering_an_ordinary_game_or_the_first_adventure():
    visitor = learner(seed=1)
    until(visitor, "You have Ended your first Myth")
    offers = {a.text.strip(): (a["href"], a.has("data-main")) for a in visitor.all("a")}

    assert visitor.over
    assert offers["Play a real battle"] == ("/site/mythender/play/?screen=start", True)
    assert offers[FIRST] == ("/site/mythender/play/?screen=first-adventure", False)


def test_real_dice_are_typed_in_after_the_lesson_that_calls_for_them():
    visitor = Visitor("mythender")
    visitor.press(FIRST)
    visitor.send(**{"real-dice": "yes"})
    until(visitor, "Storm dice")
    visitor.go_on()
    visitor.type("faces", "4 5 6 2 6 3")
    visitor.press("Use these dice")

    assert "3 Storm successes win 3 Thunder dice." in visitor.text
    assert pools(visitor) == {"thunder", "storm", "lightning"}


def test_a_person_among_bots_is_given_the_lessons_about_their_seats_too():
    visitor = Visitor("mythender")
    visitor.press(FIRST)
    visitor.send(**{"player.0": "sensible", "player.1": "strong", "player.2": "sensible"})
    for title in ("Charge a Weapon", "No action fails", "a scar on the land"):
        until(visitor, title)
        assert not visitor.answer["waiting"]


def test_the_first_adventure_takes_the_rosters_party_and_writes_on_their_sheets():
    visitor = Visitor("mythender")
    visitor.send("import", file=roster.write([roster.as_sheet(read_party([ASA])[0])]))
    visitor.send(screen="first-adventure", mythenders="1")
    until(visitor, "Åsa's Weapon")
    while "No Thunder left" not in visitor.text:
        visitor.press("Let Åsa die") if "Still standing" in visitor.text else visitor.go_on()
    visitor.go_on()
    assert exported(visitor)["Åsa"]["permanent_corruption"] == ASA["permanent_corruption"] + 1


def test_a_rematch_of_the_first_adventure_has_no_guide():
    game = mythcore.new("mythender", seed=2, adventure=True, tutorial=True, mythenders=["Ada"])
    while game.prompt:
        game.play(game.prompt.default)
    visitor = Visitor("mythender", save=game.save())
    visitor.press("Rematch")

    ordinary = mythcore.new("mythender", adventure=True, mythenders=["Ada"])
    assert visitor.game.view() == ordinary.view()


def cited(visitor):
    return {b.text.strip(): b["data-cites"] for b in visitor.all("button") if b["data-cites"]}


def test_thorberges_text_is_offered_at_each_scene_and_its_epilogue_stays_on_the_ending():
    game, scenes = mythcore.new("mythender", seed=2, adventure=True, tutorial=True), []
    while game.prompt:
        if game.prompt.rule.startswith("mythender/thorberge"):
            visitor = Visitor("mythender", save=game.save())
            scenes.append((cited(visitor)["Read aloud"].partition("#")[2], visitor))
            told = game.prompt.text
        game.play(game.prompt.default)
    assert [name for name, _ in scenes] == ["approach", "einherjar", "fort", "thor", "epilogue"]

    for name, visitor in scenes:
        if name == "thor":
            assert cited(visitor)["Scene"] == "mythender/thorberge#fort"
        visitor.show("menu")
        assert cited(visitor)["Thorberge: read aloud"] == "mythender/thorberge"
    assert told in Visitor("mythender", save=game.save()).text


def test_another_adventure_does_not_mention_thorberge():
    visitor = Visitor("mythender")
    visitor.press("Quick adventure")
    visitor.show("menu")
    assert "Thorberge" not in visitor.text
