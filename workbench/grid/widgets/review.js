// After a round: the words missed, by points or by family, and the words found.

import { button, checkbox, fill, formatNumber, h, keyHints } from "../../ui/widget.js";

export function reviewPanel({ board, tell }) {
  let [plays, families, view, chosen] = [[], [], "points", null];
  const [summary, list] = [
    h("div.wb-hunt-summary"),
    h("div.wb-scroll.wb-hunt-review", { role: "listbox", "aria-label": "Words" }),
  ];
  const views = { points: "Missed, by points", family: "By family", found: "Found" };
  const tabs = Object.entries(views).map(([name, label]) => button(label, () => show(name), { "data-view": name }));
  const obscure = checkbox("Show obscure words (†)", () => show(view));
  const sum = (some) => some.reduce((total, play) => total + play.score, 0);
  const wanted = (play) => play.found || !play.obscure || obscure.input.checked;

  function choose(option) {
    chosen?.setAttribute("aria-selected", false);
    chosen = option;
    chosen.setAttribute("aria-selected", true);
    board.showPath(option.play.path);
    tell(`${option.play.word} ${formatNumber(option.play.score)}`);
  }

  function option(play) {
    const label = `${play.found ? "✓ " : ""}${play.word}${play.obscure ? "†" : ""}`;
    const point = () => element !== chosen && choose(element);
    const element = h(
      "span.wb-chip",
      { role: "option", "data-found": play.found, onpointermove: point, onclick: point },
      label,
    );
    return Object.assign(element, { play });
  }

  /** Rows of [points, plays]: for a family, the points still to be had. */
  function rows() {
    if (view === "family") {
      return families
        .map((family) => family.filter(wanted))
        .map((family) => [sum(family.filter((play) => !play.found)), family])
        .filter(([points]) => points > 0)
        .sort(([a], [b]) => b - a);
    }
    const listed = plays.filter((play) => wanted(play) && play.found === (view === "found"));
    const scores = [...new Set(listed.map((play) => play.score))];
    return scores.map((score) => [score, listed.filter((play) => play.score === score)]);
  }

  function show(name) {
    [view, chosen] = [name, null];
    for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.view === view);
    const counted = plays.filter(wanted);
    const found = counted.filter((play) => play.found);
    summary.textContent =
      `You found ${formatNumber(found.length)} of ${formatNumber(counted.length)}${obscure.input.checked ? "" : " common"} words, ` +
      `and ${formatNumber(sum(found))} of their ${formatNumber(sum(counted))} points.`;
    const lines = rows().map(([points, some]) => [
      h("b", formatNumber(points)),
      h("div.wb-hunt-words", some.map(option)),
    ]);
    fill(list, lines.length ? lines : h("span.wb-faint", "None."));
    list.scrollTop = 0;
  }

  function draw(review) {
    plays = review.plays ?? [];
    const byWord = new Map(plays.map((play) => [play.word, play]));
    families = (review.families ?? []).map((words) => words.map((word) => byWord.get(word)));
    show(view);
  }

  function move(key) {
    const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[key];
    if (!by) return false;
    const options = [...list.querySelectorAll("[role=option]")];
    const next = options[options.indexOf(chosen) + by];
    if (next) choose(next);
    next?.scrollIntoView({ block: "nearest" });
    return true;
  }

  const hints = keyHints(["← →", "or point at a word to see its path"]);
  return {
    element: h("div.wb-stack", summary, h("div.wb-row", tabs), list, h("div.wb-row", obscure, hints)),
    draw,
    move,
  };
}
