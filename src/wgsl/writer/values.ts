// The values of one function, and the lines that it has so far.
//
// A value that is used once is not written where it is computed. It waits, and goes into the text of its use, unless
// something comes between that it must not pass: a write to what it reads, or a construct. Then it gets a `let`.
import { Effect } from "../../ir/facts/effects.js";
import { baseOf, isLocalVariable } from "../../ir/facts/memory.js";
import { resolve, type Node } from "../../ir/nodes.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { Op } from "../../spec/generated/enums.js";
import { element } from "./composites.js";
import type { Declarations } from "./declarations.js";
import { Expr, named, Precedence, Trait } from "./expression.js";
import { asDeclared, retyped, type OperandSource } from "./instructions.js";
import { Lines } from "./lines.js";
import { isPointerStep, Mark, type Usage } from "./usage.js";

/** A value with a longer text gets a name, which also keeps expressions within WGSL's limit on nesting. */
const MAX_INLINE_LENGTH = 140;
const MAX_REPEATED_LENGTH = 60;
/** Each write looks at all the values that wait, so only this many may. */
const MAX_WAITING = 64;

/** As the mask of `flush`: all memory. */
export const ANY_MEMORY = -1;
/** Two writable buffers never overlap in WebGPU, but one bit for all costs little. */
const BUFFERS = 1;

export class Values implements OperandSource {
  readonly lines = new Lines();
  /** How deep the next line is indented. */
  depth = 1;
  /** The node that lines are being written for. */
  at: Node | null = null;
  /** What the function does that its callers can see, as `Effect` bits. */
  effects: number = Effect.None;
  /** The last `let` or `var`, which a `return` or a `for` may take back. */
  lastDeclaration: { line: number; node: Node | null; name: string; value: Expr } | undefined = undefined;
  /** The last insert of this region, if it has one use, so that the variable which holds it may be changed again. */
  lastInsert: Node | null = null;
  private readonly waiting: Node[] = [];
  private readonly exprs: (Expr | undefined)[];

  constructor(
    readonly declarations: Declarations,
    readonly usage: Usage,
  ) {
    this.exprs = declarations.exprs;
  }

  line(text: string): void {
    this.lines.add(text, this.depth, this.at);
  }

  use(node: Node): Expr {
    this.usage.counts[node.index]--;
    return this.exprs[node.index] ?? this.declarations.use(node);
  }

  /** As `use`, with the sign that the value's type has. */
  declared(node: Node): Expr {
    return asDeclared(this.use(node), node);
  }

  repeatable(value: Expr): Expr {
    return value.is(Trait.Cheap) ? value : this.declare("let", null, value);
  }

  hidden(value: Expr): Expr {
    return this.declarations.hidden(value);
  }

  /** The expression that a param or variable has been given, without counting a use. */
  peek(node: Node): Expr | undefined {
    return this.exprs[node.index];
  }

  set(node: Node, value: Expr): void {
    this.exprs[node.index] = value;
  }

  /** Gives a node its value: under a name, or to be written into its uses. */
  define(node: Node, value: Expr): void {
    const { length } = value.text;
    const isCheap = value.is(Trait.Cheap) && length <= MAX_REPEATED_LENGTH;
    if (!isCheap && (this.usage.counts[node.index] > 1 || length > MAX_INLINE_LENGTH || node.name))
      return this.bind(node, value);
    this.exprs[node.index] = value;
    if (isCheap && value.reads === 0) return;
    if (this.waiting.push(node) > MAX_WAITING) this.release((_, place) => place < MAX_WAITING / 2);
  }

  /** Gives a node its value here and now. */
  bind(node: Node, value: Expr): void {
    this.exprs[node.index] = this.declare("let", node, node.name ? retyped(value, node) : value);
  }

  /** Writes `let name = value` or the same with `var`, and gives the name. */
  declare(keyword: "let" | "var", node: Node | null, value: Expr, hint = node?.name): Expr {
    const name = this.declarations.translation.names.local(hint);
    this.lastDeclaration = { line: this.lines.length, node, name, value };
    this.lines.add(
      `${keyword} ${name} = ${value.text};`,
      this.depth,
      node?.op === Op.Variable ? this.at : (node ?? this.at),
    );
    // naga evaluates constants through a `let`.
    const kept = keyword === "let" ? value.traits & (Trait.Constant | Trait.Override) : Trait.None;
    return new Expr(name, value.type, value.sign, Trait.Cheap | kept);
  }

  /** Writes `var name: type`, and gives the name. */
  declareEmpty(node: Node, type: Node): Expr {
    const name = this.declarations.translation.names.local(node.name);
    this.line(`var ${name}: ${this.declarations.types.spell(type)};`);
    return named(name, type);
  }

  /** Names the waiting values that read any of this memory, before it is written. */
  flush(memory: number): void {
    if (this.waiting.length > 0) this.release(({ reads }) => (reads & memory) !== 0);
  }

  /** Names the waiting values that have a trait, or with none given, all. */
  flushAll(trait?: Trait): void {
    this.lastInsert = null;
    if (this.waiting.length > 0) this.release((value) => trait === undefined || value.is(trait));
  }

  private release(test: (value: Expr, place: number) => boolean): void {
    const { waiting, exprs } = this;
    let kept = 0;
    for (let i = 0; i < waiting.length; i++) {
      const node = waiting[i];
      if (this.usage.counts[node.index] <= 0) continue;
      if (test(exprs[node.index]!, i)) this.bind(node, exprs[node.index]!);
      else waiting[kept++] = node;
    }
    while (waiting.length > kept) waiting.pop();
  }

  /** At the end of a region, what still waits was for code that is not written. */
  forgetWaiting(): void {
    while (this.waiting.length > 0) this.waiting.pop();
    this.lastInsert = null;
  }

  /** What a pointer points at. Its `reads` are those of its indices alone. */
  reference(pointer: Node): Expr {
    if (pointer.op === Op.Undef || pointer.op === Op.ConstantNull) {
      this.declarations.translation.refuse(this.at ?? pointer, "a pointer leads nowhere", "point it at a variable");
      return named("_", pointeeOf(typeOf(pointer))!);
    }
    if (!isPointerStep(pointer)) return this.use(pointer);
    let place = this.reference(baseOf(pointer));
    for (let i = 1; i < pointer.argCount; i++)
      place = element(this.declarations.types, place, this.use(resolve(pointer.arg(i))), this);
    return place;
  }

  /** The bit in `Expr.reads` for the variable that a pointer leads into; 0 if that never changes. */
  bitOf(pointer: Node, effect: Effect): number {
    while (isPointerStep(pointer)) pointer = baseOf(pointer);
    if (pointer.type!.op !== Op.TypePointer || this.isConstantLocal(pointer)) return 0;
    if (!isLocalVariable(pointer)) {
      const resource = this.declarations.translation.resources.get(pointer);
      if (resource !== undefined && resource.space !== "storage, read_write") return 0;
      this.effects |= effect;
      if (resource !== undefined) return BUFFERS;
    }
    return (2 * BUFFERS) << (pointer.index % 29);
  }

  /** Whether a local is set just once, before its loads, and so can be a `let`. */
  isConstantLocal(variable: Node): boolean {
    return this.usage.writes[variable.index] === 1 && this.isDeclaredAtStore(variable);
  }

  isDeclaredAtStore(variable: Node): boolean {
    return (
      this.usage.marks[variable.index] === Mark.DeclaredAtStore && isLocalVariable(variable) && variable.argCount === 0
    );
  }

  /** Writes `place = value`, or a shorter form if the value is computed from the place. */
  assign({ text, type }: Expr, value: Expr): void {
    const { operator, left, right, precedence } = value;
    const isCompound =
      right !== null && left!.text === text && (precedence < Precedence.Relational || precedence > Precedence.Or);
    if (!isCompound) return this.line(`${text} = ${value.text};`);
    const isStep = (operator === "+" || operator === "-") && type.op === Op.TypeInt && /^1u?$/.test(right.text);
    this.line(isStep ? `${text}${operator}${operator};` : `${text} ${operator}= ${right.text};`);
  }
}
