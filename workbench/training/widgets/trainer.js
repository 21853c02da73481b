import { refreshOnReturn } from "../../ui/focus.js";
import { button, fill, h, menu, widget } from "../../ui/widget.js";

export default widget(({ model, root, act, watch }) => {
  const number = (label, attributes) => {
    const input = h("input.wb-input", { type: "number", ...attributes });
    return Object.assign(h("label.wb-field", label, input), { input });
  };
  const { starts, usual, ...asked } = model.get("_options");
  const start = menu("From", starts, (name) => ([epochs.input.value, rate.input.value] = usual[name]));
  const epochs = number("Epochs", { min: 1, value: asked.epochs });
  const rate = number("Learning rate", { min: 0, step: "any", value: asked.rate });
  const seed = number("Seed", { min: 0, value: asked.seed });
  start.input.value = asked.start;
  const given = ({ input }) => (input.value === "" ? null : +input.value);
  const options = () => ({ start: start.input.value, epochs: given(epochs), seed: given(seed), rate: given(rate) });
  const train = button("Train", () => act("train", options()), { class: "wb-button wb-primary" });

  const reader = menu("New reader", [], (path) => act("model", { path }));
  const game = menu("Reader for", [], (chosen) => act("game", { game: chosen }));
  const name = h("input.wb-input", { "aria-label": "The game's name", placeholder: "Its name" });
  const use = button("Use the new reader", () => act("use", { name: name.value }), { class: "wb-button wb-primary" });
  const back = button("Go back", () => act("go_back"));
  const forget = button("Forget the game", () => act("forget"));
  const [tally, summary, inUse] = [h("span.wb-faint"), h("b"), h("span.wb-in-use")];
  const figures = h("div.wb-columns.wb-figures");

  root.append(
    h("div.wb-row", h("span.wb-title", "Train a reader"), game, tally),
    h("div.wb-row", start, epochs, rate, seed, train),
    summary,
    h("div.wb-row.wb-panel", reader, name, inUse, use, back, forget),
    figures,
  );
  refreshOnReturn(root, act);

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
    for (const [{ input }, choices, chosen] of [
      [game, state.games, state.game],
      [reader, state.models, state.model],
    ]) {
      const shown = choices.map(([value, text]) => h("option", { value }, text));
      // Refilling a menu would close it, and opening one refreshes the widget.
      if (input.dataset.choices !== String(choices)) fill(input, shown);
      [input.dataset.choices, input.value] = [String(choices), chosen];
    }
    [reader.hidden, name.hidden] = [!state.models.length, !state.needsName];
    [train.disabled, use.disabled, back.disabled] = [
      Boolean(model.get("_work").label),
      !state.canUse,
      !state.canGoBack,
    ];
    [forget.disabled, game.input.disabled] = [back.disabled, train.disabled];
  });
});
