// After a round: the words missed, by points or by family, and the words found. review.py sends them.

import { button, checkbox, fill, formatNumber, h, keyHints } from "../../ui/widget.js";

const VIEWS = { points: "Missed, by points", family: "By family", rival: "Your rival's", found: "Found" };
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

const sum = (plays) => plays.reduce((total, play) => total + play.score, 0);

/**
 * `tell(text)` is given the word that is pointed at. Pass a click on a tile to `pickTile`, and keys to `onKey`.
 * @param {import("../../ui/widget.js").Page} page
 * @param {ReturnType<typeof import("../../grid/widgets/board_view.js").boardView>} board
 * @param {(text: string) => unknown} tell
 */
export function reviewPanel({ model, act, watch, define }, board, tell) {
  let view = "points";
  let options = [];
  let chosen = -1;
  const summary = h("div.wb-review-summary");
  const meaning = h("div.wb-faint.wb-review-meaning");
  const list = h("div.wb-scroll.wb-review", { role: "listbox", "aria-label": "Words" });
  const tabs = Object.entries(VIEWS).map(([name, label]) => button(label, () => show(name), { "data-view": name }));
  const obscure = checkbox("Show obscure words (†)", () => show(view));
  const through = button("", () => pickTile(null), { "aria-pressed": "true", title: "Show the words of all tiles" });
  const pickTile = (cell) => model.get("_review").plays && act("tile", { cell });
  const pathOf = (play) => (model.get("_through").paths ? model.get("_through").paths[play.word] : play.path);
  const isListed = (play) => pathOf(play) && (play.found || play.rival || !play.obscure || obscure.input.checked);

  async function choose(index) {
    options[chosen]?.element.setAttribute("aria-selected", "false");
    chosen = index;
    const { element, play } = options[index];
    element.setAttribute("aria-selected", "true");
    board.showPath(pathOf(play));
    const isBestPath = String(pathOf(play)) === String(play.path);
    tell(`${play.word} ${formatNumber(play.score)}${play.sum && isBestPath ? ` = ${play.sum}` : ""}`);
    meaning.textContent = "";
    const text = await define(play.word);
    if (options[chosen]?.play === play) meaning.textContent = meaning.title = text;
  }

  function option(play) {
    const index = options.length;
    const point = () => index !== chosen && choose(index);
    const element = h(
      "span.wb-chip",
      { role: "option", "data-found": play.found, onpointermove: point, onclick: point },
      `${play.found ? "✓ " : ""}${play.word}${play.obscure ? "†" : ""}`,
    );
    options.push({ element, play });
    return element;
  }

  /** Rows of [points, plays]: for a family, the points still to be had. */
  function rows(plays, families) {
    if (view === "family") {
      const byWord = new Map(plays.map((play) => [play.word, play]));
      return families
        .map((words) => words.flatMap((word) => byWord.get(word) ?? []))
        .map((family) => [sum(family.filter((play) => play.missed)), family])
        .filter(([points]) => points > 0)
        .sort(([a], [b]) => b - a);
    }
    const shown = plays.filter((play) => play[view === "points" ? "missed" : view]);
    const scores = [...new Set(shown.map((play) => play.score))];
    return scores.map((score) => [score, shown.filter((play) => play.score === score)]);
  }

  function whyNone(plays) {
    const there = model.get("_through").cell ? " through this tile" : "";
    if (view === "found" || view === "rival") return `No word was found${there}.`;
    const hidden = plays.filter((play) => play.missed && pathOf(play)).length;
    return hidden
      ? `You missed only obscure words${there}: ${formatNumber(hidden)}. Tick the box below to see them.`
      : `You missed no word${there}.`;
  }

  function show(name) {
    const { plays = [], families = [], summaries = {} } = model.get("_review");
    const hasRival = plays.some((play) => play.rival);
    [view, chosen, options] = [name === "rival" && !hasRival ? "points" : name, -1, []];
    for (const tab of tabs) {
      tab.setAttribute("aria-pressed", String(tab.dataset.view === view));
      tab.hidden = tab.dataset.view === "rival" && !hasRival;
    }
    obscure.hidden = !plays.some((play) => play.obscure);
    summary.textContent = summaries[obscure.input.checked ? "all" : "common"] ?? "";
    const lines = rows(plays.filter(isListed), families).map(([points, some]) => [
      h("b", formatNumber(points)),
      h("div.wb-chips", some.map(option)),
    ]);
    fill(list, lines.length ? lines : h("span.wb-faint.wb-review-none", whyNone(plays)));
    list.scrollTop = 0;
    meaning.textContent = "";
  }

  function onKey(key) {
    if (key === "Escape" && model.get("_through").cell) pickTile(null);
    else if (!(key in STEPS)) return false;
    else if (options[chosen + STEPS[key]]) {
      choose(chosen + STEPS[key]);
      options[chosen].element.scrollIntoView({ block: "nearest" });
    }
    return true;
  }

  watch(["_review", "_through"], () => {
    const { cell = null, name } = model.get("_through");
    board.setCursor(cell);
    board.showPath(null);
    Object.assign(through, { hidden: !cell, textContent: `Through ${name} ✕` });
    show(view);
  });

  const hints = keyHints(
    ["← →", "or point at a word for its path and meaning"],
    ["Click", "a tile for the words through it"],
  );
  const element = h(
    "div.wb-stack",
    summary,
    h("div.wb-row", tabs, through),
    list,
    meaning,
    h("div.wb-row", obscure, hints),
  );
  return { element, pickTile, onKey };
}
