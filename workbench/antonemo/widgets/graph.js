// The puzzle graph: the stepper's pictures, seen through the camera.

import { stepperView } from "../../ui/stepper.js";
import { button, h, widget } from "../../ui/widget.js";
import { graphCamera, saveButton } from "./camera.js";

export default widget((view) => {
  const camera = graphCamera({ ...view, onOpen: (node) => view.act("choose", { node }) });
  const player = stepperView(view, camera.look);
  view.root.append(
    h(
      "div.wb-row",
      h("div.wb-title", { style: "flex: 1 0 auto" }, "Puzzle graph"),
      button("Fold", () => view.act("fold")),
      camera.buttons,
      saveButton(view),
    ),
    camera.element,
    player.element,
    camera.hints("expand"),
  );
});
