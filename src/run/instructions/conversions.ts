// Conversions between numbers, and casts of their bits.
import { stickyNumber } from "../../analysis/evaluate-float.js";
import { fromUnit, roundEven, scaledToUnit, unitOf } from "../../analysis/float-functions.js";
import { powerOfTwo } from "../../binary/powers.js";
import { decorationValue } from "../../ir/attributes.js";
import { IrOp } from "../../ir/nodes.js";
import { typeOf } from "../../ir/values.js";
import { Decoration, GLSLstd450 as Glsl, Op, type FPRoundingMode } from "../../spec/generated/enums.js";
import type { Generator, Handler, Handlers } from "../codegen/generator.js";
import { bitsOf, fromBits, literal, resized, rounded, unsigned, whole, wrapped } from "../codegen/scalars.js";
import type { Scalar } from "../codegen/scalars.js";
import { roundDirected } from "../float-modes.js";
import { intOf, Kind, sizeOf, widthOfKind } from "../kinds.js";
import { byLane, mapLanes, type Lane } from "./lanes.js";

/** The same bits as scalars of other kinds, the lowest first. */
function regrouped(g: Generator, values: readonly Scalar[], kinds: readonly Kind[]): Scalar[] {
  const ints = values.map((it) => bitsOf(g.code, it));
  const [from, to] = [ints[0].kind, intOf(kinds[0])];
  const ratio = sizeOf(to) / sizeOf(from);
  return kinds.map((kind, i) => {
    let bits = ints[Math.floor(i * ratio)];
    if (ratio < 1)
      bits = g.compute(
        to,
        resized(`${bits.code}>>${whole(from, (i * widthOfKind(to)) % widthOfKind(from))}`, from, to),
        [bits],
      );
    else if (ratio > 1) {
      const parts = ints.slice(i * ratio, (i + 1) * ratio);
      const placed = parts.map(
        (it, place) => `${resized(unsigned(it), from, to)}<<${whole(to, place * widthOfKind(from))}`,
      );
      bits = g.compute(to, wrapped(to, placed.join("|")), parts);
    }
    return fromBits(g.code, kind, bits);
  });
}

const bitcast: Handler = (g, node) => regrouped(g, g.scalars(node.arg(0)), g.shapes.kindsOf(typeOf(node)));

const toFloat =
  (isSigned: boolean): Lane =>
  ({ code }, kind, x) => {
    const value = isSigned ? x.code : unsigned(x);
    return rounded(
      code,
      kind,
      x.kind !== Kind.I64 ? value : `${kind === Kind.F64 ? "Number" : code.ref(stickyNumber)}(${value})`,
    );
  };

const toInt =
  (isSigned: boolean): Lane =>
  (_, kind, x) => {
    const end = powerOfTwo(widthOfKind(kind) - Number(isSigned));
    const fits = `Math.trunc(${x.code})>=${isSigned ? literal(-end) : 0}&&${x.code}<${end}`;
    const value =
      kind === Kind.I64 ? `${fits}?${wrapped(kind, `BigInt(Math.trunc(${x.code}))`)}:0n` : wrapped(kind, x.code);
    return [
      value,
      [
        `!(${fits})`,
        `a conversion of a float that does not fit ${isSigned ? "a signed" : "an unsigned"} ${widthOfKind(kind)}-bit integer`,
      ],
    ];
  };

const floatToFloat: Lane = (g, kind, x) => {
  const mode: FPRoundingMode | undefined = decorationValue(g.node, Decoration.FPRoundingMode);
  if (mode === undefined || kind > x.kind) return rounded(g.code, kind, x.code);
  return `${g.code.ref(roundDirected)}(${x.code},${widthOfKind(kind)},${mode})`;
};

const resize = (isSigned: boolean): Handler =>
  byLane((_, kind, x) => resized(isSigned ? x.code : unsigned(x), x.kind, kind));

/** `lane` makes each narrow number, and those are put side by side in a word. */
const pack =
  (kind: Kind, lane: Lane): Handler =>
  (g, node) => {
    const lanes = g.scalars(node.arg(0));
    return regrouped(
      g,
      mapLanes(
        g,
        lane,
        lanes.map(() => kind),
        [lanes],
      ),
      [Kind.I32],
    );
  };

const unpack =
  (kind: Kind, lane: Lane): Handler =>
  (g, node) => {
    const kinds = g.shapes.kindsOf(typeOf(node));
    return mapLanes(g, lane, kinds, [
      regrouped(
        g,
        g.scalars(node.arg(0)),
        kinds.map(() => kind),
      ),
    ]);
  };

const packNormalized = (kind: Kind, isSigned: boolean): Handler =>
  pack(kind, ({ code }, _, x) =>
    wrapped(
      kind,
      `${code.ref(roundEven)}(${code.ref(scaledToUnit)}(${x.code},${unitOf(widthOfKind(kind), isSigned)},${isSigned}))`,
    ),
  );

const unpackNormalized = (kind: Kind, isSigned: boolean): Handler =>
  unpack(
    kind,
    ({ code }, _, x) =>
      `Math.fround(${code.ref(fromUnit)}(${isSigned ? x.code : unsigned(x)},${unitOf(widthOfKind(kind), isSigned)}))`,
  );

export const conversionHandlers = (): Handlers => ({
  [Op.UConvert]: resize(false),
  [Op.SConvert]: resize(true),
  [Op.ConvertPtrToU]: resize(false),
  [Op.ConvertUToPtr]: resize(false),
  [Op.FConvert]: byLane(floatToFloat),
  [Op.ConvertSToF]: byLane(toFloat(true)),
  [Op.ConvertUToF]: byLane(toFloat(false)),
  [Op.ConvertFToS]: byLane(toInt(true)),
  [Op.ConvertFToU]: byLane(toInt(false)),
  [Op.Bitcast]: bitcast,
  [IrOp.Glsl + Glsl.PackDouble2x32]: bitcast,
  [IrOp.Glsl + Glsl.UnpackDouble2x32]: bitcast,
  [IrOp.Glsl + Glsl.PackHalf2x16]: pack(Kind.F16, floatToFloat),
  [IrOp.Glsl + Glsl.UnpackHalf2x16]: unpack(Kind.F16, floatToFloat),
  [IrOp.Glsl + Glsl.PackSnorm4x8]: packNormalized(Kind.I8, true),
  [IrOp.Glsl + Glsl.PackUnorm4x8]: packNormalized(Kind.I8, false),
  [IrOp.Glsl + Glsl.PackSnorm2x16]: packNormalized(Kind.I16, true),
  [IrOp.Glsl + Glsl.PackUnorm2x16]: packNormalized(Kind.I16, false),
  [IrOp.Glsl + Glsl.UnpackSnorm4x8]: unpackNormalized(Kind.I8, true),
  [IrOp.Glsl + Glsl.UnpackUnorm4x8]: unpackNormalized(Kind.I8, false),
  [IrOp.Glsl + Glsl.UnpackSnorm2x16]: unpackNormalized(Kind.I16, true),
  [IrOp.Glsl + Glsl.UnpackUnorm2x16]: unpackNormalized(Kind.I16, false),
});
