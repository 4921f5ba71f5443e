"""List all that other people may rely on. `python -m tests.surface` writes it to surface.txt."""

import argparse
import inspect
import re
import tomllib
from importlib import import_module
from pathlib import Path

import mythcore
from mythcore import cli
from mythcore.games.titan import Position
from mythcore.play import registry
from mythcore.sdk import Dice, Table
from mythcore.web import widgets
from site_plugins import widgets as widget_fences
from tests.examples import EXAMPLES

PINNED = Path(__file__).with_suffix(".txt")
PROJECT = PINNED.parent.parent


def _called(thing):
    """How something is called, without its types."""
    if not inspect.isroutine(thing):
        return ""
    given = inspect.signature(thing).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in given if each.name != "self"]
    return str(inspect.Signature(bare))


def _members(kind):
    for name, member in vars(kind).items():
        if not name.startswith("_"):
            yield f"{kind.__name__}.{name}{_called(member)}"


def _python():
    packages = [f"mythcore.games.{name}" for name in ("roller", *registry.GAMES)]
    for module in map(import_module, ["mythcore", "mythcore.sdk", *packages]):
        for name in module.__all__:
            yield f"{module.__name__}.{name}{_called(getattr(module, name))}"
    yield f"Position{_called(Position.__init__)}"
    for kind in (mythcore.Game, mythcore.Bot, mythcore.Distribution, Position, Dice, Table):
        yield from _members(kind)


def _questions():
    for name in registry.question_ids():
        question = registry.find_question(name)
        defaults = {key: f"={value!r}" for key, value in question.defaults().items()}
        inputs = ", ".join(key + defaults.get(key, "") for key in question.inputs())
        yield f"{name}({inputs}) -> {', '.join(mythcore.odds(name, **EXAMPLES[name]))}"


def _games():
    for name in registry.GAMES:
        yield f"{name} takes {', '.join(registry.find_game(name).keywords)}"
        yield f"{name} shows {', '.join(mythcore.new(name, seed=0).view())}"


def _commands():
    actions = cli._parser()._actions
    (commands,) = (each for each in actions if isinstance(each, argparse._SubParsersAction))
    for name, command in commands.choices.items():
        flags = [flag for action in command._actions[1:] for flag in action.option_strings]
        yield " ".join(["mythcore", name, *sorted(flags)])


def _widgets():
    yield f"fence keys: {', '.join((*widget_fences._WIDGET_KEYS, *widget_fences._TABLE_KEYS))}"
    for name in registry.question_ids():
        if extras := [field for field in widgets.find(name).extras if field != "faces"]:
            yield f"{name} also has the fields {', '.join(extras)}"


def _plugins():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    yield from (f"plugin {name}" for name in project["entry-points"]["mkdocs.plugins"])
    yield from (f"extension {name}" for name in project["entry-points"]["markdown.extensions"])
    source = "".join(path.read_text("utf-8") for path in PROJECT.glob("site_plugins/**/*.py"))
    fences = re.findall(r'fences\.register\(\s*config,\s*"([^"]+)"', source)
    yield from (f"fence {name}" for name in sorted(fences))


def _pages():
    docs = PROJECT / "docs"
    names = (path.relative_to(docs).with_suffix("").as_posix() for path in docs.rglob("*.md"))
    return sorted(f"/{name}/".removesuffix("index/") for name in names)


def surface():
    parts = {
        "Python": _python,
        "Questions": _questions,
        "Games": _games,
        "Commands": _commands,
        "Widgets": _widgets,
        "MkDocs": _plugins,
        "Pages": _pages,
    }
    return "\n".join("\n".join([f"# {title}", *lines(), ""]) for title, lines in parts.items())


if __name__ == "__main__":
    PINNED.write_bytes(surface().encode())
