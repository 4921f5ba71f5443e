"""Draw the choice of a newcomer: from the roster, ready-made, or made on the spot."""

from collections.abc import Iterator

from mythcore.errors import MythcoreError
from mythcore.games.mythender.rules.ready_made import READY_MADE
from mythcore.games.mythender.rules.state import Battle
from mythcore.games.mythender.steps.adventure.newcomers import NEW, is_a_file, is_free, spare_name
from mythcore.games.mythender.web import offers, progress, roster
from mythcore.web.collection import changes
from mythcore.web.context import PageContext
from mythcore.web.emblems import emblem
from mythcore.web.form import Form, button
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table.board import SeatView
from mythcore.web.table.draft import Field
from mythcore.words import series

#: Begins the action of a button that picks from the roster. A field's name and an id follow.
FROM_THE_ROSTER = "newcomer:"
#: The action that puts on the roster the newcomers for whom it had no room.
ADD_LEFT_OFF = "add-newcomers"


def pick(context: PageContext, action: str) -> None:
    """Give a kept Mythender's file to the game, as the words that go with the choice."""
    field, _, id_ = action.removeprefix(FROM_THE_ROSTER).partition(":")
    context.form.values.update({field: NEW, f"{field}-text": context.collection.find(id_).text})


def opener(battle: Battle) -> Html | None:
    """Lead to the roster, where a player can make a whole sheet while the others fight on."""
    has_an_empty_seat = 0 < len(battle.living) < len(battle.party)
    if "newcomers" in battle.options and has_an_empty_seat and battle.next_myth:
        return button("Make a newcomer", data_picks="screen", value=roster.MYTHENDERS.screen)
    return None


def add_button(context: PageContext, battle: Battle) -> Html | None:
    """Offer to try the roster again, if there are newcomers whom only this game holds."""
    if not (newcomers := progress.left_off(context, battle)):
        return None
    names = series(each.name for each in newcomers)
    return button(f"Add {names} to the roster", data_action=f"board:{ADD_LEFT_OFF}")


def left_off_notice(context: PageContext, battle: Battle) -> Content:
    if not (add := add_button(context, battle)):
        return None
    text = "The roster had no room for a newcomer. Remove someone from it, and then add them."
    return [tag("p.mc-flaw", text), tag("div.mc-ways", add)]


def draw(view: SeatView[Battle], field: Field) -> Iterator[Content]:
    form, question = view.context.form, field.prompt.text
    candidates = tag("div.me-candidates", _kept(view, field), _offered(form, field))
    yield tag("div", tag("p.mc-label", question), candidates, role="group", aria_label=question)
    if field.answer == NEW and not _is_from_the_roster(field):
        name = f"{field.name}-text"
        control = form.words(name, field.text, placeholder=spare_name(view.state))
        yield form.field(name, control, label="Their name")
    if field.answer != "no" and not _is_from_the_roster(field):
        yield _warning_of_no_room(view.context, view.state)


def trait(form: Form, field: Field) -> Html:
    """Draw the Heart, the Past or the Fate as a short list, so that the three fit side by side."""
    options = ((choice.id, choice.label) for choice in field.prompt.choices)
    control = form.select(field.name, options, field.answer)
    return tag("div.me-trait", form.field(field.name, control, label=field.prompt.text))


def _warning_of_no_room(context: PageContext, battle: Battle) -> Html | None:
    if not progress.is_on_the_roster(context, battle):
        return None
    try:
        context.collection.check_writable()
        changes.check_room(context.collection, roster.MYTHENDERS)
    except MythcoreError as error:
        return tag("p.mc-flaw", f"This newcomer can play, but will not be on the roster. {error}")
    return None


def _is_from_the_roster(field: Field) -> bool:
    return is_a_file(field.text) and not field.error


def _kept(view: SeatView[Battle], field: Field) -> Iterator[Html]:
    collection = view.context.collection
    in_play = view.context.links.get
    playing = {in_play(each.name) for each in view.state.everyone}
    for id_, sheet in roster.living(collection).items():
        if id_ not in playing and is_free(view.state, sheet["name"]):
            yield tag(
                "button.me-offer",
                _face(sheet["name"], f"{sheet['heart']}, from the roster", sheet["heart"]),
                type="button",
                id=view.context.form.id(f"{field.name}-{id_}"),
                aria_pressed=str(field.text == collection.find(id_).text).lower(),
                data_action=f"board:{FROM_THE_ROSTER}{field.name}:{id_}",
            )


def _offered(form: Form, field: Field) -> Iterator[Html]:
    for choice in field.prompt.choices:
        heart = "" if choice.value is None else READY_MADE[choice.value].heart
        yield tag(
            "button.me-offer",
            _face(choice.label, choice.detail, heart),
            type="button",
            id=form.id(f"{field.name}-{choice.id}"),
            aria_pressed=str(choice.id == field.answer and not _is_from_the_roster(field)).lower(),
            **offers.picking({field.name: choice.id, f"{field.name}-text": ""}),
        )


def _face(name: str, about: str, heart: str) -> Content:
    picture = [emblem("mythender.heart", heart), " "] if heart else None
    return [tag("b", picture, tag("bdi", name)), " ", tag("small", about)]
