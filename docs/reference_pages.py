"""MkDocs hooks that make the reference from the package, and fit links to the repository for the site.

The Python pages hold each name in `workbench.__all__` and in its packages' own, under the name that a user
types, and then the classes that those return. A warning here fails `mkdocs build --strict`.
"""

import inspect
import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

import griffe
import typer
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

import workbench
from workbench.cli import root_command

DOCS = Path(__file__).parent.resolve()
# The page for the names that each package defines, in the menu's order.
TITLES = {
    "grid": "Letter grids",
    "vision": "Reading pictures",
    "viewer": "The board viewer",
    "lexicon": "Words and languages",
    "wordhunt": "Word Hunt",
    "spellcast": "SpellCast",
    "strands": "Strands",
    "hangman": "Hangman",
    "antonemo": "Antonemo",
    "practice": "Practice",
    "autoplay": "Live play",
    "training": "Training",
    "classroom": "Grading and sheets",
    "ui": "Exercises",
    "core": "Errors",
}
# Public names that no `__all__` under `wb` holds. The first two need torch, so they are never imported here.
UNLISTED = (
    "wb.training.TileDataset",
    "wb.training.jitter",
    "workbench.lexicon.define",
    "workbench.lexicon.edits.add",
    "workbench.lexicon.edits.remove",
    "workbench.lexicon.edits.undo",
    "workbench.lexicon.edits.in_force",
    "workbench.vision.Reader",
)
# Classes that a public one holds, but that a user has no need to look into.
INTERNAL = {"Answers", "Lattice", "Permission", "Profile"}
RELATIVE_LINK = re.compile(r"\[([^\]]+)\]\((\.\./[^)#]+)[^)]*\)")

log = logging.getLogger("mkdocs.hooks.reference")
python_pages: dict[str, str] = {}


def on_config(config: MkDocsConfig) -> None:
    python_pages.clear()
    python_pages.update(make_python_pages())
    section = next(entry["Python"] for entry in config.nav if "Python" in entry)
    section += [f"reference/python/{package}.md" for package in python_pages]


def on_files(files: Files, config: MkDocsConfig) -> None:
    for package, text in python_pages.items():
        files.append(File.generated(config, f"reference/python/{package}.md", content=text))


def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    if page.file.src_uri == "reference/commands.md":
        markdown += "\n" + "\n".join(command_sections(root_command(), "workbench"))
    if page.file.src_uri == "reference/python.md":
        links = (f"- [{TITLES[package]}](python/{package}.md)\n" for package in python_pages)
        markdown += "\n## The pages\n\n" + "".join(links)
    return RELATIVE_LINK.sub(lambda link: site_link(link, page), markdown)


def site_link(link: re.Match[str], page: Page) -> str:
    """A link out of docs/ works on GitHub. The site has no such file, so it gives the path instead."""
    target = (DOCS / page.file.src_uri).parent.joinpath(link[2]).resolve()
    if target.is_relative_to(DOCS):
        return link[0]
    if not target.exists():
        log.warning("%s links to %s, which does not exist.", page.file.src_uri, link[2])
    return f"{link[1]} (`{target.relative_to(DOCS.parent).as_posix()}`)"


def make_python_pages() -> dict[str, str]:
    """Each package's page, as Markdown."""
    source = griffe.load("workbench", search_paths=[DOCS.parent], resolve_aliases=True)
    pages: dict[str, list[str]] = defaultdict(list)
    shown: list[str] = []

    for name, value in public_names():
        if inspect.ismodule(value):
            pages[name.split(".")[1]].insert(0, f"{inspect.getdoc(value)}\n")
            continue
        if not callable(value):
            pages[name.split(".")[1]].append(f"## {name}\n\n`{value!r}`\n")
            continue
        path = f"{value.__module__}.{value.__qualname__}"
        package = (name if name.count(".") > 1 else path).split(".")[1]
        if path in shown or (package == "wordhunt" and path.startswith("workbench.grid.")):
            pages[package].append(f"## {name}\n\nThe same as [`{value.__name__}`][{path}].\n")
        else:
            shown.append(path)
            pages[package].append(entry(source.modules_collection[path], name))

    for name in UNLISTED:
        definition = resolved(source[name.partition(".")[2]])
        shown.append(definition.path)
        pages[name.split(".")[1]].append(entry(definition, name))

    waiting = [source.modules_collection[path] for path in shown]
    while waiting:
        for result in returned_classes(waiting.pop(0)):
            if result.path not in shown and result.name not in INTERNAL:
                shown.append(result.path)
                pages[result.path.split(".")[1]].append(entry(result, result.name, is_result=True))
                waiting.append(result)

    return {
        package: "\n".join([f"# {TITLES[package]}\n", *pages[package]])
        for package in sorted(pages, key=list(TITLES).index)
    }


def public_names() -> list[tuple[str, Any]]:
    """Each public name as a user types it, with its value: calls, then classes, with `wb`'s own first."""
    names = [(f"wb.{name}", getattr(workbench, name)) for name in workbench.__all__]
    for name, package in [pair for pair in names if inspect.ismodule(pair[1])]:
        names += [(f"{name}.{member}", getattr(package, member)) for member in package.__all__]
    return sorted(names, key=lambda pair: (pair[0].count("."), not inspect.isroutine(pair[1]), pair[0]))


def resolved(found: Any) -> griffe.Object:
    return found.final_target if found.is_alias else found


def entry(definition: griffe.Object, name: str, is_result: bool = False) -> str:
    if not definition.docstring:
        log.warning("%s is public, but has no docstring.", definition.path)
    options = {"heading": name, "toc_label": name, "merge_init_into_class": not is_result}
    lines = [f"      {option}: {value}\n" for option, value in options.items()]
    return f"::: {definition.path}\n    options:\n{''.join(lines)}"


def returned_classes(definition: griffe.Object) -> Iterator[griffe.Object]:
    """Our classes that a call returns, or that a class's documented members and items are."""
    for annotation in result_annotations(definition):
        for part in annotation.iterate(flat=True) if isinstance(annotation, griffe.Expr) else ():
            if isinstance(part, griffe.ExprName) and part.canonical_path.startswith("workbench."):
                try:
                    found = resolved(definition.modules_collection[part.canonical_path])
                except KeyError:  # a type parameter, or a name that its package loads lazily
                    continue
                if found.is_class and not found.name.startswith("_"):
                    yield found


def result_annotations(definition: Any) -> Iterator[Any]:
    if not definition.is_class:
        yield definition.annotation
        return
    yield from (base.slice for base in definition.bases if isinstance(base, griffe.ExprSubscript))
    about = definition.docstring.value if definition.docstring else ""
    for name, member in definition.all_members.items():
        is_documented = member.docstring or re.search(rf"^\s+{name}( \(.*\))?:", about, re.MULTILINE)
        if name in ("__getitem__", "__iter__") or (is_documented and not name.startswith("_")):
            yield from result_annotations(member)


def command_sections(command: Any, name: str) -> Iterator[str]:
    """A section for each command under this one, with a table of its arguments and options."""
    if command.hidden:
        return
    if hasattr(command, "commands"):
        for word, subcommand in command.commands.items():
            yield from command_sections(subcommand, f"{name} {word}")
        return
    usage = " ".join([name, *command.collect_usage_pieces(typer.Context(command))])
    yield f"## {name}\n\n{escape(inspect.cleandoc(command.help), quote=False)}\n\n```text\n{usage}\n```\n"
    if rows := [parameter_row(parameter) for parameter in command.params if not parameter.hidden]:
        yield "\n".join(["| Argument or option | Meaning | Default |", "|---|---|---|", *rows, ""])


def parameter_row(parameter: Any) -> str:
    typed = parameter.metavar or parameter.name.upper()
    if parameter.param_type_name == "option":
        flags = ", ".join([*parameter.opts, *parameter.secondary_opts])
        typed = flags if parameter.is_flag else f"{flags} {typed}"
    has_default = parameter.default is not None and not isinstance(parameter.default, bool)
    default = "required" if parameter.required else str(parameter.default) if has_default else ""
    meaning = escape(parameter.help or "", quote=False).replace("|", "&#124;").replace("_", r"\_")
    return f"| `{typed}` | {meaning} | {default} |"
