// The instructions that the runner has, apart from control flow and variables.
import { IrOp } from "../../ir/nodes.js";
import { once } from "../../once.js";
import { GLSLstd450, Op } from "../../spec/generated/enums.js";
import type { Handler } from "../codegen/generator.js";
import { imageHandlers, takesDerivatives } from "../images/instructions.js";
import { atomicHandlers } from "./atomics.js";
import { barrierHandlers } from "./barriers.js";
import { compositeHandlers } from "./composites.js";
import { conversionHandlers } from "./conversions.js";
import { floatHandlers } from "./floats.js";
import { geometryHandlers } from "./geometry.js";
import { glslHandlers } from "./glsl.js";
import { integerHandlers } from "./integers.js";
import { memoryHandlers } from "./memory.js";
import { quadHandlers } from "./quads.js";
import { subgroupHandlers } from "./subgroups.js";

const handlers = /* @__PURE__ */ once(() => {
  const parts = [
    ...[integerHandlers, floatHandlers, conversionHandlers, glslHandlers, geometryHandlers, compositeHandlers],
    ...[memoryHandlers, atomicHandlers, barrierHandlers, subgroupHandlers, quadHandlers, imageHandlers],
  ];
  return new Map(parts.flatMap((part) => Object.entries(part())).map(([op, handler]) => [Number(op), handler!]));
});

export const handlerOf = (op: number): Handler | undefined => handlers().get(op);

const collectives = /* @__PURE__ */ once(() => new Set(Object.keys(subgroupHandlers()).map(Number)));

/** Whether it needs the other invocations to have come as far. */
export const isCollective = (op: number): boolean =>
  op === Op.ControlBarrier ||
  (op >= Op.DPdx && op <= Op.FwidthCoarse) ||
  op === IrOp.Glsl + GLSLstd450.InterpolateAtOffset ||
  collectives().has(op) ||
  takesDerivatives(op);

/** Whether it can make a NaN or an infinity, and if so, from which of its operands' lanes. */
export function makesNumbers(op: number): "by lane" | "from all" | undefined {
  const glsl: GLSLstd450 = op - IrOp.Glsl;
  if (op >= IrOp.Glsl) {
    if (glsl === GLSLstd450.UnpackHalf2x16 || glsl === GLSLstd450.PackDouble2x32) return undefined;
    const mixes =
      glsl === GLSLstd450.Determinant ||
      glsl === GLSLstd450.MatrixInverse ||
      (glsl >= GLSLstd450.Length && glsl <= GLSLstd450.Refract);
    return mixes ? "from all" : "by lane";
  }
  if (op === Op.FmaKHR) return "by lane";
  if (op >= Op.VectorTimesMatrix && op <= Op.Dot) return "from all";
  return (op >= Op.ConvertSToF && op <= Op.QuantizeToF16) || (op >= Op.FNegate && op <= Op.MatrixTimesScalar)
    ? "by lane"
    : undefined;
}
