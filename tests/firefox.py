"""The Firefox that is installed, driven by WebDriver BiDi."""

import json
import re
import subprocess
import time
from contextlib import closing, contextmanager

from websocket import create_connection

from tests import needs
from tests.lab import STARTING_MS

ENTER = "\ue007"


class Page:
    def __init__(self, socket):
        self._socket = socket
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def open(self, address):
        self._call("browsingContext.navigate", context=self._context, url=address, wait="complete")

    def evaluate(self, expression):
        """The value of a JavaScript expression, as the protocol describes it, or {} if it throws."""
        target = {"context": self._context}
        return self._call("script.evaluate", expression=expression, target=target, awaitPromise=True).get(
            "result", {}
        )

    def wait_for(self, expression):
        end = time.monotonic() + STARTING_MS / 1000
        while not self.evaluate(f"Boolean({expression})").get("value"):
            assert time.monotonic() < end, f"This never became true: {expression}"
            time.sleep(0.2)

    def click(self, expression, times=1):
        self.evaluate(f"{expression}.scrollIntoView({{ block: 'center' }})")
        origin = {"type": "element", "element": {"sharedId": self.evaluate(expression)["sharedId"]}}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")] * times
        self._perform("pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *presses])

    def type(self, keys):
        self._perform("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", context=self._context, actions=[source])

    def _call(self, method, **parameters):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def firefox(profile):
    """A page of a headless Firefox, whose files go into the new folder `profile`."""
    profile.mkdir()
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with (profile / "log").open("w") as log:
        process = subprocess.Popen(
            [needs.program("firefox-esr", "firefox"), *options], stdout=log, stderr=log
        )
    try:
        while not (address := re.search(r"listening on (ws://\S+)\n", (profile / "log").read_text())):
            assert process.poll() is None, (profile / "log").read_text()
            time.sleep(0.1)
        with closing(create_connection(f"{address[1]}/session", suppress_origin=True)) as socket:
            yield Page(socket)
    finally:
        process.terminate()
        process.wait(60)
