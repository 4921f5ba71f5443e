"""The guided battle, as the shared guide runs it: the script, with its cheats and commentary."""

from collections.abc import Iterable, Mapping

from mythcore.games.mythender.rules.state import MYTHMASTER, Battle
from mythcore.games.mythender.steps.action_roll import RollAction
from mythcore.games.mythender.steps.adventure.base import adventure
from mythcore.games.mythender.steps.adventure.battle_sequence import EndAdventure, NextBattle
from mythcore.games.mythender.steps.adventure.mythenders_time import BeginMoments
from mythcore.games.mythender.steps.base import Happen, Play
from mythcore.games.mythender.steps.slots import FillSlot
from mythcore.games.mythender.steps.tutorial import answers, cheats, commentary, script
from mythcore.games.mythender.steps.tutorial.lessons import LESSONS
from mythcore.kernel.prompts import Choice, Prompt
from mythcore.kernel.steps import Do, Step, Throw
from mythcore.play.guide import Guide, LessonPrompt
from mythcore.play.lessons import Advice, Tutorial
from mythcore.words import count


class GuidedBattle(Tutorial[Battle]):
    game = "mythender"
    rule = "mythender/learn#script"
    lessons = LESSONS

    def lessons_before(self, state: Battle, step: Step[Battle]) -> Iterable[str]:
        return script.lessons_before(state, step)

    def advise(self, state: Battle, step: Step[Battle], prompt: Prompt) -> Advice:
        return answers.advise(state, step, prompt)

    def subject(self, state: Battle) -> str:
        return state.actor.seat if state.action else (*state.living_seats, MYTHMASTER)[0]

    def learners(self, state: Battle, subject: str) -> tuple[str, ...]:
        """Everyone has a say, so that no person misses a lesson about a bot's seat."""
        return (subject, *(each.seat for each in state.combatants if each.seat != subject))

    def words(self, state: Battle, subject: str) -> Mapping[str, object]:
        return {
            "name": next(each.name for each in state.combatants if each.seat == subject),
            "party": count(len(state.party), "Mythender"),
            "cost": state.myth.wound_cost,
            "god": state.last_myth.name,
            "blight": next((each.name for each in state.blights if each.lasting), "The Blight"),
        }

    def own_step(self, lesson: str) -> Step[Battle] | None:
        return Volunteer(lesson) if lesson in ("volunteer", "volunteer for good") else None

    def is_played_as_usual(self, state: Battle, step: Step[Battle]) -> bool:
        return script.has_the_real_controls(state, step)

    def run(self, play: Play, step: Do[Battle]) -> None:
        cheats.bend(play, step).run(play)

    def rolled(self, play: Play, step: Throw[Battle], faces: list[list[int]]) -> None:
        if isinstance(step, RollAction):
            cheats.turn_dice(play, faces)
        step.rolled(play, faces)
        commentary.add(play, step)

    def ends_before(self, state: Battle, step: Step[Battle]) -> bool:
        # An adventure comes straight to its end if the whole party has Fallen.
        return isinstance(step, BeginMoments | EndAdventure)

    def leave(self, play: Play) -> None:
        pending = play.pending
        pending.insert(pending.index(EndAdventure()) + 1, Epilogue())
        if NextBattle() in pending:
            if play.state.living:
                play.say("The party comes to Thorberge.", LESSONS["thorberge"].rule, kind="story")
            pending.insert(pending.index(NextBattle()) + 1, GodComes())
        play.then(*map(FillSlot, play.state.living))


GUIDE = Guide(GuidedBattle())


class Volunteer(LessonPrompt, id="mythender.volunteer", rule="mythender/learn#cheats"):
    @staticmethod
    def _weakest(state: Battle) -> int:
        return min((wound.target for wound in state.wounds), key=lambda who: state[who].thunder)

    def subject(self, state: Battle) -> str:
        return state[self._weakest(state)].seat

    def ask(self, state: Battle) -> Prompt:
        fall = Choice("fall", f"Let {self.subject(state)} die", "", True)
        fight_on = Choice("no", "Fight on")
        # In an adventure the price is permanent, so the guide does not recommend it.
        choices = (fight_on, fall) if state.adventure else (fall, fight_on)
        return self.offer(state, *choices)

    def answer(self, play: Play, value: bool | None) -> None:
        if value:
            cheats.take_every_die(play, self._weakest(play.state))
        super().answer(play, value)


class GodComes(Happen, id="mythender.god-comes", rule="mythender/learn#adventure"):
    def run(self, play: Play) -> None:
        if play.state.living and len(play.state.myths_to_come) == 1:
            play.then(GUIDE.explain("god"))


class Epilogue(Happen, id="mythender.epilogue", rule="mythender/learn#adventure"):
    def run(self, play: Play) -> None:
        lesson, outcome = epilogue_of(play.state)
        play.say(outcome, LESSONS[lesson].rule, kind="story")
        play.then(GUIDE.explain(lesson))


def epilogue_of(battle: Battle) -> tuple[str, str]:
    """Give the lesson that closes a first adventure, and its line in the log."""
    if battle.last_myth.standing != "dead" or not battle.living:
        return "defeat", "The people of Thorberge still kneel to a god."
    if adventure(battle).terrorized:
        return "worshipped", "The people of Thorberge now worship the Mythenders."
    return "thanked", "The people of Thorberge give thanks for their freedom."
