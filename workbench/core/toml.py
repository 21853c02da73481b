"""Users' TOML files, checked against a msgspec Struct, with errors that name the file and the key.

A field's type is `Annotated[..., Meta(description=...)]`, with or without `| None`. The description
finishes the sentence "It must be".
"""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec

from workbench.core.errors import InputError

S = TypeVar("S", bound=msgspec.Struct)


def parse_toml(text: str, path: Path, kind: type[S], example: str) -> S:
    """The fields of a file's text. `example` is a line that a person could start such a file with."""
    given = read_toml(text, path, example)
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    fields = {}
    for key, value in given.items():
        if key not in types:
            near = difflib.get_close_matches(key.lower(), types, 1)
            way_out = f"Is it `{near[0]}`?" if near else f"The keys are {', '.join(types)}."
            raise InputError(f"{path} has the unknown key `{key}`.", way_out)
        with naming_key(path, key):
            fields[key] = _convert(value, key, types)
    return kind(**fields)


def read_toml(text: str, path: Path, example: str = "key = 1") -> dict[str, Any]:
    """The keys of a file's text, unchecked."""
    text = re.sub(r"[^\S\n\t]", " ", text)  # text from a web page has no-break spaces, which TOML refuses
    try:
        return tomllib.loads(unicodedata.normalize("NFC", text))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not TOML: {error}.", f"Write lines such as {example}.") from None


@contextmanager
def naming_key(path: Path, key: str) -> Iterator[None]:
    """Put the file and the key in front of any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path} has a mistake in `{key}`.", str(error)) from None


def _convert(value: Any, key: str, types: dict[str, Any]) -> Any:
    def converted(part: Any) -> Any:
        # Not strict, since a table's keys are always text, and 3.0 is as good as 3.
        return msgspec.convert(part, types[key], strict=False)

    try:
        return converted(value)
    except msgspec.ValidationError:
        annotated = types[key] if get_origin(types[key]) is Annotated else get_args(types[key])[0]
        wanted = f"It must be {get_args(annotated)[-1].description}"
    for name, entry in value.items() if isinstance(value, dict) else ():
        try:
            converted({name: entry})
        except msgspec.ValidationError:
            misplaced = "A setting goes above the first [table]." if name in types else ""
            raise InputError(f"{wanted}, and it has {name} = {entry!r:.40}.", misplaced) from None
    raise InputError(f"{wanted}, not {value!r:.40}.")
