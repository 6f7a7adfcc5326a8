import { findDecoration, type Attribute } from "../../ir/attributes.js";
import { restrictsSubstitution } from "../../ir/facts/decorations.js";
import { isInterpolation } from "../../ir/facts/effects.js";
import { isAccessChain, storageClassOf } from "../../ir/facts/memory.js";
import { NodeBuilder } from "../../ir/node-builder.js";
import { bodyOf, EMPTY, resolve, type Node, type Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { isConstant } from "../../spec/classes.js";
import { Decoration, ImageOperands, Op, StorageClass } from "../../spec/generated/enums.js";

/**
 * Mends what HLSL compilers leave for after inlining. A pointer gets the storage class of the pointer that it
 * is made from, which a callee could not know. An interpolation of a loaded input is given the pointer to that input.
 * An image `Offset` that has turned out to be constant becomes a `ConstOffset`, which Vulkan allows outside gathers too.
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
    else if (takesImageOperands(node.op)) changes += Number(fixOffset(node));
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

/** The pointer to what `value` is, if it is all or a part of something loaded from that storage class. */
export function sourceOfLoaded(
  program: Program,
  value: Node,
  storageClass: StorageClass,
  builder: NodeBuilder,
): Node | undefined {
  const type = typeOf(value);
  let path: readonly number[] = EMPTY;
  let nonUniform: Attribute | undefined;
  for (value = resolve(value); ; value = resolve(value.args[0])) {
    nonUniform ??= findDecoration(value, Decoration.NonUniform);
    if (value.op === Op.CompositeExtract) path = [...value.literals, ...path];
    else if (value.op !== Op.CopyObject) break;
  }
  if (value.op !== Op.Load || storageClassOf(value.args[0]) !== storageClass) return undefined;
  const pointer = resolve(value.args[0]);
  if (path.length === 0 && (!nonUniform || restrictsSubstitution(pointer))) return pointer;
  const indices = path.map((index) => program.uint(index));
  const chain = builder.emit(Op.AccessChain, program.pointerType(storageClass, type), [pointer, ...indices]);
  if (nonUniform) chain.decorations = [nonUniform];
  return chain;
}

function fixInterpolant(program: Program, node: Node, out: Node[]): boolean {
  const input = sourceOfLoaded(program, node.args[0], StorageClass.Input, new NodeBuilder(program, out, node.loc));
  if (input) node.args[0] = input;
  return input !== undefined;
}

const takesImageOperands = (op: number): boolean =>
  (op >= Op.ImageSampleImplicitLod && op <= Op.ImageWrite) ||
  (op >= Op.ImageSparseSampleImplicitLod && op <= Op.ImageSparseDrefGather) ||
  op === Op.ImageSparseRead;

/** The image operands that stand after `Offset` and have an id. */
const AFTER_OFFSET = [
  ImageOperands.ConstOffsets,
  ImageOperands.Sample,
  ImageOperands.MinLod,
  ImageOperands.MakeTexelAvailable,
  ImageOperands.MakeTexelVisible,
  ImageOperands.Offsets,
];

/** The two operands are neighbours, so the id keeps its place. */
function fixOffset(node: Node): boolean {
  const [mask = 0, ...rest] = node.literals;
  if ((mask & ImageOperands.Offset) === 0) return false;
  const offset = node.args.at(-1 - AFTER_OFFSET.filter((bit) => mask & bit).length);
  if (!offset || !isConstant(resolve(offset).op)) return false;
  node.literals = [(mask & ~ImageOperands.Offset) | ImageOperands.ConstOffset, ...rest];
  return true;
}
