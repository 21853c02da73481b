"""Training a reader on the user's tiles: all that surrounds the fitting itself."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError, SetupError
from workbench.core.storage import StrPath, as_path, bundled, user_folder
from workbench.training.evaluation import Comparison, Evaluation, evaluate
from workbench.training.extra import require_torch
from workbench.training.renaming import renamed_letters
from workbench.training.run import OnEpoch, Run
from workbench.training.splitting import split
from workbench.training.tile import Tile
from workbench.training.tileset import TileSet, TilesLike, labelled_tiles
from workbench.vision import Reader

if TYPE_CHECKING:
    from torch import nn

    from workbench.training.dataset import Augment

MAX_EPOCHS = 1_000
EPOCHS = {"shipped": 10, "scratch": 25}
RATES = {"shipped": 1e-3, "scratch": 3e-3}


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
    learning_rate: float | None = None,
) -> Run:
    """Train a reader on labelled tiles mixed with rendered ones. It is saved as `out`, or in your folder.

    Parameters
    ----------
    tiles : a `TileSet`, its folder or a list of tiles; by default your own set.
    start : "shipped", "scratch", or a module of your own, which is copied. It takes N×3×48×48 and gives
        26 logits a tile.
    epochs : by default 10 from the shipped reader, and else 25.
    augment : a function of your own, or False for none.
    progress, on_epoch : ways to watch. Interrupting the run, or raising in `progress`, keeps the best epoch
        so far. In a notebook, the curves show as it goes.
    learning_rate : the peak of the schedule; by default 0.001 from the shipped reader, and else 0.003.
    """
    require_torch()
    found = [] if tiles is None and not TileSet().labelled else labelled_tiles(tiles)
    usual = usual_epochs(start)
    epochs = usual if epochs is None else epochs
    if not isinstance(epochs, int) or not 1 <= epochs <= MAX_EPOCHS:
        raise InputError(f"The number of epochs must be from 1 to {MAX_EPOCHS:,}, not {epochs}.")
    if not isinstance(seed, int) or not 0 <= seed < 2**63:
        raise InputError(f"The seed must be a whole number from 0 up, not {seed}.")
    if learning_rate is not None and not (isinstance(learning_rate, int | float) and 0 < learning_rate <= 1):
        raise InputError(f"The learning rate must be above 0 and at most 1, not {learning_rate!r}.")
    path, rate = _destination(out), learning_rate or RATES["shipped" if start == "shipped" else "scratch"]

    from workbench.training.loop import fit
    from workbench.training.network import save, save_weights

    training, validation = split(found, seed) if found else ([], [])
    renamed = renamed_letters(training)
    with _watched(progress, on_epoch) as (progress, on_epoch):
        fitted = fit(start, training, validation, renamed, epochs, seed, augment, progress, on_epoch, rate)
    (save_weights if isinstance(start, str) else save)(fitted.network, path, fitted.questions)
    shown = validation or training
    comparison = Comparison(_current(shown), evaluate(shown, path)) if shown else None
    stopped = fitted.epochs[-1].number < epochs
    return Run(
        path, fitted.epochs, fitted.best, stopped, (*training,), (*validation,), renamed, comparison, epochs
    )


def trained_folder() -> Path:
    """Where each run that is given no `out` leaves its reader."""
    return user_folder() / "readers" / "trained"


def usual_epochs(start: object) -> int:
    if isinstance(start, str) and start not in EPOCHS:
        raise InputError(f"Training can't start from {start!r}.", f"Choose from {', '.join(EPOCHS)}.")
    return EPOCHS["shipped" if start == "shipped" else "scratch"]


def _current(tiles: Sequence[Tile]) -> Evaluation:
    try:
        return evaluate(tiles)
    except InputError:  # the reader in use is damaged, and this run may be its replacement
        return evaluate(tiles, Reader.shipped())


def _destination(out: StrPath | None) -> Path:
    """Checked before the work and not after it."""
    named = trained_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.onnx"
    path = named if out is None else as_path(out)
    if path.is_dir():
        raise InputError(f"{path} is a folder.", f"Name the reader's file, such as {path / 'mine.onnx'}.")
    if path.exists() and path.samefile(bundled("models", "reader.onnx")):
        raise InputError(f"{path} is the shipped reader, which is never overwritten.", "Choose another file.")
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
