"""How long training and labelling take, and what training gains. Needs the `train` extra.

Run: python benchmarks/training.py [FOLDER] [--full]

FOLDER is a set of your own to train on; by default, 2,400 tiles of the demo game. `--full` also trains from
scratch, and labels in a set ten times the size.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import Image

import workbench as wb
from workbench import training
from workbench.core.threads import cores

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.page import act, state

T = TypeVar("T")

BOARDS = 120
UNSEEN_BOARDS = 50


def timed(label: str, work: Callable[[], T]) -> T:
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    print(
        f"{label}: {time.perf_counter() - wall:.1f} s ({time.process_time() - cpu:.1f} s of CPU)", flush=True
    )
    return result


def measure_training(tiles: training.TileSet, start: str) -> training.Run:
    label = f"train from {start} on {len(tiles):,} tiles, with imports and saving"
    run = timed(label, lambda: training.train(tiles, start=start, progress=False))
    print(f"  {run}\n  {run.comparison!r}")
    return run


def measure_unseen_boards(run: training.Run) -> None:
    run.use()
    shots = [training.demo_board(10_000 + seed) for seed in range(UNSEEN_BOARDS)]
    right = sum(wb.read_board(shot.picture).board == shot.board for shot in shots)
    print(f"  unseen boards found and read wholly right: {right} of {UNSEEN_BOARDS}")


def measure_labelling(tiles: training.TileSet, labelled: int) -> None:
    training.demo_tiles(tiles, labelled=0, unlabelled=2)
    labeller = timed(f"open the labeller on {labelled:,} tiles", lambda: wb.TileLabeller(tiles))
    seconds = []
    for _ in range(40):
        start = time.perf_counter()
        act(labeller, "step", name="label", letter="E")
        seconds.append(time.perf_counter() - start)
    assert state(labeller, "_view")["left"] == 0, labeller.message
    print(f"  one key, saved and redrawn: median {1000 * statistics.median(seconds):.0f} ms")


def enlarged(tiles: training.TileSet, times: int, folder: Path) -> training.TileSet:
    """Shifted copies of a set's tiles, each with its own entry in the manifest."""
    larger = training.TileSet(folder)
    for tile in tiles:
        (folder / str(tile.letter)).mkdir(parents=True, exist_ok=True)
        for shift in range(times):
            Image.fromarray(np.roll(tile.pixels, shift, 0)).save(folder / f"{tile.name}-{shift}.png")
    # One write of the manifest: `label` would write it once for each tile.
    larger._save((tile, larger._labelled(tile, str(tile.letter), None, "drawn")) for tile in larger)
    return larger


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--full", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORKBENCH_HOME"] = home
        print(f"{cores()} cores")
        demo = timed(f"draw and collect {BOARDS} boards", lambda: training.demo_tiles(labelled=BOARDS))
        tiles = training.TileSet(options.folder) if options.folder else demo
        mislabels = timed("find likely mislabels", lambda: training.likely_mislabels(tiles))
        print(f"  {len(mislabels)}: {', '.join(found.tile.name for found in mislabels[:5])}")
        for start in ("shipped", "scratch")[: 1 + options.full]:
            run = measure_training(tiles, start)
            if not options.folder:
                measure_unseen_boards(run)
        measure_labelling(demo, len(demo))
        if options.full:
            larger = enlarged(demo, 10, Path(home, "larger"))
            measure_labelling(larger, len(larger))


if __name__ == "__main__":
    main()
