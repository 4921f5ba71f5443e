"""Draw the values of a designer's fields: a number large, a list as cards, a dict under labels."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from mythcore.sdk import values
from mythcore.sdk.parameters import label_of
from mythcore.sdk.secrets import FaceDown
from mythcore.web.markup import Content, Html, tag

DrawCard: TypeAlias = Callable[[Any], Html]
#: The attributes of a button, for each row and column of a grid that can be tapped.
Taps: TypeAlias = Mapping[tuple[int, int], Mapping[str, str]]

#: A longer pile that is face down is drawn as one card with its number.
_MOST_BACKS = 7
#: A longer value is set in ordinary type.
_LONGEST_FIGURE = 8
_FACE_DOWN = {"role": "img", "aria_label": "Face down"}


def card(value: object, element: str = "span", /, **attributes: str) -> Html:
    if isinstance(value, FaceDown):
        return tag(element, data_back=True, **attributes or _FACE_DOWN)
    text = values.in_words(value)
    is_red = "♥" in text or "♦" in text
    return tag(element, text, data_red=is_red, data_blank=text == "–", **attributes)


def is_grid(value: object) -> bool:
    """Whether the value is two or more lists, all of one length."""
    if not isinstance(value, list) or not all(isinstance(row, list) and row for row in value):
        return False
    return len(value) > 1 and len(set(map(len, value))) == 1


def _grid(rows: list[list[Any]], taps: Taps) -> Html:
    squares = (
        card(value, "button", **taps[row, column]) if (row, column) in taps else card(value)
        for row, line in enumerate(rows)
        for column, value in enumerate(line)
    )
    return tag("div.mc-card-row.mc-squares", squares, style=f"--columns:{len(rows[0])}")


def facts(
    named: Mapping[str, Any], key: str, draw_card: DrawCard = card, taps: Taps | None = None
) -> Html | None:
    """`key` is unique in the page. It lets the page show by how much each number has changed."""
    drawn = [
        tag(
            "div",
            tag("dt", label_of(name)),
            tag("dd", _value(value, f"{key}-{name}", draw_card, taps or {})),
        )
        for name, value in named.items()
    ]
    return tag("dl.mc-values", drawn) if drawn else None


def _value(value: Any, key: str, draw_card: DrawCard, taps: Taps) -> Content:
    if is_grid(value):
        return _grid(value, taps)
    if isinstance(value, dict) and value:
        return facts(value, key)
    if isinstance(value, list) and value:
        if all(isinstance(item, list) for item in value):
            return tag("div.mc-card-rows", (_row(item, card) for item in value))
        return _row(value, draw_card)
    if isinstance(value, FaceDown):
        return _row([value], card)
    text = values.in_words(value)
    counts = key if type(value) is int else None
    return tag("bdi.mc-value", text, data_counts=counts, data_long=len(text) > _LONGEST_FIGURE)


def _row(cards: list[Any], draw_card: DrawCard) -> Html:
    if not values.is_face_down(cards):
        return tag("div.mc-card-row", map(draw_card, cards))
    is_a_pile = len(cards) > _MOST_BACKS
    backs = tag("span", len(cards), data_back=True) if is_a_pile else map(card, cards)
    return tag("div.mc-card-row", backs, role="img", aria_label=values.in_words(cards))
