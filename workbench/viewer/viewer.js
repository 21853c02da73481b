// The viewer's parts together. Its mode is "list", "next" (one word at a time) or "corners".

import { fill, h, keyHints, widget } from "../ui/widget.js";
import { corners } from "./corners.js";
import { editor, MARK_KEYS } from "./editor.js";
import { intake, MODIFIER } from "./intake.js";
import { nextWordView } from "./next_word.js";
import { options } from "./options.js";
import { stages } from "./stages.js";
import { particulars, REFUSED_KEYS, wordList } from "./words.js";

const VIEWER_KEYS = {
  list: [
    ["↑ ↓", "words"],
    ["Space", "one word at a time"],
    ["Enter", "edit tiles"],
    ["/", "filter"],
    ["X", "the game refused it"],
  ],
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
    ["X", "the game refused it"],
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
const SPELLCAST_KEYS = {
  list: [["S", "swaps"]],
  editing: Object.entries(MARK_KEYS).map(([key, [, name]]) => [key, name]),
};

export default widget((page) => {
  const { model, root, act, watch, onKeys } = page;
  const [hints, detail] = [h("div"), h("div.wb-faint.wb-viewer-detail")];
  const isSpellCast = () => model.get("_board").game === "spellcast";
  const selected = () => switches.play ?? list.play;
  let [pointed, hinted] = [null, null];
  root.classList.add("wb-viewer");
  root.dataset.mode = "list";

  function drawPlay() {
    const { mode } = root.dataset;
    // A path and its swapped letters would hide the tiles that are being corrected.
    const play = mode === "next" ? next.play : (pointed ?? (tiles.editing ? null : selected()));
    tiles.show(play);
    fill(detail, particulars(play ?? selected()));
    const keys = tiles.editing ? "editing" : mode;
    if (hinted !== (hinted = `${keys} ${isSpellCast()}`)) {
      fill(hints, keyHints(...VIEWER_KEYS[keys], ...((isSpellCast() && SPELLCAST_KEYS[keys]) || [])));
    }
  }

  function point(play) {
    if (pointed !== (pointed = play)) drawPlay();
  }

  function unpoint() {
    pointed = null;
    drawPlay();
  }

  function enter(mode) {
    root.dataset.mode = mode;
    tiles.leave();
    reveal();
  }

  /** On a laptop, the cell above the viewer pushes the board's last rows out of sight. */
  function reveal() {
    const parts = { list: tiles.felt, next: main, corners: marker.element };
    parts[root.dataset.mode].scrollIntoView({ block: "nearest" });
  }

  const openNextWord = () => model.get("_words").plays?.length && enter("next");
  const arrive = () => enter(root.dataset.mode === "next" ? "next" : modeOfPicture());
  const modeOfPicture = () => (model.get("_marking").picture ? "corners" : "list");

  const tiles = editor(page, unpoint);
  const { bar, invitation } = intake(page, arrive);
  const [reading, marker, switches] = [stages(page), corners(page), options(page, { onPoint: point, onPick: unpoint })];
  const list = wordList(page, {
    onChange: unpoint,
    onSelect: switches.unpick,
    onPoint: point,
    onNextWord: openNextWord,
  });
  const next = nextWordView(page, { onChange: drawPlay, onClose: () => enter("list") });
  const words = h("div.wb-stack.wb-viewer-words", list.head, switches.element, list.body, detail, list.removed);
  const main = h("div.wb-viewer-main", tiles.element, invitation, words, next.element, reading.element);
  root.append(bar, reading.chooser, main, marker.element, hints);

  list.start();
  watch("_words", next.refresh);
  watch("_counsel", unpoint);
  watch("_board", () => {
    const { game, hasLetters } = model.get("_board");
    root.dataset.game = game;
    words.hidden = !hasLetters;
    if (!hasLetters && root.dataset.mode === "next") root.dataset.mode = "list";
    if (!hasLetters && root.querySelector("[data-blanks]:focus")) tiles.start();
    drawPlay();
  });
  watch("_marking", () => {
    root.dataset.mode = modeOfPicture();
    if (root.contains(document.activeElement)) enter(root.dataset.mode);
    drawPlay();
  });

  function onListKey(event) {
    if (event.key === " ") openNextWord();
    else if (event.key === "Enter") tiles.start();
    else if (event.key.toLowerCase() === "s" && isSpellCast()) switches.nextSwaps();
    else if (REFUSED_KEYS.includes(event.key)) list.remove(selected());
    else return list.onKey(event);
    return true;
  }

  onKeys((event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      const action = !event.altKey && { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
      if (action) act(action);
      return Boolean(action);
    }
    const handlers = { list: tiles.editing ? tiles.onKey : onListKey, next: next.onKey, corners: marker.onKey };
    return handlers[root.dataset.mode](event);
  });
});
