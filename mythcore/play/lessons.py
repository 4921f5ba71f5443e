"""What a game supplies to be learned by playing: its lessons' words, and when each applies."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from mythcore.kernel.prompts import Prompt
from mythcore.kernel.rules import Rules
from mythcore.kernel.steps import Do, Position, Step, Throw
from mythcore.play import registry

S = TypeVar("S")


class Lesson(NamedTuple):
    """One idea, on one screen. Its title, texts and button may hold any of `Tutorial.words`."""

    title: str
    text: str
    #: The label of the lesson's only button, or "" if the learner chooses between answers.
    button: str
    rule: str
    #: Tells the game's board which pieces to reveal or point at.
    topic: str = ""
    #: This replaces `text` when the lesson is given a second time.
    again: str = ""
    #: The label of a field for the learner's own words, if the choice takes some.
    writes: str = ""


class Advice(NamedTuple):
    """How one of the game's ordinary questions may be answered."""

    #: The ids of the choices that are allowed, best first. With none, every choice is allowed, and
    #: the sensible bot's comes first.
    answers: tuple[str, ...] = ()
    #: The lesson that puts the question. With none, the guide takes the best answer unasked.
    lesson: str = ""
    #: For each poor answer, the lesson that explains why once the learner has chosen it.
    poor: Mapping[str, str] = {}


class Tutorial(ABC, Generic[S]):
    """A game's lessons, which `guide.Guide` gives during a game on the ordinary steps.

    The game's state needs a field `taught: tuple[str, ...] | None`. It lists the lessons given so
    far, and is None in an ordinary game.
    """

    game: ClassVar[str]
    #: What the guide's own steps cite.
    rule: ClassVar[str]
    #: Saves refer to the lessons' ids, which never change.
    lessons: ClassVar[Mapping[str, Lesson]]
    rolls_dice: ClassVar[bool] = True
    #: Whether a question keeps the table's usual controls and all its choices, below the lesson.
    coaches: ClassVar[bool] = False

    @abstractmethod
    def lessons_before(self, state: S, step: Step[S]) -> Iterable[str]:
        """List the lessons to give before a step. The guide skips those that it has given."""

    @abstractmethod
    def advise(self, state: S, step: Step[S], prompt: Prompt) -> Advice | None:
        """Say how a question may be answered, or give None to leave it to the sensible bot."""

    @property
    def rules(self) -> Rules[S]:
        return registry.find_game(self.game)

    def subject(self, state: S) -> str:
        """Name the seat that a lesson is about, when the lesson puts no question."""
        return self.rules.seats(state)[0]

    def learners(self, state: S, subject: str) -> tuple[str, ...]:
        """List the seats that are given a lesson about the subject. The first one is asked."""
        return self.rules.seats(state)[:1]

    def words(self, state: S, subject: str) -> Mapping[str, object]:
        """Give what stands for each `{key}` in a lesson about the subject."""
        return {"name": subject}

    def own_step(self, lesson: str) -> Step[S] | None:
        """Give the `guide.LessonPrompt` of a lesson that offers a choice which the game lacks."""
        return None

    def is_played_as_usual(self, state: S, step: Step[S]) -> bool:
        """Whether a step, and all that it leads to, keeps the table's usual controls and bots.

        No lesson is given until those steps are done.
        """
        return False

    def run(self, play: Position[S], step: Do[S]) -> None:
        """Run an ordinary step. Override this, or `rolled`, to bend the game for a lesson."""
        step.run(play)

    def rolled(self, play: Position[S], step: Throw[S], faces: list[list[int]]) -> None:
        step.rolled(play, faces)

    def ends_before(self, state: S, step: Step[S]) -> bool:
        """Whether the guide leaves here, and the game goes on as an ordinary one."""
        return False

    def leave(self, play: Position[S]) -> None:
        """Add any steps to the ordinary game that the guide has just left."""


def taught(state: Any) -> tuple[str, ...]:
    return state.taught or ()


def is_guided(state: object) -> bool:
    return getattr(state, "taught", None) is not None
