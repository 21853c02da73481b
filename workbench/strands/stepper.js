// The exact cover stepper: the shared player, and a switch for each saving.

import { settingsRow } from "../ui/settings.js";
import { stepperView } from "../ui/stepper.js";
import { widget } from "../ui/widget.js";

export default widget((page) => {
  const { root, act, model, watch } = page;
  const player = stepperView(page);
  const settings = settingsRow((name, value) => act("set", { name, value }));
  player.extras.append(settings.element);
  root.append(player.element);
  watch(["_settings", "_work"], () => model.get("_work").label || settings.show(model.get("_settings")));
});
