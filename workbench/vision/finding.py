"""Looking through a whole picture for a board: of a shipped game, of one of the user's, or of any game."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from workbench.core.errors import NoBoardError
from workbench.vision.appearances import ANY_GRID, Appearance, appearance_of, guess_rules, shipped_games
from workbench.vision.judge import Judged, has_own_mark, judge
from workbench.vision.lattice import Lattice
from workbench.vision.placed import taught_game_at
from workbench.vision.printed.badges import NO_BADGES
from workbench.vision.printed.grid import NoBoard, find_grids
from workbench.vision.profiles import Profile, game_title, own_reader_note
from workbench.vision.questions import Pixels
from workbench.vision.reader import Reader
from workbench.vision.reading import Reading
from workbench.vision.search import search

WAY_OUT = "Mark its corner tiles in the viewer, or type its letters (--grid on the command line)."


class StartScreenError(NoBoardError):
    """The picture shows the tutorial board of a game's start screen, which lies at `lattice`."""

    def __init__(self, cause: str, way_out: str = "", lattice: Lattice | None = None) -> None:
        super().__init__(cause, way_out)
        self.lattice = lattice


@dataclass(frozen=True)
class Wanted:
    """What to look for: shipped games by these readers, the user's games, and perhaps any other grid."""

    readers: dict[Appearance, Reader]
    profiles: tuple[Profile, ...] = ()
    any_grid: bool = False
    shape: tuple[int, int] | None = None


@dataclass
class _Seen:
    """What the search for the shipped games came across."""

    boards: list[Judged] = field(default_factory=list)
    lookalikes: list[Judged] = field(default_factory=list)
    passed_over: list[Judged] = field(default_factory=list)
    lattices: list[Lattice] = field(default_factory=list)


def find_board(picture: Pixels, wanted: Wanted, name: str) -> Reading:
    """The most prominent board, with any others beside it. The quickest searches come first."""
    seen = _shipped_games(picture, wanted.readers)
    boards = [each.reading for each in sorted(seen.boards, key=_prominence, reverse=True)]
    if boards:
        with_looks = [profile for profile in wanted.profiles if profile.look]
        return _with_others([taught_game_at(picture, [each.lattice], with_looks) or each for each in boards])
    if tutorial := next((each.reading for each in seen.passed_over if not each.is_ours), None):
        cause = f"{name} shows the start screen, and no board yet."
        raise StartScreenError(cause, "Press Start first, or type the letters.", tutorial.lattice)
    for appearance in shipped_games().values():
        if error := appearance.other_screen(picture, name):
            raise error

    usual_places = filter(None, (profile.usual_place(picture) for profile in wanted.profiles))
    if taught := taught_game_at(picture, [*seen.lattices, *usual_places], wanted.profiles):
        return taught
    grids, no_boards = _grids(picture, wanted) if wanted.any_grid or seen.lookalikes else ([], [])
    if grids:
        return _with_others(
            [taught_game_at(picture, [grid.lattice], wanted.profiles) or grid for grid in grids]
        )
    if no_boards:
        raise NoBoardError(f"{name} shows {no_boards[0].what}, and no board to solve.", WAY_OUT)
    # The tile reader can still name tiles in a photo that is too poor for its letters to be found one by one.
    if legible := [each for each in seen.lookalikes if each.is_clear]:
        reading = max(legible, key=_prominence).reading
        guess = reading.rules or guess_rules("".join(reading.board.rows), reading.lattice.shape, False, 0)
        notes = (*reading.notes, NO_BADGES)
        return dataclasses.replace(reading, game=ANY_GRID.game, notes=notes, _guessed_rules=guess)
    if seen.passed_over:
        raise NoBoardError(f"{name} shows the workbench's own drawing, and no board of a game.", WAY_OUT)
    way_out = " ".join(
        [WAY_OUT, *(own_reader_note(each.game, reader) for each, reader in wanted.readers.items())]
    ).strip()
    titles = "" if wanted.any_grid else " or ".join(game_title(each.game) for each in wanted.readers) + " "
    raise NoBoardError(f"{name} shows no {titles}board that could be found.", way_out)


def _shipped_games(picture: Pixels, readers: dict[Appearance, Reader]) -> _Seen:
    seen = _Seen()
    for found in _judged(picture, readers, seen.lattices) if readers else ():
        found_before = bool(seen.boards)
        for each in found:
            if _is_tutorial(each.reading) or each.is_ours:
                seen.passed_over.append(each)
            else:
                (seen.boards if each.is_convincing else seen.lookalikes).append(each)
        # One finer look finds a smaller second board, where the first leaves room for one.
        if found_before or any(_fills_the_width(each.reading) for each in (*seen.boards, *seen.lookalikes)):
            break
    return seen


def _judged(
    picture: Pixels, readers: dict[Appearance, Reader], lattices: list[Lattice]
) -> Iterator[list[Judged]]:
    """The boards that each finer look adds. Every lattice that is met is added to `lattices`."""
    known: list[Judged] = []
    for candidates in search(picture):
        before = len(known)
        for candidate in sorted(candidates, key=lambda candidate: -len(candidate.seen)):
            lattices.append(candidate.lattice)
            middle = candidate.lattice.corners.mean(axis=0)
            if not any(each.reading.lattice.contains(middle) for each in known):
                known += filter(None, [judge(picture, candidate, readers)])
        yield known[before:]


def _grids(picture: Pixels, wanted: Wanted) -> tuple[list[Reading], list[NoBoard]]:
    """The grids of other games, the largest first, and what only looks like one."""
    no_boards = []
    for found in find_grids(picture):
        grids = []
        for each in found:
            if has_own_mark(picture, each.lattice):
                no_boards.append(NoBoard("the workbench's own drawing", each.lattice))
            elif isinstance(each, NoBoard):
                no_boards.append(each)
            elif wanted.shape in (None, each.lattice.shape):
                grids.append(each)
        if grids or any(len(each.lattice.cells) > 15 for each in no_boards):
            return sorted(grids, key=lambda grid: -(grid.lattice.pitch**2) * len(grid.board.cells)), no_boards
    return [], no_boards


def _with_others(boards: list[Reading]) -> Reading:
    best, *others = boards
    return dataclasses.replace(best, others=tuple(other for other in others if other.board != best.board))


def _prominence(board: Judged) -> float:
    """Of two boards, the game is likelier the larger, and the one that looks more like it."""
    return board.reading.lattice.pitch * float(board.likeness.mean()) ** 4


def _fills_the_width(reading: Reading) -> bool:
    return bool(np.ptp(reading.lattice.corners[:, 0]) > reading.picture.shape[1] / 2)


def _is_tutorial(reading: Reading) -> bool:
    """Its animated swipe may hide a few of the letters."""
    letters, tutorial = "".join(reading.board.rows), "".join(appearance_of(reading.game).tutorial)
    if len(letters) != len(tutorial):
        return False
    wrong = {cell for cell, a, b in zip(reading.lattice.cells, letters, tutorial, strict=True) if a != b}
    return len(wrong) <= 6 and len(wrong - set(reading.unsure)) <= 2
