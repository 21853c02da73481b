// What the labeller and the gallery share.

import { button, fill, formatNumber, h } from "../../ui/widget.js";

export const crop = (src, alt = "") => h("img.wb-crop", { src, alt });
export const isPlain = (event) => !(event.ctrlKey || event.metaKey || event.altKey);
export const isUndo = (event) => (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
export const letterOf = (event) =>
  (isPlain(event) || event.getModifierState("AltGraph")) && /^\p{L}$/u.test(event.key) && event.key;

/** A button that leaves the focus with the widget, so that Enter and the letters go on working after a click. */
export function command(root, label, run, attributes) {
  const onclick = (event) => {
    if (event.detail) root.focus({ preventScroll: true });
    run();
  };
  return button(label, onclick, attributes);
}

/** Buttons for a tile's marks. `show(marks)` takes those of `mark_buttons` in labeller.py, and `markOf(event)` is a digit key's. */
export function markButtons(root, toggle) {
  const element = h("div.wb-row", { role: "group", "aria-label": "Marks" });
  let shown = [];
  function show(marks) {
    const toggler = ({ mark, title, on }, n) =>
      command(root, [h("kbd", n + 1), ` ${title}`], () => toggle(mark), { "aria-pressed": String(on) });
    shown = marks;
    fill(element, marks.map(toggler));
    element.hidden = !marks.length;
  }
  return { element, show, markOf: (event) => isPlain(event) && shown[event.key - 1]?.mark };
}

/** A field for a label that no one key gives. */
export function tileField(root, label, give) {
  const input = h("input.wb-input", {
    size: 9,
    placeholder: "Qu, U/M, Ñ",
    spellcheck: "false",
    onkeydown: (event) => {
      if (event.key !== "Escape" && (event.key !== "Enter" || event.isComposing)) return;
      if (event.key === "Enter" && input.value.trim()) give(input.value);
      input.value = "";
      root.focus({ preventScroll: true });
    },
  });
  return { element: h("label.wb-field", label, input), focus: () => input.focus() };
}

/**
 * A cell for each label, made by `make(letter)`. `show(counts, chosen)` takes [letter, count] pairs.
 * @param {(letter: string) => HTMLElement} make
 */
export function letterCounts(make = () => h("div")) {
  const element = h("div.wb-counts", { role: "group", "aria-label": "Tiles of each letter" });
  // A cell is kept once it is made: a press on one refreshes the widget, and must still end in a click.
  const cells = new Map();
  function show(counts, chosen = "") {
    const most = Math.max(1, ...counts.map(([, count]) => count));
    const shown = counts.map(([letter, count]) => {
      const cell = cells.get(letter) ?? make(letter);
      cells.set(letter, cell);
      if (cell.dataset.count !== String(count)) fill(cell, h("b", letter), formatNumber(count));
      cell.dataset.count = count;
      cell.style.setProperty("--wb-share", `${(100 * count) / most}%`);
      if (chosen) cell.setAttribute("aria-pressed", letter === chosen);
      return cell;
    });
    if (shown.length !== element.children.length || !shown.every((cell) => element.contains(cell)))
      fill(element, shown);
  }
  return { element, show };
}

/** Other widgets and notebooks change the set too, so it is read again when the user comes back to this one. */
export function refreshOnReturn(root, act) {
  root.addEventListener("focusin", (event) => root.contains(event.relatedTarget) || act("refresh"));
}
