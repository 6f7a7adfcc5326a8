// What running a node can do, and so what a pass may do with it. Whatever is not classed here has every effect.
import { isVariable, opClass } from "../../spec/classes.js";
import { GLSLstd450, Op } from "../../spec/generated/enums.js";
import { OpClass } from "../../spec/generated/kinds.js";
import { opName } from "../../spec/names.js";
import { IrOp, resolve, type Node } from "../nodes.js";
import { isPointerType } from "../types.js";
import { firstIndexOf } from "./memory.js";
import { forbiddenFor, Forbids } from "./restrictions.js";

/** What an instruction does besides giving its result, as the bits of a mask. */
export enum Effect {
  None = 0,
  /** Its result depends on memory. */
  Reads = 1,
  /** It changes memory or anything else that can be seen, so it stays even if its result is unused. */
  Writes = 2,
  /** It depends on which invocations run it together: never merge, move or speculate it. */
  Convergent = 4,
  /** It looks at, or makes a promise about, neighbouring invocations: drop it if unused or reuse an enclosing twin, but never move it. */
  Derivative = 8,
  /** Running it where it would not have run may be undefined or slow. */
  Guarded = 16,
  /** Each one is a value of its own, as a variable is. */
  Unique = 32,
  All = 63,
}

/** What `classify` says of each opcode so far, plus `KNOWN`, since it may have to look at the name. */
const classified = /* @__PURE__ */ new Uint8Array(1 << 16);
const KNOWN = Effect.All + 1;

function classify(op: Op): number {
  if (isVariable(op)) return Effect.Unique | Effect.Guarded;
  if (firstIndexOf(op) > 0) return Effect.Guarded;
  switch (op) {
    case Op.Nop:
    case Op.Undef:
    case Op.ImageSparseTexelsResident:
      return Effect.None;
    case Op.UDiv:
    case Op.SDiv:
    case Op.UMod:
    case Op.SRem:
    case Op.SMod:
    case Op.ConvertFToU:
    case Op.ConvertFToS:
    case Op.VectorExtractDynamic:
    case Op.VectorInsertDynamic:
    case Op.ImageTexelPointer:
    case Op.ArrayLength:
    case Op.PtrEqual:
    case Op.PtrNotEqual:
    case Op.PtrDiff:
    case Op.SampledImage:
    case Op.Image:
    case Op.CooperativeMatrixLengthKHR:
    case Op.BitcastExtractEXT:
      return Effect.Guarded;
    case Op.Load:
    case Op.ImageRead:
    case Op.ImageSparseRead:
    case Op.ImageGatherQCOM:
      return Effect.Reads | Effect.Guarded;
    case Op.Store:
    case Op.ImageWrite:
      return Effect.Writes | Effect.Guarded;
    case Op.CopyMemory:
    case Op.CopyMemorySized:
      return Effect.Reads | Effect.Writes | Effect.Guarded;
    case Op.ImageQueryLod:
      return Effect.Derivative | Effect.Guarded;
  }
  if (op >= Op.ImageQueryFormat && op <= Op.ImageQuerySamples) return Effect.Guarded;
  const name = opName(op);
  if (/^OpImage(Sparse)?Sample(Proj)?(Dref)?ImplicitLod$/.test(name))
    return Effect.Reads | Effect.Derivative | Effect.Guarded;
  if (/^OpImage(Sparse)?(Sample(Proj)?(Dref)?ExplicitLod|Fetch|(Dref)?Gather)$/.test(name))
    return Effect.Reads | Effect.Guarded;
  if (/^OpRayQueryGet/.test(name) && op !== Op.RayQueryGetIntersectionTriangleVertexPositionsKHR)
    return Effect.Reads | Effect.Guarded;
  if (/^OpGroupNonUniform/.test(name)) return Effect.Convergent | Effect.Guarded;
  // The specification's classes hold vendors' instructions too, of which nothing can be assumed.
  if (op > Op.PtrDiff && !/^Op(S|U|SU)Dot(AccSat)?$/.test(name)) return Effect.All;
  switch (opClass(op)) {
    case OpClass.Arithmetic:
    case OpClass.Bit:
    case OpClass.RelationalAndLogical:
    case OpClass.Conversion:
    case OpClass.Composite:
      return Effect.None;
    case OpClass.Derivative:
      return Effect.Derivative | Effect.Guarded;
    default:
      return Effect.All;
  }
}

/** Whether it is one of the `InterpolateAt` instructions of GLSL.std.450. */
export const isInterpolation = (op: number): boolean =>
  op >= IrOp.Glsl + GLSLstd450.InterpolateAtCentroid && op <= IrOp.Glsl + GLSLstd450.InterpolateAtOffset;

const isPointer = (value: Node): boolean => {
  const { type } = resolve(value);
  return type !== null && isPointerType(type);
};

/**
 * The effects of an instruction and of its decorations, as `Effect` bits. Constructs, jumps and calls have them all.
 * Whether an access to memory is volatile is not counted here: ask `Memory`.
 */
export function effectsOf(node: Node): number {
  const effects = plainEffectsOf(node);
  if (node.decorations.length === 0) return effects;
  const forbidden = forbiddenFor(node);
  if (forbidden & Forbids.Anything) return Effect.All;
  return (
    effects |
    (forbidden & Forbids.Speculation ? Effect.Guarded : 0) |
    (forbidden & Forbids.Moving ? Effect.Derivative : 0)
  );
}

/** The effects that an instruction would have with no decorations. */
export function plainEffectsOf(node: Node): number {
  const { op } = node;
  if (op < IrOp.If) return (classified[op] ||= classify(op) | KNOWN) & Effect.All;
  if (op === IrOp.PointerStart || op === IrOp.PointerOffset || op === IrOp.PointerAs) return Effect.Guarded;
  if (op < IrOp.Glsl) return op === IrOp.Param ? Effect.Unique : Effect.All;
  if (isInterpolation(op)) return Effect.Derivative | Effect.Guarded;
  // The other instructions of the two standard sets are pure, unless they take a pointer, as `Modf` and `vload` do.
  for (let i = 0; i < node.argCount; i++)
    if (isPointer(node.arg(i))) return Effect.Reads | Effect.Writes | Effect.Guarded;
  return Effect.None;
}
