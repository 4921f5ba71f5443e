"""A recipe is a whole roll: its title, notation and bands, and the fields that a reader sets."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from mythcore.dice import limits
from mythcore.errors import MythcoreError
from mythcore.games.roller import band_text
from mythcore.kernel.inputs import Whole, settings
from mythcore.words import quoted, series

# Braces that begin with a die hold a group, as in {d6}.
_FIELD = re.compile(r"\{\s*(?![dw](?:[0-9]|f\b))([^\W\d_][\w -]{0,29}?)\s*\}", re.IGNORECASE)
#: The widget's own fields and elements have these names, or a link's query uses them.
_RESERVED = {
    *("notation", "bands", "title", "faces", "seed", "kept"),
    *("ask", "answer", "odds", "status", "message", "submit", "q", "h", "ref", "si"),
}
_PLAIN_YAML = re.compile(r"[^\W_][\w +*/().!'<>=-]*")
LONGEST_TITLE = 60


class Field(NamedTuple):
    name: str
    lowest: int
    highest: int
    #: Where it starts.
    value: int

    @property
    def input(self) -> Whole:
        return Whole(label_of(self.name), self.lowest, self.highest)


class Recipe(NamedTuple):
    title: str
    notation: str
    bands: str
    fields: tuple[Field, ...]

    def inputs(self, values: Mapping[str, int]) -> dict[str, str]:
        """The question's inputs, with a value in the place of each field."""

        def filled(field: re.Match[str]) -> str:
            # In brackets, a number of dice may be 0.
            is_a_size = re.match("[dw][0-9%f({]", field.string[field.end() :], re.IGNORECASE)
            value = values[_as_name(field[1])]
            return f"({value})" if is_a_size else str(value)

        return {
            "notation": _FIELD.sub(filled, self.notation),
            "bands": _FIELD.sub(filled, self.bands),
        }

    def fence(self) -> str:
        lines = ["```mythcore", "question: dice"]
        if self.title:
            lines.append(f"title: {_as_yaml(self.title)}")
        lines += ["inputs:", f"  notation: {_as_yaml(self.notation)}", *self._bands_in_a_fence()]
        if self.fields:
            lines.append("fields:")
        for name, lowest, highest, value in self.fields:
            lines.append(f"  {name}: {{from: {lowest}, to: {highest}, value: {value}}}")
        return "\n".join([*lines, "```"])

    def _bands_in_a_fence(self) -> list[str]:
        if not self.bands:
            return []
        entries = [] if _FIELD.search(self.bands) else band_text.entries_in_text(self.bands)
        # A mapping cannot hold a name twice.
        if entries and len(dict(entries)) == len(entries):
            return [
                "  bands:",
                *(f"    {_as_yaml(n)}: {_as_yaml(totals)}" for n, totals in entries),
            ]
        return ["  bands: |", *(f"    {line.strip()}" for line in self.bands.splitlines())]


def _as_yaml(text: str) -> str:
    is_plain = _PLAIN_YAML.fullmatch(_FIELD.sub(" ", text))
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def label_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _as_name(typed: str) -> str:
    return re.sub("[ -]+", "_", typed.strip().lower())


def names_in(*texts: str) -> list[str]:
    """The fields that these texts mention, in order."""
    return list(dict.fromkeys(_as_name(name) for text in texts for name in _FIELD.findall(text)))


def can_be_fields(names: list[str]) -> list[str]:
    return [name for name in names if name not in _RESERVED][: limits.FIELDS]


def check_names(names: list[str]) -> None:
    if taken := _RESERVED.intersection(names):
        raise _refusal(f"A field cannot be called {quoted(min(taken))}. Choose another name.")
    if len(names) > limits.FIELDS:
        raise _refusal(f"The limit for one roll is {limits.FIELDS} fields.")


def read_field(name: str, lowest: object, highest: object, value: object = None) -> Field:
    """An error names the control at fault as the dice page has it."""
    label, limit = label_of(name), limits.MODIFIER
    low = Whole(f"{label} from", -limit, limit).read(f"{name}-from", lowest)
    high = Whole(f"{label} to", low, limit).read(f"{name}-to", highest)
    start = min(max(low, 0), high) if value is None else Whole(label, low, high).read(name, value)
    return Field(name, low, high, start)


def from_fence(definition: Mapping[str, str]) -> Recipe:
    notation, bands = definition.get("notation", ""), definition.get("bands", "")
    declared = json.loads(definition.get("fields") or "{}")
    if not isinstance(declared, dict) or not all(isinstance(d, dict) for d in declared.values()):
        raise _refusal("The fields must be a mapping, such as {edge: {from: 0, to: 3, value: 1}}.")
    fields = []
    for name, typed in declared.items():
        given = settings(f"The field {quoted(name)}", typed, ("from", "to", "value"))
        if "from" not in given or "to" not in given:
            raise _refusal(f"The field {quoted(name)} needs from and to, as in {{from: 0, to: 3}}.")
        fields.append(read_field(_as_name(name), given["from"], given["to"], given.get("value")))
    names, used = [field.name for field in fields], names_in(notation, bands)
    check_names(names)
    if missing := [f"{{{name}}}" for name in used if name not in names]:
        raise _refusal(f"The roll uses {series(missing)}, which its fields lack. Add it to them.")
    if unused := [f"{{{name}}}" for name in names if name not in used]:
        raise _refusal(
            f"The roll never uses {series(unused)}. Put it in the notation or the bands."
        )
    return Recipe(definition.get("title", ""), notation, bands, tuple(fields))


def _refusal(message: str) -> MythcoreError:
    return MythcoreError(message, field="notation", rule="dice#fields")
