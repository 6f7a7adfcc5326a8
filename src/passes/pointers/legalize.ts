// The pipeline that makes pointers legal under logical addressing. docs/pointers.md says what it takes and refuses.
//
// 1. Inlining and promotion bring each pointer into the function of its variable, and out of memory.
// 2. `lowerPointers` makes it that variable plus a byte offset, where casts and arithmetic mean nothing special.
// 3. `liftPointers` finds the part of the variable at each offset, and writes an access chain to it.
//
// It must not change a program whose pointers are all legal, nor the type or layout of any variable.
import { asFunction } from "../../ir/generated/operands.js";
import { bodyOf, type Node } from "../../ir/nodes.js";
import type { Pass, PassStep } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { someNode } from "../../ir/walk.js";
import { Capability, FunctionControl, Op } from "../../spec/generated/enums.js";
import { inline } from "../calls/inline/inline.js";
import { removeDeadGlobals } from "../cleanup/dead-globals.js";
import { sweep } from "../cleanup/sweep.js";
import { simplify } from "../values/simplify/simplify.js";
import { privateToLocal } from "../variables/private-to-local.js";
import { promote } from "../variables/promote.js";
import { scalarReplace } from "../variables/scalar-replace.js";
import { inferPointerUses } from "./infer-uses.js";
import { isRefused, liftPointers } from "./lift.js";
import { anyWrapsPointer, hasIllegal, hasLogicalAddressing, isLogicalPointer } from "./logical-addressing.js";
import { lowerPointers } from "./lower.js";

function passesPointers(fn: Node): boolean {
  const signature = asFunction(fn).functionType.args;
  return signature.some(isLogicalPointer) || anyWrapsPointer(signature);
}

/** Whether pointers are kept anywhere but in plain locals, which `lowerPointers` follows by itself. */
const hidesPointers = ({ globals }: Program): boolean =>
  globals.some((node) => node.op === Op.Variable && isLogicalPointer(pointeeOf(typeOf(node)) ?? null)) ||
  anyWrapsPointer(globals);

const hasErrors = ({ functions }: Program): boolean => functions.some((fn) => someNode(bodyOf(fn).nodes, isRefused));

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
  // Whether the program has `VariablePointers` only until it is lowered.
  let isLent = false;
  const when = (pass: Pass, test: (program: Program) => boolean): Pass => ({
    name: pass.name,
    run: (program, analyses) => isNeeded && analyses.get(test, program) && pass.run(program, analyses),
  });
  const prepare: Pass = {
    name: "find-illegal-pointers",
    run(program) {
      isNeeded = hasLogicalAddressing(program) && program.functions.some((fn) => hasIllegal(program, fn));
      if (!isNeeded) return false;
      const { capabilities } = program.dialect;
      capabilities.delete(Capability.Addresses);
      // Inlining makes phis of pointers only where the module allows them.
      isLent = !capabilities.has(Capability.VariablePointers);
      capabilities.add(Capability.VariablePointers);
      for (const fn of program.functions.filter(passesPointers))
        fn.literals = [asFunction(fn).functionControl & ~FunctionControl.DontInline];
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
