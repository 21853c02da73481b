// What the labeller and the gallery share.

import { button, fill, formatNumber, h, isLetter } from "../../ui/widget.js";

export const crop = (src, alt = "") => h("img.wb-crop", { src, alt });
export const isPlain = (event) => !(event.ctrlKey || event.metaKey || event.altKey);

/**
 * What edits the chosen tile: `marks` has a button for each mark, and `field` takes a label that no one key gives.
 * `onKey` and `onPlaceClick` are listeners, and `showMarks` takes the list of `mark_buttons` in labeller.py.
 * @param {(action: string, args?: object) => void} send is given "label", "toggle", "undo" or "go_to"
 */
export function tileEditor(root, fieldLabel, send) {
  const marks = h("div.wb-row", { role: "group", "aria-label": "Marks" });
  let shown = [];
  function showMarks(buttons) {
    const toggler = ({ mark, title, on }, n) =>
      button([h("kbd", n + 1), ` ${title}`], () => send("toggle", { mark }), { "aria-pressed": String(on) });
    shown = buttons;
    fill(marks, shown.map(toggler));
    marks.hidden = !shown.length;
  }

  const input = h("input.wb-input", {
    size: 9,
    placeholder: "Qu, U/M, Ñ",
    spellcheck: "false",
    onkeydown: (event) => {
      if (event.key !== "Escape" && (event.key !== "Enter" || event.isComposing)) return;
      if (event.key === "Enter" && input.value.trim()) send("label", { letter: input.value });
      input.value = "";
      root.focus({ preventScroll: true });
    },
  });

  function onKey(event) {
    const { key, ctrlKey, metaKey } = event;
    const isTyped = isPlain(event) || event.getModifierState("AltGraph");
    if ((ctrlKey || metaKey) && key.toLowerCase() === "z") send("undo");
    else if (isTyped && isLetter(key)) send("label", { letter: key });
    else if (isPlain(event) && shown[key - 1]) send("toggle", { mark: shown[key - 1].mark });
    else if (key === "/" || key === "(") input.focus();
    else return false;
    return true;
  }

  function onPlaceClick({ target }) {
    const place = target.closest("[data-place]")?.dataset.place;
    if (place) send("go_to", { place: +place });
  }

  return { marks, field: h("label.wb-field", fieldLabel, input), showMarks, onKey, onPlaceClick };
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
