"""Compile the engine for the browser, as a core and further archives, and cache the result."""

import hashlib
import shutil
import zipfile
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger

import mythcore
from mythcore.play import registry
from site_plugins import node
from site_plugins.project import HERE, cache_folder, cached

log = get_plugin_logger("mythcore")

ENGINE = Path(mythcore.__file__).parent
# A browser has no command line or installed packages, and only the build draws data tables and
# diagrams. Leaving them out also spares the library argparse and more.
_HOST_ONLY = {
    *("cli", "__main__.py", "entry_points.py", "contract"),
    *("data_tables", "data_tables.py", "diagrams.py"),
}
# A browser imports from zip files, so data must be read with `pkgutil.get_data`.
_SHIPPED = {".py", ".toml"}
# No rules page needs these packages, so each has an archive of its own, as each game has.
_OUTSIDE_THE_CORE = (
    "mythcore.play.simulation",
    "mythcore.web.lab",
    "mythcore.web.phones",
    "mythcore.web.saved",
)
_CORE = "core"
SDK = "mythcore.sdk"
_BUNDLES_KEPT = 10
_COMPILER_ENV = {
    # No docstrings or assertions in the bytecode.
    "PYTHONOPTIMIZE": "2",
    # Tracebacks keep their lines and lose their columns, which are a fifth of the download.
    "PYTHONNODEBUGRANGES": "1",
    # The same sources then give the same bytes, so readers download only what has changed.
    "PYTHONHASHSEED": "0",
    "SOURCE_DATE_EPOCH": "946684800",
}


class Bundle(NamedTuple):
    pyodide: Path
    stdlib: Path
    core: Path
    #: The zip file of each package that is outside the core, by the package's full name.
    archives: dict[str, Path]
    #: Only a site with a designer's own rules ships this archive.
    sdk: Path


def build() -> Bundle:
    pyodide = node.packages() / "pyodide"
    contents = _archive_contents()
    tools = node.pinned_versions()["pyodide"], version("pyodide-build")
    recipe = tools, contents, [(HERE / name).read_bytes() for name in ("bundle.py", "compiler.py")]
    key = hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]

    folder = cached(f"engine-{key}", lambda draft: _compile(contents, draft))
    folder.touch()
    _forget_old_bundles()
    archives = {name: folder / f"{name}.zip" for name in contents}
    core, sdk = archives.pop(_CORE), archives.pop(SDK)
    return Bundle(pyodide, folder / "python_stdlib.zip", core, archives, sdk)


def game_packages() -> dict[str, str]:
    """The id of each game and of the dice roller, by the full name of its package."""
    return {f"mythcore.games.{game}": game for game in (registry.ROLLER, *registry.GAMES)}


def is_shipped(path: Path) -> bool:
    """Whether a file of the engine, named from the package's top, goes to the browser."""
    return path.suffix in _SHIPPED and _HOST_ONLY.isdisjoint(path.parts)


def engine_sources() -> dict[str, bytes]:
    return {
        path.relative_to(ENGINE.parent).as_posix(): path.read_bytes()
        for path in sorted(ENGINE.rglob("*"))
        if is_shipped(path.relative_to(ENGINE))
    }


def _archive_contents() -> dict[str, dict[str, bytes]]:
    """Share out the engine's files among the core and the packages that ship apart from it."""
    core = {**engine_sources(), "archive_finder.py": (HERE / "archive_finder.py").read_bytes()}
    contents = {_CORE: core}
    parts_of_games = [
        f"{package}.{part}"
        for package, game in game_packages().items()
        for part in registry.registration(game).fetched_apart
    ]
    for package in (*parts_of_games, *game_packages(), *_OUTSIDE_THE_CORE, SDK):
        folder = package.replace(".", "/") + "/"
        paths = [path for path in core if path.startswith(folder)]
        contents[package] = {path: core.pop(path) for path in paths}
    return contents


def _compile(contents: dict[str, dict[str, bytes]], folder: Path) -> None:
    log.info("Compiling the engine for Pyodide")
    for name, sources in contents.items():
        write_zip(sources, folder / f"{name}.zip")
    mounts = {"/build": folder, **node.host_libraries()}
    done = node.run_in_pyodide(HERE / "compiler.py", mounts, _COMPILER_ENV)
    if done.returncode:
        raise PluginError(f"The engine did not compile for Pyodide:\n{done.stdout.strip()}")


def write_zip(files: dict[str, bytes], path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def _forget_old_bundles() -> None:
    bundles = cache_folder().glob("engine-" + "[0-9a-f]" * 12)
    for folder in sorted(bundles, key=lambda path: path.stat().st_mtime)[:-_BUNDLES_KEPT]:
        shutil.rmtree(folder, ignore_errors=True)
