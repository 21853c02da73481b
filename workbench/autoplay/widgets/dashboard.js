// Nothing here changes size during a run: that could shift a practice game on the same page under the mouse.

import { button, checkbox, fill, formatNumber, h, keyHints, menu, widget } from "../../ui/widget.js";
import { calibrator } from "./calibrator.js";

const GAMES = [
  ["wordhunt", "Word Hunt"],
  ["spellcast", "SpellCast"],
];
const MODES = [
  ["play", "Play it for me"],
  ["choose", "Play what I choose"],
  ["watch", "Watch the screen"],
  ["folder", "Watch a folder"],
];
const MAX_PICTURE_BYTES = 9e6; // a Jupyter server takes no longer message
const IS_LOCAL =
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) || !location.protocol.startsWith("http");

/** The fields that hold the settings. Each shows only where `applies(settings)`. */
function settingFields({ model, act, watch }) {
  const fields = [];
  const set = (name, value) => act("set", { name, value });
  const keep = (name, field, applies = () => true) => (fields.push({ name, field, applies }), field);
  const typed = (name, label, attributes, parse, applies) => {
    const input = h("input.wb-input", { ...attributes, onchange: () => set(name, parse(input.value)) });
    return keep(name, Object.assign(h("label.wb-field", label, input), { input }), applies);
  };
  const number = (name, label, min, max, applies) => typed(name, label, { type: "number", min, max }, Number, applies);
  const tick = (name, label, applies) =>
    keep(
      name,
      checkbox(label, (value) => set(name, value)),
      applies,
    );
  const playing = ({ mode }) => mode === "play" || mode === "choose";
  const hunting = (settings) => settings.game === "wordhunt" && playing(settings);
  const casting = (settings) => settings.game === "spellcast" && playing(settings);

  const mode = keep(
    "mode",
    menu("Mode", MODES, (value) => set("mode", value)),
  );
  const game = menu("Game", GAMES, (value) => {
    if (mode.input.value === "choose") set("mode", "play");
    set("game", value);
  });
  const main = h(
    "fieldset.wb-row",
    keep("game", game),
    mode,
    tick("dry_run", "Dry run", playing),
    typed("folder", "Folder", { spellcheck: "false" }, String, ({ mode }) => mode === "folder"),
    number("swaps", "Swaps", 0, 3, (settings) => settings.game === "spellcast" && !playing(settings)),
  );
  const more = h(
    "fieldset.wb-row",
    number("seconds", "Seconds", 1, 600, hunting),
    number("press", "First tile, ms", 1, 2000, hunting),
    number("tile", "Other tiles, ms", 1, 2000, hunting),
    number("gap", "Between words, ms", 1, 2000, hunting),
    tick("press_start", "Press the game's Start", hunting),
    tick("likely_only", "Leave out the rarest words", hunting),
    number("round", "Round now", 1, 5, casting),
    number("gems", "Gems, if they can't be seen", 0, 10, casting),
  );
  const options = h("details", h("summary", "Options"), more);

  watch("_settings", () => {
    const settings = model.get("_settings");
    for (const { name, field, applies } of fields) {
      field.hidden = !applies(settings);
      field.input[field.input.type === "checkbox" ? "checked" : "value"] = settings[name];
    }
    mode.input.querySelector("[value=choose]").disabled = settings.game !== "spellcast";
    options.hidden = !playing(settings);
  });
  watch("_work", () => (main.disabled = more.disabled = Boolean(model.get("_work").label)));
  return { main, options };
}

/** The words. Pointing at one shows its path; on the user's turn, pressing one plays it. */
function wordList({ model, act, watch }) {
  const element = h("div.wb-live-words.wb-scroll", { onmouseleave: () => act("point", { index: null }) });
  const row = ([word, score, changes], index) => {
    const point = () => act("point", { index });
    const press = () => (model.get("_figures").choosing ? act("choose", { choice: String(index + 1) }) : point());
    const attributes = {
      class: "wb-live-word",
      "data-word": word,
      tabindex: index ? -1 : 0,
      onmouseenter: point,
      onfocus: point,
    };
    return button(
      [h("b", word), h("span.wb-faint.wb-grow", changes && `swap ${changes}`), formatNumber(score)],
      press,
      attributes,
    );
  };
  element.addEventListener("keydown", (event) => {
    const next = { ArrowDown: event.target.nextElementSibling, ArrowUp: event.target.previousElementSibling }[
      event.key
    ];
    if (next === undefined) return;
    next?.focus();
    event.preventDefault();
    event.stopPropagation();
  });
  watch("_plays", () => {
    const hadFocus = element.contains(document.activeElement);
    fill(element, model.get("_plays").map(row));
    if (hadFocus) (element.firstChild ?? element.closest(".wb")).focus({ preventScroll: true });
  });
  watch(["_plays", "_figures"], () => {
    const { played, word } = model.get("_figures");
    const done = new Set(played);
    for (const child of element.children) {
      child.toggleAttribute("data-played", done.has(child.dataset.word));
      child.toggleAttribute("data-shown", child.dataset.word === word);
    }
    const shown = element.querySelector("[data-shown]");
    if (shown && played.length && !element.matches(":hover, :focus-within")) element.scrollTop = shown.offsetTop - 52;
  });
  return element;
}

/** Why there is no live play here, and a way to bring a picture instead. */
function pictureOffer({ model, root, act }) {
  async function send(file) {
    if (!file) return;
    if (file.size > MAX_PICTURE_BYTES)
      act("trouble", { text: "That picture is too large here. Give it to wb.BoardViewer()." });
    else act("picture", {}, [await file.arrayBuffer()]);
  }
  const chooser = h("input", {
    type: "file",
    accept: "image/*,.heic",
    hidden: true,
    onchange: () => send(chooser.files[0]),
  });
  root.addEventListener("paste", (event) => send(event.clipboardData.files[0]));
  const elsewhere = `Python runs on ${location.hostname}. Live play uses the screen and the mouse of that computer.`;
  const reason = model.get("_facts").noScreen ?? (IS_LOCAL ? "" : elsewhere);
  const offer = h(
    "div.wb-row",
    button("Choose a picture", () => chooser.click()),
    "or click here and paste one.",
    chooser,
  );
  return h("div.wb-panel.wb-stack.wb-live-notice", { hidden: !reason }, h("div", reason), offer);
}

export default widget((page) => {
  const { model, root, act, watch, onKeys } = page;
  const fields = settingFields(page);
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
    onkeydown: ({ key }) =>
      key === "Enter" && typed.value && (act("choose", { choice: typed.value }), (typed.value = "")),
  });
  const choices = h(
    "fieldset.wb-row",
    typed,
    button("Shuffle", () => act("choose", { choice: "0" })),
  );
  const log = h("div.wb-live-log.wb-panel.wb-scroll", { role: "log", "aria-label": "Log", tabindex: 0 });

  root.classList.add("wb-live");
  root.append(
    pictureOffer(page),
    fields.main,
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
    choices,
    log,
    fields.options,
    calibrator(page),
    keyHints(["Esc", "stops the mouse, from any window"], ["↑ ↓", "show a word's path"]),
  );

  watch(["_work", "_settings"], () => {
    const [running, { mode }] = [Boolean(model.get("_work").label), model.get("_settings")];
    const hadFocus = [start, stop].includes(document.activeElement);
    start.disabled = running || (Boolean(model.get("_facts").noScreen) && mode !== "folder");
    stop.disabled = !running;
    choices.hidden = mode !== "choose";
    if (hadFocus) (running ? stop : start).focus({ preventScroll: true });
  });
  watch("_figures", () => {
    const figures = model.get("_figures");
    const ready = model.get("_facts").noScreen
      ? "No screen here. A folder can still be watched."
      : "Put the game in sight, and press Start.";
    doing.textContent = doing.title = figures.doing || ready;
    word.textContent = figures.word || "–";
    points.textContent = formatNumber(figures.points);
    count.textContent = formatNumber(figures.played.length);
    speed.textContent = figures.speed.toFixed(1);
    bar.value = figures.share;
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
  onKeys(({ key }) => key === "Escape" && !stop.disabled && (act("stop"), true));
});
