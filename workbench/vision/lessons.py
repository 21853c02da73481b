"""The say that a taught reader has on a board that has been read already. It has only what it has earned."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from workbench.grid import HOLE
from workbench.grid.marks import BONUSES
from workbench.vision.naming import DOUBTFUL, SURE, NamedTile
from workbench.vision.questions import NO_LETTER, QUESTIONS
from workbench.vision.reader import Answers

Correction = tuple[str, str]
"""What was read with no teaching, and what the user said that it is. A tile with no bonus has ""."""


@dataclass(frozen=True)
class Lessons:
    """What a reader showed that it knows, on its game's labelled tiles.

    Attributes:
        tiles: The labels that it reads right.
        letters: The user's corrections of letters that it makes too.
        bonuses: The same for bonuses.
    """

    tiles: frozenset[str] = frozenset()
    letters: frozenset[Correction] = frozenset()
    bonuses: frozenset[Correction] = frozenset()

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> "Lessons":
        pairs = (frozenset((str(a), str(b)) for a, b in fields[name]) for name in ("letters", "bonuses"))
        return cls(frozenset(map(str, fields["tiles"])), *pairs)

    def fields(self) -> dict[str, Any]:
        return {name: sorted(getattr(self, name)) for name in ("tiles", "letters", "bonuses")}

    @cached_property
    def misread(self) -> frozenset[str]:
        """The tiles that have been misread with no teaching."""
        return frozenset(right for _, right in self.letters)


def settled(tiles: Sequence[NamedTile], answers: Answers, lessons: Lessons | None) -> list[NamedTile]:
    """Tiles as they were read with no teaching, after a taught reader's answers about them."""
    lessons = lessons or _assumed(tiles, answers)
    chances = answers.confidence("letter").clip(max=answers.of("covered", False)).tolist()
    seconds = map(NamedTile, answers.best("letter"), chances)
    return [
        _with_bonus(_with_letter(first, second, lessons), *bonus, lessons)
        for first, second, bonus in zip(tiles, seconds, bonuses_read(answers), strict=True)
    ]


def bonus_in(marks: frozenset[str]) -> str:
    return next((mark for mark in BONUSES if mark in marks), "")


def bonuses_read(answers: Answers) -> Iterator[tuple[str, float]]:
    """Each tile's bonus, and its chance."""
    best = (bonus or "" for bonus in answers.best("bonus"))
    return zip(best, answers.confidence("bonus").tolist(), strict=True)


def _assumed(tiles: Sequence[NamedTile], answers: Answers) -> Lessons:
    """A reader that came with no labels may name any tile that it has, and add bonuses where none is seen."""
    names = frozenset(answers.questions["letter"]) - {NO_LETTER}
    adds_bonuses = answers.questions["bonus"] != QUESTIONS["bonus"] and not any(tile.marks for tile in tiles)
    bonuses = frozenset(("", bonus) for bonus in BONUSES if adds_bonuses)
    return Lessons(names, frozenset((NO_LETTER, name) for name in names), bonuses)


def _with_letter(first: NamedTile, second: NamedTile, lessons: Lessons) -> NamedTile:
    old, new, is_sure = first.text, second.text, second.confidence >= SURE
    if new not in lessons.tiles:
        return first
    chance = min(second.confidence, DOUBTFUL if first.covered else 1)
    if new == old:
        # It can't rule out a tile that it has never seen.
        can_tell = all(map(str.isascii, set(first.alternatives) - lessons.tiles))
        return first._replace(confidence=max(first.confidence, chance)) if can_tell else first

    is_known, is_weak = old in lessons.tiles, new in lessons.misread
    doubted = first._replace(confidence=min(first.confidence, DOUBTFUL), alternatives=(new,))
    if (old, new) in lessons.letters:
        wins = second.confidence > min(first.confidence, DOUBTFUL)
        if wins and first.confidence >= SURE > second.confidence:
            return doubted
        is_disputed = False
    elif old == HOLE:
        wins, is_disputed = second.confidence > DOUBTFUL, False
    elif first.confidence >= SURE:
        wins, is_disputed = is_known and is_weak and is_sure, True
    else:
        wins = (is_weak and second.confidence > first.confidence) or (is_known and is_sure)
        is_disputed = not is_known
    if not wins:
        return doubted if is_weak and is_sure and len(old) == 1 and old.isascii() else first
    others = () if old == HOLE else (old,)
    return first._replace(
        text=new, confidence=min(chance, DOUBTFUL if is_disputed else 1), alternatives=others
    )


def _with_bonus(tile: NamedTile, bonus: str, chance: float, lessons: Lessons) -> NamedTile:
    if (bonus_in(tile.marks), bonus) not in lessons.bonuses or chance <= DOUBTFUL:
        return tile
    return tile._replace(marks=frozenset([bonus] if bonus else []), confidence=min(tile.confidence, chance))
