"""The guide, which gives a game's lessons by wrapping each pending step in one of its own."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from types import new_class
from typing import Any, TypeVar

from mythcore.kernel.answers import Odds
from mythcore.kernel.prompts import Choice, Prompt, Stage
from mythcore.kernel.steps import Ask, Do, Position, Step, Throw
from mythcore.play.lessons import Advice, Lesson, Tutorial, is_guided, taught

T = TypeVar("T", bound=Step[Any])

#: The guide of each game that has been imported so far, by the game's id.
_GUIDES: dict[str, "Guide"] = {}


class Guide:
    """Make one as a game is imported, so that saves can find its steps."""

    def __init__(self, tutorial: Tutorial[Any]) -> None:
        self.tutorial, _GUIDES[tutorial.game] = tutorial, self
        self.wrap = self._step("guide", _Guided)
        self.explain = self._step("explain", _Explain)
        self.question = self._step(
            "teach", CoachedQuestion if tutorial.coaches else _GuidedQuestion
        )
        if tutorial.rolls_dice:
            self.roll = self._step("watch", _GuidedRoll)

    def _step(self, name: str, kind: type[T]) -> type[T]:
        """A step's id begins with its game's, so each game has its own subclasses."""
        naming = {"id": f"{self.tutorial.game}.{name}", "rule": self.tutorial.rule}
        return new_class(kind.__name__, (kind,), naming)

    def begin(self, state: Any, steps: Iterable[Step[Any]]) -> tuple[Any, Sequence[Step[Any]]]:
        """Turn the set-up of an ordinary game into that of a guided one."""
        state.taught = ()
        return state, list(map(self.wrap, steps))

    @contextmanager
    def unwrapping(self, play: Position[Any], step: Step[Any]) -> Iterator[None]:
        """Unwrap the pending steps while an ordinary step runs, since it may look at them."""
        play.pending[:] = map(unwrapped, play.pending)
        # Pushing and taking the step makes the log cite the step's own rule instead of the guide's.
        play.then(step)
        play.take()
        try:
            yield
        finally:
            play.pending[:] = map(self.wrap, play.pending)

    def advice(self, state: Any, question: Ask[Any], prompt: Prompt) -> Advice:
        advice = self.tutorial.advise(state, question, prompt) or Advice()
        if advice.answers:
            return advice
        rules = self.tutorial.rules
        best = str(rules.sensible(rules.seen(state, prompt.seat), question, prompt))
        others = (choice.id for choice in prompt.choices if choice.id != best)
        return advice._replace(answers=(best, *others))

    def answer(self, play: Position[Any], question: Ask[Any], choice: Choice, words: str) -> None:
        with self.unwrapping(play, question):
            question.answer(play, (choice.value, words) if choice.writes else choice.value)


def unwrapped(step: Step[Any]) -> Step[Any]:
    """Give the game's ordinary step that is inside one of the guide's, if there is one."""
    return step.inner if isinstance(step, _Guided | _GuidedRoll | _GuidedQuestion) else step


def _guide_of(step: Step[Any]) -> Guide:
    return _GUIDES[step.id.partition(".")[0]]


def _choice(prompt: Prompt, answer: str) -> Choice:
    """Find an answer among the choices. Any other answer is one of the prompt's numbers."""
    found = next((choice for choice in prompt.choices if choice.id == answer), None)
    return found or Choice(answer, answer, "", int(answer))


class _Guided(Do[Any]):
    inner: Step[Any]

    def run(self, play: Position[Any]) -> None:
        guide, state, step = _guide_of(self), play.state, self.inner
        tutorial = guide.tutorial
        if not is_guided(state):
            # Only a forged save comes here. With no record of lessons, one would repeat for ever.
            play.then(step)
            return
        due = (each for each in tutorial.lessons_before(state, step) if each not in taught(state))
        if lesson := next(due, ""):
            play.then(tutorial.own_step(lesson) or guide.explain(lesson), self)
        elif tutorial.ends_before(state, step):
            state.taught = None
            play.pending[:] = map(unwrapped, [*play.pending, self])
            tutorial.leave(play)
        elif tutorial.is_played_as_usual(state, step):
            play.then(step)
        elif isinstance(step, Throw):
            play.then(guide.roll(step))
        elif isinstance(step, Ask):
            self._ask(play, guide, step)
        else:
            assert isinstance(step, Do)
            with guide.unwrapping(play, step):
                tutorial.run(play, step)

    @staticmethod
    def _ask(play: Position[Any], guide: Guide, question: Ask[Any]) -> None:
        if (prompt := question.ask(play.state)) is None:
            return
        advice = guide.advice(play.state, question, prompt)
        if advice.lesson:
            play.then(guide.question(advice.lesson, question, advice.answers))
        else:
            guide.answer(play, question, _choice(prompt, advice.answers[0]), "")


class _GuidedRoll(Throw[Any]):
    inner: Step[Any]

    @property
    def _throw(self) -> Throw[Any]:
        assert isinstance(self.inner, Throw)
        return self.inner

    def ask(self, state: Any) -> Prompt | None:
        return self._throw.ask(state)

    def odds(self, state: Any) -> Odds | None:
        return self._throw.odds(state)

    def rolled(self, play: Position[Any], faces: list[list[int]]) -> None:
        guide = _guide_of(self)
        with guide.unwrapping(play, self.inner):
            guide.tutorial.rolled(play, self._throw, faces)


class LessonPrompt(Ask[Any]):
    """A lesson is a prompt of its own, even where it has only one answer."""

    always_asks = True
    lesson: str

    @property
    def content(self) -> Lesson:
        return _guide_of(self).tutorial.lessons[self.lesson]

    def subject(self, state: Any) -> str:
        """Name the seat that the lesson is about."""
        return _guide_of(self).tutorial.subject(state)

    def stage(self, state: Any) -> Stage:
        words = _guide_of(self).tutorial.words(state, self.subject(state))
        return Stage(self.content.title.format_map(words), serial=len(taught(state)))

    def text(self, state: Any) -> str:
        lesson, words = self.content, _guide_of(self).tutorial.words(state, self.subject(state))
        text = lesson.again if self.lesson in taught(state) and lesson.again else lesson.text
        return text.format_map(words)

    def offer(self, state: Any, *choices: Choice) -> Prompt:
        tutorial, lesson, subject = _guide_of(self).tutorial, self.content, self.subject(state)
        words, is_repeated = tutorial.words(state, subject), self.lesson in taught(state)
        seat, *others = tutorial.learners(state, subject)
        if lesson.button:
            choices = (choices[0]._replace(label=lesson.button.format_map(words), detail=""),)
        elif is_repeated:
            # Everyone has seen this choice made, so a bot that has the seat can now make its own.
            others = []
        prompt = self.prompt(seat, self.text(state), choices, shared=tuple(others))
        return prompt._replace(rule=lesson.rule)

    def answer(self, play: Position[Any], value: Any) -> None:
        if is_guided(play.state):
            play.state.taught += (self.lesson,)


class _Explain(LessonPrompt):
    def ask(self, state: Any) -> Prompt:
        return self.offer(state, Choice("next", ""))


class _GuidedQuestion(LessonPrompt):
    """An ordinary question, in the guide's words and with only the answers that it allows."""

    inner: Step[Any]
    answers: tuple[str, ...]

    def _ordinary(self, state: Any) -> tuple[Ask[Any], Prompt]:
        assert isinstance(self.inner, Ask)
        prompt = self.inner.ask(state)
        assert prompt
        return self.inner, prompt

    def subject(self, state: Any) -> str:
        _, prompt = self._ordinary(state)
        return prompt.seat

    def ask(self, state: Any) -> Prompt:
        _, prompt = self._ordinary(state)
        choices = (_choice(prompt, answer)._replace(value=answer) for answer in self.answers)
        return self.offer(state, *choices)

    def answer(self, play: Position[Any], value: str | tuple[str, str]) -> None:
        guide, (question, prompt) = _guide_of(self), self._ordinary(play.state)
        answer, words = (value, "") if isinstance(value, str) else value
        why_poor = guide.advice(play.state, question, prompt).poor.get(answer)
        guide.answer(play, question, _choice(prompt, answer), words)
        super().answer(play, value)
        if why_poor:
            play.then(guide.explain(why_poor))


class CoachedQuestion(_GuidedQuestion):
    """An ordinary question as the game puts it, with the advised answer as its default."""

    def stage(self, state: Any) -> Stage:
        return self.inner.stage(state)

    def ask(self, state: Any) -> Prompt:
        _, prompt = self._ordinary(state)
        return prompt._replace(default=self.answers[0])

    def answer(self, play: Position[Any], value: Any) -> None:
        _, prompt = self._ordinary(play.state)
        super().answer(play, next(choice.id for choice in prompt.choices if choice.value == value))
