"""Give each glossary term an anchor, and let its first use on a page open the definition."""

import re
from html import unescape

from markdown.extensions.toc import slugify
from mkdocs.config.base import LegacyConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from mythcore.web.markup import tag

GLOSSARY = "glossary.md"
_ENTRY = re.compile(r"^(\S.*)\n: +(.+(?:\n +.+)*)", re.MULTILINE)
_MARKDOWN_LINK = re.compile(r"\[([^]]+)\]\(([^)]+)\)")
# Only running prose is marked. This pattern is tried first, so that headings, links, code, widgets
# and tags are matched whole and left as they are.
_NOT_PROSE = (
    r"<(h\d|a|code|details|figure|table|mythcore-(?:widget|game|filter))\b.*?</\1>"
    r'|<p class="admonition-title">.*?</p>|<[^>]*>'
)


def read_glossary(markdown: str) -> dict[str, str]:
    """The terms of a definition list, with their definitions as plain text."""
    return {
        term: " ".join(_MARKDOWN_LINK.sub(r"\1", definition).split())
        for term, definition in _ENTRY.findall(markdown)
    }


def read_links(markdown: str) -> dict[str, str]:
    """Give the address of each term's rule, which is the first link in its definition."""
    links = ((term, _MARKDOWN_LINK.search(text)) for term, text in _ENTRY.findall(markdown))
    return {term: link[2] for term, link in links if link}


def _anchor(term: str) -> str:
    return slugify(term, "-")


def anchor_terms(html: str) -> str:
    """Give each term of the glossary's own page an id.

    >>> anchor_terms("<dt>Wound number</dt>")
    '<dt id="wound-number">Wound number</dt>'
    """
    return re.sub("<dt>(.*?)</dt>", lambda dt: f'<dt id="{_anchor(dt[1])}">{dt[1]}</dt>', html)


def mark_terms(html: str, glossary: dict[str, str]) -> str:
    terms = "|".join(map(re.escape, sorted(glossary, key=len, reverse=True)))
    definitions: dict[str, str] = {}

    def mark(match: re.Match[str]) -> str:
        term = match["term"]
        if term is None or term in definitions:
            return match[0]
        key = f"term-{_anchor(term)}"
        text = [tag("b", term), " ", glossary[term]]
        definitions[term] = tag(
            "aside.mc-definition", text, id=key, popover=True, data_search_exclude=True
        )
        button = tag("button.mc-term", unescape(match["word"]), type="button", popovertarget=key)
        # A line can break after any button, which would strand a full stop on the next.
        return tag("span.mc-unbroken", button, match["stop"]) if match["stop"] else button

    use = rf"\b(?P<word>(?P<term>{terms})s?)\b(?P<stop>[.,;:']?)"
    marked = re.sub(f"{_NOT_PROSE}|{use}", mark, html, flags=re.DOTALL)
    return marked + "".join(definitions.values())


class GlossaryPlugin(BasePlugin[LegacyConfig]):
    def on_page_content(self, html: str, /, *, page: Page, files: Files, **_: object) -> str:
        game = page.file.src_uri.partition("/")[0]
        glossary = files.get_file_from_path(f"{game}/{GLOSSARY}")
        if glossary is None:
            return html
        if glossary is page.file:
            return anchor_terms(html)
        return mark_terms(html, read_glossary(glossary.content_string))
