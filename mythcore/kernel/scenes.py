"""A set position for a rules page, with a script where it retells a worked example."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from mythcore.kernel.match import Match
from mythcore.kernel.rules import Rules
from mythcore.kernel.steps import Step


class Cue(NamedTuple):
    """The answer to give when a step next asks. Earlier prompts take their default answers."""

    step: type[Step[Any]]
    answer: str
    #: What the reader is told before this answer is played.
    note: str = ""
    text: str = ""


class Scene(NamedTuple):
    title: str
    lay_out: Callable[[], tuple[Any, Sequence[Step[Any]]]]
    #: The cues that are played before the reader sees the scene.
    prelude: tuple[Cue, ...] = ()
    script: tuple[Cue, ...] = ()
    #: What the reader is told once the script has been followed to its end.
    closing: str = ""
    #: The bot in each seat that the reader does not play.
    bots: Mapping[str, str] = {}

    def begin(self, rules: Rules[Any], seed: int | None) -> Match[Any]:
        match = Match.begin(rules, *self.lay_out(), seed)
        _perform(match, self.prelude)
        return Match(rules, match.position, match.log)

    def moves(self, rules: Rules[Any]) -> list[Cue]:
        """The script with a cue for every move, defaults included."""
        return _perform(self.begin(rules, seed=0), self.script)


def _perform(match: Match[Any], cues: Sequence[Cue]) -> list[Cue]:
    played = []
    for cue in cues:
        while match.prompt and type(match.step) is not cue.step:
            played.append(Cue(type(match.step), match.prompt.default))
            match.play(match.prompt.default)
        played.append(cue)
        match.play(cue.answer, cue.text)
    return played
