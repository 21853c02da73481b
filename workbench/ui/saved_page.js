// The script of a saved page that has only the stepper's controls.

import { playSavedRun } from "./saved_run.js";

await playSavedRun();
