// The board, and the keys that correct the tile under its cursor.

import { boardView, sameCell } from "../grid/widgets/board_view.js";
import { button, fill, focused, formatNumber, h, hasFocus, isLetter } from "../ui/widget.js";
import { spelling } from "./play.js";
import { throughTiles } from "./through.js";
import { BLANK, HOLE, tileTools } from "./tile_tools.js";

const nameOf = (text) => (text === HOLE ? "a hole" : text);

/**
 * `onCursor` is called when editing starts, moves or ends.
 * @param {import("../ui/widget.js").Page} page
 */
export function editor(page, onCursor) {
  const { model, root, act, watch } = page;
  const board = boardView({ onClick });
  const through = throughTiles(page, () => {
    if (through.isPicking()) felt.scrollIntoView({ block: "nearest" });
    moveTo(null);
  });
  const tiles = () => model.get("_board").tiles;
  const current = () => tiles().find(({ cell }) => sameCell(cell, board.cursor));
  const onTile = (action, more) => act(action, { cell: board.cursor, ...more });
  const correct = (what, to) => onTile("correct", { what, to });
  const isIdle = () => root.dataset.mode === "list" && !board.cursor && !through.isPicking();
  const isMidRound = () => root.dataset.mode === "next"; // the next word is wanted again at once
  const markOf = (key) => model.get("_game").marks.find((mark) => mark.key === key);
  /** @type {number[] | null} */
  let typedAt = null;
  /** @type {number[] | null} */
  let clicked = null;

  /** A tile is picked on the browser's own click, of which a double click makes only one. */
  function onClick(cell) {
    if (through.isPicking()) clicked = cell;
    else moveTo(cell);
  }

  function moveTo(cell) {
    typedAt = null;
    board.setCursor(cell);
    drawTools();
    onCursor();
  }

  /** The nearest tile that passes a test, after the cursor (way 1) or before it (way -1). */
  function seek(way, passes = ({ text }) => text !== HOLE) {
    const all = way > 0 ? tiles() : tiles().toReversed();
    return all.slice(all.indexOf(current()) + 1).find(passes)?.cell;
  }

  function typeTile(text) {
    const at = board.cursor;
    correct("tile", text);
    if (isMidRound()) return leave();
    moveTo(seek(1) ?? at);
    typedAt = at;
  }

  function erase(backwards) {
    if (backwards) moveTo(typedAt ?? (current().text === BLANK && seek(-1) ? seek(-1) : board.cursor));
    const at = board.cursor;
    correct("tile", BLANK);
    typedAt = backwards ? (seek(-1) ?? at) : null;
  }

  /** Settle the tile at the cursor, as it is or as its other letter, and go to the next in doubt. */
  function confirm(text = "") {
    const doubts = tiles().filter((tile) => tile.doubtful && tile !== current());
    if (text) correct("tile", text);
    else if (current().doubtful) onTile("confirm");
    if (doubts.length) moveTo(seek(1, (tile) => doubts.includes(tile)) ?? doubts[0].cell);
    else leave();
  }

  function leave() {
    through.stop();
    root.focus({ preventScroll: true });
    moveTo(null);
  }

  function onKey({ key }) {
    if (!board.cursor) return false;
    if (board.moveCursor(key)) moveTo(board.cursor);
    else if (isLetter(key) || key === HOLE) typeTile(key);
    else if (key === "(" && model.get("_game").takesLongTiles) tools.typeWhole();
    else if (key === "=" && model.get("_board").hasValues) tools.typeValue();
    else if (key === "*") onTile("pick");
    else if (key === "/" && current().other) confirm(current().other);
    else if (markOf(key)) correct("mark", markOf(key).name);
    else if (key === "Backspace" || key === "Delete") erase(key === "Backspace");
    else if (key === "Enter") confirm();
    else if (key === "Escape" || (key === " " && isMidRound())) leave();
    else return key === " "; // people type a space between rows
    return true;
  }

  function start() {
    surface.focus({ preventScroll: true });
    through.stop();
    moveTo((tiles().find((tile) => tile.doubtful) ?? tiles().find(({ text }) => text !== HOLE)).cell);
  }

  const surface = h(
    "div.wb-viewer-surface",
    {
      tabindex: 0,
      role: "application",
      "aria-label": "Board: type to correct a tile",
      onfocus: () => isIdle() && surface.matches(":focus-visible") && start(),
      onpointerdown: () => (clicked = null),
      onclick: () => clicked && act("pick", { cell: clicked }),
    },
    board.element,
  );
  const bubble = h("div.wb-viewer-bubble", { "aria-live": "polite" });
  const tools = tileTools({
    current,
    correct,
    onReread: (part) => onTile("reread", { part }),
    onTyped: (text) => {
      root.focus({ preventScroll: true });
      if (text) typeTile(text);
      else drawTools();
    },
    onValued: () => {
      root.focus({ preventScroll: true });
      moveTo(seek(1) ?? board.cursor);
    },
  });
  const other = button("", () => confirm(current().other), { title: "Key /" });
  const [crop, about] = [h("span.wb-viewer-crop"), h("span.wb-grow")];
  const check = button("", () => (board.cursor ? confirm() : start()), { class: "wb-button wb-viewer-check" });
  const felt = h("div.wb-viewer-felt", bubble, surface);
  const element = h(
    "div.wb-stack.wb-viewer-editor",
    felt,
    h("div.wb-stack.wb-viewer-tools", h("div.wb-viewer-tile", crop, about, other, check), tools.element),
  );

  function drawTools() {
    const [tile, { crops }] = [current(), model.get("_reading")];
    const [picture = "", readAs] = crops?.[tile?.name] ?? [];
    const doubts = tiles().filter((each) => each.doubtful);
    crop.innerHTML = picture;
    if (tile) fill(about, h("b", tile.name), readAs && ` ${readAs}`);
    else if (through.isPicking()) fill(about, h("b", "Click the tiles that words must use."));
    else if (crops && !doubts.length) fill(about, h("span.wb-faint", "No tile is in doubt. Click one to change it."));
    else fill(about, h("span.wb-faint", "Click a tile to change it."));
    check.hidden = tile ? !tile.doubtful : !doubts.length;
    check.textContent = tile
      ? "✓ It is right"
      : `? Check ${doubts.length > 3 ? `${doubts.length} tiles` : doubts.map(({ name }) => name).join(", ")}`;
    other.hidden = !tile?.other;
    if (tile?.other) other.textContent = `It is ${nameOf(tile.other)}`;
    tools.draw({ ...model.get("_game"), ...model.get("_board"), ...model.get("_reading") });
  }

  // Putting the tools away moves what is under them, so a control that is being pressed gets its click first.
  const leaveIfElsewhere = () => board.cursor && focused() !== root && !hasFocus(element) && moveTo(null);
  root.addEventListener("focusin", () => focused()?.matches(":focus-visible") && leaveIfElsewhere());
  root.addEventListener("click", leaveIfElsewhere, true);
  root.addEventListener("scroll", leaveIfElsewhere, true); // a drag of the list's scrollbar sends no click
  watch(["_board", "_reading", "_game"], () => {
    board.draw(model.get("_board").picture);
    drawTools();
  });

  return {
    element,
    felt,
    through,
    onKey,
    start,
    leave,
    moveTo,
    keys: () => [
      ...(current()?.other ? [["/", `it is ${nameOf(current().other)}`]] : []),
      ...(model.get("_game").takesLongTiles ? [["(", "a longer tile: (QU) (U/M) (RE-)"]] : []),
      ...(model.get("_board").hasValues ? [["=", "its value"]] : []),
      ...model.get("_game").marks.map(({ key, label }) => [key, label]),
      ["*", "words through it"],
    ],
    get editing() {
      return board.cursor != null;
    },
    showMarks: board.showMarks,
    /** Draw a play on the board, and name it above. */
    show(play) {
      board.showPath(play?.path ?? null, play?.swaps);
      fill(bubble, play && [spelling(play), h("span.wb-viewer-points", `+${formatNumber(play.score)}`)]);
    },
  };
}
