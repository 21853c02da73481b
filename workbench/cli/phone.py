"""`workbench phone`."""

import signal
import sys
import time
from contextlib import ExitStack, closing
from typing import Annotated

import typer

from workbench.cli.options import AsJson, LanguageCode, WordColumn, WordFiles, chosen_lexicon, print_json

app = typer.Typer()


@app.command()
def phone(
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen on this address of this machine.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Listen on this port.")
    ] = None,
    renew: Annotated[
        bool, typer.Option("--renew", help="Make a new secret. The old address stops working.")
    ] = False,
    rules: Annotated[
        str | None,
        typer.Option(metavar="NAME_OR_FILE", help="Solve by these rules, whatever a picture shows."),
    ] = None,
    words: WordFiles = None,
    language: LanguageCode = None,
    column: WordColumn = None,
    as_json: AsJson = False,
) -> None:
    """Show a QR code for a page that takes a screenshot from your phone and gives its words."""
    import segno

    from workbench.lexicon import as_language
    from workbench.viewer.choices import Choices, language_of
    from workbench.viewer.phone.address import renew_secret
    from workbench.viewer.phone.answer import Answer, Asked
    from workbench.viewer.phone.server import PhoneServer
    from workbench.viewer.solvers import as_game_rules
    from workbench.vision import read_board

    given = as_game_rules(rules) if rules else None
    named = as_language(language) if language else language_of(given)
    own_words = chosen_lexicon(words, "grid", named, column) if words or column else None
    choices = Choices(given, named, own_words)

    def solve(picture: bytes, asked: Asked) -> Answer:
        return Answer.of(choices.draft_of_reading(read_board(picture), given), choices, asked)

    if renew:
        renew_secret()
    with closing(PhoneServer(solve, host, port)) as server, ExitStack() as stack:
        # At Ctrl-C, Python would wait for a picture that is being read. Nothing is unsaved, so stop at once.
        stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_DFL))
        if as_json:
            print_json({"url": server.url})
        else:
            segno.make(server.url, micro=False).terminal(compact=True)
            print(f"Scan the code with your phone's camera, or open {server.url}")
        sys.stdout.flush()
        typer.echo(f"{server.notice} Press Ctrl+C to stop.", err=True)
        while True:
            time.sleep(1)
