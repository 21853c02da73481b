"""The rules files in the working folder, which is a notebook's own."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from workbench.core import games
from workbench.core.errors import InputError
from workbench.grid.rules import as_rules


def rules_nearby() -> dict[str, str]:
    """Their titles, by path. Any other TOML file there, such as a language's, is passed over."""
    titles = {str(path): _title(path, changed) for path, changed in _dated(Path().glob("*.toml"))}
    return {path: title for path, title in titles.items() if title}


def rules_files_stamp() -> object:
    """A value that differs once a rules file has changed, here or in the user's folder."""
    return _dated([*Path().glob("*.toml"), *games.own_rules_files().values()])


def _dated(paths: Iterable[Path]) -> list[tuple[Path, int]]:
    return [(path.absolute(), path.stat().st_mtime_ns) for path in sorted(paths) if path.is_file()]


@lru_cache(maxsize=256)
def _title(path: Path, changed: int) -> str:
    try:
        return as_rules(path).title
    except InputError:
        return ""
