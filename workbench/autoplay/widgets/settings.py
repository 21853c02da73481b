"""What the dashboard's fields hold, and the options that they make."""

import os
from dataclasses import dataclass

from workbench.autoplay import Timing
from workbench.autoplay.session import check_seconds
from workbench.errors import InputError
from workbench.lexicon import Lexicon
from workbench.options import whole_number
from workbench.spellcast import live as spellcast
from workbench.spellcast.rules import MAX_SWAPS, STARTING_GEMS
from workbench.storage import StrPath
from workbench.vision.skins import skin_named
from workbench.wordhunt import live as wordhunt
from workbench.wordhunt.planning import timing_or_usual

_MODES = {"wordhunt": ("play", "watch", "folder"), "spellcast": ("play", "choose", "watch", "folder")}


@dataclass(frozen=True)
class Settings:
    """`press`, `tile` and `gap` are in milliseconds."""

    game: str
    mode: str
    dry_run: bool
    folder: str
    seconds: float
    press: float
    tile: float
    gap: float
    press_start: bool = False
    likely_only: bool = False
    round: int = 1
    gems: int = STARTING_GEMS
    swaps: int = 0

    @classmethod
    def new(
        cls,
        game: str,
        mode: str | None,
        dry_run: bool,
        seconds: float,
        timing: Timing | None,
        folder: StrPath | None,
    ) -> "Settings":
        times = (round(1000 * time, 1) for time in vars(timing_or_usual(timing)).values())
        mode = mode or ("folder" if folder else "play")
        seconds = check_seconds("The time to play", seconds, 0.1)
        return cls(
            skin_named(game).game, mode, bool(dry_run), os.fspath(folder or "~/Desktop"), seconds, *times
        )

    def __post_init__(self) -> None:
        if self.mode not in (modes := _MODES[self.game]):
            title = skin_named(self.game).title
            raise InputError(f"{title} has no mode {self.mode!r}. Choose from {', '.join(modes)}.")
        whole_number("swaps", self.swaps, 0, MAX_SWAPS)

    def for_wordhunt(self, lexicon: Lexicon | None) -> wordhunt.Options:
        timing = Timing(self.press / 1000, self.tile / 1000, self.gap / 1000)
        return wordhunt.Options(
            lexicon, self.seconds, timing, self.likely_only, self.press_start, self.dry_run
        )

    def for_spellcast(self, lexicon: Lexicon | None) -> spellcast.Options:
        return spellcast.Options(lexicon, self.round, self.gems, self.dry_run)
