// What every widget's page is built from.

/**
 * The widget's traits in Python. They cross as JSON, so their values have no type here.
 * @typedef {object} Model
 * @property {(trait: string) => any} get
 * @property {(trait: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(event: string, listener: (...details: any[]) => void) => void} on
 * @property {(event: string, listener: (...details: any[]) => void) => void} off
 * @property {(content: object, callbacks?: object, buffers?: Buffers) => void} send
 */

/** @typedef {(ArrayBuffer | ArrayBufferView)[]} Buffers */

/**
 * What a widget is built with.
 * @typedef {object} Page
 * @property {Model} model
 * @property {HTMLDivElement} root the element to fill
 * @property {(action: string, args?: object, buffers?: Buffers) => void} act
 *   calls the Python method `_on_<action>(**args)`; buffers arrive as `files`
 * @property {(traits: string | string[], draw: () => unknown) => void} watch
 *   calls `draw` now, and whenever one of the traits changes
 * @property {(handle: (event: KeyboardEvent) => unknown) => void} onKeys
 *   keys pressed in the widget, outside its fields; `handle` returns true if it took the key
 * @property {AbortSignal} signal aborted when the view is removed
 */

/**
 * The type of element that a selector such as "input.wb-input" makes.
 * @template {string} Selector
 * @typedef {Selector extends `${infer Name}.${string}` ? ElementOf<Name>
 *   : Selector extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Selector] : HTMLElement} ElementOf
 */

/**
 * An element: h("button.wb-primary", { onclick, title }, "Start"). Strings become text, never markup.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {...unknown} children may begin with an object of attributes and listeners
 */
export function h(selector, ...children) {
  const [name, ...classes] = selector.split(".");
  const element = /** @type {ElementOf<Selector>} */ (document.createElement(name || "div"));
  if (classes.length) element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? Object(children.shift()) : {};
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

/**
 * The first element within `parent` that matches a CSS selector, where there must be one.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  const found = parent.querySelector(selector);
  if (found instanceof HTMLElement || found instanceof SVGElement) return found;
  throw new Error(`Nothing matches ${selector}`);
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
 * A widget's default export.
 * @param {(page: Page) => unknown} build fills `page.root`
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
      if (!root.matches(":focus-within") || root.querySelector(":focus:disabled")) {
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
