// Seeded compute kernels of one workgroup, which end, have no race or undefined behaviour, and have one result.
//
// A skeleton of uniform control flow holds the barriers and subgroup operations. Between them stand the statements of a
// random kernel, in which invocations go their own ways. Only subgroup operations depend on the device, by its subgroups.
import { Builder } from "../../src/builder/index.js";
import { Decoration, ExecutionMode, FunctionControl, GroupOperation, LoopControl } from "../../src/index.js";
import { Scope, StorageClass } from "../../src/index.js";
import type { Choice } from "./random-arithmetic.js";
import { ALL_FEATURES, type Feature } from "./random-features.js";
import { KERNEL_ENV, NO_EXITS, type Exits } from "./random-kernel.js";
import { INVOCATIONS, RandomMemory } from "./random-memory.js";
import { randomSource } from "./random-module.js";

const SHAPES = [
  [INVOCATIONS, 1, 1],
  [INVOCATIONS / 2, 2, 1],
  [INVOCATIONS / 2, 1, 2],
];
const REDUCTIONS = {
  int: ["IAdd", "IMul", "BitwiseAnd", "BitwiseOr", "BitwiseXor", "Min", "Max"],
  float: ["FAdd", "FMin", "FMax"],
};
/** Lanes below this are in every subgroup. */
const QUAD = 4;

class RandomWorkgroup extends RandomMemory {
  /** Functions that all invocations must call together. */
  private collectives = [];
  /** Whether it is certain which invocations run this code together. A switch leaves that open, and so may a caller. */
  private isTangleKnown = false;

  override build(size: number): Uint32Array {
    const { b } = this;
    this.declare();
    const privates = Array.from({ length: this.random(2) }, () => this.initialized(StorageClass.Private));
    this.variables.push(...privates);
    const helpers = () => (this.has("calls") ? this.random(3) : 0);
    for (let count = helpers(); count > 0; count--) this.functions.push(this.function(`f${count}`, size >> 2));
    this.isTangleKnown = true;
    if (helpers() > 0) this.collectives.push(this.collective(size >> 1));

    const main = b.computeKernel("main", this.pick(SHAPES), () => {
      this.initialize();
      if (this.has("barriers")) this.barrier();
      this.skeleton(size, []);
      if (this.has("barriers")) this.betweenBarriers(() => this.counters.forEach((it) => this.readCounter(it)));
      for (const variable of privates) this.observe(b.load(variable));
      this.conclude();
      // Nothing waits for an invocation any more, so it may return. Floats and shared memory are done with.
      this.variables = this.variables.slice(0, 2);
      this.functions = [];
      this.body(1, () => b.return());
    });
    this.modes(main);
    return b.assemble();
  }

  private modes(main): void {
    const { b } = this;
    const widths = new Set(this.numbers.filter((it) => it.kind === "float").map((it) => it.width));
    const set = (mode: ExecutionMode) => widths.forEach((width) => b.executionMode(main, mode, width));
    const { SignedZeroInfNanPreserve, RoundingModeRTE, RoundingModeRTZ, DenormPreserve, DenormFlushToZero } =
      ExecutionMode;
    if (this.has("floatModes")) set(this.pick([SignedZeroInfNanPreserve, RoundingModeRTE]));
    if (this.has("rareFloatModes"))
      set(this.pick([DenormPreserve, DenormFlushToZero, ...(this.has("floatModes") ? [] : [RoundingModeRTZ])]));
    if (this.has("divergentSubgroups")) b.executionMode(main, ExecutionMode.MaximallyReconvergesKHR);
  }

  protected override statement(exits: Exits, nesting: number): void {
    const { NoSignedWrap, NoUnsignedWrap, Uniform } = Decoration;
    const choices: Choice[] = [
      ...this.accesses(),
      ["branches", "noWrap", () => this.guarded(this.pick([NoSignedWrap, NoUnsignedWrap]))],
      ["branches", "uniform", () => this.guarded(Uniform)],
      ["divergentSubgroups", this.isTangleKnown, () => this.subgroup(false)],
    ];
    const make = this.random(3) ? undefined : this.choose(choices);
    if (!make) return super.statement(exits, nesting);
    this.budget--;
    make();
  }

  protected override switch(exits: Exits, nesting: number): void {
    const { isTangleKnown } = this;
    this.isTangleKnown = false;
    super.switch(exits, nesting);
    this.isTangleKnown = isTangleKnown;
  }

  private collective(size: number) {
    const { b } = this;
    const control = this.random(4) ? FunctionControl.None : FunctionControl.DontInline;
    const body = () => this.scoped(() => this.skeleton(size, [() => b.return()]));
    return b.function("together", b.void, [], body, { control });
  }

  private skeleton(size: number, jumps): void {
    this.some(2, () => this.local(this.pick(this.types), 1));
    for (this.budget = size; this.budget > 0;) this.step(jumps, [], 0);
  }

  /** A statement that all invocations run together. `rounds` has the counters of the loops around it. */
  private step(jumps, rounds, nesting: number): void {
    const { b } = this;
    const word = () => (rounds.length > 0 && this.random(2) ? this.pick(rounds) : this.uniformWord());
    const condition = () => b.iEqual(b.bitwiseAnd(word(), this.pick([1, 2])), 0);
    const block = (exits = jumps, counters = rounds) =>
      this.scoped(() => void this.some(3, () => this.step(exits, counters, nesting + 1)));
    const loop = () => {
      const end = this.random(2) ? b.constant(b.u32, 1 + this.random(3)) : b.bitwiseAnd(word(), 3);
      const control = this.pick([LoopControl.None, LoopControl.Unroll]);
      b.for(0, end, (i, self) => block([self.break, self.continue], [...rounds, i]), { control });
    };
    const mayNest = this.budget > 0 && nesting < 2;
    const choices: Choice[] = [
      ["barriers", () => this.pass(this.nextSlot())],
      ["barriers", this.passed.length > 0, () => this.lend()],
      ["barriers", "storageImages", "coherent", () => this.lendTexel()],
      ["barriers", this.passed.length > 0, () => this.peek()],
      ["barriers", "atomics", () => this.betweenBarriers(() => this.readCounter(this.pick(this.counters)))],
      ["subgroups", () => this.subgroup(true)],
      ["subgroups", () => this.subgroup(true)],
      ["branches", mayNest, () => b.if(condition(), () => block(), this.random(2) ? () => block() : undefined)],
      ["branches", mayNest, loop],
      ["branches", jumps.length > 0, () => b.if(condition(), this.pick(jumps))],
      [this.collectives.length > 0, () => b.functionCall(this.pick(this.collectives))],
    ];
    const make = this.random(2) ? undefined : this.choose(choices);
    if (!make) return this.statement(NO_EXITS, nesting + 1);
    this.budget--;
    make();
  }

  private barrier(): void {
    const { b, semantics } = this;
    if (this.random(4) === 0) b.memoryBarrier(Scope.Workgroup, semantics);
    b.controlBarrier(Scope.Workgroup, Scope.Workgroup, semantics);
  }

  private betweenBarriers(make): void {
    this.barrier();
    make();
    this.barrier();
  }

  /** Another slot for each invocation, and no two the same. */
  private nextSlot() {
    const { b } = this;
    const [slot, step] = [b.load(this.slot), 1 + this.random(INVOCATIONS - 1)];
    return this.random(2) ? b.bitwiseXor(slot, step) : b.bitwiseAnd(b.iAdd(slot, step), INVOCATIONS - 1);
  }

  private pass(slot): void {
    this.barrier();
    this.b.store(this.slot, slot);
  }

  /** Uses a place before and after another invocation has used it. `find` gives it in the slot that is held. */
  private lendPlace(find, read, write): void {
    const seed = this.random();
    const [own, slot] = [this.replay(seed, find), this.b.load(this.slot)];
    const lend = () => {
      this.pass(this.nextSlot());
      const borrowed = this.replay(seed, find);
      const found = read(borrowed);
      write(borrowed);
      this.pass(slot);
      return found;
    };
    if (this.random(3) === 0) return this.around(() => read(own), lend);
    write(own);
    const found = lend();
    if (this.random(3) === 0) write(own);
    for (const value of [read(own), found]) this.observe(value);
  }

  private lend(): void {
    const { b } = this;
    const write = (pointer) => b.store(pointer, b.iAdd(this.value(b.u32, 1), this.id()));
    this.lendPlace(
      () => this.place(b.u32, 0, this.passed),
      (pointer) => b.load(pointer),
      write,
    );
  }

  private lendTexel(): void {
    const { b } = this;
    const write = (texel) => this.writeTexel(texel, b.iAdd(this.value(b.u32, 1), this.id()));
    this.lendPlace(
      () => this.texel(0),
      (texel) => this.readTexel(texel),
      write,
    );
  }

  /** While nothing is written, any slot may be read. */
  private peek(): void {
    const { b } = this;
    const slot = this.indexValue({ count: INVOCATIONS }, 1);
    this.betweenBarriers(() => this.observe(b.load(this.pick(this.passed).reach(slot))));
  }

  /** An operation that names a lane needs all of them to be there. */
  private subgroup(isWhole: boolean): void {
    const { b } = this;
    const type = this.pick(this.types.filter((it) => it.kind !== "matrix" && it.scalar.width === 32));
    const { kind, signed } = type.scalar;
    let again;
    const across = (name: string, ...operands) =>
      (again = () => b[`groupNonUniform${name}`](Scope.Subgroup, ...operands))();
    const lane = (count = QUAD) => b.constant(b.u32, this.random(count));
    const value = () => this.value(type, 1);
    const vote = () => (this.random(2) ? this.value(b.bool, 1) : b.uLessThan(this.id(), this.random(INVOCATIONS)));
    const reduce = () => {
      const name = this.pick(REDUCTIONS[kind]).replace(/^M/, signed ? "SM" : "UM");
      // WGSL scans only sums and products.
      const { Reduce, InclusiveScan, ExclusiveScan } = GroupOperation;
      const result = across(
        name,
        /Add|Mul/.test(name) ? this.pick([Reduce, InclusiveScan, ExclusiveScan]) : Reduce,
        value(),
      );
      return kind === "float" ? this.clamped(result) : result;
    };
    const result = this.choose([
      [reduce],
      [reduce],
      [() => across(this.pick(["All", "Any", "Ballot"]), vote())],
      [() => across("Ballot", b.constant(b.bool, true))],
      [() => (this.random(2) ? across("Elect") : across("BroadcastFirst", value()))],
      [isWhole, () => across(this.pick(["Broadcast", "ShuffleXor", "QuadBroadcast"]), value(), lane())],
      [isWhole, () => across("Shuffle", value(), b.bitwiseAnd(this.value(b.u32, 1), QUAD - 1))],
      [isWhole, () => across("QuadSwap", value(), lane(3))],
    ])();
    this.values.push(result);
    // The same operation on the same operands gives another result among fewer invocations.
    if (!isWhole && this.has("branches") && this.random(2)) {
      const fewer = b.local(result.type);
      b.store(fewer, result);
      b.if(b.iNotEqual(b.uMod(this.id(), 3), 0), () => b.store(fewer, again()));
      this.observe(b.load(fewer));
    }
    // A result that is used only later, perhaps under a branch, tempts a compiler to move the operation there.
    if (this.random(4)) this.observe(result);
  }
}

/** About two in three of the features allowed, so that each is also seen without the others. */
export function someFeatures(seed: number, allowed: readonly Feature[] = ALL_FEATURES): Feature[] {
  const random = randomSource(~seed);
  return ALL_FEATURES.filter((feature) => random(3) > 0 && allowed.includes(feature));
}

/** A kernel of about `size` statements that uses no other features than these, and what to bind for one workgroup of it. */
export function randomWorkgroup(seed: number, features: readonly Feature[], size = 2 + (seed % 9)) {
  const kernel = new RandomWorkgroup(new Builder({ env: KERNEL_ENV }), seed, new Set(features));
  return { words: kernel.build(size), bindings: kernel.bindings };
}
