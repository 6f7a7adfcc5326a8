// Leaves only the constructs and jumps that WGSL has.
import { legalizeFunction } from "../../ir/legalize/control-flow.js";
import { WGSL_CONTROL_FLOW } from "../../ir/legalize/rules.js";
import type { WgslPass } from "../translation.js";

export const legalizeFlow: WgslPass = ({ program, survey }) => {
  if (survey.hasConstructs) for (const fn of program.functions) legalizeFunction(program, fn, WGSL_CONTROL_FLOW);
};
