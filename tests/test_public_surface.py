"""All that is public is promised for good. After adding to it, run this module to renew the list."""

import dataclasses
import inspect
import re
from pathlib import Path
from types import ModuleType

import workbench as wb
from workbench.antonemo import graph, neighbourhood, sharing, solution, survey
from workbench.grid import climbing, richest, surveys
from workbench.grid import words as plays
from workbench.grid.game import Swipe
from workbench.hangman import explanation, guesser, position, run, scoring, shortlist, tournaments
from workbench.lexicon import edits
from workbench.spellcast import adviser, game, review, values
from workbench.spellcast import tournaments as spellcast_tournaments

PINNED = Path(__file__).with_name("public_surface.txt")
DOCS = Path(__file__).parent.parent / "docs"
GAMES = ("wordhunt", "spellcast", "hangman", "antonemo")

# What public calls hand over, though no `__all__` names it.
RESULTS = [
    *(Swipe, plays.Families, climbing.Climb, surveys.Survey, surveys.Rank, surveys.LetterValues),
    *(richest.Best, richest.Scored),
    *(adviser.Option, game.Turn, game.Choice, review.Review, review.Verdict, values.GemValues),
    *(spellcast_tournaments.Tournament, tournaments.Tournament, tournaments.Standing),
    *(explanation.Explanation, guesser.Strategy, position.Position, run.Step, shortlist.Candidates),
    *(scoring.Badness, scoring.WorstWords, solution.Step, solution.Steps, sharing.Shared, survey.Calendar),
    *(graph.PuzzleGraph, neighbourhood.Neighbourhood),
]


def parameters(function):
    listed = [p for p in inspect.signature(function).parameters.values() if p.name not in ("self", "cls")]
    bare = [p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...) for p in listed]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=")


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("workbench.")]
    names = {member for base in ours for member in (*vars(base), *inspect.get_annotations(base))}
    for member in sorted(member for member in names if not member.startswith("_")):
        value = getattr(kind, member, None)
        is_method = inspect.isfunction(value) or inspect.ismethod(value)
        yield f"{name}.{member}{parameters(value) if is_method else ''}"


def described(name, value):
    if isinstance(value, ModuleType):
        for inner in sorted(value.__all__):
            yield from described(f"{name}.{inner}", getattr(value, inner))
    elif inspect.isclass(value):
        is_made_directly = inspect.isfunction(value.__init__) and name.split(".")[1] not in GAMES
        is_record = dataclasses.is_dataclass(value) and name != "wb.autoplay.Timing"
        yield name + (parameters(value.__init__) if is_made_directly and not is_record else "")
        yield from members(name, value)
    else:
        yield name + (parameters(value) if callable(value) else "")


def reachable():
    yield from described("wb", wb)
    for name in ("add", "in_force", "remove", "undo"):
        yield from described(f"workbench.lexicon.edits.{name}", getattr(edits, name))
    for kind in RESULTS:
        yield from members(f"a {kind.__module__.split('.')[1]} {kind.__name__}", kind)


def name_in(line):
    return line.partition("(")[0].rpartition(".")[2]


def documented():
    pages = "\n".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    return set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]*`", pages, re.DOTALL))))


def surface():
    """What can be reached, less the members that only our own packages use, which the docs don't name."""
    known = documented() | set(map(name_in, PINNED.read_text().splitlines()))
    return [line for line in reachable() if name_in(line) in known]


def test_the_public_surface_is_as_promised():
    assert surface() == PINNED.read_text().splitlines()


def test_the_docs_name_all_that_is_exported_and_all_that_the_games_promise():
    packages = [wb, wb.autoplay, wb.practice, wb.training, *(getattr(wb, game) for game in GAMES)]
    exported = {name for package in packages for name in package.__all__}
    of_games = [line for line in surface() if re.match(rf"(wb\.|a )({'|'.join(GAMES)}|Lexicon|Cell)", line)]
    assert (exported | set(map(name_in, of_games))) - documented() == set()


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in surface()))
