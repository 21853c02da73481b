// The history: a plot over a table of rounds, and under them the round that is open.

import { boardView } from "../../grid/widgets/board_view.js";
import { settingsRow } from "../../ui/settings.js";
import { fileChooser, onDrop, sendFile } from "../../ui/upload.js";
import { button, fill, formatNumber, h, leaveOnEnter, widget } from "../../ui/widget.js";
import { reviewPanel } from "./review.js";

const PLOTTED = ["The share of the points", "The pace", "The word length"];
const FIRST_NUMBER = 2; // the table's columns from here on hold numbers

const shown = (value) => (typeof value === "number" ? formatNumber(Math.round(10 * value) / 10) : value);
const chip = (word) => h("span.wb-chip", { "data-define": word }, word);

/**
 * A button that takes pictures of results screens. They can also be pasted or dropped on the widget.
 * @param {import("../../ui/widget.js").Page} page
 */
function resultsIntake({ root, act }) {
  async function send(files) {
    if (!files.length) return;
    const unopened = [];
    for (const file of files) {
      const dated = (action, about, pieces) => act(action, { ...about, taken: file.lastModified }, pieces);
      if (!(await sendFile(dated, file))) unopened.push(file.name);
    }
    act("read", { unopened });
  }
  const chooser = fileChooser(send, { accept: "image/*,.heic", multiple: true });
  root.addEventListener("paste", (event) => send([...(event.clipboardData?.files ?? [])]));
  onDrop(root, send);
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
  const sendBoard = () => act("board", about({ letters: typed.value }));
  const typed = h("input.wb-input.wb-grow", {
    "aria-label": "The round's board",
    placeholder: "To see what you missed, type the board's letters, or add its screenshot",
    onkeydown: leaveOnEnter(sendBoard),
  });
  const boardRow = h("div.wb-row", h("span.wb-faint", "Board"), typed, button("Use this board", sendBoard));
  const forget = button("Forget this round", () => act("forget", about()));
  const heading = h("div.wb-row", title, forget);
  const element = h("div.wb-stack.wb-progress-round", heading, lists, boardRow, unknown, withBoard);

  watch("_opened", () => {
    const round = model.get("_opened");
    element.hidden = !round.id;
    if (!round.id) return;
    [title.textContent, pointed.textContent, typed.value] = [round.title, "", round.letters];
    [withBoard.hidden, boardRow.hidden] = [!round.picture, !round.isReal];
    lists.hidden = Boolean(round.picture) && !round.isReal;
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
  const [count, table] = [h("span.wb-title"), h("div.wb-scroll.wb-progress-rounds")];
  const games = settingsRow((_, game) => act("game", { game }));
  const panels = PLOTTED.map((what) => h("img.wb-plot", { alt: `${what}, over time` }));
  const plot = h("div.wb-progress-plots", panels);
  const empty = h("div.wb-faint", "Finish a practice round, or add pictures of the real game's results screens.");
  root.classList.add("wb-progress");
  root.append(h("div.wb-row", count, games.element, resultsIntake(page)), empty, plot, table, openedRound(page));

  const cell = (name) => (value, column) => h(column < FIRST_NUMBER ? name : `${name}.wb-number`, shown(value));
  function row([id, values]) {
    const open = () => act("open", { id });
    const onkeydown = ({ key }) => key === "Enter" && open();
    return h("tr", { "data-round": id, tabindex: 0, onclick: open, onkeydown }, values.map(cell("td")));
  }

  watch("_rounds", () => {
    const rounds = model.get("_rounds");
    count.textContent = rounds.count;
    games.show(rounds.menus);
    [empty.hidden, plot.hidden, table.hidden] = [Boolean(rounds.plot), !rounds.plot, !rounds.plot];
    for (const panel of rounds.plot ? panels : []) panel.src = `data:image/png;base64,${rounds.plot}`;
    const head = h("thead", h("tr", rounds.headings.map(cell("th"))));
    fill(table, h("table.wb-table", head, h("tbody", rounds.rows.map(row))));
  });
  watch(["_rounds", "_opened"], () => {
    for (const each of table.querySelectorAll("[data-round]")) {
      each.setAttribute("aria-selected", String(each.getAttribute("data-round") === model.get("_opened").id));
    }
  });
});
