// Writes the code that takes the place of an access: the pointer passes' emitter, with loops, locals and a limit.
import { relink } from "../../../ir/facts/incoming-jumps.js";
import { newVariable, NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf, EMPTY, type Node } from "../../../ir/nodes.js";
import { MAX_WGSL_ADDED_INSTRUCTIONS } from "../../../limits.js";
import { CodeEmitter } from "../../../passes/pointers/code-emitter.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Intrinsic } from "../../intrinsics.js";
import type { Translation } from "../../translation.js";

/** Leaves a loop with `results` if the condition holds. */
type BreakIf = (condition: Node, results: readonly Node[]) => void;

export class AccessCode extends CodeEmitter {
  /** The composites and transposes that were made here. Their users may take the operands instead. */
  readonly assembled = new Set<Node>();
  private source: Node | null = null;
  private locals: Node[] = [];
  private hasLoops = false;
  private steps = 0;

  constructor(readonly translation: Translation) {
    super(translation.program);
  }

  override rewrite(fn: Node, rewrite: (node: Node) => boolean): void {
    super.rewrite(fn, (node) => rewrite((this.source = node)));
    const body = bodyOf(fn);
    if (this.locals.length > 0) body.nodes = this.locals.concat(body.nodes);
    if (this.hasLoops) {
      relink(fn);
      this.translation.forgetSurvey();
    }
    this.locals = [];
    this.hasLoops = false;
  }

  override emit(op: number, type: Node | null, args: Node[], literals: readonly number[] = EMPTY): Node {
    this.steps++;
    return this.located(super.emit(op, type, args, literals));
  }

  assemble(op: Op, type: Node, args: Node[]): Node {
    const node = this.emit(op, type, args);
    this.assembled.add(node);
    return node;
  }

  call(intrinsic: Intrinsic, type: Node | null, args: readonly Node[]): Node {
    const node = this.located(this.translation.call(intrinsic, type, args));
    this.out.push(node);
    return node;
  }

  /** Refuses the instruction that is being rewritten. */
  refuse(problem: string, advice: string): void {
    if (this.translation.obstacles.at(-1)?.node !== this.source) this.translation.refuse(this.source, problem, advice);
  }

  /** Counts one part of a value that is copied part by part. If that is one too many, it refuses and gives false. */
  step(): boolean {
    if (++this.steps <= MAX_WGSL_ADDED_INSTRUCTIONS) return true;
    this.refuse("too many parts of buffers must be copied one by one", "copy only the members that are needed");
    return false;
  }

  /** A new variable of the function. */
  local(type: Node, name: string): Node {
    const variable = this.located(newVariable(this.program, StorageClass.Function, type, { name }));
    this.locals.push(variable);
    return variable;
  }

  /** A pointer to one element of a `local`. */
  elementOf(local: Node, type: Node, index: Node): Node {
    return this.emit(Op.AccessChain, this.pointerType(StorageClass.Function, type), [local, index]);
  }

  /** Runs `body` for each index below `count`. */
  forEach(count: Node, body: (index: Node) => void): void {
    this.loop([this.uint(0)], EMPTY, ([index], breakIf) => {
      index.name = "i";
      breakIf(this.emit(Op.UGreaterThanEqual, this.program.boolType(), [index, count]), EMPTY);
      body(index);
      return [this.word(Op.IAdd, index, 1)];
    });
  }

  /** A loop with results of these `types`. `body` gives the next state. */
  loop(
    initial: readonly Node[],
    types: readonly Node[],
    body: (state: readonly Node[], breakIf: BreakIf) => readonly Node[],
  ): Node[] {
    const { out } = this;
    const results = new NodeBuilder(this.program, out, this.source?.loc).loop(initial, types, (b, state, { merge }) => {
      this.out = b.nodes;
      return body(state, (condition, values) => b.jumpIf(condition, merge, values));
    });
    this.out = out;
    this.located(out[out.length - 1]);
    this.hasLoops = true;
    return results;
  }

  private located(node: Node): Node {
    node.loc = this.source?.loc ?? null;
    node.wordOffset = this.source?.wordOffset ?? 0;
    return node;
  }
}
