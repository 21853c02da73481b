// A window on a graph, to pan and zoom. Its nodes are chosen by a click or by the keys.

import { button, find, h, keyHints } from "../../ui/widget.js";

const LEAST_READABLE_SCALE = 0.8;

/**
 * Call `look(stage)` on each new picture. The camera stays put, unless the node with `data-here` has changed.
 * @param {{ onKeys: import("../../ui/gestures.js").OnKeys, signal?: AbortSignal, onOpen?: (node: string) => void }} options
 */
export function graphCamera({ onKeys, signal, onOpen }) {
  const tip = h("div.wb-camera-tip", { "aria-live": "polite" });
  const element = h("div.wb-camera", tip);
  let stage = h("div");
  let [here, chosen, framed] = ["", "", false];
  /** @type {{ x: number, y: number, distance: number, node: Element | null } | null} */
  let drag = null;
  let names = [];
  let [x, y, scale, shift] = [0, 0, 1, 0];

  const size = () => stage.querySelector("svg")?.viewBox.baseVal ?? new DOMRect(0, 0, 1, 1);
  const under = ({ target }, selector) => target.closest(selector);
  const nodes = () => [...stage.querySelectorAll("g")].filter((group) => group.matches(".wb-node"));
  const nodeNamed = (name) => nodes().find((node) => node.dataset.node === name);
  const tell = (part) => {
    tip.textContent = part?.dataset.tip ?? "";
  };
  const pan = (right, down) => {
    [x, y] = [x + right, y + down];
    stage.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  };

  function zoom(factor, atX = element.clientWidth / 2, atY = element.clientHeight / 2) {
    const ratio = Math.min(4, Math.max(0.05, scale * factor)) / scale;
    scale *= ratio;
    pan((atX - x) * (1 - ratio), (atY - y) * (1 - ratio));
  }

  function fit(least = 0) {
    const { width, height } = size();
    scale = Math.max(least, Math.min(1.15, element.clientWidth / width, element.clientHeight / height));
    [x, y] = [(element.clientWidth - width * scale) / 2, Math.max(0, (element.clientHeight - height * scale) / 2)];
    pan(0, 0);
  }

  function reveal(node) {
    const [box, view] = [node.getBoundingClientRect(), element.getBoundingClientRect()];
    const nudge = (before, after) => Math.max(0, before) + Math.min(0, after);
    pan(
      nudge(view.left + 16 - box.left, view.right - 16 - box.right),
      nudge(view.top + 50 - box.top, view.bottom - 90 - box.bottom),
    );
  }

  /** A widget has no size until it is on the page, so this waits for one. */
  function frame() {
    if (framed || !here || !element.clientWidth) return;
    framed = true;
    fit(LEAST_READABLE_SCALE);
    reveal(nodeNamed(here));
  }

  function choose(node) {
    nodeNamed(chosen)?.removeAttribute("data-chosen");
    chosen = node?.dataset.node ?? "";
    node?.setAttribute("data-chosen", "");
    tell(node);
  }

  function chooseNext(step) {
    const all = nodes();
    const node = all.at(
      (all.findIndex((node) => node.dataset.node === (chosen || here)) + (chosen ? step : 0)) % all.length,
    );
    choose(node);
    reveal(node);
  }

  function look(newStage, { afresh = false } = {}) {
    stage = newStage;
    if (stage.parentNode !== element) element.prepend(stage);
    for (const title of stage.querySelectorAll("title")) {
      title.parentElement?.setAttribute("data-tip", title.textContent ?? "");
      title.remove();
    }
    // A picture that grows to the left shifts its nodes, and the camera follows so that they seem to stay.
    const newShift = stage.querySelector("g")?.transform.baseVal[0].matrix.e ?? 0;
    pan((shift - newShift) * scale, 0);
    const newHere = find(stage, "[data-here]").dataset.node ?? "";
    const moved = newHere !== here;
    [shift, here, framed] = [newShift, newHere, framed && !afresh];
    choose(afresh || moved ? null : nodeNamed(chosen));
    const added = nodes().filter((node) => !names.includes(node.dataset.node));
    names = nodes().map((node) => node.dataset.node);
    if (framed && (moved || added.length)) for (const node of [...added, nodeNamed(chosen || here)]) reveal(node);
    frame();
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    drag = { x: event.clientX, y: event.clientY, distance: 0, node: under(event, ".wb-node") };
    element.setPointerCapture(event.pointerId);
  });
  // Only mouse events count clicks. A double click's second would land on the new picture.
  element.addEventListener("mousedown", (event) => {
    if (drag && event.detail > 1) drag.node = null;
  });
  element.addEventListener("pointermove", (event) => {
    if (!drag) return tell(under(event, "[data-tip]") ?? nodeNamed(chosen));
    const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
    drag = { ...drag, x: event.clientX, y: event.clientY, distance: drag.distance + Math.hypot(right, down) };
    pan(right, down);
  });
  element.addEventListener("pointerup", () => {
    if (drag?.node && drag.distance < 5) open(drag.node);
    drag = null;
  });
  element.addEventListener("pointercancel", () => (drag = null));
  element.addEventListener("pointerleave", () => tell(nodeNamed(chosen)));
  // A plain wheel goes on scrolling the notebook. A pinch on a touchpad comes as Ctrl and the wheel.
  element.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const view = element.getBoundingClientRect();
    zoom(
      Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 150),
      event.clientX - view.left,
      event.clientY - view.top,
    );
  });

  function open(node) {
    choose(node);
    reveal(node);
    onOpen?.(chosen);
  }

  const pans = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
  const keys = {
    ArrowDown: () => chooseNext(1),
    ArrowUp: () => chooseNext(-1),
    Enter: () => open(nodeNamed(chosen || here)),
    "+": () => zoom(1.25),
    "=": () => zoom(1.25),
    "-": () => zoom(0.8),
    0: () => fit(),
  };
  function onKey({ key, shiftKey, ctrlKey, metaKey }) {
    if (ctrlKey || metaKey) return false;
    if (shiftKey && key in pans) pan(pans[key][0], pans[key][1]);
    else if (key in keys) keys[key]();
    else return false;
    return true;
  }
  onKeys(onKey, { repeats: ["+", "=", "-"] });

  const resizes = new ResizeObserver(() => {
    framed = false;
    frame();
  });
  resizes.observe(element);
  signal?.addEventListener("abort", () => resizes.disconnect());

  const buttons = [
    button("−", keys["-"], { "aria-label": "Zoom out", "data-repeats": true }),
    button("+", keys["+"], { "aria-label": "Zoom in", "data-repeats": true }),
    button("Fit", keys[0]),
  ];
  const hints = (effect = "details") =>
    keyHints(
      ["↑ ↓", "choose"],
      ["Enter", `or click: ${effect}`],
      ["Shift+arrows", "or drag: pan"],
      ["+ − 0", "or Ctrl+wheel: zoom"],
    );
  return { element, look, buttons, hints };
}

/** @param {import("../../ui/widget.js").Page} page */
export function saveButton({ model, act, signal }) {
  let isWanted = false; // Python's answer goes to every view of the widget

  function download({ name, svg }) {
    if (!isWanted) return;
    isWanted = false;
    h("a", { download: name, href: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}` }).click();
  }
  model.on("msg:custom", download);
  signal.addEventListener("abort", () => model.off("msg:custom", download));
  return button("Save SVG", () => {
    isWanted = true;
    act("download");
  });
}
