// The graphs of SPV_ARM_graph: their types, entry points, inputs and outputs.
import { isConstant } from "../../../spec/classes.js";
import { Capability, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { unarrayed } from "../../model/variable-contents.js";
import { moduleRule, rule, type Topic } from "../../notation/rule.js";
import { signature } from "../../notation/type-signatures.js";
import { failAs } from "../../reporting/failed-checks.js";
import { operandName, quote } from "../../reporting/wording.js";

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
  for (const inst of cx.insts) {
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
