import { CodeSummary } from "../../ir/facts/code-summary.js";
import { openFunctions } from "../../ir/facts/frozen-functions.js";
import { lastOf } from "../../ir/facts/jumps.js";
import { OpaqueTypes } from "../../ir/facts/opaque-types.js";
import { bodyOf, EMPTY, MAX_NESTING, resolve, type Node, type Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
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
      const type = resolve(fn.type!);
      if (!opaque.has(type)) continue;
      const body = bodyOf(fn);
      const { earlyReturns, depth } = new CodeSummary(body.nodes);
      if (earlyReturns === 0 || depth + FUNNEL_DEPTH > MAX_NESTING) continue;
      const pointerType = program.pointerType(StorageClass.Function, type);
      const variable = program.node(Op.Variable, pointerType, EMPTY, [StorageClass.Function]);
      storeResults(program, body, variable, program.undef(type));
      body.nodes.unshift(variable);
      funnelReturns(program, fn);
      const exit = lastOf(body);
      exit.args = [insertBeforeEnd(body, program.node(Op.Load, type, [variable]))];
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

function storeResults(program: Program, region: Region, variable: Node, nothing: Node): void {
  for (const { control } of region.nodes)
    for (const inner of control?.regions ?? EMPTY) storeResults(program, inner, variable, nothing);
  const exit = lastOf(region);
  if (exit.op !== Op.ReturnValue) return;
  insertBeforeEnd(region, program.node(Op.Store, null, [variable, exit.args[0]]));
  exit.args = [nothing];
}
