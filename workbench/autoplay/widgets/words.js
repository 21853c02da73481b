// The dashboard's words. Pointing at one shows its path; on the user's turn, pressing one plays it.

import { button, fill, formatNumber, h } from "../../ui/widget.js";

const ROOM_ABOVE = 52; // pixels kept over the word being played, for the two before it

/** @param {import("../../ui/widget.js").Page} page */
export function wordList({ model, act, watch }) {
  const element = h("div.wb-live-words.wb-scroll", { onmouseleave: () => act("point", { index: null }) });
  let rows = [];

  function row([word, score, changes, obscure, startsFamily], index) {
    const point = () => act("point", { index });
    const press = () => (model.get("_figures").choosing ? act("choose", { choice: String(index + 1) }) : point());
    const label = [
      h("b", word, obscure && "†"),
      h("span.wb-faint.wb-grow", changes && `swap ${changes}`),
      formatNumber(score),
    ];
    return button(label, press, {
      class: "wb-live-word",
      "data-word": word,
      "data-define": word,
      "data-starts-family": startsFamily,
      tabindex: index ? -1 : 0,
      onmouseenter: point,
      onfocus: point,
    });
  }

  element.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    rows[rows.indexOf(event.target) + by]?.focus();
    event.preventDefault();
    event.stopPropagation();
  });
  watch("_plays", () => {
    rows = model.get("_plays").map(row);
    fill(element, rows);
  });
  watch(["_plays", "_figures"], () => {
    const { played, word } = model.get("_figures");
    const done = new Set(played);
    for (const each of rows) {
      each.toggleAttribute("data-played", done.has(each.dataset.word));
      each.toggleAttribute("data-shown", each.dataset.word === word);
    }
    const shown = rows.find((each) => each.dataset.word === word);
    if (shown && played.length && !element.matches(":hover, :focus-within")) {
      element.scrollTop = shown.offsetTop - ROOM_ABOVE;
    }
  });
  return element;
}
