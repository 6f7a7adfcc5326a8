import { bodyOf, EMPTY, resolve, type Node, type Region } from "../ir/nodes.js";
import type { Pass } from "../ir/pass-manager.js";
import type { Program } from "../ir/program.js";
import { pointeeOf, typeOf } from "../ir/values.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import { isInterpolation } from "./effects.js";
import { isAccessChain, storageClassOf } from "./memory.js";

/**
 * Mends two things that HLSL compilers leave for after inlining. A pointer gets the storage class of the pointer that it
 * is made from, which a callee could not know. An interpolation of a loaded input is given the pointer to that input.
 * A valid module has neither.
 */
export const fixPointers: Pass = {
  name: "fix-pointers",
  run: (program) => program.functions.reduce((changes, fn) => changes + fixRegion(program, bodyOf(fn)), 0),
};

function fixRegion(program: Program, region: Region): number {
  const out: Node[] = [];
  let changes = 0;
  for (const node of region.nodes) {
    if (isAccessChain(node.op) || node.op === Op.CopyObject) changes += Number(fixStorageClass(program, node));
    else if (isInterpolation(node.op)) changes += Number(fixInterpolant(program, node, out));
    for (const inner of node.control?.regions ?? EMPTY) changes += fixRegion(program, inner);
    out.push(node);
  }
  region.nodes = out;
  return changes;
}

function fixStorageClass(program: Program, node: Node): boolean {
  const pointee = pointeeOf(typeOf(node));
  if (!pointee || !pointeeOf(typeOf(node.args[0])) || storageClassOf(node) === storageClassOf(node.args[0]))
    return false;
  node.type = program.pointerType(storageClassOf(node.args[0]), pointee);
  return true;
}

function fixInterpolant(program: Program, node: Node, out: Node[]): boolean {
  let value = resolve(node.args[0]);
  const type = typeOf(value);
  let path: readonly number[] = EMPTY;
  for (; value.op === Op.CompositeExtract; value = resolve(value.args[0])) path = [...value.literals, ...path];
  if (value.op !== Op.Load || storageClassOf(value.args[0]) !== StorageClass.Input) return false;
  node.args[0] = value.args[0];
  if (path.length > 0) {
    const args = [value.args[0], ...path.map((index) => program.uint(index))];
    const chain = program.node(Op.AccessChain, program.pointerType(StorageClass.Input, type), args);
    chain.loc = node.loc;
    out.push((node.args[0] = chain));
  }
  return true;
}
