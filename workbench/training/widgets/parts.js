// What the labeller and the gallery share.

import { button, fill, formatNumber, h } from "../../ui/widget.js";

const MARK_NAMES = { dl: "DL", tl: "TL", x2: "2X", gem: "Gem", frozen: "Frozen" };

export const crop = (src, alt = "") => h("img.wb-crop", { src, alt });
export const isPlain = (event) => !(event.ctrlKey || event.metaKey || event.altKey);
export const isUndo = (event) => (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
export const letterOf = (event) => isPlain(event) && /^[a-z]$/i.test(event.key) && event.key.toUpperCase();
export const markOf = (event) => isPlain(event) && Object.keys(MARK_NAMES)[event.key - 1];

/** A button that leaves the focus with the widget, so that Enter and the letters go on working after a click. */
export function command(root, label, run, attributes) {
  const onclick = (event) => {
    if (event.detail) root.focus({ preventScroll: true });
    run();
  };
  return button(label, onclick, attributes);
}

/** Buttons for a tile's marks. `show(marks)` hides them for null, in a game that has none. */
export function markButtons(root, toggle) {
  const buttons = Object.entries(MARK_NAMES).map(([mark, name], n) =>
    command(root, [h("kbd", n + 1), ` ${name}`], () => toggle(mark), { "data-mark": mark }),
  );
  const element = h("div.wb-row", { role: "group", "aria-label": "Marks" }, buttons);
  const show = (marks) => {
    element.hidden = !marks;
    for (const each of buttons) each.setAttribute("aria-pressed", Boolean(marks?.includes(each.dataset.mark)));
  };
  return { element, show };
}

/** A cell for each letter, made by `make(letter)`. `show(counts)` fills them in. */
export function letterCounts(make = () => h("div")) {
  const cells = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => Object.assign(make(letter), { letter }));
  const show = (counts) => {
    const most = Math.max(1, ...Object.values(counts));
    for (const cell of cells) {
      const count = counts[cell.letter] ?? 0;
      fill(cell, h("b", cell.letter), formatNumber(count));
      cell.style.setProperty("--wb-share", `${(100 * count) / most}%`);
      cell.toggleAttribute("data-empty", !count);
    }
  };
  return { element: h("div.wb-counts", { role: "group", "aria-label": "Tiles of each letter" }, cells), cells, show };
}

/** Other widgets and notebooks change the set too, so it is read again when the user comes back to this one. */
export function refreshOnReturn(root, act) {
  root.addEventListener("focusin", (event) => root.contains(event.relatedTarget) || act("refresh"));
}
