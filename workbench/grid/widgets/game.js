// The practice game: a start screen, the round, and the review of review.js.

import { button, fill, formatNumber, h, menu, widget } from "../../ui/widget.js";
import { boardView } from "./board_view.js";
import { reviewPanel } from "./review.js";

function clockFace(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

const shapeName = (shape) => (shape.includes("#") ? "your shape" : shape || "your own");

function startCard({ onStart, onShape }) {
  const [rules, shapes] = [h("p"), h("div")];
  const start = button("Start", onStart, { class: "wb-button wb-primary wb-hunt-start" });
  const element = h("div.wb-hunt-card", h("div.wb-figure", "Word Hunt"), rules, shapes, start);
  function draw(round) {
    rules.textContent =
      `Drag across touching tiles, or type, to make words of ${round.minLength} letters or more. ` +
      `Longer words pay far more. You have ${round.seconds} seconds.`;
    const choice = menu(
      "Board",
      round.shapes.map((shape) => [shape, shapeName(shape)]),
      onShape,
    );
    const hadFocus = shapes.contains(document.activeElement);
    choice.input.value = round.shape;
    fill(shapes, choice);
    if (hadFocus) choice.input.focus();
  }
  return { element, draw, start };
}

function scoreboard() {
  const [score, count, clock] = ["score", "count", "clock"].map((name) => h(`div.wb-figure.wb-hunt-${name}`));
  const figure = (label, value) => h("div", h("div.wb-faint", label), value);
  const element = h(
    "div.wb-hunt-scoreboard.wb-panel",
    figure("Score", score),
    figure("Words", count),
    figure("Time", clock),
  );
  return { element, score, count, clock };
}

export default widget(({ model, root, act, watch, onKeys, signal }) => {
  // A round starts and ends here first, and Python hears of it when it is free.
  let [startedAt, ended, swipesSeen] = [null, false, 0];
  const over = () => ended || "plays" in model.get("_review");
  const playing = () => startedAt != null && !over();
  const secondsLeft = () => Math.max(0, model.get("_round").seconds - (Date.now() - (startedAt ?? Date.now())) / 1000);

  const bubble = h("div.wb-hunt-bubble", { role: "status" });
  const tell = (text, kind = "") => (Object.assign(bubble, { textContent: text }).dataset.kind = kind);
  const play = (move) => playing() && secondsLeft() > 0 && act("play", { move });
  const board = boardView({ onPath: play, onTrace: (_, word) => word && tell(word), canDrag: playing });
  const card = startCard({ onStart: start, onShape: (shape) => act("deal", { shape }) });
  const stage = h("div.wb-hunt-stage", bubble, board.element);
  const figures = scoreboard();
  const latest = h("div.wb-hunt-words");
  const typed = h("input.wb-input.wb-grow", {
    "aria-label": "Type a word",
    placeholder: "Type a word, then Enter",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 64,
    oninput: showTyped,
    onkeydown: ({ key }) => {
      if (key === "Enter" && typed.value) play(typed.value);
      if (key === "Enter" || key === "Escape") clearTyped();
    },
  });
  const during = h("div.wb-stack", h("div.wb-row", typed, button("Finish", finish)), latest);
  const review = reviewPanel({ board, tell });
  const newBoard = button("New board", () => act("deal"), { class: "wb-button wb-primary" });
  const after = h(
    "div.wb-stack",
    review.element,
    h(
      "div.wb-row",
      newBoard,
      button("Same board again", () => act("again")),
    ),
  );
  const side = h("div.wb-stack", figures.element, during, after);
  root.append(h("div.wb-columns.wb-hunt", h("div.wb-hunt-felt", card.element, stage), side));

  function start() {
    startedAt = Date.now();
    act("start", { at: startedAt });
    drawPhase();
    typed.focus({ preventScroll: true });
  }

  function finish() {
    if (root.contains(document.activeElement)) root.focus({ preventScroll: true });
    ended = true;
    act("finish");
    clearTyped();
    tell("Round over");
    drawPhase();
  }

  function showTyped() {
    typed.value = typed.value.replace(/[^a-z]/gi, "").toUpperCase();
    board.showPath(board.find(typed.value));
    if (typed.value) tell(typed.value);
  }

  function clearTyped() {
    typed.value = "";
    board.showPath(null);
  }

  function drawPhase() {
    const waiting = startedAt == null;
    [card.element.hidden, stage.hidden, side.hidden] = [!waiting, waiting, waiting];
    [during.hidden, after.hidden] = [!playing(), !("plays" in model.get("_review"))];
    tick();
  }

  function tick() {
    const face = over() ? "–" : clockFace(secondsLeft());
    if (figures.clock.textContent !== face) figures.clock.textContent = face;
    if (playing() && secondsLeft() === 0) finish();
  }

  watch("_round", () => {
    const hadFocus = after.contains(document.activeElement);
    [startedAt, ended, swipesSeen] = [model.get("_tally").startedAt, false, 0];
    board.draw(model.get("_round").picture);
    card.draw(model.get("_round"));
    clearTyped();
    tell("");
    drawPhase();
    if (hadFocus) card.start.focus({ preventScroll: true });
  });
  watch("_tally", () => {
    const tally = model.get("_tally");
    startedAt ??= tally.startedAt;
    figures.score.textContent = formatNumber(tally.score);
    figures.count.textContent = formatNumber(tally.count);
    fill(
      latest,
      tally.latest.map(([word, score]) => h("span.wb-chip", word, h("span.wb-faint", ` ${formatNumber(score)}`))),
    );
    if (tally.swipes > swipesSeen && playing()) {
      const { word, score, verdict } = tally.last;
      if (verdict === "accepted") tell(`✓ ${word} +${formatNumber(score)}`, "good");
      else tell(`✕ ${word}: ${verdict}`, "bad");
    }
    swipesSeen = tally.swipes;
    drawPhase();
  });
  watch("_review", () => {
    review.draw(model.get("_review"));
    drawPhase();
  });

  onKeys((event) => {
    if (over()) return review.move(event.key);
    if (!playing()) return event.key === "Enter" && (start(), true);
    if (!/^[a-z]$/i.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return false;
    typed.focus({ preventScroll: true });
    typed.value += event.key;
    showTyped();
    return true;
  });
  const timer = setInterval(tick, 100);
  signal.addEventListener("abort", () => clearInterval(timer));
});
