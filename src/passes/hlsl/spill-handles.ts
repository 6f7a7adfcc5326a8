// Makes a function that returns a handle from several places return it through a variable, since merging the returns
// would otherwise need a phi of handles.
//
//   if c { return a }          r = variable
//   return b                   scope { if c { store r, a; jump out }; store r, b }
//                              return (load r)
//
// It must not touch a function that returns an ordinary value, or that returns only at its end.
import { CodeSummary } from "../../ir/facts/code-summary.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { lastOf } from "../../ir/facts/jumps.js";
import { asReturnValue } from "../../ir/generated/operands.js";
import { bodyOf, EMPTY, MAX_NESTING, type Node, type Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import { OpaqueTypes } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { eachRegion } from "../../ir/walk.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { FUNNEL_DEPTH, funnelReturns } from "../calls/merge-return.js";

/**
 * Makes a function that returns handles or logical pointers from several places return them through a variable. It can
 * then be inlined with no phi, and `scalarReplace` and `promote` find whether each handle has just one value.
 * This is for legalizing only: Vulkan allows no such variable, and it stays if the choice is made at run time.
 */
export const spillHandles: Pass = {
  name: "spill-handles",
  run(program) {
    const opaque = new OpaqueTypes(program);
    let changes = 0;
    for (const fn of openFunctions(program)) {
      const type = typeOf(fn);
      if (!opaque.has(type)) continue;
      const body = bodyOf(fn);
      const { earlyReturns, depth } = new CodeSummary(body.nodes);
      if (earlyReturns === 0 || depth + FUNNEL_DEPTH > MAX_NESTING) continue;
      const pointerType = program.pointerType(StorageClass.Function, type);
      const variable = program.node(Op.Variable, pointerType, EMPTY, [StorageClass.Function]);
      const nothing = program.undef(type);
      eachRegion(body, (region) => {
        const exit = lastOf(region);
        if (exit.op !== Op.ReturnValue) return;
        insertBeforeEnd(region, program.node(Op.Store, null, [variable, asReturnValue(exit).value]));
        exit.args = [nothing];
      });
      body.nodes.unshift(variable);
      funnelReturns(program, fn);
      lastOf(body).args = [insertBeforeEnd(body, program.node(Op.Load, type, [variable]))];
      changes++;
    }
    return changes;
  },
};

function insertBeforeEnd({ nodes }: Region, node: Node): Node {
  node.loc = nodes[nodes.length - 1].loc;
  nodes.splice(-1, 0, node);
  return node;
}
