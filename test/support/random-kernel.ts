// Seeded compute kernels of one invocation, which end and have no undefined behaviour.
import { Builder } from "../../src/builder/index.js";
import { FunctionControl, LoopControl, StorageClass } from "../../src/index.js";
import { randomSource } from "./random-module.js";
import { partOf, partsOf, RandomValues } from "./random-values.js";

export const KERNEL_ENV = "vulkan1.1";

const WORDS = 4;

/** How code may leave the place where it stands. */
export interface Exits {
  jumps: (() => void)[];
  /** Those that still work from inside a switch, and from inside a loop. */
  inSwitch: (() => void)[];
  inLoop: (() => void)[];
}

export const NO_EXITS: Exits = { jumps: [], inSwitch: [], inLoop: [] };

export class RandomKernel extends RandomValues {
  protected functions = [];
  private buffers = [];
  private trace;
  /** How many more statements the function may have. */
  protected budget = 0;
  /** How deep branches and loops may nest. */
  protected deepest = 4;

  build(size: number): Uint32Array {
    const { b } = this;
    const block = b.struct([b.array(b.u32, WORDS), b.u32]);
    const [first, second, trace] = [0, 1, 2].map((binding) => b.storageBuffer(block, { set: 0, binding }));
    this.buffers = [first, second];
    this.trace = trace;
    const privates = Array.from({ length: this.random(3) }, () => this.initialized(StorageClass.Private));
    this.variables = [first, second, ...privates];
    for (let count = this.random(4); count > 0; count--) this.functions.push(this.function(`f${count}`, size >> 1));
    b.computeKernel("main", [1, 1, 1], () => {
      this.body(size, () => b.return());
      for (const variable of this.variables.slice(2)) if (this.random(3)) this.observe(b.load(variable));
    });
    return b.assemble();
  }

  call(type, depth: number) {
    const callees = this.functions.filter((fn) => !type || fn.type.element === type);
    if (callees.length === 0) return undefined;
    const callee = this.pick(callees);
    const args = [];
    for (const { type } of callee.parameters) {
      if (type.kind !== "pointer") args.push(this.value(type, depth));
      else {
        // Two pointer arguments may not be the same variable.
        const free = this.variables.filter((it) => it.type === type && !args.includes(it));
        args.push(free.length > 0 && this.random(4) ? this.pick(free) : this.local(type.element, depth));
      }
    }
    return this.b.functionCall(callee, ...args);
  }

  protected initialized(storage: StorageClass, type = this.pick(this.types)) {
    return this.b.variable(storage, type, this.constant(type));
  }

  protected local(type, depth?: number) {
    const { b } = this;
    const choice = this.random(5);
    const variable = choice === 0 ? this.initialized(StorageClass.Function, type) : b.local(type);
    const parts = choice < 3 ? partsOf(type) : [];
    if (choice > 0 && parts.length === 0) b.store(variable, this.value(type, depth));
    else if (choice > 0) parts.forEach((part, i) => b.store(partOf(variable, type, i), this.value(part, depth ?? 1)));
    this.variables.push(variable);
    return variable;
  }

  protected function(name: string, size: number) {
    const { b } = this;
    const result = this.random(4) ? this.pick(this.types) : b.void;
    const types = this.some(3, () => this.pick(this.types)).map((it) =>
      this.random(3) ? it : b.pointer(StorageClass.Function, it),
    );
    const value = () => (result === b.void ? undefined : this.value(result));
    const body = (...parameters) =>
      this.scoped(() => {
        for (const it of parameters) (it.type.kind === "pointer" ? this.variables : this.values).push(it);
        this.body(size, () => b.return(value()));
        return value();
      });
    return b.function(name, result, types, body, {
      control: this.random(8) ? FunctionControl.None : FunctionControl.DontInline,
    });
  }

  protected body(size: number, leave: () => void): void {
    this.some(3, () => this.local(this.pick(this.types), 1));
    const exits = { jumps: [leave], inSwitch: [leave], inLoop: [leave] };
    for (this.budget = size; this.budget > 0;) this.statement(exits, 0);
  }

  protected scoped(make) {
    const [values, variables] = [this.values.length, this.variables.length];
    const result = make();
    this.values.length = values;
    this.variables.length = variables;
    return result;
  }

  /** Stirs a value into the trace, which so depends on every value observed and on their order. */
  protected observe(value): void {
    const { b } = this;
    const digest = (it) => {
      const { type } = it;
      if (type.kind === "bool") return b.select(it, b.constant(b.u32, 5), b.constant(b.u32, 9));
      if (type.kind === "float") return b.convertFToS(b.u32, it);
      if (type.kind !== "int") {
        const shown = partsOf(type).flatMap((_, i) => (i === 0 || this.random(4) ? [digest(partOf(it, type, i))] : []));
        return shown.reduce((sum, part) => b.iAdd(b.iMul(sum, 33), part));
      }
      if (type.width === 64) return digest(b.bitcast(b.vector(b.u32, 2), it));
      return type.width < 32 ? b.uConvert(b.u32, it) : type.signed ? b.bitcast(b.u32, it) : it;
    };
    const word = this.traceWord();
    b.store(word, b.iAdd(b.iMul(b.load(word), 0x01000193), digest(value)));
  }

  protected traceWord() {
    return this.trace.member(1);
  }

  protected atomic(): void {
    const { b } = this;
    const [device, relaxed] = [1, 0].map((it) => b.constant(b.u32, it));
    this.values.push(b.atomicIAdd(this.place(b.u32, 1, this.buffers), device, relaxed, this.value(b.u32, 1)));
  }

  /** A callback that makes a few statements, and perhaps a jump. */
  private block(exits: Exits, nesting: number, jumpOdds = 4) {
    return () =>
      this.scoped(() => {
        for (let count = this.random(4); count > 0; count--) this.statement(exits, nesting + 1);
        if (exits.jumps.length > 0 && this.random(jumpOdds) === 0) this.pick(exits.jumps)();
      });
  }

  protected statement(exits: Exits, nesting: number): void {
    const { b } = this;
    const type = this.pick(this.types);
    const value = (of) => (this.random(5) ? this.value(of) : this.recurring(of));
    const choice = this.random(this.budget-- > 0 && nesting < this.deepest ? 22 : 13);
    if (choice < 7) {
      const target = this.place(type, 2) ?? this.local(type);
      b.store(target, value(type));
    } else if (choice < 10) this.observe(value(type));
    else if (choice === 10) this.local(type);
    else if (choice === 11) this.call(undefined, 1);
    else if (choice === 12) this.transfer(type);
    else if (choice < 17)
      b.if(value(b.bool), this.block(exits, nesting), this.random(2) ? this.block(exits, nesting) : undefined);
    else if (choice === 17 && exits.jumps.length > 0) b.if(value(b.bool), () => this.scoped(this.pick(exits.jumps)));
    else if (choice < 21) this.loop(exits, nesting);
    else this.switch(exits, nesting);
  }

  /** Reads and writes memory in one instruction. */
  private transfer(type): void {
    const { b } = this;
    const [target, source] = [this.place(type, 1), this.place(type, 1)];
    if (target && this.random(3)) b.store(target, b.load(source));
    else if (source && this.random(2)) {
      const copy = b.local(type);
      b.copyMemory(copy, source);
      this.variables.push(copy);
    } else this.atomic();
  }

  private loop(exits: Exits, nesting: number): void {
    const { b } = this;
    const control = this.pick([LoopControl.None, LoopControl.Unroll, LoopControl.Unroll, LoopControl.DontUnroll]);
    const type = this.pick([b.u32, b.i32]);
    const rounds = this.random(5);
    const body = (loop, ...known) =>
      this.scoped(() => {
        const jumps = [...exits.inLoop, ...(this.random(4) ? [loop.break, loop.continue, loop.break] : [])];
        this.values.push(...known);
        this.statement({ ...exits, jumps, inSwitch: jumps }, nesting + 1);
        this.block({ ...exits, jumps, inSwitch: jumps }, nesting, 8)();
      });
    const choice = this.random(5);
    if (choice === 0) return b.for(0, b.bitwiseAnd(this.value(b.u32, 1), 3), (i, loop) => body(loop, i), { control });

    const step = this.pick([1, 1, 1, 2, 3, -1, -2]);
    const start = this.random(3) + (type.signed ? -4 : 12 * Number(step < 0));
    const end = b.constant(type, start + rounds * step);
    const counter = b.local(type, start);
    const advance = () => b.store(counter, step > 0 ? b.iAdd(b.load(counter), step) : b.iSub(b.load(counter), -step));
    const order = `${type.signed ? "s" : "u"}${step > 0 ? "Less" : "Greater"}Than${this.pick(["", "Equal"])}`;
    const name = this.random(4) ? order : "iNotEqual";
    const goesOn = () => b[name](b.load(counter), end);
    if (choice === 1) {
      const round = (loop) => {
        b.if(b.logicalNot(goesOn()), loop.break);
        advance();
        body(loop, b.load(counter));
      };
      b.loop({ control, body: round });
    } else {
      const continuing = () => (this.random(4) || this.block(NO_EXITS, Math.max(nesting, 2))(), advance());
      b.loop({ control, while: goesOn, body: (loop) => body(loop, b.load(counter)), continuing });
    }
    this.values.push(b.load(counter));
  }

  protected switch(exits: Exits, nesting: number): void {
    const { b } = this;
    const selector = this.random(6)
      ? b.bitwiseAnd(this.value(b.u32), this.pick([3, 7]))
      : b.constant(b.u32, this.random(4));
    const free = [0, 1, 2, 3, 4, "default", "default"];
    const used = new Set();
    const labels = this.some(5, () =>
      this.some(2, () => this.pick(free)).filter((it) => !used.has(it) && used.add(it)),
    );
    const cases = labels
      .filter((list) => list.length > 0)
      .map((list) => ({
        case: list,
        fallthrough: this.random(3) === 0,
        body: (self) => this.block({ ...exits, jumps: [...exits.inSwitch, self.break] }, nesting)(),
      }));
    b.switch(selector, cases);
  }
}

/** A kernel of about `size` statements over three storage buffers. */
export const randomKernel = (seed: number, size = 2 + (seed % 13)): Uint32Array =>
  new RandomKernel(new Builder({ env: KERNEL_ENV }), seed).build(size);

/** The buffers for a run. For odd seeds the first two are the same memory, as GLSL allows without `restrict`. */
export function kernelBuffers(seed: number): Uint32Array[] {
  const random = randomSource(~seed);
  const [first, second, trace] = [0, 1, 2].map(() =>
    Uint32Array.from({ length: WORDS + 1 }, () => random(random(2) ? 8 : undefined)),
  );
  return [first, seed % 2 ? first : second, trace];
}
