// The last check of legalizing HLSL: that no image, sampler or acceleration structure is left in a variable.
import { SpirvError } from "../error.js";
import { Memory } from "../ir/facts/memory.js";
import { asStore } from "../ir/generated/operands.js";
import { bodyOf, resolve, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { locationOf } from "../ir/source-location.js";
import { isHandleType } from "../ir/types.js";
import { typeOf } from "../ir/values.js";
import { eachNode } from "../ir/walk.js";
import { isAggregateType } from "../spec/classes.js";
import { Capability, Op } from "../spec/generated/enums.js";

/**
 * Throws if a shader still stores an image, a sampler or an acceleration structure. Only Vulkan's rules forbid that, so
 * validating for a universal target would pass a module that no device takes.
 */
export function refuseStoredHandles(program: Program): void {
  const { capabilities } = program.dialect;
  // A library is legalized again once it is linked, and the other two make handles plain values.
  if ([Capability.Linkage, Capability.Kernel, Capability.BindlessTextureNV].some((it) => capabilities.has(it))) return;
  const holders = new Set<Node>();
  for (const type of program.globals) {
    const holdsOne = isAggregateType(type.op) && type.args.some((part) => holders.has(resolve(part)));
    if (holdsOne || isHandleType(type)) holders.add(type);
  }
  if (holders.size === 0) return;
  const refuse = (node: Node): void => {
    if (node.op !== Op.Store) return;
    const { pointer, object } = asStore(node);
    if (!holders.has(typeOf(object))) return;
    const { name } = new Memory(program).rootOf(pointer);
    const at = locationOf(node);
    throw new SpirvError(
      "optimize/stored-handle",
      `an image, sampler or acceleration structure stays in ${name ? `the variable ${JSON.stringify(name)}` : "a variable"}` +
        `${at ? ` (${JSON.stringify(at.file)}, line ${at.line})` : ""}, which Vulkan does not allow: ` +
        "it is chosen at run time, or passed to a function that cannot be inlined",
    );
  };
  for (const fn of program.functions) eachNode(bodyOf(fn).nodes, refuse);
}
