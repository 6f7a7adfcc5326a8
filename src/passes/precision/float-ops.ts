// The instructions whose precision may be lowered, by what they do with their floats.
import { ScalarKind } from "../../analysis/evaluate-bits.js";
import { laneType } from "../../ir/composite-constants.js";
import { IrOp, resolve, type Node } from "../../ir/nodes.js";
import { GLSLstd450, Op } from "../../spec/generated/enums.js";

export enum FloatRole {
  /** It computes, and has a form for halves. */
  Arithmetic,
  /** It hands on numbers as they are, so converting before it and converting after it give the same. */
  Move,
  Comparison,
  /** It can be `RelaxedPrecision`, but stays in 32 bits. */
  Wide,
}

const glsl = (...instructions: GLSLstd450[]): number[] => instructions.map((it) => IrOp.Glsl + it);

// prettier-ignore
const rows = (): [FloatRole, ...number[]][] => [
  [FloatRole.Arithmetic, Op.FNegate, Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FRem, Op.FMod, Op.VectorTimesScalar,
    Op.MatrixTimesScalar, Op.VectorTimesMatrix, Op.MatrixTimesVector, Op.MatrixTimesMatrix, Op.OuterProduct, Op.Dot,
    ...glsl(GLSLstd450.Round, GLSLstd450.RoundEven, GLSLstd450.Trunc, GLSLstd450.FAbs, GLSLstd450.FSign,
      GLSLstd450.Floor, GLSLstd450.Ceil, GLSLstd450.Fract, GLSLstd450.Radians, GLSLstd450.Degrees, GLSLstd450.Sin,
      GLSLstd450.Cos, GLSLstd450.Tan, GLSLstd450.Asin, GLSLstd450.Acos, GLSLstd450.Atan, GLSLstd450.Atan2,
      GLSLstd450.Pow, GLSLstd450.Exp, GLSLstd450.Log, GLSLstd450.Exp2, GLSLstd450.Log2, GLSLstd450.Sqrt,
      GLSLstd450.InverseSqrt, GLSLstd450.FMin, GLSLstd450.FMax, GLSLstd450.FClamp, GLSLstd450.NMin, GLSLstd450.NMax,
      GLSLstd450.NClamp, GLSLstd450.FMix, GLSLstd450.Step, GLSLstd450.SmoothStep, GLSLstd450.Fma, GLSLstd450.Cross,
      GLSLstd450.FaceForward, GLSLstd450.Reflect, GLSLstd450.Refract)],
  [FloatRole.Move, IrOp.Param, Op.Select, Op.CopyObject, Op.CompositeConstruct, Op.CompositeExtract, Op.CompositeInsert,
    Op.VectorShuffle, Op.VectorExtractDynamic, Op.VectorInsertDynamic, Op.Transpose],
  [FloatRole.Comparison, Op.FOrdEqual, Op.FUnordEqual, Op.FOrdNotEqual, Op.FUnordNotEqual, Op.FOrdLessThan,
    Op.FUnordLessThan, Op.FOrdGreaterThan, Op.FUnordGreaterThan, Op.FOrdLessThanEqual, Op.FUnordLessThanEqual,
    Op.FOrdGreaterThanEqual, Op.FUnordGreaterThanEqual],
  // Their floats come from memory, an image or another type.
  [FloatRole.Wide, Op.Load, Op.ConvertSToF, Op.ConvertUToF, Op.FConvert, Op.ImageSampleImplicitLod,
    Op.ImageSampleExplicitLod, Op.ImageSampleDrefImplicitLod, Op.ImageSampleDrefExplicitLod,
    Op.ImageSampleProjImplicitLod, Op.ImageSampleProjExplicitLod, Op.ImageSampleProjDrefImplicitLod,
    Op.ImageSampleProjDrefExplicitLod, Op.ImageFetch, Op.ImageGather, Op.ImageDrefGather, Op.ImageRead],
  // In halves these can overflow on the way to a small result, as the length of (300, 0) does when it squares.
  [FloatRole.Wide, ...glsl(GLSLstd450.Length, GLSLstd450.Distance, GLSLstd450.Normalize, GLSLstd450.Determinant,
    GLSLstd450.MatrixInverse, GLSLstd450.Sinh, GLSLstd450.Cosh, GLSLstd450.Tanh, GLSLstd450.Asinh, GLSLstd450.Acosh,
    GLSLstd450.Atanh, GLSLstd450.Ldexp)],
];

const indexRows = (): ReadonlyMap<number, FloatRole> =>
  new Map(rows().flatMap(([role, ...ops]) => ops.map((op) => [op, role] as const)));

const ROLES = /* @__PURE__ */ indexRows();

/** Whether a value is a scalar, vector or matrix of IEEE floats of this width. */
export function hasFloats({ type }: Node, width: number): boolean {
  const lane = type === null ? undefined : laneType(resolve(type));
  return lane?.kind === ScalarKind.Float && lane.width === width;
}

/** What a node does with 32-bit floats; nothing if it has none, or its precision cannot be lowered. */
export function floatRoleOf(node: Node): FloatRole | undefined {
  const role = ROLES.get(node.op);
  if (role === undefined) return undefined;
  const subject = role === FloatRole.Comparison && node.argCount > 0 ? resolve(node.arg(0)) : node;
  return hasFloats(subject, 32) ? role : undefined;
}
