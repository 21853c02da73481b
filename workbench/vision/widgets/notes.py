"""What a page tells the user about a reading."""

from workbench.grid import as_rules
from workbench.vision.reading import Reading


def notes_on(reading: Reading) -> list[str]:
    """Its notes, less the one that names its guess at the rules: a page may be using other rules."""
    guess = as_rules(reading.rules).title if reading.rules_are_guessed else None
    return [note for note in reading.notes if not (guess and guess in note)]
