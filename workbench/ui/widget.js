// What every widget's page is built from.

import { h } from "./elements.js";
import { holdFocus, keepingFocus } from "./focus.js";
import { guardGestures } from "./gestures.js";
import { connect, tellWhileOnPage } from "./kernel.js";
import { definitions, messageLine, question, showGone, silenceLine, workBar } from "./notices.js";
import { reconnectIfLate, showIfNotFound } from "./reload.js";

export * from "./elements.js";
export { focused, hasFocus, leaveOnEnter } from "./focus.js";
export { belongsToControl } from "./gestures.js";

/**
 * The widget's traits in Python. They cross as JSON, so their values have no type here.
 * @typedef {object} Model
 * @property {(trait: string) => any} get
 * @property {(trait: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(event: string, listener: (...details: any[]) => void) => void} on
 * @property {(event: string, listener: (...details: any[]) => void) => void} off
 * @property {(content: object, callbacks?: object, buffers?: Buffers) => void} send
 * @property {{ kernel?: import("./kernel.js").Kernel, get_model: Function, context?: any }} [widget_manager]
 *   has a kernel and a context only in JupyterLab and Notebook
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
 *   calls `draw` now, and whenever one of the traits changes; the focus stays in the widget
 * @property {import("./gestures.js").OnKeys} onKeys
 * @property {(word: string) => Promise<string>} define a short definition, or "" if there is none
 * @property {() => Promise<unknown>} caughtUp resolves once Python has done the actions so far
 * @property {AbortSignal} signal aborted when the view is removed, or its kernel has gone
 */

/**
 * A widget's default export.
 * @param {(page: Page) => unknown} build fills `page.root`
 */
export function widget(build) {
  /** @param {{ model: Model, el: HTMLElement }} view */
  async function render({ model, el }) {
    await reconnectIfLate(model);
    const ended = new AbortController();
    const { signal } = ended;
    const [root, silence] = [h("div.wb", { tabindex: 0 }), silenceLine()];
    const { act, ask } = connect(model, signal, {
      onSilence: (isSilent) => silence.toggleAttribute("hidden", !isSilent),
      onGone() {
        ended.abort();
        showGone(root);
      },
    });
    const watch = (traits, draw) => {
      const redraw = () => keepingFocus(root, draw);
      for (const trait of [traits].flat()) {
        model.on(`change:${trait}`, redraw);
        signal.addEventListener("abort", () => model.off(`change:${trait}`, redraw));
      }
      draw();
    };
    const { define, tip } = definitions(root, ask);
    const page = {
      model,
      root,
      act,
      watch,
      onKeys: guardGestures(root, signal),
      define,
      signal,
      caughtUp: () => ask({}),
    };

    el.append(root);
    holdFocus(root);
    build(page);
    if (model.get("_is_on_page") !== undefined) tellWhileOnPage(page);
    root.append(workBar(page), messageLine(page), silence, tip, question(page));
    return () => ended.abort();
  }
  return { initialize: ({ model }) => showIfNotFound(model), render };
}
