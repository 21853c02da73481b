"""Rounds of the real game, from pictures of its results screen."""

import hashlib
import logging
import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from difflib import get_close_matches
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from workbench import vision
from workbench.core.chunks import Progress
from workbench.core.errors import InputError, NoBoardError
from workbench.core.storage import as_path
from workbench.core.wording import counted, printable
from workbench.grid import Board, BoardLike, Rules, as_rules, solve
from workbench.grid.search import all_paths
from workbench.lexicon import Lexicon
from workbench.practice import database
from workbench.practice.rounds import History, Round
from workbench.practice.snapshot import scoring_of
from workbench.vision import PictureLike
from workbench.vision.picture import SUFFIXES, picture_name
from workbench.vision.results import Results

MAX_PICTURES = 2000
_MISREAD = 0.2  # the most of a screen's words that may be, and so not be on its board

_log = logging.getLogger(__name__)


class Screenshot(NamedTuple):
    picture: PictureLike
    name: str
    taken: datetime


class Added(NamedTuple):
    rounds: History
    summary: str  # which of them are new, changed, or kept already


def add_results(
    pictures: PictureLike | Sequence[PictureLike],
    board: BoardLike | None = None,
    *,
    progress: Progress | None = None,
) -> History:
    """Read Word Hunt's results screens into your history, and give their rounds.

    A round is dated by its file. It is kept once, however often it is added, and whether whole, cropped or
    shrunk. A later picture of it adds the rival's words. A board belongs to a round if it holds its words.

    Args:
        pictures: A picture, several, or a folder of up to 2,000. Screenshots of the rounds' boards among
            them are matched to their rounds.
        board: The board of a single round, typed or as a reading. It replaces one that the round has.
        progress: A function that is told how many pictures are read, and of how many.
    """
    many: Any = pictures if isinstance(pictures, list | tuple) else [pictures]
    shots = [shot for picture in many for shot in _screenshots(picture)]
    return add_screenshots(shots, board, progress, lambda note: _log.warning("%s", printable(note))).rounds


def add_screenshots(
    shots: Sequence[Screenshot],
    board: BoardLike | None,
    progress: Progress | None,
    on_note: Callable[[str], object],
) -> Added:
    """`on_note` is told of the pictures that were passed over."""
    if len(shots) > MAX_PICTURES:
        raise InputError(
            f"{len(shots):,} pictures is too large a number.", f"Add {MAX_PICTURES:,} at a time."
        )
    rules = as_rules()
    given = None if board is None else rules.board(board)
    read: list[Round] = []
    boards: list[Board] = []
    failures: dict[str, InputError | NoBoardError] = {}
    for done, shot in enumerate(shots):
        if progress:
            progress(done, len(shots))
        try:
            found = _read(shot, rules)
        except (InputError, NoBoardError) as error:
            failures[shot.name] = error
            continue
        if isinstance(found, Round):
            read.append(found)
        else:
            boards.append(found)

    rounds: dict[str, Round] = {}
    doubles: set[str] = set()  # two halves of one screen are two rounds, until the whole comes
    for each in read:
        stored = [*database.real_rounds_like(_listed_words(each)), database.round_named(each.id)]
        known = {old.id: old for old in stored if old and old.id not in doubles} | rounds
        same = [old for old in known.values() if _is_same(old, each)]
        merged = reduce(lambda new, old: _merged(old, new), same, each)
        doubles |= {old.id for old in same} - {merged.id}
        rounds = {key: kept for key, kept in rounds.items() if key not in doubles} | {merged.id: merged}
        if not (merged.board or given) and any(old.board for old in same):
            on_note("The round's board lacks some of these words, so give it again.")
    if given and len(rounds) > 1:
        raise InputError("One board is given for several rounds.", "Add them one at a time.")
    if given:
        rounds = {key: with_board(each, given) for key, each in rounds.items()}
    old = {
        each.id: each
        for each in database.lacking_boards(MAX_PICTURES if boards else 0)
        if each.id not in doubles
    }
    for key, each in (old | rounds).items():
        if each.words and not each.board and (own := next((one for one in boards if _fits(each, one)), None)):
            rounds[key] = with_board(each, own)
    if strays := [one for one in boards if not any(_fits(each, one) for each in rounds.values())]:
        cause = f"The board {strays[0]} fits no round that lacks one."
        if not rounds:
            raise InputError(cause, "Add its results screen with it.")
        on_note(cause)
    if not rounds and len(shots) == 1 and failures:
        raise failures[shots[0].name]
    if not rounds:
        raise NoBoardError(
            f"No results screen is among the {counted(len(shots), 'picture')}.",
            "Add a screenshot of the lists of words at the end of a round.",
        )
    if failures:
        on_note(
            f"Passed over {counted(len(failures), 'picture')} of no round, such as {next(iter(failures))}."
        )
    summary = _summary(rounds.values())
    database.keep(rounds.values())
    for double in doubles - rounds.keys():
        database.forget(double)
    return Added(History(rounds.values()), summary)


def _summary(rounds: Iterable[Round]) -> str:
    def change(played: Round) -> str:
        if (old := database.round_named(played.id)) is None:
            return "Added {}."
        is_same = (_listed_words(old), old.board) == (_listed_words(played), played.board)
        return "Your history had {} already." if is_same else "Added more to {} that you had."

    return " ".join(text.format(counted(n, "round")) for text, n in Counter(map(change, rounds)).items())


def with_board(played: Round, board: BoardLike) -> Round:
    """A real round with its board, which must hold its words."""
    answers = solve(board, rules=played.played_by, language=played.language)
    if not _fits(played, answers.board):
        absent, known = _absent(played, answers.board), _known_words(played)
        surest = [word for word in absent if word in known] or absent
        raise InputError(f"That is not this round's board: {surest[0]} isn't on it.", "Check its letters.")
    return replace(played, board=answers.board, available=answers.total)


def misread_words(played: Round) -> tuple[str, ...]:
    """Those that were hard to read, and any that aren't on the board."""
    absent = _absent(played, played.board) if played.board and played.kind == "real" else []
    return tuple(dict.fromkeys([*played.doubtful, *absent]))


def unknown_words(played: Round) -> tuple[str, ...]:
    """The words that the real game accepted and our list lacks. Only the board can vouch for them."""
    if played.kind != "real" or not played.board:
        return ()
    others = {*_known_words(played), *misread_words(played)}
    return tuple(word for word in _listed_words(played) if word not in others)


def _screenshots(picture: PictureLike) -> Iterable[Screenshot]:
    if not isinstance(picture, str | os.PathLike):
        return [Screenshot(picture, picture_name(picture), datetime.now())]
    path = as_path(picture)
    try:
        files = sorted(filter(_is_picture, path.iterdir())) if path.is_dir() else [path]
        return [Screenshot(file, file.name, datetime.fromtimestamp(file.stat().st_mtime)) for file in files]
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}.", "Check the name.") from None


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()


def _read(shot: Screenshot, rules: Rules) -> Round | Board:
    """The round on a results screen, or else the board in the picture."""
    try:
        return _round(vision.read_results(shot.picture), shot.taken, rules)
    except NoBoardError as error:
        try:
            return rules.board(vision.read_board(shot.picture, rules.game))
        except NoBoardError:
            raise error from None


def _round(results: Results, taken: datetime, rules: Rules) -> Round:
    words, rival_words = tuple(results.words), tuple(results.rival_words)
    listed = sum(rules.length_points(len(word)) for word in words)
    return Round(
        id=hashlib.sha256(f"{words} {results.score}".encode()).hexdigest()[:16],
        when=taken.astimezone(),
        kind="real",
        rules=rules.source,
        language=rules.language.code,
        seconds=rules.seconds,
        score=results.score or listed,
        count=results.count or len(words),
        words=words,
        rival_score=results.rival_score,
        rival_words=rival_words,
        doubtful=tuple(results.unsure),
        scoring=scoring_of(rules),
    )


def _is_same(old: Round, new: Round) -> bool:
    """A crop lists fewer words, and a small copy may have some misread, but both show the same score."""
    if _is_rivals_half(new, old) or _is_rivals_half(old, new):
        return True
    have_one_rival = None in (old.rival_score, new.rival_score) or old.rival_score == new.rival_score
    is_alike = (old.score, old.count) == (new.score, new.count) and _are_alike(old.words, new.words)
    return old.id == new.id or (is_alike and have_one_rival and not _differ_clearly(old, new))


def _differ_clearly(old: Round, new: Round) -> bool:
    """Whether two lists have different words, both clearly read, in the same place."""
    clear = _known_words(old), _known_words(new)
    pairs = zip(old.words, new.words, strict=False)
    return any(one in clear[0] - {*new.words} and other in clear[1] for one, other in pairs)


def _is_rivals_half(half: Round, whole: Round) -> bool:
    """A crop of one list doesn't show whose it is."""
    is_one_list = half.rival_score is None and half.score != whole.score
    return is_one_list and half.score == whole.rival_score and _are_alike(half.words, whole.rival_words)


def _are_alike(words: Sequence[str], others: Sequence[str]) -> bool:
    shorter, longer = sorted([words, others], key=len)
    return 2 * sum(bool(get_close_matches(word, longer, cutoff=0.8)) for word in shorter) > len(shorter)


def _merged(old: Round, new: Round) -> Round:
    """Each player's words from the picture that gave the most. A rival may have played since the first."""
    pictures = [each for each, other in ((old, new), (new, old)) if not _is_rivals_half(each, other)]
    known = _known_words(old) | _known_words(new)
    mine = max(pictures, key=lambda each: len(known & {*each.words} - {*each.doubtful}))
    theirs = max(
        pictures,
        key=lambda each: (len(known & {*each.rival_words} - {*each.doubtful}), len(each.rival_words)),
    )
    doubtful = [word for word in mine.doubtful if word in mine.words]
    doubtful += [word for word in theirs.doubtful if word in theirs.rival_words and word not in doubtful]
    merged = replace(
        old,
        **{name: getattr(mine, name) for name in ("words", "score", "count")},
        **{name: getattr(theirs, name) for name in ("rival_words", "rival_score")},
        **{name: getattr(old if old.board else new, name) for name in ("board", "available")},
        when=min(old.when, new.when),
        doubtful=tuple(doubtful),
    )
    # More words may show that its board was mistyped.
    return (
        replace(merged, board=None, available=None)
        if merged.board and not _fits(merged, merged.board)
        else merged
    )


def _listed_words(played: Round) -> list[str]:
    return list(dict.fromkeys(played.words + played.rival_words))


def _known_words(played: Round) -> set[str]:
    """The listed words that were read clearly, and are in our list. A misreading seldom makes a word."""
    lexicon = Lexicon.default(played.played_by.dictionary, played.language)
    return {word for word in _listed_words(played) if word in lexicon and word not in played.doubtful}


def _absent(played: Round, board: Board) -> list[str]:
    return [word for word, paths in all_paths(_listed_words(played), board).items() if not paths]


def _fits(played: Round, board: Board) -> bool:
    absent = _absent(played, board)
    return len(absent) <= _MISREAD * len(_listed_words(played)) and _known_words(played).isdisjoint(absent)
