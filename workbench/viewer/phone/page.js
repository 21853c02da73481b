// The phone's page: the board at the top, its words below, and the buttons under the thumb.

import { boardView } from "../../grid/widgets/board_view.js";
import { settingsRow } from "../../ui/settings.js";
import { button, checkbox, fill, formatNumber, h } from "../../ui/widget.js";
import { hintsPanel } from "../hints.js";
import { likelyGames } from "../likely_games.js";
import { rarityChip } from "../play.js";

const { type = "", maxBytes, tooLarge } = document.body.dataset;
let plays = [];
let place = 0;
let showsHints = false;
let latest = 0; // a slow answer must not replace that of a later picture

// The picture on show, what was chosen for it, and its answer. The computer keeps none, so it is sent again.
let shown = { file: null, asked: { rules: "" }, answer: { menus: [] } };

async function send(file, asked = {}) {
  const number = ++latest;
  if (file.size > Number(maxBytes)) return say(tooLarge, "error");
  say("Reading the picture…");
  const address = `${location.pathname}?${new URLSearchParams(asked)}`;
  const answer = await fetch(address, { method: "POST", body: file, headers: { Accept: type } })
    .then((reply) => reply.json())
    .catch(() => ({ error: "The computer doesn't answer. Is it still listening, and on the same Wi-Fi?" }));
  if (number !== latest) return;
  if (answer.error) say(answer.error, "error");
  else show({ file, asked, answer });
  menus.show(shown.answer.menus); // a choice that was refused goes back
}

const choose = (name, value) => send(shown.file, { ...shown.asked, [name]: value });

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
  felt.style.background = answer.felt;
  tally.textContent = answer.tally;
  games.show(answer.games);
  say(answer.trouble || answer.notes, answer.trouble ? "error" : "info");
  if (answer.hints) hints.show(answer.hints);
  hintsSwitch.hidden = !answer.hints;
  showHints(opensInHints && Boolean(answer.hints));
  if (isNew) below.scrollTop = 0;
}

function showHints(shows) {
  showsHints = shows;
  hintsSwitch.textContent = shows ? "Show the words" : "Hints";
  [hints.element.hidden, words.hidden, common.hidden] = [!shows, shows, shows || !plays.length];
  list();
}

const listed = () => (showsHints ? [] : plays.filter((play) => !(play.obscure && common.input.checked)));

function list() {
  const row = (play, number) =>
    h(
      "button.wb-phone-word",
      { type: "button", onclick: () => select(number) },
      h("b", play.word),
      rarityChip(play),
      h("span.wb-phone-meaning.wb-faint", play.definition),
      h("span", formatNumber(play.score)),
    );
  fill(words, listed().map(row));
  select(0);
}

function select(number) {
  const all = listed();
  place = Math.max(0, Math.min(number, all.length - 1));
  board.showPath(all[place]?.path ?? null, all[place]?.swaps);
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

const board = boardView();
const felt = h("div.wb-phone-felt", board.element);
const [tally, words] = [h("b.wb-grow"), h("div.wb-phone-words")];
const common = checkbox("Hide obscure", list);
const [menus, games] = [settingsRow(choose), likelyGames((name) => choose("rules", name))];
const hints = hintsPanel((text) => choose("found", text));
const hintsSwitch = button("", () => showHints(!showsHints), { class: "wb-button wb-phone-switch" });
const head = h("div.wb-stack.wb-phone-head", menus.element, games.element, h("div.wb-row", tally, common, hintsSwitch));
const below = h("div.wb-phone-below", head, words, hints.element);
const result = h("div.wb-phone-result", { hidden: true }, felt, below);
const welcome = h(
  "div.wb-phone-welcome",
  h("div.wb-figure", "Send a board"),
  h("div", "Choose a screenshot of the game, or take a photo of it."),
  h("div.wb-faint", "It goes to your computer by plain HTTP on the local network, and is not kept."),
);
const message = h("div.wb-message", { role: "status", hidden: true });
const next = button("Next word", () => select(place + 1), { class: "wb-button wb-primary", disabled: true });
const buttons = h("div.wb-phone-buttons", picker("Screenshot"), picker("Camera", { capture: "environment" }), next);
document.body.append(h("main.wb.wb-phone", welcome, result, message, buttons));
