// Brings pointers and handles out of variables, structs and results, with the optimizer's passes.
//
//   get() { return texture }
//   t = variable; store t, get(); sample (load t)          sample texture
//
// That inlines every call and promotes every local, so it must not run on a program that hides none.
import { AnalysisCache } from "../../../ir/pass-manager.js";
import type { Program } from "../../../ir/program.js";
import { withoutArrays } from "../../../ir/types.js";
import { inline } from "../../../passes/calls/inline/inline.js";
import { sweep } from "../../../passes/cleanup/sweep.js";
import { simplify } from "../../../passes/values/simplify/simplify.js";
import { privateToLocal } from "../../../passes/variables/private-to-local.js";
import { promote } from "../../../passes/variables/promote.js";
import { scalarReplace } from "../../../passes/variables/scalar-replace.js";
import { AddressingModel, Capability, FunctionControl, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { isReference } from "./routes.js";

/** Whether any type puts a pointer or a handle into a variable, a struct or a result. Every module comes here. */
export function hidesReferences({ globals, functions }: Program): boolean {
  for (let i = 0; i < globals.length; i++) {
    const type = globals[i];
    const isOwn =
      type.op === Op.TypePointer &&
      (type.literals[0] === StorageClass.Function || type.literals[0] === StorageClass.Private);
    if (!isOwn && type.op !== Op.TypeStruct) continue;
    for (let a = 0; a < type.argCount; a++) if (isReference(withoutArrays(type.arg(a)))) return true;
  }
  return functions.some(({ type }) => isReference(type));
}

export function exposeReferences(translation: Translation): void {
  const { program } = translation;
  const { dialect } = program;
  const { addressingModel, capabilities } = dialect;
  for (const fn of program.functions) fn.literals = [FunctionControl.None];
  // Under this dialect, the passes let pointers and handles meet in phis, which `resolveChoices` then removes.
  dialect.addressingModel = AddressingModel.Physical64;
  dialect.capabilities = new Set([...capabilities, Capability.BindlessTextureNV]);
  const analyses = new AnalysisCache();
  const locals = [scalarReplace, promote, simplify, sweep];
  for (const pass of [inline({ exhaustive: true }), privateToLocal, ...locals, ...locals]) {
    pass.run(program, analyses);
    analyses.invalidate();
  }
  Object.assign(dialect, { addressingModel, capabilities });
  translation.forgetSurvey();
}
