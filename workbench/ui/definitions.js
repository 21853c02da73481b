// A word's definition, shown under any element marked `data-define="WORD"` when the pointer or the focus rests on it.

import { h } from "./elements.js";

const RESTING_MS = 450;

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
