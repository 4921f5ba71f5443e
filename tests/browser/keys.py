"""Let a test hold keys as a host or a guest does. Node does the cryptography."""

import json
import subprocess
from pathlib import Path


class Keys:
    def __init__(self):
        command = ["node", Path(__file__).with_suffix(".js")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._node = subprocess.Popen(command, **pipes, encoding="utf-8")

    def __call__(self, name, *parts):
        """Call a function of protocol.js."""
        print(json.dumps([name, *parts]), file=self._node.stdin, flush=True)
        return json.loads(self._node.stdout.readline())

    def close(self):
        self._node.communicate()


class Channel:
    """The keys between the host and one guest. A message that they do not open gives None."""

    def __init__(self, keys, end, *parts):
        self._keys = keys
        self._number, self.topic, self.code = keys(end, *parts)

    def seal_call(self, call):
        return bytes.fromhex(self._keys("sealCall", self._number, call))

    def seal_reply(self, reply):
        return bytes.fromhex(self._keys("sealReply", self._number, reply))

    def open_call(self, message):
        return self._keys("openCall", self._number, message.hex())

    def open_reply(self, message):
        return self._keys("openReply", self._number, message.hex())
