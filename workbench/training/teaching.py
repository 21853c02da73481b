"""What a set's tiles say of a game: which boards are its own, and what a reader has learned of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from workbench.training.suggestions import first_readings
from workbench.training.tile import Tile
from workbench.vision import Profile, Reader
from workbench.vision.appearances import ANY_GRID, shipped_games
from workbench.vision.lessons import Lessons, bonus_in, bonuses_read
from workbench.vision.lettering import Lettering
from workbench.vision.looks import SAME_LOOK, SIMILAR_LOOK
from workbench.vision.profiles import Example

_EACH_LOOK = 5  # boards
_MOST_BOARDS = 30  # the latest; each is compared with all the others


def tiles_of(game: str, tiles: Iterable[Tile]) -> list[Tile]:
    """A game's tiles and those of no game. A new game with none takes those that were kept with no name."""
    tiles = list(tiles)
    has_own = game in shipped_games() or any(tile.game == game for tile in tiles)
    return [tile for tile in tiles if tile.game in (game if has_own else ANY_GRID.game, None)]


def without_strays(tiles: Sequence[Tile]) -> list[Tile]:
    """All but the tiles of boards that are unlike the others of a game of the user's own."""
    games: dict[str, dict[str | None, Profile]] = defaultdict(dict)
    for tile in tiles:
        if tile.profile and tile.game not in (*shipped_games(), ANY_GRID.game):
            games[tile.profile.name][tile.board] = tile.profile
    strays = set()
    for boards in games.values():
        own = set(_majority(list(boards.values())))
        strays |= {board for board, profile in boards.items() if profile not in own}
    return [tile for tile in tiles if tile.board not in strays]


def profile_of(boards: Sequence[Profile]) -> Profile | None:
    """A game's profile, from those of its boards in the order that they came. Strays are outvoted."""
    if not (own := _majority(boards)[-_MOST_BOARDS:]):
        return None
    examples = tuple(example for board in own for example in board.examples)
    shape = Counter(board.shape for board in reversed(own)).most_common(1)[0][0]
    games = Counter(example.likely[0] for example in examples if len(example.likely) == 1)
    usual = next((game for game, count in games.items() if count > len(own) / 2), "")
    last = next(board for board in reversed(own) if board.shape == shape)
    return replace(last, rules="", usual_rules=usual, examples=examples)


def looks_of(game: str, tiles: Sequence[Tile]) -> Profile | None:
    """The profile of a shipped game's labelled boards. Its usual look may be most of them, so none votes."""
    boards = list({tile.board: tile.profile for tile in tiles if tile.profile and tile.game == game}.values())
    kept: list[Example] = []
    for example in (example for board in boards for example in board.examples):
        if sum(example.distance(other) < SAME_LOOK for other in kept) < _EACH_LOOK:
            kept.append(example)
    return replace(boards[-1], examples=tuple(kept)) if kept else None


def lessons_of(reader: Reader, tiles: Sequence[Tile]) -> Lessons | None:
    """What a reader gets right on a game's labelled tiles. None if none has a board to compare with."""
    if not (firsts := first_readings(tiles)):
        return None
    answers = reader.ask(tile.pixels for tile in tiles)
    known: Counter[str] = Counter()
    letters: Counter[tuple[str, str]] = Counter()
    bonuses: Counter[tuple[str, str]] = Counter()
    for tile, letter, (bonus, _) in zip(tiles, answers.best("letter"), bonuses_read(answers), strict=True):
        known[str(tile.letter)] += 1 if letter == tile.letter else -1
        if not (first := firsts.get(tile)):
            continue
        # A correction is earned if making it mends more of these tiles than it breaks.
        if letter != first.text:
            letters[first.text, letter] += (letter == tile.letter) - (first.text == tile.letter)
        # Version 0.1 suggested no bonuses, so its labels may lack one that is there.
        if tile.marks is not None and bonus != (seen := bonus_in(first.marks)) and (tile.read or not seen):
            bonuses[seen, bonus] += (bonus == bonus_in(tile.marks)) - (seen == bonus_in(tile.marks))
    return Lessons(frozenset(+known), frozenset(+letters), frozenset(+bonuses))


def lettering_of(tiles: Sequence[Tile]) -> Lettering | None:
    """The lettering of a game's tiles. None if none has a board."""
    boards = defaultdict(list)
    for tile, first in first_readings(tiles).items():
        boards[tile.board].append((first.text, tile.pixels))
    labelled = [(str(tile.letter), tile.pixels) for tile in tiles if tile.board in boards]
    return Lettering.of(labelled, boards.values()) if boards else None


def _majority(boards: Sequence[Profile]) -> list[Profile]:
    """The boards that enough others are like. Those of a shipped game are strays, unless most are."""
    shipped = [(game,) for game in shipped_games()]
    others = [board for board in boards if not (board.examples and board.examples[0].likely in shipped)]
    boards = others if len(others) >= len(boards) / 2 else boards
    looks = {board: board.examples[0] for board in boards if board.examples}
    voters = list(looks.values())[-_MOST_BOARDS:]
    votes = {
        board: 1 + sum(look.distance(other) < SIMILAR_LOOK for other in voters if other is not look)
        for board, look in looks.items()
    }
    most = max(votes.values(), default=0)
    return [board for board in boards if votes.get(board, most) > (most / 2 if most < 3 else most / 3)]
