"""What was last chosen in the viewer's menus, kept in the user's folder."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from workbench.core.document import Document


@dataclass(frozen=True)
class Remembered:
    """`instead` gives, for a guess of the reader's, the rules that the user chose in its place."""

    rules: str = ""
    language: str = ""
    instead: Mapping[str, str] = field(default_factory=dict)


def remembered() -> Remembered:
    return _REMEMBERED.read()


def remember(**changes: Any) -> None:
    _REMEMBERED.update(lambda old: replace(old, **changes))


def _parse(fields: dict[str, Any]) -> Remembered:
    instead = {guess: str(rules) for guess, rules in fields["instead"].items()}
    return Remembered(str(fields["rules"]), str(fields["language"]), instead)


_REMEMBERED = Document("viewer.json", Remembered, _parse, asdict)
