"""How a picture becomes a board: finders yield lattices, readers score them, and `choose` takes the best.

A finder says where evenly spaced cells lie, and nothing about what is in them:

- `search.search` grows lattices from the outlines of tiles or dice;
- `search.search_letters` grows them from letters that stand alone;
- the user may mark a board's corners, and a taught game remembers where its board was.

A reader looks into a lattice's cells, and gives a `Finding`, which has a verdict and a score:

- `scoring.score_tiles` asks the tile reader, which knows Word Hunt and SpellCast by sight;
- `printed.grid.score_print` reads the cells as print, whatever the game. It is several times as slow;
- `taught.find_taught` knows the user's games by their look, where those two find no board of theirs.

A step pairs a finder with a reader. Steps are generated lazily, the strongest verdicts first, so that
`choose` runs no step that couldn't change its choice. If the board is surely one of the user's games, that
game's reader then mends its tiles. `identify` says what rules, values and language a grid has. Last, any
edge that may be a row of buttons is put in doubt, unless the caller gave a shape or corners.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from workbench.core.errors import InputError, NoBoardError
from workbench.core.storage import StrPath
from workbench.vision.appearances import size_of
from workbench.vision.buttons import with_buttons_doubted
from workbench.vision.findings import Finding, StartScreenError, Verdict
from workbench.vision.growing import Candidate
from workbench.vision.identify import identify
from workbench.vision.lattice import Lattice
from workbench.vision.picture import PictureLike, load_frames, picture_name
from workbench.vision.placed import Corners, best_between, lattice_between
from workbench.vision.printed.grid import read_marked_grid, score_print, score_tray
from workbench.vision.profiles import Profile, game_title, own_reader_note
from workbench.vision.questions import Pixels
from workbench.vision.reader import Reader
from workbench.vision.reading import Reading
from workbench.vision.recording import merge_frames
from workbench.vision.results import WORD_HUNT_RESULTS, results_shown
from workbench.vision.scoring import score_tiles
from workbench.vision.search import search, search_letters
from workbench.vision.taught import as_taught, find_taught, is_overreach, recognised
from workbench.vision.wanted import Wanted

_Steps = Iterator[list[Finding]]

_MAX_PRINT_TRIES = 5  # lattices at each resolution
_REREAD_BELOW = 0.99
_WAY_OUT = "Mark its corner tiles in the viewer, or type its letters (--grid on the command line)."


def read_board(
    image: PictureLike,
    game: str | None = None,
    *,
    corners: Corners | None = None,
    shape: Sequence[int] | Sequence[str] | None = None,
    model: StrPath | Reader | None = None,
    profile: str | Profile | None = None,
) -> Reading:
    """Find a board of letters anywhere in a picture or a screen recording, and read it.

    The picture may be a screenshot, a whole desktop, a tight crop, or a photo at any angle, mirrored or
    not, with tiles from 20 pixels. It may show:

    - Word Hunt: 4×4, 5×5, donut or cross.
    - SpellCast, with DL, TL, 2X, gems and frozen tiles.
    - Any other grid of 6 to 256 letters, with or without tiles or holes: Latin letters with their accents,
      or Russian capitals; tiles such as Qu, U/M, SUB- and -ING; and DL, TL, DW and TW badges, also written
      2L, 3W or 2M. Small letters are read upright only.
    - A tray of dice that lie any way up: A to Z, with their accents, and Qu.
    - A game that the user taught, which is known by the size and look of the boards that it was taught from.
      It is read as any other, and its own reader then mends the tiles that it has learned.

    Of a recording, 7 to 16 frames are looked at, and a tile that is hidden in one is taken from the others.
    The boards of any other rounds are in `others`.

    Args:
        image: A path, bytes, an open file, an RGB array or a Pillow image. A file may be PNG, JPEG, WebP,
            GIF, HEIC, AVIF, BMP, TIFF, MP4, MOV or WebM, whatever it is called. The limit is 150 megapixels,
            or 32 for a video's frame.
        game: Look for this game alone: "wordhunt", "spellcast", "grid" for any other, or one of the user's.
            A board that only resembles the game's still comes back, as a "grid" with a note.
        corners: For a board that isn't found, the (x, y) of the centres of its top left and bottom right
            tiles, or of all four corner tiles, clockwise.
        shape: The board's (rows, columns), or rows of `#` with `.` for a hole.
        model: A tile reader or its file, to use in place of the usual one.
        profile: One of the user's games, as `game` may name too.

    Returns:
        The most prominent board. Any more are in its `others`.

    Raises:
        NoBoardError: If there is no board. It says what the picture shows instead, if it knows: Word Hunt's
            start or results screen, a keyboard, a table, Wordle, a crossword, or the workbench's own drawing.
        InputError: If the file is no picture, or an option is wrong.

    Examples:
        >>> reading = wb.read_board(wb.sample_picture())
        >>> reading.game, str(reading.board), reading.unsure
        ('wordhunt', 'WORA GDEN AMTS PILE', ())
    """
    wanted, name = Wanted.parse(game, shape, model, profile), picture_name(image)

    def read_frame(picture: Pixels) -> Reading:
        if corners is None:
            reading = find_board(picture, wanted, name)
        else:
            reading = choose(_marked_steps(picture, wanted, corners), wanted, name)
        return reading.reread(cell for cell, chance in reading.confidence.items() if chance < _REREAD_BELOW)

    def finished(found: Reading) -> Reading:
        reading = _identified(found, wanted)
        return reading if corners is not None or wanted.shape else with_buttons_doubted(reading)

    reading = merge_frames(load_frames(image, whole=corners is not None), read_frame)
    return _with_notes(replace(finished(reading), others=tuple(map(finished, reading.others))), wanted)


def read_again(reading: Reading, picture: Pixels, corners: Corners) -> Reading:
    """The same game's board in a newer picture, between the centres of these corner tiles."""
    shape = reading.board.rows
    if reading.profile:
        return read_board(picture, corners=corners, shape=shape, profile=reading.profile)
    return read_board(picture, reading.game, corners=corners, shape=shape, model=reading.reader)


def read_untaught(reading: Reading) -> Reading:
    """The same board, as it is read if it is none of the user's games."""
    if not reading._untaught:
        return reading
    return _with_notes(with_buttons_doubted(identify(reading._untaught)), Wanted())


def find_board(picture: Pixels, wanted: Wanted, name: str) -> Reading:
    """Search the whole picture. `name` is what an error calls it."""
    return choose(_search_steps(picture, wanted), wanted, name)


def choose(steps: _Steps, wanted: Wanted, name: str) -> Reading:
    """The board with the best verdict and score, and any others of that verdict; or else an error."""
    findings = [Finding(Verdict.UNUSABLE)]
    for found in steps:
        findings += found
        if any(each.verdict > Verdict.LOOKALIKE for each in found):
            break
    findings.sort(key=lambda each: (each.verdict, each.score), reverse=True)
    best = findings[0]
    if best.reading is None:
        raise _no_board(best, wanted, name)
    others = (each.reading for each in findings if each.verdict == best.verdict and each.reading)
    return replace(best.reading, others=tuple(each for each in others if each.board != best.reading.board))


def _search_steps(picture: Pixels, wanted: Wanted) -> _Steps:
    """The shipped games, the results screen, and last any grid, which may be one of the user's games."""
    on_tiles, lattices = _scan_tiles(picture, wanted) if wanted.readers else ([], [])
    # The words on the results screen are black on wood too, and can pass for a board that is full of doubts.
    if not any(map(_is_clear, on_tiles)) and (shows := results_shown(picture)):
        yield [Finding(Verdict.RESULTS_SCREEN, shows=shows)]

    yield _of_named_game(on_tiles, wanted)

    on_print: list[Finding] = []
    if wanted.any_grid or any(each.verdict != Verdict.OWN_DRAWING for each in on_tiles):
        on_print, on_letters = _scan_print(picture, wanted, lattices)
        if wanted.readers:
            on_print += _missed_shipped_game(picture, on_print, on_tiles, wanted)
        lattices += [*filter(None, (each.usual_place(picture) for each in wanted.profiles)), *on_letters]
    on_print = _of_named_game(on_print, wanted)
    yield on_print + _missed_taught_game(picture, lattices, on_print, wanted)


def _of_named_game(found: list[Finding], wanted: Wanted) -> list[Finding]:
    """If one of the user's games was named, its own boards come first, and then any others of its size."""

    def judged(finding: Finding, profile: Profile) -> Finding:
        if not finding.reading:
            return finding
        if finding.reading.lattice.shape not in map(size_of, profile.shapes):
            return Finding(Verdict.UNUSABLE, finding.lattice)
        if finding.verdict != Verdict.LOOKALIKE and recognised(finding.reading, [profile]):
            return finding._replace(verdict=Verdict.TAUGHT_GAME)
        return finding._replace(
            verdict=Verdict.GRID if finding.verdict == Verdict.GRID else Verdict.LOOKALIKE
        )

    return [judged(finding, wanted.profile) for finding in found] if wanted.profile else found


def _missed_taught_game(
    picture: Pixels, lattices: list[Lattice], found: list[Finding], wanted: Wanted
) -> list[Finding]:
    """A board of one of the user's games that the print reader missed, or of which it found only a part."""
    boards = [each.reading for each in found if each.reading]
    if any(recognised(board, wanted.profiles) for board in boards):
        return []
    taught = find_taught(
        picture, lattices, wanted.profiles, is_named=bool(wanted.profile), model=wanted.model
    )
    if taught is None:
        return []
    there = (board for board in boards if board.lattice.contains(taught.lattice.corners.mean(axis=0)))
    for board in there:
        if board.lattice.shape == taught.lattice.shape:
            return _found(Verdict.TAUGHT_GAME, replace(board, profile=taught.profile))
        if len(board.confidence) - len(board.unsure) > len(taught.confidence):
            return []
    return _found(Verdict.TAUGHT_GAME, taught)


def _marked_steps(picture: Pixels, wanted: Wanted, corners: Corners) -> _Steps:
    """The same readers, between the user's corners. The last one never refuses."""
    shape = wanted.profile.shape if wanted.profile else wanted.shape
    if wanted.readers:
        board = best_between(picture, corners, wanted.readers)
        # A reader that the user trained finds any board convincing.
        is_alike = board.is_convincing and board.likeness.mean() > 0.5
        is_shipped_game = is_alike and not is_overreach(board.reading, wanted)
        if is_shipped_game or (wanted.model and not wanted.profile) or not wanted.any_grid:
            yield _found(Verdict.SHIPPED_GAME, board.reading)
        if shape is None:
            lattices = [lattice_between(picture, corners, each.shape) for each in wanted.profiles]
            yield _found(Verdict.TAUGHT_GAME, find_taught(picture, lattices, wanted.profiles))
        shape = shape or board.reading.board.rows
    if shape is None:
        raise InputError("A grid's shape can't be told from its corners.", "Give its rows and columns too.")
    yield _found(Verdict.GRID, read_marked_grid(picture, lattice_between(picture, corners, shape), shape))


def _scan_tiles(picture: Pixels, wanted: Wanted) -> tuple[list[Finding], list[Lattice]]:
    """The tile reader's findings, at finer and finer resolutions; and every lattice that was met."""
    found: list[Finding] = []
    lattices: list[Lattice] = []
    for candidates in search(picture):
        had_board = any(each.verdict == Verdict.SHIPPED_GAME for each in found)
        for candidate in _outside(found, _meet_new(lattices, candidates)):
            found += filter(None, [_score_tiles(picture, candidate, wanted)])
        # One more resolution finds a smaller second board, unless the first leaves no room for one.
        if had_board or any(_leaves_no_room(each, picture) for each in found):
            break
    return [each for each in found if not _is_thumbnail_of_start(each, found)], lattices


def _score_tiles(picture: Pixels, candidate: Candidate, wanted: Wanted) -> Finding | None:
    """The user's own reader names the tiles, but can't lose or reshape a board that the shipped one finds."""
    own = score_tiles(picture, candidate, wanted.readers)
    if wanted.model or all(reader.is_shipped for reader in wanted.readers.values()):
        return own
    usual = score_tiles(picture, candidate, dict.fromkeys(wanted.readers, Reader.shipped()))
    if own is None or (own.reading and is_overreach(own.reading, wanted)):
        return usual
    if usual is None or usual.verdict < own.verdict:
        return own
    is_same_board = own.reading and usual.reading and own.reading.board.cells == usual.reading.board.cells
    return own if is_same_board and own.verdict == usual.verdict else usual


def _missed_shipped_game(
    picture: Pixels, on_print: list[Finding], on_tiles: list[Finding], wanted: Wanted
) -> list[Finding]:
    """A shipped game's board that was found by its letters, as when a finger joins its tiles' outlines."""
    boards = (each.reading for each in on_print if each.reading)
    candidates = (
        Candidate(lattice, dict.fromkeys(each.confidence, lattice.pitch))
        for each in boards
        for lattice in _with_square_cells(each.lattice)
    )
    judged = [each.lattice for each in on_tiles if each.lattice]
    found = (_score_tiles(picture, candidate, wanted) for candidate in _meet_new(judged, candidates))
    return [each for each in found if each and each.verdict == Verdict.SHIPPED_GAME]


def _with_square_cells(lattice: Lattice) -> list[Lattice]:
    """A finger on or between two rows skews the step from one to the other, so lay square cells on each."""
    if min(lattice.shape) > 2:
        return [lattice]
    across, down = lattice.steps
    scale = np.diag([1, across / down, 1] if lattice.shape[0] == 2 else [down / across, 1, 1])
    ends = (0, 0), (lattice.shape[0] - 1, lattice.shape[1] - 1)
    squared = (Lattice((1, 1), lattice.part(*end, (1, 1)).homography @ scale) for end in ends)
    return [
        each.part(-row, -column, lattice.shape) for each, (row, column) in zip(squared, ends, strict=True)
    ]


def _is_clear(finding: Finding) -> bool:
    """Whether this is a shipped game's board, with most of its tiles sure."""
    if finding.verdict != Verdict.SHIPPED_GAME or finding.reading is None:
        return False
    return len(finding.reading.unsure) < len(finding.reading.confidence) / 2


def _is_thumbnail_of_start(finding: Finding, found: list[Finding]) -> bool:
    """Whether this is the tutorial's board beside a far larger one, which may be legible only as print."""
    if finding.verdict != Verdict.START_SCREEN or finding.lattice is None:
        return False
    pitches = (each.lattice.pitch for each in found if each.lattice and each.verdict != Verdict.OWN_DRAWING)
    return max(pitches) > 2 * finding.lattice.pitch


def _scan_print(
    picture: Pixels, wanted: Wanted, on_tiles: Sequence[Lattice]
) -> tuple[list[Finding], list[Lattice]]:
    """The print reader's findings, up to the first resolution with a grid or a large thing that is none."""
    found: list[Finding] = []
    lattices = []
    size = size_of(wanted.shape) if wanted.shape else None
    for candidates in search_letters(picture):
        lattices += [each.lattice for each in candidates]
        likely = (each for each in _outside(found, candidates) if not found or each.is_well_filled)
        for candidate in islice(likely, _MAX_PRINT_TRIES):
            found += filter(None, [score_print(picture, candidate.lattice, candidate.size, size)])
        if any(each.verdict == Verdict.GRID or _is_large_and_no_board(each) for each in found):
            break
    # The shadows between dice can pass for letters, and lead their lattice astray.
    if on_tiles and not found:
        found += filter(None, [score_tray(picture, on_tiles[0], size)])
    return found, lattices


def _outside(found: list[Finding], candidates: Iterable[Candidate]) -> Iterator[Candidate]:
    """The candidates that lie on nothing that is found, which may grow in the meantime."""
    for candidate in candidates:
        middle = candidate.lattice.corners.mean(axis=0)
        if not any(each.lattice and each.lattice.contains(middle) for each in found):
            yield candidate


def _meet_new(met: list[Lattice], candidates: Iterable[Candidate]) -> Iterator[Candidate]:
    """The candidates whose lattices are yet to be met. They are added to `met`."""
    for candidate in candidates:
        if not any(map(candidate.lattice.is_same, met)):
            met.append(candidate.lattice)
            yield candidate


def _leaves_no_room(finding: Finding, picture: Pixels) -> bool:
    if finding.lattice is None or finding.verdict in (Verdict.START_SCREEN, Verdict.OWN_DRAWING):
        return False
    return bool(np.ptp(finding.lattice.corners[:, 0]) > picture.shape[1] / 2)


def _is_large_and_no_board(finding: Finding) -> bool:
    return finding.verdict == Verdict.NO_BOARD and bool(finding.lattice and len(finding.lattice.cells) > 15)


def _identified(reading: Reading, wanted: Wanted) -> Reading:
    """Mended if it is one of the user's games, and with all that its picture shows."""
    if not (profile := wanted.profile or reading.profile or recognised(reading, wanted.profiles)):
        return identify(reading)
    taught = identify(as_taught(reading, profile, wanted.model))
    if wanted.profile or not profile.examples or recognised(taught, [profile]):
        return taught
    # What the screen says, or its lettering, may show that it only looks like the user's game.
    untaught = identify(replace(reading, profile=None))
    return taught if recognised(untaught, [profile]) else untaught


def _found(verdict: Verdict, reading: Reading | None) -> list[Finding]:
    return [Finding.of(verdict, reading)] if reading else []


def _no_board(best: Finding, wanted: Wanted, name: str) -> NoBoardError:
    match best.verdict:
        case Verdict.START_SCREEN:
            cause = f"{name} shows the start screen, and no board yet."
            return StartScreenError(cause, "Press Start first, or type the letters.", best.lattice)
        case Verdict.RESULTS_SCREEN:
            can_be_read = best.shows == WORD_HUNT_RESULTS
            way_out = "Read its words with `workbench wordhunt results`." if can_be_read else ""
            return NoBoardError(f"{name} shows {best.shows}, which has no board.", way_out)
        case Verdict.NO_BOARD:
            return NoBoardError(f"{name} shows {best.shows}, and no board to solve.", _WAY_OUT)
        case Verdict.OWN_DRAWING:
            cause = f"{name} shows the workbench's own drawing, and no board of a game."
            return NoBoardError(cause, _WAY_OUT)
    game = wanted.profile.name if wanted.profile else None if wanted.any_grid else wanted.game
    board = f"{game_title(game)} board" if game else "board"
    own_readers = filter(
        None, (own_reader_note(each.game, reader) for each, reader in wanted.readers.items())
    )
    return NoBoardError(f"{name} shows no {board} that could be found.", " ".join([_WAY_OUT, *own_readers]))


def _with_notes(reading: Reading, wanted: Wanted) -> Reading:
    return replace(reading, notes=(*reading.notes, *_notes(reading, wanted)))


def _notes(reading: Reading, wanted: Wanted) -> Iterator[str]:
    if wanted.game and wanted.game != reading.game:
        yield f"This is another game's board, not {game_title(wanted.game)}'s."
    own_reader = own_reader_note(reading.game, reading.reader)
    if own_reader and len(reading.unsure) > len(reading.confidence) / 4:
        yield f"Many tiles are in doubt. {own_reader}"
