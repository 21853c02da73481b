// A stepper with no controls of its own.

import { stepperView } from "./stepper.js";
import { widget } from "./widget.js";

export default widget((view) => view.root.append(stepperView(view).element));
