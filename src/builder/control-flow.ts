// Structured control flow. Callbacks run at once, and each is a scope: its values cannot be used after it.
import { MAX_NESTING } from "../limits.js";
import { LoopControl, Op, StorageClass } from "../spec/generated/enums.js";
import type { Builder } from "./builder.js";
import { splat } from "./declarations.js";
import { checkCallback, describe, fault, mismatch } from "./fault.js";
import { checkBlocks } from "./functions.js";
import { instruction } from "./instructions/emit.js";
import { useRef } from "./instructions/operands.js";
import type { State } from "./state.js";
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
export interface Exits {
  readonly loop?: Block;
  readonly switch?: Block;
  readonly depth: number;
}

export function define(b: Builder, target: Fn, body: (...parameters: Value[]) => unknown): Fn {
  checkCallback("a function's body", body);
  if (!(target instanceof Fn) || b.state.own(target).blocks.length > 0 || target.state !== "declared")
    throw mismatch("this", "a function that has no body yet", target);
  const { fn, block, out, scope, exits } = b.state;
  target.state = "structured";
  b.state.enter(target);
  b.state.exits = { depth: 0 };
  try {
    b.state.place(b.newBlock());
    const value = checkSync(body(...target.parameters));
    if (isLive(b.state)) b.return(target.type.element.kind === "void" ? undefined : (value as Value));
    checkBlocks(b.state.inFunction());
    target.state = "done";
  } finally {
    if (target.state !== "done") target.state = "broken";
    Object.assign(b.state, { fn, block, out, scope, exits });
  }
  return target;
}

export function local(b: Builder, type: Type, initial: unknown): Pointer {
  const pointer = b.variable(StorageClass.Function, type);
  if (initial !== undefined) instruction(b, Op.Store, [pointer, initial]);
  return pointer;
}

type Arm = () => unknown;

export function emitIf(b: Builder, condition: unknown, then: Arm, otherwise: Arm | undefined, control: number): void {
  checkCallback("the branch of an if", then);
  if (otherwise !== undefined) checkCallback("the other branch of an if", otherwise);
  const test = operand(b, "a condition", condition, "bool");
  const exits = deeper(b.state, b.state.exits);
  const [yes, merge] = [b.newBlock(), b.newBlock()];
  const no = otherwise ? b.newBlock() : merge;
  b.selectionMerge(merge, control);
  no.isReached = true;
  b.branchConditional(test, yes, no);
  arm(b, yes, exits, then, merge);
  if (otherwise) arm(b, no, exits, otherwise, merge);
  join(b, merge);
}

type Limit = Value<IntType> | number;
type Round = (counter: Value<Unchecked>, loop: Loop) => unknown;

/** Declares the counter of a `for`, and gives its loop. It returns before the body runs, which spares the stack. */
export function counted(b: Builder, start: Limit, end: Limit, body: Round, options: ForOptions<IntType>): LoopParts {
  const { step = 1, control } = options;
  checkCallback("the body of a for", body);
  if (step === 0) throw mismatch("the step of a for", "other than 0", step);
  const isDown = typeof step === "number" && step < 0;
  const type = [start, end, step].find((it) => it instanceof Value)?.type ?? b.u32;
  const [first, last, stride] = [start, end, isDown ? -step : step].map((it) =>
    operand(b, "a for's bound or step", typeof it === "number" ? splat(b, type, it) : it, "int").as(type),
  );
  const signed = options.signed ?? (type.signed || [start, end].some((it) => typeof it === "number" && it < 0));
  const [less, greater] = signed ? [Op.SLessThan, Op.SGreaterThan] : [Op.ULessThan, Op.UGreaterThan];
  const counter = b.local(type, first);
  let current = first;
  return {
    control,
    while: () => instruction(b, isDown ? greater : less, [(current = b.load(counter)), last]) as Value<BoolType>,
    body: (loop) => body(current, loop),
    continuing: () => {
      const value = b.load(counter);
      // A whole step could wrap around past the end, and the loop would go on.
      const left = step === 1 || step === -1 ? undefined : isDown ? b.iSub(value, last) : b.iSub(last, value);
      const move = left ? b.select(b.uLessThan(left, stride), left, stride) : stride;
      b.store(counter, isDown ? b.iSub(value, move) : b.iAdd(value, move));
    },
  };
}

export function emitLoop(b: Builder, parts: LoopParts): void {
  const { while: condition, body, continuing, control = LoopControl.None } = parts;
  checkCallback("the body of a loop", body);
  const [header, first, next, merge] = [b.newBlock(), b.newBlock(), b.newBlock(), b.newBlock()];
  const exits = deeper(b.state, { loop: merge });
  const loop: Loop = {
    break: () => leave(b, merge, b.state.exits.loop === merge),
    continue: () => leave(b, next, b.state.exits.loop === merge),
  };
  b.branch(header);
  b.state.place(header);
  b.loopMerge(merge, next, control);
  b.branch(first);
  const round = (): unknown => {
    if (condition) {
      const test = operand(b, "a condition", condition(), "bool");
      const rest = b.newBlock();
      merge.isReached ||= isLive(b.state);
      b.branchConditional(test, rest, merge);
      b.state.place(rest);
    }
    return body(loop);
  };
  arm(b, first, exits, round, next);
  const wasLive = !b.state.scope.isDead;
  const step = (): void => {
    b.state.scope.isContinuing = true;
    checkSync(continuing?.());
    if (wasLive && !isLive(b.state)) throw fault("control-flow", "a loop's continuing part must reach its end");
  };
  arm(b, next, { depth: exits.depth }, step, header);
  join(b, merge);
}

export function emitSwitch(b: Builder, selector: Value<IntType>, cases: readonly SwitchCase[], control: number): void {
  operand(b, "a selector", selector, "int");
  if (!Array.isArray(cases)) throw mismatch("the cases", "a list", cases);
  const merge = b.newBlock();
  const exits = deeper(b.state, { loop: b.state.exits.loop, switch: merge });
  const targets = new Map<Value | "default", [CaseLabel, Block]>();
  const blocks = Array.from(cases, (given: SwitchCase) => {
    if (typeof given !== "object" || given === null) throw mismatch("a case", "an object", given);
    const { case: labels, body } = given;
    checkCallback("the body of a case", body);
    const block = b.newBlock();
    if ([labels].flat().length === 0) throw mismatch("a case", 'a number, "default" or several of them', labels);
    for (const label of [labels].flat()) {
      const key = label === "default" ? label : splat(b, selector.type, label);
      if (targets.has(key)) throw fault("control-flow", `the switch has the case ${describe(label)} twice`);
      targets.set(key, [label, block]);
    }
    return block;
  });
  const otherwise = targets.get("default")?.[1] ?? merge;
  targets.delete("default");
  otherwise.isReached = true;
  b.selectionMerge(merge, control);
  b.branchSwitch(selector, otherwise, [...targets.values()] as [number, Block][]);
  const self: Breakable = { break: () => leave(b, merge, b.state.exits.switch === merge) };
  for (let i = 0; i < blocks.length; i++) {
    const { body, fallthrough } = cases[i] as SwitchCase;
    arm(b, blocks[i], exits, () => body(self), (fallthrough && blocks.at(i + 1)) || merge);
  }
  join(b, merge);
}

/** Whether an instruction that is written now can run. */
const isLive = ({ out, scope }: State): boolean => out !== undefined && !scope.isDead;

/** Checks a value before anything is written, so that a wrong call leaves no stray merge behind. */
function operand(b: Builder, what: string, given: unknown, kind: "bool" | "int"): Value<Unchecked> {
  const value = typeof given === "boolean" ? splat(b, b.bool, given) : given;
  if (!(value instanceof Value) || (value as Value).type.kind !== kind) throw mismatch(what, `one ${kind}`, given);
  useRef(b.state, value as Value, { name: what, opcode: Op.Nop, section: undefined });
  return value;
}

function deeper(state: State, exits: Omit<Exits, "depth">): Exits {
  const { depth } = state.exits;
  if (depth === MAX_NESTING) throw fault("too-deep", `control flow cannot be nested more than ${MAX_NESTING} deep`);
  return { ...exits, depth: depth + 1 };
}

/** Fills a block from a callback, in a scope of its own, and goes on to `next` if the end is reached. */
function arm(b: Builder, block: Block, exits: Exits, body: Arm, next: Block): void {
  const { state } = b;
  const { scope, exits: outer } = state;
  state.scope = new Scope(state, state.fn, scope);
  state.exits = exits;
  try {
    state.place(block);
    checkSync(body());
    if (isLive(state)) jump(b, next);
  } finally {
    for (; state.scope !== scope && state.scope.outer; state.scope = state.scope.outer) state.scope.home = null;
    state.exits = outer;
  }
}

function jump(b: Builder, target: Block): void {
  target.isReached ||= isLive(b.state);
  b.branch(target);
}

function leave(b: Builder, target: Block, isInReach: boolean): void {
  if (!isInReach)
    throw fault("control-flow", "break and continue work only in the innermost loop or switch, in its body");
  jump(b, target);
  b.state.skipRest();
}

/** Goes on in the merge block of a construct. If nothing branches to it, what follows is dead. */
function join(b: Builder, merge: Block): void {
  b.state.place(merge);
  // Within a continuing part nothing may stop, so there even a merge that nothing reaches goes on.
  if (merge.isReached || b.state.scope.isContinuing) return;
  merge.terminator = Op.Unreachable;
  b.state.write(merge.code, Op.Unreachable, 0, 0, []);
  b.state.skipRest();
}

function checkSync<T>(result: T): T {
  if (result instanceof Promise) throw fault("async", "a builder's callback cannot be async");
  return result;
}
