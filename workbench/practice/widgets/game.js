// The practice game: the start card, the round, and then the review.

import { boardView, sameCell } from "../../grid/widgets/board_view.js";
import { settingsRow } from "../../ui/settings.js";
import {
  asLetters,
  button,
  checkbox,
  fill,
  find,
  formatNumber,
  h,
  hasFocus,
  isLetter,
  widget,
} from "../../ui/widget.js";
import { reviewPanel } from "./review.js";

const HOW_TO_PLAY = {
  touching: "Drag across touching tiles",
  sides: "Drag across tiles that share a side",
  any: "Click any tiles and then Enter",
};
const DOUBLE_CLICK_MS = 300;

function clockFace(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Put a count at the bottom left of each tile. `hints` holds [row, column, count]. */
function drawHints(board, hints) {
  board.querySelector(".wb-practice-hints")?.remove();
  const badges = hints.map(([row, column, count]) => {
    const width = Math.max(30, 12 * String(count).length + 8);
    const badge = `<rect y="-15" width="${width}" height="30" rx="15"/><text x="${width / 2}" y="6">${count}</text>`;
    return `<g transform="translate(${100 * column - 50} ${100 * row + 35})">${badge}</g>`;
  });
  find(board, ".wb-tiles").insertAdjacentHTML("beforeend", `<g class="wb-practice-hints">${badges.join("")}</g>`);
}

/** @param {import("../../ui/widget.js").Page} page */
function startCard({ model, act, watch, caughtUp }, onStart) {
  const [title, rules, targets] = [h("div.wb-figure"), h("p"), h("div.wb-stack")];
  const menus = settingsRow(choose);
  const start = button("Start", begin, { class: "wb-button wb-primary wb-practice-start" });
  let [unanswered, isWanted] = [0, false];

  /** A choice brings another board, so a Start that comes before it has to wait. */
  async function choose(name, value) {
    unanswered++;
    act("set", { name, value });
    await caughtUp();
    unanswered--;
    if (model.get("message").kind === "error") isWanted = false;
    if (isWanted) begin();
    else start.textContent = "Start";
  }

  function begin() {
    isWanted = unanswered > 0;
    start.textContent = isWanted ? "Dealing…" : "Start";
    if (!isWanted) onStart();
  }

  watch("_round", () => {
    const round = model.get("_round");
    title.textContent = round.title;
    rules.textContent =
      `${HOW_TO_PLAY[round.moves]}, or type, to make words of ${round.minLength} letters or more. ` +
      (round.seconds ? `You have ${round.seconds} seconds.` : "Press Finish when you have had enough.");
    const label = (word) => (round.obscureTargets.includes(word) ? `${word} (obscure)` : word);
    const chips = round.targets.map((word) => h("b.wb-chip", { "data-define": word, tabindex: 0 }, label(word)));
    fill(targets, "Remember these, and find them:", h("div.wb-chips", chips));
    targets.hidden = !chips.length;
    menus.show(round.menus);
  });
  return { element: h("div.wb-practice-card", title, rules, targets, menus.element, start), start, begin };
}

function scoreboard() {
  const [score, count, clock] = ["score", "count", "clock"].map((name) => h(`div.wb-figure.wb-practice-${name}`));
  const figure = (label, value) => h("div", h("div.wb-faint", label), value);
  const element = h(
    "div.wb-practice-scoreboard.wb-panel",
    figure("Score", score),
    figure("Words", count),
    figure("Time", clock),
  );
  return { element, score, count, clock };
}

export default widget((page) => {
  const { model, root, act, watch, onKeys, signal } = page;
  // A round starts and ends here first, and Python hears of it when it is free. Before Start, startedAt is 0.
  let [startedAt, ended, swipesSeen] = [0, false, 0];
  // Where tiles need not touch, a word is picked a click at a time.
  let [picked, pickedAt] = [[], 0];
  const picks = () => model.get("_round").moves === "any";
  const reviewing = () => "plays" in model.get("_review");
  const over = () => ended || reviewing();
  const playing = () => startedAt > 0 && !over();
  const limit = () => model.get("_round").seconds ?? Infinity;
  const secondsGone = () => Math.min(limit(), startedAt && (Date.now() - startedAt) / 1000);
  const secondsLeft = () => limit() - secondsGone();

  const bubble = h("div.wb-practice-bubble", { role: "status" });
  function tell(text, kind = "") {
    bubble.textContent = text;
    bubble.dataset.kind = kind;
  }
  const play = (move) => playing() && secondsLeft() > 0 && act("play", { move, seconds: secondsGone() });
  const board = boardView({
    onPath: (path) => {
      if (picked.length) setPicked([]);
      play(path);
    },
    onTrace: (_, word) => word && tell(word),
    onClick: (cell) => (playing() && picks() ? pick(cell) : review.pickTile(cell)),
    canDrag: playing,
  });
  const card = startCard(page, start);
  const stage = h("div.wb-practice-stage", bubble, board.element);
  const felt = h("div.wb-practice-felt", card.element, stage);
  const figures = scoreboard();
  const [latest, targets] = [h("div.wb-chips.wb-practice-latest"), h("div.wb-chips.wb-practice-targets")];
  // On a phone, the field would bring up a keyboard that covers the board.
  const focusForPlay = () => (matchMedia("(pointer: coarse)").matches ? root : typed).focus({ preventScroll: true });
  const hints = checkbox("Hint: how many common words start at each tile", (shown) => {
    act("hints", { shown });
    focusForPlay();
  });
  const typed = h("input.wb-input.wb-grow", {
    "aria-label": "Type a word",
    placeholder: "Type a word, then Enter",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 64,
    // While an accent is being composed, a change to the field would drop it.
    oninput: (event) => event.isComposing || showTyped(),
    oncompositionend: showTyped,
    onkeydown: ({ key }) => {
      if (key === "Enter") enter();
      if (key === "Escape") clearTyped();
    },
  });
  const enterButton = button("Enter", enter, { class: "wb-button wb-primary" });
  const during = h("div.wb-stack", h("div.wb-row", typed, enterButton, button("Finish", finish)), hints, latest);
  const review = reviewPanel(page, board, tell);
  const newBoard = button("New board", () => act("deal"), { class: "wb-button wb-primary" });
  const again = button("Same board again", () => act("again"));
  const after = h("div.wb-stack", review.element, h("div.wb-row", newBoard, again));
  const side = h("div.wb-stack", figures.element, targets, during, after);
  root.append(h("div.wb-columns.wb-practice", felt, side));

  function start() {
    const hadFocus = hasFocus(root);
    startedAt = Date.now();
    act("start", { at: startedAt });
    drawPhase();
    if (hadFocus) focusForPlay();
  }

  function finish() {
    if (root.matches(":focus-within")) root.focus({ preventScroll: true });
    act("finish", { seconds: secondsGone() });
    ended = true;
    clearTyped();
    tell("Round over");
    drawPhase();
  }

  function pick(cell) {
    if (!board.spell([cell]) || (sameCell(cell, picked.at(-1)) && Date.now() - pickedAt < DOUBLE_CLICK_MS)) return;
    const others = picked.filter((each) => !sameCell(each, cell));
    pickedAt = Date.now();
    setPicked(others.length < picked.length ? others : [...picked, cell]);
  }

  function setPicked(path) {
    [picked, typed.value] = [path, ""];
    board.showPath(path);
    tell(board.spell(path));
  }

  function enter() {
    if (typed.value || picked.length) play(typed.value || picked);
    clearTyped();
  }

  function showTyped() {
    picked = [];
    typed.value = asLetters(typed.value, model.get("_round").alphabet);
    board.showPath(board.find(typed.value));
    if (typed.value) tell(typed.value);
  }

  function clearTyped() {
    [picked, typed.value] = [[], ""];
    board.showPath(null);
  }

  /** A drill's word shows as blanks until it is found, or the round is over. */
  function target(word) {
    const found = model.get("_tally").targetsFound.includes(word);
    if (!found && !over()) return h("span.wb-chip", "_ ".repeat(word.length).trim());
    return h("b.wb-chip", { "data-found": found, "data-define": word }, `${found ? "✓" : "✕"} ${word}`);
  }

  function drawPhase() {
    const waiting = !startedAt && !reviewing();
    [card.element.hidden, stage.hidden, side.hidden] = [!waiting, waiting, waiting];
    [during.hidden, after.hidden] = [!playing(), !reviewing()];
    enterButton.hidden = !picks();
    fill(targets, model.get("_round").targets.map(target));
    targets.hidden = !targets.children.length;
    drawHints(board.element, (playing() && model.get("_tally").hints) || []);
    tick();
  }

  function tick() {
    const face = over() ? "–" : clockFace(limit() < Infinity ? secondsLeft() : Math.floor(secondsGone()));
    if (figures.clock.textContent !== face) figures.clock.textContent = face;
    if (playing() && secondsLeft() <= 0) finish();
  }

  watch("_round", () => {
    const hadFocus = root.matches(":focus") || after.matches(":focus-within");
    [startedAt, ended, swipesSeen] = [model.get("_tally").startedAt ?? 0, false, 0];
    board.draw(model.get("_round").picture);
    felt.style.background = model.get("_round").felt;
    clearTyped();
    tell("");
    drawPhase();
    if (hadFocus) card.start.focus({ preventScroll: true });
  });
  watch("_tally", () => {
    const tally = model.get("_tally");
    startedAt ||= tally.startedAt ?? 0;
    figures.score.textContent = formatNumber(tally.score);
    figures.count.textContent = formatNumber(tally.count);
    hints.input.checked = Boolean(tally.hints);
    const chip = ([word, score]) =>
      h("span.wb-chip", { "data-define": word }, word, h("span.wb-faint", ` ${formatNumber(score)}`));
    fill(latest, tally.latest.map(chip));
    if (tally.swipes > swipesSeen && playing()) {
      const { word, score, verdict } = tally.last;
      if (verdict === "accepted") tell(`✓ ${word} +${formatNumber(score)}`, "good");
      else tell(`✕ ${word}: ${verdict}`, "bad");
    }
    swipesSeen = tally.swipes;
    drawPhase();
  });
  watch("_review", drawPhase);

  onKeys(({ key, ctrlKey, metaKey, altKey }) => {
    if (over()) return review.onKey(key);
    if (playing() && isLetter(key) && !(ctrlKey || metaKey || altKey)) {
      typed.focus({ preventScroll: true });
      typed.value += key;
      showTyped();
    } else if (!playing() && key === "Enter") card.begin();
    else if (picked.length && key === "Enter") enter();
    else if (picked.length && key === "Backspace") setPicked(picked.slice(0, -1));
    else if (picked.length && key === "Escape") setPicked([]);
    else return false;
    return true;
  });
  const timer = setInterval(tick, 100);
  signal.addEventListener("abort", () => clearInterval(timer));
});
