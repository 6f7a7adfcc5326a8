// Mends three things that HLSL compilers write in a form that is only legal once functions are inlined and variables
// promoted.
//
//   p: Function pointer = chain buffer, i        p: Uniform pointer = chain buffer, i
//   InterpolateAtCentroid (load input)           InterpolateAtCentroid input
//   sample image, uv, Offset (1, 0)              sample image, uv, ConstOffset (1, 0)
//
// Legal code keeps its meaning, and the pass does not touch what it cannot trace to an input or a constant.
import { findCarriedDecoration, restrictsSubstitution } from "../../ir/facts/decorations.js";
import { isInterpolation } from "../../ir/facts/effects.js";
import { baseOf, isAccessChain, isVariableIn, Memory, operandMaskOf, pointerOf } from "../../ir/facts/memory.js";
import { storageClassOf } from "../../ir/facts/memory.js";
import { asCompositeExtract, asGlslInterpolateAtCentroid, asImageTexelPointer } from "../../ir/generated/operands.js";
import { NodeBuilder } from "../../ir/node-builder.js";
import { bodyOf, EMPTY, resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { transform } from "../../ir/visit.js";
import { replaceArg, rewriteNodes } from "../../ir/walk.js";
import { isConstant } from "../../spec/classes.js";
import { ImageOperands, Op, StorageClass } from "../../spec/generated/enums.js";

/**
 * Mends what HLSL compilers leave for after inlining. A pointer gets the storage class of the pointer that it
 * is made from, which a callee could not know. An interpolation of a loaded input is given the pointer to that input.
 * An image `Offset` that has turned out to be constant becomes a `ConstOffset`, which Vulkan allows outside gathers too.
 */
export const fixPointers: Pass = {
  name: "fix-pointers",
  run(program) {
    let changes = 0;
    for (const fn of program.functions) {
      const interpolations = rewriteNodes(bodyOf(fn), (node) => {
        if (isAccessChain(node.op) || node.op === Op.CopyObject) changes += Number(fixStorageClass(program, node));
        else if (takesImageOperands(node.op)) changes += Number(fixOffset(node));
        return isInterpolation(node.op) ? fixInterpolant(program, node) : undefined;
      });
      changes += interpolations;
    }
    return changes;
  },
};

function fixStorageClass(program: Program, node: Node): boolean {
  const base = baseOf(node);
  const pointee = pointeeOf(typeOf(node));
  if (!pointee || !pointeeOf(typeOf(base)) || storageClassOf(node) === storageClassOf(base)) return false;
  node.type = program.pointerType(storageClassOf(base), pointee);
  return true;
}

/**
 * A pointer to where `value` lies in memory, if it is all or a part of something loaded from that storage class.
 * Any access chain that this takes goes to `builder`.
 */
function addressOfLoaded(
  program: Program,
  value: Node,
  storageClass: StorageClass,
  builder: NodeBuilder,
): Node | undefined {
  const type = typeOf(value);
  let path: readonly number[] = EMPTY;
  let carried = findCarriedDecoration(value);
  while (value.op === Op.CompositeExtract || value.op === Op.CopyObject) {
    // A copy reads as an extraction with no index.
    const { composite, indexes } = asCompositeExtract(value);
    path = [...indexes, ...path];
    value = composite;
    carried ??= findCarriedDecoration(value);
  }
  if (value.op !== Op.Load || storageClassOf(pointerOf(value)) !== storageClass) return undefined;
  const pointer = pointerOf(value);
  if (path.length === 0 && (!carried || restrictsSubstitution(pointer))) return pointer;
  const indices = path.map((index) => program.uint(index));
  const chain = builder.emit(Op.AccessChain, program.pointerType(storageClass, type), [pointer, ...indices]);
  if (carried) chain.decorations = [carried];
  return chain;
}

/** The nodes that take the place of an interpolation, if it can be mended. */
function fixInterpolant(program: Program, node: Node): Node[] | undefined {
  const { interpolant } = asGlslInterpolateAtCentroid(node);
  const before: Node[] = [];
  const input = addressOfLoaded(program, interpolant, StorageClass.Input, new NodeBuilder(program, before, node.loc));
  if (input) replaceArg(node, interpolant, input);
  return input && [...before, node];
}

const takesImageOperands = (op: number): boolean =>
  (op >= Op.ImageSampleImplicitLod && op <= Op.ImageWrite) ||
  (op >= Op.ImageSparseSampleImplicitLod && op <= Op.ImageSparseDrefGather) ||
  op === Op.ImageSparseRead;

/** The image operands that stand after `Offset` and have an id. Counting from the end serves every image instruction. */
const AFTER_OFFSET = [
  ImageOperands.ConstOffsets,
  ImageOperands.Sample,
  ImageOperands.MinLod,
  ImageOperands.MakeTexelAvailable,
  ImageOperands.MakeTexelVisible,
  ImageOperands.Offsets,
];

function fixOffset(node: Node): boolean {
  const mask = operandMaskOf(node);
  if ((mask & ImageOperands.Offset) === 0) return false;
  const offset = node.args.at(-1 - AFTER_OFFSET.filter((bit) => mask & bit).length);
  if (!offset || !isConstant(resolve(offset).op)) return false;
  // The two bits are neighbours, so the id keeps its place.
  node.literals = node.literals.with(0, (mask & ~ImageOperands.Offset) | ImageOperands.ConstOffset);
  return true;
}

// `OpImageTexelPointer` takes the address of an image, which keeps a local copy of that image from being promoted. So
// while HLSL is legalized it takes the image itself, and gets an address again at the end.
//
//   store x, (load image)        after the first pass:    texelPointer (load x), uv
//   texelPointer x, uv           after `promote`:         texelPointer (load image), uv
//                                after the second pass:   texelPointer image, uv
//
// The program is not valid between the two. They do not touch a texel pointer that is given a descriptor already.

/** `addressTexelImages` must follow before the program is written. */
export const loadTexelImages: Pass = {
  name: "load-texel-images",
  run(program) {
    const memory = new Memory(program);
    return transform(program, {
      node(node, cursor) {
        if (node.op !== Op.ImageTexelPointer) return;
        const { image } = asImageTexelPointer(node);
        const root = memory.rootOf(image);
        const type = pointeeOf(typeOf(image));
        if (type && (isVariableIn(root, StorageClass.Function) || isVariableIn(root, StorageClass.Private)))
          replaceArg(node, image, cursor.before.emit(Op.Load, type, [image]));
      },
    });
  },
};

/** Gives each texel pointer the descriptor that its image was loaded from, or failing that a variable. */
export const addressTexelImages: Pass = {
  name: "address-texel-images",
  run: (program) =>
    transform(program, {
      node(node, cursor) {
        if (node.op !== Op.ImageTexelPointer) return false;
        const { image } = asImageTexelPointer(node);
        if (typeOf(image).op !== Op.TypeImage) return false;
        const descriptor = addressOfLoaded(program, image, StorageClass.UniformConstant, cursor.before);
        const address = descriptor ?? cursor.variable(typeOf(image));
        if (!descriptor) cursor.before.emit(Op.Store, null, [address, image]);
        replaceArg(node, image, address);
        return true;
      },
    }),
};
