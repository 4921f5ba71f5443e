import sys
import textwrap
from pathlib import Path

import pytest

from mythcore.kernel.steps import STEPS
from mythcore.play import registry
from mythcore.sdk import ids
from mythcore.sdk.files import load_rules

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(autouse=True)
def _forget_designers_rules(monkeypatch, tmp_path):
    monkeypatch.setattr(registry, "_registered", {})
    monkeypatch.setattr(ids, "OWNERS", {})
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for id_ in [id_ for id_ in STEPS if STEPS[id_].__module__.startswith("mythcore.sdk")]:
        del STEPS[id_]
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith((str(EXAMPLES), str(tmp_path))):
            del sys.modules[name]


@pytest.fixture
def example():
    """Load a file of `examples/`, and give its path."""

    def example(name):
        load_rules(path := EXAMPLES / f"{name}.py")
        return path

    return example


@pytest.fixture
def rules(tmp_path):
    """Load some source as `mine.py`. Its first line imports the sdk, so the source starts at 2."""

    def rules(source):
        imports = "from typing import *; from mythcore.sdk import *"
        (path := tmp_path / "mine.py").write_text(imports + textwrap.dedent(source), "utf-8")
        load_rules(path)
        return path

    return rules
