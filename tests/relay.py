"""Brokers on loopback for the tests of play between devices, and a site that names one."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from unittest import SkipTest

from site_plugins import policy, relay
from site_plugins.offline import write_service_worker
from tests.host import Host

LOOPBACK = "127.0.0.1"
GUIDE = Path(__file__).parent.parent / "docs/guide/phones.md"


def free_port():
    with socket.create_server((LOOPBACK, 0)) as free:
        return free.getsockname()[1]


class Relay:
    """The relay of `mythcore serve`. It can be stopped, and started again on the same port."""

    scheme, certificate = "ws", None

    def __init__(self):
        self.port = 0
        self.start()
        self.url = f"{self.scheme}://{LOOPBACK}:{self.port}/"

    def start(self):
        self._running = relay.Relay(socket.create_server((LOOPBACK, self.port)))
        self.port, self.pid = self._running.port, os.getpid()

    def stop(self):
        self._running.close()

    def close(self):
        self.stop()


class Mosquitto(Relay):
    """Mosquitto, set up with the guide's own files. A browser needs `ignore_https_errors`."""

    scheme = "wss"

    def __init__(self):
        self._program = shutil.which("mosquitto", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        if not self._program:
            raise SkipTest("Mosquitto is not installed.")
        self._folder = Path(tempfile.mkdtemp())
        self.certificate = self._folder / "certs/fullchain.pem"
        super().__init__()

    def start(self):
        if not self.port:
            self.port = free_port()
            self._write_settings()
            self._make_certificate()
        settings = self._folder / "conf.d/mythcore.conf"
        self.process = subprocess.Popen([self._program, "-c", settings], stderr=subprocess.DEVNULL)
        self.pid = self.process.pid
        while self.process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex((LOOPBACK, self.port)) == 0:
                    return
            time.sleep(0.02)
        raise RuntimeError(f"Mosquitto would not start with {settings}.")

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def _write_settings(self):
        files = re.findall(
            r'title="/etc/mosquitto/(.*?)"\n(.*?)```', GUIDE.read_text("utf-8"), re.S
        )
        for name, text in files:
            text = text.replace("/etc/mosquitto", str(self._folder))
            text = re.sub(r"(?m)^listener (\d+).*", self._on_loopback, text)
            (self._folder / name).parent.mkdir(exist_ok=True)
            (self._folder / name).write_text(text)

    def _on_loopback(self, listener):
        port = self.port if listener[1] == "8884" else free_port()
        # Unless it is held to IPv4, Mosquitto 2.0.11 takes WebSockets on every address.
        return f"listener {port} {LOOPBACK}\nsocket_domain ipv4"

    def _make_certificate(self):
        key = self.certificate.with_name("privkey.pem")
        key.parent.mkdir()
        request = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 "
            f"-subj /CN=relay -addext subjectAltName=IP:{LOOPBACK}"
        )
        command = [*request.split(), "-keyout", key, "-out", self.certificate]
        subprocess.run(command, check=True, capture_output=True)
        # Mosquitto gives up root before it reads these.
        self._folder.chmod(0o755)
        key.chmod(0o644)


def site_with_relay(site, folder, relay_url, invite_root=None):
    """Host a copy of the `site` fixture, as if it had been built with a relay. Close it after."""
    host = Host(folder)
    shutil.copytree(site.folder, host.folder)
    for path in (host.folder / "sitemap.xml", *host.folder.rglob("*.html")):
        path.write_bytes(path.read_bytes().replace(site.url.encode(), host.url.encode()))
    policy.set_policy(host.folder, policy.name_relay(host.folder, relay_url, invite_root))
    write_service_worker(host.folder)
    return host
