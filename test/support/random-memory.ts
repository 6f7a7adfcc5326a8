// The buffers, shared memory and images of a random workgroup, and accesses to them that cannot race.
//
// What can be written is cut into a slot for each invocation. An invocation uses only the slot that it holds, and slots
// change hands only at barriers. The counters are the exception: all may change one at once, in ways that commute.
import { BuiltIn, Decoration, Dim, ImageFormat, ImageOperands, MemoryAccess } from "../../src/index.js";
import { MemorySemantics, Scope, StorageClass } from "../../src/index.js";
import { RandomArithmetic, type Choice } from "./random-arithmetic.js";
import { FLOAT_LIMIT } from "./random-values.js";
import type { Binding } from "./vulkan.js";

export const INVOCATIONS = 16;

/** What may be done to each counter. One more counter after these hands out tickets. */
const COMMUTING = [["IAdd", "ISub"], ["Xor"], ["UMin"], ["UMax"], ["And"], ["Or"]];
const COUNTERS = COMMUTING.length + 1;
const IMAGE_WIDTH = 2;
const TEXTURE_SIDE = 4;

export class RandomMemory extends RandomArithmetic {
  /** What to bind in set 0, in order. */
  readonly bindings: Binding[] = [];
  /** A Private variable that says which slot the invocation holds. */
  protected slot;
  /** The variables whose slots change hands. Each takes a slot in `reach`, by default the one that is held. */
  protected passed = [];
  /** Pointers to arrays of counters, made at each use. */
  protected counters = [];
  /** The kinds of memory that a barrier must order. */
  protected semantics = MemorySemantics.AcquireRelease | MemorySemantics.WorkgroupMemory;
  private invocation;
  private uniforms;
  private traces;
  private cells = [];
  private shared = [];
  private floats = [];
  private images = [];
  private texture;
  private sampler;

  protected declare(): void {
    const { b } = this;
    this.invocation = b.builtIn(BuiltIn.LocalInvocationIndex);
    if (this.has("invariant")) this.decorated(this.invocation, Decoration.Invariant);
    this.slot = b.variable(StorageClass.Private, b.u32);
    const settings = b.struct([b.vector(b.u32, 4)]);
    this.uniforms = b.uniformBuffer(settings, this.bind({ data: this.words(4), uniform: true }));
    this.traces = b.storageBuffer(
      b.struct([b.array(b.u32, INVOCATIONS)]),
      this.bind({ data: this.words(INVOCATIONS) }),
    );
    this.declareBuffers();
    if (this.has("sharedMemory")) {
      this.shared = [b.u32, this.pick(this.types)].map((type) => {
        const variable = b.shared(b.array(type, INVOCATIONS));
        return this.slots(type, () => variable, true);
      });
      this.variables.push(...this.shared, ...this.shared);
    }
    if (this.has("atomics")) this.declareAtomics();
    if (this.has("storageImages")) this.declareImages();
    if (this.has("textures")) {
      const data = Float32Array.from({ length: 4 * TEXTURE_SIDE ** 2 }, () => this.random(FLOAT_LIMIT) - 4);
      const image = { format: "rgba32float", width: TEXTURE_SIDE, height: TEXTURE_SIDE, sampled: true } as const;
      this.texture = b.texture(Dim.Dim2D, this.bind({ data, image }));
      this.sampler = b.sampler(this.bind({ data: new Uint8Array(), sampler: true }));
    }
  }

  /** Gives the slots and shared memory their first values. A barrier must follow before any counter is used. */
  protected initialize(): void {
    const { b } = this;
    b.store(this.slot, this.id());
    for (const { type, reach } of this.shared) b.store(reach(), this.constant(type.element));
    for (const { storage, scope, reach } of this.cells)
      if (storage === StorageClass.Workgroup) b.atomicStore(reach(), scope, 0, this.id());
    for (const { storage, scope, reach } of this.counters)
      if (storage === StorageClass.Workgroup)
        b.atomicStore(reach().at(this.id()), scope, 0, b.iMul(this.id(), 0x1234567));
  }

  /** Observes what the host cannot read, and overwrites the floats that it can, whose zeros may have either sign. */
  protected conclude(): void {
    const { b } = this;
    for (const { reach } of this.shared) this.observe(b.load(reach()));
    for (const { scope, reach } of this.cells) this.observe(b.atomicLoad(reach(), scope, 0));
    for (const { type, reach } of this.floats) {
      const { element } = type;
      this.observe(b.load(reach()));
      b.store(reach(), b.constant(element, element.kind === "matrix" ? Array(element.count).fill(1) : 1));
    }
  }

  protected id() {
    return this.b.load(this.invocation);
  }

  /** A word that is the same for all invocations. */
  protected uniformWord() {
    return this.b.load(this.uniforms.member(0).at(this.random(4)));
  }

  protected override traceWord() {
    return this.traces.member(0).at(this.id());
  }

  private bind(binding: Binding) {
    return { set: 0, binding: this.bindings.push(binding) - 1 };
  }

  private words(length: number) {
    return Uint32Array.from({ length }, () => this.random(this.random(2) ? 8 : undefined));
  }

  private sometimes(feature): boolean {
    return this.has(feature) && this.random(2) === 0;
  }

  /** The slot to use: memory that is not coherent stays with one invocation. */
  private held(isPassed: boolean) {
    return isPassed ? this.b.load(this.slot) : this.id();
  }

  /** A variable that stands for one element of an array. */
  private slots(element, array, isPassed: boolean) {
    const variable = { type: { element }, reach: (slot = this.held(isPassed)) => array().at(slot) };
    if (isPassed) this.passed.push(variable);
    return variable;
  }

  /** Two resources, which may be the same memory. */
  private twins(make, binding: () => Binding, memory: MemorySemantics) {
    const [isAliased, coherent] = [this.sometimes("aliased"), this.sometimes("coherent")];
    const first = binding();
    if (coherent) this.semantics |= memory;
    return [first, isAliased ? first : binding()].map((it) => {
      const variable = make({ ...this.bind(it), coherent });
      if (isAliased) this.decorated(variable, Decoration.Aliased);
      else if (this.sometimes("restrict")) this.decorated(variable, Decoration.Restrict);
      if (this.sometimes("volatile") && this.random(2)) this.decorated(variable, Decoration.Volatile);
      return { variable, coherent };
    });
  }

  private declareBuffers(): void {
    const { b } = this;
    const block = b.struct([b.array(b.array(b.u32, 2), INVOCATIONS)]);
    const make = (options) => b.storageBuffer(block, options);
    const twins = this.twins(make, () => ({ data: this.words(2 * INVOCATIONS) }), MemorySemantics.UniformMemory);
    for (const { variable, coherent } of twins)
      this.variables.push(this.slots(variable.type.element.members[0].element, () => variable.member(0), coherent));

    // The other types start as zeros, which all of them can hold.
    const types = [...new Set(this.types)].filter((it) => it !== b.u32 && ["int", "float"].includes(it.scalar.kind));
    const binding = { data: new Uint32Array() };
    const options = { ...this.bind(binding), rowMajor: this.sometimes("rowMajor") };
    const typed = b.storageBuffer(b.struct(types.map((type) => b.array(type, INVOCATIONS))), options);
    binding.data = new Uint32Array(Math.ceil(b.layoutOf(typed.type.element).size / 4));
    types.forEach((type, i) => {
      const variable = this.slots(type, () => typed.member(i), false);
      this.variables.push(variable);
      if (type.scalar.kind === "float") this.floats.push(variable);
    });
  }

  /** Only atomics touch these, as WGSL demands. A cell is a slot, so any operation on it has one result. */
  private declareAtomics(): void {
    const { b } = this;
    const array = b.array(b.u32, INVOCATIONS);
    const add = (storage: StorageClass, scope: Scope, cells, counters) => {
      this.cells.push({ storage, scope, reach: () => cells().at(this.held(true)) });
      // Nothing but a barrier can tell that a shared counter has its first value.
      if (storage !== StorageClass.Workgroup || this.has("barriers"))
        this.counters.push({ storage, scope, reach: counters });
    };
    const buffer = b.storageBuffer(b.struct([array, array]), this.bind({ data: this.words(2 * INVOCATIONS) }));
    add(
      StorageClass.StorageBuffer,
      Scope.Device,
      () => buffer.member(0),
      () => buffer.member(1),
    );
    this.semantics |= MemorySemantics.UniformMemory;
    if (!this.has("sharedMemory")) return;
    const [cells, counters] = [b.shared(array), b.shared(array)];
    add(
      StorageClass.Workgroup,
      Scope.Workgroup,
      () => cells,
      () => counters,
    );
  }

  private declareImages(): void {
    const image = { format: "r32uint", width: IMAGE_WIDTH, height: INVOCATIONS } as const;
    const make = (options) => this.b.storageImage(Dim.Dim2D, ImageFormat.R32ui, options);
    const binding = () => ({ data: this.words(IMAGE_WIDTH * INVOCATIONS), image });
    this.images = this.twins(make, binding, MemorySemantics.ImageMemory);
  }

  /** A storage image, and the place of a texel in the row that is held. */
  protected texel(depth: number) {
    const { b } = this;
    const { variable, coherent } = this.pick(this.images);
    const x = this.indexValue({ count: IMAGE_WIDTH }, depth - 1);
    return { variable, at: b.compositeConstruct(b.vector(b.u32, 2), x, this.held(coherent)) };
  }

  protected readTexel({ variable, at }) {
    return this.b.imageRead(this.b.load(variable), at).at(0);
  }

  protected writeTexel({ variable, at }, value): void {
    const { b } = this;
    b.imageWrite(b.load(variable), at, b.compositeConstruct(b.vector(b.u32, 4), value, value, value, value));
  }

  private sample(depth: number) {
    const { b } = this;
    const image = b.load(this.texture);
    const [x, y] = [0, 1].map(() => this.indexValue({ count: TEXTURE_SIDE }, depth));
    const at = b.compositeConstruct(b.vector(b.u32, 2), x, y);
    const sampled = () => b.sampledImage(image, b.load(this.sampler));
    // Sampling aims at the middle of a texel and gathering at a corner, so that no rounding can choose another.
    const scaled = (shift: number) => b.fMul(b.fAdd(b.convertUToF(b.vector(b.f32, 2), at), shift), 1 / TEXTURE_SIDE);
    return this.pick([
      () => b.imageFetch(image, at, ImageOperands.Lod, b.constant(b.u32, 0)),
      () => b.imageSampleExplicitLod(sampled(), scaled(0.5), ImageOperands.Lod, b.constant(b.f32, 0)),
      () => b.imageGather(sampled(), scaled(1), b.constant(b.u32, this.random(4))),
    ])().at(this.random(4));
  }

  protected override expressions(type, depth: number): Choice[] {
    const { b } = this;
    const isWord = type === b.u32;
    const size = () => b.imageQuerySize(b.vector(b.u32, 2), b.load(this.pick(this.images).variable));
    return [
      ...super.expressions(type, depth),
      [isWord, () => (this.random(2) ? this.id() : this.uniformWord())],
      ["uniform", isWord, () => this.decorated(b.iAdd(this.uniformWord(), this.constant(type)), Decoration.Uniform)],
      ["storageImages", isWord, () => (this.random(8) ? this.readTexel(this.texel(depth)) : size().at(this.random(2)))],
      ["textures", isWord, () => b.convertFToS(type, this.sample(depth))],
      ["textures", type === b.f32, () => this.sample(depth)],
    ];
  }

  /** Statements that an invocation may run whether or not the others do. */
  protected accesses(): Choice[] {
    const { b } = this;
    return [
      ["atomics", () => this.atomic()],
      ["atomics", () => this.count()],
      ["storageImages", () => this.writeTexel(this.texel(1), this.value(b.u32))],
      ["storageImages", () => this.rereadTexel()],
      ["storageImages", "imageAtomics", () => this.rereadTexel((texel) => this.texelAtomic(texel))],
      ["volatile", () => this.volatileAccesses()],
      ["aliased", () => this.reread()],
    ];
  }

  protected override atomic(): void {
    if (!this.has("atomics")) return;
    const { b } = this;
    const { scope, reach } = this.pick(this.cells);
    const [cell, value] = [reach(), () => this.value(b.u32, 1)];
    const result = this.pick([
      () => b[`atomic${this.pick([...COMMUTING.flat(), "Exchange"])}`](cell, scope, 0, value()),
      () => b[this.pick(["atomicLoad", "atomicIIncrement", "atomicIDecrement"])](cell, scope, 0),
      () =>
        b.atomicCompareExchange(cell, scope, 0, 0, value(), this.random(2) ? value() : b.atomicLoad(cell, scope, 0)),
      () => b.atomicStore(cell, scope, 0, value()),
    ])();
    if (result && this.random(3)) this.observe(result);
  }

  /** Who gets which ticket is open, but the tickets that are handed out are always the same. */
  private count(): void {
    const { b } = this;
    const { scope, reach } = this.pick(this.counters);
    const which = this.random(COUNTERS);
    const change = (at: number, name: string, value) => b[`atomic${name}`](reach().at(at), scope, 0, value);
    if (which < COMMUTING.length) change(which, this.pick(COMMUTING[which]), this.value(b.u32, 1));
    else change(0, "IAdd", b.iMul(change(which, "IAdd", b.constant(b.u32, 1)), 0x9e3779b9));
  }

  /** Observes a counter. None may change meanwhile. */
  protected readCounter({ scope, reach }): void {
    const { b } = this;
    this.observe(b.atomicLoad(reach().at(b.uMod(this.id(), COUNTERS)), scope, 0));
  }

  private texelAtomic({ variable, at }): void {
    const { b } = this;
    const pointer = b.imageTexelPointer(b.pointer(StorageClass.Image, b.u32), variable, at, b.constant(b.u32, 0));
    this.values.push(b[`atomic${this.pick(COMMUTING.flat())}`](pointer, Scope.Device, 0, this.value(b.u32, 1)));
  }

  /** Reads before and after a write. Observing is a write too, which would hide this one, so it comes last. */
  protected around(read, write): void {
    const before = read();
    write();
    for (const value of [before, read()]) this.observe(value);
  }

  /** Reads a texel around a write that may hit it. */
  private rereadTexel(write = (texel) => this.writeTexel(texel, this.value(this.b.u32, 1))): void {
    const texel = this.texel(0);
    this.around(
      () => this.readTexel(texel),
      () => write(this.texel(0)),
    );
  }

  /** The same for a word of the first two buffers. */
  private reread(): void {
    const { b } = this;
    const [word, other] = [0, 1].map(() => this.place(b.u32, 0, this.variables.slice(0, 2)));
    this.around(
      () => b.load(word),
      () => b.store(other, this.value(b.u32, 1)),
    );
  }

  /** Accesses of one word, most of which would be needless if they were not volatile. */
  private volatileAccesses(): void {
    const { b } = this;
    const pointer = this.place(b.u32, 1);
    this.some(3, () => {
      if (this.random(2)) this.values.push(b.load(pointer, MemoryAccess.Volatile));
      else b.store(pointer, this.value(b.u32, 0), MemoryAccess.Volatile);
    });
  }
}
