// `spirts lint` warns of code whose results may be undefined.
import { lint } from "../../lint/lint.js";
import { checkAll, checkHelp, reportFlags } from "../check.js";
import { command } from "../command.js";

export default command({
  summary: "Warn of derivatives under a branch that differs within a quad.",
  ...checkHelp,
  notes: `${checkHelp.notes}\nWarnings leave the exit code 0. It does not validate.`,
  flags: reportFlags,
  run: (call) => checkAll(call, lint),
});
