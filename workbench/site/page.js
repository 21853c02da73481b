// A page with one widget and no notebook. It does what Jupyter does for a widget's script.

import { button, fill, find, h } from "../ui/elements.js";

const WAIT_FOR_OFFLINE_MS = 5000;
// Work that ends this soon shows no bar, and nothing flickers.
const QUICK_MS = 200;

const main = find(document, "main");
const share = find(document, "header button");
const start = JSON.parse(main.dataset.start ?? "");

/** JupyterLite asks for this very address, and so the site has one service worker. */
async function keepForOffline() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return; // plain http has none
  await serviceWorker.register("../service-worker.js?enableCache=false");
  if (serviceWorker.controller) return;
  await new Promise((resolve) => {
    serviceWorker.addEventListener("controllerchange", resolve);
    setTimeout(resolve, WAIT_FOR_OFFLINE_MS);
  });
}

function loadingCard() {
  const [label, bar] = [h("div", { role: "status" }, "Loading…"), h("progress", { max: start.size })];
  const note = h("div.wb-faint", "The first visit takes longest. After it, this works offline too.");
  fill(main, h("div.wb.site-loading", label, bar, note));
  return (loaded) => {
    const isLoaded = loaded === Infinity;
    label.textContent = isLoaded ? "Starting…" : `Loading… ${Math.min(99, Math.round((100 * loaded) / start.size))}%`;
    if (isLoaded) bar.removeAttribute("value");
    else bar.value = loaded;
  };
}

function showFailure(cause) {
  const said = h("div.wb-message", { role: "alert", "data-kind": "error" }, "The game could not be run.");
  const details = h("details", h("summary", "Details"), h("pre", cause));
  const again = button("Try again", () => location.reload());
  fill(main, h("div.wb.site-loading", said, h("div", "Check that you are online."), again, details));
}

/** The part of anywidget's model that the widgets use, and `take`, for Python's changes. */
function modelOf(worker) {
  const [state, listeners] = [{}, new EventTarget()];
  const send = (data, buffers = []) => worker.postMessage({ text: JSON.stringify(data), buffers });
  let unsent = {};

  function take(changes) {
    const changed = Object.keys(changes).filter((key) => JSON.stringify(changes[key]) !== JSON.stringify(state[key]));
    Object.assign(state, changes);
    for (const key of changed) listeners.dispatchEvent(new Event(`change:${key}`));
  }

  return {
    take,
    get: (key) => state[key],
    on: (event, listener) => listeners.addEventListener(event, listener),
    off: (event, listener) => listeners.removeEventListener(event, listener),
    send: (content, _, buffers) => send({ method: "custom", content }, buffers),
    set(key, value) {
      unsent[key] = value;
      take({ [key]: value });
    },
    save_changes() {
      send({ method: "update", state: unsent });
      unsent = {};
    },
  };
}

async function render(model) {
  const source = URL.createObjectURL(new Blob([model.get("_esm")], { type: "text/javascript" }));
  const [widget, el] = [(await import(source)).default, h("div")];
  document.head.prepend(h("style", model.get("_css")));
  fill(main, el);
  await widget.render({ model, el });
  find(el, ".wb").focus({ preventScroll: true });
  share.removeAttribute("hidden");
}

async function shareLink(url) {
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    share.textContent = "✓ Copied";
    setTimeout(() => fill(share, "Share"), 2000);
  } catch (error) {
    if (Object(error).name !== "AbortError") prompt("Copy this link:", url);
  }
}

function followSystemTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => document.body.setAttribute("data-jp-theme-light", String(!dark.matches));
  dark.dispatchEvent(new Event("change"));
}

async function run() {
  const showProgress = loadingCard();
  await keepForOffline().catch(console.warn);
  const worker = new Worker("../worker.js", { type: "module" });
  const model = modelOf(worker);
  const linkWith = (query) => location.origin + location.pathname + (query && `#${query}`);
  let [held, timer] = [{}, 0];

  function showHeld() {
    const isFirst = !model.get("_esm");
    clearTimeout(timer);
    model.take(held);
    [held, timer] = [{}, 0];
    if (isFirst) render(model).catch((error) => showFailure(error.message));
  }

  function onUpdate({ state, shared, kept }) {
    if (location.href !== linkWith(kept)) history.replaceState(null, "", linkWith(kept));
    share.onclick = () => shareLink(linkWith(shared));
    held = { ...held, ...state };
    if (!Object(held)._work?.label || model.get("_work")?.label) showHeld();
    else timer ||= setTimeout(showHeld, QUICK_MS);
  }

  worker.onerror = (event) => showFailure(event.message ?? "worker.js could not be fetched.");
  worker.onmessage = ({ data: { loaded, update, failure, unsaved } }) => {
    if (loaded) showProgress(loaded);
    if (update) onUpdate(JSON.parse(update));
    if (failure) showFailure(failure);
    if (unsaved) model.take({ message: { text: "This browser won't store your games.", kind: "error" } });
  };
  worker.postMessage({ ...start, query: `${location.search.slice(1)}&${location.hash.slice(1)}` });
}

addEventListener("hashchange", () => location.reload()); // another link was opened in this tab
followSystemTheme();
run();
