"""Gather a stage's prompts into one form, by playing them out in the screen's sandbox.

The sandbox holds no secret, and play in it stops before any dice are thrown or cards are drawn.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mythcore.errors import MythcoreError, blame
from mythcore.kernel.answers import Odds
from mythcore.kernel.oddsmaker import Figures
from mythcore.kernel.prompts import CHANCE, Answer, Choice, Prompt, Stage
from mythcore.kernel.scenes import Cue
from mythcore.kernel.steps import Step, Throw
from mythcore.kernel.text import tidy
from mythcore.play.lookahead import Lookahead
from mythcore.play.screen import Screen
from mythcore.web.table.field_names import FormValues

# A designer's game may ask the same question for ever, as long as it is given the usual answer.
_MOST_MOVES = 300


@dataclass
class Field:
    """One prompt of a form, and the answer that the form holds for it."""

    name: str
    step: Step[Any]
    prompt: Prompt
    answer: str
    #: How many of the form's moves lead up to it.
    moves_before: int
    text: str = ""
    error: MythcoreError | None = None
    #: Works out `odds`. It is called only if the field is drawn, since odds take time.
    find_odds: Callable[[], Mapping[str, Figures]] = dict
    #: Says what could still change the odds, such as a card played in answer.
    caveat: str = ""

    @cached_property
    def odds(self) -> Mapping[str, Figures]:
        """The odds of each answer that leads to a roll, with the rest of the form as it stands."""
        return self.find_odds()

    @property
    def chosen(self) -> Choice | None:
        return next((choice for choice in self.prompt.choices if choice.id == self.answer), None)


class Draft:
    """The move that a person is making, as the form's fields stand."""

    def __init__(
        self,
        screen: Screen,
        values: Mapping[str, str],
        aside: Choice | None = None,
        *,
        is_drawn: bool = True,
    ) -> None:
        """A draft that is only played, and not drawn, spares each field a copy for its odds."""
        self._offers_odds = is_drawn and screen.shows_odds
        self._screen, self._answers = screen, FormValues(values)
        self._trial = screen.sandbox.copy()
        self._match = match = self._trial.match

        self.aside = aside
        self.fields: list[Field] = []
        #: Every move that the form leads to, with the bots' moves in between.
        self.moves: list[tuple[Answer, str]] = []
        #: The moves that are a person's to make. The Room makes the others again by itself.
        self.own_moves: list[tuple[Answer, str]] = []
        #: What a worked example says about these moves.
        self.notes: list[str] = []
        #: Whether a field differs from a worked example's script.
        self.departs = False
        #: Why each choice that cannot be afforded is barred, by its label.
        self.out_of_reach: dict[str, str] = {}

        # An aside's form ends when the steps that were pending before it are reached again.
        steps_after_form = len(match.position.pending) if aside else 0
        if aside and not aside.writes:
            self._play(aside.id)
        self.stage = match.step.stage(match.position.state) if match.prompt else Stage("")
        self._note_out_of_reach()
        while (prompt := match.prompt) and len(match.position.pending) > steps_after_form:
            if not self._belongs_in_the_form(prompt):
                break
            self._answer(prompt)
            if not self._has_gone_too_far():
                self._note_out_of_reach()

        is_unknown = self._has_met_the_unknown()
        starts_a_round = any(entry.kind == "heading" for entry in match.log)
        #: How things would stand after the form, or None if that depends on hidden cards or dice.
        self.state = None if is_unknown else match.seen(screen.viewer)
        #: The roll that the form leads to.
        self.roll: Prompt | None = None
        if self._ends_in_a_roll() and not (aside or is_unknown or starts_a_round):
            self.roll = prompt
        #: Whether the form has nothing but that roll, which a person is to throw.
        self.only_rolls = bool(self.roll and not self.moves and screen.may_answer)
        #: Whether that person is throwing real dice, and must type their faces.
        self.waits_for_faces = self.only_rolls and (
            screen.real_dice or "faces" in values or not self._trial.roll_comes_unasked
        )
        #: The faces that a worked example rolls there.
        self.cue = self._next_cue() if self.roll else None
        if self.cue:
            self.notes.append(self.cue.note)

    @property
    def error(self) -> MythcoreError | None:
        return next((field.error for field in self.fields if field.error), None)

    @property
    def gist(self) -> str:
        """The chosen answers in one line, for when the fields have scrolled out of sight."""
        chosen = (field.chosen for field in self.fields if not field.prompt.numbers)
        labels = (choice.label for choice in chosen if choice and choice.id != "no")
        return " · ".join(dict.fromkeys(labels))

    def odds(self) -> Odds | None:
        step = self._match.step if self.roll and self._screen.shows_odds else None
        try:
            return step.odds(self.state) if isinstance(step, Throw) else None
        except MythcoreError:
            # The pool is too large for odds, and can still be rolled.
            return None

    @cached_property
    def figures(self) -> Figures:
        """The odds of the roll that the form leads to."""
        return self._lookahead().of_roll() if self.roll and self._screen.shows_odds else ()

    def _lookahead(self) -> Lookahead[Any]:
        bots = {} if self.aside else self._trial.seating.bots
        return Lookahead(self._match, self._screen.viewer, bots)

    def _offer_odds(self, field: Field) -> None:
        lookahead, answers = self._lookahead(), self._answers.copy()

        def find_odds() -> Mapping[str, Figures]:
            known = self.figures or None
            return lookahead.of_choices(lambda: answers.copy().fill, field.answer, known)

        field.find_odds, field.caveat = find_odds, lookahead.caveat

    def _ends_in_a_roll(self) -> bool:
        """Whether a roll comes next, and belongs to this form's stage or to none."""
        match = self._match
        if not match.prompt or match.prompt.seat != CHANCE:
            return False
        return match.step.stage(match.position.state).title in ("", self.stage.title)

    def _belongs_in_the_form(self, prompt: Prompt) -> bool:
        match = self._match
        if prompt.seat == CHANCE or match.step.stage(match.position.state) != self.stage:
            return False
        if len(self.moves) >= _MOST_MOVES or (self.moves and self._has_gone_too_far()):
            return False
        if self._trial.person_for(prompt):
            return any(seat in self._screen.own_seats for seat in (prompt.seat, *prompt.shared))
        return bool(self.aside) or not self._trial.needs_search

    def _has_gone_too_far(self) -> bool:
        """Whether what comes next depends on another player's hand, or on cards or dice to come."""
        screen = self._screen
        changes_hands = screen.rules.keeps_secrets and self._trial.asked != screen.asked
        return changes_hands or self._has_met_the_unknown()

    def _has_met_the_unknown(self) -> bool:
        """Whether the sandbox has used its stand-in cards or dice, and so left the real game."""
        match = self._match
        return match.position.chance.drawn > 0 or any(entry.reveals for entry in match.log)

    def _next_cue(self) -> Cue | None:
        """Give the script's next move, if the game and this form have followed it so far."""
        cues, moves = self._screen.script.cues, self._match.moves
        follows = all(move.answer == cue.answer for move, cue in zip(moves, cues, strict=False))
        return cues[len(moves)] if follows and len(moves) < len(cues) else None

    def _answer(self, prompt: Prompt) -> None:
        # The person who opens an aside answers all its questions, even those for a bot's seat.
        if not self.aside and (answer := self._trial.unprompted_answer()) is not None:
            self._match.play(answer)
            self.moves.append((answer, ""))
            return
        cue, step, answers = self._next_cue(), self._match.step, self._answers
        if (name := answers.next_name(step, prompt)) is None:
            self._play(prompt.choices[0].id)
            return

        usual = cue.answer if cue else self._preselected(step, prompt)
        field = Field(name, step, prompt, answers.given(name, prompt, usual), len(self.moves))
        if field.chosen and field.chosen.writes:
            field.text = answers.values.get(f"{name}-text", cue.text if cue else "")
        if cue and cue.answer == field.answer:
            self.notes.append(cue.note)
        self.departs |= bool(cue and cue.answer != field.answer)
        if self._offers_odds:
            self._offer_odds(field)
        answers.note(step, prompt, field.answer)
        self.fields.append(field)
        self.out_of_reach.update({choice.label: choice.barred for choice in prompt.barred})
        try:
            self._play(field.answer, tidy(field.text))
        except MythcoreError as error:
            # The rest of the form stays in sight while this field is put right.
            # A choice that is on offer can be refused only for the words that go with it.
            field.error = blame(error, f"{name}-text" if field.chosen else name)
            self._play(field.answer if field.chosen else prompt.default)

    def _preselected(self, step: Step[Any], prompt: Prompt) -> str:
        """A person who opens an aside has something of their own in mind."""
        state, rules = self._match.position.state, self._screen.rules
        return prompt.default if self.aside else str(rules.preselected(state, step, prompt))

    def _play(self, answer: Answer, text: str = "") -> None:
        self._match.play(answer, text)
        self.moves.append((answer, text))
        self.own_moves.append((answer, text))

    def _note_out_of_reach(self) -> None:
        if self.aside:
            return
        for stage, seat, label, why in self._match.position.out_of_reach:
            if seat in self._screen.own_seats and stage == self.stage.title:
                self.out_of_reach[label] = why
