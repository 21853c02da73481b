// Choosing a puzzle, and sharing one.

import { button, h, menu } from "../../ui/widget.js";

/** A row of fields whose values go to `send`, on Enter or by its button. JupyterLab keeps a real form from submitting. */
function formRow(label, fields, send) {
  const submit = () => inputs.every((input) => input.reportValidity()) && send(...inputs.map((input) => input.value));
  const common = { required: true, spellcheck: "false", onkeydown: ({ key }) => key === "Enter" && submit() };
  const inputs = Object.entries(fields).map(([name, attributes]) =>
    h("input.wb-input.wb-grow", { "aria-label": name, placeholder: name, ...common, ...attributes }),
  );
  return Object.assign(h("div.wb-row", inputs, button(label, submit)), { inputs });
}

export function puzzleChooser({ model, act, watch }) {
  const send = () => act("setting", { name: lists.input.value, hard: mode.input.value === "hard" });
  const lists = menu(
    "List",
    model.get("_state").lists.map((name) => [name, name]),
    send,
  );
  const mode = menu(
    "Mode",
    [
      ["easy", "easy"],
      ["hard", "hard"],
    ],
    send,
  );
  const day = formRow("Go to day", { Date: { type: "date" } }, (date) => act("daily", { date }));
  const others = h(
    "details.wb-panel",
    h("summary", "Another puzzle"),
    h(
      "div.wb-stack",
      h(
        "div.wb-row",
        button("Today’s", () => act("daily")),
        button("Random", () => act("random")),
      ),
      day,
      formRow("Make", { Letters: {}, Target: {} }, (letters, target) => act("custom", { letters, target })),
      formRow("Open", { "Share code": {} }, (code) => act("code", { code })),
    ),
  );
  // The menus go back when a change is refused, or the user thinks better of it.
  watch(["_state", "message", "_asking", "_work"], () => {
    if (model.get("_work").label) return;
    const state = model.get("_state");
    [lists.input.value, mode.input.value] = [state.list, state.hard ? "hard" : "easy"];
    day.inputs[0].value = state.date;
  });
  return { settings: [lists, mode], others };
}

export function shareRow({ model, watch }) {
  const field = h("input.wb-input.wb-grow", {
    "aria-label": "To share",
    readonly: true,
    onfocus: () => field.select(),
  });
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      copy.textContent = "✓ Copied";
    } catch {
      field.select();
      copy.textContent = "Press Ctrl+C"; // a page that isn't on localhost or https has no clipboard
    }
  });
  watch("_state", () => ([field.value, copy.textContent] = [model.get("_state").share, "Copy"]));
  return h("div.wb-row", h("span.wb-faint", "Share"), field, copy);
}
