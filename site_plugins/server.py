"""The web server of `mythcore serve`."""

import gzip
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.livereload import LiveReloadServer

_TEXT = ("text/", "application/javascript", "application/json", "image/svg+xml")


class SiteServer(LiveReloadServer):
    """MkDocs' own server, with no live reload. It compresses text, as a static host would."""

    # A few phones open more connections at once than the usual five, and a dropped one waits.
    request_queue_size = 128

    def __init__(self, site: Path, host: str, port: int, path: str) -> None:
        super().__init__(lambda: None, host, port, str(site), path)
        self.error_handler = lambda code: (site / "404.html").read_bytes() if code == 404 else None

    def run(self) -> None:
        """Serve until Ctrl+C is pressed."""
        try:
            with suppress(KeyboardInterrupt):
                self.serve()  # type: ignore[no-untyped-call]
        finally:
            self.shutdown()

    def serve_request(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        answers: list[tuple[str, list[tuple[str, str]]]] = []
        pieces = super().serve_request(environ, lambda *answer: answers.append(answer))
        status, headers = answers[-1][0], dict(answers[-1][1])
        is_text = headers.get("Content-Type", "").startswith(_TEXT)
        if is_text and "gzip" in environ.get("HTTP_ACCEPT_ENCODING", ""):
            packed = gzip.compress(b"".join(pieces), compresslevel=6)
            if hasattr(pieces, "close"):
                pieces.close()
            pieces = [packed]
            headers["Content-Encoding"], headers["Content-Length"] = "gzip", str(len(packed))
        respond(status, [*headers.items(), ("Vary", "Accept-Encoding")])
        return pieces
