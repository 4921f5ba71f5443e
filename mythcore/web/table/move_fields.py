"""Draw a draft's fields: a row of options for each decision, and the extras as chips."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from mythcore.errors import control_at_fault
from mythcore.kernel.prompts import Choice
from mythcore.web.form import Form, button
from mythcore.web.markup import Content, Html, tag
from mythcore.web.table import odds
from mythcore.web.table.draft import Field

# A prompt with more choices than these is drawn as a drop-down list.
_MOST_CHIPS = 3
_MOST_OPTIONS = 7
_SHORT_DETAIL = 32
#: On a phone, a closed drop-down list would cut a longer question short.
_LONGEST_IN_A_LIST = 32


def note_faults(form: Form, drafted: Sequence[Field]) -> None:
    for field in drafted:
        if field.error:
            form.faults[control_at_fault(field.error) or field.name] = field.error


def fields(
    form: Form,
    drafted: Sequence[Field],
    draw_on_board: Callable[[Field], Content],
    seat_name: Callable[[str], str] = str,
) -> Iterator[Content]:
    own = {field.name: draw_on_board(field) for field in drafted}
    several = len({field.prompt.seat for field in drafted}) > 1
    runs = groupby(
        drafted, key=lambda f: f.prompt.seat if own[f.name] is None and _is_extra(f) else ""
    )
    for seat, run in runs:
        alike, are_extras = list(run), bool(seat)
        if are_extras:
            chips = (_chips(form, f) if _is_short(f) else _chip_list(form, f) for f in alike)
            name = seat_name(seat)
            whose = tag("p.mc-label", tag("bdi", name)) if several else None
            yield tag("div.mc-extras", whose, chips, role="group", aria_label=f"Options for {name}")
        for field in alike:
            if own[field.name] is not None:
                yield own[field.name]
            else:
                yield [None if are_extras else _decision(form, field), _explanation(field)]
            yield _words(form, field)
    yield odds.caveats(*(field for field in drafted if own[field.name] is None))


def _is_short(field: Field) -> bool:
    prompt = field.prompt
    return len(prompt.choices) <= (_MOST_CHIPS + 1 if prompt.optional else _MOST_OPTIONS)


def _is_extra(field: Field) -> bool:
    """Whether the field is an optional offer, which is drawn as chips."""
    prompt = field.prompt
    if not prompt.optional:
        return False
    if _is_short(field):
        return True
    return prompt.default == prompt.choices[0].id and len(prompt.text) <= _LONGEST_IN_A_LIST


def _face(field: Field, choice: Choice) -> Content:
    detail = tag("small", choice.detail) if choice.detail else None
    return [tag("bdi", choice.label), detail, odds.beside(field.odds.get(choice.id, ()))]


def _chips(form: Form, field: Field) -> Iterator[Html]:
    declining, *offers = field.prompt.choices
    for choice in offers:
        pressed = choice.id == field.answer
        yield button(
            _face(field, choice),
            id=form.id(f"{field.name}-{choice.id}"),
            aria_pressed=str(pressed).lower(),
            data_picks=field.name,
            value=declining.id if pressed else choice.id,
        )


def _chip_list(form: Form, field: Field) -> Html:
    """Draw many offers as one drop-down chip, which shows the question until one is taken."""
    prompt, taken = field.prompt, field.answer != field.prompt.choices[0].id
    options = {choice.id: in_a_list(field, choice) for choice in prompt.choices}
    if not taken:
        options[field.answer] = prompt.text
    return form.select(
        field.name, options.items(), field.answer, aria_label=prompt.text, data_taken=taken
    )


def _explanation(field: Field) -> Html | None:
    """Repeat the chosen option's detail below a drop-down list that would cut it short."""
    detail = field.chosen.detail if field.chosen and not _is_short(field) else ""
    return tag("p.mc-echo", detail) if len(detail) > _SHORT_DETAIL else None


def _decision(form: Form, field: Field) -> Html:
    prompt, name = field.prompt, field.name
    if prompt.numbers:
        lowest, highest = prompt.numbers[0], prompt.numbers[-1]
        control = form.stepper(name, "it", lowest, highest, value=field.answer)
        worth = odds.beside(field.odds.get(field.answer, ()))
        return form.field(name, control, label=prompt.text, keys=worth)
    if not _is_short(field):
        options = ((choice.id, in_a_list(field, choice)) for choice in prompt.choices)
        return form.field(name, form.select(name, options, field.answer), label=prompt.text)
    faces = {choice.id: _face(field, choice) for choice in prompt.choices}
    return form.radios(name, prompt.text, faces, field.answer, look="wrapping")


def in_a_list(field: Field, choice: Choice) -> str:
    worth = odds.phrase(field.odds.get(choice.id, ()))
    return " — ".join(filter(None, [choice.label, worth, choice.detail]))


def _words(form: Form, field: Field) -> Html | None:
    if not field.chosen or not field.chosen.writes:
        return None
    name = f"{field.name}-text"
    control = form.words(name, field.text)
    return form.field(name, control, label=field.chosen.writes, hint="optional")
