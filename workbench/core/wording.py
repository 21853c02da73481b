"""Putting numbers and users' names into text."""

import logging
import re


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 word`, `1,200 words`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def printable(text: object) -> str:
    """The text with its control characters spelled out, so that a file's name can't steer a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff]", _escaped, str(text))


def _escaped(match: re.Match[str]) -> str:
    return ascii(match[0])[1:-1]


def warn(source: object, message: str) -> None:
    """Tell the user something about their file or their text."""
    logging.getLogger(__name__).warning("%s", printable(f"{source}: {message}"))


def spreadsheet_text(text: str) -> str:
    """The text, after an apostrophe if a spreadsheet would otherwise run it as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
