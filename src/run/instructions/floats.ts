// Arithmetic and comparisons of floats. Each step is computed as a double and rounded, which gives the correct result.
import { SMALLEST_NORMAL_HALF } from "../../analysis/evaluate-float.js";
import { remainder } from "../../analysis/float-functions.js";
import { Op } from "../../spec/generated/enums.js";
import type { Handler, Handlers } from "../codegen/generator.js";
import { rounded, rounder } from "../codegen/scalars.js";
import { Kind } from "../kinds.js";
import { fused } from "./fused.js";
import { byLane, type Lane } from "./lanes.js";

const operator =
  (text: string): Lane =>
  ({ code }, kind, x, y) =>
    rounded(code, kind, `${x.code}${text}${y.code}`);

/** Toward zero, a term that is too small to show in a double still counts. */
const addition =
  (sign: "+" | "-"): Lane =>
  (g, kind, x, y) =>
    g.code.floatModes.get(kind)?.truncates
      ? rounded(g.code, kind, `${g.code.ref(fused)}(${sign}1,${y.code},${x.code},false)`)
      : operator(sign)(g, kind, x, y);

export const sum = /* @__PURE__ */ addition("+");
export const difference = /* @__PURE__ */ addition("-");
export const product = /* @__PURE__ */ operator("*");
export const quotient = /* @__PURE__ */ operator("/");
export const negation: Lane = ({ code }, kind, x) =>
  code.floatModes.has(kind) ? rounded(code, kind, `-${x.code}`) : `-${x.code}`;

const modulo =
  (isFloored: boolean): Lane =>
  ({ code }, kind, x, y) => [
    rounded(code, kind, `${code.ref(remainder)}(${x.code},${y.code},${isFloored},${rounder(code, kind)})`),
    [`${y.code}===0`, "a remainder of a division by zero"],
  ];

const test = (spell: (x: string, y: string) => string): Handler =>
  byLane((_, _kind, x, y = x) => spell(x.code, y.code));

export const floatHandlers = (): Handlers => ({
  [Op.FAdd]: byLane(sum),
  [Op.FSub]: byLane(difference),
  [Op.FMul]: byLane(product),
  [Op.VectorTimesScalar]: byLane(product),
  [Op.MatrixTimesScalar]: byLane(product),
  [Op.FDiv]: byLane(quotient),
  [Op.FmaKHR]: byLane(({ code }, kind, x, y, z) =>
    rounded(code, kind, `${code.ref(fused)}(${x.code},${y.code},${z.code},${kind === Kind.F64})`),
  ),
  [Op.FNegate]: byLane(negation),
  [Op.FMod]: byLane(modulo(true)),
  [Op.FRem]: byLane(modulo(false)),
  [Op.QuantizeToF16]: byLane(
    ({ code }, _, x) => `Math.abs(${x.code})<${SMALLEST_NORMAL_HALF}?0*${x.code}:${rounded(code, Kind.F16, x.code)}`,
  ),

  [Op.IsNan]: test((x) => `${x}!==${x}`),
  [Op.IsInf]: test((x) => `Math.abs(${x})===Infinity`),
  [Op.FOrdEqual]: test((x, y) => `${x}===${y}`),
  [Op.FUnordNotEqual]: test((x, y) => `${x}!==${y}`),
  [Op.FOrdNotEqual]: test((x, y) => `${x}<${y}||${x}>${y}`),
  [Op.FUnordEqual]: test((x, y) => `!(${x}<${y}||${x}>${y})`),
  [Op.FOrdLessThan]: test((x, y) => `${x}<${y}`),
  [Op.FOrdLessThanEqual]: test((x, y) => `${x}<=${y}`),
  [Op.FOrdGreaterThan]: test((x, y) => `${x}>${y}`),
  [Op.FOrdGreaterThanEqual]: test((x, y) => `${x}>=${y}`),
  [Op.FUnordLessThan]: test((x, y) => `!(${x}>=${y})`),
  [Op.FUnordLessThanEqual]: test((x, y) => `!(${x}>${y})`),
  [Op.FUnordGreaterThan]: test((x, y) => `!(${x}<=${y})`),
  [Op.FUnordGreaterThanEqual]: test((x, y) => `!(${x}<${y})`),
});
