"""Cut a page's HTML into sections, and each section into sentences."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

_HEADINGS = {"h1", "h2", "h3"}
_ENDS_A_LINE = {"p", "li", "dd", "summary", "figcaption", "caption", "h4", "div"}
_UNREAD_TAGS = {"pre", "svg", "script", "style"}
#: A cell this short, such as a number, means nothing without its column's heading.
_SHORT_CELL = 9
_UNREAD_CLASSES = {"headerlink", "asked", "mc-case", "mc-jump", "mc-go"}
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?!]) (?=[A-Z])")


@dataclass
class Section:
    #: This is "" for the page's opening.
    anchor: str
    #: More words that should find it, from the heading's `data-search-terms`.
    terms: str
    heading: str = ""
    sentences: list[str] = field(default_factory=list)
    #: Each row of its tables, as the first cell and the rest in words.
    rows: list[tuple[str, str]] = field(default_factory=list)


def read_sections(html: str) -> list[Section]:
    """
    >>> (cost,) = read_sections('<h2 id="a">Cost</h2><p>Pay <b>3</b>. Then roll.</p><pre>x</pre>')
    >>> cost.anchor, cost.heading, cost.sentences
    ('a', 'Cost', ['Pay 3.', 'Then roll.'])
    >>> table = "<tr><th>Piece</th><th>Power</th></tr><tr><td>Ogre</td><td>6</td></tr>"
    >>> read_sections(f"<h1>Pieces</h1><table>{table}</table>")[0].rows
    [('Ogre', 'Power 6')]
    """
    parser = _Parser()
    parser.feed(html)
    return parser.sections


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sections: list[Section] = []
        self._line = ""
        #: The headings of the table that is being read, and the cells of its present row.
        self._columns: list[str] = []
        self._cells: list[str] = []
        #: While an element is being skipped, its name, once for each level of it that is open.
        self._skipping: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if self._skipping:
            if tag == self._skipping[0]:
                self._skipping.append(tag)
        elif _is_unread(tag, attributes):
            self._skipping.append(tag)
        elif tag in _HEADINGS:
            self._end_line()
            anchor = "" if tag == "h1" else attributes.get("id", "")
            self.sections.append(Section(anchor, attributes.get("data-search-terms", "")))

    def handle_endtag(self, tag: str) -> None:
        if self._skipping:
            if tag == self._skipping[0]:
                self._skipping.pop()
        elif tag in _HEADINGS:
            self.sections[-1].heading = self._take_line()
        elif tag in _ENDS_A_LINE:
            self._end_line()
        elif tag == "dt":
            self._line = f"{self._take_line()}: "
        elif tag in ("td", "th"):
            self._cells.append(self._take_line())
        elif tag == "tr":
            self._end_row()
        elif tag == "table":
            self._columns = []

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self._line += data

    def _take_line(self) -> str:
        line, self._line = self._line, ""
        return " ".join(line.split())

    def _end_row(self) -> None:
        cells, self._cells = self._cells, []
        if not self._columns:
            self._columns = cells
            return
        labelled = (
            f"{column} {cell}" if len(cell) <= _SHORT_CELL else cell
            for column, cell in zip(self._columns[1:], cells[1:], strict=False)
            if cell
        )
        self.sections[-1].rows.append((cells[0], "; ".join(labelled)))

    def _end_line(self) -> None:
        if (line := self._take_line()) and self.sections:
            self.sections[-1].sentences += _BETWEEN_SENTENCES.split(line)


def _is_unread(tag: str, attributes: dict[str, str]) -> bool:
    classes = attributes.get("class", "").split()
    is_marked = "data-search-exclude" in attributes
    return is_marked or tag in _UNREAD_TAGS or not _UNREAD_CLASSES.isdisjoint(classes)
