"""What the guided battle shows: the pieces taught so far, and part of a playsheet in a lesson."""

from mythcore.games.mythender.rules.state import Battle, Combatant, Mythender
from mythcore.games.mythender.steps.tutorial.lessons import LESSONS
from mythcore.games.mythender.web import arena, pieces, thorberge
from mythcore.play.guide import LessonPrompt
from mythcore.play.lessons import is_guided, taught
from mythcore.web.markup import Html, tag
from mythcore.web.table.board import Illustration, SeatView

FAREWELL = (
    "You have Ended your first Myth",
    "Storm builds Thunder, Thunder builds Lightning, and Lightning takes Thunder away. For a real "
    "battle against a bot, choose Play solo. There, tap a card to pick who acts next.",
)
#: These go above the real controls, before and after the roll.
_BEFORE_THE_ROLL = (
    "Tap a scale. Then tap a Weapon's box to charge it for later, or Drain it now. The small "
    "figures are average gains, and chances of Fate or death."
)
_AFTER_THE_ROLL = (
    "To Push Forward is to spend Lightning on what is marked, and end the action. Double down "
    "raises the Wound number. “Ends” is your chance to win."
)


def so_far(view: SeatView[Battle]) -> arena.Shown:
    if not is_guided(view.state):
        return arena.Shown()
    present = [view.lesson.lesson] if view.lesson else []
    given = [*taught(view.state), *present]
    known = {"thunder", *(LESSONS[each].topic for each in given)}
    if "rage" in given:
        known.add("rage")
    return arena.Shown(known, view.lesson.content.topic if view.lesson else "")


def note(view: SeatView[Battle]) -> Html | None:
    """Explain the real controls, in the one action of the guided battle that uses them."""
    if not is_guided(view.state) or not (view.draft and view.draft.fields):
        return None
    text = _AFTER_THE_ROLL if view.state.action_is_rolled else _BEFORE_THE_ROLL
    id_ = view.context.form.id("lesson")
    return tag("div.mc-lesson.mc-coaching", tag("p", text), aria_live="polite", id=id_)


def illustration(battle: Battle, step: LessonPrompt) -> Illustration:
    seat = step.subject(battle)
    whose = next(each for each in battle.combatants if each.seat == seat)
    exhibit = thorberge.read_aloud(step.content) or _playsheet_excerpt(battle, whose, step)
    return Illustration(pieces.portrait(whose), exhibit)


def _playsheet_excerpt(battle: Battle, whose: Combatant, step: LessonPrompt) -> Html | None:
    lines: list[Html] = []
    if step.content.topic == "weapon":
        wielded = [whose.weapons[each.weapon] for each in battle.now.wielded]
        fullest = max(whose.weapons, key=lambda weapon: weapon.stored.dice)
        lines = [pieces.weapon_line(wielded[0] if wielded else fullest)]
    elif step.content.topic == "soul" and isinstance(whose, Mythender):
        corruption, fate = pieces.corruption_and_fate(whose)
        lines = [corruption]
        if "fate" in (step.lesson, *taught(battle)):
            lines.append(fate)
    return tag("div.me-exhibit", lines, data_side=whose.side) if lines else None
