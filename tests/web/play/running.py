"""A server of `spm play` that a test has started, and requests to it as its pages make them."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from random import Random

PHONES = "127.0.0.2"
"""It stands for the computer's address on the Wi-Fi, and for a phone's."""
_START = f"""
from spm.web.play import invitations
invitations.lan_addresses = lambda: ["{PHONES}"]
from spm.cli.main import main
main()
"""


class RunningPlay:
    def __init__(self, folder, *arguments, port=0):
        command = [sys.executable, "-c", _START, "play", *arguments, "--port", str(port), "--no-open"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(command, cwd=folder, text=True, env={**os.environ, "SPM_DEBUG": "1"}, **pipes)
        found = re.search(r"(http://127\.0\.0\.1:(\d+))(/[\w-]+/)", self.process.stdout.readline())
        assert found, self.process.stderr.read()
        self.folder, self.arguments = folder, arguments
        self.address, self.origin, self.port, self.host = found[0], found[1], int(found[2]), found[3]

    def ask(self, path, body=None, *, at="127.0.0.1", **headers):
        """The response, with its `body` read. It is sent from the address `at`, and to it."""
        connection = http.client.HTTPConnection(at, self.port, timeout=60, source_address=(at, 0))
        headers = {"Origin": None if body is None else f"http://{at}:{self.port}"} | headers
        data = json.dumps(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, data, {k: v for k, v in headers.items() if v})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def call(self, path, body=None, **options):
        response = self.ask(path, body, **options)
        assert response.status == 200, response.body
        return json.loads(response.body)

    def start(self, **request):
        return self.call(f"{self.host}api/games", {"seed": 5, **request})

    def view(self, path):
        return self.call(f"{path}api/view")

    def play(self, game, until=lambda view: False):
        """At random. Gives the table's last view."""
        random = Random(1)
        while not ((view := self.view(game["table"]))["over"] or until(view)):
            seat = game["seats"][view["awaited"]["seat"]]
            options = self.view(seat)["decision"]["options"]
            self.call(f"{seat}api/decide", {"step": view["step"], "option": random.randrange(len(options))})
        return view

    def restarted(self):
        """After a hard kill."""
        self.process.kill()
        self.process.communicate()
        return RunningPlay(self.folder, *self.arguments, port=self.port)

    def stop(self):
        self.process.terminate()
        _, errors = self.process.communicate(timeout=30)
        assert "Traceback" not in errors, errors


@contextmanager
def serving(samples, folder):
    """The short game, open to phones."""
    shutil.copyfile(samples / "short-game.yaml", folder / "edition.yaml")
    running = RunningPlay(folder, ".", "--lan")
    try:
        yield running
    finally:
        running.stop()
