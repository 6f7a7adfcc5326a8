// Rewrites control flow until a target can say each construct and jump as it stands.
//
//   loop { switch x { case 1: leave the loop } rest }   =>   loop { flag = switch x { case 1: break true }
//                                                                   if flag { break }  rest }
//
// A scope becomes a switch that has only a default. `flags.ts` takes joins apart and relays jumps that go too far, and
// `early-exits.ts` removes the jumps that leave an `If` before the end of an arm. None of them copies code that has an
// effect, or lets an invocation run an instruction that it skipped before.
import { relink } from "../facts/incoming-jumps.js";
import { bodyOf, IrOp, type Node, type Region } from "../nodes.js";
import type { Pass } from "../pass-manager.js";
import type { Program } from "../program.js";
import { removeEarlyIfExits } from "./early-exits.js";
import { Exits, hasLegalJoins, scopeToSwitch } from "./exits.js";
import { addFlags } from "./flags.js";
import { rematerialize } from "./rematerialize.js";
import type { ControlFlowRules } from "./rules.js";

/**
 * A pass that leaves only the control flow that `rules` allow, in dead code too, and no `Scope`. It counts the functions
 * that it changes. A function that is legal already costs one walk.
 * @example
 * const program = lower(assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
 *   %void = OpTypeVoid %int = OpTypeInt 32 0 %type = OpTypeFunction %void %int
 *   %f = OpFunction %void None %type %x = OpFunctionParameter %int
 *   %entry = OpLabel OpSelectionMerge %end None OpSwitch %x %end 1 %one 2 %two
 *   %one = OpLabel %y = OpIAdd %int %x %x OpBranch %two
 *   %two = OpLabel OpReturn
 *   %end = OpLabel OpReturn OpFunctionEnd`));
 * assert.equal(new PassManager([legalizeControlFlow(SPIRV_CONTROL_FLOW)]).run(program), 0);
 * assert.equal(new PassManager([legalizeControlFlow(WGSL_CONTROL_FLOW)]).run(program), 1);
 */
export function legalizeControlFlow(rules: ControlFlowRules): Pass {
  return {
    name: "legalize-control-flow",
    run(program) {
      if (rules.joins) program.functions.forEach(relink);
      return program.functions.filter((fn) => legalizeFunction(program, fn, rules)).length;
    },
  };
}

/** Says whether it changed anything. If the rules allow joins, `incoming` must be fresh. If it is, it stays so. */
export function legalizeFunction(program: Program, fn: Node, rules: ControlFlowRules): boolean {
  const found = survey(program, bodyOf(fn), new Exits(), rules);
  if (!(found & Found.Illegal)) return found !== Found.Nothing;
  relink(fn);
  rematerialize(program, fn);
  // Each makes work for the other: a flag's test may leave an `If` early, and a new switch may catch a `break`.
  do addFlags(program, fn, rules);
  while (!rules.earlyIfExits && removeEarlyIfExits(program, fn));
  relink(fn);
  return true;
}

/** Bits. */
enum Found {
  Nothing = 0,
  Scope = 1,
  Illegal = 2,
}

/** Also turns scopes into switches. It drives its own walk, to carry the exits into each construct. */
function survey(program: Program, { nodes }: Region, exits: Exits, rules: ControlFlowRules): number {
  let found: number = Found.Nothing;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    const { target, control } = node;
    if (target !== null && !exits.allows(node, rules)) found |= Found.Illegal;
    if (control === null) continue;
    if (node.op === IrOp.Scope) {
      scopeToSwitch(program, control);
      found |= Found.Scope;
    }
    if (!hasLegalJoins(control, rules)) found |= Found.Illegal;
    const inner = new Exits(control, exits);
    for (let r = 0; r < control.regions.length; r++) found |= survey(program, control.regions[r], inner, rules);
  }
  return found;
}
