"""Use Node: to fetch the pinned npm packages, and to run Python inside Pyodide."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from mkdocs.exceptions import PluginError

from site_plugins.project import HERE, ROOT, cached

OLDEST_NODE = 20
_INSTALL_NODE = (
    f"Building the site needs Node.js {OLDEST_NODE} or later, with npm. "
    "Install it from https://nodejs.org or with your package manager, then try again."
)


def pinned_versions() -> dict[str, str]:
    versions: dict[str, str] = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    return versions


def packages() -> Path:
    """A `node_modules` folder that holds what the site ships from npm."""
    if local := os.environ.get("MYTHCORE_NODE_MODULES"):
        return _check_versions(Path(local).resolve())
    lock = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    return cached(f"npm-{lock[:12]}", _install) / "node_modules"


def _check_versions(folder: Path) -> Path:
    for name, version in pinned_versions().items():
        description = folder / name / "package.json"
        if not description.is_file() or json.loads(description.read_bytes())["version"] != version:
            raise PluginError(
                f"MYTHCORE_NODE_MODULES names {folder}, which lacks {name} {version}. "
                "Name the node_modules folder that `npm ci` makes in this project."
            )
    return folder


def _install(folder: Path) -> None:
    # This raises a clear error if Node is missing or too old.
    _node()
    for name in ("package.json", "package-lock.json"):
        shutil.copyfile(ROOT / name, folder / name)
    command = [_program("npm"), "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    done = _run(command, cwd=folder)
    if done.returncode:
        raise PluginError(
            f"npm could not fetch Pyodide:\n{done.stdout.strip()}\n"
            "To build with no network, set MYTHCORE_NODE_MODULES to a copy of node_modules."
        )


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise PluginError(f"There is no `{name}` on the PATH. {_INSTALL_NODE}")
    return path


def _node() -> str:
    node = _program("node")
    version = _run([node, "--version"]).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise PluginError(f"`node --version` says {version!r}. {_INSTALL_NODE}")
    return node


def _run(command: Sequence[str], cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def bundled(script: Path, **options: object) -> str:
    """Bundle a script and its imports into one script. The options are esbuild's."""
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder, script.name)
        job = {"entryPoints": [str(script)], "outfile": str(whole), "bundle": True, **options}
        job["nodePaths"] = [str(packages())]
        # Modules are strict without saying so, and a classic script is not.
        job["banner"] = {"js": '"use strict";'}
        # Use esbuild's API, since its command may be a script or a native program.
        call = "require(process.argv[1]).buildSync(JSON.parse(process.argv[2]))"
        done = _run([_node(), "--eval", call, str(packages() / "esbuild"), json.dumps(job)])
        if done.returncode:
            raise PluginError(f"esbuild could not bundle {script.name}:\n{done.stdout.strip()}")
        return whole.read_text("utf-8")


def run_script(script: Path, argument: Path) -> None:
    """Run a script that imports the site's npm packages."""
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder, "script.cjs")
        whole.write_text(bundled(script, platform="node"), "utf-8")
        done = _run([_node(), str(whole), str(argument)])
    if done.returncode:
        raise PluginError(f"{script.name} failed:\n{done.stdout.strip()}")


def host_libraries() -> dict[str, Path]:
    """Map mount points in Pyodide to this Python's package folders, for their pure Python."""
    folders = [
        Path(entry) for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))
    ]
    return {f"/host/{i:02}": folder for i, folder in enumerate(folders) if folder.is_dir()}


def run_in_pyodide(
    script: Path,
    mounts: Mapping[str, Path],
    env: Mapping[str, str],
    stdlib: Path | None = None,
) -> subprocess.CompletedProcess[str]:
    """Run a Python script in Pyodide, with host folders mounted at the given paths."""
    job = {
        "pyodide": str(packages() / "pyodide"),
        "stdlib": str(stdlib) if stdlib else None,
        "script": str(script),
        "mounts": {inside: str(outside) for inside, outside in mounts.items()},
        # Mounted folders belong to the host, and must be left as they were found.
        "env": {"PYTHONDONTWRITEBYTECODE": "1", **env},
    }
    return _run([_node(), str(HERE / "in_pyodide.mjs"), json.dumps(job)])
