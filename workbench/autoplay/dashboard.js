// Nothing here changes size during a run: that could shift a practice game on the same page under the mouse.

import { settingsRow } from "../ui/settings.js";
import { fileChooser, sendFile } from "../ui/upload.js";
import { button, fill, formatNumber, h, keyHints, widget } from "../ui/widget.js";
import { calibrator } from "./calibrator.js";

const ROOM_ABOVE = 52; // pixels kept over the word being played, for the two before it
const IS_LOCAL =
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) || !location.protocol.startsWith("http");

/**
 * Why there is no live play here, and a way to bring a picture instead.
 * @param {import("../ui/widget.js").Page} page
 */
function pictureOffer({ model, root, act }) {
  async function send(file) {
    if (file && !(await sendFile(act, file))) act("trouble", { text: `${file.name} can't be opened.` });
  }
  const chooser = fileChooser(([file]) => send(file));
  root.addEventListener("paste", (event) => send(event.clipboardData?.files[0]));
  const elsewhere = `Python runs on ${location.hostname}. Live play uses the screen and the mouse of that computer.`;
  const reason = model.get("_no_screen") || (IS_LOCAL ? "" : elsewhere);
  const offer = h(
    "div.wb-row",
    button("Choose a picture", () => chooser.click()),
    "or click here and paste one.",
    chooser,
  );
  return h("div.wb-panel.wb-stack.wb-live-notice", { hidden: !reason }, h("div", reason), offer);
}

/**
 * The words. Pointing at one shows its path; on the user's turn, pressing one plays it.
 * @param {import("../ui/widget.js").Page} page
 */
function wordList({ model, act, watch }) {
  const element = h("div.wb-live-words.wb-scroll", { onmouseleave: () => act("point", { index: null }) });
  let rows = [];

  function row({ word, score, swaps, obscure, risky, startsFamily }, index) {
    const point = () => act("point", { index });
    const press = () => (model.get("_figures").choosing ? act("choose", { choice: String(index + 1) }) : point());
    const label = [
      h("b", word, obscure && "†"),
      h("span.wb-faint.wb-grow", swaps && `swap ${swaps}`, risky && "risky"),
      formatNumber(score),
    ];
    return button(label, press, {
      class: "wb-live-word",
      "data-word": word,
      "data-define": word,
      "data-starts-family": startsFamily,
      tabindex: index ? -1 : 0,
      onmouseenter: point,
      onfocus: point,
    });
  }

  element.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    rows[rows.indexOf(event.target) + by]?.focus();
    event.preventDefault();
    event.stopPropagation();
  });
  watch("_words", () => {
    rows = model.get("_words").map(row);
    fill(element, rows);
  });
  watch(["_words", "_figures"], () => {
    const { played, word } = model.get("_figures");
    const done = new Set(played);
    for (const each of rows) {
      each.toggleAttribute("data-played", done.has(each.dataset.word));
      each.toggleAttribute("data-shown", each.dataset.word === word);
    }
    const shown = rows.find((each) => each.dataset.word === word);
    if (shown && played.length && !element.matches(":hover, :focus-within")) {
      element.scrollTop = shown.offsetTop - ROOM_ABOVE;
    }
  });
  return element;
}

export default widget((page) => {
  const { model, root, act, watch, onKeys, signal } = page;
  const [main, playing, watching] = [0, 1, 2].map(() => settingsRow((name, value) => act("set", { name, value })));
  const options = h("details", h("summary", "Options"), playing.element);
  const start = button("Start", () => act("start"), { class: "wb-button wb-primary" });
  const stop = button("Stop", () => act("stop"));
  const doing = h("div.wb-live-doing.wb-grow", { role: "status" });
  const bar = h("progress", { max: 1, "aria-label": "Progress" });
  const preview = h("div.wb-live-preview.wb-panel");
  const [word, points, count, speed] = ["word", "points", "count", "speed"].map((name) =>
    h(`div.wb-figure.wb-live-${name}-now`),
  );
  const figure = (label, value) => h("div", h("div.wb-faint", label), value);
  const typed = h("input.wb-input.wb-grow", {
    "aria-label": "A word to play",
    placeholder: "Press a word above, or type one and Enter",
    maxlength: 25,
    onkeydown: ({ key }) => {
      if (key !== "Enter" || !typed.value) return;
      act("choose", { choice: typed.value });
      typed.value = "";
    },
  });
  const choices = h(
    "fieldset.wb-row",
    typed,
    button("Shuffle", () => act("choose", { choice: "0" })),
  );
  const warning = h("div.wb-message.wb-live-warning", { role: "alert", "data-kind": "error" });
  const log = h("div.wb-live-log.wb-panel.wb-scroll", { role: "log", "aria-label": "Log", tabindex: 0 });

  root.classList.add("wb-live");
  root.append(
    pictureOffer(page),
    main.element,
    h("div.wb-row.wb-live-run", start, stop, doing),
    bar,
    h(
      "div.wb-live-figures.wb-panel",
      figure("Word", word),
      figure("Points", points),
      figure("Played", count),
      figure("Words/s", speed),
    ),
    h("div.wb-live-view", preview, wordList(page)),
    watching.element,
    choices,
    log,
    warning,
    options,
    ...calibrator(page),
    keyHints(["Esc", "stops the mouse, from any window"], ["↑ ↓", "show a word's path"]),
  );

  watch("_form", () => {
    const form = model.get("_form");
    main.show(form.main);
    playing.show(form.playing);
    watching.show(form.watching);
    options.hidden = !form.playing.length;
  });
  watch(["_work", "_form"], () => {
    const [running, { mode }] = [Boolean(model.get("_work").label), model.get("_form")];
    const hadFocus = start.matches(":focus") || stop.matches(":focus");
    start.disabled = running || (Boolean(model.get("_no_screen")) && mode !== "folder");
    stop.disabled = !running;
    main.element.disabled = playing.element.disabled = running;
    choices.hidden = mode !== "choose";
    if (hadFocus) (running ? stop : start).focus({ preventScroll: true });
  });
  watch("_figures", () => {
    const figures = model.get("_figures");
    const ready = model.get("_no_screen")
      ? "No screen here. A folder can still be watched."
      : "Put the game in sight, and press Start.";
    doing.textContent = doing.title = figures.doing || ready;
    word.textContent = figures.word || "–";
    points.textContent = figures.points == null ? "?" : formatNumber(figures.points);
    count.textContent = formatNumber(figures.played.length);
    speed.textContent = figures.speed.toFixed(1);
    Object.assign(warning, { textContent: figures.warning, hidden: !figures.warning });
    bar.value = figures.progress;
    choices.disabled = !figures.choosing;
  });
  watch("_preview", () => {
    if (model.get("_preview")) preview.innerHTML = model.get("_preview");
    else fill(preview, h("span.wb-faint", "The board shows here, as the workbench sees it."));
  });
  watch("_lines", () => {
    fill(
      log,
      model.get("_lines").map((line) => h("div", line)),
    );
    log.scrollTop = log.scrollHeight;
  });
  signal.addEventListener("abort", () => fill(doing, "Stopped with the kernel."));
  onKeys(({ key }) => {
    if (!["Escape", "Enter", " "].includes(key) || stop.disabled) return false;
    act("stop");
    return true;
  });
});
