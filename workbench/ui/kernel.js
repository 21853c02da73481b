// Talking to the widget's Python side, and noticing when it is no longer there.

/**
 * The little that is used of JupyterLab's connection to a kernel.
 * @typedef {{ connect(listener: () => void): unknown, disconnect(listener: () => void): unknown }} Signal
 * @typedef {{ status: string, isDisposed: boolean, statusChanged: Signal, disposed: Signal }} Kernel
 */

const PATIENCE_MS = 4000;
const POLL_MS = 300;
const ENDINGS = ["starting", "restarting", "autorestarting", "terminating", "dead"];

/**
 * `act` calls an action, and `ask` gives the answer to a request. `onGone` is called once the kernel is known to have
 * gone. Not every host tells, so `onSilence(true)` is called when an action has gone unanswered for a while.
 * @param {import("./widget.js").Model} model
 * @param {AbortSignal} signal
 * @param {{ onGone: () => void, onSilence: (isSilent: boolean) => void }} listeners
 */
export function connect(model, signal, { onGone, onSilence }) {
  const awaited = new Map();
  const gone = () => signal.aborted || onGone();
  let isChecking = false;

  function send(content, buffers = []) {
    try {
      if (!signal.aborted) model.send(content, undefined, buffers);
    } catch {
      gone(); // a closed connection throws
    }
  }

  function ask(content, buffers = []) {
    const id = Math.random(); // all views of a widget hear its answers
    return new Promise((resolve) => {
      awaited.set(id, resolve);
      send({ ...content, id }, buffers);
    });
  }

  async function act(action, args = {}, buffers = []) {
    const content = { action, arguments: args };
    if (isChecking) return send(content, buffers);
    isChecking = true;
    const timer = setTimeout(() => onSilence(true), PATIENCE_MS);
    await ask(content, buffers);
    isChecking = false;
    clearTimeout(timer);
    onSilence(false);
  }

  function onReply() {
    const { id, answer } = model.get("_reply");
    awaited.get(id)?.(answer);
    awaited.delete(id);
  }

  async function poll() {
    if (model.get("_work").label || model.get("_is_on_page")) await ask({ request: "changes" });
    if (!signal.aborted) setTimeout(poll, POLL_MS);
  }

  const kernel = model.widget_manager?.kernel;
  const onStatus = () => kernel && (kernel.isDisposed || ENDINGS.includes(kernel.status)) && gone();
  model.on("change:_reply", onReply);
  model.on("comm_live_update", gone);
  kernel?.statusChanged?.connect(onStatus);
  kernel?.disposed?.connect(gone);
  signal.addEventListener("abort", () => {
    model.off("change:_reply", onReply);
    model.off("comm_live_update", gone);
    kernel?.statusChanged?.disconnect(onStatus);
    kernel?.disposed?.disconnect(gone);
  });
  if (model.get("_polled")) poll();
  return { act, ask };
}

/**
 * Python watches the user's files, and listens to the phone, only while the widget is on a page.
 * @param {import("./widget.js").Page} page
 */
export function tellWhileOnPage({ model, watch, signal }) {
  function set(isOnPage) {
    model.set("_is_on_page", isOnPage);
    model.save_changes();
  }
  watch("_is_on_page", () => signal.aborted || model.get("_is_on_page") || set(true));
  signal.addEventListener("abort", () => set(false));
}
