"""The plugin's `rules`, short of a browser."""

import gzip
import io
import json
import shutil
import zipfile

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from site_plugins import bundle, node

RULES = '''
from typing import Literal
from mythcore.sdk import question
from helpers import BONUS

@question("mine.middle")
def middle(dice, many: Literal[3, 5] = 3):
    """Take the middle die."""
    import statistics
    return {"middle": statistics.median(dice.roll(many)) + BONUS}
'''
# Starts the engine from the site's own files, as python.js does.
IN_THE_BROWSER = """
import json, sys
sys.path.insert(0, "/engine/core.zip")
from archive_finder import ArchiveFinder
ArchiveFinder("/engine", ["mythcore.sdk", "mythcore_rules"]).install()
from mythcore.api import answer
import mythcore
request = {"kind": "widget", "question": "mine.middle", "values": {}, "action": "open"}
print(answer(json.dumps({**request, "edits": {"many": "5", "faces": "16425"}})))
game = mythcore.new("tricks", seed=1)
game.play(mythcore.bot().choose(game))
print(mythcore.load(game.save()).prompt.text)
"""


@pytest.fixture
def built(tmp_path):
    """Build a site that lists these files, and give its configuration."""
    (tmp_path / "docs").mkdir()
    (tmp_path / "mine.py").write_text(RULES)
    (tmp_path / "helpers.py").write_text("BONUS = 10")
    shutil.copy("examples/tricks.py", tmp_path)

    def built(files, fence="question: mine.middle\nfaces: 1 2 3"):
        (tmp_path / "docs/index.md").write_text(f"```mythcore\n{fence}\n```\n")
        (tmp_path / "mkdocs.yml").write_text(
            f"site_name: T\nplugins: [mythcore: {{rules: {files}}}]"
        )
        build(config := load_config(str(tmp_path / "mkdocs.yml")))
        return config

    return built


def manifest(tmp_path):
    return json.loads((tmp_path / "site/mythcore/assets/engine.json").read_bytes())


def test_shipped_rules_keep_their_annotations_docstrings_and_imports(built, tmp_path):
    built("[mine.py, tricks.py]")
    files = manifest(tmp_path)
    (engine := tmp_path / "engine").mkdir()
    for name, file in {
        "core": files["core"],
        "stdlib": files["stdlib"],
        **files["archives"],
    }.items():
        packed = (tmp_path / "site/mythcore" / file["url"]).read_bytes()
        (engine / f"{name}.zip").write_bytes(gzip.decompress(packed))
    (script := tmp_path / "script.py").write_text(IN_THE_BROWSER)
    printed = node.run_in_pyodide(script, {"/engine": engine}, {}, engine / "stdlib.zip").stdout

    assert "Take the middle die." in printed
    assert "Middle: 14." in printed
    assert "Swap a card for the top of the deck?" in printed
    assert files["archives"]["mythcore_rules"]["widgets"] == ["tricks", "mine.middle"]


def test_the_next_build_of_a_server_has_an_edit(built, tmp_path):
    config = built("[mine.py, tricks.py]")
    release = manifest(tmp_path)["release"]
    (tmp_path / "helpers.py").write_text("BONUS = 20")
    built("[mine.py, tricks.py]")

    assert {str(tmp_path / "mine.py"), str(tmp_path / "helpers.py")} <= set(config.watch)
    assert "Middle: 22." in (tmp_path / "site/index.html").read_text("utf-8")
    assert manifest(tmp_path)["release"] != release


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("helpers.py", "10", "ten", "helpers.py, line 1: NameError"),
        ("mine.py", "import statistics", "import yaml", "mine.py, line 9: A browser cannot import"),
        ("tricks.py", "taken[taker] +=", "taken[0] +=", r"tricks.py, line 83: KeyError"),
    ],
)
def test_a_mistake_stops_the_build_with_its_file_and_line(
    built, tmp_path, caplog, file, old, new, message
):
    (tmp_path / file).write_text((tmp_path / file).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(Abort):
        built("[mine.py, tricks.py]")
    assert message in caplog.text


def test_a_site_with_no_rules_of_its_own_has_none_of_the_sdk(built, tmp_path):
    built("[]", "question: titan.strike\ninputs: {striker: Ogre, target: Lion}")
    core = (tmp_path / "site/mythcore" / manifest(tmp_path)["core"]["url"]).read_bytes()

    assert not {bundle.SDK, "mythcore_rules"} & manifest(tmp_path)["archives"].keys()
    assert not [
        n for n in zipfile.ZipFile(io.BytesIO(gzip.decompress(core))).namelist() if "sdk" in n
    ]
