"""What undo and redo go through: changes to the board, choices, and words removed or put back."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.lexicon import Language, dictionaries, edits
from workbench.viewer.draft import Draft

_UNDO_STEPS = 200


class WordChange(NamedTuple):
    """A word to remove from a game's dictionary, or to put back."""

    word: str
    removes: bool
    game: str
    language: Language

    def make(self) -> "WordChange":
        """Save the change, and give the one that undoes it."""
        if self.removes:
            edits.remove(self.word, game=self.game, language=self.language)
        else:
            edits.put_back(self.word, self.game, self.language)
        return self._replace(removes=not self.removes)

    def __str__(self) -> str:
        change = "removed from" if self.removes else "put back in"
        return f"{self.word} {change} {dictionaries.title(self.game)}."


class MenuChoice(NamedTuple):
    """A draft by other rules or in another language. It is kept for later boards by calling `save`."""

    draft: Draft
    save: Callable[[], object]
    save_before: Callable[[], object]


Step = Draft | MenuChoice | WordChange


def draft_of(step: Step) -> Draft | None:
    return step.draft if isinstance(step, MenuChoice) else step if isinstance(step, Draft) else None


def _picture_of(step: Step) -> int | None:
    return id(draft.candidates) if (draft := draft_of(step)) and draft.candidates else None


@dataclass
class History:
    """The draft on show, the steps that lead back from it, and those that lead forward again."""

    now: Draft
    past: deque[Step] = field(default_factory=lambda: deque(maxlen=_UNDO_STEPS))
    undone: deque[Step] = field(default_factory=deque)

    def record(self, step: Step) -> None:
        if step == self.now:
            return
        if _picture_of(step) not in (None, _picture_of(self.now)):
            self._forget_old_pictures()
        self.past.append(self._take(step))
        self.undone.clear()

    def undo(self) -> Step | None:
        return self._move(self.past, self.undone)

    def redo(self) -> Step | None:
        return self._move(self.undone, self.past)

    def _move(self, source: deque[Step], target: deque[Step]) -> Step | None:
        if not source:
            return None
        target.append(self._take(source[-1]))
        return source.pop()

    def _take(self, step: Step) -> Step:
        """Take a step, and give the one that leads back."""
        if isinstance(step, WordChange):
            return step.make()
        if isinstance(step, MenuChoice):
            step.save()
            return MenuChoice(self._show(step.draft), step.save_before, step.save)
        return self._show(step)

    def _show(self, draft: Draft) -> Draft:
        before, self.now = self.now, draft
        return before

    def _forget_old_pictures(self) -> None:
        """Pictures are large, so undo reaches back to the one before the newest and no further."""
        pictures = list(map(_picture_of, [*self.past, self.now]))
        latest = next(filter(None, reversed(pictures)), None)
        older = [place for place, picture in enumerate(pictures) if picture not in (None, latest)]
        for _ in range(older[-1] + 1 if older else 0):
            self.past.popleft()
