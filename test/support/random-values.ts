// Seeded expressions for random kernels. Each has one defined result, so any two correct compilers agree on it.
// Floats are whole numbers of at most FLOAT_LIMIT between expressions, and never round within one.
import type { Builder } from "../../src/builder/index.js";
import { randomSource } from "./random-module.js";

export const FLOAT_LIMIT = 15;
const INTEGERS = [0, 0, 0, 1, 1, 1, -1, -1, 2, 2, 3, 4, 5, 7, 8, 16, 31, 32, 255, 256, -2, -8, 0xffff];
const FLOATS = [0, 0, -0, 1, 1, -1, 2, -2, 3, 4, 8, -FLOAT_LIMIT];
const WRAPPING = ["iAdd", "iAdd", "iAdd", "iSub", "iSub", "iMul", "iMul", "bitwiseAnd", "bitwiseOr", "bitwiseXor"];
const ORDERS = ["LessThan", "LessThanEqual", "GreaterThan", "GreaterThanEqual"];
const comparisons = (equalities: string[], orders: string[]) => [
  ...equalities.flatMap((prefix) => [`${prefix}Equal`, `${prefix}NotEqual`]),
  ...orders.flatMap((prefix) => ORDERS.map((order) => prefix + order)),
];
const COMPARISONS = {
  int: comparisons(["i", "i"], ["u", "s"]),
  float: comparisons(["fOrd", "fUnord"], ["fOrd", "fUnord"]),
};

export const partsOf = (type) =>
  type.kind === "struct"
    ? type.members
    : Array(["vector", "matrix", "array"].includes(type.kind) ? type.count : 0).fill(type.element);

export const holds = (outer, type) => outer === type || partsOf(outer).some((part) => holds(part, type));

export const partOf = (whole, type, index) => (type.kind === "struct" ? whole.member(index) : whole.at(index));

/** What a kernel's types are made of, besides `u32` and `bool`. */
export interface Palette {
  /** For each further type of number, the names to choose from. */
  numbers: string[][];
  matrices?: boolean;
}

const PLAIN: Palette = { numbers: [["u32", "i32", "i32", "f32", "f32", "f32", "u64", "i64", "i16", "u8"]] };

export abstract class RandomValues {
  /** Untyped, since the types are only known at run time. */
  readonly b;
  random: (below?: number) => number;
  /** The values and pointers in scope. A variable with `reach` stands for the pointer that this makes at each use. */
  values = [];
  variables = [];
  /** The few types of this kernel, so that its values meet often. */
  readonly types;
  protected readonly numbers;
  private readonly recipes: number[];

  constructor(b: Builder, seed: number, { numbers, matrices } = PLAIN) {
    this.b = b;
    this.random = randomSource(seed);
    this.recipes = [this.random(), this.random()];
    this.numbers = [b.u32, ...numbers.map((names) => b[this.pick(names)])];
    const vector = () => b.vector(this.pick(this.numbers), 2 + this.random(3));
    const types = (this.types = [b.u32, ...this.numbers, this.numbers[1], b.bool, vector(), vector()]);
    if (matrices) {
      const matrix = b.matrix(b.vector(b.f32, 2 + this.random(3)), 2 + this.random(3));
      types.push(matrix, matrix, matrix.element);
    }
    for (let count = this.random(4); count > 0; count--) {
      const part = () => this.pick(types.filter((type) => partsOf(type).every((it) => partsOf(it).length < 3)));
      types.push(this.random(2) ? b.array(part(), 1 + this.random(4)) : b.struct(this.some(3, part)));
    }
  }

  /** The result of a call, if there is a function that gives this type. */
  abstract call(type, depth: number);

  pick(list) {
    return list[this.random(list.length)];
  }

  /** From one to `most` things. */
  some(most: number, make) {
    return Array.from({ length: 1 + this.random(most) }, make);
  }

  literal(type) {
    const { kind, width, signed } = type;
    if (kind === "bool") return this.random(2) === 0;
    if (kind === "float") return this.pick(FLOATS);
    if (kind !== "int") {
      const splat = kind === "vector" && this.random(2) ? this.literal(type.element) : undefined;
      return partsOf(type).map((part) => splat ?? this.literal(part));
    }
    const rare = [1n << BigInt(width - 1), (1n << BigInt(width - 1)) - 1n, BigInt(this.random()) * 0x10001n];
    const bits = BigInt(this.pick(this.random(5) ? INTEGERS : rare));
    const value = signed ? BigInt.asIntN(width, bits) : BigInt.asUintN(width, bits);
    return width > 32 ? value : Number(value);
  }

  constant(type) {
    return this.b.constant(type, this.literal(type));
  }

  /** A number below `count`, constant or not. */
  index(count: number, depth: number) {
    if (depth <= 0 || this.random(3)) return this.random(count);
    const value = this.value(this.b.u32, depth - 1);
    return count & (count - 1) ? this.b.uMod(value, count) : this.b.bitwiseAnd(value, count - 1);
  }

  /** A pointer to a `type` somewhere in one of the variables. */
  place(type, depth: number, variables = this.variables) {
    const holders = variables.filter((it) => holds(it.type.element, type));
    if (holders.length === 0) return undefined;
    let pointer = this.pick(holders);
    pointer = pointer.reach?.() ?? pointer;
    for (let outer; (outer = pointer.type.element) !== type;) {
      const index = outer.kind === "struct" ? this.partHolding(outer, type) : this.index(outer.count, depth);
      pointer = partOf(pointer, outer, index);
    }
    return pointer;
  }

  value(type, depth = 1 + this.random(3)) {
    const value =
      (depth > 0 && (this.random(3) ? this.operation(type, depth - 1) : this.moved(type, depth - 1))) ||
      this.leaf(type);
    this.values.push(value);
    return value;
  }

  /** One of a few expressions, which thus recur with stores and branches between them. */
  recurring(type) {
    return this.replay(this.pick(this.recipes), () => this.value(type));
  }

  /** Makes the same choices for the same seed. */
  protected replay(seed: number, make) {
    const { random } = this;
    this.random = randomSource(seed);
    const made = make();
    this.random = random;
    return made;
  }

  /** Brings whole floats back within the limit. */
  protected clamped(value) {
    const { b } = this;
    return b.glsl.fClamp(value, b.constant(value.type, -FLOAT_LIMIT), b.constant(value.type, FLOAT_LIMIT));
  }

  private partHolding(outer, type) {
    return this.pick(partsOf(outer).flatMap((part, i) => (holds(part, type) ? [i] : [])));
  }

  private leaf(type) {
    const choice = this.random(8);
    const known = this.values.filter((it) => it.type === type);
    if (choice < 2) return this.constant(type);
    if (choice < 4 && known.length > 0) return this.pick(choice === 2 ? known : known.slice(-3));
    const pointer = this.place(type, 1);
    return pointer ? this.b.load(pointer) : (this.operation(type, 0) ?? this.constant(type));
  }

  /** The type of the same shape with other components. */
  protected like(type, scalar) {
    return type.kind === "vector" ? this.b.vector(scalar, type.count) : scalar;
  }

  /** A value that is chosen, taken apart or put together. */
  private moved(type, depth: number) {
    const { b } = this;
    const parts = partsOf(type);
    const next = (of = type) => this.value(of, depth);
    const choice = this.random(9);
    if (choice === 0) return this.call(type, depth);
    if (choice === 1) return this.random(4) ? undefined : b.copyObject(next());
    if (choice < 4 && (parts.length === 0 || type.kind === "vector"))
      return b.select(next(this.like(type, b.bool)), next(), next());
    if (choice < 6 || parts.length === 0) {
      const outers = this.types.filter((it) => it !== type && holds(it, type));
      if (outers.length === 0) return undefined;
      const whole = next(this.pick(outers));
      if (whole.type.kind === "vector" && this.random(3) === 0)
        return b.vectorExtractDynamic(whole, this.indexValue(whole.type, depth));
      return b.compositeExtract(type, whole, ...this.path(whole.type, type));
    }
    if (type.kind !== "vector" || choice === 6) {
      let inner = this.pick(parts);
      while (partsOf(inner).length > 0 && this.random(2)) inner = this.pick(partsOf(inner));
      return b.compositeInsert(type, next(inner), next(), ...this.path(type, inner));
    }
    if (this.random(5) === 0) return b.vectorInsertDynamic(next(), next(type.element), this.indexValue(type, depth));
    const vector = () => next(this.random(2) ? type : b.vector(type.element, 2 + this.random(3)));
    const x = vector();
    const y = this.random(3) ? vector() : x;
    return b.vectorShuffle(
      type,
      x,
      y,
      ...parts.map((_, i) => (this.random(3) ? this.random(x.type.count + y.type.count) : i)),
    );
  }

  protected indexValue({ count }, depth: number) {
    const index = this.index(count, depth + 1);
    return typeof index === "number" ? this.b.constant(this.b.u32, index) : index;
  }

  private path(outer, type): number[] {
    if (outer === type) return [];
    const index = this.partHolding(outer, type);
    return [index, ...this.path(partsOf(outer)[index], type)];
  }

  protected operation(type, depth: number) {
    const { b } = this;
    const { kind, width } = type.scalar;
    if (["struct", "array", "matrix"].includes(type.kind) || (type.kind === "vector" && this.random(4) === 0)) {
      const isJoined = type.kind === "vector" && type.count > 2 && this.random(2);
      const parts = isJoined
        ? partsOf(type).toSpliced(this.random(type.count - 1), 2, b.vector(type.element, 2))
        : partsOf(type);
      return b.compositeConstruct(type, ...parts.map((part) => this.value(part, depth)));
    }
    if (kind === "bool") return this.condition(type, depth);
    if (kind === "int") return this.integer(type, depth);
    const round = this.pick(["floor", "ceil", "trunc", "roundEven"]);
    return this.clamped(b.glsl[round](this.float(type, width === 16 ? 1 : 2, depth)));
  }

  /** Two operands, which are often the same or hold a constant. */
  protected pair(type, make) {
    const x = make();
    const choice = this.random(8);
    return choice === 0 ? [this.constant(type), x] : [x, choice === 1 ? x : choice < 5 ? this.constant(type) : make()];
  }

  private condition(type, depth: number) {
    const { b } = this;
    const pair = (of) => this.pair(of, () => this.value(of, depth));
    const choice = this.random(10);
    if (choice === 0) return b.logicalNot(this.value(type, depth));
    if (choice < 3) return b[`logical${this.pick(["And", "Or", "Equal", "NotEqual"])}`](...pair(type));
    if (choice === 3 && type === b.bool)
      return b[this.pick(["any", "all"])](this.value(b.vector(b.bool, 2 + this.random(3)), depth));
    const number = this.pick(this.numbers);
    return b[this.pick(COMPARISONS[number.kind])](...pair(this.like(type, number)));
  }

  private integer(type, depth: number) {
    const { b } = this;
    const { width, signed } = type.scalar;
    const next = () => this.value(type, depth);
    const masked = (mask: number) => b.bitwiseAnd(next(), b.constant(type, mask));
    const divisor = () =>
      this.random(3) ? b.constant(type, this.pick([1, 2, 3, 4, 7, 8, 16])) : b.iAdd(masked(7), b.constant(type, 1));
    const choice = this.random(16);
    if (choice < 8) return b[this.pick(WRAPPING)](type, ...this.pair(type, next));
    if (choice === 8) return b[this.pick(["not", "sNegate"])](next());
    if (choice < 11) {
      const amount = this.random(4)
        ? b.constant(type, this.pick([0, 1, 2, 4, width / 2, width - 1]))
        : masked(width - 1);
      return b[this.pick(["shiftLeftLogical", "shiftRightLogical", "shiftRightArithmetic"])](next(), amount);
    }
    if (choice === 11) {
      // Vulkan defines a signed remainder only of operands that are not negative.
      const name = this.pick(signed ? ["sDiv", "sDiv", "sRem", "sMod"] : ["uDiv", "uMod", "sDiv"]);
      return b[name](name === "sRem" || name === "sMod" ? masked(127) : next(), divisor());
    }
    if (choice === 12) return b.glsl[this.pick(["uMin", "uMax", "sMin", "sMax"])](...this.pair(type, next));
    if (choice === 13 && width === 32) {
      const [offset, count] = [this.random(17), this.random(17)].map((it) => b.constant(b.u32, it));
      return this.pick([
        () => b[this.pick(["bitFieldUExtract", "bitFieldSExtract"])](next(), offset, count),
        () => b.bitFieldInsert(next(), next(), offset, count),
        () => b[this.pick(["bitCount", "bitReverse"])](type, next()),
        () => b.glsl[this.pick(["sAbs", "sSign", "findILsb", "findUMsb", "findSMsb"])](type, next()),
      ])();
    }
    const from = this.pick(this.numbers);
    if (from === type.scalar) return b.iAdd(next(), next());
    const source = this.like(type, from);
    if (from.kind === "float")
      return b.convertFToS(type, this.float(source, Math.min(width, from.width) < 32 ? 0 : 2, depth));
    const name = from.width === width ? "bitcast" : signed || this.random(2) ? "sConvert" : "uConvert";
    return b[name](type, this.value(source, depth));
  }

  /** On small whole numbers, in whichever order it is done, one level of arithmetic fits 11 bits and two fit 24. */
  private float(type, levels: number, depth: number) {
    const { b } = this;
    if (levels === 0) return this.value(type, depth);
    const next = () => this.float(type, this.random(levels), depth);
    const choice = this.random(12);
    if (choice < 5) return b[this.pick(["fAdd", "fSub", "fMul"])](...this.pair(type, next));
    if (choice === 5) return b.fNegate(next());
    if (choice === 6) return b.fDiv(next(), b.constant(type, this.pick([1, -1, 2, 4, 0.5])));
    if (choice === 7) return b.glsl[this.pick(["fMin", "fMax", "step"])](...this.pair(type, next));
    if (choice === 8)
      return this.random(2)
        ? b.glsl.fma(next(), next(), next())
        : b.glsl[this.pick(["fAbs", "fSign", "fract"])](next());
    if (choice === 9 && type.kind === "vector") return b.vectorTimesScalar(next(), this.value(type.element, depth));
    if (choice === 9) return b.dot(...this.pair(b.vector(type, 3), () => this.value(b.vector(type, 3), depth)));
    const whole = this.like(type, b.u32);
    return b[this.pick(["convertUToF", "convertSToF"])](
      type,
      b.bitwiseAnd(this.value(whole, depth), b.constant(whole, FLOAT_LIMIT)),
    );
  }
}
