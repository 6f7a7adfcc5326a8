// Takes a compute shader through every pass of `toWgsl`, and in place of writing WGSL makes SPIR-V that means what the
// WGSL would. So the runner can judge the passes. The result is fit for `validate: false` only.
import { withScratch } from "../../src/binary/scratch.js";
import { Attribute, bodyOf, liftToWords, NodeBuilder, type Node } from "../../src/entries/ir.js";
import { BuiltIn, Decoration, Op, StorageClass } from "../../src/index.js";
import { partCount } from "../../src/ir/facts/composite-indices.js";
import { addVariable, newVariable } from "../../src/ir/node-builder.js";
import { resolve } from "../../src/ir/nodes.js";
import { componentOf, isArrayType, isPointerType, pointeeOf, widthOf, withoutArrays } from "../../src/ir/types.js";
import { typeOf, variableStorageClass } from "../../src/ir/values.js";
import { eachNode, resolveArgs, rewriteNodes } from "../../src/ir/walk.js";
import { isAccessChain } from "../../src/spec/classes.js";
import { startTranslation } from "../../src/wgsl/inputs.js";
import { WgslOp } from "../../src/wgsl/intrinsics.js";
import { Origins } from "../../src/wgsl/origins.js";
import { findObstacles } from "../../src/wgsl/passes/obstacles/index.js";
import { WgslError } from "../../src/wgsl/refusal.js";
import { PASSES } from "../../src/wgsl/to-wgsl.js";
import type { Translation } from "../../src/wgsl/translation.js";
import { MEANINGS } from "./wgsl-intrinsics.js";

const BLOCKS = [Decoration.Block, Decoration.BufferBlock];

const roundUp = (size: number, alignment: number) => Math.ceil(size / alignment) * alignment;

/** Declares the layout that WGSL's specification gives a type. */
function layOut(translation: Translation, type: Node): { size: number; alignment: number } {
  resolveArgs(type);
  const count = type.op === Op.TypeRuntimeArray ? 1 : partCount(type);
  if (type.op === Op.TypeStruct) {
    let [end, alignment] = [0, 1];
    type.decorations = type.decorations.filter(({ member }) => member < 0);
    type.args.forEach((member, i) => {
      const own = layOut(translation, member);
      const attributes = translation.memberAttributes.get(type)?.[i] ?? "";
      const offset = roundUp(end, own.alignment);
      const added = [Attribute.of(Decoration.Offset, [offset], i)];
      if (withoutArrays(member).op === Op.TypeMatrix)
        added.push(Attribute.of(Decoration.MatrixStride, [layOut(translation, withoutArrays(member)).alignment], i));
      type.decorations = [...type.decorations, ...added];
      end = offset + Number(/@size\((\d+)\)/.exec(attributes)?.[1] ?? own.size);
      alignment = Math.max(alignment, own.alignment);
    });
    return { size: roundUp(end, alignment), alignment };
  }
  if (type.op === Op.TypeInt || type.op === Op.TypeFloat)
    return { size: widthOf(type) / 8, alignment: widthOf(type) / 8 };
  const { size, alignment } = layOut(translation, componentOf(type)!);
  if (type.op === Op.TypeVector) return { size: count * size, alignment: (count === 2 ? 2 : 4) * size };
  if (isArrayType(type)) type.decorations = [Attribute.of(Decoration.ArrayStride, [roundUp(size, alignment)])];
  return { size: count * roundUp(size, alignment), alignment };
}

/** WGSL has atomic types, ignores the layout that a type declares, and starts its variables as zeros. */
function restateGlobals(translation: Translation): void {
  const { program } = translation;
  for (const scalar of [program.intType(), program.intType(32, true)])
    translation.atomicType(scalar).replacement = scalar;
  // An input variable has been replaced by a value, and a pass may have put that in its place among the globals.
  const inFunctions = new Set<Node>();
  for (const fn of program.functions) eachNode(bodyOf(fn).nodes, (node) => inFunctions.add(node));
  program.globals = program.globals.filter((it) => it.replacement === null && !inFunctions.has(it));
  for (const node of [...program.globals]) {
    resolveArgs(node);
    if (node.op === Op.TypeStruct || isArrayType(node))
      node.decorations = node.decorations.filter(({ kind }) => BLOCKS.includes(kind));
    // The input's own variables stay unset, so that a lost store is a finding.
    if (
      node.op === Op.Variable &&
      node.id === 0 &&
      node.argCount === 0 &&
      variableStorageClass(node) === StorageClass.Private
    )
      node.args = [program.global(Op.ConstantNull, resolve(pointeeOf(typeOf(node))!))];
  }
}

/** Puts each resource at the descriptor that the result tells its user to bind there. */
function declareResources(translation: Translation): void {
  for (const [variable, { space }] of translation.resources) {
    const { from } = translation.result.descriptors.find(
      ({ group, binding }) => translation.attributes.get(variable) === `@group(${group}) @binding(${binding})`,
    )!;
    // The elements of an array take the bindings that follow its own.
    variable.decorations = from
      ? [
          Attribute.of(Decoration.DescriptorSet, [from.set]),
          Attribute.of(Decoration.Binding, [from.binding + from.element]),
        ]
      : [];
    if (space) layOut(translation, resolve(pointeeOf(typeOf(variable))!));
  }
}

const BUILT_INS = {
  "@builtin(local_invocation_id)": BuiltIn.LocalInvocationId,
  "@builtin(local_invocation_index)": BuiltIn.LocalInvocationIndex,
  "@builtin(global_invocation_id)": BuiltIn.GlobalInvocationId,
  "@builtin(workgroup_id)": BuiltIn.WorkgroupId,
  "@builtin(num_workgroups)": BuiltIn.NumWorkgroups,
  "@builtin(subgroup_size)": BuiltIn.SubgroupSize,
  "@builtin(subgroup_invocation_id)": BuiltIn.SubgroupLocalInvocationId,
};

/** The parameters of the entry point become loads of built-in variables. */
function loadParameters({ program, entries: [{ fn, source }], attributes }: Translation): void {
  const body = bodyOf(fn);
  const b = new NodeBuilder(program, []);
  for (const parameter of body.entry.params.splice(0)) {
    const decorations = [Attribute.of(Decoration.BuiltIn, [BUILT_INS[attributes.get(parameter)!]])];
    const variable = addVariable(program, StorageClass.Input, typeOf(parameter), { decorations });
    parameter.replacement = b.emit(Op.Load, typeOf(parameter), [variable]);
  }
  body.nodes = [...b.nodes, ...body.nodes];
  fn.args = [program.global(Op.TypeFunction, null, [program.voidType()])];
  source.interface = [];
}

function replaceCalls(translation: Translation, fn: Node, called: Set<string>): void {
  const { program } = translation;
  const locals: Node[] = [];
  rewriteNodes(bodyOf(fn), (node) => {
    resolveArgs(node);
    const b = new NodeBuilder(program, []);
    // The writer lets a value stand in for a pointer that is only read through.
    if ((node.op === Op.Load || isAccessChain(node.op)) && !isPointerType(typeOf(node.arg(0)))) {
      locals.push(newVariable(program, StorageClass.Function, typeOf(node.arg(0)), {}));
      b.emit(Op.Store, null, [locals.at(-1)!, node.arg(0)]);
      node.args[0] = locals.at(-1)!;
      return [...b.nodes, node];
    }
    if (node.op !== WgslOp.Call) return undefined;
    const { name } = translation.intrinsicOf(node);
    const meaning = MEANINGS[name];
    if (!meaning) throw new Error(`wgsl-intrinsics.ts lacks ${name}`);
    called.add(name);
    if (node.type?.op === Op.TypeStruct) program.globals.push(node.type);
    node.replacement = meaning(b, node.type!, node.args);
    return b.nodes;
  });
  bodyOf(fn).nodes.unshift(...locals);
}

/** Adds to `called` the name of each function of WGSL that the passes made a call of. */
export function afterWgslPasses(words: Uint32Array, called = new Set<string>()): Uint32Array {
  const origins = new Origins([words]);
  return withScratch((scratch) => {
    const translation = startTranslation(origins, {}, scratch);
    const { program, obstacles } = translation;
    if (!findObstacles(translation)) for (const pass of PASSES) pass(translation);
    if (obstacles.length > 0) throw new WgslError(obstacles, origins);
    loadParameters(translation);
    restateGlobals(translation);
    declareResources(translation);
    for (const fn of program.functions) replaceCalls(translation, fn, called);
    return liftToWords(program);
  });
}
