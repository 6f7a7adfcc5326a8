// One scalar of the shader in generated code, and the arithmetic of its kind as text.
import { float16Bits, float16Value } from "../../text/float-formats.js";
import { intOf, isFloat, Kind, widthOfKind } from "../kinds.js";
import { fromSlot, type Code } from "./code.js";

/** Each field is a variable or a literal, so it can be repeated and needs no parentheses. */
export interface Scalar {
  readonly kind: Kind;
  readonly code: string;
  /** For a float: its bits if it is a NaN. Engines change those of a NaN in a number, and a move must keep them. */
  readonly bits: string;
  /** 0, or the site that made it unset or undefined. */
  readonly poison: string;
}

export const CLEAN = "0";

const QUIET_NANS: Partial<Record<Kind, string>> = {
  [Kind.F16]: `${0x7e00}`,
  [Kind.F32]: `${0x7fc00000}`,
  [Kind.F64]: `${0x7ff8000000000000n}n`,
};

export const scalar = (kind: Kind, code: string, poison = CLEAN, bits = QUIET_NANS[kind] ?? "0"): Scalar => ({
  kind,
  code,
  bits,
  poison,
});

export function literal(value: number | bigint | boolean): string {
  const text = Object.is(value, -0) ? "-0" : `${value}${typeof value === "bigint" ? "n" : ""}`;
  return text[0] === "-" ? `(${text})` : text;
}

/** A small whole number as an int or a float of this kind. */
export const whole = (kind: Kind, value: number): string => literal(kind === Kind.I64 ? BigInt(value) : value);

export const zeroCode = (kind: Kind): string =>
  kind === Kind.Bool ? "false" : kind === Kind.Ref ? "null" : whole(kind, 0);

/** The value of a scalar that is a literal int, read as signed. */
export function literalValue({ code }: Scalar): number | undefined {
  const [, digits] = /^\(?(-?\d+)n?\)?$/.exec(code) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** The low bits of a whole number. */
export function wrapped(kind: Kind, code: string): string {
  const spare = 32 - widthOfKind(kind);
  return kind === Kind.I64
    ? `BigInt.asIntN(64,${code})`
    : spare === 0
      ? `((${code})|0)`
      : `((${code})<<${spare}>>${spare})`;
}

/** An int, read as unsigned. */
export function unsigned({ kind, code }: Pick<Scalar, "kind" | "code">): string {
  if (kind === Kind.I64) return `BigInt.asUintN(64,${code})`;
  return kind === Kind.I32 ? `(${code}>>>0)` : `(${code}&${kind === Kind.I8 ? 255 : 65535})`;
}

/** A whole number that is computed as `from`, as an int of another kind. */
export function resized(code: string, from: Kind, to: Kind): string {
  if (from === Kind.I64 && to !== Kind.I64) return `(Number(BigInt.asIntN(${widthOfKind(to)},${code}))|0)`;
  return wrapped(to, to === Kind.I64 && from !== Kind.I64 ? `BigInt(${code})` : code);
}

const roundHalf = (value: number): number => float16Value(float16Bits(value));
const roundDouble = (value: number): number => value;

/** The name of the function that rounds to a float's width. */
export function rounder(code: Code, kind: Kind): string {
  const mode = code.floatModes.get(kind);
  if (mode) return code.ref(mode.round);
  return kind === Kind.F32 ? "Math.fround" : code.ref(kind === Kind.F16 ? roundHalf : roundDouble);
}

export const rounded = (code: Code, kind: Kind, text: string): string =>
  kind === Kind.F64 && !code.floatModes.has(kind) ? `(${text})` : `${rounder(code, kind)}(${text})`;

const scratch = /* @__PURE__ */ new ArrayBuffer(8);
const [FLOAT, WORD] = [/* @__PURE__ */ new Float32Array(scratch), /* @__PURE__ */ new Int32Array(scratch)];
const [DOUBLE, LONG] = [/* @__PURE__ */ new Float64Array(scratch), /* @__PURE__ */ new BigInt64Array(scratch)];

/** The int with the same bits. */
export function bitsOf(code: Code, value: Scalar): Scalar {
  const { kind, code: x } = value;
  if (!isFloat(kind)) return value;
  const [from, to] = kind === Kind.F32 ? [FLOAT, WORD] : [DOUBLE, LONG];
  const bits =
    kind === Kind.F16
      ? wrapped(Kind.I16, `${code.ref(float16Bits)}(${x})`)
      : `(${code.ref(from)}[0]=${x},${code.ref(to)}[0])`;
  return scalar(intOf(kind), code.define(intOf(kind), `${x}===${x}?${bits}:${value.bits}`), value.poison);
}

/** The int or float of this kind with the bits of an int. */
export function fromBits(code: Code, kind: Kind, bits: Scalar): Scalar {
  if (!isFloat(kind)) return bits;
  const [to, from] = kind === Kind.F32 ? [FLOAT, WORD] : [DOUBLE, LONG];
  const value =
    kind === Kind.F16
      ? `${code.ref(float16Value)}(${bits.code})`
      : `(${code.ref(from)}[0]=${bits.code},${code.ref(to)}[0])`;
  return scalar(kind, code.define(kind, value), bits.poison, bits.code);
}

/** The first poison that any of them has. */
export function either(code: Code, poisons: readonly string[]): string {
  const live = poisons.filter((it, i) => it !== CLEAN && poisons.indexOf(it) === i);
  return live.length < 2 ? (live[0] ?? CLEAN) : code.define(Kind.I32, live.join("||"));
}

/** A scalar whose fields can be assigned. */
export const newSlot = (code: Code, kind: Kind, isChecked: boolean): Scalar =>
  scalar(
    kind,
    code.variable(kind),
    isChecked ? code.variable(Kind.I32) : CLEAN,
    isFloat(kind) ? code.variable(intOf(kind)) : "0",
  );

export function assignSlot(code: Code, slot: Scalar, value: Scalar): void {
  code.assign(slot.code, value.code);
  if (isFloat(slot.kind)) code.assign(slot.bits, value.bits);
  if (slot.poison !== CLEAN) code.assign(slot.poison, value.poison);
}

/** Applies `change` to each field that can vary, and gives the scalar of the results. */
export function mapFields(value: Scalar, change: (field: string, kind: Kind, name: keyof Scalar) => string): Scalar {
  const twin = (name: "bits" | "poison", kind: Kind): string =>
    value[name][0] === "v" ? change(value[name], kind, name) : value[name];
  return scalar(
    value.kind,
    change(value.code, value.kind, "code"),
    twin("poison", Kind.I32),
    twin("bits", intOf(value.kind)),
  );
}

/** What it holds now. */
export const snapshot = (code: Code, value: Scalar): Scalar =>
  mapFields(value, (field, kind) => code.define(kind, field));

/** `yes` or `no`. A poisoned condition poisons the result, and the operand that is passed over does not. */
export function selected(code: Code, condition: Scalar, yes: Scalar, no: Scalar): Scalar {
  const pick = (kind: Kind, a: string, b: string): string =>
    a === b ? a : code.define(kind, `${condition.code}?${a}:${b}`);
  const poison = either(code, [condition.poison, pick(Kind.I32, yes.poison, no.poison)]);
  return scalar(yes.kind, pick(yes.kind, yes.code, no.code), poison, pick(intOf(yes.kind), yes.bits, no.bits));
}

/** One slot of a scalar whose fields are arrays, unless they are literals. */
export function readAt(code: Code, { kind, code: values, poison, bits }: Scalar, index: string): Scalar {
  const read = (field: string, own: Kind): string =>
    field[0] === "k" ? code.define(own, fromSlot(own, `${field}[${index}]`)) : field;
  return scalar(kind, read(values, kind), read(poison, Kind.I32), read(bits, intOf(kind)));
}
