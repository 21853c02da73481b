// The list of words: sorted, filtered, and gone through by pointer or by key.

import { asLetters, button, fill, find, formatNumber, h, hasFocus } from "../ui/widget.js";
import { rarityChip, refusalCross, spelling } from "./play.js";

const ROWS_AT_A_TIME = 100;
const FILTER_DELAY_MS = 150;
const LIST_STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity };
const WORD = { title: "Word", sortsBy: "word", descending: false };
const POINTS = { title: "Points", shows: "score", sortsBy: "score", descending: true };

const compare = (a, b) => (typeof a === "string" ? a.localeCompare(b) : a - b);
const cellText = (value) => (typeof value === "number" ? (value ? formatNumber(value) : "") : value);

/**
 * `onChange` is called when another play is selected, and `onSelect` before it if the user chose the play.
 * `onPoint` is given the play under the pointer, or null. `through` goes beside the filter.
 * @param {import("../ui/widget.js").Page} page
 */
export function wordList({ model, root, act, watch }, { onChange, onSelect, onPoint, onNextWord, through }) {
  const { canRemove } = model.get("_game");
  let listed = [];
  let asking = 0;
  let [selected, question, listedBoard, sortedBy, reversed] = [0, "", "", POINTS.title, false];
  const columns = () => [WORD, ...model.get("_game").columns, POINTS];
  /** With more words than the page is sent, it is Python that filters them. */
  const isCut = () => model.get("_words").filter || model.get("_words").count > model.get("_words").plays?.length;

  function row(play, place) {
    const cross = refusalCross(play, () => remove(play));
    return h(
      "tr",
      { onpointermove: () => onPoint(play), onclick: ({ target }) => target !== cross && select(place) },
      h("td", spelling(play), rarityChip(play)),
      columns().map(({ shows }) => shows && h("td.wb-number", cellText(play[shows]))),
      h("td.wb-number", canRemove && cross),
    );
  }

  function heading({ title: name, shows, descending }) {
    const down = descending !== reversed;
    const label = [name, name === sortedBy && h("span", { "aria-hidden": "true" }, down ? " ▾" : " ▴")];
    const sort = name === sortedBy && (down ? "descending" : "ascending");
    return h(
      shows ? "th.wb-number" : "th",
      { "aria-sort": sort },
      button(label, () => sortBy(name), { class: "wb-viewer-sort" }),
    );
  }

  function sortBy(name) {
    [sortedBy, reversed] = [name, name === sortedBy && !reversed];
    draw(false);
    find(headings, "[aria-sort] button").focus({ preventScroll: true });
  }

  /** A dense board has thousands of words, so rows are made as they are reached. */
  function extend(count) {
    const made = rows.children.length;
    rows.append(...listed.slice(made, Math.max(made, count)).map((play, n) => row(play, made + n)));
  }

  function select(place, byUser = true) {
    if (byUser) onSelect();
    selected = Math.max(0, Math.min(place, listed.length - 1));
    extend(selected + ROWS_AT_A_TIME);
    rows.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    const line = rows.rows[selected];
    line?.setAttribute("aria-selected", "true");
    if (line && byUser) {
      const [lowest, highest] = [
        line.offsetTop + line.offsetHeight - scroller.clientHeight,
        line.offsetTop - headings.offsetHeight,
      ];
      scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, lowest), highest);
    }
    onChange();
  }

  function remove(play) {
    if (!canRemove || !play) return;
    scroller.focus({ preventScroll: true });
    act("remove", { word: play.word });
  }

  function draw(keepPlace) {
    const { plays } = model.get("_words");
    const [word, made, scrolled] = [listed[selected]?.word, rows.children.length, scroller.scrollTop];
    if (!columns().some(({ title }) => title === sortedBy)) [sortedBy, reversed] = [POINTS.title, false];
    const { sortsBy: field, descending } = columns().find(({ title }) => title === sortedBy);
    const wanted = isCut() ? "" : asLetters(filter.value, model.get("_game").alphabet);
    listed = (plays ?? []).filter((play) => play.word.includes(wanted));
    // The best first is Python's own order, which has the risky words last.
    if (field !== "score" || reversed)
      listed.sort((a, b) => compare(a[field], b[field]) * (descending === reversed ? 1 : -1));

    fill(headings, columns().map(heading), h("th", { "aria-label": "Remove" }));
    fill(rows);
    extend(keepPlace ? made : 0);
    const place = listed.findIndex((play) => play.word === word);
    select(keepPlace ? (place < 0 ? selected : place) : 0, false);
    scroller.scrollTop = keepPlace ? scrolled : 0;
    drawTally();
  }

  function drawTally() {
    const { plays, count: all, matching, total: points, hints, cover } = model.get("_words");
    const [passed, total] = isCut()
      ? [matching, points]
      : [listed.length, listed.reduce((sum, { score }) => sum + score, 0)];
    const count = `${formatNumber(passed)}${passed < all ? ` of ${formatNumber(all)}` : ""}`;
    const noun = all === 1 ? "word" : "words";
    cutNote.hidden = !(listed.length < passed);
    cutNote.textContent = `Sorting and Next word cover only the best ${formatNumber(listed.length)}. The filter reaches the rest.`;
    if (hints || cover) fill(tally, hints ? "Hints" : "The likeliest answer");
    else if (!plays)
      fill(tally, model.get("_work").label ? "Finding words…" : button("Find words", () => act("solve")));
    else if (!model.get("_game").listsEveryWord) fill(tally, `${count} best ${noun}`);
    else fill(tally, `${count} ${noun} `, h("span.wb-faint", `${formatNumber(total)} points`));
    nextWord.disabled = !plays?.length;
  }

  /** It waits for a pause in the typing, since each answer is long. */
  function askToFilter() {
    clearTimeout(asking);
    const ask = () => isCut() && filter.value !== model.get("_words").filter && act("filter", { text: filter.value });
    asking = setTimeout(ask, FILTER_DELAY_MS);
  }

  function onKey({ key }) {
    if (key in LIST_STEPS) select(selected + LIST_STEPS[key]);
    else if (key === "/") filter.focus();
    else return false;
    return true;
  }

  const filter = h("input.wb-input.wb-grow", {
    type: "search",
    "aria-label": "Filter",
    placeholder: "Filter",
    spellcheck: "false",
    oninput: () => {
      onSelect();
      draw(false);
      askToFilter();
    },
    onkeydown: (event) => {
      if (event.key === "Enter" || event.key === "Escape") scroller.focus({ preventScroll: true });
      else if (!event.key.match(/^Arrow(Up|Down)/) || !onKey(event)) return;
      event.preventDefault();
    },
  });
  const [tally, headings, rows, removed] = [
    h("div.wb-title.wb-grow.wb-viewer-tally"),
    h("tr"),
    h("tbody"),
    h("div.wb-row.wb-viewer-removed"),
  ];
  const nextWord = button("Next word ▸", onNextWord, {
    class: "wb-button wb-primary",
    title: "One word at a time, large",
  });
  const finding = h("div.wb-row", filter, through);
  const cutNote = h("div.wb-faint", { hidden: true });
  const hintsSwitch = button("", () => act("hints", { shown: !model.get("_board").showsHints }));
  const scroller = h(
    "div.wb-viewer-list",
    {
      tabindex: 0,
      "aria-label": "Words",
      onpointerleave: () => onPoint(null),
      onscroll: () =>
        scroller.scrollTop + 2 * scroller.clientHeight > scroller.scrollHeight &&
        extend(rows.children.length + ROWS_AT_A_TIME),
    },
    h("table.wb-table", h("thead", headings), rows),
  );

  function putBack(word) {
    root.focus({ preventScroll: true });
    act("put_back", { word });
  }

  function start() {
    watch("_words", () => {
      const { question: asked = "", board } = model.get("_words");
      if (board && board !== listedBoard && !hasFocus(filter)) filter.value = "";
      draw(asked === question);
      [question, listedBoard] = [asked, board ?? listedBoard];
      askToFilter();
    });
    watch(["_board", "_game"], () => {
      const { showsHints } = model.get("_board");
      hintsSwitch.textContent = showsHints ? "Show the words" : "Hints";
      hintsSwitch.hidden = !model.get("_game").listsEveryWord;
      finding.hidden = model.get("_game").puzzle.length > 0;
      nextWord.hidden = filter.hidden = scroller.hidden = showsHints || finding.hidden;
    });
    watch("_work", drawTally);
    watch(["_removed", "_board"], () => {
      const chip = (word) =>
        button(`${word} ↩`, () => putBack(word), { "aria-label": `Put back ${word}`, title: "Put it back" });
      removed.hidden = !model.get("_removed").length || model.get("_board").showsHints;
      fill(removed, h("span.wb-faint", `Removed (${model.get("_removed").length}):`), model.get("_removed").map(chip));
    });
  }

  return {
    head: h("div.wb-row", tally, hintsSwitch, nextWord),
    body: [finding, cutNote, scroller],
    removed,
    remove,
    start,
    onKey,
    get play() {
      return listed[selected];
    },
  };
}
