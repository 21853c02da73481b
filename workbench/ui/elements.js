// Making elements, and the controls that every widget uses.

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

export const isLetter = (text) => /^\p{L}$/u.test(text);

/** Typed text as tiles have it: in capitals, and with only the accents that the alphabet keeps. */
export function asLetters(text, alphabet) {
  const plain = (letter) => (alphabet.includes(letter) ? letter : letter.normalize("NFD")[0]);
  const capitals = text.normalize().toLocaleUpperCase(alphabet.includes("İ") ? "tr" : "en");
  return (capitals.match(/\p{L}/gu) ?? []).map(plain).join("");
}

export const formatNumber = (value) => value.toLocaleString("en-US");
