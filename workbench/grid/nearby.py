"""The rules files in the working folder, which is a notebook's own."""

from functools import lru_cache
from pathlib import Path

from workbench.core import games
from workbench.core.errors import InputError
from workbench.grid.rules import as_rules


def rules_nearby() -> dict[str, str]:
    """Their titles, by path. Any other TOML file there, such as a language's, is passed over."""
    titles = {str(path): _title(path, changed) for path, changed in rules_files_stamp(own=False)}
    return {path: title for path, title in titles.items() if title}


def rules_files_stamp(own: bool = True) -> list[tuple[Path, int]]:
    """A value that differs once a rules file has changed, here or in the user's `own` folder."""
    paths = [*sorted(Path().glob("*.toml")), *(games.own_rules_files().values() if own else ())]
    return [(path.absolute(), path.stat().st_mtime_ns) for path in paths if path.is_file()]


@lru_cache(maxsize=256)
def _title(path: Path, changed: int) -> str:
    try:
        return as_rules(path).title
    except InputError:
        return ""
