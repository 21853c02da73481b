"""A hunspell dictionary's words. spylls reads its files, and has no call that lists every form."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from workbench.core.errors import InputError
from workbench.core.wording import warn
from workbench.lexicon.tables import read_lines


def read_hunspell(path: Path, limit: int, code_page: str) -> Iterator[str]:
    """The words of a `.dic` with the endings that the `.aff` beside it gives, or else only its stems."""
    affixes = path.with_name(re.sub(r"(?i)\.dic(\.gz)?$", ".aff", path.name))
    if path.suffix == ".dic" and affixes.is_file():
        return _forms(path)
    lines = read_lines(path, limit, code_page)
    if any("/" in line for line in lines):
        warn(path, f"read its stems alone. For their endings, put {affixes.name} beside it, both unzipped.")
    return (re.split("[/\t]", line)[0] for line in lines if not line.strip().isdecimal())


def _forms(path: Path) -> Iterator[str]:
    from spylls.hunspell import Dictionary

    try:
        dictionary = Dictionary.from_files(str(path.absolute().with_suffix("")))
    except Exception as error:  # spylls passes on whatever a bad line makes it raise
        raise InputError(f"Can't read {path} with its .aff: {error}.", "Download both again.") from None
    aff = dictionary.aff
    barred = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND}
    forbidden = {word.stem for word in dictionary.dic.words if aff.FORBIDDENWORD in word.flags}

    def fitting(table: Any, flags: set[str], text: str) -> list[Any]:
        """An affix such as l' makes no word of letters."""
        affixes = (affix for flag in flags for affix in table.get(flag, ()) if not barred & affix.flags)
        return [each for each in affixes if (each.add or "a").isalpha() and each.cond_regexp.search(text)]

    def suffixed(text: str, flags: set[str], depth: int) -> Iterator[tuple[str, set[str], bool]]:
        """Each form, its last affix's flags, and whether the stem's prefixes apply. Suffixes go two deep."""
        for suffix in fitting(aff.SFX, flags, text) if depth else ():
            if text.endswith(suffix.strip):
                form = text.removesuffix(suffix.strip) + suffix.add
                yield form, suffix.flags, suffix.crossproduct
                for longer, its_flags, crosses in suffixed(form, suffix.flags, depth - 1):
                    yield longer, its_flags, crosses and suffix.crossproduct

    for word in dictionary.dic.words:
        if barred & word.flags:
            continue
        for form, flags, crosses in ((word.stem, word.flags, True), *suffixed(word.stem, word.flags, 2)):
            made = [] if {aff.NEEDAFFIX, aff.CIRCUMFIX} & flags else [form]
            for prefix in fitting(aff.PFX, flags | word.flags if crosses else flags, form):
                is_paired = (aff.CIRCUMFIX in prefix.flags) == (aff.CIRCUMFIX in flags)
                if is_paired and form.startswith(prefix.strip) and (prefix.crossproduct or form == word.stem):
                    made.append(prefix.add + form.removeprefix(prefix.strip))
            yield from (each for each in made if each not in forbidden)
