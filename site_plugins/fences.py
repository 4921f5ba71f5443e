"""A fenced block that turns YAML into HTML, and fails the build if it is wrong."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar
from xml.etree.ElementTree import Element

import yaml
from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from pymdownx.superfences import SuperFencesCodeExtension, SuperFencesException

from mythcore import MythcoreError
from mythcore.words import quoted, series

log = get_plugin_logger("mythcore")

T = TypeVar("T")
Options = dict[str, Any]
# Markdown runs the higher priorities first. SuperFences has 25, and the highlighters have 30.
_AFTER_SUPERFENCES, _BEFORE_HIGHLIGHTING = 24, 31
# A fence may follow the marks of a quotation or a list.
_ANY_OPENING = re.compile(r"^[ \t>*+\-\d.:]*(?:```|~~~).*", re.MULTILINE)


class FenceError(PluginError, SuperFencesException):  # type: ignore[misc]
    """Fails the build. SuperFences would swallow any other error, and show a code block."""


class Fence(Extension):
    def __init__(self, name: str, keys: Collection[str], draw: Callable[[Options], str]) -> None:
        self.name, self._keys, self._draw = name, keys, draw
        self._opening = re.compile(rf"[^`~]*(```+|~~~+)[ {{.]*{name}(?![\w.-])[^`]*", re.IGNORECASE)

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.registerExtension(_Installer(md, self))
        md.preprocessors.register(_UnreadCheck(self), self.name, _AFTER_SUPERFENCES)
        md.treeprocessors.register(_IndentCheck(self), self.name, _BEFORE_HIGHLIGHTING)

    def is_opened_by(self, line: str) -> bool:
        return bool(_ANY_OPENING.match(line) and self._opening.fullmatch(line))

    def format(self, source: str, *_args: object, **_kwargs: object) -> str:
        try:
            return self._draw(_read(source, self._keys))
        except Exception as error:
            raise FenceError(f"Bad `{self.name}` fence: {error}\n\n{source}") from error


def register(
    config: MkDocsConfig, name: str, keys: Collection[str], draw: Callable[[Options], str]
) -> None:
    # The name may be there already: from the build of another language, or meant for Zensical.
    others = [each for each in config.markdown_extensions if getattr(each, "name", each) != name]
    config["markdown_extensions"] = [*others, Fence(name, keys, draw)]


class _Installer(Extension):
    """Gives a fence to SuperFences, once Markdown has loaded every extension and resets them.

    Any sooner, an `extra` or a `fenced_code` that is listed later would take SuperFences' place.
    """

    def __init__(self, md: Markdown, fence: Fence) -> None:
        self._md, self._fence, self._is_installed = md, fence, False

    def reset(self) -> None:
        if self._is_installed:
            return
        self._is_installed = True
        loaded = [
            e for e in self._md.registeredExtensions if isinstance(e, SuperFencesCodeExtension)
        ]
        settings = loaded[-1].getConfigs() if loaded else {}
        name = self._fence.name
        spellings = name, name.capitalize(), name.replace("mythcore", "MythCore"), name.upper()
        ours = [
            # With the usual validator, an option after the name would make the fence a code block.
            {"name": each, "class": name, "format": self._fence.format, "validator": _accept}
            for each in spellings
        ]
        settings["custom_fences"] = [*settings.get("custom_fences", []), *ours]
        SuperFencesCodeExtension(**settings).extendMarkdown(self._md)


class _UnreadCheck(Preprocessor):
    """Fails the build if a fence is still in the text after SuperFences has taken all it can."""

    def __init__(self, fence: Fence) -> None:
        self._fence = fence

    def run(self, lines: list[str]) -> list[str]:
        for number, line in enumerate(lines):
            if self._fence.is_opened_by(line):
                name, start = self._fence.name, "\n".join(lines[number : number + 4])
                raise FenceError(
                    f"Bad `{name}` fence: Markdown cannot read it. Put ```{name} on a line of its "
                    f"own, indent every line of the fence alike, and close it with ```.\n\n{start}"
                )
        return lines


class _IndentCheck(Treeprocessor):
    """Warns of a fence in an indented code block. It may be an example, so the build goes on."""

    def __init__(self, fence: Fence) -> None:
        self._fence = fence

    def run(self, root: Element) -> None:
        for code in root.iterfind(".//pre/code"):
            outermost = _ANY_OPENING.search(code.text or "")
            if outermost and self._fence.is_opened_by(outermost[0]):
                log.warning(
                    f"A `{self._fence.name}` fence is indented, so Markdown shows it as code. If "
                    "it is in an admonition or a tab, add that to markdown_extensions. To show it "
                    f"as an example, put it inside a longer fence.\n\n{code.text}"
                )


def _accept(*_args: object) -> bool:
    return True


def _read(source: str, keys: Collection[str]) -> Options:
    # Every value stays text, as if typed: YAML would read the faces 010 as eight.
    options = yaml.load(source, Loader=yaml.BaseLoader)
    if not isinstance(options, dict):
        raise MythcoreError(f"It must be a YAML mapping, with keys from {series(keys)}.")
    for key in options:
        if key not in keys:
            raise MythcoreError(f"It has no key called {quoted(key)}. It takes {series(keys)}.")
    return options


def find(kind: str, known: Mapping[str, T], name: str) -> T:
    if name not in known:
        raise MythcoreError(f"There is no {kind} called {quoted(name)}. There are {series(known)}.")
    return known[name]
