"""Training a reader on the user's tiles: the options, the split, and all else around the training loop."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from workbench.core.chunks import Progress, progress_bar
from workbench.core.errors import InputError, SetupError
from workbench.core.options import whole_number
from workbench.core.storage import StrPath, as_path, user_folder
from workbench.training.charts import draw_curves
from workbench.training.labels import in_order
from workbench.training.mislabels import renamed_letters
from workbench.training.run import OnEpoch, Run, commonest_game
from workbench.training.teaching import without_strays
from workbench.training.tile import Tile
from workbench.training.tileset import TileSet, TilesLike, labelled_tiles
from workbench.training.trial import Trial, try_reader
from workbench.vision.questions import SHIPPED_MODEL

if TYPE_CHECKING:
    from torch import nn

    from workbench.training.dataset import Augment

MAX_EPOCHS = 1_000
HELD_OUT = 0.2
MIN_TILES = 40  # with fewer, none is held out
_CHOICES = 64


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
    """Train a reader on labelled tiles. This needs torch.

    A stray board, which is unlike the others of your game, is left out. The rest are divided by `split`.

    Each batch is 32 of your tiles and 32 newly rendered capitals, so that the reader still finds boards and
    knows the letters that you lack. Any other letterform or tile needs a few examples of its own. An epoch
    goes through your tiles once, and has at least 30 batches. The optimiser is Adam on a one-cycle schedule,
    on a CUDA or Apple GPU if there is one, which has not been tried. The epoch with the best validation
    accuracy is kept, and a tie goes to the lower loss.

    Your labels win over the rendered tiles: see `Run.renamed`. Training on one look can cost a little on
    others, so each game has its own reader.

    Args:
        tiles: A set, its folder or a list of tiles; by default, your own set. If that has none, rendered
            tiles alone are used.
        out: The ONNX file to save; by default, a new one in `readers/trained/` in your folder, named
            for the tiles' game. Its answers are listed in a JSON file beside it.
        start: "shipped"; "scratch", which does worse on photos; or a torch module, which is copied. A module
            takes N×3×48×48 and gives 26 logits a tile; for a set with other labels, then one for "no letter"
            and one for each of those in order. The shipped reader answers its other questions, so it can't
            learn marks. It is tried through ONNX and OpenCV before training starts.
        epochs: From 1 to 1,000; by default 10 from the shipped reader, and else 25.
        seed: Decides the split and all else that is random. On one machine's CPU, it gives one result.
        augment: True for `jitter`, False for none, or a function that takes and gives a 3×48×48 tensor of
            floats from 0 to 1, as torchvision's transforms do.
        progress: Whether to show live curves in a notebook and a bar elsewhere; or a function of the work
            done and the total. Raising in it, or interrupting the run, keeps the best epoch so far.
        on_epoch: A function of the epochs so far and the number planned.
        learning_rate: The peak of the schedule; by default 0.001 from the shipped reader, and else 0.003.

    Raises:
        SetupError: If the `train` extra is not installed.
    """
    require_extra()
    found = [] if tiles is None and not TileSet().labelled else labelled_tiles(tiles)
    usual_epochs, usual_rate = usual_options(start)
    epochs = whole_number("epochs", usual_epochs if epochs is None else epochs, 1, MAX_EPOCHS)
    seed = whole_number("seed", seed, 0, 2**63 - 1)
    if learning_rate is not None and not (isinstance(learning_rate, int | float) and 0 < learning_rate <= 1):
        raise InputError(f"The learning rate must be above 0 and at most 1, not {learning_rate!r}.")
    path, rate = _destination(out, commonest_game(found)), learning_rate or usual_rate

    from workbench.training.loop import fit
    from workbench.training.network import save, save_weights

    training, validation = split(without_strays(found), seed) if found else ([], [])
    renamed = renamed_letters(training)
    with _watched(progress, on_epoch) as (progress, on_epoch):
        fitted = fit(start, training, validation, renamed, epochs, seed, augment, progress, on_epoch, rate)
    (save_weights if isinstance(start, str) else save)(fitted.network, path, fitted.questions)
    trial = try_reader(path, commonest_game(found), found, validation) if found else Trial()
    return Run(path, fitted.epochs, fitted.best, (*training,), (*validation,), renamed, epochs, trial)


def split(tiles: TilesLike = None, seed: int = 0) -> tuple[list[Tile], list[Tile]]:
    """Divide labelled tiles for training and validation: 80/20 in each letter, as nearly as boards allow.

    A board's tiles share their light, blur and cut, so they stay on one side, and so do identical tiles.
    With fewer than 40 tiles, or one board, none is held out.

    Args:
        tiles: A set, its folder or a list of tiles; by default, your own set.
        seed: The same seed gives the same split.

    Returns:
        The training tiles and the validation tiles.
    """
    found = labelled_tiles(tiles)
    by_board = defaultdict(list)
    for tile in found:
        by_board[tile.board or tile.digest].append(tile)
    groups = [by_board[board] for board in sorted(by_board)]
    held = _held_out(groups, np.random.default_rng(seed)) if len(found) >= MIN_TILES else set()
    return [tile for tile in found if tile not in held], [tile for tile in found if tile in held]


def _held_out(groups: Sequence[list[Tile]], rng: np.random.Generator) -> set[Tile]:
    """Greedily: of a few groups drawn at random, take the one that brings each letter nearest its share."""
    letters = in_order(tile.letter for group in groups for tile in group)
    counts = np.zeros((len(groups), len(letters)))
    for row, group in enumerate(groups):
        np.add.at(counts[row], [letters.index(str(tile.letter)) for tile in group], 1)
    totals = counts.sum(axis=0).clip(1)
    wanted, free = HELD_OUT * counts.sum(axis=0), list(range(len(groups)))
    held: set[Tile] = set()
    while len(free) > 1:
        places = rng.choice(len(free), min(_CHOICES, (len(free) + 1) // 2), replace=False)
        choices = counts[[free[place] for place in places]]
        excess = (choices * (choices - 2 * wanted) / totals).sum(axis=1) / choices.sum(axis=1)
        best = int(excess.argmin())
        if held and choices[best].sum() > 2 * wanted.sum():
            break
        wanted -= choices[best]
        held.update(groups[free.pop(places[best])])
    return held


def require_extra(
    packages: Sequence[str] = ("torch", "onnx", "onnxscript"), purpose: str = "Training"
) -> None:
    """These come with the `train` extra, since torch is larger than all the rest."""
    if missing := [name for name in packages if not find_spec(name)]:
        raise SetupError(
            f"{purpose} needs {missing[0]}, which is not installed.",
            f"In a checkout, run `uv sync --extra train`; anywhere else, `pip install {' '.join(packages)}`.",
        )


def trained_folder() -> Path:
    """Where each run that is given no `out` leaves its reader."""
    return user_folder() / "readers" / "trained"


def game_of_run(model: Path) -> str | None:
    """The game that a reader in `trained_folder` is named for."""
    named = re.fullmatch(r"(.+)-\d{4}-\d\d-\d\d-\d{6}-\d{6}", model.stem)
    return named[1] if named else None


def usual_options(start: object) -> tuple[int, float]:
    """The default epochs and learning rate. A module of the user's own is trained as from scratch."""
    if isinstance(start, str) and start not in ("shipped", "scratch"):
        raise InputError(f"Training can't start from {start!r}.", "Choose from shipped, scratch.")
    return (10, 1e-3) if start == "shipped" else (25, 3e-3)


def _destination(out: StrPath | None, game: str | None) -> Path:
    """Where to save the reader. It is checked now, so that no training is wasted."""
    named = trained_folder() / f"{game or ''}-{datetime.now():%Y-%m-%d-%H%M%S-%f}.onnx".lstrip("-")
    path = named if out is None else as_path(out)
    if path.is_dir():
        raise InputError(f"{path} is a folder.", f"Name the reader's file, such as {path / 'mine.onnx'}.")
    if path.exists() and path.samefile(SHIPPED_MODEL):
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

    handle: Any = display(draw_curves([], 1), display_id=True)
    try:
        yield (
            (lambda *_: None),
            lambda epochs, planned: handle and handle.update(draw_curves(epochs, planned)),
        )
    finally:
        if handle:
            handle.update({"text/plain": ""}, raw=True)
