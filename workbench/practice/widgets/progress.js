// The history: a plot over a table of rounds, and under them the round that is open.

import { boardView } from "../../grid/widgets/board_view.js";
import { button, fill, formatNumber, h, menu, widget } from "../../ui/widget.js";
import { reviewPanel } from "./review.js";

const MAX_PICTURE_BYTES = 9e6; // a Jupyter server takes no longer message
const FIRST_NUMBER = 2; // the table's columns from here on hold numbers

const shown = (value) => (typeof value === "number" ? formatNumber(Math.round(10 * value) / 10) : value);
const chip = (word) => h("span.wb-chip", { "data-define": word }, word);

/**
 * A button that takes pictures of results screens. They can also be pasted or dropped on the widget.
 * @param {import("../../ui/widget.js").Page} page
 */
function resultsIntake({ root, act }) {
  async function send(chosen) {
    const files = [...(chosen ?? [])];
    if (!files.length) return;
    const small = files.filter((file) => file.size <= MAX_PICTURE_BYTES);
    for (const file of small) {
      const about = { name: file.name, taken: file.lastModified, is_first: file === small[0] };
      act("upload", about, [await file.arrayBuffer()]);
    }
    act("read", { too_large: files.filter((file) => !small.includes(file)).map((file) => file.name) });
    chooser.value = "";
  }
  const chooser = h("input", { type: "file", accept: "image/*,.heic", multiple: true, hidden: true });
  chooser.addEventListener("change", () => send(chooser.files));
  root.addEventListener("paste", (event) => send(event.clipboardData?.files));
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    event.preventDefault();
    send(event.dataTransfer?.files);
  });
  return [button("Add results screens", () => chooser.click()), chooser];
}

/** @param {import("../../ui/widget.js").Page} page */
function openedRound(page) {
  const { model, root, act, watch, onKeys } = page;
  const about = (more = {}) => ({ id: model.get("_opened").id, ...more });
  const [title, pointed, unknown, lists] = [h("b.wb-grow"), h("b"), h("div.wb-row"), h("div.wb-stack")];
  const board = boardView({ onClick: (cell) => review.pickTile(cell) });
  const review = reviewPanel(page, board, (text) => fill(pointed, text));
  const felt = h("div.wb-progress-felt", board.element);
  const withBoard = h("div.wb-columns", h("div.wb-progress-board", felt, pointed), review.element);
  const typed = h("input.wb-input.wb-grow", {
    "aria-label": "The round's board",
    placeholder: "To see what you missed, type the board's letters, or add its screenshot",
    onkeydown: ({ key }) => key === "Enter" && act("board", about({ letters: typed.value })),
  });
  const withoutBoard = h("div.wb-stack", lists, h("div.wb-row", typed));
  const forget = button("Forget this round", () => act("forget", about()));
  const element = h("div.wb-stack.wb-progress-round", h("div.wb-row", title, forget), unknown, withBoard, withoutBoard);

  watch("_opened", () => {
    const round = model.get("_opened");
    element.hidden = !round.id;
    if (!round.id) return;
    [title.textContent, pointed.textContent, typed.value] = [round.title, "", ""];
    [withBoard.hidden, withoutBoard.hidden] = [!round.picture, Boolean(round.picture)];
    if (round.picture) board.draw(round.picture);
    felt.style.background = round.felt ?? "";
    const list = (label, words) => words.length > 0 && h("div.wb-chips", h("span.wb-faint", label), words.map(chip));
    fill(
      lists,
      list("You", round.words),
      list("Your rival", round.rivalWords),
      list("Perhaps misread", round.doubtful),
    );
    const adders = round.unknown.map((word) => button(`Add ${word}`, () => act("add_word", about({ word }))));
    fill(unknown, "The game accepted words that our list lacks:", adders);
    unknown.hidden = !adders.length;
    if (root.matches(":focus-within")) element.scrollIntoView({ block: "nearest" });
  });
  onKeys(({ key }) => "plays" in model.get("_review") && review.onKey(key));
  return element;
}

export default widget((page) => {
  const { model, root, act, watch } = page;
  const [count, games, table] = [h("span.wb-title"), h("span.wb-grow"), h("div.wb-scroll.wb-progress-rounds")];
  const plot = h("img.wb-progress-plot", { alt: "The share of the points, the pace and the word length, over time" });
  const empty = h("div.wb-faint", "Finish a practice round, or add pictures of the real game's results screens.");
  root.classList.add("wb-progress");
  root.append(h("div.wb-row", count, games, resultsIntake(page)), empty, plot, table, openedRound(page));
  for (const event of ["pointerenter", "focus"]) {
    root.addEventListener(event, () => model.send({ request: "rounds" }), { signal: page.signal });
  }

  const cell = (name) => (value, column) => h(column < FIRST_NUMBER ? name : `${name}.wb-number`, shown(value));
  function row([id, values]) {
    const open = () => act("open", { id });
    const onkeydown = ({ key }) => key === "Enter" && open();
    return h("tr", { "data-round": id, tabindex: 0, onclick: open, onkeydown }, values.map(cell("td")));
  }

  watch("_rounds", () => {
    const rounds = model.get("_rounds");
    count.textContent = rounds.count;
    const choice = menu("", rounds.games, (game) => act("game", { game }));
    Object.assign(choice.input, { value: rounds.game, ariaLabel: "Game" });
    fill(games, rounds.games.length > 0 && choice);
    [empty.hidden, plot.hidden, table.hidden] = [Boolean(rounds.plot), !rounds.plot, !rounds.plot];
    if (rounds.plot) plot.src = `data:image/png;base64,${rounds.plot}`;
    const head = h("thead", h("tr", rounds.headings.map(cell("th"))));
    fill(table, h("table.wb-table", head, h("tbody", rounds.rows.map(row))));
  });
  watch(["_rounds", "_opened"], () => {
    for (const each of table.querySelectorAll("[data-round]")) {
      each.setAttribute("aria-selected", String(each.getAttribute("data-round") === model.get("_opened").id));
    }
  });
});
