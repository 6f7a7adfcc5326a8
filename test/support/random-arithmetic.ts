// The expressions that features add to a random kernel: matrices, and arithmetic whose decorations tell the truth.
import type { Builder } from "../../src/builder/index.js";
import { Decoration } from "../../src/index.js";
import { paletteOf, type Feature } from "./random-features.js";
import { RandomKernel } from "./random-kernel.js";
import { partsOf } from "./random-values.js";

/** Something to make, after the conditions that must all hold for it. */
export type Choice = [...conditions: (Feature | boolean)[], make: () => unknown];

export class RandomArithmetic extends RandomKernel {
  private readonly features: ReadonlySet<Feature>;
  private openOperations = 0;

  constructor(b: Builder, seed: number, features: ReadonlySet<Feature>) {
    super(b, seed, paletteOf(features));
    this.features = features;
    if (!this.has("branches")) this.deepest = 0;
  }

  protected has(feature: Feature): boolean {
    return this.features.has(feature);
  }

  /** One of the makers whose conditions hold, if there is any. */
  protected choose(choices: Choice[]) {
    const holds = (it) => (typeof it === "string" ? this.has(it as Feature) : it);
    const open = choices.filter((choice) => choice.every(holds));
    return open.length > 0 ? this.pick(open).at(-1) : undefined;
  }

  protected decorated(target, decoration: Decoration) {
    this.b.decorate(target, decoration);
    return target;
  }

  protected override operation(type, depth: number) {
    // A leaf that finds no variable becomes an operation, so depth alone does not end an expression.
    if (this.openOperations > 4) return undefined;
    this.openOperations++;
    const make = this.random(type.kind === "matrix" ? 1 : 3) ? undefined : this.choose(this.expressions(type, depth));
    const value = make ? make() : super.operation(type, depth);
    this.openOperations--;
    return value;
  }

  /** The ways that features have to make a value of this type. */
  protected expressions(type, depth: number): Choice[] {
    const { b } = this;
    const next = (of = type) => this.value(of, depth);
    if (type.kind === "matrix") return [[() => this.matrix(type, depth)]];
    const { kind, width } = type.scalar;
    const floats = this.numbers.filter((it) => it.kind === "float" && it !== type.scalar);
    const matrix = (columns: number, rows: number) => next(b.matrix(b.vector(b.f32, rows), columns));
    const isColumn = type.kind === "vector" && type.element === b.f32;
    const side = 2 + this.random(2);
    return [
      [kind === "float", floats.length > 0, () => b.fConvert(type, next(this.like(type, this.pick(floats))))],
      [
        "matrices",
        isColumn,
        () => this.product("matrixTimesVector", matrix(side, type.count), next(b.vector(b.f32, side))),
      ],
      [
        "matrices",
        isColumn,
        () => this.product("vectorTimesMatrix", next(b.vector(b.f32, side)), matrix(type.count, side)),
      ],
      ["matrices", type === b.f32, () => this.clamped(b.glsl.determinant(type, matrix(side, side)))],
      ["noContraction", kind === "float", () => this.clamped(this.floatChain(type, depth, Decoration.NoContraction))],
      [
        "relaxedPrecision",
        type.scalar === b.f32,
        () => this.clamped(this.floatChain(type, depth, Decoration.RelaxedPrecision)),
      ],
      ["relaxedPrecision", kind === "int", width === 32, () => this.relaxedIntegers(type, depth)],
      ["noWrap", kind === "int", () => this.withoutWrap(type, depth)],
      ["nonUniform", kind === "int", () => this.decorated(b.iAdd(...this.pair(type, next)), Decoration.NonUniform)],
    ];
  }

  private product(name: string, x, y) {
    return this.clamped(this.b[name](x, y));
  }

  private matrix(type, depth: number) {
    const { b } = this;
    const [columns, rows, inner] = [type.count, type.element.count, 2 + this.random(2)];
    const next = (width: number, height: number) => this.value(b.matrix(b.vector(b.f32, height), width), depth);
    const clamped = (whole) =>
      b.compositeConstruct(whole.type, ...partsOf(whole.type).map((_, i) => this.clamped(whole.at(i))));
    return this.pick([
      () => super.operation(type, depth),
      () => b.transpose(next(rows, columns)),
      () => clamped(b.matrixTimesScalar(next(columns, rows), this.value(b.f32, depth))),
      // Mesa crashes on a product of two transposes that are not both square, so one factor is made anew.
      () => clamped(b.matrixTimesMatrix(next(inner, rows), clamped(next(columns, inner)))),
      () => clamped(b.outerProduct(this.value(type.element, depth), this.value(b.vector(b.f32, columns), depth))),
    ])();
  }

  /** A product and two sums, which even half precision holds exactly. */
  private floatChain(type, depth: number, decoration: Decoration) {
    let value = this.value(type, depth);
    for (const name of [this.pick(["fMul", "fAdd"]), this.pick(["fAdd", "fSub"]), this.pick(["fAdd", "fSub"])]) {
      value = this.b[name](value, this.random(2) ? this.constant(type) : this.value(type, 0));
      if (this.random(4)) this.decorated(value, decoration);
    }
    return value;
  }

  /** Each step fits 16 bits, though for a signed type the sum of the two constants does not. */
  private relaxedIntegers(type, depth: number) {
    const { b } = this;
    const relaxed = (name: string, x, y: number) =>
      this.decorated(b[name](x, b.constant(type, y)), Decoration.RelaxedPrecision);
    const start = b.bitwiseAnd(this.value(type, depth), b.constant(type, 63));
    const scaled = relaxed("iMul", start, this.pick([1, 2, 3, 16]));
    if (!type.scalar.signed) return relaxed("iSub", relaxed("iAdd", scaled, 30000), this.pick([1, 30000]));
    return relaxed("iAdd", relaxed("iAdd", relaxed("iSub", scaled, 30000), 30000), 30000);
  }

  /** Arithmetic that stays from 0 to 127, and then some that may wrap. */
  private withoutWrap(type, depth: number) {
    const { b } = this;
    const small = (mask: number) => b.bitwiseAnd(this.value(type, depth), b.constant(type, mask));
    let value = small(7);
    for (const name of [this.pick(["iMul", "shiftLeftLogical", "iAdd"]), "iAdd"]) {
      value = b[name](value, this.random(2) ? small(3) : b.constant(type, this.random(4)));
      this.decorated(value, this.pick([Decoration.NoSignedWrap, Decoration.NoUnsignedWrap]));
    }
    return b[this.pick(["iAdd", "iSub", "iMul"])](value, this.constant(type));
  }

  /** A decoration that is true only under the branch that it stands in. */
  protected guarded(decoration: Decoration): void {
    const { b } = this;
    const [x, result] = [this.value(b.u32, 1), this.local(b.u32, 0)];
    const holds = decoration === Decoration.Uniform ? b.iEqual(x, this.random(3)) : b.uLessThan(x, 8);
    const addend = decoration === Decoration.NoSignedWrap ? 0x7ffffff0 : 0xfffffff0;
    b.if(holds, () => b.store(result, this.decorated(b.iAdd(x, addend), decoration)));
    this.observe(b.load(result));
    this.observe(b.uLessThan(b.iAdd(x, addend), x));
  }
}
