// Integer dot products become WGSL's packed ones where the factors are four bytes, and plain arithmetic otherwise.
//
//   %r = OpSDotAccSat %int %a %b %sum PackedVectorFormat4x8Bit   →   dot4I8Packed(a, b), added to sum with saturation
//
// What it makes may have integers of any width, so it runs before `lowerIntegers`.
import { asSDot, asSDotAccSat } from "../../../ir/generated/operands.js";
import { IrOp, type Node } from "../../../ir/nodes.js";
import { laneCount, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { GLSLstd450, Op } from "../../../spec/generated/enums.js";
import { builtIn } from "../../intrinsics.js";
import type { Translation } from "../../translation.js";
import { atRunTime, replaceInstructions, type Code } from "./code.js";

const DOT_SIGNED = /* @__PURE__ */ builtIn("dot4I8Packed");
const DOT_UNSIGNED = /* @__PURE__ */ builtIn("dot4U8Packed");
const DOT = /* @__PURE__ */ builtIn("dot");

export function lowerDotProducts(translation: Translation): void {
  if (!translation.survey.hasAnyFrom(Op.SDot, Op.SUDotAccSat)) return;
  replaceInstructions(translation, ({ op }) => op >= Op.SDot && op <= Op.SUDotAccSat, dotProduct);
}

function dotProduct(code: Code): Node {
  const { source } = code;
  const accumulates = source.op >= Op.SDotAccSat;
  const plainOp = accumulates ? source.op - Op.SDotAccSat + Op.SDot : source.op;
  const signs = [plainOp !== Op.UDot, plainOp === Op.SDot];
  const { vector1, vector2 } = asSDot(source);
  const product = code.resize(typeOf(source), sumOfProducts(code, [vector1, vector2], signs), signs[0]);
  return accumulates ? saturatingAdd(code, product, asSDotAccSat(source).accumulator, signs[0]) : product;
}

/** The sum, in at least 32 bits. `signs` says which of the two factors is signed. */
function sumOfProducts(code: Code, factors: readonly Node[], signs: readonly boolean[]): Node {
  const { program } = code;
  const type = typeOf(factors[0]);
  const isPacked = laneCount(type) === 1;
  if (signs[0] === signs[1] && (isPacked || (laneCount(type) === 4 && widthOf(type) === 8))) {
    const words = factors.map((it) => code.bitcast(program.intType(), it));
    return code.call(signs[0] ? DOT_SIGNED : DOT_UNSIGNED, program.intType(32, signs[0]), ...words);
  }
  const scalar = program.intType(Math.max(32, widthOf(typeOf(code.source))), signs[0]);
  const [a, b] = factors.map((factor, i) => {
    const vector = isPacked ? code.bitcast(code.shaped(program.intType(8, signs[i]), 4), factor) : factor;
    return code.resize(code.shaped(scalar, laneCount(typeOf(vector))), vector, signs[i]);
  });
  // WGSL would refuse a `dot` of constants that overflows.
  if (widthOf(scalar) === 32) return code.call(DOT, scalar, atRunTime(code, a), b);
  return code.split(code.op(Op.IMul, a, b)).reduce((sum, it) => code.op(Op.IAdd, sum, it));
}

function saturatingAdd(code: Code, a: Node, b: Node, isSigned: boolean): Node {
  const type = typeOf(a);
  if (!isSigned) return code.op(Op.IAdd, a, code.op(IrOp.Glsl + GLSLstd450.UMin, b, code.op(Op.Not, a)));
  // `b` is held to the room that `a` leaves on either side.
  const half = 1n << BigInt(widthOf(type) - 1);
  const least = code.op(Op.ISub, code.splat(type, half), code.op(IrOp.Glsl + GLSLstd450.SMin, a, 0));
  const most = code.op(Op.ISub, code.splat(type, half - 1n), code.op(IrOp.Glsl + GLSLstd450.SMax, a, 0));
  return code.op(Op.IAdd, a, code.op(IrOp.Glsl + GLSLstd450.SClamp, b, least, most));
}
