import json

import pytest

from workbench.site import downloads
from workbench.site.lab import LESSONS

pytestmark = pytest.mark.usefixtures("downloaded")


def test_a_second_build_replaces_the_first_and_nothing_else(cli, tmp_path):
    folder, notebook = tmp_path / "www", tmp_path / "old.ipynb"
    notebook.write_text('{"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}')
    assert cli("site", folder, "--add", notebook).code == 0
    assert "old.ipynb" in (folder / "index.html").read_text()
    assert all("<summary>Solution" in (folder / "files" / name).read_text() for name in LESSONS)
    (folder / "CNAME").write_text("example.org")

    assert cli("site", folder, "--no-solutions").code == 0
    assert (folder / "CNAME").read_text() == "example.org"
    assert {file.name for file in (folder / "files").iterdir()} == set(LESSONS)
    assert not any("<summary>Solution" in (folder / "files" / name).read_text() for name in LESSONS)


def test_a_folder_s_own_files_are_never_replaced(cli, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    outcome = cli("site", tmp_path)
    assert outcome.code == 2
    assert "has its own index.html" in outcome.err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("index.html", "mine")]


@pytest.mark.parametrize(
    ("option", "name", "text", "said"),
    [
        ("--words", "empty.txt", "", "empty.txt holds no words"),
        ("--words", "two.csv", "cat,dog\nemu,fox\n", "Keep only the columns to play"),
        ("--words", "book.xlsx", "", "Save it as CSV"),
        ("--rules", "bad.toml", "points = ", "bad.toml"),
        ("--rules", "danish.toml", 'language = "dansk.toml"\npoints = { 3 = 1 }', "dansk.toml"),
        ("--add", "bad.ipynb", "{", "bad.ipynb is not a sound notebook"),
    ],
)
def test_a_file_that_a_visitor_could_not_use_is_refused(cli, tmp_path, option, name, text, said):
    (tmp_path / name).write_text(text)
    (tmp_path / "dansk.toml").write_text('alphabet = "ABCÆ"')  # beside the rules, but not added to the site
    outcome = cli("site", tmp_path / "www", option, tmp_path / name)
    assert outcome.code == 2
    assert said in outcome.err
    assert not (tmp_path / "www").exists()


def test_a_failed_download_says_what_is_needed(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", tmp_path.as_uri())
    assert "needs the internet" in cli("site", tmp_path / "www").err

    archive = tmp_path / "pyodide" / "-" / f"pyodide-{downloads.runtime()['pyodide']}.tgz"
    archive.parent.mkdir(parents=True)
    archive.write_text("A school's filter has blocked this page.")
    assert "damaged" in cli("site", tmp_path / "www").err
    assert not (tmp_path / "cache").exists()


def test_the_site_names_no_path_of_the_teacher_s_and_keeps_secrets_from_the_notebooks(site):
    for file in (*site.glob("*.json"), *site.glob("**/*.html"), *site.glob("api/**/*.json")):
        assert str(site.parents[1]) not in file.read_text(encoding="utf-8")
    listed = json.loads((site / "api" / "contents" / "all.json").read_text())["content"]
    assert {each["name"] for each in listed} - set(LESSONS) == {
        "week 3.txt",
        "ours.toml",
        "mine & yours.ipynb",
    }
