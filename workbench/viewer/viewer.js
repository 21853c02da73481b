// The viewer's parts together. Its mode is "list", "next" (one word at a time) or "corners".

import { settingsRow } from "../ui/settings.js";
import { fill, focused, h, hasFocus, isLetter, keyHints, widget } from "../ui/widget.js";
import { corners } from "../vision/corners.js";
import { advicePanel } from "./advice.js";
import { coverPanel } from "./cover.js";
import { editor } from "./editor.js";
import { hintsPanel } from "./hints.js";
import { intake, MODIFIER } from "./intake.js";
import { likelyGames } from "./likely_games.js";
import { nextWordView } from "./next_word.js";
import { phonePanel } from "./phone/link.js";
import { playDetails } from "./play.js";
import { stages } from "./stages.js";
import { wordList } from "./words.js";

const DELETE = MODIFIER === "⌘" ? "fn Delete" : "Delete";
const KEYS = {
  list: [
    ["↑ ↓", "words"],
    ["Space", "one word at a time"],
    ["Enter", "edit tiles"],
    ["/", "filter"],
    [DELETE, "the game refused it"],
  ],
  hints: [["Enter", "edit tiles"]],
  editing: [
    ["A–Z", "letter"],
    [".", "hole"],
    ["← ↑ ↓ →", "move"],
    ["Enter", "it is right"],
    ["Esc", "done"],
    [`${MODIFIER} Z`, "undo"],
  ],
  next: [
    ["Space", "next"],
    ["←", "back"],
    ["↓", "skip this group"],
    [DELETE, "the game refused it"],
    ["Esc", "close"],
  ],
  corners: [
    ["← ↑ ↓ →", "aim (faster with Shift)"],
    ["Space", "mark"],
    ["Backspace", "take back"],
    ["Enter", "read"],
    ["Esc", "cancel"],
  ],
};

const isTyping = () => focused()?.matches("input:not([type=checkbox]), textarea, [contenteditable=true]");

export default widget((page) => {
  const { model, root, act, watch, onKeys } = page;
  const [keyLine, detail, notes] = [h("div"), h("div.wb-faint.wb-viewer-detail"), h("div.wb-viewer-notes")];
  const mode = () => root.dataset.mode ?? "list";
  const showsHints = () => model.get("_board").showsHints || model.get("_game").puzzle.length > 0;
  const selected = () => advice.play ?? list.play;
  let pointed = null;
  let hinted = "";
  root.classList.add("wb-viewer");
  root.dataset.mode = "list";

  /** The play on the board. None while a tile is corrected, since a path would hide it. */
  const shown = () => pointed ?? (tiles.editing ? null : mode() === "next" ? next.play : selected());

  function drawPlay() {
    tiles.show(shown());
    fill(detail, playDetails(page, shown() ?? selected()));
    const state = tiles.editing ? "editing" : mode() === "list" && showsHints() ? "hints" : mode();
    const keys = [...KEYS[state], ...({ list: settings.keyHints(), editing: tiles.keys() }[state] ?? [])];
    if (tiles.through.isPicking()) keys.push(["Esc", "stop picking tiles"]);
    if (hinted !== String(keys)) fill(keyLine, keyHints(...keys));
    hinted = String(keys);
  }

  function point(play) {
    if (pointed === play) return;
    pointed = play;
    drawPlay();
  }

  function unpoint() {
    pointed = null;
    drawPlay();
  }

  function enter(newMode) {
    [root.dataset.mode, pointed] = [newMode, null];
    tiles.leave();
    reveal();
  }

  /** On a laptop, the cell above the viewer pushes the board's last rows out of sight. */
  function reveal() {
    const parts = { list: tiles.felt, next: main, corners: marker.element };
    parts[mode()].scrollIntoView({ block: "nearest" });
  }

  const openNextWord = () => model.get("_words").plays?.length && enter("next");
  const modeOfPicture = () => (model.get("_marking").picture ? "corners" : "list");

  const tiles = editor(page, unpoint);
  const entry = intake(page, {
    onArrival: () => enter(mode() === "next" ? "next" : modeOfPicture()),
    onTyped: reveal,
    onKey,
  });
  const [reading, marker, phone] = [stages(page), corners(page), phonePanel(page)];
  const set = (name, value) => act("set", { name, value });
  const [settings, cover] = [settingsRow(set), coverPanel(set, tiles.showMarks)];
  const games = likelyGames((name) => act("rules", { name }));
  const advice = advicePanel(page, { onPoint: point, onPick: unpoint });
  const list = wordList(page, {
    onChange: unpoint,
    onSelect: advice.unpick,
    onPoint: point,
    onNextWord: openNextWord,
    through: tiles.through.element,
  });
  const hints = hintsPanel((text) => act("found", { text }));
  const next = nextWordView(page, { onChange: drawPlay, onClose: () => enter("list") });
  const words = h(
    "div.wb-stack.wb-viewer-words",
    list.head,
    settings.element,
    advice.element,
    list.body,
    hints.element,
    cover.element,
    detail,
    list.removed,
  );
  const main = h("div.wb-viewer-main", tiles.element, entry.invitation, words, next.element, reading.element);
  root.append(entry.bar, phone, notes, reading.chooser, main, marker.element, keyLine);

  list.start();
  watch("_game", () => settings.show(model.get("_game").settings));
  watch(["_words", "_shown_advice"], next.refresh);
  watch(["_words", "_board"], () => {
    const { hints: counts } = model.get("_words");
    if (counts) hints.show(counts);
    // They stay through a slow search, so that the field keeps the focus.
    hints.element.hidden = !showsHints() || !(counts || hasFocus(hints.element));
    detail.hidden = showsHints();
  });
  watch(["_words", "_board", "_game"], () =>
    cover.show(model.get("_game").puzzle, model.get("_words").cover, !model.get("_board").showsHints),
  );
  watch("_shown_advice", unpoint);
  watch(["_board", "_game"], () => {
    const { hasLetters, games: likely, notes: sentences } = model.get("_board");
    games.show(likely);
    fill(
      notes,
      games.element,
      sentences.map((sentence) => h("div", sentence)),
    );
    notes.hidden = games.element.hidden && !sentences.length;
    words.hidden = !hasLetters;
    root.style.setProperty("--wb-felt", model.get("_game").felt);
    if ((!hasLetters || showsHints()) && mode() === "next") root.dataset.mode = "list";
    if (!hasLetters && root.querySelector("[data-blanks]:focus")) tiles.start();
    drawPlay();
  });
  watch("_marking", () => {
    if (mode() === "next" && modeOfPicture() === "list") return;
    root.dataset.mode = modeOfPicture();
    if (hasFocus(root) && !(isTyping() && mode() === "list")) enter(mode());
    drawPlay();
  });

  let fromPhone = model.get("_from_phone");
  watch("_from_phone", () => {
    if (fromPhone === model.get("_from_phone")) return;
    fromPhone = model.get("_from_phone");
    phone.open = false;
    // Nobody at the computer asked for this board, so it takes no focus, and moves nothing that is in use.
    tiles.moveTo(null);
    if (isTyping()) return;
    root.dataset.mode = showsHints() ? "list" : "next";
    drawPlay();
    if (hasFocus(root) || !focused()?.closest(".wb")) reveal();
  });

  function onListKey(event) {
    if (event.key === "Delete") list.remove(shown());
    else if (isLetter(event.key) || event.key === "." || event.key === "(") entry.startTyping(event.key);
    else if (event.key === " ") openNextWord();
    else if (event.key === "Enter") tiles.start();
    else if (event.key === "Escape" && tiles.through.isPicking()) tiles.through.stop();
    else return settings.onKey(event) || list.onKey(event);
    return true;
  }

  function onKey(event) {
    // With AltGr or a Mac's Option key, a letter such as Ą arrives with Alt down.
    const isAccented = event.altKey && isLetter(event.key) && event.key > "z";
    if ((event.ctrlKey || event.metaKey || event.altKey) && !isAccented) {
      const action = !event.altKey && { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
      if (action) act(action);
      return Boolean(action);
    }
    const handlers = { list: onListKey, next: next.onKey, corners: marker.onKey };
    return tiles.editing ? tiles.onKey(event) : handlers[mode()](event);
  }
  onKeys(onKey, { repeats: ["Backspace"] });
});
