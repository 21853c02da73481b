// One gesture is one action, and each key goes either to the widget or to the notebook's host, never to both.

import { runNextCell } from "./focus.js";
import { last, wasSpun } from "./last_gesture.js";

/**
 * Hands `handle` the keys that are pressed in the widget, outside its fields. It returns true if it took the key.
 * A held key counts once, unless it moves, undoes or is listed in `repeats`.
 * @typedef {(handle: (event: KeyboardEvent) => unknown, options?: { repeats?: string[] }) => void} OnKeys
 */

const FIELDS = "input:not([type=range], [type=checkbox], [type=radio]), textarea, select";

const BUTTONS = "button, summary, a, [type=checkbox], [type=radio]";

const isPress = ({ target, key }) => target.matches(BUTTONS) && (key === " " || key === "Enter");

/** Whether the control with the focus has its own use for this key. One that a click has finished with has none. */
export function belongsToControl(event) {
  const { target } = event;
  if (last.clickedWidget?.contains(target) && (target.matches(`${BUTTONS}, select`) || wasSpun(target))) return false;
  return isPress(event) || target.matches(FIELDS);
}

/** Save, the command palette and their like. The editing keys are not among them: the host would edit its cells. */
function belongsToHost({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey) return false; // Windows reports AltGr, which types letters, as Ctrl and Alt
  const editing = shiftKey ? /^[vz]$/i : /^[acvxyz]$/i;
  return /^F\d+$/.test(key) || ((ctrlKey || metaKey) && key.length === 1 && !editing.test(key));
}

function mayRepeat(event) {
  const { target, key, ctrlKey, metaKey } = event;
  if (/^(Arrow|Page|Tab)/.test(key) || ctrlKey || metaKey) return true;
  return belongsToControl(event) && (target.matches(FIELDS) ? key !== "Enter" : target.closest("[data-repeats]"));
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function keepKeysFromHost(root) {
  // JupyterLab, VS Code and marimo wait for a key to bubble up to them.
  root.addEventListener("keydown", (event) => belongsToHost(event) || event.stopPropagation());
  // Notebook 7 takes it on its way down, unless its target has this attribute. Only the window hears of it sooner.
  const attribute = "data-lm-suppress-shortcuts";
  const suppress = (event) =>
    root.contains(event.target) && event.target.toggleAttribute(attribute, !belongsToHost(event));
  root.addEventListener("keydown", ({ target }) => target.removeAttribute(attribute), true);
  root.addEventListener("focusin", () => addEventListener("keydown", suppress, true));
  root.addEventListener("focusout", () => removeEventListener("keydown", suppress, true));
}

/**
 * Guards the widget's clicks and keys. Within an element marked `data-repeats`, every click counts.
 * @returns {OnKeys}
 */
export function guardGestures(root, signal) {
  const repeating = new Set();
  const isBlocked = () => signal.aborted || "asking" in root.dataset;

  // The browser counts clicks by place and time, so the second is known even if it lands on a new button.
  function onClick(event) {
    if (event.detail > 1 && !event.target.closest(`[data-repeats], ${FIELDS}`)) swallow(event);
  }

  // The second press must not move the focus, or select text: what it lands on may be new, or outside the widget.
  let [beganHere, beganOnButton] = [false, false];
  function onPress(event) {
    const [target] = event.composedPath();
    const isButton = target.closest?.("button") && !target.closest("[data-repeats]");
    if (event.detail < 2) [beganHere, beganOnButton] = [root.contains(target), isButton];
    else if (beganHere && (beganOnButton || isButton || !root.contains(target))) swallow(event);
  }

  function onKey(event) {
    if (belongsToHost(event)) return;
    if (event.repeat && !mayRepeat(event) && !repeating.has(event.key)) swallow(event);
    else if (event.key === "Enter" && event.shiftKey) {
      swallow(event);
      runNextCell(root);
    } else if (signal.aborted) event.stopImmediatePropagation();
  }

  root.addEventListener("click", onClick, true);
  addEventListener("mousedown", onPress, { capture: true, signal });
  keepKeysFromHost(root);
  root.addEventListener("keydown", onKey, true);
  for (const name of ["dragover", "drop", "paste"]) {
    root.addEventListener(name, (event) => isBlocked() && swallow(event), true);
  }

  const handlers = [];
  root.addEventListener("keydown", (event) => {
    if (isBlocked() || event.defaultPrevented || belongsToHost(event) || belongsToControl(event)) return;
    // A clicked button keeps the focus, but Enter and Space must not press it again.
    if (handlers.some((handle) => handle(event)) || isPress(event)) event.preventDefault();
  });
  return (handle, { repeats = [] } = {}) => {
    for (const key of repeats) repeating.add(key);
    handlers.push(handle);
  };
}
