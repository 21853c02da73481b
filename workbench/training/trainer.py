"""Training a reader on the user's tiles: all that surrounds the fitting itself."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from workbench.errors import InputError, SetupError
from workbench.kernels import Progress, progress_bar
from workbench.storage import StrPath, as_path, bundled, user_folder
from workbench.training.evaluation import Comparison, Evaluation, evaluate
from workbench.training.extra import require_torch
from workbench.training.renaming import renamed_letters
from workbench.training.run import Epoch, Run
from workbench.training.splitting import split
from workbench.training.tile import Tile
from workbench.training.tileset import TileSet, TilesLike, labelled_tiles
from workbench.vision import Reader

if TYPE_CHECKING:
    from torch import nn

    from workbench.training.dataset import Augment

MAX_EPOCHS = 1_000
EPOCHS = {"shipped": 10, "scratch": 25}

OnEpoch = Callable[[Sequence[Epoch], int], None]
"""Told the epochs so far, and how many are planned."""


def train(
    tiles: TilesLike = None,
    out: StrPath | None = None,
    *,
    start: "Literal['shipped', 'scratch'] | nn.Module" = "shipped",
    epochs: int | None = None,
    seed: int = 0,
    augment: "Augment | bool" = True,
    progress: Progress | bool = True,
    on_epoch: OnEpoch | None = None,
) -> Run:
    """Train a reader on labelled tiles mixed with rendered ones. It is saved as `out`, or in your folder.

    `start` is the shipped reader, scratch, or a module of your own, which is copied: it takes N×3×48×48 and
    gives 26 logits a tile. `augment` is a function of your own, or False for none. Interrupting the run, or
    raising in `progress`, keeps the best epoch so far. In a notebook, the curves show as it goes.
    """
    require_torch()
    found = [] if tiles is None and not TileSet().labelled else labelled_tiles(tiles)
    usual = usual_epochs(start)
    epochs = usual if epochs is None else epochs
    if not isinstance(epochs, int) or not 1 <= epochs <= MAX_EPOCHS:
        raise InputError(f"The number of epochs must be from 1 to {MAX_EPOCHS:,}, not {epochs}.")
    if not isinstance(seed, int) or not 0 <= seed < 2**63:
        raise InputError(f"The seed must be a whole number from 0 up, not {seed}.")
    path = _destination(out)

    from workbench.training.fitting import fit
    from workbench.training.network import save

    training, validation = split(found, seed) if found else ([], [])
    renamed = renamed_letters(training)
    with _watched(progress, on_epoch) as (progress, on_epoch):
        fitted = fit(start, training, validation, renamed, epochs, seed, augment, progress, on_epoch)
    save(fitted.network, path)
    shown = validation or training
    comparison = Comparison(_current(shown), evaluate(shown, path)) if shown else None
    stopped = fitted.epochs[-1].number < epochs
    return Run(path, fitted.epochs, fitted.best, stopped, (*training,), (*validation,), renamed, comparison)


def usual_epochs(start: object) -> int:
    if isinstance(start, str) and start not in EPOCHS:
        raise InputError(f"Training can't start from {start!r}. Choose from {', '.join(EPOCHS)}.")
    return EPOCHS["shipped" if start == "shipped" else "scratch"]


def _current(tiles: Sequence[Tile]) -> Evaluation:
    try:
        return evaluate(tiles)
    except InputError:  # the reader in use is damaged, and this run may be its replacement
        return evaluate(tiles, Reader.shipped())


def _destination(out: StrPath | None) -> Path:
    """Checked before the work and not after it."""
    named = user_folder() / "readers" / "trained" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.onnx"
    path = named if out is None else as_path(out)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name the reader's file, such as {path / 'mine.onnx'}.")
    if path.exists() and path.samefile(bundled("models", "reader.onnx")):
        raise InputError(f"{path} is the shipped reader, which is never overwritten. Choose another file.")
    parent = next(folder for folder in path.absolute().parents if folder.exists())
    if not parent.is_dir() or not os.access(parent, os.W_OK):
        raise SetupError(f"Can't save {path}: {parent} is not a folder that can be written to.")
    return path


@contextmanager
def _watched(progress: Progress | bool, on_epoch: OnEpoch | None) -> Iterator[tuple[Progress, OnEpoch]]:
    """The caller's own ways to watch the run; or else live curves in a notebook, and a bar anywhere else."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if progress is not True or on_epoch or not hasattr(shell, "kernel"):
        with progress_bar("tiles", progress) as advance:
            yield advance, on_epoch or (lambda *_: None)
        return

    from IPython.display import display

    from workbench.training.draw.curves import draw_curves

    handle: Any = display(draw_curves([], 1), display_id=True)
    try:
        yield (
            (lambda *_: None),
            lambda epochs, planned: handle and handle.update(draw_curves(epochs, planned)),
        )
    finally:
        if handle:
            handle.update({"text/plain": ""}, raw=True)
