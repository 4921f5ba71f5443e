"""Run a designer's own files of rules during the build, and ship them to the browser."""

import ast
import hashlib
import json
import shutil
import sys
from collections.abc import Iterable, Iterator
from importlib import invalidate_caches
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from mkdocs.exceptions import PluginError

from mythcore import MythcoreError
from mythcore.play import registry
from mythcore.sdk import mistakes
from mythcore.sdk.contract.trials import try_out
from mythcore.sdk.design import DESIGNS
from mythcore.sdk.files import forget_rules, load_rules
from site_plugins import bundle, node
from site_plugins.bundle import Bundle
from site_plugins.looks import Look
from site_plugins.project import HERE, cached

_ROLLS_TRIED, _MOVES_TRIED = 20, 300
# This is the package `registry.SITE_RULES`. The files stay as source, so that they keep their
# annotations, docstrings and line numbers.
_LOADER = """
from pathlib import Path

from mythcore.sdk.files import load_rules

for name in {names!r}:
    path = Path(__loader__.archive, name)
    load_rules(path, __loader__.get_data(str(path)))
"""


class OwnRules:
    def __init__(self, listed: Iterable[Path]) -> None:
        self._listed = [path.absolute() for path in listed]
        #: The listed files, and the files beside them that they import.
        self.files = list(self._listed)
        #: The file and line that first import each other module.
        self._imports: dict[str, tuple[Path, int]] = {}
        for path in self.files:
            for module, line in _imports_of(path):
                beside = path.with_name(f"{module}.py")
                if module in sys.stdlib_module_names or not beside.is_file():
                    self._imports.setdefault(module, (path, line))
                elif beside not in self.files:
                    self.files.append(beside)

    def load(self) -> None:
        """Register what the files hold as they are now, and try each question and game."""
        forget_rules(self.files)
        invalidate_caches()
        mistakes.FILES.update(map(str, self.files))
        # Cached bytecode would miss an edit that is made within a second of the last.
        was_set, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            self._check_files()
            for path in self._listed:
                load_rules(path)
            _try_everything()
        except MythcoreError as error:
            raise _stopped_by(error) from error
        finally:
            sys.dont_write_bytecode = was_set

    def _check_files(self) -> None:
        names = [path.name for path in self.files]
        for path in self.files:
            if names.count(path.name) > 1:
                raise MythcoreError(f"Two files are called {path.name}. Rename one.")
        for module, place in self._imports.items():
            if module.partition(".")[0] not in ("mythcore", *sys.stdlib_module_names):
                raise mistakes.mistake_at(
                    *place,
                    f"A browser cannot import {module}. Import only the standard library, "
                    "mythcore, and .py files in the same folder.",
                )

    def added_to(self, engine: Bundle) -> Bundle:
        """Add the sdk, the files, and the standard modules that the trimmed library lacks."""
        if not self.files:
            return engine
        sources = {path.name: path.read_bytes() for path in self.files}
        loader = _LOADER.format(names=[path.name for path in self._listed])
        sources[f"{registry.SITE_RULES}/__init__.py"] = loader.encode()
        # The folder lasts as long as this object, and so as long as the build.
        self._scratch = TemporaryDirectory()
        rules = Path(self._scratch.name, "rules.zip")
        with ZipFile(rules, "w") as archive:
            for name, source in sources.items():
                # A bare ZipInfo has a fixed date, so the same rules keep the same address.
                archive.writestr(ZipInfo(name), source)
        archives = {bundle.SDK: engine.sdk, registry.SITE_RULES: rules}
        return engine._replace(stdlib=self._library(engine), archives=engine.archives | archives)

    def _library(self, engine: Bundle) -> Path:
        wanted = sorted(name for name in self._imports if name.partition(".")[0] != "mythcore")
        script = HERE / "library_filler.py"

        def fill(folder: Path) -> None:
            shutil.copy(engine.stdlib, folder)
            done = node.run_in_pyodide(script, {"/build": folder}, {"WANTED": " ".join(wanted)})
            if done.returncode:
                raise PluginError(f"The library did not compile:\n{done.stdout.strip()}")

        folder = cached(f"library-{_key(engine.stdlib, wanted, script.read_bytes())}", fill)
        if missing := json.loads((folder / "missing.json").read_bytes()):
            place = self._imports[missing[0]]
            raise _stopped_by(mistakes.mistake_at(*place, f"A browser has no {missing[0]}."))
        return folder / engine.stdlib.name

    def widgets_by_package(self) -> dict[str, list[str]]:
        widgets = [*registry.designers_games(), *registry.designers_questions()]
        return dict.fromkeys((bundle.SDK, registry.SITE_RULES), widgets)

    def looks(self) -> list[Look]:
        """Give each game an emblem: cards if it has secrets, and otherwise dice."""
        return [
            Look(
                game, emblems={"game": "card-random" if DESIGNS[game].secrets else "rolling-dices"}
            )
            for game in registry.designers_games()
        ]


def _imports_of(path: Path) -> Iterator[tuple[str, int]]:
    """Give each module that a file imports anywhere, with the line."""
    try:
        tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):
        # Running the file reports this.
        return
    for each in ast.walk(tree):
        if isinstance(each, ast.Import):
            yield from ((alias.name, each.lineno) for alias in each.names)
        elif isinstance(each, ast.ImportFrom) and each.module and not each.level:
            yield each.module, each.lineno


def _try_everything() -> None:
    for id_ in registry.designers_questions():
        question = registry.find_question(id_)
        # A question with an input that has no default is tried by the fences that draw it.
        if question.defaults().keys() == question.inputs().keys():
            for seed in range(_ROLLS_TRIED):
                question.ask({}).resolve(seed=seed)
    for game in registry.designers_games():
        try_out(game, _MOVES_TRIED)


def _stopped_by(error: MythcoreError) -> PluginError:
    return PluginError(f"There is a mistake in your rules. {error}")


def _key(*recipe: object) -> str:
    return hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]
