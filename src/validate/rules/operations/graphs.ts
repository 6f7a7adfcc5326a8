// The graphs of SPV_ARM_graph, with their types, entry points, inputs and outputs, and the tensors that they work on.
import { isConstant, isScalarType } from "../../../spec/classes.js";
import { Capability, Op, StorageClass, TensorOperands } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName, opName } from "../../../spec/names.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { unarrayed } from "../../model/memory.js";
import type { Type } from "../../model/types.js";
import { moduleRule, rule, signature, type Rule, type Topic } from "../../notation/rule.js";
import { failAs, operandName, quote } from "../../reporting/messages.js";

export const graphRules: Topic = () => [
  rule("graph/type", [Op.TypeGraphARM], checkGraphType),
  signature("graph/type", [Op.GraphARM], "TypeGraphARM"),
  signature("graph/constant", [Op.GraphConstantARM], "TypeTensorARM"),
  rule("graph/entry-point", [Op.GraphEntryPointARM], checkInterface),
  signature("graph/index", [Op.GraphInputARM], "_", ["int32", "int32"], checkConstantIndexes),
  signature("graph/index", [Op.GraphSetOutputARM], "_", ["_", "int32", "int32"], checkConstantIndexes),
  moduleRule("graph/port", checkGraphs),
];

function checkGraphType(inst: Inst, cx: Context): void {
  if (inst.count - 1 <= inst.word(0))
    return cx.report(
      inst,
      `a graph with ${inst.word(0)} inputs needs their types and an output's, but has ${inst.count - 1}`,
    );
  for (let i = 1; i < inst.count; i++) {
    const type = inst.typeAt(i);
    if (unarrayed(type).op !== Op.TypeTensorARM)
      return cx.report(inst, `a graph takes and gives tensors or arrays of them, not ${type}`);
  }
}

function checkInterface(inst: Inst, cx: Context): void {
  const graph = inst.def(0);
  if (graph.op !== Op.GraphARM) return cx.report(inst, `${graph} is not an OpGraphARM`);
  const type = graph.type.inst;
  if (type.op !== Op.TypeGraphARM) return;
  const first = inst.after(1);
  if (inst.count - first !== type.count - 1)
    return cx.report(inst, `${graph} has ${type.count - 1} inputs and outputs, but ${inst.count - first} are listed`);
  for (let i = first; i < inst.count; i++) {
    const variable = inst.def(i);
    const expected = type.typeAt(1 + i - first);
    if (variable.op !== Op.Variable || variable.word(0) !== StorageClass.UniformConstant)
      cx.report(inst, `${variable} must be a UniformConstant variable`);
    else if (variable.type.element !== expected)
      cx.report(inst, `${variable} must hold ${expected}, but it holds ${variable.type.element}`);
  }
}

function checkConstantIndexes(inst: Inst, cx: Context): void {
  const isInput = inst.op === Op.GraphInputARM;
  const vuid = isInput ? "OpGraphInputARM-09931" : "OpGraphSetOutputARM-09932";
  for (let i = isInput ? 0 : 1; cx.isVulkan && i < inst.count; i++) {
    if (!isConstant(inst.def(i).op)) cx.report(inst, `in Vulkan, ${operandName(inst, i)} must be a constant`, { vuid });
  }
}

function checkGraphs(cx: Context): void {
  if (!cx.has(Capability.GraphARM)) return;
  const names = new Set<string>();
  const constants = new Set<number>();
  const ports = new Set<string>();
  let type = cx.noInst;
  for (const inst of cx.insts()) {
    if (inst.op === Op.GraphEntryPointARM) {
      const name = inst.string(1);
      if (names.has(name)) failAs("graph/entry-point", inst, `another graph entry point is named ${quote(name)}`);
      names.add(name);
    } else if (inst.op === Op.GraphConstantARM) {
      if (constants.has(inst.word(0)))
        failAs("graph/constant", inst, `another graph constant has the number ${inst.word(0)}`);
      constants.add(inst.word(0));
    } else if (inst.op === Op.GraphARM) {
      type = inst.type.inst;
      ports.clear();
    } else if ((inst.op === Op.GraphInputARM || inst.op === Op.GraphSetOutputARM) && type.op === Op.TypeGraphARM) {
      checkPort(inst, type, ports, cx);
    }
  }
  if (names.size === 0)
    failAs("graph/entry-point", cx.noInst, "a module with capability GraphARM needs an OpGraphEntryPointARM");
}

/** Checks the use of an input or an output against the type of its graph and the uses `seen` so far. */
function checkPort(inst: Inst, graphType: Inst, seen: Set<string>, cx: Context): void {
  const isInput = inst.op === Op.GraphInputARM;
  const at = isInput ? 0 : 1;
  const index = inst.def(at).intValue;
  if (index === undefined) return;
  const port = `${isInput ? "input" : "output"} ${index}`;
  const inputs = graphType.word(0);
  const count = isInput ? inputs : graphType.count - 1 - inputs;
  if (index < 0 || index >= count) return cx.report(inst, `there is no ${port}: the graph has ${count}`);
  let expected = graphType.typeAt(1 + index + (isInput ? 0 : inputs));
  let part = port;
  if (inst.count > at + 1) {
    if (!expected.isArray) return cx.report(inst, `${port} is ${expected}, which has no elements to index`);
    const element = inst.def(at + 1).intValue;
    part = element === undefined ? "" : `element ${element} of ${port}`;
    if (element !== undefined && expected.count > 0 && element >>> 0 >= expected.count)
      return cx.report(inst, `there is no ${part}, which is ${expected}`);
    expected = expected.element;
  }
  const actual = isInput ? inst.type : inst.typeOf(0);
  if (actual !== expected) cx.report(inst, `${part || `an element of ${port}`} is ${expected}, not ${actual}`);
  if (part === "") return;
  if (seen.has(part) || seen.has(port)) cx.report(inst, `the graph names ${part} twice`);
  seen.add(part);
}

// SPV_ARM_tensors, and the layouts and views of SPV_NV_tensor_addressing.

export const tensorRules: Topic = () => [
  signature("tensor/access", [Op.TensorReadARM, Op.TensorWriteARM], "_", ["TypeTensorARM"], checkAccess),
  signature("tensor/size", [Op.TensorQuerySizeARM], "int", ["TypeTensorARM", "int const"], (inst, cx) => {
    const rank = rankOf(inst, cx);
    const dimension = inst.def(1).intValue;
    if (rank && dimension !== undefined && (dimension < 0 || dimension >= rank))
      cx.report(inst, `a tensor of rank ${rank} has no dimension ${dimension}`);
  }),
  signature("tensor/layout", [Op.CreateTensorLayoutNV], "TypeTensorLayoutNV"),
  signature("tensor/layout", [Op.CreateTensorViewNV], "TypeTensorViewNV"),
  setter(
    "Layout",
    [Op.TensorLayoutSetBlockSizeNV, Op.TensorLayoutSetDimensionNV, Op.TensorLayoutSetStrideNV],
    (n) => n,
  ),
  setter("Layout", [Op.TensorLayoutSliceNV], (n) => 2 * n),
  setter("Layout", [Op.TensorLayoutSetClampValueNV], () => 1),
  setter("View", [Op.TensorViewSetDimensionNV, Op.TensorViewSetStrideNV], (n) => n),
  setter("View", [Op.TensorViewSetClipNV], () => 4),
];

function setter(kind: string, ops: Op[], valuesFor: (dimensions: number) => number): Rule {
  return signature("tensor/layout", ops, `TypeTensor${kind}NV`, ["R", "...int32"], (inst, cx) => {
    const dimensions = inst.type.inst.def(0).intValue;
    if (dimensions !== undefined && inst.count - 1 !== valuesFor(dimensions))
      cx.report(inst, `${opName(inst.op)} needs ${valuesFor(dimensions)} values here, but has ${inst.count - 1}`);
  });
}

/** The rank of the tensor in operand 0: 0 if it is yet to be specialized, and nothing, once reported, if there is none. */
function rankOf(inst: Inst, cx: Context): number | undefined {
  const type = inst.typeOf(0).inst;
  if (type.count > 1) return type.def(1).intValue ?? 0;
  cx.report(inst, `the type of the tensor ${inst.def(0)} must give its rank`);
  return undefined;
}

const componentOf = (type: Type): Type => (type.isArray || type.op === Op.TypeTensorARM ? type.element : type.scalar);

function checkAccess(inst: Inst, cx: Context): void {
  const rank = rankOf(inst, cx);
  if (rank === undefined) return;
  const isRead = inst.op === Op.TensorReadARM;
  const { element } = inst.typeOf(0);
  const data = isRead ? inst.type : inst.typeOf(2);
  if ((data.op === Op.TypeArray ? data.element : data) !== element || !isScalarType(element.op))
    cx.report(inst, `the data must be ${element} or an array of it, but it is ${data}`);
  const place = inst.typeOf(1);
  if (
    place.op !== Op.TypeArray ||
    place.element.op !== Op.TypeInt ||
    (rank > 0 && place.count > 0 && place.count !== rank)
  )
    cx.report(inst, `the coordinates must be an array with an integer for each dimension, but they are ${place}`);

  // As in spirv-val, a write's mask counts only if a parameter follows it.
  const mask = isRead ? inst.word(2) : inst.count > 4 ? inst.word(3) : 0;
  const banned =
    mask &
    (isRead
      ? TensorOperands.MakeElementAvailableARM
      : TensorOperands.OutOfBoundsValueARM | TensorOperands.MakeElementVisibleARM);
  const ordered = mask & (TensorOperands.MakeElementAvailableARM | TensorOperands.MakeElementVisibleARM);
  const name = (bits: number): string | undefined => enumName(OperandKind.TensorOperands, bits & -bits);
  if (banned) cx.report(inst, `${opName(inst.op)} cannot have ${name(banned)}`);
  else if (ordered && !(mask & TensorOperands.NonPrivateElementARM))
    cx.report(inst, `${name(ordered)} needs NonPrivateElementARM too`);
  else if (mask & TensorOperands.OutOfBoundsValueARM && componentOf(inst.typeOf(3)) !== element)
    cx.report(inst, `the out-of-bounds value must be ${element}, but it is ${inst.typeOf(3)}`);
}
