// SPIR-V's atomic instructions as calls of WGSL's built-in functions, or as loops around its weak compare-exchange.
import { Effect } from "../../../ir/facts/effects.js";
import { asAtomicCompareExchange, asAtomicStore } from "../../../ir/generated/operands.js";
import { IrOp, type Node } from "../../../ir/nodes.js";
import { viewAs } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { GLSLstd450, Op } from "../../../spec/generated/enums.js";
import { builtIn } from "../../intrinsics.js";
import type { Survey } from "../../survey.js";
import type { AccessCode } from "./access-code.js";
import type { Atomic } from "./place.js";

const CHANGES = Effect.Reads | Effect.Writes | Effect.Guarded;

/** In a helper invocation an exchange never succeeds, so a fragment shader gives up after this many spurious failures. */
const MAX_TRIES = 1024;

export const isAtomic = (op: number): boolean =>
  (op >= Op.AtomicLoad && op <= Op.AtomicXor) ||
  op === Op.AtomicFAddEXT ||
  op === Op.AtomicFMinEXT ||
  op === Op.AtomicFMaxEXT;

export const hasAtomics = (survey: Survey): boolean =>
  survey.hasAnyFrom(Op.AtomicLoad, Op.AtomicXor) ||
  survey.has(Op.AtomicFAddEXT) ||
  survey.hasAnyFrom(Op.AtomicFMinEXT, Op.AtomicFMaxEXT);

/** Whether an instruction takes its integers as signed; nothing if that makes no difference. */
export function signednessOf(op: number): boolean | undefined {
  if (op === Op.AtomicSMin || op === Op.AtomicSMax) return true;
  return op === Op.AtomicUMin || op === Op.AtomicUMax ? false : undefined;
}

const FUNCTIONS: Partial<Record<number, string>> = {
  [Op.AtomicExchange]: "atomicExchange",
  [Op.AtomicIIncrement]: "atomicAdd",
  [Op.AtomicIDecrement]: "atomicSub",
  [Op.AtomicIAdd]: "atomicAdd",
  [Op.AtomicISub]: "atomicSub",
  [Op.AtomicSMin]: "atomicMin",
  [Op.AtomicUMin]: "atomicMin",
  [Op.AtomicSMax]: "atomicMax",
  [Op.AtomicUMax]: "atomicMax",
  [Op.AtomicAnd]: "atomicAnd",
  [Op.AtomicOr]: "atomicOr",
  [Op.AtomicXor]: "atomicXor",
};

/** What an exchange loop computes, where no function does. */
const OPERATIONS: Partial<Record<number, number>> = {
  [Op.AtomicSMin]: IrOp.Glsl + GLSLstd450.SMin,
  [Op.AtomicUMin]: IrOp.Glsl + GLSLstd450.UMin,
  [Op.AtomicSMax]: IrOp.Glsl + GLSLstd450.SMax,
  [Op.AtomicUMax]: IrOp.Glsl + GLSLstd450.UMax,
  [Op.AtomicFAddEXT]: Op.FAdd,
  [Op.AtomicFMinEXT]: IrOp.Glsl + GLSLstd450.NMin,
  [Op.AtomicFMaxEXT]: IrOp.Glsl + GLSLstd450.NMax,
};

export const atomicLoad = (code: AccessCode, { pointer, scalar }: Atomic): Node =>
  code.call(builtIn("atomicLoad", Effect.Reads | Effect.Guarded), scalar, [pointer]);

export const atomicStore = (code: AccessCode, { pointer, scalar }: Atomic, value: Node): Node =>
  code.call(builtIn("atomicStore", CHANGES), null, [pointer, code.cast(scalar, value)]);

/** A call that changes an atomic, and gives what it held. */
export const atomicCall = (code: AccessCode, name: string, { pointer, scalar }: Atomic, value: Node): Node =>
  code.call(builtIn(name, CHANGES), scalar, [pointer, code.cast(scalar, value)]);

/** Writes an instruction that both reads and changes an atomic, and gives its result. */
export function readModifyWrite(code: AccessCode, node: Node, atomic: Atomic): Node {
  const { op } = node;
  const { scalar } = atomic;
  const type = typeOf(node);
  if (op === Op.AtomicCompareExchange || op === Op.AtomicCompareExchangeWeak) {
    const { value, comparator } = asAtomicCompareExchange(node);
    return code.cast(type, compareExchange(code, atomic, code.cast(scalar, comparator), code.cast(scalar, value)));
  }
  const isStep = op === Op.AtomicIIncrement || op === Op.AtomicIDecrement;
  const value = isStep ? code.program.global(Op.Constant, scalar, [], [1]) : asAtomicStore(node).value;
  const name = FUNCTIONS[op];
  if (name !== undefined && signednessOf(op) !== !viewAs(scalar, "int").isSigned)
    return code.cast(type, atomicCall(code, name, atomic, value));
  const [old] = code.loop([atomicLoad(code, atomic)], [scalar], ([expected], breakIf) => {
    expected.name = "expected";
    const next = code.emit(OPERATIONS[op]!, type, [code.cast(type, expected), value]);
    const found = compareExchange(code, atomic, expected, code.cast(scalar, next));
    breakIf(code.emit(Op.IEqual, code.program.boolType(), [found, expected]), [found]);
    return [found];
  });
  return code.cast(type, old);
}

/** A strong compare-exchange. WGSL's may fail although it found what it expected, and is then tried again. */
function compareExchange(code: AccessCode, { pointer, scalar }: Atomic, expected: Node, value: Node): Node {
  const { program, translation } = code;
  const bool = program.boolType();
  const resultType = program.node(Op.TypeStruct, null, [scalar, bool]);
  resultType.memberNames = ["old_value", "exchanged"];
  const mayBeHelper = translation.entries.some(({ stage }) => stage === "fragment");
  return code.loop(mayBeHelper ? [code.uint(0)] : [], [scalar], (state, breakIf) => {
    const result = code.call(builtIn("atomicCompareExchangeWeak", CHANGES), resultType, [pointer, expected, value]);
    result.name = "exchange";
    const old = code.emit(Op.CompositeExtract, scalar, [result], [0]);
    const exchanged = code.emit(Op.CompositeExtract, bool, [result], [1]);
    let isDone = code.emit(Op.LogicalOr, bool, [exchanged, code.emit(Op.INotEqual, bool, [old, expected])]);
    for (const tries of state) {
      tries.name = "tries";
      isDone = code.emit(Op.LogicalOr, bool, [isDone, code.emit(Op.IEqual, bool, [tries, code.uint(MAX_TRIES)])]);
    }
    breakIf(isDone, [old]);
    return state.map((tries) => code.word(Op.IAdd, tries, 1));
  })[0];
}
