// Arithmetic, bits and comparisons of ints, and logic.
import { countBits, reverseBits } from "../../analysis/evaluate-int.js";
import { findDecoration } from "../../ir/attributes.js";
import { IrOp, type Node } from "../../ir/nodes.js";
import { Decoration, GLSLstd450 as Glsl, Op } from "../../spec/generated/enums.js";
import type { Generator, Handler, Handlers, Hazard } from "../codegen/generator.js";
import { CLEAN, either, literal, literalValue, resized, scalar, unsigned, whole, wrapped } from "../codegen/scalars.js";
import type { Scalar } from "../codegen/scalars.js";
import { Kind, widthOfKind } from "../kinds.js";
import { applyLane, byLane, byLanePair, scalarsOfArgs, type Lane } from "./lanes.js";

type Read = (value: Scalar) => string;

const signed: Read = ({ code }) => code;

const operator =
  (text: string): Lane =>
  (_, kind, x, y) =>
    wrapped(kind, `${x.code}${text}${y.code}`);

export const add = /* @__PURE__ */ operator("+");
export const subtract = /* @__PURE__ */ operator("-");
export const xor: Lane = (_, kind, x, y) => `${x.code}${kind === Kind.Bool ? "!==" : "^"}${y.code}`;
export const multiply: Lane = (_, kind, x, y) =>
  wrapped(kind, kind === Kind.I64 ? `${x.code}*${y.code}` : `Math.imul(${x.code},${y.code})`);

/** And, or or. A defined operand that decides the result by itself leaves it defined, whatever the other is. */
const absorbing =
  (text: "&" | "|"): Lane =>
  ({ code }, kind, x, y) => {
    const decisive = kind === Kind.Bool ? literal(text === "|") : whole(kind, text === "|" ? -1 : 0);
    const value = code.define(kind, `${x.code}${kind === Kind.Bool ? text + text : text}${y.code}`);
    const poison = either(code, [x.poison, y.poison]);
    if (poison === CLEAN) return scalar(kind, value);
    const decides = (it: Scalar): string => `${it.code}===${decisive}&&!${it.poison}`;
    return scalar(kind, value, code.define(Kind.I32, `${poison}&&(${decides(x)}||${decides(y)}?0:${poison})`));
  };

export const and = /* @__PURE__ */ absorbing("&");
export const or = /* @__PURE__ */ absorbing("|");

const extreme =
  (read: Read, order: "<" | ">"): Lane =>
  (_, _kind, x, y) =>
    `${read(y)}${order}${read(x)}?${y.code}:${x.code}`;

export const signedMin = /* @__PURE__ */ extreme(signed, "<");
export const signedMax = /* @__PURE__ */ extreme(signed, ">");
export const unsignedMin = /* @__PURE__ */ extreme(unsigned, "<");
export const unsignedMax = /* @__PURE__ */ extreme(unsigned, ">");

const clamp =
  (read: Read): Lane =>
  (_, _kind, x, low, high) => [
    `${read(x)}<${read(low)}?${low.code}:${read(x)}>${read(high)}?${high.code}:${x.code}`,
    [`${read(low)}>${read(high)}`, "a clamp whose minimum is above its maximum"],
  ];

/** Where it is undefined and unchecked, it gives 0. */
function division(read: Read, result: (x: string, y: string) => string): Lane {
  return (g, kind, x, y) => {
    const known = literalValue(y);
    const lowest = literal(kind === Kind.I64 ? -(1n << 63n) : -1 << (widthOfKind(kind) - 1));
    if (!known) g.forbid(`${y.code}===${whole(kind, 0)}&&!${y.poison}`, "an integer is divided by zero");
    if (read === signed && (known ?? -1) === -1) {
      const overflows = `${x.code}===${lowest}&&${y.code}===${whole(kind, -1)}&&!${x.poison}&&!${y.poison}`;
      g.forbid(overflows, "the lowest signed integer is divided by -1, which overflows");
    }
    const value = wrapped(kind, result(read(x), read(y)));
    return kind === Kind.I64 ? `${y.code}===0n?0n:${value}` : value;
  };
}

/** A count of bits of any width, as the operand of a shift of this kind. */
const amountOf = (kind: Kind, count: Scalar): string =>
  resized(count.code, count.kind, kind === Kind.I64 ? kind : Kind.I32);

function shift(result: (x: Scalar, amount: string) => string): Lane {
  return (_, kind, x, y) => {
    const width = widthOfKind(kind);
    const known = literalValue(y) ?? -1;
    const hazard: Hazard = [`${unsigned(y)}>=${width}`, `a shift of a ${width}-bit integer by ${width} bits or more`];
    const amount = kind === Kind.I32 ? amountOf(kind, y) : `(${amountOf(kind, y)}&${whole(kind, width - 1)})`;
    return [wrapped(kind, result(x, amount)), known >= 0 && known < width ? undefined : hazard];
  };
}

const logicalRight = (x: Scalar, amount: string): string =>
  `${unsigned(x)}${x.kind === Kind.I64 ? ">>" : ">>>"}${amount}`;

/** `result` gets the field's offset, and a mask with as many low bits as it has. */
function bitField(result: (kind: Kind, operands: Scalar[], offset: string, mask: string) => string): Lane {
  return ({ code }, kind, ...operands) => {
    const [offset, count] = operands.slice(-2);
    const [width, wide] = [widthOfKind(kind), kind === Kind.I64 ? kind : Kind.I32];
    const within = (amount: Scalar): string => `(${amountOf(kind, amount)}&${whole(kind, width - 1)})`;
    const mask = code.define(
      wide,
      `${unsigned(count)}>=${width}?${whole(kind, -1)}:~(${whole(kind, -1)}<<${within(count)})`,
    );
    const hazard: Hazard = [
      `Number(${unsigned(offset)})+Number(${unsigned(count)})>${width}`,
      "a bit field that runs past the end of its integer",
    ];
    return [wrapped(kind, result(kind, operands, within(offset), mask)), hazard];
  };
}

/** For an instruction that a decoration may promise not to overflow. `exact` is its result in numbers that do not wrap. */
const promising = (lane: Lane, exact: (x: string, y: string) => string): Handler =>
  byLane((g, kind, ...operands) => {
    let result = applyLane(g, lane, kind, ...operands);
    for (const [decoration, read, reason] of [
      [Decoration.NoSignedWrap, signed, "an overflow that NoSignedWrap rules out"],
      [Decoration.NoUnsignedWrap, unsigned, "an overflow that NoUnsignedWrap rules out"],
    ] as const) {
      if (!g.check || !findDecoration(g.node, decoration)) continue;
      const [x, y] = operands.map((it) => (kind === Kind.I64 ? `BigInt(${read(it)})` : `Number(${read(it)})`));
      result = { ...result, poison: g.poisonOf([result], [`${exact(x, y)}!==${read(result)}`, reason]) };
    }
    return result;
  });

const compare = (text: string, read: Read = signed): Handler =>
  byLane((_, _kind, x, y) => `${read(x)}${text}${read(y)}`);

/** The high word of a product, from the halves of its factors. */
function highWord(x: number, y: number, isSigned: boolean): number {
  const [a, b] = [isSigned ? x >> 16 : x >>> 16, isSigned ? y >> 16 : y >>> 16];
  const [c, d] = [x & 0xffff, y & 0xffff];
  return (a * b + Math.floor((a * d + b * c + ((c * d) >>> 16)) / 0x10000)) | 0;
}

const highHalf =
  (read: Read): Lane =>
  ({ code }, kind, x, y) =>
    kind === Kind.I32
      ? `${code.ref(highWord)}(${x.code},${y.code},${read === signed})`
      : wrapped(kind, `${read(x)}*${read(y)}>>${whole(kind, widthOfKind(kind))}`);

/** The place of the highest set bit, or -1. */
const highestBit = (x: number | bigint): number =>
  typeof x === "number" ? 31 - Math.clz32(x) : x === 0n ? -1 : x.toString(2).length - 1;

const findBit =
  (isolate: (x: Scalar) => string): Lane =>
  ({ code }, kind, x) =>
    resized(`${code.ref(highestBit)}(${unsigned({ kind: x.kind, code: `(${isolate(x)})` })})`, Kind.I32, kind);

/** It computes in bigints unless the factors are narrow enough for doubles. */
function dotProduct(readX: Read, readY: Read): Handler {
  return (g: Generator, node: Node) => {
    const kind = g.kindOf(node);
    const [first, second, [addend] = []] = scalarsOfArgs(g, node);
    const isPacked = first.length === 1;
    const unpacked = (lanes: readonly Scalar[]): readonly Scalar[] =>
      isPacked ? [24, 16, 8, 0].map((by) => scalar(Kind.I8, `(${lanes[0].code}<<${by}>>24)`)) : lanes;
    const [x, y] = [unpacked(first), unpacked(second)];
    const isWide = kind === Kind.I64 || x[0].kind >= Kind.I32;
    const exact = (code: string): string => (isWide ? `BigInt(${code})` : code);
    const readSum = readX === signed ? signed : unsigned;
    const exactly = (code: string): string => g.code.define(isWide ? Kind.Ref : Kind.F64, code);
    const products = x.map((it, i) => exactly(`${exact(readX(it))}*${exact(readY(y[i]))}`));
    const total = exactly(products.join("+"));
    const result = (code: string): string => resized(code, isWide ? Kind.I64 : Kind.I32, kind);
    if (!addend) return [g.compute(kind, result(total), [...first, ...second])];
    const size = 1n << BigInt(widthOfKind(kind));
    const [low, high] = (readSum === signed ? [-size / 2n, size / 2n - 1n] : [0n, size - 1n]).map((it) =>
      literal(isWide ? it : Number(it)),
    );
    const sum = exactly(`${total}+${exact(readSum(addend))}`);
    const hazard: Hazard = [
      [...products, total].map((it) => `${it}<${low}||${it}>${high}`).join("||"),
      "a saturating dot product that overflows before its last addition",
    ];
    const saturated = `(${sum}<${low}?${low}:${sum}>${high}?${high}:${sum})`;
    return [g.compute(kind, result(saturated), [...first, ...second, addend], hazard)];
  };
}

const flag = (kind: Kind, condition: string): string => `${condition}?${whole(kind, 1)}:${whole(kind, 0)}`;

export const integerHandlers = (): Handlers => ({
  [Op.IAdd]: promising(add, (x, y) => `${x}+${y}`),
  [Op.ISub]: promising(subtract, (x, y) => `${x}-${y}`),
  [Op.IMul]: promising(multiply, (x, y) => `${x}*${y}`),
  [Op.SNegate]: promising(
    (_, kind, x) => wrapped(kind, `${whole(kind, 0)}-${x.code}`),
    (x) => `-${x}`,
  ),
  [Op.UDiv]: byLane(division(unsigned, (x, y) => `${x}/${y}`)),
  [Op.SDiv]: byLane(division(signed, (x, y) => `${x}/${y}`)),
  [Op.UMod]: byLane(division(unsigned, (x, y) => `${x}%${y}`)),
  [Op.SRem]: byLane(division(signed, (x, y) => `${x}%${y}`)),
  [Op.SMod]: byLane(division(signed, (x, y) => `(${x}%${y}+${y})%${y}`)),
  [Op.IAddCarry]: byLanePair(add, (_, kind, x, y) =>
    flag(kind, `${unsigned(y)}>${unsigned({ kind, code: `(~${x.code})` })}`),
  ),
  [Op.ISubBorrow]: byLanePair(subtract, (_, kind, x, y) => flag(kind, `${unsigned(x)}<${unsigned(y)}`)),
  [Op.UMulExtended]: byLanePair(multiply, highHalf(unsigned)),
  [Op.SMulExtended]: byLanePair(multiply, highHalf(signed)),

  [Op.BitwiseAnd]: byLane(and),
  [Op.BitwiseOr]: byLane(or),
  [Op.BitwiseXor]: byLane(xor),
  [Op.Not]: byLane((_, _kind, x) => `~${x.code}`),
  [Op.ShiftLeftLogical]: byLane(shift((x, amount) => `${x.code}<<${amount}`)),
  [Op.ShiftRightLogical]: byLane(shift(logicalRight)),
  [Op.ShiftRightArithmetic]: byLane(shift((x, amount) => `${x.code}>>${amount}`)),
  [Op.BitCount]: byLane(({ code }, kind, x) => resized(`${code.ref(countBits)}(${unsigned(x)})`, Kind.I32, kind)),
  [Op.BitReverse]: byLane(({ code }, kind, x) =>
    wrapped(kind, `${code.ref(reverseBits)}(${unsigned(x)},${widthOfKind(kind)})`),
  ),
  [Op.BitFieldInsert]: byLane(
    bitField((_, [x, y], offset, mask) => `${x.code}&~(${mask}<<${offset})|(${y.code}&${mask})<<${offset}`),
  ),
  [Op.BitFieldUExtract]: byLane(bitField((_, [x], offset, mask) => `${logicalRight(x, offset)}&${mask}`)),
  [Op.BitFieldSExtract]: byLane(
    bitField((kind, [x], offset, mask) => {
      // Flipping the field's top bit and taking it away again spreads it upward.
      const top = `(${mask}&~(${logicalRight(scalar(kind, mask), whole(kind, 1))}))`;
      return `(${x.code}>>${offset}&${mask}^${top})-${top}`;
    }),
  ),

  [Op.IEqual]: compare("==="),
  [Op.INotEqual]: compare("!=="),
  [Op.SLessThan]: compare("<"),
  [Op.SLessThanEqual]: compare("<="),
  [Op.SGreaterThan]: compare(">"),
  [Op.SGreaterThanEqual]: compare(">="),
  [Op.ULessThan]: compare("<", unsigned),
  [Op.ULessThanEqual]: compare("<=", unsigned),
  [Op.UGreaterThan]: compare(">", unsigned),
  [Op.UGreaterThanEqual]: compare(">=", unsigned),
  [Op.LogicalEqual]: compare("==="),
  [Op.LogicalNotEqual]: compare("!=="),
  [Op.LogicalAnd]: byLane(and),
  [Op.LogicalOr]: byLane(or),
  [Op.LogicalNot]: byLane((_, _kind, x) => `!${x.code}`),
  [Op.All]: (g, node) => [g.scalars(node.arg(0)).reduce((x, y) => and(g, Kind.Bool, x, y) as Scalar)],
  [Op.Any]: (g, node) => [g.scalars(node.arg(0)).reduce((x, y) => or(g, Kind.Bool, x, y) as Scalar)],

  [Op.SDot]: dotProduct(signed, signed),
  [Op.UDot]: dotProduct(unsigned, unsigned),
  [Op.SUDot]: dotProduct(signed, unsigned),
  [Op.SDotAccSat]: dotProduct(signed, signed),
  [Op.UDotAccSat]: dotProduct(unsigned, unsigned),
  [Op.SUDotAccSat]: dotProduct(signed, unsigned),

  [IrOp.Glsl + Glsl.SAbs]: byLane((_, kind, x) => wrapped(kind, `${x.code}<0?${whole(kind, 0)}-${x.code}:${x.code}`)),
  [IrOp.Glsl + Glsl.SSign]: byLane((_, kind, x) => `${x.code}<0?${whole(kind, -1)}:${flag(kind, `${x.code}>0`)}`),
  [IrOp.Glsl + Glsl.SMin]: byLane(signedMin),
  [IrOp.Glsl + Glsl.SMax]: byLane(signedMax),
  [IrOp.Glsl + Glsl.UMin]: byLane(unsignedMin),
  [IrOp.Glsl + Glsl.UMax]: byLane(unsignedMax),
  [IrOp.Glsl + Glsl.SClamp]: byLane(clamp(signed)),
  [IrOp.Glsl + Glsl.UClamp]: byLane(clamp(unsigned)),
  [IrOp.Glsl + Glsl.FindILsb]: byLane(findBit(({ code }) => `${code}&-${code}`)),
  [IrOp.Glsl + Glsl.FindUMsb]: byLane(findBit(signed)),
  [IrOp.Glsl + Glsl.FindSMsb]: byLane(findBit(({ code }) => `${code}<0?~${code}:${code}`)),
});
