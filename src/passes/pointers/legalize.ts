import { bodyOf, resolve, type Node } from "../../ir/nodes.js";
import type { Pass, PassStep } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { eachNode } from "../../ir/walk.js";
import { Capability, FunctionControl, Op } from "../../spec/generated/enums.js";
import { inline } from "../calls/inline/inline.js";
import { removeDeadGlobals } from "../cleanup/dead-globals.js";
import { sweep } from "../cleanup/sweep.js";
import { simplify } from "../values/simplify/simplify.js";
import { privateToLocal } from "../variables/private-to-local.js";
import { promote } from "../variables/promote.js";
import { scalarReplace } from "../variables/scalar-replace.js";
import { liftPointers } from "./lift.js";
import { lowerPointers } from "./lower.js";
import { hasIllegal, isLogical, isLogicalPointer, wrapPointer } from "./logical-addressing.js";
import { inferPointerUses } from "./infer-uses.js";

const passesPointers = (fn: Node): boolean =>
  resolve(fn.args[0]).args.some(isLogicalPointer) || wrapPointer(resolve(fn.args[0]).args);

/** Whether pointers are kept anywhere but in plain locals, which `lowerPointers` follows by itself. */
const hidesPointers = ({ globals }: Program): boolean =>
  globals.some((node) => node.op === Op.Variable && isLogicalPointer(node.type!.args[0] ?? null)) ||
  wrapPointer(globals);

function hasErrors({ functions }: Program): boolean {
  let found = false;
  const check = ({ diagnostics }: Node): void => void (found ||= diagnostics.some((it) => it.severity === "error"));
  for (const fn of functions) eachNode(bodyOf(fn).nodes, check);
  return found;
}

/**
 * The passes that turn pointer casts, pointer arithmetic, and pointers that are chosen, stored or passed to functions, into
 * what logical addressing allows. A program that has none of these is left as it is. What cannot be legalized gets an
 * error diagnostic, and `lift` then refuses the program.
 * @example
 * const program = lower(assemble("OpCapability Shader OpMemoryModel Logical GLSL450"));
 * assert.equal(new PassManager(legalizePointers()).run(program), 0);
 */
export function legalizePointers(): PassStep[] {
  let isNeeded = false;
  let isLent = false;
  const when = (pass: Pass, test: (program: Program) => boolean): Pass => ({
    name: pass.name,
    run: (program, analyses) => isNeeded && analyses.get(test, program) && pass.run(program, analyses),
  });
  const prepare: Pass = {
    name: "find-illegal-pointers",
    run(program) {
      isNeeded = isLogical(program) && program.functions.some((fn) => hasIllegal(program, fn));
      if (!isNeeded) return false;
      const { capabilities } = program.dialect;
      capabilities.delete(Capability.Addresses);
      // Inlining makes phis of pointers only where the module allows them.
      isLent = !capabilities.has(Capability.VariablePointers);
      capabilities.add(Capability.VariablePointers);
      for (const fn of program.functions.filter(passesPointers))
        fn.literals = [fn.literals[0] & ~FunctionControl.DontInline];
      return true;
    },
  };
  const lower: Pass = {
    name: lowerPointers.name,
    run(program, analyses) {
      if (isLent) program.dialect.capabilities.delete(Capability.VariablePointers);
      return lowerPointers.run(program, analyses);
    },
  };
  return [
    prepare,
    when(inline(), (program) => program.functions.some(passesPointers) || hidesPointers(program)),
    ...[privateToLocal, scalarReplace, promote, simplify, sweep].map((pass) => when(pass, hidesPointers)),
    ...[lower, inferPointerUses, liftPointers].map((pass) => when(pass, () => true)),
    ...[simplify, sweep, removeDeadGlobals()].map((pass) => when(pass, (program) => !hasErrors(program))),
  ];
}
