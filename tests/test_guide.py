"""The guide describes the code as it is. Its Python examples run as doctests."""

import io
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import mythcore
from mythcore import cli
from mythcore.games.storyfight.rules import sets
from mythcore.play import registry
from tests.examples import EXAMPLES
from tests.sdk.conftest import _forget_designers_rules  # noqa: F401
from tests.surface import PINNED

PROJECT = Path(__file__).parent.parent
DOCS = PROJECT / "docs"
COMMANDS = sorted(
    {
        line
        for page in (PROJECT / "README.md", *DOCS.rglob("*.md"))
        for line in re.findall(
            r"^mythcore ((?:roll|odds|play|simulate) .*)", page.read_text("utf-8"), re.MULTILINE
        )
    }
)


def page(name):
    return (DOCS / name).read_text("utf-8")


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def files():
    """One of each kind that a person may write, by its name, with its game and its keyword."""
    maze = sets.find(sets.BUILT_IN[0])
    return {
        "grendel.toml": ("mythender", "myth", example("mythender/own-myths.md", "toml")),
        "roster.json": ("mythender", "roster", example("mythender/programming.md", "json")),
        "party.json": ("mythwatch", "party", example("mythwatch/programming.md", "json")),
        "frost-fair.toml": ("mythwatch", "legend", example("mythwatch/own-legends.md", "toml")),
        "lighthouse.toml": ("storyfight", "myth", sets.source(maze.title).decode()),
        "deck.txt": (
            "storyfight",
            "eros_deck",
            "\n".join(maze.cards[place].title for place in maze.ready_made("Eros")),
        ),
    }


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_shown_runs(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    for name, (*_, text) in files().items():
        Path(name).write_text(text, "utf-8")
    shutil.copytree(PROJECT / "examples", tmp_path, dirs_exist_ok=True)
    Path("story.json").write_text(mythcore.new("storyfight").save(), "utf-8")
    briefly = ["--games", "1", "--workers", "1"] * command.startswith("simulate")
    # The strong bot takes minutes over a game, and has tests of its own.
    words = shlex.split(command.replace("strong", "random"), comments=True)

    assert cli.main([*words, *briefly]) == 0


@pytest.mark.parametrize("name", files())
def test_a_file_is_the_same_as_text_or_as_bytes_saved_on_any_system(name):
    game, keyword, text = files()[name]
    saved = text.encode("utf-8-sig"), text.replace("\n", "\r\n").encode("utf-16")

    assert (
        len({mythcore.new(game, seed=1, **{keyword: each}).save() for each in (text, *saved)}) == 1
    )


def test_the_designers_guide_shows_every_file_of_the_example_site_as_it_is():
    blocks = re.findall(r'(?ms)^(`+)\w+ title="(.*?)"\n(.*?)^\1$', page("guide/own-rules.md"))
    folder = PROJECT / "examples"
    paths = [folder / "mkdocs.yml", *folder.glob("*.py"), *folder.glob("docs/*")]

    assert {folder / name: text for _, name, text in blocks} == {
        path: path.read_text("utf-8") for path in paths
    }


def test_every_flag_is_described():
    flags = set(re.findall(r"--[a-z-]+", PINNED.read_text("utf-8")))

    assert flags - set(re.findall(r"--[a-z-]+", page("guide/command-line.md"))) == set()


@pytest.mark.parametrize("question", registry.question_ids())
def test_each_questions_inputs_and_outcomes_are_listed(question):
    entries = (*page("guide/python.md").split("\n\n"), *page("titan/programming.md").splitlines())
    entry = next(
        each for each in entries if each.startswith((f"[`{question}`]", f"| `{question}`"))
    )
    names = {
        *registry.find_question(question).inputs(),
        *mythcore.odds(question, **EXAMPLES[question]),
    }

    assert names - set(re.findall(r"`(\w+)[`=]", entry)) == set()


@pytest.mark.parametrize("game", registry.GAMES)
def test_each_games_keywords_view_and_measures_are_listed(game):
    described = set(re.findall(r"`(\w+)[`=]", page(f"{game}/programming.md")))
    view = set(mythcore.new(game).view()) - {"game", "seats", "prompt", "winners"}
    row = re.search(rf"^\| `{game}` \|(.*)", page("guide/python.md"), re.MULTILINE)[1]

    assert {*registry.find_game(game).keywords, *view} - described == set()
    assert set(re.findall(r"`(\w+)`", row)) == set(registry.find_measures(game).labels)


def test_the_reference_draws_every_public_name():
    drawn = re.findall(r"^::: mythcore\.(\w+)$", page("guide/reference.md"), re.MULTILINE)

    assert sorted(drawn) == sorted(mythcore.__all__)


def test_the_architecture_lists_every_part_of_the_package():
    rows = re.findall(r"^\| `mythcore/(.*?) \|", page("guide/architecture.md"), re.MULTILINE)
    listed = {name for row in rows for name in re.findall(r"(\w+)(?:\.py|/)`", row)}
    package = PROJECT / "mythcore"
    parts = [*package.glob("[a-z]*.py"), *(each.parent for each in package.glob("*/__init__.py"))]

    assert listed == {part.stem for part in parts}
