// Structured control flow. Callbacks run at once, and each is a scope: its values cannot be used after it.
import { MAX_NESTING } from "../limits.js";
import { LoopControl, Op, SelectionControl, StorageClass } from "../spec/generated/enums.js";
import { checkCallback, describe, fault, mismatch } from "./fault.js";
import { RawBuilder, type Body, type FunctionOptions } from "./functions.js";
import type { BoolType, IntType, Type, Unchecked } from "./types.js";
import { Fn, Scope, Value, type Block, type In, type Pointer } from "./values.js";

/** What the body of a switch case gets. */
export interface Breakable {
  /** Leaves this loop or switch. SPIR-V cannot leave two loops or two switches at once. */
  break(): void;
}

/** What the body of a loop gets. */
export interface Loop extends Breakable {
  continue(): void;
}

export interface LoopOptions {
  /** A hint that has no parameters, such as `Unroll`. */
  readonly control?: LoopControl;
}

export interface ForOptions<T extends IntType> extends LoopOptions {
  /** 1 unless given. A step that is a value must be positive. */
  readonly step?: Value<T> | number;
  /** Whether to compare as signed. By default, if the type is signed or a bound is a negative number. */
  readonly signed?: boolean;
}

export interface LoopParts extends LoopOptions {
  /** Runs before each round; the body can use its values. */
  readonly while?: () => In<BoolType>;
  readonly body: (loop: Loop) => unknown;
  /** Runs after each round, also after `continue`. */
  readonly continuing?: () => unknown;
}

type CaseLabel = number | bigint | "default";

/** One case of `switch`. */
export interface SwitchCase {
  readonly case: CaseLabel | readonly CaseLabel[];
  readonly body: (self: Breakable) => unknown;
  /** Goes on into the next case, where the default is to leave the switch. */
  readonly fallthrough?: boolean;
}

/** The merge blocks of the constructs that a `break` here can leave. */
interface Exits {
  readonly loop?: Block;
  readonly switch?: Block;
  readonly depth: number;
}

export class FlowBuilder extends RawBuilder {
  private exits: Exits = { depth: 0 };

  /**
   * A function whose body is what the callback emits, and whose result is what the callback returns.
   * @example
   * const b = new Builder();
   * const square = b.function("square", b.f32, [b.f32], (x) => b.fMul(x, x));
   * b.function("nine", b.f32, [], () => b.functionCall(square, 3));
   * assert.equal(b.module().functions.length, 2);
   */
  function<R extends Type, const P extends readonly Type[]>(
    name: string,
    result: R,
    parameters: P,
    body: NoInfer<Body<R, P>>,
    options?: FunctionOptions,
  ): Fn<R, P> {
    checkCallback("a function's body", body);
    return this.define(this.declareFunction(name, result, parameters, options), body);
  }

  /** Gives a declared function its body. */
  define<R extends Type, P extends readonly Type[]>(target: Fn<R, P>, body: NoInfer<Body<R, P>>): Fn<R, P> {
    checkCallback("a function's body", body);
    if (!(target instanceof Fn) || this.own(target).blocks.length > 0 || target.state !== "declared")
      throw mismatch("this", "a function that has no body yet", target);
    const { fn, block, out, scope, exits } = this;
    target.state = "structured";
    this.enter(target as Fn<Unchecked, Unchecked> as Fn);
    this.exits = { depth: 0 };
    try {
      this.place(this.newBlock());
      const value = checkSync(body(...target.parameters));
      if (this.isLive()) this.return(target.type.element.kind === "void" ? undefined : (value as Value));
      this.checkBlocks(this.inFunction());
      target.state = "done";
    } finally {
      if (target.state !== "done") target.state = "broken";
      Object.assign(this, { fn, block, out, scope, exits });
    }
    return target;
  }

  /** A mutable variable of the function. `initial` is stored here, so in a loop it is stored each round. */
  local<T extends Type>(type: T, initial?: NoInfer<In<T>>): Pointer<T> {
    const pointer = this.variable(StorageClass.Function, type);
    if (initial !== undefined) this.instruction(Op.Store, [pointer, initial]);
    return pointer;
  }

  if(condition: In<BoolType>, then: () => unknown, otherwise?: () => unknown, control = SelectionControl.None): void {
    checkCallback("the branch of an if", then);
    if (otherwise !== undefined) checkCallback("the other branch of an if", otherwise);
    const test = this.operand("a condition", condition, "bool");
    const exits = this.deeper(this.exits);
    const [yes, merge] = [this.newBlock(), this.newBlock()];
    const no = otherwise ? this.newBlock() : merge;
    this.selectionMerge(merge, control);
    no.isReached = true;
    this.branchConditional(test, yes, no);
    this.arm(yes, exits, then, merge);
    if (otherwise) this.arm(no, exits, otherwise, merge);
    this.join(merge);
  }

  while(condition: () => In<BoolType>, body: (loop: Loop) => unknown, options?: LoopOptions): void {
    checkCallback("the condition of a while", condition);
    this.loop({ ...options, while: condition, body });
  }

  /**
   * Counts from `start` up to but not including `end`, or down if `step` is a negative number.
   * The counter has the type of whichever of them is a value, or else is a `u32`.
   */
  for<T extends IntType = IntType<32, false>>(
    start: Value<T> | number,
    end: Value<T> | number,
    body: (counter: Value<T>, loop: Loop) => unknown,
    { step = 1, signed, control }: ForOptions<T> = {},
  ): void {
    checkCallback("the body of a for", body);
    if (step === 0) throw mismatch("the step of a for", "other than 0", step);
    const isDown = typeof step === "number" && step < 0;
    const type = ([start, end, step].find((it) => it instanceof Value)?.type ?? this.u32) as IntType;
    const [first, last, stride] = [start, end, isDown ? -step : step].map((it) =>
      this.operand("a for's bound or step", typeof it === "number" ? this.splat(type, it) : it, "int").as(type),
    );
    signed ??= type.signed || [start, end].some((it) => typeof it === "number" && it < 0);
    const [less, greater] = signed ? [Op.SLessThan, Op.SGreaterThan] : [Op.ULessThan, Op.UGreaterThan];
    const counter = this.local(type, first);
    let current = first;
    this.loop({
      control,
      while: () => this.instruction(isDown ? greater : less, [(current = this.load(counter)), last]) as Value<BoolType>,
      body: (loop) => body(current as Value<T>, loop),
      continuing: () => {
        const value = this.load(counter);
        // A whole step could wrap around past the end, and the loop would go on.
        const left = step === 1 || step === -1 ? undefined : isDown ? this.iSub(value, last) : this.iSub(last, value);
        const move = left ? this.select(this.uLessThan(left, stride), left, stride) : stride;
        this.store(counter, isDown ? this.iSub(value, move) : this.iAdd(value, move));
      },
    });
  }

  /** The general loop. Without `while`, only a `break` or a return ends it. */
  loop({ while: condition, body, continuing, control = LoopControl.None }: LoopParts): void {
    checkCallback("the body of a loop", body);
    const [header, first, next, merge] = [this.newBlock(), this.newBlock(), this.newBlock(), this.newBlock()];
    const exits = this.deeper({ loop: merge });
    const loop: Loop = {
      break: () => this.leave(merge, this.exits.loop === merge),
      continue: () => this.leave(next, this.exits.loop === merge),
    };
    this.branch(header);
    this.place(header);
    this.loopMerge(merge, next, control);
    this.branch(first);
    const round = (): unknown => {
      if (condition) {
        const test = this.operand("a condition", condition(), "bool");
        const rest = this.newBlock();
        merge.isReached ||= this.isLive();
        this.branchConditional(test, rest, merge);
        this.place(rest);
      }
      return body(loop);
    };
    this.arm(first, exits, round, next);
    const wasLive = !this.scope.isDead;
    const step = (): void => {
      this.scope.isContinuing = true;
      checkSync(continuing?.());
      if (wasLive && !this.isLive()) throw fault("control-flow", "a loop's continuing part must reach its end");
    };
    this.arm(next, { depth: exits.depth }, step, header);
    this.join(merge);
  }

  switch(selector: Value<IntType>, cases: readonly SwitchCase[], control = SelectionControl.None): void {
    this.operand("a selector", selector, "int");
    if (!Array.isArray(cases)) throw mismatch("the cases", "a list", cases);
    const merge = this.newBlock();
    const exits = this.deeper({ loop: this.exits.loop, switch: merge });
    const targets = new Map<Value | "default", [CaseLabel, Block]>();
    const blocks = cases.map(({ case: labels, body }: SwitchCase) => {
      checkCallback("the body of a case", body);
      const block = this.newBlock();
      if ([labels].flat().length === 0) throw mismatch("a case", 'a number, "default" or several of them', labels);
      for (const label of [labels].flat()) {
        const key = label === "default" ? label : this.splat(selector.type, label);
        if (targets.has(key)) throw fault("control-flow", `the switch has the case ${describe(label)} twice`);
        targets.set(key, [label, block]);
      }
      return block;
    });
    const otherwise = targets.get("default")?.[1] ?? merge;
    targets.delete("default");
    otherwise.isReached = true;
    this.selectionMerge(merge, control);
    this.branchSwitch(selector, otherwise, [...targets.values()] as [number, Block][]);
    const self: Breakable = { break: () => this.leave(merge, this.exits.switch === merge) };
    cases.forEach(({ body, fallthrough }: SwitchCase, i) => {
      this.arm(blocks[i], exits, () => body(self), (fallthrough && blocks.at(i + 1)) || merge);
    });
    this.join(merge);
  }

  private isLive(): boolean {
    return this.out !== undefined && !this.scope.isDead;
  }

  /** Checks a value before anything is written, so that a wrong call leaves no stray merge behind. */
  private operand(what: string, given: unknown, kind: "bool" | "int"): Value<Unchecked> {
    const value = typeof given === "boolean" ? this.splat(this.bool, given) : given;
    if (!(value instanceof Value) || (value as Value).type.kind !== kind) throw mismatch(what, `one ${kind}`, given);
    this.use(value as Value, { name: what, opcode: Op.Nop, section: undefined });
    return value;
  }

  private deeper(exits: Omit<Exits, "depth">): Exits {
    const { depth } = this.exits;
    if (depth === MAX_NESTING) throw fault("too-deep", `control flow cannot be nested more than ${MAX_NESTING} deep`);
    return { ...exits, depth: depth + 1 };
  }

  /** Fills a block from a callback, in a scope of its own, and goes on to `next` if the end is reached. */
  private arm(block: Block, exits: Exits, body: () => unknown, next: Block): void {
    const { scope, exits: outer } = this;
    this.scope = new Scope(this, this.fn, scope);
    this.exits = exits;
    try {
      this.place(block);
      checkSync(body());
      if (this.isLive()) this.jump(next);
    } finally {
      for (; this.scope !== scope && this.scope.outer; this.scope = this.scope.outer) this.scope.home = null;
      this.exits = outer;
    }
  }

  private jump(target: Block): void {
    target.isReached ||= this.isLive();
    this.branch(target);
  }

  private leave(target: Block, isInReach: boolean): void {
    if (!isInReach)
      throw fault("control-flow", "break and continue work only in the innermost loop or switch, in its body");
    this.jump(target);
    this.skipRest();
  }

  private join(merge: Block): void {
    this.place(merge);
    // Within a continuing part nothing may stop, so there even a merge that nothing reaches goes on.
    if (merge.isReached || this.scope.isContinuing) return;
    merge.terminator = Op.Unreachable;
    this.write(merge.code, Op.Unreachable, 0, 0, []);
    this.skipRest();
  }
}

function checkSync<T>(result: T): T {
  if (result instanceof Promise) throw fault("async", "a builder's callback cannot be async");
  return result;
}
