// The expression for each instruction that only computes: its operator or function, and the signs that it needs.
import { IrOp, resolve, type Node } from "../../ir/nodes.js";
import { laneCount } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { once } from "../../once.js";
import { isScalarType } from "../../spec/classes.js";
import { GLSLstd450, Op } from "../../spec/generated/enums.js";
import type { Intrinsic } from "../intrinsics.js";
import type { Lack } from "../passes/obstacles/features.js";
import { construct, element, extract, shuffle, transposed, withLane } from "./composites.js";
import { hideHazards } from "./constant-hazards.js";
import type { Declarations } from "./declarations.js";
import { binary, call, Expr, named, negated, Sign, signOf, Trait, unary, withSign } from "./expression.js";
import { ADD_WITH_CARRY, CHOOSE, FACE_FORWARD_SCALAR, FLOAT_MODULO, FREXP, INVERSE } from "./math-helpers.js";
import { IS_INFINITE, IS_NAN, MODF, MULTIPLY_SIGNED, MULTIPLY_UNSIGNED, OUTER_PRODUCT } from "./math-helpers.js";
import { REFLECT_SCALAR, REFRACT_SCALAR, SIGNED_MODULO, SUBTRACT_WITH_BORROW, WITH_LANE } from "./math-helpers.js";
import type { TypeWriter } from "./types.js";

/** Where an expression's operands come from: the values of a function, or the globals. */
export interface OperandSource {
  /** The expression for a value. Ask once for each use, since a function's values are counted. */
  use(node: Node): Expr;
  /** The same value in a form that may be written several times. */
  repeatable(value: Expr): Expr;
  /** The same value in a form that is no constant. */
  hidden(value: Expr): Expr;
}

/** The sign that integer operands must have. With `Sign.None`, any one that they share. */
type Form = readonly [kind: "operator" | "negated" | "prefix" | "function", text: string, sign: Sign];

const glsl = (instruction: GLSLstd450): number => IrOp.Glsl + instruction;

// prettier-ignore
const forms = /* @__PURE__ */ once(() => {
  const { None: any, Signed: signed, Unsigned: unsigned } = Sign;
  const table = new Map<number, Form | Intrinsic>();
  const add = (kind: Form[0], sign: Sign, byText: Record<string, number[]>): void => {
    for (const text in byText) for (const op of byText[text]) table.set(op, [kind, text, sign]);
  };
  // WGSL's `!=` serves for both kinds: neither language promises to tell them apart without a mode that keeps NaN.
  add("operator", any, {
    "+": [Op.IAdd, Op.FAdd], "-": [Op.ISub, Op.FSub], "/": [Op.FDiv], "%": [Op.FRem],
    "*": [Op.IMul, Op.FMul, Op.VectorTimesScalar, Op.MatrixTimesScalar, Op.MatrixTimesMatrix],
    "&": [Op.BitwiseAnd], "|": [Op.BitwiseOr], "^": [Op.BitwiseXor], "<<": [Op.ShiftLeftLogical],
    "==": [Op.IEqual, Op.FOrdEqual, Op.LogicalEqual], "!=": [Op.INotEqual, Op.FOrdNotEqual, Op.FUnordNotEqual, Op.LogicalNotEqual],
    "<": [Op.FOrdLessThan], "<=": [Op.FOrdLessThanEqual], ">": [Op.FOrdGreaterThan], ">=": [Op.FOrdGreaterThanEqual],
  });
  add("operator", signed, {
    "/": [Op.SDiv], "%": [Op.SRem], ">>": [Op.ShiftRightArithmetic],
    "<": [Op.SLessThan], "<=": [Op.SLessThanEqual], ">": [Op.SGreaterThan], ">=": [Op.SGreaterThanEqual],
  });
  add("operator", unsigned, {
    "/": [Op.UDiv], "%": [Op.UMod], ">>": [Op.ShiftRightLogical],
    "<": [Op.ULessThan], "<=": [Op.ULessThanEqual], ">": [Op.UGreaterThan], ">=": [Op.UGreaterThanEqual],
  });
  add("negated", any, {
    ">=": [Op.FUnordLessThan], ">": [Op.FUnordLessThanEqual], "<=": [Op.FUnordGreaterThan], "<": [Op.FUnordGreaterThanEqual],
  });
  add("prefix", any, { "-": [Op.FNegate], "~": [Op.Not] });
  add("prefix", signed, { "-": [Op.SNegate] });
  add("function", any, {
    any: [Op.Any], all: [Op.All], dot: [Op.Dot], quantizeToF16: [Op.QuantizeToF16], reverseBits: [Op.BitReverse],
    countOneBits: [Op.BitCount], insertBits: [Op.BitFieldInsert], firstTrailingBit: [glsl(GLSLstd450.FindILsb)],
    dpdx: [Op.DPdx], dpdy: [Op.DPdy], fwidth: [Op.Fwidth], dpdxFine: [Op.DPdxFine], dpdyFine: [Op.DPdyFine],
    fwidthFine: [Op.FwidthFine], dpdxCoarse: [Op.DPdxCoarse], dpdyCoarse: [Op.DPdyCoarse], fwidthCoarse: [Op.FwidthCoarse],
    round: [glsl(GLSLstd450.RoundEven)], abs: [glsl(GLSLstd450.FAbs)], sign: [glsl(GLSLstd450.FSign)],
    min: [glsl(GLSLstd450.FMin), glsl(GLSLstd450.NMin)], max: [glsl(GLSLstd450.FMax), glsl(GLSLstd450.NMax)],
    clamp: [glsl(GLSLstd450.FClamp), glsl(GLSLstd450.NClamp)], mix: [glsl(GLSLstd450.FMix)], step: [glsl(GLSLstd450.Step)],
    smoothstep: [glsl(GLSLstd450.SmoothStep)], fma: [glsl(GLSLstd450.Fma)],
    pack4x8snorm: [glsl(GLSLstd450.PackSnorm4x8)], pack4x8unorm: [glsl(GLSLstd450.PackUnorm4x8)],
    pack2x16snorm: [glsl(GLSLstd450.PackSnorm2x16)], pack2x16unorm: [glsl(GLSLstd450.PackUnorm2x16)],
    pack2x16float: [glsl(GLSLstd450.PackHalf2x16)],
  });
  add("function", signed, {
    abs: [glsl(GLSLstd450.SAbs)], sign: [glsl(GLSLstd450.SSign)], min: [glsl(GLSLstd450.SMin)], max: [glsl(GLSLstd450.SMax)],
    clamp: [glsl(GLSLstd450.SClamp)], firstLeadingBit: [glsl(GLSLstd450.FindSMsb)], extractBits: [Op.BitFieldSExtract],
    ldexp: [glsl(GLSLstd450.Ldexp)],
  });
  add("function", unsigned, {
    min: [glsl(GLSLstd450.UMin)], max: [glsl(GLSLstd450.UMax)], clamp: [glsl(GLSLstd450.UClamp)],
    firstLeadingBit: [glsl(GLSLstd450.FindUMsb)], extractBits: [Op.BitFieldUExtract],
    unpack4x8snorm: [glsl(GLSLstd450.UnpackSnorm4x8)], unpack4x8unorm: [glsl(GLSLstd450.UnpackUnorm4x8)],
    unpack2x16snorm: [glsl(GLSLstd450.UnpackSnorm2x16)], unpack2x16unorm: [glsl(GLSLstd450.UnpackUnorm2x16)],
    unpack2x16float: [glsl(GLSLstd450.UnpackHalf2x16)],
  });
  // These stand in the same order in GLSL.std.450.
  const runs: [GLSLstd450, string][] = [
    [GLSLstd450.Round, "round round trunc"],
    [GLSLstd450.Floor, "floor ceil fract radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh atan2"],
    [GLSLstd450.Pow, "pow exp log exp2 log2 sqrt inverseSqrt determinant"],
    [GLSLstd450.Length, "length distance cross normalize faceForward reflect refract"],
  ];
  for (const [first, names] of runs) names.split(" ").forEach((name, i) => table.set(glsl(first + i), ["function", name, any]));
  return table
    .set(Op.FMod, FLOAT_MODULO).set(Op.SMod, SIGNED_MODULO).set(Op.IsNan, IS_NAN).set(Op.IsInf, IS_INFINITE)
    .set(Op.OuterProduct, OUTER_PRODUCT).set(Op.IAddCarry, ADD_WITH_CARRY).set(Op.ISubBorrow, SUBTRACT_WITH_BORROW)
    .set(Op.UMulExtended, MULTIPLY_UNSIGNED).set(Op.SMulExtended, MULTIPLY_SIGNED).set(Op.VectorInsertDynamic, WITH_LANE)
    .set(glsl(GLSLstd450.MatrixInverse), INVERSE).set(glsl(GLSLstd450.ModfStruct), MODF).set(glsl(GLSLstd450.FrexpStruct), FREXP);
});

const SCALAR_FORMS: Partial<Record<string, Intrinsic | Form>> = {
  normalize: ["function", "sign", Sign.None],
  reflect: REFLECT_SCALAR,
  refract: REFRACT_SCALAR,
  faceForward: FACE_FORWARD_SCALAR,
};

/** The sign to compute in where either would do: the one that needs the fewest casts. */
function sharedSign(x: Expr, y: Expr, type: Node): Sign {
  if (x.sign === y.sign || y.literal !== null) return x.sign;
  return x.literal !== null ? y.sign : signOf(type) || x.sign;
}

/** With the type that the IR gives it. */
export const asDeclared = (value: Expr, node: Node): Expr => withSign(value, signOf(typeOf(node)));

function apply([kind, text, wanted]: Form, op: number, args: Expr[], type: Node): Expr {
  const x = args[0];
  const isShift = op >= Op.ShiftRightLogical && op <= Op.ShiftLeftLogical;
  // The amount of a shift, and the offset and count of a bit field, are unsigned whatever the value is.
  const values = isShift ? 1 : op >= Op.BitFieldInsert && op <= Op.BitFieldUExtract ? args.length - 2 : args.length;
  const sign = wanted || (values > 1 ? sharedSign(x, args[1], type) : x.sign);
  if (sign !== Sign.None)
    for (let i = 0; i < args.length; i++)
      if (args[i].sign !== Sign.None) args[i] = withSign(args[i], i < values ? sign : Sign.Unsigned);
  // Only the functions that pack make an integer of floats.
  const resultSign = signOf(type) === Sign.None ? Sign.None : sign || Sign.Unsigned;
  if (kind === "function") return call(text, args, type, resultSign);
  if (kind === "prefix") return unary(text, args[0]);
  const result = binary(args[0], text, args[1], type, resultSign);
  return kind === "negated" ? unary("!", result) : result;
}

/** A product with a transposed matrix is the product in the other order. */
function matrixProduct(x: Expr, y: Expr, type: Node): Expr {
  if (x.operator === "transpose") return binary(y, "*", x.left!, type);
  return y.operator === "transpose" ? binary(y.left!, "*", x, type) : binary(x, "*", y, type);
}

/** A conversion to `type`, from and to integers of these signs. */
function convert(types: TypeWriter, value: Expr, from: Sign, type: Node, to: Sign): Expr {
  const spelled = types.spell(type);
  const name = to === signOf(type) ? spelled : spelled.replace(/[iu]/, to === Sign.Signed ? "i" : "u");
  return call(name, [withSign(value, from)], type, to);
}

function operandsOf(node: Node, source: OperandSource): Expr[] {
  const { argCount } = node;
  const args = new Array<Expr>(argCount);
  for (let i = 0; i < argCount; i++) args[i] = repeatsOperand(node, i) ? args[0] : source.use(resolve(node.arg(i)));
  return args;
}

/** A swizzle is a shuffle that has one vector twice, and a splat has one scalar in each lane. Each counts as one use. */
export function repeatsOperand(node: Node, at: number): boolean {
  const { op } = node;
  if (at === 0 || (op !== Op.VectorShuffle && op !== Op.CompositeConstruct)) return false;
  if (op === Op.CompositeConstruct && (node.type!.op !== Op.TypeVector || laneCount(node.type!) !== node.argCount))
    return false;
  for (let i = 1; i < node.argCount; i++) if (resolve(node.arg(i)) !== resolve(node.arg(0))) return false;
  return true;
}

/** Whether it gives its operand's bits in the same shape, so that only the sign can differ. */
const keepsBits = ({ op }: Node, value: Expr, type: Node): boolean =>
  op === Op.CopyObject ||
  op === Op.ExpectKHR ||
  ((op === Op.Bitcast || op === Op.UConvert || op === Op.SConvert || op === Op.FConvert) &&
    (value.type === type || (value.sign !== Sign.None && signOf(type) !== Sign.None)));

/** The expression for an instruction that has a result and no effect. Every one comes here, so it reads operands by place. */
export function expressionOf(node: Node, source: OperandSource, declarations: Declarations): Expr {
  const { op, literals } = node;
  const { types } = declarations;
  const type = typeOf(node);
  if (op === Op.Undef) return declarations.zero(type);
  const args = operandsOf(node, source);
  if (args.length > 0 && keepsBits(node, args[0], type)) return args[0];
  hideHazards(node, args, source);
  const x = args[0];
  switch (op) {
    case Op.CompositeConstruct:
      return construct(types, type, args);
    case Op.CompositeExtract:
      return literals.reduce((whole, index) => extract(types, whole, index), x);
    case Op.CompositeInsert:
      if (type.op !== Op.TypeVector) break;
      return withLane(types, args[1], literals[0], x, source);
    case Op.VectorShuffle:
      return shuffle(types, type, args, literals, source);
    case Op.VectorExtractDynamic:
      return element(types, x, args[1], source);
    case Op.Transpose:
      return transposed(x, type);
    case Op.VectorTimesMatrix:
    case Op.MatrixTimesVector:
      return matrixProduct(x, args[1], type);
    case Op.LogicalNot:
      return negated(x);
    case Op.LogicalAnd:
    case Op.LogicalOr: {
      // A short circuit would put the second operand under a branch.
      const operator = op === Op.LogicalAnd ? "&" : "|";
      return binary(
        x,
        type.op === Op.TypeBool && !args[1].is(Trait.Pinned) ? operator + operator : operator,
        args[1],
        type,
      );
    }
    case Op.FUnordEqual: {
      const [a, b] = args.map((it) => source.repeatable(it));
      return unary("!", binary(binary(a, "<", b, type), "|", binary(a, ">", b, type), type));
    }
    case Op.Select: {
      if (!isScalarType(type.op) && type.op !== Op.TypeVector) return declarations.intrinsic(CHOOSE, args, type);
      const sign = sharedSign(args[1], args[2], type);
      const [yes, no] = [withSign(args[1], sign), withSign(args[2], sign)];
      return call("select", x.operator === "!" ? [yes, no, x.left!] : [no, yes, x], type, sign);
    }
    case Op.Bitcast:
      return call(`bitcast<${types.spell(type)}>`, args, type, signOf(type));
    case Op.FConvert:
      return convert(types, x, Sign.None, type, Sign.None);
    case Op.ConvertFToS:
    case Op.ConvertFToU:
      return convert(types, x, Sign.None, type, op === Op.ConvertFToS ? Sign.Signed : Sign.Unsigned);
    case Op.ConvertSToF:
    case Op.ConvertUToF:
      return convert(types, x, op === Op.ConvertSToF ? Sign.Signed : Sign.Unsigned, type, Sign.None);
  }
  let form = forms().get(op);
  if (form === undefined) {
    declarations.translation.refuse(node, ...lackOf(op));
    return named("0", type);
  }
  if (op >= IrOp.Glsl && type.op === Op.TypeFloat && !("name" in form)) form = SCALAR_FORMS[form[1]] ?? form;
  if ("name" in form)
    return declarations.intrinsic(
      form,
      args.map((it, i) => retyped(it, node.arg(i))),
      type,
    );
  const result = apply(form, op, args, type);
  if (op >= Op.DPdx && op <= Op.FwidthCoarse) result.traits = (result.traits | Trait.Pinned) & ~Trait.Constant;
  return result;
}

/** As `asDeclared`, and with that type too, since a helper takes its signature from its arguments. */
export function retyped(value: Expr, node: Node): Expr {
  if (value.sign === Sign.None) return value;
  const type = typeOf(node);
  const cast = asDeclared(value, node);
  return cast.type === type ? cast : new Expr(cast.text, type, cast.sign, cast.traits, cast.precedence).from(cast);
}

function lackOf(op: number): Lack {
  const glsl: GLSLstd450 = op - IrOp.Glsl;
  if (glsl >= GLSLstd450.InterpolateAtCentroid && glsl <= GLSLstd450.InterpolateAtOffset)
    return ["WGSL interpolates each input at one place", "decorate the input with Centroid or Sample"];
  if (op === Op.FmaKHR) return ["WGSL cannot promise a fused multiply-add", "use Fma of GLSL.std.450"];
  return ["WGSL has nothing that does this", "leave it out of the shader"];
}
