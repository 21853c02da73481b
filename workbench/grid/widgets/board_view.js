// The one interactive board. Python draws it with ../draw/board.py and sends the SVG in a trait, and the
// widget's stylesheet includes board_view.css:
//
//   const board = boardView({ onPath: (path, word) => act("play", { path }), onClick: (cell) => ... });
//   root.append(board.element);
//   watch("_picture", () => board.draw(model.get("_picture")));
//
// A cell is [row, column], and a path is a list of cells. In tests, a tile is `.wb-tile[data-cell="B3"]`.

import { fill, find as findIn, h } from "../../ui/widget.js";

/** @typedef {number[]} Cell */
/** @typedef {{ point: number[], pressed: Cell, path: Cell[], tracing: unknown, moved?: boolean }} Drag */

const TILE_UNITS = 100;
const HIT_RADIUS = 0.4; // of the pitch: a square would catch a neighbour's corner on a diagonal drag
export const ARROW_KEYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export const sameCell = (a, b) => a != null && b != null && a[0] === b[0] && a[1] === b[1];
/** The letters that a tile can add to a word: "U/M" gives U or M, "RE-" gives RE only first, "-ING" only last. */
function spellings(tile, isFirst, rest) {
  if (tile.endsWith("-") && !isFirst) return [];
  const choices = tile.replace("-", "").split("/");
  return choices.filter((letters) => (tile.startsWith("-") ? rest === letters : rest.startsWith(letters)));
}

/** By the rules' `moves`, whether a path may go so many rows down and columns across. */
const MOVES = {
  touching: (down, across) => Math.max(Math.abs(down), Math.abs(across)) === 1,
  sides: (down, across) => Math.abs(down) + Math.abs(across) === 1,
  any: () => true,
};

/**
 * Every callback is optional, and tiles can be dragged across only if there is an `onPath`.
 *   onClick(cell)          a press and release on one cell, which may be a hole or frozen
 *   onTrace(path, word)    the path under the pointer has changed; it is empty when the drag ends
 *   onPath(path, word)     a drag across two tiles or more has ended
 *   canDrag()              false while the game takes no words
 * It gives:
 *   element                the board, which fills the width of its parent
 *   draw(svg)              show a new picture; a drag, a shown path and the cursor carry on over it
 *   showPath(path, swaps)  draw a path at once; `swaps` is markup from `draw_swaps`; null gives back Python's path
 *   showMarks(svg)         draw more under the letters, as `under` does in `draw_board`, while no path is shown
 *   find(word)             a path that spells a typed word, or null
 *   spell(path)            the letters along a path
 *   cursor, setCursor(cell or null), moveCursor(key)    moveCursor takes an arrow key's name; false for others
 * @param {{
 *   onClick?: (cell: Cell) => unknown,
 *   onTrace?: (path: Cell[], word: string) => unknown,
 *   onPath?: (path: Cell[], word: string) => unknown,
 *   canDrag?: () => unknown,
 * }} callbacks
 */
export function boardView({ onClick, onTrace, onPath, canDrag = () => true } = {}) {
  const element = h("div.wb-board");
  let cells = new Map();
  let picture = "";
  let moves = "touching";
  let drawnPath = [];
  let marks = "";
  /** @type {{ path: Cell[], swaps?: string } | null} */
  let shown = null;
  /** @type {Cell | null} */
  let cursor = null;
  /** @type {Drag | null} */
  let drag = null;

  const layer = (name) => /** @type {SVGGElement} */ (findIn(element, `.wb-${name}`));
  /** @type {(selector: string) => SVGGElement[]} */
  const groups = (selector) => Array.from(element.querySelectorAll(selector));
  const lettersAt = (cell) => cells.get(String(cell))?.letters;
  const spell = (path) =>
    path.map((cell) => (lettersAt(cell) ?? "").replace("-", "").replace(/.+\/.+/, "($&)")).join("");

  function draw(svg) {
    if (svg === picture) return;
    element.innerHTML = picture = svg;
    cells = new Map(
      groups("[data-cell]").map(({ dataset: { row, column, letters } }) => [
        `${row},${column}`,
        { cell: [Number(row), Number(column)], letters },
      ]),
    );
    moves = groups(".wb-tiles")[0]?.dataset.moves ?? moves;
    drawnPath = groups(".wb-path > *");
    drawPath();
    if (cursor) setCursor(cells.has(String(cursor)) ? cursor : null);
  }

  function part(name, [row, column], turn = 0) {
    const copy = document.importNode(findIn(element, `defs [data-part="${name}"]`), true);
    copy.setAttribute("transform", `translate(${column * TILE_UNITS} ${row * TILE_UNITS}) rotate(${turn})`);
    return copy;
  }

  function arrow(from, to) {
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    return part(down && across ? "diagonal" : "arrow", from, (Math.atan2(down, across) * 180) / Math.PI);
  }

  function numbered(cell, place) {
    const badge = part("number", cell);
    findIn(badge, "text").textContent = String(place + 1);
    return badge;
  }

  function pathParts(path) {
    const order = moves === "any" ? path.map(numbered) : path.slice(1).map((to, n) => arrow(path[n], to));
    const tiles = path.map((cell, n) => part(n ? "step" : "start", cell));
    return [tiles, path.length > 1 && part("last", path.at(-1)), order];
  }

  function drawPath() {
    if (!cells.size) return;
    const { path, swaps = "" } = (drag?.path.length ? { path: drag.path } : shown) ?? {};
    fill(layer("path"), path ? pathParts(path) : drawnPath);
    if (!path) layer("path").insertAdjacentHTML("beforeend", marks);
    layer("swaps").innerHTML = swaps;
    const swapped = groups(".wb-swaps > *").map((lettering) => lettering.dataset.of);
    for (const lettering of groups(".wb-tiles > .wb-lettering")) {
      lettering.classList.toggle("wb-covered", swapped.includes(lettering.dataset.of));
    }
  }

  function showPath(path, swaps) {
    shown = path && { path, swaps };
    drawPath();
  }

  function showMarks(svg) {
    marks = svg;
    drawPath();
  }

  function setCursor(cell) {
    cursor = cell;
    if (cells.size) fill(layer("cursor"), cell && part("cursor", cell));
  }

  function moveCursor(key) {
    if (!(key in ARROW_KEYS)) return false;
    const next = cursor ? cursor.map((value, axis) => value + ARROW_KEYS[key][axis]) : [0, 0];
    if (cells.has(String(next))) setCursor(next);
    return true;
  }

  function find(word) {
    let tries = 100_000; // a board of one letter has too many paths to try them all
    function search(rest, path) {
      if (!rest) return path;
      for (const { cell, letters } of cells.values()) {
        if (!letters || !canExtend(path, cell)) continue;
        for (const { length } of spellings(letters, !path.length, rest)) {
          const found = tries-- > 0 && search(rest.slice(length), [...path, cell]);
          if (found) return found;
        }
      }
      return null;
    }
    return search(word.normalize().toUpperCase(), []);
  }

  function canExtend(path, cell) {
    const last = path.at(-1);
    return !last || (MOVES[moves](cell[0] - last[0], cell[1] - last[1]) && !path.some((used) => sameCell(used, cell)));
  }

  /** Where an event is, as a fractional [row, column]. */
  function pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(layer("tiles").getScreenCTM()?.inverse());
    return [y / TILE_UNITS, x / TILE_UNITS];
  }

  const nearestCell = (point) => cells.get(String(point.map(Math.round)))?.cell;

  function enter(drag, cell) {
    if (sameCell(cell, drag.path.at(-2))) drag.path.pop();
    else if (lettersAt(cell) && canExtend(drag.path, cell)) drag.path.push(cell);
    else return;
    drag.moved ||= drag.path.length > 1;
    drawPath();
    onTrace?.([...drag.path], spell(drag.path));
  }

  /** Follow the line from the last point, since a quick pointer crosses whole tiles between two events. */
  function dragTo(drag, point) {
    const from = drag.point;
    const steps = Math.ceil(10 * Math.hypot(point[0] - from[0], point[1] - from[1]));
    for (let step = 1; step <= steps; step++) {
      const between = from.map((value, axis) => value + ((point[axis] - value) * step) / steps);
      const cell = nearestCell(between);
      if (cell && Math.hypot(between[0] - cell[0], between[1] - cell[1]) <= HIT_RADIUS) enter(drag, cell);
    }
    drag.point = point;
  }

  function endDrag() {
    const ended = drag;
    drag = null;
    drawPath();
    if (ended?.path.length) onTrace?.([], "");
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || !cells.size) return;
    const point = pointOf(event);
    drag = { point, pressed: nearestCell(point), path: [], tracing: onPath && canDrag() };
    element.setPointerCapture(event.pointerId);
    if (drag.tracing && drag.pressed) enter(drag, drag.pressed);
  });
  element.addEventListener("pointermove", (event) => {
    if (!drag?.tracing || !event.isPrimary) return;
    // The browser delivers one move a frame, and keeps the others inside it.
    const events = event.getCoalescedEvents?.() ?? [];
    for (const move of events.length ? events : [event]) dragTo(drag, pointOf(move));
  });
  element.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    const point = pointOf(event);
    if (drag.tracing) dragTo(drag, point);
    const { path, pressed, moved } = drag;
    endDrag();
    if (path.length > 1) onPath?.(path, spell(path));
    else if (!moved && sameCell(pressed, nearestCell(point))) onClick?.(pressed);
  });
  element.addEventListener("pointercancel", endDrag);
  // Chromium takes a quick swipe for a fling, though nothing scrolls, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => drag?.path.length && event.preventDefault(), { passive: false });
  // Left alone, a press selects text, and JupyterLab scrolls to the cell, moving the board under the pointer.
  element.addEventListener("mousedown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    event.stopPropagation();
    const holder = element.closest("[tabindex]");
    if (holder instanceof HTMLElement) holder.focus({ preventScroll: true });
  });

  return {
    element,
    draw,
    showPath,
    showMarks,
    find,
    spell,
    setCursor,
    moveCursor,
    get cursor() {
      return cursor;
    },
  };
}
