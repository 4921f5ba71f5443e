"""A widget's fields: the text in each, and the controls that show it.

A control's data attributes tell the page's script what a tap does. `data-picks` sets a field that
has no element of its own, and `data-commits` then submits the form at once. `data-action` sends the
tap to the engine. In a text field with `data-list`, pasted lines are joined by semicolons.

An error is shown at the control that its `field` names, and is worded with that control's label.
"""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from mythcore.errors import MythcoreError, blame, control_at_fault, for_readers
from mythcore.kernel.inputs import Input, Whole
from mythcore.web.dice_tray import citation, die_shape
from mythcore.web.markup import Content, Html, tag

T = TypeVar("T")


def as_text(value: object) -> str:
    """Write an input as its field would hold it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


def button(*content: Content, label: str | None = None, **attributes: str | int | None) -> Html:
    return tag("button.mc-button", content, type="button", aria_label=label, **attributes)


def file_button(label: str, action: str, longest: int) -> Content:
    """Draw a button that asks for a file, and sends the file's text with `action`."""
    chooser = tag(
        "input",
        type="file",
        hidden=True,
        data_action=action,
        data_longest=longest,
        aria_label=label,
    )
    return [button(label, data_opens=True), chooser]


def copy_button(label: str, text: str) -> Html:
    return button(label, data_copies=text)


def face_key(shape: Html, name: object, typed: str | int) -> Html:
    """Draw a key that adds a face to the field for real dice."""
    return button(shape, label=f"Add a {name}", value=typed, data_appends="faces")


def row(*content: Content) -> Html:
    return tag("div.mc-row", content)


class Form:
    def __init__(
        self, key: str, root: str, inputs: Mapping[str, Input], values: dict[str, str]
    ) -> None:
        self.key, self.root, self.inputs, self.values = key, root, inputs, values
        self._error: MythcoreError | None = None
        #: Whether the fields themselves are wrong. It is False if the error only refused a tap, and
        #: left the fields as they were.
        self.invalid = False
        #: Errors that refused no tap, but are shown at their controls, by the control's name.
        self.faults: dict[str, MythcoreError] = {}
        #: Each control's label, for wording errors. Drawing a control records its label here.
        self._labels = {name: kind.label for name, kind in inputs.items()}

    @property
    def error(self) -> MythcoreError | None:
        """The refusal of the last tap, in the reader's words."""
        if self._error is None:
            return None
        name = control_at_fault(self._error) or ""
        message = for_readers(self._error, self._labels.get(name, ""))
        return blame(MythcoreError(message, field=self._error.field, rule=self._error.rule), name)

    @error.setter
    def error(self, error: MythcoreError | None) -> None:
        self._error = error

    def read(self, name: str) -> object:
        """A field's value, or None while it holds something unreadable."""
        try:
            return self.inputs[name].read(name, self.values[name])
        except MythcoreError:
            return None

    def settled(self, name: str, options: list[str], default: str = "") -> str:
        """Give a field's value, first resetting it if it is not one of the options.

        The field is reset to `default`, or without a default to the first option.
        """
        if self.values.get(name) not in options:
            self.values[name] = default or options[0]
        return self.values[name]

    def field(
        self, name: str, *control: Content, label: str = "", hint: str = "", keys: Content = None
    ) -> Html:
        text = label or self.inputs[name].label
        return tag(
            "div.mc-field",
            tag("label.mc-label", text, _hint(hint), for_=self.id(name)),
            tag("div.mc-control", control),
            keys,
            self._fault(name, text),
        )

    def id(self, name: str) -> str:
        return f"{self.key}-{name}"

    def text(self, name: str, value: str | None = None, **attributes: str | int | None) -> Html:
        return tag(
            "input.mc-input",
            type="text",
            id=self.id(name),
            name=name,
            value=self.values.get(name, "") if value is None else value,
            **self._error_attributes(name),
            **{"autocapitalize": "off", "spellcheck": "false", **attributes},
        )

    def words(self, name: str, value: str | None = None, **attributes: str) -> Html:
        """A field for someone's own words, in any script."""
        return self.text(name, value, autocapitalize="sentences", dir="auto", **attributes)

    def paragraph(self, name: str, **attributes: str) -> Html:
        """A field that wraps, for a sentence or two of someone's own words."""
        return tag(
            "textarea.mc-input",
            self.values.get(name, ""),
            id=self.id(name),
            name=name,
            rows=2,
            dir="auto",
            **self._error_attributes(name),
            **attributes,
        )

    def number(self, name: str, hint: str = "") -> Html:
        kind = self.inputs[name]
        assert isinstance(kind, Whole)
        return self.field(
            name, self.stepper(name, kind.label, kind.lowest, kind.highest), hint=hint
        )

    def stepper(
        self, name: str, label: str, lowest: int, highest: int, value: str | None = None
    ) -> Content:
        """Draw a number field between − and + buttons.

        The field's type is text, because a browser's number field drops a typo without a word.
        """
        return [
            button("−", label=f"Lower {label}", data_steps=name, value=-1),
            self.text(name, value, inputmode="numeric", data_min=lowest, data_max=highest),
            button("+", label=f"Raise {label}", data_steps=name, value=1),
        ]

    def switch(self, name: str, hint: str = "") -> Html:
        return self.toggle(name, self.inputs[name].label, self.read(name) is True, hint)

    def toggle(self, name: str, label: str, on: bool, hint: str = "") -> Html:
        box = tag(
            "input",
            type="checkbox",
            id=self.id(name),
            name=name,
            value="yes",
            checked=on,
            **self._error_attributes(name),
        )
        text = tag("span", label, _hint(hint))
        return tag("div.mc-field", tag("label.mc-switch", box, text), self._fault(name, label))

    def choice(
        self, name: str, options: Mapping[T, Content], hint: str = "", look: str = "segments"
    ) -> Html:
        return self.radios(name, self.inputs[name].label, options, self.read(name), look, hint)

    def radios(
        self,
        name: str,
        label: Content,
        options: Mapping[T, Content],
        chosen: object,
        look: str = "segments",
        hint: str = "",
    ) -> Html:
        error_attributes = self._error_attributes(name)
        radios = (
            tag(
                "label.mc-option",
                tag(
                    "input",
                    type="radio",
                    id=self.id(f"{name}-{value}"),
                    name=name,
                    value=str(value),
                    checked=value == chosen,
                ),
                tag("span", content),
            )
            for value, content in options.items()
        )
        return tag(
            "fieldset.mc-field",
            tag("legend.mc-label", label, _hint(hint)),
            tag("div.mc-options", radios, data_look=look),
            self._fault(name, label if type(label) is str else ""),
            # ARIA allows `aria-invalid` on a radiogroup, but not on a fieldset's default role.
            role="radiogroup" if error_attributes else None,
            **error_attributes,
        )

    def select(
        self,
        name: str,
        options: Iterable[tuple[str, str]],
        chosen: str | None = None,
        **attributes: str | int,
    ) -> Html:
        chosen = self.values[name] if chosen is None else chosen
        items = (tag("option", text, value=v, selected=v == chosen) for v, text in options)
        error_attributes = self._error_attributes(name)
        return tag(
            "select.mc-input", items, id=self.id(name), name=name, **error_attributes, **attributes
        )

    def faces(self, hint: str, *, pad: bool, used: bool, keys: Content = None) -> Html:
        """The field for real dice, with a pad of `keys`, or else of six faces.

        If the faces are `used`, the next tap on the pad starts a new throw in their place.
        """
        keys = [
            keys or [face_key(die_shape(6, face), face, face) for face in range(1, 7)],
            button("⌫", label="Remove the last face", data_trims="faces"),
        ]
        placeholder = "Tap or type the faces" if pad else "Such as 3, 6, 4"
        last_throw = self.values["faces"] if used else None
        field = self.field(
            "faces",
            self.text("faces", inputmode="decimal", placeholder=placeholder, data_used=last_throw),
            button("Clear", label="Clear the faces", data_sets="faces", value="")
            if pad or self.values["faces"]
            else None,
            label="Real dice",
            hint=hint,
            keys=tag("div.mc-pad", keys) if pad else None,
        )
        return tag("div.mc-real", field)

    def _is_refused(self, name: str) -> bool:
        return self._error is not None and control_at_fault(self._error) == name

    def _error_attributes(self, name: str) -> dict[str, str]:
        """Give a faulty control's ARIA attributes, which the page's script also uses to find it."""
        if self.invalid and self._is_refused(name):
            return {"aria_invalid": "true", "aria_describedby": self.id("message")}
        if name in self.faults:
            return {"aria_invalid": "true", "aria_describedby": self.id(f"{name}-fault")}
        return {}

    def _fault(self, name: str, label: str) -> Html | None:
        """Record a control's label, and draw its error, as the form's message may be off screen."""
        self._labels[name] = label
        error = self._error if self._is_refused(name) else self.faults.get(name)
        # The status box, just below the field for real dice, already shows that field's error.
        if error is None or name == "faces":
            return None
        message = tag("p", for_readers(error))
        rule = citation(error.rule, self.root) if error.rule else None
        return tag("div.mc-fault", message, rule, id=self.id(f"{name}-fault"))


def _hint(text: str) -> Content:
    return [" ", tag("span.mc-hint", text)] if text else None
