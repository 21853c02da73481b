// What the user last did, anywhere on the page.

export const last = {
  /**
   * Whether the last press or Enter was Shift+Enter. The page's first widget loads too late to know.
   * @type {boolean | undefined}
   */
  wasShiftEnter: undefined,
  /** @type {Element | null} The widget that was last pressed, until Tab. */
  clickedWidget: null,
  /** @type {{ field: EventTarget, value: string } | null} A number's field that was pressed, and not typed in since. */
  number: null,
};

/** Whether the last thing that changed this field was a click on its arrows. */
export const wasSpun = (field) => field === last.number?.field && field.value !== last.number?.value;

function note(event) {
  const { type, key, shiftKey } = event;
  const [target] = event.composedPath();
  if (type === "pointerdown" || key === "Enter") last.wasShiftEnter = key === "Enter" && shiftKey;
  if (type === "pointerdown" || key === "Tab")
    last.clickedWidget = key ? null : (target.closest?.(".wb") ?? last.clickedWidget);
  if (type === "pointerdown" && target.type === "number") last.number = { field: target, value: target.value };
  else if (type === "pointerdown" || !wasSpun(target)) last.number = null;
}
for (const name of ["pointerdown", "keydown"]) addEventListener(name, note, true);
