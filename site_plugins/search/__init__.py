"""Build the site's search as one script: the library, the ranking, and an index of each game.

It is a classic script, so a portable copy loads it just as a hosted site does.
"""

import json
import posixpath
import re
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from mythcore.play import registry
from site_plugins import node, questions
from site_plugins.glossary import GLOSSARY, read_glossary, read_links
from site_plugins.search.sections import Section, read_sections

SCRIPT = "assets/search.js"
_HERE = Path(__file__).parent
_SYNONYMS = "synonyms.yml"
# All that these pages say is said beside its rule too, so only their titles are looked for.
_SUMMARIES = {questions.PAGE, GLOSSARY, "quick-reference.md"}
# These use the rules' words without being the place to read a rule.
_SECONDARY = {
    *("balance.md", "example.md", "learn.md", "play.md", "print.md", "programming.md"),
    *("architecture.md", "promises.md", "public.md", "reference.md", "sdk.md", "speed.md"),
    *("command-line.md", "embedding.md", "python.md", "widgets.md", "own-rules.md", "limits.md"),
}
_ROWS_IN_A_LIST = 12
_CONTENTS = re.compile(r"<table>.*?</table>", re.DOTALL)


class Passage(NamedTuple):
    """What a result shows: a section of a page, a table's row, a question or a term."""

    kind: str
    #: The page's address, and the anchor of the rule within it.
    page: str
    anchor: str
    title: str
    sentences: list[str]
    #: Words that find it and are not shown.
    terms: str = ""


class SearchPlugin(BasePlugin[LegacyConfig]):
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._pages = nav.pages

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        books = list(_books(self._pages, Path(config.docs_dir)))
        with tempfile.TemporaryDirectory() as folder:
            job = Path(folder, "books.json")
            job.write_text(json.dumps(books), "utf-8")
            node.run_script(_HERE / "indexing.js", job)
            indexed = job.read_text("utf-8")
        ranking = node.bundled(_HERE / "ranking.js", globalName="ranking", minify=True)
        # The page that loads the script takes the function from the script's element.
        script = f"{{{ranking}document.currentScript.search=ranking.searcher({indexed})}}"
        Path(config.site_dir, SCRIPT).write_text(script, "utf-8")


def _books(pages: list[Page], docs: Path) -> Iterator[dict[str, object]]:
    """Each game is indexed by itself, since a word that is rare in one is common in another."""
    for game in (*registry.GAMES, ""):
        own = [page for page in pages if _game_of(page) == game]
        yield {
            "game": game,
            "name": registry.find_game(game).name if game else "Guide",
            "titles": {page.url: page.title for page in own},
            "synonyms": _synonyms([_HERE / _SYNONYMS, docs / game / _SYNONYMS]),
            "passages": [passage._asdict() for page in own for passage in _passages(page)],
        }


def _game_of(page: Page) -> str:
    folder = posixpath.dirname(page.file.src_uri)
    return folder if folder in registry.GAMES else ""


def _synonyms(files: Iterable[Path]) -> list[tuple[str, str]]:
    """Pair each word that a reader might type with the term that the pages use for it."""
    return [
        (typed.strip(), term)
        for file in files
        if file.exists()
        for term, words in yaml.load(file.read_bytes(), Loader=yaml.BaseLoader).items()
        for typed in words.split(",")
    ]


def _kind_of_sections(page: Page) -> str:
    name = posixpath.basename(page.file.src_uri)
    if name in _SUMMARIES | _SECONDARY:
        return "aside"
    return "card" if name == "cards.md" else "section"


def _of_section(section: Section, kind: str, page: str) -> Iterator[Passage]:
    """Give the section, and each row of a long table of named things, such as a game's pieces."""
    named = [(name, rest) for name, rest in section.rows if name[:1].isupper()]
    entries = named if len(named) >= _ROWS_IN_A_LIST and kind == "section" else []
    rows = [f"{name}: {rest}" for name, rest in section.rows if (name, rest) not in entries]
    sentences = [*section.sentences, *rows]
    if sentences or entries or not section.anchor:
        yield Passage(kind, page, section.anchor, section.heading, sentences, section.terms)
    for name, rest in entries:
        yield Passage("card", page, section.anchor, name, [rest], "stats")


def _passages(page: Page) -> Iterator[Passage]:
    name, html = posixpath.basename(page.file.src_uri), page.content or ""
    markdown = page.file.content_string
    if name == "index.md":
        html = _CONTENTS.sub("", html)
    sections = read_sections(html)
    kind = _kind_of_sections(page)
    for each in sections[:1] if name in _SUMMARIES else sections:
        yield from _of_section(each, kind, page.url)
    for asked in questions.read_questions(markdown):
        answer = asked.answer.replace("`", "")
        yield Passage("question", page.url, asked.at, asked.ask, [answer], asked.also)
    if name == GLOSSARY:
        definitions = read_glossary(markdown)
        for term, link in read_links(markdown).items():
            file, _, anchor = link.partition("#")
            address = f"{_game_of(page)}/{file}".replace("index.md", "").replace(".md", "/")
            yield Passage("term", address, anchor, term, [definitions[term]])
