// What the words of a signature mean at run time.
import { Dim, StorageClass } from "../../spec/generated/enums.js";
import type { Builder } from "../builder.js";
import { fault, mismatch } from "../fault.js";
import { ImageField } from "../requirements/types.js";
import type { FloatType, ScalarType, Type, VectorType } from "../types.js";
import { Fn } from "../values.js";
import type { Operands as Call } from "./operands.js";
import { NEEDS_SAMPLER } from "./signatures.js";

export interface OperandRule {
  wants(call: Call): string;
  fits(type: Type, call: Call): boolean;
  /** The type of the constant that a plain number stands for. */
  literal?(call: Call): Type | undefined;
  /** What to do about a value of a type that does not fit. */
  advice?(type: Type): string | undefined;
}

const isOf = (type: Type, kind: string): boolean => type.kind !== "matrix" && type.scalar.kind === kind;
const isVector = (type: Type, kind: string): boolean => type.kind === "vector" && type.element.kind === kind;
const isUnsigned = (type: Type): boolean => isOf(type, "int") && !type.scalar.signed;
const isNumbers = (type: Type): boolean => isOf(type, "int") || isOf(type, "float");
const isPointer = (type: Type): boolean => type.storage !== undefined;
const isComposite = (type: Type): boolean => type.scalar !== type || /^(struct|array)$/.test(type.kind);
// The front wants its types known to the type checker, and checks them again at run time.
const vectorOf = (b: Builder, element: Type, count: number): Type => b.vector(element as ScalarType, count);
const matrixOf = (b: Builder, column: Type, count: number): Type => b.matrix(column as VectorType<FloatType>, count);
const lanes = ({ b, T }: Call, scalar: Type): Type => (T.kind === "vector" ? vectorOf(b, scalar, T.count) : scalar);

/** Whether they are the same but for signedness. */
export const isAlike = (a: Type, b: Type): boolean =>
  a === b || (isOf(a, "int") && isOf(b, "int") && a.count === b.count && a.scalar.width === b.scalar.width);

/** A rule that is put in the same words for every call. */
const plain = (wants: string, fits: OperandRule["fits"]): OperandRule => ({ wants: () => wants, fits });

/** A rule for an operand whose type is fixed; if `typeOf` gives nothing, any value will do. */
const exactly = (typeOf: (call: Call) => Type | undefined): OperandRule => ({
  wants: (call) => `a value of type ${String(typeOf(call) ?? "any")}`,
  fits: (type, call) => type === (typeOf(call) ?? type),
  literal: typeOf,
});

const pointee = ({ T }: Call): Type | undefined => (T.element === T ? undefined : T.element);
const calleeOf = ({ values: [callee] }: Call): Type => callee.type;
const READ_ONLY: readonly unknown[] = [StorageClass.Input, StorageClass.UniformConstant, StorageClass.PushConstant];

function partAt({ given, values }: Call): Type | undefined {
  return given?.kind === "struct" ? given.members[values.length] : given?.element;
}

/** How many coordinates place a texel within one layer of an image or sampled image. */
export function axesOf(type: Type): number {
  const dim: Dim = (type.kind === "image" ? type : type.element).operands[ImageField.Dim];
  return dim === Dim.Dim1D || dim === Dim.Buffer ? 1 : dim === Dim.Dim3D || dim === Dim.Cube ? 3 : 2;
}

/** A rule for a loaded descriptor. `advice` is for one of another kind, by that kind. */
const descriptor = (kind: string, wants: string, advice: Partial<Record<string, string>> = {}): OperandRule => ({
  ...plain(wants, (it) => it.kind === kind),
  advice: (it) => (it.kind === "pointer" ? "load it first, with b.load" : advice[it.kind]),
});

export const OPERAND_RULES = {
  any: plain("a value", (it) => it.kind !== "void"),
  ints: plain("an integer or a vector of them", (it) => isOf(it, "int")),
  uints: plain("an unsigned integer or a vector of them", isUnsigned),
  floats: plain("a float or a vector of them", (it) => isOf(it, "float")),
  bools: plain("a boolean or a vector of them", (it) => isOf(it, "bool")),
  numbers: plain("a number or a vector of them", isNumbers),
  int: { ...plain("an integer", (it) => it.kind === "int"), literal: ({ b }) => b.u32 },
  float: { ...plain("a float", (it) => it.kind === "float"), literal: ({ b }) => b.f32 },
  bool: exactly(({ b }) => b.bool),
  vector: plain("a vector", (it) => it.kind !== "matrix" && it.scalar !== it),
  intVector: plain("a vector of integers", (it) => isVector(it, "int")),
  floatVector: plain("a vector of floats", (it) => isOf(it, "float") && it.scalar !== it),
  boolVector: plain("a vector of booleans", (it) => isVector(it, "bool")),
  matrix: plain("a matrix", (it) => it.kind === "matrix"),
  square: plain("a square matrix", (it) => it.kind === "matrix" && it.count === it.element.count),
  scalable: plain("a matrix", (it) => it.kind !== "vector" && it.scalar !== it),
  composite: plain("a vector, matrix, array or struct", isComposite),
  pointer: plain("a pointer", isPointer),
  writable: plain("a pointer to writable memory", (it) => isPointer(it) && !READ_ONLY.includes(it.storage)),
  image: descriptor("image", "an image", { sampledImage: "take its image out with b.image" }),
  sampler: descriptor("sampler", "a sampler"),
  sampledImage: descriptor("sampledImage", "a sampled image", { image: NEEDS_SAMPLER }),
  T: exactly(({ T }) => T),
  S: exactly(({ T }) => T.scalar),
  P: exactly(pointee),
  like: { ...exactly(({ T }) => T), fits: (it, { T }) => isAlike(it, T) },
  intLanes: {
    wants: () => "integers with as many components as the first operand",
    fits: (it, { T }) => isOf(it, "int") && it.count === T.count,
    literal: (call) => (isOf(call.T, "int") ? call.T : lanes(call, call.b.i32)),
  },
  condition: {
    wants: () => "a boolean, or one for each component",
    fits: (it, { T }) => it.kind === "bool" || (isVector(it, "bool") && T.kind === "vector" && it.count === T.count),
    literal: ({ b }) => b.bool,
  },
  part: {
    ...exactly(partAt),
    fits: (it, call) => (call.given?.kind === "vector" ? it.scalar : it) === (partAt(call) ?? it),
  },
  returned: exactly(({ b }) => b.currentFunction?.type.element),
  argument: exactly((call) => calleeOf(call).members[call.values.length - 1]),
  incoming: exactly(({ given }) => given),
} satisfies Record<string, OperandRule>;

const wrong = ({ name }: Call, problem: string): Error => fault("type", `${name} ${problem}`);

/** The type that these indices lead to. An index that is not a constant is `undefined`. */
function descend(call: Call, type: Type, indices: readonly (number | undefined)[]): Type {
  for (const index of indices) {
    if (!isComposite(type) && type.kind !== "runtimeArray") throw wrong(call, `cannot index into ${type.toString()}`);
    if (index === undefined && type.kind === "struct")
      throw wrong(call, `needs a constant to index ${type.toString()}`);
    if (index !== undefined && type.count >= 0 && (index < 0 || index >= type.count))
      throw wrong(call, `has the index ${index}, which is outside ${type.toString()}`);
    type = type.kind === "struct" ? type.members[index ?? 0] : type.element;
  }
  return type;
}

function chain(call: Call, first: number): Type {
  const { b, T, values } = call;
  if (T.kind !== "pointer") throw wrong(call, "needs a typed pointer");
  const indices = values.slice(first).map(({ id }) => b.state.integers.get(id));
  return b.pointer(T.storage as StorageClass, descend(call, T.element, indices));
}

function product(call: Call): Type {
  const [{ type: left }, { type: right }] = call.values;
  const isOuter = left.kind === "vector" && right.kind === "vector";
  const rows = right.kind === "matrix" ? right.element.count : right.count;
  if (left.scalar !== right.scalar || (!isOuter && left.count !== rows))
    throw wrong(call, `cannot multiply ${left.toString()} by ${right.toString()}`);
  if (isOuter) return matrixOf(call.b, left, right.count);
  if (left.kind === "vector") return vectorOf(call.b, left.element, right.count);
  return right.kind === "vector" ? left.element : matrixOf(call.b, left.element, right.count);
}

/** A rule for a result type that the caller gives. */
const checked =
  (wants: string, fits: (type: Type, T: Type) => boolean) =>
  ({ name, given, T }: Call): Type | undefined => {
    if (given && fits(given, T)) return given;
    throw mismatch(`the result type of ${name}`, `${wants} ${T.toString()}`, given);
  };

const bitsOf = (type: Type): number => type.count * type.scalar.width;
const sampledType = ({ T }: Call): Type => (T.kind === "image" ? T : T.element).element;

/** Each gives the result type, or nothing if the caller has to. */
export const RESULT_RULES = {
  none: ({ b }) => b.void,
  T: ({ T }) => T,
  S: ({ T }) => T.scalar,
  P(call) {
    if (call.T.element.kind === "runtimeArray") throw wrong(call, "cannot read a whole array of unknown length");
    return pointee(call);
  },
  bool: ({ b }) => b.bool,
  u32: ({ b }) => b.u32,
  f64: ({ b }) => b.f64,
  vec2: ({ b }) => b.vector(b.f32, 2),
  vec4: ({ b }) => b.vector(b.f32, 4),
  uvec2: ({ b }) => b.vector(b.u32, 2),
  uvec4: ({ b }) => b.vector(b.u32, 4),
  boolLanes: (call) => lanes(call, call.b.bool),
  pair: ({ b, T, given }) => given ?? b.struct([T, T]),
  product,
  column: product,
  transposed: ({ b, T }) => matrixOf(b, vectorOf(b, T.scalar, T.count), T.element.count),
  intLanes: checked("integers, as many as in", (it, T) => isOf(it, "int") && it.count === T.count),
  uintLanes: checked("unsigned, with the length of", (it, T) => isUnsigned(it) && it.count === T.count),
  floatLanes: checked("floats, as many as in", (it, T) => isOf(it, "float") && it.count === T.count),
  resized: checked("another width of", (it, T) => isOf(it, T.scalar.kind) && it.count === T.count && !isAlike(it, T)),
  sameBits: checked(
    "as many bits as",
    (it, T) =>
      [it, T].every((type) => isPointer(type) || isNumbers(type)) &&
      (isPointer(it) || isPointer(T) || bitsOf(it) === bitsOf(T)),
  ),
  chain: (call) => chain(call, 1),
  offsetChain: (call) => chain(call, 2),
  length(call) {
    const { kind, members } = call.T.element;
    const [member] = call.literals;
    const isLast = kind === "struct" && member === members.length - 1;
    if (isLast && members.at(-1)?.kind === "runtimeArray") return call.given ?? call.b.u32;
    const got = `member ${member} of ${call.T.toString()}`;
    throw wrong(call, `needs a struct's last member to be a runtime array, but got ${got}`);
  },
  shuffled(call) {
    const { T, values, literals } = call;
    const [, { type: other }] = values;
    if (other.element !== T.element) throw wrong(call, `cannot mix ${T.toString()} and ${other.toString()}`);
    const stray = literals.find((it) => it >= T.count + other.count && it !== 0xffffffff);
    if (stray !== undefined) throw wrong(call, `has no component ${stray} to pick`);
    return vectorOf(call.b, T.element, literals.length);
  },
  constructed(call) {
    const { given, values } = call;
    if (!given || !isComposite(given)) throw mismatch(`the result type of ${call.name}`, "a composite", given);
    const count = given.kind === "vector" ? values.reduce((sum, it) => sum + it.type.count, 0) : values.length;
    if (given.count >= 0 && count !== given.count)
      throw wrong(call, `needs ${given.count} parts for ${given.toString()}, but got ${count}`);
    return given;
  },
  extracted(call) {
    if (call.literals.length === 0) throw wrong(call, "needs an index");
    return descend(call, call.T, call.literals);
  },
  inserted(call) {
    const part = descend(call, call.T, call.literals);
    const [object] = call.values;
    if (object.type !== part)
      throw mismatch(`the object of ${call.name}`, `a value of type ${part.toString()}`, object);
    return call.T;
  },
  sampled: ({ b, T }) => b.typeSampledImage(T),
  texel: (call) =>
    call.given ?? (sampledType(call).kind === "void" ? undefined : vectorOf(call.b, sampledType(call), 4)),
  depth: sampledType,
  size({ b, T, given }) {
    const isCube = T.operands[ImageField.Dim] === (Dim.Cube as number);
    const count = (isCube ? 2 : axesOf(T)) + T.operands[ImageField.Arrayed];
    return given ?? (count === 1 ? b.u32 : b.vector(b.u32, count));
  },
  levels: ({ b, given }) => given ?? b.vector(b.f32, 2),
  count: ({ b, given }) => given ?? b.u32,
  called(call) {
    const { members, element } = calleeOf(call);
    const [callee, ...rest] = call.values as unknown[];
    if (rest.length === members.length || !(callee instanceof Fn)) return element;
    throw wrong(call, `got ${rest.length} arguments for ${callee.described}, which takes ${members.length}`);
  },
} satisfies Record<string, (call: Call) => Type | undefined>;
