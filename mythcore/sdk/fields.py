"""Draw the control for one of a function's inputs."""

from mythcore.errors import MythcoreError
from mythcore.kernel.inputs import Input, Switch, Whole
from mythcore.sdk.parameters import Listed, label_of
from mythcore.web.form import Form
from mythcore.web.markup import Html

_MOST_SIDE_BY_SIDE = 4


def control(form: Form, name: str, kind: Input) -> Html:
    try:
        value = kind.read(name, form.values[name])
    except MythcoreError:
        value = None
    match kind:
        case Whole(label, lowest, highest):
            return form.field(name, form.stepper(name, label, lowest, highest), label=label)
        case Switch(label):
            return form.toggle(name, label, value is True)
        case Listed(label, options):
            faces = {
                str(each): label_of(each) if isinstance(each, str) else str(each)
                for each in options
            }
            if len(faces) <= _MOST_SIDE_BY_SIDE:
                return form.radios(name, label, faces, str(value))
            return form.field(name, form.select(name, faces.items(), str(value)), label=label)
    return form.field(name, form.words(name), label=kind.label)
