import { button, fill, h, menu, widget } from "../../ui/widget.js";

export default widget(({ model, root, act, watch }) => {
  const number = (label, attributes) => {
    const input = h("input.wb-input", { type: "number", ...attributes });
    return Object.assign(h("label.wb-field", label, input), { input });
  };
  const { starts, usualEpochs, start: first, epochs: asked, seed: firstSeed } = model.get("_options");
  const start = menu("From", starts, (name) => (epochs.input.value = usualEpochs[name]));
  const [epochs, seed] = [number("Epochs", { min: 1, value: asked }), number("Seed", { min: 0, value: firstSeed })];
  start.input.value = first;
  const whole = ({ input }) => (input.value === "" ? null : +input.value);
  const train = button(
    "Train",
    () => act("train", { start: start.input.value, epochs: whole(epochs), seed: whole(seed) }),
    {
      class: "wb-button wb-primary",
    },
  );

  const game = menu("Reader for", [], (name) => act("game", { game: name }));
  const use = button("Use the new reader", () => act("use"), { class: "wb-button wb-primary" });
  const back = button("Go back", () => act("go_back"));
  const [tally, summary, inUse] = [h("span.wb-faint"), h("b"), h("span.wb-in-use")];
  const figures = h("div.wb-columns.wb-figures");

  root.append(
    h("div.wb-row", h("span.wb-title", "Train a reader"), tally),
    h("div.wb-row", start, epochs, seed, train),
    summary,
    h("div.wb-row.wb-panel", game, inUse, use, back),
    figures,
  );
  root.addEventListener("focusin", (event) => root.contains(event.relatedTarget) || act("refresh"));

  watch("_figures", () => {
    fill(
      figures,
      model.get("_figures").map((column) => Object.assign(h("div"), { innerHTML: column.join("") })),
    );
    figures.hidden = !figures.children.length;
  });
  watch(["_state", "_work"], () => {
    const state = model.get("_state");
    [tally.textContent, summary.textContent, inUse.textContent] = [state.tally, state.summary, state.inUse];
    summary.hidden = !state.summary;
    fill(
      game.input,
      state.games.map(([value, text]) => h("option", { value }, text)),
    );
    game.input.value = state.game;
    const off = [
      [train, Boolean(model.get("_work").label)],
      [use, !state.canUse],
      [back, !state.canGoBack],
    ];
    for (const [control, disabled] of off) {
      if (disabled && control === document.activeElement) root.focus({ preventScroll: true });
      control.disabled = disabled;
    }
  });
});
