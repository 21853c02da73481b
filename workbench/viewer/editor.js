// The board, and the tools that correct the tile under its cursor.

import { boardView, sameCell } from "../grid/widgets/board_view.js";
import { button, fill, formatNumber, h, menu } from "../ui/widget.js";

export const MARK_KEYS = {
  1: ["gems", "Gem"],
  2: ["dl", "DL"],
  3: ["tl", "TL"],
  4: ["x2", "2X"],
  5: ["frozen", "Frozen"],
};
export const [BLANK, HOLE] = ["#", "."];

/** `onCursor` is called when editing starts, moves or ends. */
export function editor({ model, root, act, watch }, onCursor) {
  const board = boardView({ onClick: (cell) => root.dataset.mode === "list" && moveTo(cell) });
  const tiles = () => model.get("_board").tiles;
  const current = () => tiles().find(({ cell }) => sameCell(cell, board.cursor));
  const onTile = (action, more) => act(action, { cell: board.cursor, ...more });
  let typedAt = null;

  function moveTo(cell) {
    typedAt = null;
    board.setCursor(cell);
    drawTools();
    onCursor();
  }

  /** The nearest tile that passes a test, after the cursor (way 1) or before it (way -1). */
  function seek(way, passes = ({ letter }) => letter !== HOLE) {
    const all = way > 0 ? tiles() : tiles().toReversed();
    return all.slice(all.indexOf(current()) + 1).find(passes)?.cell;
  }

  function typeLetter(letter) {
    const at = board.cursor;
    onTile("letter", { letter });
    moveTo(seek(1) ?? at);
    typedAt = at;
  }

  function erase(backwards) {
    if (backwards) moveTo(typedAt ?? (current().letter === BLANK && seek(-1) ? seek(-1) : board.cursor));
    const at = board.cursor;
    onTile("letter", { letter: BLANK });
    typedAt = backwards ? (seek(-1) ?? at) : null;
  }

  function confirm() {
    const doubts = tiles().filter((tile) => tile.doubtful && tile !== current());
    if (current().doubtful) onTile("confirm");
    if (doubts.length) moveTo(seek(1, (tile) => doubts.includes(tile)) ?? doubts[0].cell);
    else leave();
  }

  function leave() {
    root.focus({ preventScroll: true });
    moveTo(null);
  }

  function onKey({ key }) {
    if (!board.cursor) return false;
    if (board.moveCursor(key)) moveTo(board.cursor);
    else if (/^[a-z.]$/i.test(key)) typeLetter(key);
    else if (key in MARK_KEYS && model.get("_board").game === "spellcast") onTile("mark", { mark: MARK_KEYS[key][0] });
    else if (key === "Backspace" || key === "Delete") erase(key === "Backspace");
    else if (key === "Enter") confirm();
    else if (key === "Escape") leave();
    else return key === " "; // people type a space between rows
    return true;
  }

  function start(cell) {
    surface.focus({ preventScroll: true });
    moveTo(cell ?? (tiles().find((tile) => tile.doubtful) ?? tiles().find(({ letter }) => letter !== HOLE)).cell);
  }

  const surface = h(
    "div.wb-viewer-surface",
    {
      tabindex: 0,
      role: "application",
      "aria-label": "Board: type to correct a tile",
      onfocus: () => root.dataset.mode === "list" && !board.cursor && surface.matches(":focus-visible") && start(),
    },
    board.element,
  );
  const bubble = h("div.wb-viewer-bubble", { "aria-live": "polite" });
  const choices = [
    [BLANK, "–"],
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [letter, letter]),
    [HOLE, "hole"],
  ];
  const letter = menu("Letter", choices, (chosen) => onTile("letter", { letter: chosen }));
  const marks = Object.entries(MARK_KEYS).map(([key, [mark, name]]) =>
    button(name, () => onTile("mark", { mark }), { "data-mark": mark, title: `Key ${key}` }),
  );
  const markRow = h("div.wb-segments", { role: "group", "aria-label": "Marks" }, marks);
  const rereads = ["tile", "row", "column"].map((part) =>
    button(part, () => onTile("reread", { part }), { "aria-label": `Read the ${part} again` }),
  );
  const rereadRow = h("div.wb-row", "Read again", h("div.wb-segments", rereads));
  const [crop, about] = [h("span.wb-viewer-crop"), h("span.wb-grow")];
  const check = button("", () => (board.cursor ? confirm() : start()), { class: "wb-button wb-viewer-check" });
  const felt = h("div.wb-viewer-felt", bubble, surface);
  const element = h(
    "div.wb-stack.wb-viewer-editor",
    felt,
    h(
      "div.wb-stack.wb-viewer-tools",
      h("div.wb-viewer-tile", crop, about, check),
      h("div.wb-row", letter, markRow, rereadRow),
    ),
  );

  function drawTools() {
    const [tile, { crops }] = [current(), model.get("_reading")];
    const [picture = "", readAs] = crops?.[tile?.name] ?? [];
    const doubts = tiles().filter((other) => other.doubtful);
    crop.innerHTML = picture;
    if (tile) fill(about, h("b", tile.name), readAs && ` ${readAs}`);
    else
      fill(
        about,
        h(
          "span.wb-faint",
          crops && !doubts.length ? "No tile is in doubt. Click one to change it." : "Click a tile to change it.",
        ),
      );
    check.hidden = tile ? !tile.doubtful : !doubts.length;
    check.textContent = tile
      ? "✓ It is right"
      : `? Check ${doubts.length > 3 ? `${doubts.length} tiles` : doubts.map(({ name }) => name).join(", ")}`;
    letter.input.value = tile?.letter ?? BLANK;
    for (const mark of marks) mark.setAttribute("aria-pressed", tile?.marks.includes(mark.dataset.mark) ?? false);
    for (const control of [letter.input, ...marks, ...rereads]) control.disabled = !tile;
    markRow.hidden = model.get("_board").game !== "spellcast";
    rereadRow.hidden = !crops;
  }

  root.addEventListener(
    "focusin",
    ({ target }) => board.cursor && target !== root && !element.contains(target) && moveTo(null),
  );
  watch(["_board", "_reading"], () => {
    board.draw(model.get("_board").picture);
    drawTools();
  });

  return {
    element,
    felt,
    onKey,
    start,
    leave,
    get editing() {
      return board.cursor != null;
    },
    /** Draw a play on the board, and name it above. */
    show(play) {
      board.showPath(play?.path ?? null, play?.swaps);
      fill(bubble, play && [spelling(play), h("span.wb-viewer-points", `+${formatNumber(play.score)}`)]);
    },
  };
}

/** A play's word, with its swapped letters underlined. */
export function spelling({ word, swapped = [] }) {
  return h(
    "b",
    swapped.length ? [...word].map((letter, place) => (swapped.includes(place) ? h("u", letter) : letter)) : word,
  );
}
