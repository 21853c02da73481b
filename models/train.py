"""Train the shipped reader, on rendered tiles alone. Needs the `train` extra.

Run: uv run --extra train python models/train.py
"""

import numpy as np
import torch

from workbench.core.chunks import progress_bar
from workbench.training.explain import SHIPPED_FILTERS, first_convolution
from workbench.training.network import TileNetwork, loss, save
from workbench.training.rendered import UNKNOWN, rendered_tiles
from workbench.vision.questions import COLUMNS, SHIPPED_MODEL, as_input

SEED = 0
TILES = 288_000
HELD_OUT = 4_000
EPOCHS = 5
BATCH_SIZE = 96


def main() -> None:
    torch.manual_seed(SEED)
    with progress_bar("tiles") as progress:
        tiles, answers = rendered_tiles(HELD_OUT + TILES, SEED, progress)
    network = TileNetwork().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, EPOCHS * TILES // BATCH_SIZE, pct_start=0.15
    )

    for epoch in range(1, EPOCHS + 1):
        network.train()
        for batch in (HELD_OUT + torch.randperm(TILES)).view(-1, BATCH_SIZE).numpy():
            optimiser.zero_grad()
            loss(
                network(torch.from_numpy(as_input(tiles[batch]))), torch.from_numpy(answers[batch])
            ).backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            logits = network.eval()(torch.from_numpy(as_input(tiles[:HELD_OUT])))
        print(f"epoch {epoch}:", accuracies(logits, torch.from_numpy(answers[:HELD_OUT])), flush=True)

    save(network.to(memory_format=torch.contiguous_format), SHIPPED_MODEL)
    np.savez(SHIPPED_FILTERS, **first_convolution(SHIPPED_MODEL)._asdict())


def accuracies(logits: torch.Tensor, answers: torch.Tensor) -> str:
    shares = {
        name: (logits[:, columns].argmax(1) == right)[right != UNKNOWN].float().mean()
        for (name, columns), right in zip(COLUMNS.items(), answers.T, strict=True)
    }
    return ", ".join(f"{name} {share:.1%}" for name, share in shares.items())


if __name__ == "__main__":
    main()
