// Where the keyboard's focus is, and keeping it in the widget.

import { last } from "./last_gesture.js";

/**
 * The element with the focus. In marimo a widget lies in a shadow root, which `document.activeElement` can't see into.
 * @returns {Element | null}
 */
export function focused() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Whether the focus is on this element or within it. */
export const hasFocus = (element) => element.contains(focused());

/** A field's `onkeydown`: Enter calls `submit`, and gives the keys back to the widget. */
export function leaveOnEnter(submit = () => {}) {
  return ({ key, target, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    submit();
    target.closest(".wb").focus({ preventScroll: true });
  };
}

function focusIfLost(root) {
  const element = focused();
  if (!root.contains(element) || element?.matches(":disabled, [hidden], [hidden] *"))
    root.focus({ preventScroll: true });
}

/** Call `draw`. If that removes, hides or disables the control with the focus, the widget takes the focus. */
export function keepingFocus(root, draw) {
  const hadFocus = hasFocus(root);
  draw();
  if (hadFocus) focusIfLost(root);
}

/** Take the focus on a click, and on appearing under a cell that the user has just run. */
export function holdFocus(root) {
  // Safari gives a clicked button or checkbox no focus.
  const focusControl = ({ target, isTrusted }) =>
    isTrusted && target.closest("button, [type=checkbox]")?.focus({ preventScroll: true });
  root.addEventListener("click", focusControl, true);
  root.addEventListener("click", () => focusIfLost(root));
  // A press on a disabled button, as the second half of a double click often is, drops the focus and sends no click.
  root.addEventListener("pointerup", () => focusIfLost(root), true);

  // A widget is built before it is put on the page, and only there does it get a size.
  const appearing = new ResizeObserver(() => {
    if (!root.offsetHeight) return;
    appearing.disconnect();
    const isWanted = wasJustRun(root.closest(".jp-Cell"));
    last.wasShiftEnter ??= false;
    if (!isWanted) return;
    (root.querySelector("[data-autofocus]") ?? root).focus({ preventScroll: true });
    if (!hasFocus(root)) root.focus({ preventScroll: true });
    // Of a widget that is taller than the window, the top is wanted.
    for (const part of [root, root.firstElementChild]) part.scrollIntoView({ block: "nearest" });
  });
  appearing.observe(root);
}

/** Shift+Enter leaves JupyterLab on the next cell, where typed letters would cut, paste and add cells. */
function wasJustRun(cell) {
  const [next, focus] = [cell?.nextElementSibling, focused()];
  if (!next || !focus || !next.contains(focus)) return false;
  if (focus !== next) return focus.matches(".cm-content") && !focus.textContent;
  const [own, following] = [cell, next].map((each) => each.querySelector(".jp-InputPrompt")?.textContent ?? "");
  const number = (prompt) => Number(prompt.replace(/\D/g, ""));
  if (following.includes("*") || (number(own) && number(following) > number(own))) return false;
  if (next.nextElementSibling?.matches(".jp-Cell")) return true;
  // Run All also ends on the last cell, and only the gesture tells the two apart. A focus ring hints at a key.
  return last.wasShiftEnter ?? focus.matches(":focus-visible");
}

/** Shift+Enter in a widget runs the next cell, as it would have if the widget had not taken the focus. */
export function runNextCell(root) {
  const next = root.closest(".jp-Cell")?.nextElementSibling;
  if (!next?.matches(".jp-Cell")) return;
  next.focus();
  const press = { key: "Enter", code: "Enter", keyCode: 13, shiftKey: true, bubbles: true, cancelable: true };
  // JupyterLab marks the newly active cell on its next frame.
  requestAnimationFrame(() => next.dispatchEvent(new KeyboardEvent("keydown", press)));
}

/** Other widgets and notebooks change the user's files too, so a widget reads them again when the user comes back. */
export function refreshOnReturn(root, act) {
  root.addEventListener("focusin", (event) => root.contains(event.relatedTarget) || act("refresh"));
}
