"""A user's JSON file, with a version number, that several processes can change at once."""

import itertools
import json
import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from workbench.core.errors import SetupError
from workbench.core.storage import mode_of, read_bytes, user_folder, write_atomically
from workbench.core.wording import counted, printable

T = TypeVar("T")

_VERSION = 1
DAMAGE = (AttributeError, ArithmeticError, LookupError, RecursionError, TypeError, ValueError)

_log = logging.getLogger(__name__)
_reports: deque[str] = deque(maxlen=10)


def take_damage_reports() -> list[str]:
    """What was said of damaged files since the last call, for a widget to show. Each is logged as well."""
    reports = []
    with suppress(IndexError):
        while True:
            reports.append(_reports.popleft())
    return reports


def report_damage(report: str) -> None:
    """Tell the user, once for as long as the report waits for a widget."""
    if (report := printable(report)) not in _reports:
        _log.warning("%s", report)
        _reports.append(report)


def read_fields(path: Path) -> dict[str, Any]:
    """A file's JSON object. It raises SetupError for a slip of editing, and one of `DAMAGE` for worse."""
    content = read_bytes(path)
    try:
        fields = json.loads(content)
    except ValueError as error:
        if b"}" not in content:  # it holds nothing whole that could be mended
            raise
        place = f" near line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise SetupError(
            f"{path} has a mistake{place}.",
            "Mend it, as JSON in UTF-8 with no comment or trailing comma, or rename it to begin anew.",
        ) from None
    if float(fields["version"]) > _VERSION:
        raise SetupError(f"{path} was saved by a newer workbench.", "Upgrade to open it.")
    return fields


@dataclass(frozen=True)
class Document(Generic[T]):
    """A value kept as a JSON object.

    `name` is a file in the user's folder, or an absolute path. `parse` makes the value from the object's
    fields; it may raise KeyError, TypeError or ValueError, and the file then counts as damaged. The entries
    of the object's lists and objects are then tried one by one, so that a bad one costs no others.

    A slip of hand editing, such as a trailing comma, raises SetupError and leaves the file as it is. If a new
    file were begun, all that the old one holds would seem lost, and the two would have to be merged.
    """

    name: str | Path
    empty: Callable[[], T]
    parse: Callable[[dict[str, Any]], T]
    dump: Callable[[T], dict[str, Any]]
    is_secret: bool = False

    @property
    def path(self) -> Path:
        return user_folder() / self.name

    def read(self) -> T:
        """The saved value, or the empty one. A damaged file is reported, and kept under another name."""
        with suppress(*DAMAGE):
            return self._load()
        with self._locked():
            return self._load_or_recover()

    def update(self, change: Callable[[T], T]) -> T:
        """Save `change(value)`, with no other process writing in between."""
        with self._locked():
            value = change(self._load_or_recover())
            self._save(value)
        return value

    def _save(self, value: T) -> None:
        """Fields that we don't know stay as they are."""
        fields = (
            (read_fields(self.path) if self.path.exists() else {}) | {"version": _VERSION} | self.dump(value)
        )
        write_atomically(self.path, json.dumps(fields, indent=1) + "\n", self._mode())

    def _mode(self) -> int | None:
        return 0o600 if self.is_secret else mode_of(self.path)

    def _load(self) -> T:
        return self.parse(read_fields(self.path)) if self.path.exists() else self.empty()

    def _load_or_recover(self) -> T:
        with suppress(*DAMAGE):
            return self._load()
        names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in itertools.count(1))
        kept = write_atomically(
            next(name for name in names if not name.exists()), read_bytes(self.path), self._mode()
        )
        try:
            valid, lost = self._valid_entries(read_fields(self.path))
            value = self.parse(valid)
        except DAMAGE:
            value, outcome = self.empty(), "a new one is begun"
            self.path.resolve().unlink()
        else:
            outcome = f"all but {counted(lost, 'bad entry', 'bad entries')} is still in use"
            self._save(value)
        report_damage(f"{self.path} is damaged. It is kept as {kept.name}, and {outcome}.")
        return value

    def _valid_entries(self, fields: dict[str, Any]) -> tuple[dict[str, Any], int]:
        """The fields without the entries that can't be parsed, and how many those are."""
        groups = {key: group for key, group in fields.items() if isinstance(group, list | dict)}
        bare = fields | {key: type(group)() for key, group in groups.items()}

        def parses(key: str, group: Any) -> bool:
            with suppress(*DAMAGE):
                self.parse(bare | {key: group})
                return True
            return False

        def valid(key: str, group: Any) -> Any:
            if parses(key, group):
                return group
            if isinstance(group, list):
                return [entry for entry in group if parses(key, [entry])]
            return {name: entry for name, entry in group.items() if parses(key, {name: entry})}

        kept = {key: valid(key, group) for key, group in groups.items()}
        return fields | kept, sum(len(groups[key]) - len(kept[key]) for key in groups)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=60):
                yield
        except OSError as error:
            raise SetupError(
                f"Can't write to {self.path.parent}: {error.strerror or error}.",
                "Mend its permissions, or set WORKBENCH_HOME to another folder.",
            ) from None
