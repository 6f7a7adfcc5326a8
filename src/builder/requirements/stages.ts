// What an access needs because of the stage that runs it.
import { Capability, ExecutionModel, Op, Scope } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { Mark, type Accesses, type Site } from "../words/accesses.js";

/** The stages that need a capability to touch `PointSize`. Declaring it, as in a block of built-ins, needs none. */
const POINT_SIZE: readonly (readonly [Capability, ...ExecutionModel[]])[] = [
  [Capability.GeometryPointSize, ExecutionModel.Geometry],
  [Capability.TessellationPointSize, ExecutionModel.TessellationControl, ExecutionModel.TessellationEvaluation],
];

function pointersOf({ op, words }: Site): number[] {
  if (op === Op.CopyMemory) return [words[1], words[2]];
  return op === Op.Load ? [words[3]] : op === Op.Store ? [words[1]] : [];
}

/** The capabilities that the accesses to `PointSize` among the `sites` need. */
function pointSizeNeeds(accesses: Accesses, sites: readonly Site[]): Capability[] {
  const touching = sites.filter((site) => pointersOf(site).some((it) => accesses.marksOf(it) & Mark.PointSize));
  return POINT_SIZE.flatMap(([capability, ...models]) => {
    const functions = accesses.functionsOf(...models);
    return touching.some(({ fn }) => functions.has(fn)) ? [capability] : [];
  });
}

/** Vulkan gives a patch the memory scope of a workgroup only under its own memory model. */
function needsVulkanModel(accesses: Accesses, sites: readonly Site[]): boolean {
  const functions = accesses.functionsOf(ExecutionModel.TessellationControl);
  return sites.some(({ fn, words, kinds }) => {
    const semantics = functions.has(fn) ? kinds.indexOf(OperandKind.IdMemorySemantics) : -1;
    return semantics > 0 && accesses.integerOf(words[semantics - 1]) === (Scope.Workgroup as number);
  });
}

/** The capabilities that the `sites` need because of the geometry and tessellation stages that run them. */
export function stageNeeds(accesses: Accesses, sites: readonly Site[], isVulkan: boolean): Capability[] {
  const needs = pointSizeNeeds(accesses, sites);
  return isVulkan && needsVulkanModel(accesses, sites) ? [...needs, Capability.VulkanMemoryModel] : needs;
}
