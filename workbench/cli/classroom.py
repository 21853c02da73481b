"""`workbench handout`, `grade` and `sheet`: for a teacher."""

from pathlib import Path
from typing import Annotated, Any

import typer

from workbench.cli.boards import RulesName, Shape, chosen_setup
from workbench.cli.grids import Seed
from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, chosen_lexicon, print_json
from workbench.core.errors import InputError
from workbench.core.wording import printable

app = typer.Typer()

_FIELDS = ("student", "name", "passed", "fault", "right", "cases", "wins", "file", "notes")


@app.command()
def grade(
    assignment: Annotated[
        str, typer.Argument(metavar="ASSIGNMENT", help="search, hangman, host or antonemo.")
    ],
    folder: Annotated[
        Path,
        typer.Argument(
            metavar="FOLDER", help="A folder or a zip, with a script, notebook or subfolder a student."
        ),
    ],
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a row for each student.")] = None,
    feedback: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save a page for each student here.")
    ] = None,
    seconds: Annotated[
        float,
        typer.Option(metavar="S", help="How long one call may take. An entry has six times that in all."),
    ] = 5,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """Grade a class. Each entry runs in a process of its own: a guard against mistakes, not malice."""
    from workbench import antonemo, classroom

    listed: Any = None
    if assignment == "antonemo" and words:
        if words[1:]:
            raise InputError("Antonemo takes one list of opposites.", "Give --words once.")
        listed = antonemo.AntonymList.load(words[0], language=language, column=column)
    elif words or column:
        listed = chosen_lexicon(words, "hangman", language, column)
    grades = classroom.grade(assignment, folder, listed, language=language, seconds=seconds)
    if as_json:
        print_json([{field: getattr(each, field) for field in _FIELDS} for each in grades.values()])
    else:
        print(f"{grades.to_text()}\n\n{grades._headline()}.")
    if csv:
        grades.save_csv(csv)
    if feedback:
        typer.echo(printable(f"Each student's page is in {grades.save_feedback(feedback)}."), err=True)
    elif not as_json:
        print("For a page of feedback each, add --feedback FOLDER.")


@app.command()
def handout(
    lesson: Annotated[
        str,
        typer.Argument(
            metavar="LESSON", help="search, hangman, host or antonemo; or a notebook's number or file."
        ),
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The file to write, or its folder.")
    ] = None,
    nbgrader: Annotated[
        bool,
        typer.Option("--nbgrader", help="Write nbgrader's source, with the solutions between its marks."),
    ] = False,
) -> None:
    """Make the students' copy of a lesson, with no solutions."""
    from workbench import classroom

    saved = classroom.handout(lesson, out, nbgrader=nbgrader)
    print(
        printable(
            f"Saved {saved}, {'with its solutions, for nbgrader' if nbgrader else 'with no solutions'}."
        )
    )


@app.command()
def sheet(
    hidden: Annotated[
        list[str], typer.Argument(metavar="WORD", help="The words to hide, or a file of them.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The page to write.")] = Path("sheet.html"),
    title: Annotated[str, typer.Option(metavar="TEXT", help="The sheet's heading.")] = "",
    instructions: Annotated[str, typer.Option(metavar="TEXT", help="What pupils are told to do.")] = "",
    word_bank: Annotated[bool, typer.Option("--word-bank", help="Print the words, and not blanks.")] = False,
    per_board: Annotated[int, typer.Option(metavar="N", help="The most words on one board.")] = 4,
    rules: RulesName = None,
    shape: Shape = None,
    seed: Seed = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
) -> None:
    """Make a sheet to print: boards that hold some words, and their key."""
    from workbench import classroom

    played, lexicon = chosen_setup(rules, words, language, column if words else None)
    made = classroom.sheet(
        hidden,
        lexicon if words else None,
        rules=played,
        shape=shape,
        per_board=per_board,
        seed=seed,
        column=None if words else column,
    )
    saved = made.save(out, title, instructions, word_bank=word_bank)
    print(printable(f"{made.to_text()}\n\nSaved {saved}. Open it in a browser, and print it."))
