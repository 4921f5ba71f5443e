"""A whole lesson for the toy game, which has hidden hands, from only what a game must supply."""

from dataclasses import dataclass

import pytest

import mythcore
from mythcore.kernel.game import match_of
from mythcore.kernel.scenes import Scene
from mythcore.kernel.steps import STEPS
from mythcore.play.guide import Guide
from mythcore.play.lessons import Advice, Lesson, Tutorial
from mythcore.web.table import board
from tests.kernel.conftest import toy  # noqa: F401
from tests.kernel.toy import DECK, RULE, Bet, Finish, Table, ToyRules, Turn, Window
from tests.web.table.toy_board import Indiscreet
from tests.web.table.visitor import Visitor


@dataclass
class TaughtTable(Table):
    taught: tuple[str, ...] | None = None


class ToyTutorial(Tutorial[TaughtTable]):
    game = "toy"
    rule = RULE
    lessons = {  # noqa: RUF012
        "welcome": Lesson("Welcome", "You are {name}. The higher score wins.", "Begin", RULE),
        "turn": Lesson("Your turn", "A card can score.", "", RULE, again="Once more."),
        "passed": Lesson("A wasted turn", "A pass never scores.", "Go on", RULE),
        "bet": Lesson("How much?", "The die must show more.", "", RULE),
        "nope": Lesson("Stop her", "A Nope negates a card.", "Say Nope", "toy#nope"),
    }

    def lessons_before(self, state, step):
        return ["welcome"] if isinstance(step, Turn) else []

    def advise(self, state, step, prompt):
        match step:
            case Turn("Bob"):
                return Advice(lesson="turn", poor={"no": "passed"})
            case Bet("Bob"):
                return Advice(("3", "1"), "bet")
            case Window("Bob") if "nope" not in state.taught:
                return Advice(("nope",), "nope")
        return None


@pytest.fixture
def learner(toy, monkeypatch):  # noqa: F811
    known = set(STEPS)
    guide = Guide(ToyTutorial())

    def lay_out():
        hands = {"Bob": ["bet", "nope", "strike"], "Ann": ["strike"] * 3}
        table = TaughtTable(["bet"] * len(DECK), hands, {"Bob": 0, "Ann": 0})
        return guide.begin(table, [*[Turn("Bob"), Turn("Ann")] * 2, Finish()])

    class Classroom(Indiscreet):
        scenes = {"learn": Scene("Learn", lay_out)}  # noqa: RUF012

    monkeypatch.setattr(ToyRules, "state_type", TaughtTable)
    monkeypatch.setattr(board, "find", lambda game: Classroom())
    yield Visitor("toy", "learn")
    for id_ in set(STEPS) - known:
        del STEPS[id_]


def main(visitor):
    (control,) = (element for element in visitor.elements if element.has("data-main"))
    return control


def test_the_main_button_alone_finishes_a_lesson_and_then_offers_an_ordinary_game(learner):
    pressed = []
    while not learner.over:
        assert "Ann holds ?" in learner.text
        pressed.append(main(learner).text.strip())
        learner.go_on()

    # The sensible bot advises the last card in the alphabet, and plays Ann unasked.
    assert pressed == ["Begin", "Play a strike", "Say Nope", "Play a bet", "3"]
    assert main(learner)["href"] == "/site/toy/play/?screen=start"


def test_a_poor_choice_is_played_then_explained_and_can_be_taken_back(learner):
    learner.press("Begin", "Pass")
    assert "Bob passes." in learner.text
    assert "A pass never scores." in learner.text

    learner.press("Undo")
    assert "A card can score." in learner.text


def test_a_lesson_that_comes_again_is_shorter(learner):
    learner.press("Begin", "Play a strike", "Say Nope")
    assert "Once more." in learner.text


def test_a_number_is_limited_to_those_advised_and_a_save_goes_on_from_mid_lesson(learner):
    learner.press("Begin", "Play a bet")
    game = mythcore.load(learner.save)
    with pytest.raises(mythcore.MythcoreError, match="Choose 3 or 1"):
        game.play(2)

    game.play(1)
    assert any(event.text.startswith("Bob rolls") for event in game.log())


def test_a_position_that_has_lost_its_record_of_lessons_plays_on_as_an_ordinary_game():
    game = mythcore.new("titan", seed=1, tutorial=True)
    match_of(game).position.state.taught = None

    game.play("next")
    assert "next" not in [choice.id for choice in game.prompt.choices]
