// Logical pointers: which instructions may take or make one, and where one that is chosen at run time may point.
import { firstIndexOf, isVariable, makesFixedPointer } from "../../../spec/classes.js";
import { Capability, Op } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { opName } from "../../../spec/names.js";
import { allowsVariablePointer, checksLogicalPointers, hasVariablePointers } from "../../checks/logical-addressing.js";
import { isLogical, makesVariablePointer, variablePointerCapability } from "../../checks/logical-addressing.js";
import { variablePointerHint } from "../../checks/logical-addressing.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { chainBase, chainStart, dataTypeOf } from "../../model/memory.js";
import { Uses } from "../../model/rows.js";
import { Has, type Type } from "../../model/types.js";
import { moduleRule, rule, type Topic } from "../../notation/rule.js";
import { failAs } from "../../reporting/messages.js";
import { PointerFlow, variablePointers } from "./pointer-flow.js";

// prettier-ignore
const TAKES_ANY = [
  Op.Load, Op.Store, Op.AccessChain, Op.InBoundsAccessChain, Op.FunctionCall, Op.ImageTexelPointer, Op.CopyMemory,
  Op.CopyMemorySized, Op.CopyObject, Op.ArrayLength, Op.ExtInst, Op.Name, Op.EntryPoint, Op.GraphEntryPointARM,
  Op.Decorate, Op.DecorateId, Op.DecorateString, Op.GroupDecorate, Op.UntypedArrayLengthKHR, Op.UntypedAccessChainKHR,
  Op.UntypedInBoundsAccessChainKHR, Op.UntypedImageTexelPointerEXT, Op.BufferPointerEXT, Op.RawAccessChainNV,
  Op.TraceRayKHR, Op.ExecuteCallableKHR, Op.TraceMotionNV, Op.TraceRayMotionNV, Op.EmitMeshTasksEXT,
  Op.EnqueueNodePayloadsAMDX, Op.NodePayloadArrayLengthAMDX, Op.IsNodePayloadValidAMDX, Op.FinishWritingNodePayloadAMDX,
  Op.PredicatedLoadINTEL, Op.PredicatedStoreINTEL,
];
const FAMILIES_THAT_TAKE_ANY =
  /^Op(Atomic|RayQuery|HitObject|ReorderThreadWith(HitObject|HintEXT)|CooperativeMatrix(Load|Store)|CooperativeVector)/;
// prettier-ignore
const TAKES_VARIABLE = [
  Op.ReturnValue, Op.PtrAccessChain, Op.UntypedPtrAccessChainKHR, Op.PtrEqual, Op.PtrNotEqual, Op.PtrDiff, Op.Select,
  Op.Phi, Op.Variable,
];

/** The `Uses` bits that are never a fault in an instruction with this opcode. The result is not 0. */
function harmlessUses(op: Op): number {
  const takesAny = TAKES_ANY.includes(op) || FAMILIES_THAT_TAKE_ANY.test(opName(op));
  const makesAny = makesFixedPointer(op) || op === Op.Undef || op === Op.ConstantFunctionPointerINTEL;
  return Uses.Anything & ~(takesAny ? 0 : Uses.Pointer) & ~(makesAny ? 0 : Uses.PointerResult);
}

/** Checks a pointer that `inst` takes or makes, which is only right if it may be a variable pointer. */
function checkMayVary(inst: Inst, verb: string, pointer: Type, mayBeVariable: boolean): boolean {
  if (mayBeVariable && allowsVariablePointer(pointer)) return true;
  const message = `${opName(inst.op)} cannot ${verb} the logical pointer ${pointer}`;
  return failAs(`pointer/${verb}`, inst, message, mayBeVariable ? variablePointerHint(pointer) : undefined);
}

function checkTaken(inst: Inst, cx: Context): boolean {
  const { words, kinds } = cx;
  for (let w = inst.first, end = w + inst.count; w < end; w++) {
    if (kinds[w] !== OperandKind.IdRef) continue;
    const type = cx.resultType(cx.rows.ofId.get(words[w]));
    if (isLogical(type)) return checkMayVary(inst, "take", type, TAKES_VARIABLE.includes(inst.op));
  }
  return true;
}

const checkMade = (inst: Inst): boolean =>
  checkMayVary(inst, "make", inst.type, inst.op === Op.Function || makesVariablePointer(inst.op));

const isVariablePointer = (def: Inst, cx: Context): boolean =>
  makesVariablePointer(def.op) || (hasVariablePointers(cx) && cx.memo(variablePointers).has(cx.keep(def.row)));

const isArrayOfBlocks = (type: Type): boolean => type.isArray && type.element.isBlock;

function entersMatrix(chain: Inst): boolean {
  if (chainBase(chain.op) < 0) return false;
  let part = chainStart(chain);
  for (let i = firstIndexOf(chain.op); i < chain.count && part.op !== Op.TypeMatrix; i++)
    part = part.members[chain.def(i).intValue ?? 0] ?? part.element;
  return part.op === Op.TypeMatrix;
}

const isChoosable = (def: Inst): boolean => isVariable(def.op) && variablePointerCapability(def.word(0)) !== undefined;

function checkTargets(cx: Context): void {
  const pointers = cx.memo(variablePointers);
  if (pointers.size === 0) return;
  const flow = new PointerFlow(cx, pointers);
  const buffers = cx.has(Capability.VariablePointers) ? undefined : flow.sources(isChoosable, 2);
  const typedChains = flow.sources((def) => chainBase(def.op) === 0 && entersMatrix(def), 1);
  const chains = flow.sources(entersMatrix, 1);
  const blockArrays = flow.sources(
    (def) => isVariable(def.op) && isArrayOfBlocks(dataTypeOf(def)),
    1,
    (def) => chainBase(def.op) < 0,
  );
  // A pointer that is made from a reported one is not reported again.
  const reported = new Set<Inst>();
  for (const inst of [...pointers].sort((a, b) => a.row - b.row)) {
    const { op, element } = inst.type;
    const isTyped = op === Op.TypePointer;
    const choices = inst.op === Op.Select || inst.op === Op.Phi ? buffers?.(inst) : undefined;
    const isFloats = element.scalar.op === Op.TypeFloat && !element.isCooperativeMatrix;
    let problem: string | undefined;
    if (choices?.length === 2) problem = `either ${choices[0]} or ${choices[1]} without capability VariablePointers`;
    else if (isTyped ? isArrayOfBlocks(element) : blockArrays(inst).length > 0) problem = "an array of blocks";
    else if (element.has & Has.Matrix) problem = `${element}, which is or has a matrix`;
    else if (isTyped ? isFloats && typedChains(inst).length : chains(inst).length) problem = "a part of a matrix";
    if (problem === undefined) continue;
    reported.add(inst);
    if (chainBase(inst.op) < 0 || !reported.has(inst.def(chainBase(inst.op))))
      cx.report(inst, `${inst} is a variable pointer, so it cannot point at ${problem}`);
  }
}

function checkUntypedAccess(inst: Inst, cx: Context): void {
  const data = inst.op === Op.Load ? inst.type : inst.typeOf(1);
  if (data.has & Has.Matrix && inst.typeOf(0).op === Op.TypeUntypedPointerKHR && isVariablePointer(inst.def(0), cx))
    cx.report(inst, `${data} is or has a matrix, so it cannot be reached through a variable pointer`);
}

export const logicalPointerRules: Topic = () => {
  /** By opcode; 0 until one is met with a pointer. */
  const harmless = new Uint8Array(1 << 16);
  return [
    moduleRule("pointer/variable", (cx) => {
      if (!checksLogicalPointers(cx)) return;
      const { rows, reporter } = cx;
      // An instruction that has an error is skipped, since its pointer may well be the cause of that one.
      const reported = reporter.errorCount > 0 ? reporter.faulty() : undefined;
      const hasUntyped = cx.has(Capability.UntypedPointersKHR);
      const { op: ops, uses, end } = rows;
      for (let row = 1; row < end; row++) {
        const op: Op = ops[row];
        let doubts = uses[row] & (Uses.Pointer | Uses.PointerResult) & ~harmless[op];
        if (doubts !== 0) doubts &= ~(harmless[op] ||= harmlessUses(op));
        if ((doubts === 0 && !hasUntyped) || reported?.has(row)) continue;
        if (doubts & Uses.Pointer && !checkTaken(cx.inst(row), cx)) continue;
        if (doubts & Uses.PointerResult && isLogical(cx.resultType(row))) checkMade(cx.inst(row));
        if (hasUntyped && (op === Op.Load || op === Op.Store)) checkUntypedAccess(cx.inst(row), cx);
      }
      if (hasVariablePointers(cx)) checkTargets(cx);
    }),
    rule("pointer/variable", [Op.ArrayLength, Op.UntypedArrayLengthKHR], (inst, cx) => {
      const pointer = inst.def(inst.op === Op.ArrayLength ? 0 : 1);
      if (pointer.type.isPointer && checksLogicalPointers(cx) && isVariablePointer(pointer, cx))
        cx.report(inst, `the length of an array cannot be read through ${pointer}, which is a variable pointer`);
    }),
  ];
};
