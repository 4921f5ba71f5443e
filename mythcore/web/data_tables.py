"""The markup of a table, and of a catalogue: a long table of entries that the reader can filter."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from mythcore.web.markup import Content, Html, tag

#: The first row is the heading.
Rows = Iterator[Sequence[str | int]]


class Entry(NamedTuple):
    anchor: str
    title: str
    subtitle: str
    #: The tags of the filter's chips that this entry matches.
    tags: Sequence[str]
    body: Content


class Catalogue(NamedTuple):
    #: What the entries are, in the plural.
    name: str
    #: An example search, shown as the filter's placeholder.
    hint: str
    #: For each group of chips by its legend, each chip's label by the tag that the chip selects.
    chips: Mapping[str, Mapping[str, str]]
    entries: Sequence[Entry]


class DataTables(NamedTuple):
    """What a game's pages can draw from the engine's data, each by the name that a fence gives."""

    tables: Mapping[str, Callable[[], Rows]] = {}
    #: Each function takes the address of the site's root.
    catalogues: Mapping[str, Callable[[str], Catalogue]] = {}
    printables: Mapping[str, Callable[[], Html]] = {}


def unaccented(text: str) -> str:
    """Spell a name as someone with an English keyboard would.

    >>> unaccented("Frost Jötnar")
    'Frost Jotnar'
    """
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def table(name: str, rows: Iterable[Sequence[Content]]) -> Html:
    heading, *body = rows
    return tag(
        "table.mc-table",
        tag("thead", tag("tr", (tag("th", text, scope="col") for text in heading))),
        tag(
            "tbody",
            (
                tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in rest))
                for first, *rest in body
            ),
        ),
        aria_label=name,
    )


def catalogue(listed: Catalogue, rulings: Mapping[str, Mapping[str, str]]) -> Html:
    """Draw a catalogue. `rulings` maps an entry's anchor to {a rule: its reason}."""
    entries = (_entry(entry, rulings.get(entry.anchor, {})) for entry in listed.entries)
    drawn = tag("mythcore-filter", _controls(listed), entries, data_name=listed.name)
    # The filter reads an entry without its tags, and needs the words kept apart.
    return tag("div.mc", Html(re.sub(r"</(p|dt|dd|li|h3)>", r" \g<0>", drawn)))


def _controls(listed: Catalogue) -> Html:
    typed = tag("input.mc-input", type="search", placeholder=listed.hint, spellcheck="false")
    groups = (
        tag(
            "fieldset",
            tag("legend", legend),
            (
                tag(
                    "label.mc-option",
                    tag("input", type="radio", name=legend, value=value, checked=not value),
                    tag("span", label),
                )
                for value, label in {"": "All", **chips}.items()
            ),
        )
        for legend, chips in listed.chips.items()
    )
    return tag(
        "form.mc-filter",
        tag("label", f"Filter the {listed.name}", typed),
        groups,
        tag("p", f"{len(listed.entries)} {listed.name}", role="status"),
        tag("button.mc-button", "Show all", type="reset", hidden=True),
        method="dialog",
        autocomplete="off",
        aria_label=f"{listed.name} filter",
        data_search_exclude=True,
    )


def _entry(entry: Entry, rulings: Mapping[str, str]) -> Html:
    notes = (
        tag(
            "details.ruling", tag("summary", tag("strong", "Our ruling:"), " ", rule), tag("p", why)
        )
        for rule, why in rulings.items()
    )
    return tag(
        "article.mc-entry",
        tag("h3", entry.title, id=entry.anchor),
        tag("p.mc-entry-kind", entry.subtitle),
        tag("div.mc-entry-body", entry.body, notes),
        data_tags=" ".join(entry.tags),
    )
