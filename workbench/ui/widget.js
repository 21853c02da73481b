// What every widget's page is built from.

/** An element: h("button.wb-primary", { onclick, title }, "Start"). Strings become text, never markup. */
export function h(selector, attributes, ...children) {
  const [name, ...classes] = selector.split(".");
  const element = document.createElement(name || "div");
  if (classes.length) element.classList.add(...classes);
  if (attributes?.constructor !== Object) [attributes, children] = [{}, [attributes, ...children]];
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/** Replace an element's children. Arrays are flattened; null and false are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
}

export function button(label, onclick, attributes = {}) {
  return h("button.wb-button", { type: "button", onclick, ...attributes }, label);
}

export function checkbox(label, onchange) {
  const input = h("input", { type: "checkbox", onchange: () => onchange(input.checked) });
  return Object.assign(h("label.wb-field", input, label), { input });
}

/** A labelled menu. `options` holds [value, text] pairs. */
export function menu(label, options, onchange) {
  const choices = options.map(([value, text]) => h("option", { value }, text));
  const input = h("select.wb-input", { onchange: () => onchange(input.value) }, choices);
  return Object.assign(h("label.wb-field", label, input), { input });
}

/** A line that teaches the keys, from [keys, what they do] pairs. */
export function keyHints(...hints) {
  return h(
    "div.wb-keys",
    hints.map(([keys, effect]) => h("span", h("kbd", keys), ` ${effect}`)),
  );
}

export const formatNumber = (value) => value.toLocaleString("en-US");

/**
 * A widget's default export. `build` fills `root`, and is given:
 *   act(name, arguments, buffers)  calls the Python method `_on_name`; buffers arrive as `files`
 *   watch(traits, draw)            calls draw now, and whenever one of the traits changes
 *   onKeys(handle)                 keys pressed in the widget, outside its fields; return true if handled
 *   signal                         aborted when the view is removed
 */
export function widget(build) {
  function render({ model, el }) {
    const removed = new AbortController();
    const root = h("div.wb", { tabindex: 0, "data-lm-suppress-shortcuts": "true" });
    const act = (action, args = {}, buffers = []) => model.send({ action, arguments: args }, undefined, buffers);
    const watch = (traits, draw) => {
      for (const trait of [traits].flat()) {
        model.on(`change:${trait}`, draw);
        removed.signal.addEventListener("abort", () => model.off(`change:${trait}`, draw));
      }
      draw();
    };
    const onKeys = (handle) =>
      root.addEventListener("keydown", (event) => {
        if (event.defaultPrevented || belongsToControl(event) || !handle(event)) return;
        event.preventDefault();
        event.stopPropagation();
      });

    // JupyterLab takes the focus for the cell on a click, and a control that is removed drops it.
    root.addEventListener("click", () => {
      if (!root.contains(document.activeElement) || document.activeElement.disabled) {
        root.focus({ preventScroll: true });
      }
    });
    el.append(root);
    build({ model, root, act, watch, onKeys, signal: removed.signal });
    root.append(workBar(model, watch, act), messageLine(model, watch));
    return () => removed.abort();
  }
  return { render };
}

export function belongsToControl({ target, key }) {
  if (target.matches("button, summary, a, [type=checkbox], [type=radio]")) return key === " " || key === "Enter";
  return target.matches("input:not([type=range]), textarea, select");
}

function workBar(model, watch, act) {
  const [label, bar] = [h("span"), h("progress", { max: 1 })];
  const row = h(
    "div.wb-row.wb-work",
    label,
    bar,
    button("Stop", () => act("stop")),
  );
  watch("_work", () => {
    const work = model.get("_work");
    row.hidden = !work.label;
    label.textContent = work.label ?? "";
    if (work.share == null) bar.removeAttribute("value");
    else bar.value = work.share;
  });
  return row;
}

function messageLine(model, watch) {
  const line = h("div.wb-message", { role: "status" });
  watch("message", () => {
    const { text = "", kind = "info" } = model.get("message");
    Object.assign(line, { textContent: text, hidden: !text }).dataset.kind = kind;
  });
  return line;
}
