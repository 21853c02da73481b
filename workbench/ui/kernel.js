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
 * If a busy page takes over 2 s to load a widget's script, anywidget still shows the widget, but drops all that Python
 * sends it from then on. In JupyterLab, such a widget is handed to ipywidgets' own listener, and asks for what it missed.
 * @param {import("./widget.js").Model} model
 */
export async function reconnectIfLate(model) {
  if (!model.widget_manager?.kernel) return;
  const whole = await model.widget_manager.get_model(model.get("_comm_id"));
  try {
    await whole._handle_comm_msg?.({ content: { data: {} } });
  } catch {
    const hear = Object.getPrototypeOf(Object.getPrototypeOf(whole))._handle_comm_msg;
    await new Promise((resolve) => {
      whole.comm.on_msg(async (message) => {
        await hear.call(whole, message);
        if (message.content.data.state?._comm_id) resolve(undefined);
      });
      whole.comm.send({ method: "request_state" });
    });
    whole._handle_comm_msg = hear;
  }
}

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
    // A viewer that is on a page follows the dictionary and the phone, in threads too.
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
