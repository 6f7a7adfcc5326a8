// Takes `DontInline` off every function, so that a later `inline` may replace its calls.
import { hasControl } from "../../ir/facts/functions.js";
import { asFunction } from "../../ir/generated/operands.js";
import type { Pass } from "../../ir/pass-manager.js";
import { FunctionControl } from "../../spec/generated/enums.js";

/** Takes `DontInline` off every function, and leaves its other controls. No preset runs it. */
export const removeDontInline: Pass = {
  name: "remove-dont-inline",
  run({ functions }) {
    const marked = functions.filter((fn) => hasControl(fn, FunctionControl.DontInline));
    for (const fn of marked) fn.literals = [asFunction(fn).functionControl & ~FunctionControl.DontInline];
    return marked.length;
  },
};
