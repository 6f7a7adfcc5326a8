// Functions, calls, and the call graph under the entry points.
import { stronglyConnected } from "../../../analysis/graph.js";
import { isVariable } from "../../../spec/classes.js";
import { Capability, ExecutionModel, Op, StorageClass } from "../../../spec/generated/enums.js";
import { allowsVariablePointer, checksLogicalPointers, isLogical } from "../../checks/logical-addressing.js";
import { variablePointerHint } from "../../checks/logical-addressing.js";
import { anyEntry } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Decor, Inst } from "../../model/instructions.js";
import type { Type } from "../../model/types.js";
import { moduleRule, rule, signature, type Topic } from "../../notation/rule.js";
import { failAs, modelName, quote } from "../../reporting/messages.js";

export const functionRules: Topic = () => [
  rule("function/type", [Op.Function], checkFunction),
  rule("function/call", [Op.FunctionCall], checkCall),
  signature(
    "function/per-element",
    [Op.CooperativeMatrixPerElementOpNV],
    "TypeCooperativeMatrixKHR",
    ["R"],
    checkPerElement,
  ),
  moduleRule("entry-point/missing", (cx) => {
    if (cx.entryPoints.length === 0 && !cx.has(Capability.Linkage) && !cx.has(Capability.GraphARM))
      cx.report(cx.noInst, "the module has no entry point", { hint: "for a library, add OpCapability Linkage" });
  }),
  moduleRule("entry-point/clash", checkEntryPointClashes),
  moduleRule("entry-point/called", checkCallGraph),
];

function checkFunction(inst: Inst, cx: Context): void {
  const type = inst.typeAt(1);
  if (type.op !== Op.TypeFunction) return cx.report(inst, `${inst.def(1)} is not an OpTypeFunction`);
  if (type.element !== inst.type)
    return cx.report(inst, `the result type must be ${type.element}, as in ${type.inst}, but it is ${inst.type}`);
  const { params } = inst.fn!;
  for (let i = 0; i < params.length; i++) {
    const param = cx.inst(params[i]);
    if (i === type.members.length) return cx.report(param, `${type.inst} has only ${i} parameters`);
    if (param.type !== type.members[i])
      cx.report(param, `parameter ${i + 1} must be ${type.members[i]}, but it is ${param.type}`);
  }
}

/** The type of the function in an operand, unless either is at fault. */
function calleeType(inst: Inst, operand: number, cx: Context): Type | undefined {
  const callee = inst.def(operand);
  if (callee.op !== Op.Function) cx.report(inst, `${callee} is not a function`);
  else if (callee.typeAt(1).op === Op.TypeFunction && !callee.typeAt(1).isBroken) return callee.typeAt(1);
  return undefined;
}

function checkCall(inst: Inst, cx: Context): void {
  const members = calleeType(inst, 0, cx)?.members;
  if (!members) return;
  const callee = inst.def(0);
  if (callee.type !== inst.type)
    return cx.report(inst, `${callee} returns ${callee.type}, but the call's type is ${inst.type}`);
  if (members.length !== inst.count - 1)
    return cx.report(inst, `${callee} takes ${members.length} arguments, but gets ${inst.count - 1}`);
  if (isRestricted(inst.type, cx) && !allowsVariablePointer(inst.type))
    cx.report(inst, `with logical addressing, a call cannot return a ${inst.type}`, variablePointerHint(inst.type));
  for (let i = 0; i < members.length; i++) {
    const argument = inst.def(i + 1);
    const expected = members[i];
    if (argument.type !== expected && !(cx.options.beforeHlslLegalization && pointeesMatch(argument.type, expected)))
      cx.report(inst, `argument ${i + 1} of ${callee} must be ${expected}, but ${argument} is ${argument.type}`);
    else if (isRestricted(expected, cx)) checkPointerArgument(inst, argument, expected, cx);
  }
}

const isRestricted = (type: Type, cx: Context): boolean => isLogical(type) && checksLogicalPointers(cx);

function checkPointerArgument(inst: Inst, argument: Inst, type: Type, cx: Context): void {
  if (type.storageClass === StorageClass.UniformConstant || allowsVariablePointer(type)) return;
  switch (type.storageClass) {
    case StorageClass.Function:
    case StorageClass.Private:
    case StorageClass.Workgroup:
    case StorageClass.AtomicCounter:
    case StorageClass.TileImageEXT:
    case StorageClass.ShaderRecordBufferKHR:
      if (isVariable(argument.op) || argument.op === Op.FunctionParameter) return;
      return cx.report(
        inst,
        `the pointer argument ${argument} must be a variable or a parameter`,
        variablePointerHint(type),
      );
    default:
      cx.report(inst, `with logical addressing, a call cannot pass ${argument}, a ${type}`, variablePointerHint(type));
  }
}

const newPairs = (): Set<string> => new Set();

/** Whether two pointers lead to the same arrays and structs, and `actual` has every decoration of `expected` on the way. */
function pointeesMatch(actual: Type, expected: Type): boolean {
  if (actual.op !== Op.TypePointer || expected.op !== Op.TypePointer) return false;
  // A pair that was met before has matched or been reported, so it is not compared again.
  const met = actual.inst.cx.memo(newPairs);
  const pairs = [[actual, expected]];
  for (const [a, b] of pairs) {
    const key = `${a.inst.id} ${b.inst.id}`;
    if (a === b || met.has(key)) continue;
    met.add(key);
    const own = new Set(a.inst.decorations.map(decorationKey));
    if (a.op !== b.op || !b.inst.decorations.every((it) => own.has(decorationKey(it)))) return false;
    if (a === actual || (a.op === Op.TypeArray && a.inst.word(1) === b.inst.word(1)))
      pairs.push([a.element, b.element]);
    else if (a.op !== Op.TypeStruct || a.members.length !== b.members.length) return false;
    else a.members.forEach((member, i) => pairs.push([member, b.members[i]]));
  }
  return true;
}

const decorationKey = ({ kind, member, inst, first }: Decor): string =>
  `${kind} ${member} ${inst.cx.words.subarray(inst.first + first, inst.first + inst.count).join()}`;

function checkPerElement(inst: Inst, cx: Context): void {
  const type = calleeType(inst, 1, cx);
  if (!type) return;
  const { element } = inst.type;
  const { members } = type;
  const callee = inst.def(1);
  if (type.element !== element) return cx.report(inst, `${callee} must return ${element}, but returns ${type.element}`);
  if (members.length !== inst.count + 1)
    return cx.report(inst, `${callee} must take ${inst.count + 1} parameters, but takes ${members.length}`);
  if (members.slice(0, 2).some((it) => it.op !== Op.TypeInt || it.width !== 32))
    return cx.report(
      inst,
      `${callee} must take 32-bit integers for the row and column, not ${members[0]} and ${members[1]}`,
    );
  for (let i = 2; i < members.length; i++) {
    const given = i === 2 ? inst.type : inst.typeOf(i - 1);
    if (given.isCooperativeMatrix && given !== inst.type)
      return cx.report(inst, `the matrix ${inst.def(i - 1)} must be ${inst.type}, but it is ${given}`);
    const expected = given === inst.type ? element : given;
    if (members[i] !== expected)
      return cx.report(inst, `parameter ${i + 1} of ${callee} must be ${expected}, but it is ${members[i]}`);
  }
}

function checkEntryPointClashes(cx: Context): void {
  const { entryPoints } = cx;
  if (entryPoints.length < 2) return;
  const seen = new Set<string>();
  for (const { inst, model, name } of entryPoints) {
    if (inst.op !== Op.EntryPoint) continue;
    const key = `${model} ${name}`;
    if (seen.has(key)) cx.report(inst, `another ${modelName(model)} entry point is named ${quote(name)}`);
    seen.add(key);
  }
  const older = entryPoints.find(({ model }) => model === ExecutionModel.TaskNV || model === ExecutionModel.MeshNV);
  const newer = entryPoints.find(({ model }) => model === ExecutionModel.TaskEXT || model === ExecutionModel.MeshEXT);
  if (!older || !newer) return;
  const message = `a module cannot have both ${modelName(older.model)} and ${modelName(newer.model)} entry points`;
  cx.report(newer.inst, message, { vuid: "MeshEXT-07102" });
}

function checkCallGraph(cx: Context): void {
  const { functions } = cx;
  if (functions.every((fn) => fn.callees.length === 0)) return;
  const entries = new Set(cx.entryPoints.map((entry) => entry.fn));
  let callsEntry = false;
  let callsEarlier = false;
  let callsLater = false;
  for (const fn of functions) {
    for (const callee of fn.callees) {
      callsEntry ||= entries.has(callee);
      callsEarlier ||= callee.index <= fn.index;
      callsLater ||= callee.index >= fn.index;
    }
  }
  for (const call of callsEntry ? cx.instsWith(Op.FunctionCall) : []) {
    const callee = call.def(0);
    if (call.fn !== null && callee.op === Op.Function && entries.has(callee.fn))
      cx.report(call, `${callee} is an entry point, so it cannot be called`);
  }
  // A cycle needs a call in each direction.
  if (!cx.isVulkan || !callsEarlier || !callsLater) return;
  for (const part of stronglyConnected(functions.map((fn) => fn.callees.map((callee) => callee.index)))) {
    const fn = functions[part[0]];
    const entry = (part.length > 1 || fn.callees.includes(fn)) && cx.entryReaching(fn.def, anyEntry);
    if (!entry) continue;
    const message = `Vulkan allows no recursion, but ${quote(entry.name)} reaches ${fn.def}, which leads back to itself`;
    failAs("entry-point/recursion", fn.def, message, { vuid: "None-04634" });
  }
}
