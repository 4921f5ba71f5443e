"""The question put to the viewer, and a button for each answer that is not a card."""

from mythcore.games.dimensions.bots import passing
from mythcore.games.dimensions.engine import staying_out_option
from mythcore.games.dimensions.rules.cards import CARDS, UNSEEN
from mythcore.games.dimensions.rules.state import (
    ENCOUNTER,
    LOCALS,
    MISSION,
    OPPORTUNITY,
    RECRUIT,
    World,
    space_name,
)
from mythcore.games.dimensions.steps.base import ResponseWindow
from mythcore.games.dimensions.steps.contest_roll import OfferBonuses, OfferEscape
from mythcore.games.dimensions.steps.travel import ChooseDirection, Travel, TravelOn
from mythcore.games.dimensions.steps.turns import Act
from mythcore.kernel.prompts import Choice
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table import odds
from mythcore.web.table.board import SeatView
from mythcore.web.table.draft import Field

STAY_OUT = "Stay out of this turn"
# About this many letters fill the three lines above the main button on a phone.
_LONGEST_SUMMARY = 115
_TITLES = (
    (Travel, "Travel"),
    (TravelOn, "Travel on?"),
    (ChooseDirection, "Which way?"),
    (Act, "Your move"),
    (OfferBonuses, "Contest!"),
    (OfferEscape, "Attacked!"),
    (ResponseWindow, "Answer it?"),
)
_DEEDS = {
    OPPORTUNITY: "restore",
    ENCOUNTER: "attack",
    MISSION: "Mission",
    RECRUIT: "recruit",
    LOCALS: "locals",
}


def asked(view: SeatView[World]) -> Field | None:
    """Find the field that is answered by a tap. A field that asks for a number is not."""
    fields = view.draft.fields if view.draft else []
    return next((field for field in fields if not field.prompt.numbers), None)


def card_of(choice: Choice) -> str:
    """Give the id of the card that a choice names, or `UNSEEN` if it names none."""
    card = choice.id.partition(":")[2]
    return card if card in CARDS else UNSEEN


def plays(field: Field, choice: Choice) -> dict[str, str]:
    """Give the attributes of a button that makes this choice at once."""
    picks = {"data_picks": field.name, "value": choice.id, "data_commits": ""}
    return {"type": "button", "data_choice": choice.id, **picks}


def staying_out(view: SeatView[World]) -> tuple[str, str] | None:
    """Give the setting and value that pass the rest of this turn, for a person who only watches."""
    field = asked(view)
    if not field or not isinstance(step := field.step, ResponseWindow):
        return None
    if field.answer != field.prompt.default or not passing.is_a_bystander(view.state, step):
        return None
    # The main button is worded as a roll if a person's dice come next.
    roll = view.draft.roll if view.draft else None
    if roll and any(seat not in view.bots for seat in roll.shared):
        return None
    return f"option-{staying_out_option(step.who)}", passing.moment(view.state)


def title(view: SeatView[World]) -> str | None:
    """Say what is being decided. The name comes last, since a narrow bar may cut it short."""
    if not view.draft or not view.draft.fields:
        return None
    field = view.draft.fields[0]
    words = next((text for step, text in _TITLES if isinstance(field.step, step)), "Your choice")
    is_the_only_person = len(view.state.players) - len(view.bots) == 1
    return words if is_the_only_person else f"{words} · {field.prompt.seat}"


def question(world: World, field: Field) -> str:
    if not isinstance(field.step, Act):
        return field.prompt.text
    deeds = [_DEEDS[phase] for phase, offered in field.step.by_phase(world) if any(offered)]
    if len(deeds) < 2:
        return "What next?"
    return f"The order is {', then '.join(deeds)}. You cannot go back."


def summary(view: SeatView[World], field: Field) -> str:
    """Word the line above the main button: the question, and what that button's choice gives."""
    assert view.draft
    # The frame gives the odds of a roll that comes next, and a contest shows its own.
    has_odds_elsewhere = view.draft.roll or view.state.bout
    chances = "" if has_odds_elsewhere else odds.phrase(field.odds.get(field.answer, ()))
    if chances and field.chosen:
        chances = f"{field.chosen.label}: {chances}."
    elif view.draft.roll and field.chosen and field.answer != field.prompt.default:
        # The main button is then worded as the roll, which hides the choice that leads to it.
        return f"{field.chosen.label}."
    # A desktop has the question in a speech bubble.
    text = "" if view.is_wide else question(view.state, field)
    line = f"{text} {chances}".strip()
    has_room = len(line + field.caveat) < _LONGEST_SUMMARY and not view.draft.roll
    return f"{line} {field.caveat}".strip() if field.odds and has_room else line


def has_buttons(view: SeatView[World], field: Field) -> bool:
    return bool(staying_out(view) or _without_cards(field))


def draw(view: SeatView[World], field: Field) -> Content:
    world = view.state
    deeds = [_deed(world, field, choice) for choice in _without_cards(field)]
    if setting := staying_out(view):
        once = {"data_picks": setting[0], "value": "", "data_commits": "", "data_choice": "no"}
        deeds.append(
            _button("Let this one stand", "and ask me about the next", {"type": "button", **once})
        )
    text = question(world, field)
    return [
        tag("p.mc-bubble", text) if view.is_wide else None,
        tag("div.mc-deeds", deeds, role="group", aria_label=text) if deeds else None,
    ]


def _without_cards(field: Field) -> list[Choice]:
    """The main button makes the chosen answer, but both ways round the clock must be compared."""
    shows_all = isinstance(field.step, ChooseDirection)
    others = (choice for choice in field.prompt.choices if shows_all or choice.id != field.answer)
    return [choice for choice in others if not card_of(choice)]


def _deed(world: World, field: Field, choice: Choice) -> Html:
    label = choice.label
    # Only a Companion can end its move on the character's space, and that choice keeps its label.
    if isinstance(field.step, ChooseDirection) and choice.value.space != world.active.space:
        label = space_name(choice.value.space).removeprefix("the ")
    note = [choice.detail, odds.beside(field.odds.get(choice.id, ()))]
    return _button(label, note if any(note) else None, plays(field, choice))


def _button(label: str, note: Content, attributes: dict[str, str]) -> Html:
    beneath = [" ", tag("small.mc-deed-note", note)] if note else None
    return tag("button.mc-button", tag("bdi.mc-deed", label), beneath, **attributes)
