import pytest
from playwright.sync_api import expect

import workbench as wb
from tests.page import act, state, still
from workbench.lexicon import edits


def test_a_look_up_follows_the_edits():
    editor = wb.DictionaryEditor()
    act(editor, "look_up", typed=" cat ")
    act(editor, "edit", typed="cat", added=False, game="spellcast")
    assert dict(state(editor, "_known")["games"]) == {
        "Word Hunt": True,
        "SpellCast": False,
        "Letter grid": True,
        "Hangman": True,
    }


def test_rules_are_offered_and_shown_where_they_differ(tmp_path):
    (own := tmp_path / "ours.toml").write_text("points = { 3 = 1 }")
    edits.remove("cat", game="ruzzle")
    editor = wb.DictionaryEditor(str(own))
    assert {"ruzzle": "Ruzzle", "ours.toml": "ours.toml"}.items() <= dict(
        state(editor, "_options")["games"]
    ).items()
    act(editor, "edit", typed="cat", added=False, game="ours.toml")
    act(editor, "look_up", typed="cat")
    act(editor, "game", game="boggle")
    known = dict(state(editor, "_known")["games"])
    assert [name for name in known if not known[name]] == ["Ruzzle", "ours.toml"] and known["Boggle"]


def test_undo_takes_back_its_own_row_and_not_the_word_s_latest_edit():
    edits.add("zzyzx")
    edits.remove("zzyzx", game="hangman")
    editor = wb.DictionaryEditor()
    act(editor, "take_back", word="ZZYZX", added=True, game=None)
    assert [edit["scope"] for edit in state(editor, "_edits")] == ["Hangman"]


def test_a_word_of_another_language_edits_no_english_one():
    editor = wb.DictionaryEditor()
    act(editor, "edit", typed="café bär", added=False, game="all")
    assert "'bär' has Ä, which English lacks" in editor.message["text"]
    with pytest.raises(wb.InputError, match="Ñ"):
        edits.add("niño")
    act(editor, "edit", typed="café", added=False, game="all")
    assert [edit.word for edit in edits.in_force()] == ["CAFE"]


def test_an_error_goes_when_the_user_comes_back_from_mending_the_file(home):
    editor = wb.DictionaryEditor()
    for content, kind in [('{"version": 1, "edits": [],}', "error"), ('{"version": 1, "edits": []}', None)]:
        (home / "words.json").write_text(content)
        act(editor, "refresh")
        assert editor.message.get("kind") == kind


def test_the_news_of_a_damaged_file_outlasts_the_focus(home):
    (home / "words.json").write_text('{"version": 1, "edits": [{"word": "YEET"')
    editor = wb.DictionaryEditor()
    act(editor, "refresh")
    act(editor, "refresh")
    assert "words.json.damaged-1" in editor.message["text"]


def test_the_still_picture_shows_the_edits():
    before = still(wb.DictionaryEditor()).tobytes()
    edits.add("zzyzx")
    assert still(wb.DictionaryEditor()).tobytes() != before


def test_words_are_added_and_removed_by_key_and_markup_stays_text(lab):
    editor = lab.run("wb.DictionaryEditor('wordhunt')")
    field = editor.get_by_label("Words")
    field.fill("zzyzx")
    expect(editor.locator(".wb-known")).to_contain_text("not in Word Hunt")
    field.press("Enter")
    expect(editor.locator(".wb-known")).to_contain_text("✓ in Word Hunt")
    field.fill("cat, dog")
    field.press("Control+Enter")
    expect(editor.locator("tbody b")).to_have_text(["DOG", "CAT", "ZZYZX"])
    editor.get_by_label("Undo CAT").dblclick()
    expect(editor.locator("tbody b")).to_have_text(["DOG", "ZZYZX"])
    expect(editor.get_by_role("status")).to_contain_text("Undone: CAT")
    field.fill("mice")
    expect(editor.locator(".wb-meaning")).to_contain_text("mouse: ")
    field.fill("<i>cat</i>")
    field.press("Enter")
    expect(editor.get_by_role("status")).to_contain_text("'<i>cat</i>' is not a word")
    editor.locator("select").last.select_option("es")
    field.fill("cañón")
    field.press("Control+Enter")
    expect(editor.locator("tbody b")).to_have_text(["CAÑON"])
    expect(editor.locator(".wb-known")).to_contain_text("not in Word Hunt")


def test_it_follows_the_viewer_unasked_and_enter_adds_after_a_click(lab):
    editor = lab.run("wb.DictionaryEditor()", "wb.BoardViewer('to ol')")
    viewer, rows = lab.widgets.nth(1), editor.locator("tbody b")
    for word in ("TOOL", "LOOT"):
        viewer.get_by_label(f"Remove {word}").click()
        expect(rows.first).to_have_text(word)
    viewer.get_by_label("Put back TOOL").click()
    expect(rows).to_have_text(["LOOT"])
    editor.get_by_label("Undo LOOT").click()
    lab.page.keyboard.type("zzyzx\n")
    expect(rows).to_have_text(["ZZYZX"])
    editor.get_by_label("Undo ZZYZX").click()
    expect(rows).to_have_count(0)
    lab.page.keyboard.press("Enter")
    expect(rows).to_have_text(["ZZYZX"])
