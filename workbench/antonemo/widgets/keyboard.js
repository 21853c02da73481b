// The keys on the screen, in the layout of the list's language.

import { fill, h } from "../../ui/widget.js";

const LEGEND = { active: "active", needed: "the target needs it", inactive: "inactive" };

/** @param {{ onLetter: (letter: string) => unknown, onErase: () => unknown }} callbacks */
export function screenKeyboard({ onLetter, onErase }) {
  const rows = h("div.wb-nemo-keyboard", { "data-repeats": true });
  const key = (label, attributes) => h("button.wb-nemo-key", { type: "button", tabindex: -1, ...attributes }, label);
  const legend = Object.entries(LEGEND).map(([kind, meaning]) =>
    h("span", h("span.wb-nemo-key.wb-nemo-sample", { "data-kind": kind }), ` ${meaning}`),
  );
  let [layout, keys] = ["", new Map()];

  function lay(keyRows) {
    layout = String(keyRows);
    keys = new Map([...keyRows.join("")].map((letter) => [letter, key(letter, { onclick: () => onLetter(letter) })]));
    const lines = keyRows.map((row) => [...row].map((letter) => keys.get(letter)));
    rows.style.setProperty("--keys", String(Math.max(...lines.map((line) => line.length))));
    lines.at(-1).push(key("⌫", { onclick: onErase, "aria-label": "Erase" }));
    fill(
      rows,
      lines.map((line) => h("div.wb-nemo-keys", line)),
    );
  }

  function draw(keyRows, kindOf) {
    if (String(keyRows) !== layout) lay(keyRows);
    for (const [letter, element] of keys) {
      element.dataset.kind = kindOf(letter);
      element.disabled = kindOf(letter) !== "active";
    }
  }

  /** The letters that a pressed key stands for: É is E, unless the alphabet has É. None for other keys. */
  function lettersOf(pressed) {
    if (!/^\p{L}$/u.test(pressed)) return "";
    const upper = pressed.toUpperCase();
    return keys.has(upper) ? upper : upper.normalize("NFD").replace(/\p{M}/gu, "");
  }

  return { element: h("div.wb-stack", rows, h("div.wb-keys", legend)), draw, lettersOf };
}
