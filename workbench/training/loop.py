"""The training loop. Importing this needs torch."""

import copy
import math
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, RandomSampler

from workbench.core.chunks import Progress
from workbench.core.errors import InputError
from workbench.training.dataset import Augment, TileDataset, jitter
from workbench.training.labels import LETTERS
from workbench.training.network import TileNetwork, loss, questions_answered, save
from workbench.training.rendered import UNKNOWN, rendered_tiles
from workbench.training.run import Epoch, OnEpoch
from workbench.training.tile import Tile, questions_about
from workbench.vision import Reader
from workbench.vision.questions import NO_LETTER, QUESTIONS, Questions, as_input

HALF_BATCH = 32  # as many of the user's tiles, and as many rendered ones
MIN_STEPS = 30  # in an epoch: a small set is gone through several times
MEASURED = 600  # the most training tiles, or rendered ones, that an epoch is measured on

Batch = Sequence[Tensor]


class Fitted(NamedTuple):
    network: nn.Module
    epochs: tuple[Epoch, ...]
    best: Epoch
    questions: Questions


class _StopError(Exception):
    """Wraps whatever the caller's `progress` raised to stop the run."""


def fit(
    start: str | nn.Module,
    training: Sequence[Tile],
    validation: Sequence[Tile],
    renamed: Mapping[str, str],
    epochs: int,
    seed: int,
    augment: Augment | bool,
    progress: Progress,
    on_epoch: OnEpoch,
    rate: float,
) -> Fitted:
    """The network as it was after its best epoch."""
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        network, questions = _network(start, renamed, questions_about([*training, *validation]))
        network.to(device := best_device())
        transform = jitter if augment is True else augment or None
        own = TileDataset(training, transform, questions) if training else None
        steps = max(MIN_STEPS, math.ceil(len(training) / HALF_BATCH))
        optimiser = torch.optim.Adam(network.parameters(), rate)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, epochs * steps, pct_start=0.2)
        held_out = _to_measure(validation, questions, renamed)
        seen = _to_measure(training[:: 1 + len(training) // MEASURED], questions, renamed)

        def measured(number: int) -> Epoch:
            on_seen, on_held_out = (_measure(network, each, device, questions) for each in (seen, held_out))
            return Epoch(number, *on_seen, *on_held_out)

        history, best, weights = [measured(0)], None, {}
        try:
            on_epoch(history, epochs)
            for number in range(1, epochs + 1):
                network.train()
                for step, (inputs, answers) in enumerate(_batches(own, steps, renamed)):
                    _report(progress, (number - 1) * steps + step, epochs * steps)
                    optimiser.zero_grad()
                    loss(network(inputs.to(device)), answers.to(device), questions).backward()
                    optimiser.step()
                    schedule.step()
                history.append(latest := measured(number))
                if not math.isfinite(latest.validation_loss):
                    raise InputError(
                        "The loss is no longer a number.",
                        "Lower the learning rate, or check the module and the augmentation.",
                    )
                if best is None or _rank(latest) >= _rank(best):
                    best, weights = latest, copy.deepcopy(network.state_dict())
                on_epoch(history, epochs)
        except (_StopError, KeyboardInterrupt) as stop:
            if best is None:
                raise stop.__cause__ or stop from None

    assert best is not None
    network.load_state_dict(weights)
    return Fitted(network, tuple(history), best, questions)


def best_device() -> torch.device:
    """A GPU if there is one."""
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def _network(
    start: str | nn.Module, renamed: Mapping[str, str], wanted: Questions
) -> tuple[nn.Module, Questions]:
    """The network to train, and the questions that it answers."""
    if isinstance(start, str):
        network = _shipped(renamed) if start == "shipped" else TileNetwork()
        return (network if wanted == QUESTIONS else network.widen(wanted)), wanted
    if not isinstance(start, nn.Module):
        raise InputError(f"Training starts from 'shipped', 'scratch' or a torch module, not {start!r}.")
    module = copy.deepcopy(start).cpu().eval()
    questions = questions_answered(module, [wanted])
    _check_saving(module, questions)
    return module, questions


@torch.no_grad()
def _shipped(renamed: Mapping[str, str]) -> TileNetwork:
    """The shipped network. Letters that the user exchanges swap outputs, which is faster than relearning."""
    network = TileNetwork.load(Reader.shipped().path)
    moves = {LETTERS.index(old): LETTERS.index(new) for old, new in renamed.items() if new in renamed}
    for weights in network[-1].parameters():
        weights[list(moves.values())] = weights[list(moves)]
    return network


def _check_saving(network: nn.Module, questions: Questions) -> None:
    """Find out before training, and not after it, whether a user's module can be saved as a reader."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            Reader(save(network, Path(folder, "trial.onnx"), questions))
        except (InputError, RuntimeError) as error:
            raise InputError(
                "This module has a layer that can't be saved as ONNX for OpenCV to run.",
                "Build it of convolutions, pooling, batch norms, activations and linear layers.",
            ) from error


def _batches(own: TileDataset | None, steps: int, renamed: Mapping[str, str]) -> Iterator[Batch]:
    """One epoch. Its rendered tiles are new, so the network can't learn them by heart."""
    if own is None:
        yield from (_rendered(2 * HALF_BATCH, renamed) for _ in range(steps))
        return
    sampler = RandomSampler(own, num_samples=steps * HALF_BATCH)
    for mine in DataLoader(own, HALF_BATCH, sampler=sampler):
        yield [torch.cat(halves) for halves in zip(mine, _rendered(HALF_BATCH, renamed), strict=True)]


def _rendered(count: int, renamed: Mapping[str, str]) -> Batch:
    tiles, answers = rendered_tiles(count, int(torch.randint(1, 2**62, ())))
    names = {LETTERS.index(letter): LETTERS.index(name) for letter, name in renamed.items()}
    answers[:, 0] = [names.get(letter, letter) for letter in answers[:, 0]]
    return torch.from_numpy(as_input(tiles)), torch.from_numpy(answers)


def _to_measure(tiles: Sequence[Tile], questions: Questions, renamed: Mapping[str, str]) -> list[Batch]:
    """Where there are no tiles, rendered ones stand in."""
    if not tiles:
        return [_rendered(MEASURED, renamed)]
    return list(DataLoader(TileDataset(tiles, None, questions), batch_size=256))


@torch.no_grad()
def _measure(
    network: nn.Module, batches: Iterable[Batch], device: torch.device, questions: Questions
) -> tuple[float, float]:
    """The loss and the accuracy, on the tiles that have a letter."""
    network.eval()
    choices = questions["letter"]
    results = [
        (network(inputs.to(device))[:, : len(choices)].cpu(), right[:, 0]) for inputs, right in batches
    ]
    logits, letters = map(torch.cat, zip(*results, strict=True))
    none = choices.index(NO_LETTER)
    logits[:, none : none + 1] = -math.inf
    known = (letters != UNKNOWN) & (letters != none)
    logits, letters = logits[known], letters[known]
    correct = int((logits.argmax(1) == letters).sum())
    return nn.functional.cross_entropy(logits, letters).item(), correct / len(letters)


def _rank(epoch: Epoch) -> tuple[float, float]:
    return epoch.validation_accuracy, -epoch.validation_loss


def _report(progress: Progress, steps: int, total: int) -> None:
    try:
        progress(2 * HALF_BATCH * steps, 2 * HALF_BATCH * total)
    except Exception as stop:
        raise _StopError from stop
