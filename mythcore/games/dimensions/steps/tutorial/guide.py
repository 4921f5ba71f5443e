"""The guided game, as the shared guide runs it."""

from collections.abc import Iterable, Mapping, Sequence

from mythcore.games.dimensions.rules.secrets import shuffle_deck
from mythcore.games.dimensions.rules.state import World
from mythcore.games.dimensions.steps.base import Decide, Next, Play
from mythcore.games.dimensions.steps.contest_roll import RollBout
from mythcore.games.dimensions.steps.dice_roll import RollForGold
from mythcore.games.dimensions.steps.travel import RollToMove
from mythcore.games.dimensions.steps.turns import BeginTurn, Opportunity
from mythcore.games.dimensions.steps.tutorial import answers, script
from mythcore.games.dimensions.steps.tutorial.lessons import LESSONS
from mythcore.games.dimensions.steps.tutorial.script import LEARNER, RIVAL
from mythcore.kernel.prompts import Prompt
from mythcore.kernel.steps import Do, Throw
from mythcore.play.guide import Guide
from mythcore.play.lessons import Advice, Tutorial

#: Pauses that let the learner see how a turn ended, by the round so far and whose turn is next.
_BETWEEN_TURNS = {
    (0, LEARNER): ["welcome", "ratings"],
    (1, RIVAL): ["rival"],
    (1, LEARNER): ["wages"],
    (2, RIVAL): ["race"],
    (2, LEARNER): ["natives on you"],
    (3, RIVAL): ["gold"],
    (3, LEARNER): ["her score"],
    (script.LAST_ROUND - 1, LEARNER): ["last turn"],
}


class GuidedGame(Tutorial[World]):
    game = "dimensions"
    rule = "dimensions/learn#script"
    lessons = LESSONS

    def lessons_before(self, state: World, step: Next) -> Iterable[str]:
        if isinstance(step, RollForGold) and state.turn.who == LEARNER:
            return ["won"]
        if not isinstance(step, BeginTurn):
            return ()
        return _BETWEEN_TURNS.get((state.round, step.who), ())

    def advise(self, state: World, step: Next, prompt: Prompt) -> Advice | None:
        assert isinstance(step, Decide)
        advise = answers.for_rival if step.who == RIVAL else answers.for_learner
        return advise(state, step, prompt)

    def words(self, state: World, subject: str) -> Mapping[str, object]:
        learner = state[LEARNER]
        return {
            "goal": state.goal,
            "gold": learner.gold,
            "reputation": learner.reputation,
            "hers": state[RIVAL].reputation,
        }

    def run(self, play: Play, step: Do[World]) -> None:
        if isinstance(step, Opportunity):
            shuffle_deck(play.state, play.chance)
            script.stack_the_deck(play.state)
        step.run(play)

    def rolled(self, play: Play, step: Throw[World], faces: list[list[int]]) -> None:
        if isinstance(step, RollToMove):
            ((rolled,),) = faces
            if (face := script.steered(play.state, rolled)) != rolled:
                play.say(f"The guide turns the die to {face}.", self.rule)
                faces = [[face]]
        shown = script.turned(play.state, faces) if isinstance(step, RollBout) else faces
        step.rolled(play, shown)
        if shown != faces:
            play.say("That roll had failed, so the guide turned the dice.", self.rule)


GUIDE = Guide(GuidedGame())


def lay_out() -> tuple[World, Sequence[Next]]:
    return GUIDE.begin(script.arranged_world(), [BeginTurn(LEARNER)])
