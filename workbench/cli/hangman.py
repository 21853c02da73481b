"""`workbench hangman`."""

import io
import sys
from contextlib import AbstractContextManager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, chosen_lexicon, print_json
from workbench.core.errors import InputError
from workbench.core.students import SECONDS
from workbench.ui.table import Table

if TYPE_CHECKING:
    from workbench.hangman.game import Game, Match
    from workbench.hangman.secrets import SecretsLike
    from workbench.lexicon import Lexicon

app = typer.Typer(help="Play hangman, and study its strategies.")

_NAMES = "vowels, fixed, popularity, entropy, optimal, model or likely"
_DEFAULT_STRATEGY = "likely"  # as in the package, which is too slow to import for --help

Strategy = Annotated[str, typer.Option(metavar="NAME", help=f"One of {_NAMES}, or a Python file.")]
Hard = Annotated[bool, typer.Option("--hard", help="6 lives in place of 8.")]
Lives = Annotated[int | None, typer.Option(metavar="N", help="Any other number of lives.")]
Wrong = Annotated[str, typer.Option(metavar="LETTERS", help="The letters that missed.")]
Length = Annotated[int | None, typer.Option(metavar="N", help="Only words of N letters.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Make the same random choices again.")]

# A pattern such as -A--A- looks like an option.
_TAKES_A_PATTERN = {"ignore_unknown_options": True}


@app.command()
def play(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE", help="Secret words and phrases.")
    ] = None,
    hard: Hard = False,
    rush: Annotated[bool, typer.Option("--rush", help="Play the whole lexicon in random order.")] = False,
    debug: Annotated[bool, typer.Option("--debug", help="Show the secret and the state.")] = False,
    evil: Annotated[bool, typer.Option("--evil", help="The host picks no word, and dodges.")] = False,
    lives: Lives = None,
    length: Length = None,
    seed: Seed = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
) -> None:
    """Guess words in the terminal. Type quit, or press Ctrl+D, to stop and see your score."""
    from workbench.hangman import Match, load_secrets

    secrets: SecretsLike
    if files:
        secrets = load_secrets(*files, *(words or []), language=language, column=column)
    else:
        secrets = _lexicon_if_named(words, language, column)
    match = Match.new(
        secrets=secrets, lives=_lives(hard, lives), evil=evil, length=length, seed=seed, language=language
    )
    while True:
        if rush:
            typer.secho(f"\nWord {match.number:,} of {len(match.order):,}", bold=True)
        match = _play_game(match, debug)
        if not match.game.over or (match.over if rush else not _wants_another()):
            break
        match = match.next()
    typer.secho(f"\nFinal score: {match.tally}.", bold=True)


@app.command(context_settings=_TAKES_A_PATTERN)
def suggest(
    pattern: Annotated[list[str], typer.Argument(metavar="PATTERN", help="_ for a blank, / between words.")],
    wrong: Wrong = "",
    strategy: Strategy = _DEFAULT_STRATEGY,
    hard: Hard = False,
    lives: Lives = None,
    seed: Seed = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """The next letter to guess, and why."""
    from workbench import hangman
    from workbench.hangman.draw.bars import describe_weights
    from workbench.hangman.strategies.base import catching_errors

    typed, lexicon = _join_pattern(pattern), chosen_lexicon(words, "hangman", language, column)
    candidates = hangman.candidates(typed, wrong, lexicon)
    with _prints_to_stderr(as_json):
        guesser = catching_errors(hangman.strategy(strategy, lexicon, lives=_lives(hard, lives), seed=seed))
        guess = guesser.explain(typed, wrong)
    if as_json:
        fields = {
            name: getattr(guess, name)
            for name in ("letter", "strategy", "reason", "proven", "unit", "merits", "weights")
        }
        print_json(fields | {"candidates": len(candidates)})
        return
    typer.secho(f"Guess {guess.letter}.", bold=True)
    print(guess.reason)
    if candidates:
        print(candidates)
    if guess.weights:
        print(describe_weights(guess.weights))


@app.command()
def solve(
    secret: Annotated[list[str], typer.Argument(metavar="SECRET", help="A word or a phrase.")],
    strategy: Strategy = _DEFAULT_STRATEGY,
    hard: Hard = False,
    lives: Lives = None,
    seed: Seed = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """Watch a strategy play one secret, move by move."""
    from workbench import hangman
    from workbench.hangman.secrets import parse_secret
    from workbench.hangman.strategies.base import catching_errors

    lexicon = chosen_lexicon(words, "hangman", language, column)
    word = parse_secret(" ".join(secret), lexicon.language)
    with _prints_to_stderr(as_json):
        guesser = catching_errors(hangman.strategy(strategy, lexicon, lives=_lives(hard, lives), seed=seed))
        run = hangman.solve(word, guesser, lexicon, lives=_lives(hard, lives))
    if run._fault:
        raise InputError(run.result)
    if as_json:
        table = run._table()
        steps = [dict(zip(table.columns, row, strict=True)) for row in table.rows]
        print_json({"word": word, "won": run.won, "misses": run.misses, "steps": steps})
        return
    print(run.to_text())
    print(f"\n{run.result}")


@app.command()
def badness(
    word: Annotated[
        str | None, typer.Argument(metavar="WORD", help="Score one word, letter by letter.")
    ] = None,
    length: Length = None,
    pattern: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Only words that fit this pattern.")
    ] = None,
    wrong: Wrong = "",
    limit: Annotated[int, typer.Option(min=0, metavar="N", help="List the worst N.")] = 3,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """The words whose letters are least popular, worst first."""
    from workbench import hangman

    if [word, length, pattern].count(None) != 2:
        raise InputError(
            "It is not clear which words to score.", "Give one of these: a word, --length or --pattern."
        )
    lexicon = _lexicon_if_named(words, language, column)
    if word is None:
        among = pattern if pattern is not None else length or 0
        worst = hangman.worst_words(among, lexicon, wrong=wrong, limit=limit, language=language)
        scores, text = list(worst), worst.to_text() if worst else "No word to list."
    else:
        score = hangman.badness(word, lexicon, guessed=wrong, language=language)
        scores, text = [score], f"{score.to_text()}\n\n{score}"
    if as_json:
        print_json(
            [{"word": s.word, "badness": s.badness, "rank": s.rank, "letters": s.letters} for s in scores]
        )
    else:
        print(text)


@app.command()
def bench(
    strategies: Annotated[
        list[str] | None,
        typer.Argument(metavar="STRATEGY", help=f"Any of {_NAMES}; Python files; folders of them."),
    ] = None,
    strategy: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another way to name one.")
    ] = None,
    hard: Hard = False,
    lives: Lives = None,
    length: Length = None,
    sample: Annotated[int | None, typer.Option(metavar="N", help="Play only N random words.")] = None,
    secrets: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play these words and phrases, not the lexicon's.")
    ] = None,
    seed: Seed = None,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="How long a file's strategy may take a guess.")
    ] = SECONDS,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a plot by word length.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a row for each game.")] = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """Play strategies on every word of a lexicon: likely, unless others are named."""
    from workbench import hangman
    from workbench.core.storage import write_atomically

    names = [name for typed in [*(strategies or []), *(strategy or [])] for name in _split_names(typed)]
    if plot and plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"A plot can't be saved as {plot.name}.", "End its name with .png, .svg or .pdf.")
    with _prints_to_stderr(as_json):
        results = hangman.tournament(
            names or _DEFAULT_STRATEGY,
            _lexicon_if_named(words, language, column if words or not secrets else None),
            lives=_lives(hard, lives),
            secrets=secrets
            and hangman.load_secrets(secrets, language=language, column=None if words else column),
            language=language,
            seconds=seconds,
            length=length,
            sample=sample,
            seed=seed,
        )
    if as_json:
        faults = {
            name: {field: getattr(fault, field) for field in ("pattern", "wrong", "error", "games")}
            for name, fault in results.faults.items()
        }
        print_json(
            [
                row._asdict() | {"by_length": results.win_rates(name), "fault": faults.get(name)}
                for name, row in results.items()
            ]
        )
    else:
        print(results.to_text())
        print("\nWon, by the length of the word:")
        rates = {row.strategy: results.win_rates(row.strategy) for row in results.standings}
        lengths = next(iter(rates.values()))
        rows = ([length, *(f"{rate[length]:.1%}" for rate in rates.values())] for length in lengths)
        print(Table(["letters", *rates], rows).to_text())
    if csv:
        write_atomically(csv, results.to_pandas().to_csv(index=False))
    if plot:
        picture = io.BytesIO()
        results.plot().savefig(picture, format=plot.suffix[1:].lower())
        write_atomically(plot, picture.getvalue())


def _play_game(match: "Match", debug: bool) -> "Match":
    """Until the game ends or the player quits."""
    _show(match.game, debug)
    while not match.game.over and (typed := _ask("Your guess: ")).lower() not in ("quit", "exit"):
        if not typed:
            continue
        try:
            match = match.play(typed)
        except InputError as error:
            print(f"{error} Type quit to stop.")
        else:
            _show(match.game, debug)
    return match


def _show(game: "Game", debug: bool) -> None:
    from workbench.hangman.draw.gallows import game_as_text

    print(f"\n{game_as_text(game)}\n{game.remark}")
    if debug:
        print(f"[debug] {game.behind_the_scenes}")


def _wants_another() -> bool:
    return _ask("\nPlay again? [Y/n] ").lower() in ("", "y", "yes")


def _ask(prompt: str) -> str:
    try:
        return input(prompt).strip()
    except (EOFError, KeyboardInterrupt):
        return "quit"


def _prints_to_stderr(as_json: bool) -> AbstractContextManager[object]:
    """What a student's file prints must not get into the JSON."""
    return redirect_stdout(sys.stderr if as_json else sys.stdout)


def _join_pattern(parts: list[str]) -> str:
    """A pattern that was typed with spaces and no quotes."""
    if len(parts) > 1 and (option := next((part for part in parts if part.startswith("--")), None)):
        raise InputError(f"No such option: {option}.", "Add --help to see the options.")
    return "".join(parts)


def _split_names(typed: str) -> list[str]:
    """Names may come several to an argument, but a path stays whole."""
    is_path = Path(typed).exists() or "/" in typed or "\\" in typed
    return [typed] if is_path else typed.replace(",", " ").split()


def _lexicon_if_named(files: list[Path] | None, language: str | None, column: str | None) -> "Lexicon | None":
    """None leaves the choice to the game, which holds back rare or offensive words where that matters."""
    return chosen_lexicon(files, "hangman", language, column) if files or column else None


def _lives(hard: bool, lives: int | None) -> int:
    from workbench.hangman.position import HARD_LIVES, LIVES

    return lives if lives is not None else HARD_LIVES if hard else LIVES
