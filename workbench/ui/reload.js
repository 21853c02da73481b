// Mending what JupyterLab and anywidget lose when a busy page is reloaded.

const VIEW = "application/vnd.jupyter.widget-view+json";
const AFTER_THE_LAST_LOOK_MS = 500;

/**
 * ipywidgets looks for a widget's state for 2 s by the clock. A page that is busy just then says "model not found",
 * though the state has come. This is called once it has, and makes such an output look again.
 * @param {import("./widget.js").Model} model
 */
export async function showIfNotFound(model) {
  const manager = model.widget_manager;
  if (!manager?.context) return;
  const id = model.get("_comm_id");
  const whole = await manager.get_model(id).catch(() => null); // it may be closed by now
  await new Promise((resolve) => setTimeout(resolve, AFTER_THE_LAST_LOOK_MS));
  const hasFailed = (output) => output.textContent.endsWith("model not found");
  if (!whole?.views || Object.keys(whole.views).length) return;
  if (![...document.querySelectorAll(".jupyter-widgets")].some(hasFailed)) return;
  for (const { outputs } of manager.context.model.cells) {
    for (let n = 0; n < (outputs?.length ?? 0); n++)
      if (outputs.get(n).data[VIEW]?.model_id === id) outputs.get(n).setData({});
  }
}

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
