"""The time from the end of a phone's upload to its words, over the loopback address.

Run: uv run python benchmarks/phone.py [PICTURE...]
"""

import http.client
import os
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import workbench as wb
from workbench.viewer.phone import address, server

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.page import act, state

LOOPBACK = "127.0.0.1"
REPEATS = 5


def seconds_to_answer(url: str, picture: bytes) -> tuple[float, float]:
    """By the clock, and of this process's CPU time."""
    parts = urlsplit(url)
    with closing(http.client.HTTPConnection(LOOPBACK, parts.port)) as connection:
        connection.request("POST", parts.path, picture, {"Accept": server.PAGE_MEDIA_TYPE})
        clock, cpu = time.perf_counter(), time.process_time()
        reply = connection.getresponse()
        assert reply.status == 200 and reply.read()
        return time.perf_counter() - clock, time.process_time() - cpu


def main() -> None:
    paths = [Path(name) for name in sys.argv[1:]] or [wb.sample_picture(), wb.sample_picture("spellcast")]
    print("picture, first s, then median s, median CPU s (with the viewer drawn too)")
    with closing(wb.BoardViewer()) as viewer:
        for path in paths:
            act(viewer, "phone")
            time.sleep(5)  # while the user scans the code
            first, *later = (
                seconds_to_answer(state(viewer, "_phone")["url"], path.read_bytes()) for _ in range(REPEATS)
            )
            clock, cpu = map(statistics.median, zip(*later, strict=True))
            print(f"{path.name}, {first[0]:.2f}, {clock:.2f}, {cpu:.2f}")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, WORKBENCH_HOME=home),
        patch.object(address, "local_addresses", lambda: [LOOPBACK]),
        patch.object(server, "USUAL_PORT", 0),
    ):
        main()
