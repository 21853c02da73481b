"""What a word is worth."""

MIN_LENGTH = 3


def points(length: int) -> int:
    """The points for a word of this many letters. Under three letters, which no game allows, it is 0."""
    return (0, 0, 0, 100, 400, 800)[length] if length < 6 else 1400 + 400 * (length - 6)
