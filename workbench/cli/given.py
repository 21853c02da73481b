"""The board that a command is given: a picture, a text file, or typed letters."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from workbench.cli.pictures import read_picture
from workbench.core.errors import InputError
from workbench.core.storage import as_path, read_text
from workbench.grid import Board, BoardLike

if TYPE_CHECKING:
    from workbench.vision import Reading

_TEXT_SUFFIXES = (".txt", ".csv", ".tsv")


class Given(NamedTuple):
    """A picture's reading, or else text, which only the game's rules can make into a board."""

    reading: "Reading | None" = None
    text: str = ""
    source: str = ""
    """What to say before a mistake in the text."""

    def board(self, as_played: Callable[[BoardLike], Board]) -> Board:
        try:
            return as_played(self.reading or self.text)
        except InputError as error:
            raise InputError(self.source + error.cause, error.way_out) from None


def given_board(argument: str | None, grid: str | None, game: str | None) -> Given:
    """What a command's argument or its `--grid` means. `game` is the command's own, if it has one."""
    if (argument is None) == (grid is None):
        raise InputError("Give one board: a picture, a text file, or its letters, with or without --grid.")
    if argument is None:
        return Given(text=grid or "")
    if os.path.exists(path := as_path(argument)) and argument:  # noqa: PTH110
        return _from_file(path, game)
    missing = f"There is no such file as {argument}."
    if _is_file_name(argument):
        raise InputError(missing, "Check the name. If those are a board's letters, put --grid before them.")
    return Given(None, argument, f"{missing} As a board: " if re.fullmatch(r"\S{1,255}", argument) else "")


def _from_file(path: Path, game: str | None) -> Given:
    """What is not text is taken for a picture, which may have any name."""
    if not _is_picture_suffix(path.suffix):
        with suppress(InputError):
            return Given(None, read_text(path), f"{path}: ")
    try:
        return Given(read_picture(path, game))
    except InputError:
        if path.suffix.lower() in _TEXT_SUFFIXES:
            read_text(path)  # for its error, which is the more use
        raise


def _is_file_name(text: str) -> bool:
    """Holes and rows can be typed with . and /, so `board.txt` and `pics/shot` would pass for boards."""
    if "\\" in text or text.startswith(("/", "./", "../", "~")):
        return True
    if "/" in text and os.path.isdir(text.partition("/")[0]):  # noqa: PTH112
        return True
    if not (suffix := re.search(r"(?<=[\w)])\.\w{2,4}$", text)):
        return False
    is_one_word = not re.search(r"[\s,;]", text) and text.count(".") == 1
    has_even_rows = "/" in text and len(set(map(len, text.split("/")))) == 1
    if is_one_word and not has_even_rows:
        return True
    return suffix[0].lower() in _TEXT_SUFFIXES or _is_picture_suffix(suffix[0])


def _is_picture_suffix(suffix: str) -> bool:
    if suffix.lower() in ("", *_TEXT_SUFFIXES):  # the reader is slow to import
        return False
    from workbench.vision.picture import SUFFIXES

    return suffix.lower() in SUFFIXES
