// The functions of GLSL.std.450 that work on each lane of floats. The constant evaluator has the same ones.
import { FLOAT_FUNCTIONS } from "../../analysis/float-functions.js";
import { exponentOf } from "../../binary/powers.js";
import { IrOp } from "../../ir/nodes.js";
import { GLSLstd450 as Glsl } from "../../spec/generated/enums.js";
import { load, store } from "../codegen/access.js";
import type { Handler, Handlers, Hazard } from "../codegen/generator.js";
import { resized, rounded, rounder, type Scalar } from "../codegen/scalars.js";
import { Kind } from "../kinds.js";
import { scaled } from "./fused.js";
import { byLane, byLanePair, mapLanes, type Lane } from "./lanes.js";

/** What gives a NaN, such as the root of a negative number, is not here: that is a result like any other. */
function hazardOf(inst: Glsl, [x, y, z]: readonly string[]): Hazard | undefined {
  if (inst === Glsl.Pow)
    return [`${x}<0||${x}===0&&${y}<=0`, "pow of a negative base, or of zero with an exponent that is not positive"];
  if (inst === Glsl.Atan2) return [`${x}===0&&${y}===0`, "atan of 0 over 0"];
  if (inst === Glsl.SmoothStep) return [`${x}>=${y}`, "a smoothstep whose first edge is not below its second"];
  return inst === Glsl.FClamp || inst === Glsl.NClamp
    ? [`${y}>${z}`, "a clamp whose minimum is above its maximum"]
    : undefined;
}

export const glslLane =
  (inst: Glsl): Lane =>
  ({ code }, kind, ...operands) => {
    const compute = FLOAT_FUNCTIONS[inst]!;
    const args = operands.map((it) => it.code);
    const round = compute.length > args.length ? [rounder(code, kind)] : [];
    return [rounded(code, kind, `${code.ref(compute)}(${[...args, ...round].join()})`), hazardOf(inst, args)];
  };

/** The exponent that leaves a significand from a half up to 1. */
function exponentFor(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return 0;
  return Math.abs(x) < 1 ? exponentOf(scaled(x, 64)) - 63 : exponentOf(x) + 1;
}

const wholePart: Lane = (_, _kind, x) => `Math.trunc(${x.code})`;
const fraction: Lane = (_, _kind, x) => `Math.abs(${x.code})===Infinity?1/${x.code}:${x.code}%1`;
const notFinite = (x: Scalar): Hazard => [`!Number.isFinite(${x.code})`, "frexp of an infinity or a NaN"];
const significand: Lane = ({ code }, _, x) => [
  `${code.ref(scaled)}(${x.code},-${code.ref(exponentFor)}(${x.code}))`,
  notFinite(x),
];
const exponent: Lane = ({ code }, kind, x) => [
  resized(`${code.ref(exponentFor)}(${x.code})`, Kind.I32, kind),
  notFinite(x),
];

/** The older forms, which store their second result. */
const withPointer =
  (first: Lane, second: Lane): Handler =>
  (g, node) => {
    const [x, place] = [g.scalars(node.arg(0)), g.place(node.arg(1))];
    store(g, place, mapLanes(g, second, g.shapes.kindsOf(place.type), [x]));
    return mapLanes(
      g,
      first,
      x.map(({ kind }) => kind),
      [x],
    );
  };

/** An input has one value for its whole pixel here. */
const interpolated: Handler = (g, node) => load(g, g.place(node.arg(0)));

export const glslHandlers = (): Handlers => ({
  ...Object.fromEntries(
    Object.keys(FLOAT_FUNCTIONS).map((inst) => [IrOp.Glsl + Number(inst), byLane(glslLane(Number(inst)))]),
  ),
  [IrOp.Glsl + Glsl.Ldexp]: byLane(({ code }, kind, x, y) =>
    rounded(code, kind, `${code.ref(scaled)}(${x.code},Number(${y.code}))`),
  ),
  [IrOp.Glsl + Glsl.ModfStruct]: byLanePair(fraction, wholePart),
  [IrOp.Glsl + Glsl.FrexpStruct]: byLanePair(significand, exponent),
  [IrOp.Glsl + Glsl.Modf]: withPointer(fraction, wholePart),
  [IrOp.Glsl + Glsl.Frexp]: withPointer(significand, exponent),
  [IrOp.Glsl + Glsl.InterpolateAtCentroid]: interpolated,
  [IrOp.Glsl + Glsl.InterpolateAtSample]: interpolated,
});
