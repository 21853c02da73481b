// What every widget can show: progress, messages, "are you sure", that Python isn't answering, and definitions.

import { button, h } from "./elements.js";
import { focused, hasFocus } from "./focus.js";

/** @typedef {import("./widget.js").Page} Page */

// Longer than a double click, for a second click that the browser doesn't count as one.
const BEFORE_YES_MS = 500;
const RESTING_MS = 450;

/** @param {Page} page */
export function workBar({ model, watch, act }) {
  const [label, bar] = [h("span"), h("progress", { max: 1 })];
  const stop = button("Stop", () => act("stop"));
  const row = h("div.wb-row.wb-work", label, bar, stop);
  watch("_work", () => {
    const work = model.get("_work");
    [row.hidden, stop.hidden] = [!work.label, !work.canStop];
    label.textContent = work.label ?? "";
    if (work.share == null) bar.removeAttribute("value");
    else bar.value = work.share;
  });
  return row;
}

/** @param {Page} page */
export function messageLine({ model, watch }) {
  const line = h("div.wb-message", { role: "status" });
  watch("message", () => {
    const { text = "", kind = "info" } = model.get("message");
    Object.assign(line, { textContent: text, hidden: !text }).dataset.kind = kind;
  });
  return line;
}

/**
 * The question of `Widget._confirm`. Until it is answered, the rest of the widget takes no input.
 * @param {Page} page
 */
export function question({ model, root, watch, act }) {
  const text = h("div");
  const yes = button("", () => act("go_ahead"), { class: "wb-button wb-primary" });
  const no = button("Cancel", () => act("never_mind"));
  const box = h("div.wb-stack", { role: "alertdialog", "aria-label": "Are you sure?" }, text, h("div.wb-row", no, yes));
  const veil = h("div.wb-veil", box);
  let [timer, focusBefore] = [0, focused()];

  root.addEventListener("keydown", ({ key }) => key === "Escape" && !veil.hidden && act("never_mind"));
  watch("_asking", () => {
    const asking = model.get("_asking");
    const [isOpen, wasOpen, hadFocus] = [Boolean(asking.text), root.hasAttribute("data-asking"), hasFocus(root)];
    if (isOpen && !wasOpen) focusBefore = focused();
    [text.textContent, yes.textContent] = [asking.text ?? "", asking.yes ?? ""];
    [veil.hidden, yes.disabled] = [!isOpen, true];
    root.toggleAttribute("data-asking", isOpen);
    for (const part of root.children) part.toggleAttribute("inert", isOpen && part !== veil);
    clearTimeout(timer);
    if (isOpen) timer = setTimeout(() => yes.removeAttribute("disabled"), BEFORE_YES_MS);
    const next = isOpen ? no : root.contains(focusBefore) && focusBefore;
    if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
  });
  return veil;
}

export function silenceLine() {
  const text = "Python hasn't answered yet. It may be busy. If it was stopped or restarted, run the cells again.";
  return h("div.wb-silence", { hidden: true, "aria-live": "polite" }, text);
}

/** Cover the widget for good. It keeps the focus, so that keys typed into it still don't reach the notebook. */
export function showGone(root) {
  if (hasFocus(root)) root.focus({ preventScroll: true });
  for (const part of root.children) part.toggleAttribute("inert", true);
  root.toggleAttribute("data-gone", true);
  const cause = h("b", "Python has stopped or restarted, so this no longer works.");
  const wayOut = "To go on, run the cells again: in JupyterLab, choose Run ▸ Run All Cells.";
  root.append(h("div.wb-veil", h("div.wb-stack", { role: "alert" }, cause, wayOut)));
}

/** A word's definition, under any element marked `data-define="WORD"` that the pointer or the focus rests on. */
export function definitions(root, ask) {
  const known = new Map();
  const tip = h("div.wb-definition", { role: "tooltip", hidden: true });
  let [timer, current] = [0, /** @type {HTMLElement | null} */ (null)];

  /** @returns {Promise<string>} */
  function define(word) {
    if (!known.has(word)) known.set(word, ask({ request: "definition", word }));
    return known.get(word);
  }

  async function show(element) {
    const text = await define(element.dataset.define);
    if (element !== current || !element.isConnected || !text) return;
    Object.assign(tip, { textContent: text, hidden: false }).style.left = "0";
    const [place, whole] = [element.getBoundingClientRect(), root.getBoundingClientRect()];
    const fitsBelow = place.bottom + tip.offsetHeight < Math.min(whole.bottom, innerHeight - 30);
    tip.style.top = `${(fitsBelow ? place.bottom : place.top - tip.offsetHeight) - whole.top}px`;
    tip.style.left = `${Math.max(0, Math.min(place.left - whole.left, whole.width - tip.offsetWidth - 8))}px`;
  }

  function restOn(element) {
    if (element === current) return;
    [current, tip.hidden] = [element, true];
    clearTimeout(timer);
    if (element) timer = setTimeout(() => show(element), RESTING_MS);
  }

  for (const name of ["pointerover", "focusin"]) {
    root.addEventListener(name, ({ target }) => restOn(target.closest("[data-define]")));
  }
  root.addEventListener("pointerleave", () => restOn(null));
  for (const name of ["keydown", "scroll"]) root.addEventListener(name, () => restOn(null), true);
  return { define, tip };
}
