import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    # Pyodide is there to show that each path runs, and the host to search for faults.
    max_examples=8 if sys.platform == "emscripten" else 60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site as `mkdocs build --strict` makes it, served under a sub-path."""
    # Imported here because this file is also loaded in Pyodide, which cannot serve.
    from tests.host import Host

    host = Host(tmp_path_factory.mktemp("host"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MYTHCORE_SITE_URL", host.url)
        build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", host.folder]
        subprocess.run(build, cwd=Path(__file__).parent.parent, check=True)
    yield host
    host.close()
