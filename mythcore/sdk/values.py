"""Put the values of a designer's fields into words, and into JSON."""

from dataclasses import fields, is_dataclass
from typing import Any

from mythcore.sdk.secrets import FaceDown
from mythcore.sdk.state import State


def shown(state: State) -> dict[str, Any]:
    """Give the fields in the order of their declaration, less those that begin with `_`."""
    return {name: value for name, value in parts_of(state.own).items() if not name.startswith("_")}


def parts_of(record: Any) -> dict[str, Any]:
    return {field.name: getattr(record, field.name) for field in fields(record)}


def is_face_down(value: object) -> bool:
    """Whether the value is a list of cards, none of which can be seen."""
    return isinstance(value, list) and {type(item) for item in value} == {FaceDown}


def in_words(value: Any) -> str:
    """Write a value on one line. A record that has a `__str__` writes itself.

    >>> in_words({"Ann": [FaceDown(), FaceDown()], "Bo": [(7, "hearts"), True]})
    'Ann: 2 face down; Bo: 7 hearts, yes'
    """
    if isinstance(value, bool):
        return "yes" if value else "no"
    if is_face_down(value):
        return f"{len(value)} face down"
    if isinstance(value, dict):
        return "; ".join(f"{key}: {in_words(item)}" for key, item in value.items()) or "–"
    if isinstance(value, list):
        return ", ".join(map(in_words, value)) or "–"
    kind: Any = type(value)
    if kind.__str__ is object.__str__ and (isinstance(value, tuple) or is_dataclass(value)):
        parts = value if isinstance(value, tuple) else parts_of(value).values()
        return " ".join(map(in_words, parts)) or "–"
    return "–" if value is None else str(value) or "–"


def as_json(value: Any) -> Any:
    """A face-down card becomes "?"."""
    if is_dataclass(value):
        value = parts_of(value)
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_json, value))
    return str(value) if isinstance(value, FaceDown) else value
