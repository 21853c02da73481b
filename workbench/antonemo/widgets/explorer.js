// The antonyms round a word.

import { button, h, leaveOnEnter, menu, widget } from "../../ui/widget.js";
import { graphCamera, saveButton } from "./camera.js";

export default widget((view) => {
  const { model, root, act, watch } = view;
  const [camera, stage] = [graphCamera({ ...view, onOpen: (node) => act("choose", { node }) }), h("div.wb-stage")];
  const word = h("input.wb-input.wb-grow", {
    "aria-label": "Word",
    placeholder: "Type a word, then Enter",
    spellcheck: "false",
    style: "min-width: 9em",
    onkeydown: leaveOnEnter(() => act("choose", { node: word.value })),
  });
  const lists = menu(
    "List",
    model.get("_view").lists.map((name) => [name, name]),
    (name) => act("list", { name }),
  );
  const back = button("Back", () => act("back"));
  root.append(
    h("div.wb-row", word, lists, back, camera.buttons, saveButton(view)),
    camera.element,
    camera.hints("go there"),
  );

  watch("_view", () => {
    const shown = model.get("_view");
    [word.value, lists.input.value, back.disabled] = [shown.word, shown.list, shown.visits === 1];
    stage.innerHTML = shown.picture;
    camera.look(stage, { afresh: true });
  });
});
