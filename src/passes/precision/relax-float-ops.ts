// Marks the work on 32-bit floats as `RelaxedPrecision`.
//
//   y = a * b   =>   y = a * b [RelaxedPrecision]
//
// It must not mark what a decoration or an execution mode wants computed as it is written.
import { Attribute } from "../../ir/attributes.js";
import { isRelaxed } from "../../ir/facts/decorations.js";
import { FloatModes } from "../../ir/facts/float-modes.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import type { Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import { transform } from "../../ir/visit.js";
import { Decoration } from "../../spec/generated/enums.js";
import { floatRoleOf } from "./float-ops.js";

/**
 * Decorates instructions on 32-bit floats with `RelaxedPrecision`, which lets a device or `convertRelaxedToHalf` compute
 * them in 16 bits. So results may change. Types, variables and arithmetic that is precise or invariant stay unmarked.
 */
export const relaxFloatOps: Pass = {
  name: "relax-float-ops",
  run(program) {
    const modes = new FloatModes(program);
    const relaxed = Attribute.of(Decoration.RelaxedPrecision);
    const relax = (node: Node): boolean => {
      if (floatRoleOf(node) === undefined || isRelaxed(node)) return false;
      if (!modes.mayRewriteFloat(node) || forbids(node, Forbids.Evaluation)) return false;
      node.decorations = [...node.decorations, relaxed];
      return true;
    };
    let changes = 0;
    for (const fn of openFunctions(program)) {
      modes.enter(fn);
      changes += transform(program, { node: relax, param: relax }, fn);
    }
    return changes;
  },
};
