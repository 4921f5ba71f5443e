"""Fold each `mythcore-questions` fence beside its rule, and gather a game's on one page."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import yaml
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

PAGE = "questions.md"
_FENCE = re.compile(r"^```mythcore-questions\n(?P<entries>.*?)^```$", re.MULTILINE | re.DOTALL)
# Any other fence is matched whole, so that a comment in its code is not taken for a heading.
_PART = re.compile(
    rf"{_FENCE.pattern}|^```.*?^```$|^(?P<level>#+) (?P<heading>[^\n]*)", re.MULTILINE | re.DOTALL
)
_EXPLICIT_ID = re.compile(r"\{ #([\w-]+)")


class Question(NamedTuple):
    """What a player asks about a rule. The fields are the keys of an entry in the fence."""

    ask: str
    answer: str
    #: Other ways to ask it, separated by semicolons. Only search reads them.
    also: str = ""
    #: The anchor of the rule. It is that of the heading above the fence, unless it is given.
    at: str = ""
    #: An expression that gets the answer from the engine. `tests/answers/` runs it.
    check: str = ""
    #: Why the engine cannot check an answer that has a yes, a no or a number in it.
    unchecked: str = ""


def read_questions(markdown: str) -> Iterator[Question]:
    heading = ""
    for part in _PART.finditer(markdown):
        if part["heading"]:
            heading = "" if part["level"] == "#" else part["heading"]
        elif part["entries"]:
            anchor = _EXPLICIT_ID.search(heading)
            if heading and not anchor:
                raise PluginError(f"The heading {heading!r} has questions, so it needs an id.")
            for question in _entries(part["entries"]):
                yield question._replace(at=question.at or (anchor[1] if anchor else ""))


def _entries(source: str) -> list[Question]:
    try:
        # Every value stays text: YAML would read the answer "No" as false.
        return [Question(**entry) for entry in yaml.load(source, Loader=yaml.BaseLoader)]
    except (TypeError, yaml.YAMLError) as error:
        raise PluginError(f"Bad `mythcore-questions` fence: {error}\n\n{source}") from error


def _folded(fence: re.Match[str]) -> str:
    first, *others = questions = _entries(fence["entries"])
    more = f"<small>+{len(others)}</small>" if others else ""
    summary = f"<span><b>Questions</b> <span>{first.ask}</span></span> {more}"
    entries = "".join(f"    {each.ask}\n    :   {each.answer}\n\n" for each in questions)
    return f'??? asked "{summary}"\n\n{entries}'


def _gathered(pages: Iterable[Page]) -> Iterator[str]:
    for page in pages:
        markdown, name = page.file.content_string, posixpath.basename(page.file.src_uri)
        if questions := list(read_questions(markdown)):
            title = next(part["heading"] for part in _PART.finditer(markdown) if part["heading"])
            yield f"## {title.partition(' {')[0]} {{ #{page.file.name} }}"
            for each in questions:
                link = f"[Rule]({name}#{each.at}){{ .mc-to-rule }}".replace("#)", ")")
                yield f"{each.ask}\n:   {each.answer} {link}"


class QuestionsPlugin(BasePlugin[LegacyConfig]):
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._pages = nav.pages

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        game, name = posixpath.split(page.file.src_uri)
        if name != PAGE:
            return _FENCE.sub(_folded, markdown)
        own = (each for each in self._pages if posixpath.dirname(each.file.src_uri) == game)
        return "\n\n".join([markdown, '<div class="mc-questions" hidden></div>', *_gathered(own)])
