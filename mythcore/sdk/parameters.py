"""Read a function's parameters as inputs, each with a label, a type and perhaps a default."""

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from mythcore.errors import MythcoreError
from mythcore.kernel.inputs import Input, Switch, Whole, Words
from mythcore.kernel.text import folded
from mythcore.sdk.mistakes import MisuseError
from mythcore.words import series

_WIDEST = 1_000_000
_LONGEST_TEXT = 200


@dataclass(frozen=True)
class Listed(Input):
    """One of a `Literal`'s values, typed in any case."""

    options: tuple[object, ...]

    def read(self, name: str, value: object) -> object:
        for option in self.options:
            if isinstance(value, str | int) and folded(str(value)) == folded(str(option)):
                return option
        raise self.refusal(name, value, series(self.options, "or"))


class Parameters(NamedTuple):
    #: By name in lower case, which is how links and the command line give them.
    inputs: dict[str, Input]
    defaults: dict[str, object]
    #: How the function itself spells each name.
    spellings: dict[str, str]

    def keywords(self, given: Mapping[str, object]) -> dict[str, object]:
        """Read every input, and name each as the function does."""
        values = {**self.defaults, **given}
        return {self.spellings[n]: kind.read(n, values[n]) for n, kind in self.inputs.items()}


def read(function: Callable[..., Any], *, after: int, reserved: Collection[str]) -> Parameters:
    """Read the parameters that come `after` the first few, which the engine passes itself."""
    hints = get_type_hints(function, include_extras=True)
    found = Parameters({}, {}, {})
    for parameter in list(inspect.signature(function).parameters.values())[after:]:
        name, has_default = parameter.name.lower(), parameter.default is not parameter.empty
        if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise MisuseError(f"Each input needs a name of its own, which {parameter} has not")
        if name in reserved or name in found.inputs:
            raise MisuseError(f"The name {parameter.name!r} is taken. Give that input another")
        kind = _input(parameter.name, hints.get(parameter.name, type(parameter.default)))
        found.inputs[name], found.spellings[name] = kind, parameter.name
        if has_default:
            try:
                found.defaults[name] = kind.read(name, parameter.default)
            except MythcoreError as error:
                raise MisuseError(f"A default is wrong. {error}") from error
    return found


def _input(name: str, hint: Any) -> Input:
    label = label_of(name)
    if get_origin(hint) is Annotated:
        hint, *notes = get_args(hint)
        for numbers in notes:
            if hint is int and isinstance(numbers, range) and numbers:
                is_unbroken = numbers.step == 1
                return (
                    Whole(label, numbers[0], numbers[-1])
                    if is_unbroken
                    else Listed(label, (*numbers,))
                )
    if get_origin(hint) is Literal:
        return Listed(label, get_args(hint))
    if hint is bool:
        return Switch(label)
    if hint is int:
        return Whole(label, -_WIDEST, _WIDEST)
    if hint is str:
        return Words(label, _LONGEST_TEXT)
    raise MisuseError(f"Give the input {name!r} one of the types int, bool, str or Literal")


def label_of(name: str) -> str:
    """Turn a name in a program into one for readers.

    >>> label_of("at_stake"), label_of("DC")
    ('At stake', 'DC')
    """
    words = name.replace("_", " ").replace("-", " ").strip()
    return words[:1].upper() + words[1:]


def paragraphs_of(documented: object) -> list[str]:
    """Give a docstring's paragraphs, each on one line."""
    paragraphs = inspect.cleandoc(documented.__doc__ or "").split("\n\n")
    return [" ".join(paragraph.split()) for paragraph in paragraphs if paragraph.strip()]
