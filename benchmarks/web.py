"""What a visitor to the site downloads, and how long they wait, in Chromium over the loopback address.

Run: uv run python benchmarks/web.py
"""

import gzip
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from workbench.cli import main as workbench
from workbench.site.pages import PAGES

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.lab import chromium
from tests.site.hosting import NO_OTHER_HOST, PHONE, Host, visitor

LESSON = "02-word-hunt-search.ipynb"
CALLS = {
    "solve a 4x4": "wb.solve('dtio fors npat lfin')",
    "SpellCast, 3 swaps": "wb.spellcast.solve(board, swaps=3, limit=50)",
    "advice with 3 gems": "wb.spellcast.advise(board, round=2, gems=3)",
    "advice with 9 gems": "wb.spellcast.advise(board, round=2, gems=9)",
    "hangman's model": "wb.hangman.strategy('model')('_A__E', 'ST')",
    "survey 1,000 boards": "wb.survey(count=1000, progress=False)",
}


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def megabytes(host: Host) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in host.served if file.is_file()) / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium(args=[NO_OTHER_HOST]) as browser:
        print(f"build: {timed(workbench, ['site', f'{scratch}/site']):.0f} s")
        for name in PAGES:
            with closing(Host(Path(scratch, "site"))) as host, visitor(browser, host, **PHONE) as player:
                first = timed(player.open, f"{name}/")
                host.is_down = True
                again = timed(player.open, f"{name}/")
                print(f"{name}: {megabytes(host):.1f} MB, {first:.1f} s; offline {again:.1f} s")

        with closing(Host(Path(scratch, "site"))) as host, visitor(browser, host) as student:
            start, lab = time.perf_counter(), student.lab(LESSON)
            opened = time.perf_counter() - start
            print(f"{LESSON}: {megabytes(host):.1f} MB, {opened:.0f} s; Run All {timed(lab.run_all):.0f} s")
            lab.execute("board = wb.spellcast.Game.new(seed=1).board")
            for name, call in CALLS.items():
                print(f"{name}: {timed(lab.execute, call):.2f} s")


if __name__ == "__main__":
    main()
