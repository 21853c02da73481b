// The one stepper control. It also runs alone, in the HTML file that `Stepper.save_html` writes.

import { button, fill, find, formatNumber, h, keyHints, menu, widget } from "./widget.js";

const STEPPER_ICONS = {
  First: "M1 1h2v12H1zM13 1v12L4 7z",
  Back: "M10 1 4 7l6 6 1.5-1.5L7 7l4.5-4.5z",
  Play: "M3 1l10 6-10 6z",
  Pause: "M2 1h4v12H2zM8 1h4v12H8z",
  Next: "M4 1l6 6-6 6-1.5-1.5L7 7 2.5 2.5z",
  Last: "M11 1h2v12h-2zM1 1v12l9-6z",
};
const JUMP_KEYS = { p: "previous", n: "next", s: "skip" };

/**
 * First, back, play, next, last, a slider and a speed. `goTo(step)` is asked for a step, and the owner answers
 * with `show({ step, count, seconds, jumps, stopName })` once it is drawn, so a slow kernel is never sent more than it
 * can draw. `jumps` has the step that each of previous, next and skip leads to, for those that the run offers.
 */
function stepperControl({ goTo, onKeys, signal }) {
  let shown = { step: 0, count: 1, seconds: 1, jumps: {}, stopName: "" };
  const queued = []; // where a jump leads is known only once the step before it shows, so moves wait their turn
  let [wanted, waiting, playing, timer] = [0, false, false, 0];

  const setIcon = (element, name) => {
    element.innerHTML = `<svg viewBox="0 0 14 14" aria-hidden="true"><path d="${STEPPER_ICONS[name]}"/></svg>`;
    element.title = element.ariaLabel = name;
    return element;
  };
  const seek = (step) => {
    wanted = Math.max(0, Math.min(shown.count - 1, step));
    if (waiting || wanted === shown.step) return;
    waiting = true;
    goTo(wanted);
  };
  const setPlaying = (on) => {
    playing = on;
    clearTimeout(timer);
    setIcon(buttons.Play, on ? "Pause" : "Play");
  };
  const jump = (step) => {
    setPlaying(false);
    seek(step);
  };
  const jumpBy = (name) => {
    if (waiting) queued.push(() => jumpBy(name));
    else if (shown.jumps[name] != null) jump(shown.jumps[name]);
  };
  const stepBy = (steps) => (queued.length ? queued.push(() => jump(wanted + steps)) : jump(wanted + steps));
  const jumpButtons = Object.entries(JUMP_KEYS).map(([key, name]) => {
    const [label, hint] = [h("span"), h("kbd", { "aria-hidden": "true" }, key.toUpperCase())];
    return { name, label, element: button([label, " ", hint], () => jumpBy(name), { "aria-keyshortcuts": key }) };
  });
  const moves = {
    First: () => jump(0),
    Back: () => stepBy(-1),
    Play: () => {
      setPlaying(!playing && shown.count > 1);
      if (playing) seek(wanted < shown.count - 1 ? wanted + 1 : 0);
    },
    Next: () => stepBy(1),
    Last: () => jump(shown.count - 1),
  };
  const buttons = Object.fromEntries(
    Object.entries(moves).map(([name, move]) => [name, setIcon(button("", move), name)]),
  );
  const slider = h("input", { type: "range", min: 0, "aria-label": "Step", oninput: () => jump(+slider.value) });
  const position = h("span.wb-faint.wb-position");
  const speed = menu(
    "Speed",
    [0.5, 1, 2, 4, 16].map((times) => [times, `${times}×`]),
    () => {},
  );
  speed.input.value = "1";

  const keys = { Home: "First", ArrowLeft: "Back", " ": "Play", ArrowRight: "Next", End: "Last" };
  function onKey({ key, repeat, ctrlKey, metaKey, altKey }) {
    const jumpName = JUMP_KEYS[key.toLowerCase()];
    if (ctrlKey || metaKey || altKey || !(key in keys || jumpName in shown.jumps)) return false;
    if (key in keys) moves[keys[key]]();
    else if (!(repeat && waiting)) jumpBy(jumpName);
    return true;
  }
  onKeys(onKey, { repeats: Object.keys(JUMP_KEYS) });
  signal?.addEventListener("abort", () => setPlaying(false));

  function show(state) {
    if (!waiting || state.count !== shown.count) wanted = state.step;
    [shown, waiting] = [state, false];
    slider.max = String(shown.count - 1);
    slider.value = String(wanted);
    position.textContent = `${formatNumber(shown.step + 1)} / ${formatNumber(shown.count)}`;
    const labels = { previous: `Previous ${shown.stopName}`, next: `Next ${shown.stopName}`, skip: "Skip this branch" };
    for (const { name, label, element } of jumpButtons) {
      label.textContent = labels[name];
      [element.hidden, element.disabled] = [!(name in shown.jumps), shown.jumps[name] == null];
    }
    clearTimeout(timer);
    if (wanted !== shown.step) seek(wanted);
    else if (shown.step === shown.count - 1) setPlaying(false);
    else if (playing) timer = setTimeout(() => seek(shown.step + 1), (1000 * shown.seconds) / +speed.input.value);
    while (!waiting && queued.length) queued.shift()();
  }

  const extras = h(
    "div.wb-row.wb-jumps",
    jumpButtons.map(({ element }) => element),
  );
  const element = h(
    "div.wb-stack.wb-stepper",
    { "data-repeats": true },
    h("div.wb-row", Object.values(buttons), slider, position, speed),
    extras,
    keyHints(["← →", "step"], ["Space", "play"], ["Home End", "first, last"]),
  );
  return { element, extras, show };
}

/** A frame's picture and caption, with the control under them. `draw(frame)` shows one; `extras` is the row of jumps. */
export function framePlayer(options) {
  const [stage, caption] = [h("div.wb-stage"), h("div.wb-caption", { "aria-live": "polite" })];
  const control = stepperControl(options);
  function draw(frame) {
    stage.innerHTML = frame.picture;
    // A picture that is made of panels names their layout. Apart, they can stack in a narrow window.
    const { panels } = find(stage, "svg").dataset;
    if (panels) {
      stage.dataset.panels = panels;
      fill(stage, [...stage.querySelectorAll(":scope > svg > g > svg")]);
    } else delete stage.dataset.panels;
    caption.textContent = frame.caption;
    control.show(frame);
  }
  return { element: h("div.wb-stack", stage, caption, control.element), stage, extras: control.extras, draw };
}

/** The player of a Python `Stepper`. `afterDraw(stage)` is called on each new picture. */
export function stepperView({ model, act, watch, onKeys, signal }, afterDraw = (_stage) => {}) {
  const player = framePlayer({ goTo: (step) => act("go", { step }), onKeys, signal });
  watch("_shown", () => {
    player.draw(model.get("_shown"));
    afterDraw(player.stage);
  });
  return player;
}

/** A stepper with no controls of its own. */
export default widget((view) => view.root.append(stepperView(view).element));
