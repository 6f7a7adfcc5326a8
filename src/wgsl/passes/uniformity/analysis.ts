// What WGSL's uniformity analysis will say of the program, and the order of functions that the passes here walk in.
import { CallGraph } from "../../../analysis/call-graph.js";
import { Effect } from "../../../ir/facts/effects.js";
import { Uniformity, Varies, type UniformityRules } from "../../../ir/facts/uniformity.js";
import { asFunctionCall } from "../../../ir/generated/operands.js";
import type { Node } from "../../../ir/nodes.js";
import { variableStorageClass } from "../../../ir/values.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import { WgslOp } from "../../intrinsics.js";
import type { Translation } from "../../translation.js";

export const calleeOf = (call: Node): Node => asFunctionCall(call).function;

/** The functions that the entry points reach, callees before their callers. */
export function calleesFirst({ survey: { functions } }: Translation): Node[] {
  if (functions.size === 1) return [...functions.keys()];
  return new CallGraph(functions.keys(), (fn) => new Set(functions.get(fn)!.calls.map(calleeOf))).components().flat();
}

/** `Effect.Derivative` for a derivative or a sample that takes one, `Effect.Convergent` for a subgroup operation. */
export function collectiveEffectOf(translation: Translation, node: Node): number {
  const { op } = node;
  if (op >= Op.DPdx && op <= Op.FwidthCoarse) return Effect.Derivative;
  if (op !== WgslOp.Call) return Effect.None;
  const { effects } = translation.intrinsicOf(node);
  // What claims every effect only asks to be left in its place.
  return effects === Effect.All ? Effect.None : effects & (Effect.Derivative | Effect.Convergent);
}

/** Whether it calls an atomic built-in function, or a helper that is named after one. */
export const isAtomicCall = (translation: Translation, node: Node): boolean =>
  node.op === WgslOp.Call && translation.intrinsicOf(node).name.startsWith("atomic");

/** Whether a variable is a buffer or a texture that the shader can both write and read. */
export function isReadWrite({ resources }: Translation, variable: Node): boolean {
  const resource = resources.get(variable);
  return (resource?.space ?? resource?.type)?.includes("read_write") ?? false;
}

const UNIFORM_BUILT_IN = /@builtin\((workgroup_id|num_workgroups|num_subgroups|subgroup_size)\)/;

/** The sources of WGSL, for a browser that does not analyze subgroups apart. */
export function wgslRules(translation: Translation): UniformityRules {
  const { attributes, entries } = translation;
  return {
    inputVaries(input) {
      if (input.op === Op.FunctionParameter) {
        const name = UNIFORM_BUILT_IN.exec(attributes.get(input) ?? "")?.[1];
        return name === undefined || (name === "subgroup_size" && entries.some(({ stage }) => stage !== "compute"));
      }
      const storage = variableStorageClass(input);
      return storage === StorageClass.Private || storage === StorageClass.Workgroup || isReadWrite(translation, input);
    },
    resultVaries(node) {
      if (node.op === Op.ArrayLength) return Varies.Never;
      if (node.op === WgslOp.Call) {
        const { name } = translation.intrinsicOf(node);
        if (name === "workgroupUniformLoad" || name === "arrayLength") return Varies.Never;
      }
      return collectiveEffectOf(translation, node) === Effect.None ? Varies.WithOperands : Varies.Always;
    },
  };
}

export const analyze = (translation: Translation, rules = wgslRules(translation)): Uniformity =>
  new Uniformity(translation.program, calleesFirst(translation), rules, translation.scratch);
