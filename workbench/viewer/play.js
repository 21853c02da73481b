// How a play is written, wherever it is listed.

import { button, h } from "../ui/widget.js";

const DEFINE_DELAY_MS = 120; // a word that the pointer only passes over is not looked up

/** A play's word, with its swapped letters underlined. */
export function spelling(play) {
  const underlined = (letter, place) => (play.swapped.includes(place) ? h("u", letter) : letter);
  return h("b", play.swapped?.length ? [...play.word].map(underlined) : play.word);
}

export const rarityChip = (play) =>
  play.risky
    ? h("span.wb-chip.wb-warning", { title: "The game is likely to refuse it" }, "risky")
    : play.obscure && h("span.wb-chip.wb-faint", "obscure");

export const refusalCross = (play, onclick) =>
  button("✕", onclick, {
    class: "wb-viewer-cross",
    tabindex: -1,
    "aria-label": `Remove ${play.word}`,
    title: "The game refused it: remove it",
  });

/** A line for a word's definition, which is filled when it arrives. */
export function definition(page, play) {
  const line = h("div.wb-viewer-meaning");
  async function look() {
    const text = line.isConnected ? await page.define(play.word) : "";
    Object.assign(line, { textContent: text, title: text });
  }
  setTimeout(look, DEFINE_DELAY_MS);
  return line;
}

/** How a play is made, how its score adds up, and what its word means. */
export function playDetails(page, play) {
  if (!play) return [];
  const { route, changes, breakdown, score } = play;
  return [
    h("div", route, changes && [" · swap ", h("b", changes)]),
    breakdown && h("div", `${breakdown} = ${score.toLocaleString("en-US")}`),
    definition(page, play),
  ];
}
