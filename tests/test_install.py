"""The package as someone with no checkout gets it."""

import ast
import json
import os
import shutil
import socket
import subprocess
import sys
import time
import venv
import zipfile
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.example_site import games_shipped, play_offline
from tests.host import Host

ROOT = Path(__file__).parent.parent


class Environment:
    def __init__(self, folder):
        self.folder = folder
        venv.create(folder / "venv")
        self.programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")

    def run(self, program, *words, check=True):
        command = [self.programs / program, *words]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0 or not check, done.stderr
        return done

    def pip(self, *words):
        """The tests' own pip works on the environment, since installing another takes seconds."""
        command = [sys.executable, "-m", "pip", "--python", self.folder / "venv", *words]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def install(self, requirement):
        """Only our own packages are compiled, since most modules of the others are never used."""
        self.pip("install", "--no-compile", requirement)
        self.run("python", "-m", "compileall", "-q", *self._own_packages())

    def packages(self):
        return {package["name"] for package in json.loads(self.pip("list", "--format=json"))}

    def installed_files(self):
        paths = (path for top in self._own_packages() for path in top.rglob("*"))
        return {path: path.stat().st_mtime_ns for path in paths}

    def _own_packages(self):
        packages = [*self.folder.glob("venv/**/site-packages/mythcore")]
        packages += self.folder.glob("venv/**/site-packages/site_plugins")
        assert len(packages) >= 2
        return packages


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the project as it stands, committed or not."""
    copy = tmp_path_factory.mktemp("project") / "mythcore"
    left_out = shutil.ignore_patterns(".*", "node_modules", "site", "dist", "__pycache__")
    shutil.copytree(ROOT, copy, ignore=left_out)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        subprocess.run(["git", *identity, *words], cwd=copy, check=True, capture_output=True)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built by way of the source distribution, as `build` does by default."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, repository], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def bare(repository, tmp_path_factory):
    """Installed from git, with no extra."""
    bare = Environment(tmp_path_factory.mktemp("bare"))
    # Older pips want a host in the address.
    bare.install(repository.as_uri().replace("file://", "git+file://localhost"))
    return bare


@pytest.fixture(scope="module")
def outside(wheel, tmp_path_factory):
    """Installed from the wheel, with the site extra and an empty cache."""
    outside = Environment(tmp_path_factory.mktemp("outside"))
    outside.install(f"mythcore[site] @ {wheel.as_uri()}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MYTHCORE_CACHE", str(outside.folder / "cache"))
        yield outside


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in (ROOT / "mythcore").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)

    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"mythcore"}


def test_with_no_extra_nothing_is_pulled_in_and_rolls_and_odds_work(bare):
    assert bare.packages() == {"mythcore"}
    assert "Total: 13 + 4 = 17." in bare.run("mythcore", "roll", "3d6+4", "--faces", "526").stdout
    assert (
        "succeeds 50%"
        in bare.run("mythcore", "odds", "mythwatch.stunt", "dice=1", "threshold=1").stdout
    )
    assert "needs the site extra" in bare.run("mythcore", "build", "site", check=False).stderr


def test_git_installs_the_same_files_as_the_wheel(bare, wheel):
    (top,) = {folder.resolve() for folder in bare.folder.glob("venv/**/site-packages")}
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if not name.endswith("/RECORD")]
        assert [name for name in names if (top / name).read_bytes() != archive.read(name)] == []
    assert "site_plugins/project/docs/dice.md" in names


def test_the_site_is_built_and_served_and_the_package_is_untouched(outside):
    before = outside.installed_files()

    assert "Wound calculator" in served_page(outside, "mythender/wounds/")
    assert outside.installed_files() == before


def test_the_example_site_builds_without_our_games_and_is_played_offline(outside, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "mine")
    with closing(Host(tmp_path / "host")) as host:
        config = tmp_path / "mine/mkdocs.yml"
        outside.run("mkdocs", "build", "--strict", "-f", config, "--site-dir", host.folder)
        assert games_shipped(host.folder) == set()
        play_offline(host)


def served_page(environment, path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [environment.programs / "mythcore", "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=environment.folder) as server:
        try:
            for _ in range(600):
                assert server.poll() is None
                try:
                    page = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}")
                    return page.read().decode()
                except OSError:
                    time.sleep(0.5)
            pytest.fail("mythcore serve never answered")
        finally:
            server.terminate()
