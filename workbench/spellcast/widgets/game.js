// Nothing in the console moves or changes size during a game, so that a hand or autoplay finds it where it was.

import { boardView } from "../../grid/widgets/board_view.js";
import { button, checkbox, fill, find, h, keyHints, menu, widget } from "../../ui/widget.js";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const OPPONENTS = [
  ["", "nobody"],
  ["everyday", "the adviser, everyday words"],
  ["adviser", "the adviser, every word"],
];
const THINKING_MS = 900;
const SHOWING_MS = 1800;

const gemCount = (count, title) =>
  h("span.wb-sc-count", { title }, h("span.wb-sc-gem.wb-held", { role: "img", "aria-label": title }), String(count));

const wordOf = ({ word, obscure }) =>
  word ? h("span", { "data-define": word, class: obscure && "wb-sc-obscure" }, word) : "no word";

export default widget(({ model, root, act, watch, onKeys, signal }) => {
  const state = () => model.get("_state");
  let [typed, dragged] = ["", ""];
  /** @type {{ cell?: number[] } | null} {} while choosing the tile, then { cell } while choosing the letter */
  let swap = null;
  let timer;

  const board = boardView({
    canDrag: () => state().mine && !swap,
    onClick: (cell) => swap && chooseTile(cell),
    onPath: (path) => act("play", { move: path }),
    onTrace(path, word) {
      [typed, dragged] = ["", word];
      if (path.length > 1) act("preview", { word, path });
      draw();
    },
  });

  const powers = { shuffle: () => act("shuffle"), swap: toggleSwap, hint: () => act("hint") };
  const powerButtons = Object.entries(powers).map(([name, use]) => {
    const label = name[0].toUpperCase() + name.slice(1);
    const cost = gemCount(state().costs[name], "cost in gems");
    return button([label, cost], use, { "data-power": name });
  });

  const letters = ALPHABET.map((letter) => button(letter, () => chooseLetter(letter), { "data-letter": letter }));
  const picker = h(
    "div.wb-sc-picker",
    { role: "group", "aria-label": "The new letter" },
    letters,
    button("✕", toggleSwap, { "aria-label": "Cancel" }),
  );
  const [line, ending, purse] = [
    h("div.wb-sc-line", { role: "status" }),
    h("div.wb-sc-ending"),
    h("div.wb-sc-purse", { role: "img" }),
  ];
  const field = h("div.wb-sc-field", board.element, picker, ending);
  const [round, scores, turns, cards] = [
    h("span.wb-title.wb-grow"),
    h("div.wb-sc-scores"),
    h("table.wb-table"),
    h("div.wb-sc-cards"),
  ];
  const obscureKey = h("div.wb-faint", "* An obscure word");
  const seed = h("span.wb-faint");
  const reason = h("div.wb-panel.wb-sc-reason");
  const common = checkbox("Review with common words only", (common) => act("common", { common }));
  const skip = button("Skip turn", () => act("skip"));
  const opponent = menu("Against", OPPONENTS, (opponent) => act("opponent", { opponent }));

  root.classList.add("wb-sc");
  root.append(
    h(
      "div.wb-columns",
      h("div.wb-sc-console", line, field, purse, h("div.wb-sc-powers", powerButtons)),
      h(
        "div.wb-stack.wb-sc-side",
        h("div.wb-row", round, seed, skip),
        scores,
        turns,
        obscureKey,
        cards,
        common,
        reason,
        h(
          "div.wb-row",
          opponent,
          button("New game", () => act("new")),
        ),
      ),
    ),
    keyHints(
      ["A–Z", "type a word"],
      ["Enter", "play it"],
      ["1", "shuffle"],
      ["2", "swap: arrows to the tile, then its letter"],
      ["3", "hint"],
      ["Esc", "cancel"],
    ),
  );

  function toggleSwap() {
    [swap, typed] = [swap ? null : {}, ""];
    board.setCursor(null);
    draw();
  }

  function chooseTile(cell) {
    swap = { cell };
    board.setCursor(cell);
    // The letters go below the tile, or above one in the lower half, so that it stays in sight.
    const tile = find(
      board.element,
      `.wb-tile[data-row="${cell[0]}"][data-column="${cell[1]}"]`,
    ).getBoundingClientRect();
    const { top, bottom } = field.getBoundingClientRect();
    const isLow = tile.top > (top + bottom) / 2;
    picker.style.top = isLow ? "auto" : `${tile.bottom - top + 4}px`;
    picker.style.bottom = isLow ? `${bottom - tile.top + 4}px` : "auto";
    draw();
  }

  function chooseLetter(letter) {
    act("swap", { cell: board.cursor, letter });
    toggleSwap();
  }

  function type(word) {
    typed = word;
    if (word) act("preview", { word });
    draw();
  }

  function swapKey(key) {
    if (/^[a-z]$/i.test(key) && board.cursor) chooseLetter(key.toUpperCase());
    else if (key === "Enter" && board.cursor) chooseTile(board.cursor);
    else if (key === "Escape") toggleSwap();
    else if (!board.moveCursor(key)) return false;
    else if (swap?.cell) chooseTile(board.cursor);
    return true;
  }

  function wordKey(key) {
    if (/^[a-z]$/i.test(key)) type(typed + key.toUpperCase());
    else if (key === "Backspace") type(typed.slice(0, -1));
    else if (key === "Escape" && typed) type("");
    else if (key === "Enter" && typed) {
      act("play", { move: typed });
      type("");
    } else return false;
    return true;
  }

  function onKey({ key, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey || !state().mine) return false;
    if (/^[123]$/.test(key)) powerButtons[Number(key) - 1].click();
    else if (!(swap ? swapKey(key) : wordKey(key))) return false;
    root.focus({ preventScroll: true });
    return true;
  }
  onKeys(onKey, { repeats: ["Backspace"] });

  /** What the line above the board says: [kind, ...content]. */
  function headline() {
    const { mine, shown, result } = state();
    const [word, preview, message] = [dragged || typed, model.get("_preview"), model.get("message")];
    const scored = (letters, score) => ["word", letters, score != null && h("span.wb-sc-points", `+${score}`)];
    if (swap) return ["info", swap.cell ? "Choose the new letter" : "Choose a tile to swap"];
    if (word) return scored(word, preview.word === word ? preview.score : null);
    if (message.text) return [message.kind, message.text];
    if (shown) return scored(wordOf(shown), shown.score);
    return ["info", result ? "Game over" : mine ? "Drag across a word, or type it" : "The adviser is thinking"];
  }

  function draw() {
    const { mine, purses, costs } = state();
    const [kind, ...content] = headline();
    line.dataset.kind = kind;
    fill(line, h("span", content));
    const preview = model.get("_preview");
    if (!typed || preview.word === typed) board.showPath(typed ? (preview.path ?? board.find(typed)) : null);
    picker.hidden = !swap?.cell;
    for (const power of powerButtons) power.disabled = !mine || purses[0] < costs[power.dataset.power ?? ""];
    powerButtons[1].setAttribute("aria-pressed", String(Boolean(swap)));
  }

  function drawStanding() {
    const { mine, result, purses, slots, rounds } = state();
    field.classList.toggle("wb-dimmed", !mine);
    skip.disabled = !mine;
    common.input.checked = state().common;
    reason.hidden = !state().reason;
    fill(reason, h("b", "The adviser's reasoning: "), state().reason);
    Object.assign(ending, { textContent: result, hidden: !result });
    round.textContent = result ? "Game over" : `Round ${state().round} of ${rounds}`;
    seed.textContent = `seed ${state().seed}`;
    purse.setAttribute("aria-label", `Gems held: ${purses[0]} of ${slots}`);
    fill(
      purse,
      Array.from({ length: slots }, (_, n) => h(n < purses[0] ? "span.wb-sc-gem.wb-held" : "span.wb-sc-gem")),
    );
    fill(
      scores,
      state().scores.map((score, player) =>
        h(
          "div.wb-panel",
          { "aria-current": !result && mine === !player && "true" },
          h("div.wb-faint", player ? "Adviser" : "You"),
          h("span.wb-figure", String(score)),
          h("span.wb-faint", result ? ` with ${purses[player]} for gems` : " points"),
          !result && gemCount(purses[player], "gems held"),
        ),
      ),
    );
  }

  function drawTurns() {
    const { verdicts, replies, rounds, purses } = state();
    const inspected = model.get("_inspected");
    const played = (play) => play && [wordOf(play), " ", h("b", String(play.score)), gemCount(play.gems, "gems left")];
    const row = (_, n) => {
      const verdict = verdicts[n];
      const open = () => act("inspect", { round: n + 1 });
      const best = {
        "data-round": n + 1,
        "aria-expanded": String(inspected.round === n + 1),
        title: "Show both paths",
      };
      return h(
        "tr",
        { "aria-selected": String(inspected.round === n + 1) },
        h("td.wb-faint", String(n + 1)),
        h("td", played(verdict?.play)),
        h("td", verdict && button(played(verdict.best), open, best)),
        h("td.wb-number", verdict && (verdict.lost ? String(verdict.lost) : "✓")),
        purses.length > 1 && h("td", played(replies[n])),
      );
    };
    const lost = h("th.wb-number", { title: "Expected final points, counting what gems are worth" }, "Given up");
    const focused = turns.querySelector(":focus")?.getAttribute("data-round");
    fill(
      turns,
      h("thead", h("tr", h("th"), h("th", "You"), h("th", "Best play"), lost, purses.length > 1 && h("th", "Adviser"))),
      h("tbody", Array.from({ length: rounds }, row)),
    );
    for (const best of turns.querySelectorAll("button")) {
      if (best.dataset.round === focused) best.focus({ preventScroll: true });
    }
    obscureKey.hidden = !root.querySelector(".wb-sc-obscure");
    fill(
      cards,
      (inspected.cards ?? []).map(({ title, picture, detail }) =>
        h("div", h("b", title), Object.assign(h("div"), { innerHTML: picture }), h("div.wb-faint", detail)),
      ),
    );
  }

  watch("_picture", () => board.draw(model.get("_picture")));
  watch("_state", () => {
    const { mine, result, shown, step } = state();
    if (swap && (!mine || state().purses[0] < state().costs.swap)) toggleSwap();
    drawStanding();
    clearTimeout(timer);
    if (!mine && !result) timer = setTimeout(() => act("advance", { step }), shown ? SHOWING_MS : THINKING_MS);
  });
  watch(["_state", "_asking"], () => {
    opponent.input.value = state().opponent;
  });
  watch(["_state", "_inspected"], drawTurns);
  watch(["_state", "_preview", "message"], draw);
  signal.addEventListener("abort", () => clearTimeout(timer));
});
