"""A static host for the built site, under a sub-path, that can be made to misbehave."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

SUB_PATH = "/someone/mythcore/"


class Server(ThreadingHTTPServer):
    # A browser opens more connections at once than the usual five, and a dropped one waits seconds.
    request_queue_size = 128


class Host:
    def __init__(self, top):
        self.folder = top / SUB_PATH.strip("/")
        self._gate = threading.Event()
        self.reset()
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *args):
                super().__init__(*args, directory=top)

            def do_GET(self):
                host._answer(self, super().do_GET)

            def log_message(self, *args):
                pass

        self._server = Server(("127.0.0.1", 0), Handler)
        # A browser drops connections whenever it likes.
        self._server.handle_error = lambda *args: None
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def reset(self):
        """Serve everything properly, including what is being held back."""
        self.requests = []
        #: By the ending of a path: "missing", "corrupt", "held", "down", or bytes to serve.
        self.faults = {}
        self._gate.set()
        self._gate = threading.Event()

    def close(self):
        self.reset()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, handler, serve):
        path, gate = urlsplit(handler.path).path, self._gate
        self.requests.append(path)
        fault = next((fault for end, fault in self.faults.items() if path.endswith(end)), None)
        if fault == "corrupt":
            content = (self.folder / path.removeprefix(SUB_PATH)).read_bytes()
            fault = content[:100] + bytes(1000) + content[1100:]
        if isinstance(fault, bytes):
            handler.send_response(200)
            handler.send_header(
                "Content-Type", handler.guess_type(path.rstrip("/") + ".html" * path.endswith("/"))
            )
            handler.send_header("Cache-Control", "max-age=600")
            handler.end_headers()
            handler.wfile.write(fault)
        elif fault == "missing":
            handler.send_error(404)
        elif fault != "down":
            if fault == "held":
                gate.wait(timeout=120)
            serve()
