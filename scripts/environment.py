"""Set-up that the scripts share. It uses only the standard library, so any Python can start it."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def run(*command: "str | Path") -> int:
    try:
        return subprocess.call([str(word) for word in command], cwd=ROOT)
    except KeyboardInterrupt:
        sys.exit(130)


def must_run(*command: "str | Path") -> None:
    if run(*command):
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def become(*command: "str | Path") -> None:
    """Hand over to a program, so that stopping this script stops it too."""
    if os.name == "nt":
        sys.exit(run(*command))
    os.chdir(ROOT)
    os.execv(command[0], [str(word) for word in command])


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(
        f"There is no `{name}` on the PATH. Install Node.js 20 or later, with npm, "
        "from https://nodejs.org or with your package manager."
    )


def set_up_python(extra: str, *, needs_node: bool = True) -> None:
    """Install the project and one of its extras in .venv, unless that is already done."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Mythcore needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if needs_node:
        program("node")
    stamp = VENV / f"installed-{extra}"
    if PYTHON.exists() and _is_current(stamp, "pyproject.toml"):
        return
    print("Installing Python packages in .venv; this is needed only once.", flush=True)
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(VENV, with_pip=True)
    must_run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]")
    stamp.write_text(_fingerprint("pyproject.toml"))


def set_up_node() -> None:
    stamp = ROOT / "node_modules" / ".installed"
    if not _is_current(stamp, "package-lock.json"):
        must_run(program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(_fingerprint("package-lock.json"))


def set_up_browser() -> None:
    """Find Chromium or install it, and name it in MYTHCORE_BROWSER unless it is Playwright's."""
    if setting := os.environ.get("MYTHCORE_BROWSER"):
        os.environ["MYTHCORE_BROWSER"] = shutil.which(setting) or sys.exit(
            f"MYTHCORE_BROWSER is {setting!r}, which is not a program."
        )
        return
    # In a container, the system's package brings the libraries that Playwright's download lacks.
    if not _find_chromium():
        _install_in_a_container("chromium")
    if not _find_chromium() and run(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit("Install Chromium or Chrome, or name its program in MYTHCORE_BROWSER.")


def set_up_headless_shell() -> None:
    """Name Chromium's build with no windows in MYTHCORE_HEADLESS_SHELL, if it can be had.

    It opens a page for two thirds of the work. Playwright's own Chromium comes with one.
    """
    name = "chromium-headless-shell"
    if not shutil.which(name):
        _install_in_a_container(name)
    if path := shutil.which(name):
        os.environ["MYTHCORE_HEADLESS_SHELL"] = path


def set_up_firefox() -> None:
    """Put Firefox and geckodriver on the PATH, or else leave Selenium to download them."""
    if not (shutil.which("firefox-esr") or shutil.which("firefox")):
        _install_in_a_container("firefox-esr")
    # Debian has no geckodriver.
    prefix = VENV / "geckodriver"
    os.environ["PATH"] += f"{os.pathsep}{prefix / 'bin'}"
    if not shutil.which("geckodriver") and (micromamba := shutil.which("micromamba")):
        run(micromamba, "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", "geckodriver")


def set_up_webkit() -> None:
    """Install WebKitGTK, its driver, and the virtual screen that it needs for its window."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        _install_in_a_container("webkit2gtk-driver", "xvfb")


def set_up_mosquitto() -> None:
    """Put on the PATH the broker that the guide recommends for a hosted copy."""
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"
    if not shutil.which("mosquitto"):
        _install_in_a_container("mosquitto", "openssl")


def _install_in_a_container(*packages: str) -> None:
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", *packages)


def _find_chromium() -> bool:
    for name in ("chromium", "google-chrome", "chromium-browser"):
        path = shutil.which(name)
        # Ubuntu's package can be a stub that only says to install a snap.
        if path and subprocess.run([path, "--version"], capture_output=True).returncode == 0:
            os.environ["MYTHCORE_BROWSER"] = path
            return True
    return False


def _fingerprint(name: str) -> str:
    # The folder counts too, since an editable install points at it.
    return hashlib.sha256(os.fsencode(ROOT) + (ROOT / name).read_bytes()).hexdigest()


def _is_current(stamp: Path, name: str) -> bool:
    return stamp.exists() and stamp.read_text() == _fingerprint(name)
