"""Screenshots to try the workbench on. The project draws them: see data/samples/build.py."""

from pathlib import Path

from workbench.core import games
from workbench.core.storage import bundled
from workbench.vision.appearances import shipped_games


def sample_picture(game: str | None = None) -> Path:
    """The path of a drawn screenshot of a game: "wordhunt" (the default) or "spellcast".

    >>> wb.sample_picture("SpellCast").name
    'spellcast.png'
    """
    return bundled("data", "samples", f"{games.named(game or 'wordhunt', shipped_games()).name}.png")
