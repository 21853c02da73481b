// The phone's page: the board at the top, its words below, and the buttons under the thumb.

import { boardView, sameCell } from "../../grid/widgets/board_view.js";
import { settingsRow } from "../../ui/settings.js";
import { button, checkbox, fill, formatNumber, h } from "../../ui/widget.js";
import { coverPanel } from "../cover.js";
import { hintsPanel } from "../hints.js";
import { likelyGames } from "../likely_games.js";
import { rarityChip, spelling } from "../play.js";
import { tileTools } from "../tile_tools.js";

const { type = "", maxBytes, tooLarge } = document.body.dataset;
let plays = [];
let place = 0;
let showsHints = false;

// The picture on show, what was chosen for it, and its answer. The computer keeps none, so it is sent again.
/** @type {{ file: File | null, asked: Record<string, string>, answer: any }} */
let shown = { file: null, asked: {}, answer: { menus: [] } };
let sent = shown; // a second choice may be made before the first is answered

async function send(file, asked = {}) {
  if (file.size > Number(maxBytes)) return say(tooLarge, "error");
  const request = { ...shown, file, asked };
  sent = request;
  say("Reading the picture…");
  const address = `${location.pathname}?${new URLSearchParams(asked)}`;
  const answer = await fetch(address, { method: "POST", body: file, headers: { Accept: type } })
    .then((reply) => reply.json())
    .catch(() => ({ error: "The computer doesn't answer. Is it still listening, and on the same Wi-Fi?" }));
  if (sent !== request) return; // a slow answer must not replace a later one
  if (answer.error) say(answer.error, "error");
  else show({ file, asked, answer });
  sent = shown; // a choice that was refused goes back
  menus.show(shown.answer.menus);
  drawTools();
}

const choose = (name, value) => sent.file === shown.file && send(shown.file, { ...sent.asked, [name]: value });
const current = () => shown.answer.tiles?.find(({ cell }) => sameCell(cell, board.cursor));

function correct(what, to) {
  const before = JSON.parse(sent.asked.corrections ?? "[]");
  choose("corrections", JSON.stringify([...before, [current().name, what, to]]));
}

/** While a tile is chosen, its tools take the place of the words. */
function chooseTile(cell) {
  tools.field.blur(); // what was typed goes to the tile that it was typed for
  board.setCursor(cell);
  drawTools();
  select(place);
}

function onTyped(text) {
  tools.field.value = text || current().text;
  tools.field.blur();
}

function done() {
  chooseTile(null);
  if (sent === shown) sayNotes(shown.answer);
}

const sayNotes = ({ trouble, notes }) => say(trouble || notes, trouble ? "error" : "info");

function drawTools() {
  [tilePanel.hidden, below.hidden] = [!current(), Boolean(current())];
  tileName.textContent = `Correct ${current()?.name}`;
  if (current()) tools.draw({ ...shown.answer.game, ...shown.answer });
}

function say(text, kind = "info") {
  Object.assign(message, { textContent: text, hidden: !text }).dataset.kind = kind;
}

function show(solved) {
  const isNew = solved.file !== shown.file;
  const opensInHints = isNew || solved.asked.rules !== shown.asked.rules ? solved.answer.showsHints : showsHints;
  shown = solved;
  const { answer } = solved;
  plays = answer.plays;
  [welcome.hidden, result.hidden] = [true, false];
  board.draw(answer.picture);
  felt.style.background = answer.game.felt;
  if (isNew) board.setCursor(null);
  tally.textContent = answer.tally;
  games.show(answer.games);
  sayNotes(answer);
  if (answer.hints) hints.show(answer.hints);
  const hasHints = Boolean(answer.hints) || answer.game.puzzle.length > 0;
  [hintsSwitch.hidden, next.hidden] = [!hasHints, answer.game.puzzle.length > 0];
  showHints(opensInHints && hasHints);
  if (isNew) below.scrollTop = 0;
}

function showHints(shows) {
  showsHints = shows;
  hintsSwitch.textContent = shows ? "Show the words" : "Hints";
  [hints.element.hidden, words.hidden, common.hidden] = [!(shows && shown.answer.hints), shows, shows || !plays.length];
  cover.show(shown.answer.game.puzzle, shown.answer.cover, !shows);
  list();
}

const listed = () => (showsHints ? [] : plays.filter((play) => !(play.obscure && common.input.checked)));

const swapsChip = ({ swapCount }) => swapCount > 0 && h("span.wb-chip", `${swapCount} swap${swapCount > 1 ? "s" : ""}`);

function list() {
  const row = (play, number) =>
    h(
      "button.wb-phone-word",
      { type: "button", onclick: () => select(number) },
      h("span.wb-phone-spelling", spelling(play), rarityChip(play), swapsChip(play)),
      h("span.wb-phone-meaning.wb-faint", play.definition),
      h("span", formatNumber(play.score)),
    );
  fill(words, listed().map(row));
  select(0);
}

function select(number) {
  const all = listed();
  place = Math.max(0, Math.min(number, all.length - 1));
  board.showPath((!board.cursor && all[place]?.path) || null, all[place]?.swaps);
  words.querySelector("[aria-current]")?.removeAttribute("aria-current");
  words.children[place]?.setAttribute("aria-current", "true");
  words.children[place]?.scrollIntoView({ block: "nearest" });
  next.disabled = place >= all.length - 1;
}

function picker(label, attributes) {
  const input = h("input", { type: "file", accept: "image/*", "aria-label": label, ...attributes });
  input.addEventListener("change", () => {
    if (input.files?.length) send(input.files[0]);
    input.value = "";
  });
  return h("label.wb-button", label, input);
}

const board = boardView({ onClick: (cell) => chooseTile(sameCell(cell, board.cursor) ? null : cell) });
const tools = tileTools({ current, correct, onTyped, onValued: done });
tools.field.addEventListener("blur", () => {
  const text = tools.field.value.trim();
  if (text && current() && text !== current().text) correct("tile", text);
});
const tileName = h("b.wb-grow");
const tilePanel = h("div.wb-stack.wb-phone-tile", h("div.wb-row", tileName, button("Done", done)), tools.element);
const felt = h("div.wb-phone-felt", board.element);
const [tally, words] = [h("b.wb-grow"), h("div.wb-phone-words")];
const common = checkbox("Hide obscure", list);
const [menus, games] = [settingsRow(choose), likelyGames((name) => choose("rules", name))];
const hints = hintsPanel((text) => choose("found", text));
const cover = coverPanel((name, value) => choose(name, name === "clue" ? value || " " : (value ?? 0)), board.showMarks);
const hintsSwitch = button("", () => showHints(!showsHints), { class: "wb-button wb-phone-switch" });
const head = h("div.wb-stack.wb-phone-head", menus.element, games.element, h("div.wb-row", tally, common, hintsSwitch));
const below = h("div.wb-phone-below", head, words, hints.element, cover.element);
const result = h("div.wb-phone-result", { hidden: true }, felt, below, tilePanel);
const welcome = h(
  "div.wb-phone-welcome",
  h("div.wb-figure", "Send a board"),
  h("div", "Choose a screenshot of the game, or take a photo of it. If a tile is misread, tap it."),
  h("div.wb-faint", "It goes to your computer by plain HTTP on the local network, and is not kept."),
);
const message = h("div.wb-message", { role: "status", hidden: true });
const next = button("Next word", () => (board.cursor ? done() : select(place + 1)), {
  class: "wb-button wb-primary",
  disabled: true,
});
const buttons = h("div.wb-phone-buttons", picker("Screenshot"), picker("Camera", { capture: "environment" }), next);
document.body.append(h("main.wb.wb-phone", welcome, result, message, buttons));
