// The call graph of a program.
import { CallGraph } from "../../analysis/call-graph.js";
import { isExtInst } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { bodyOf, resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { eachNode } from "../walk.js";

/**
 * Which function of a program calls which. A function that is an operand, as of `OpEnqueueKernel`, counts as called;
 * one that debug information names does not.
 * @example
 * const program = lower(assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
 *   %void = OpTypeVoid %type = OpTypeFunction %void
 *   %f = OpFunction %void None %type %entry = OpLabel %call = OpFunctionCall %void %f OpReturn OpFunctionEnd`));
 * assert.equal(programCallGraph(program).findCycle().length, 1);
 */
export function programCallGraph(program: Program): CallGraph<Node> {
  return new CallGraph(program.functions, (fn) => {
    const callees = new Set<Node>();
    eachNode(bodyOf(fn).nodes, ({ op, args }) => {
      if (!isExtInst(op)) for (const arg of args) if (resolve(arg).op === Op.Function) callees.add(resolve(arg));
    });
    return callees;
  });
}
