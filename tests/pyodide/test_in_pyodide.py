import gzip
import json
import re
from pathlib import Path

from site_plugins import node
from site_plugins.engine import MANIFEST
from tests.contract.games import CONTRACTS
from tests.contract.trials import digests

HERE = Path(__file__).parent
ENGINE_TESTS = (
    "contract dice games kernel saves web play/simulation play/test_registry.py test_api.py"
)
# These count, compare or forge many times over, along paths that other tests take here too.
LEFT_TO_THE_HOST = (
    "odds_are_what_its_dice_then_do",
    "make_no_difference_to_the_odds",
    "with_the_odds_off",
    "takes_at_most",
    "add_no_tap",
    "a_redeal_changes_nothing_on_the_page",
    "a_worker_that_restarts_at_every_tap",
    "a_wrong_value_behind_a_valid_checksum",
    "a_save_damaged_anywhere",
    "every_step_that_can_be_saved",
    "a_frozen_save_of_any_format_plays",
    "every_screen_of_a_shared_game",
    "a_player_among_five_bots",
    "released_saves_end",
    "three_bots_finish_soon",
    "one_action_each",
    "a_thresholds_key_counts",
    "someone_can_always_move",
)


def test_the_engines_tests_pass_in_pyodide_on_the_bundle_that_the_site_ships(site, tmp_path):
    manifest = json.loads((site.folder / MANIFEST).read_text())
    archives = {"stdlib": manifest["stdlib"], "core": manifest["core"], **manifest["archives"]}
    for name, file in archives.items():
        packed = (site.folder / file["url"]).read_bytes()
        (tmp_path / f"{name}.zip").write_bytes(gzip.decompress(packed))
    mounts = {
        "/site": tmp_path,
        "/project/tests": HERE.parent,
        "/project/docs": HERE.parents[1] / "docs",
        "/stock": node.packages() / "pyodide",
        **node.host_libraries(),
    }
    env = {
        "PACKAGES": " ".join(manifest["archives"]),
        "TESTS": " ".join(f"tests/{name}" for name in ENGINE_TESTS.split()),
        "PYTEST_ADDOPTS": f"-k 'not ({' or '.join(LEFT_TO_THE_HOST)})'",
        "DIGESTS": json.dumps({contract.game: digests(contract) for contract in CONTRACTS}),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "HYPOTHESIS_NO_PLUGINS": "1",
        "HYPOTHESIS_STORAGE_DIRECTORY": "/tmp/hypothesis",
    }
    stdlib = tmp_path / "stdlib.zip"
    done = node.run_in_pyodide(HERE / "run_engine_tests.py", mounts, env, stdlib)

    assert done.returncode == 0, done.stdout
    assert re.search(r"^\d{3,} passed", done.stdout, re.MULTILINE)
    assert "/site/core.zip/mythcore/__init__.pyc on emscripten" in done.stdout
