// The half of `simplify` that sees one instruction at a time: it folds it, or finds an earlier value for it.
// `simplify.ts` extends it with control flow.
import type { Scratch } from "../../../binary/scratch.js";
import { isDebugNode } from "../../../ir/facts/debug-info.js";
import { Effect, effectsOf } from "../../../ir/facts/effects.js";
import { resolve, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { typeOf } from "../../../ir/values.js";
import { resolveArgs } from "../../../ir/walk.js";
import { Op } from "../../../spec/generated/enums.js";
import { Folder } from "./fold.js";
import { MemoryEpochs } from "./memory-epochs.js";
import { ValueTable } from "./value-table.js";

/** How often in a row a node may be rewritten in place. */
const MAX_REWRITES = 8;

export class InstructionSimplifier {
  changes = 0;
  protected readonly program: Program;
  protected readonly folder: Folder;
  protected readonly values: ValueTable;
  protected readonly epochs: MemoryEpochs;
  /** The new nodes of every open region, outermost first, up to `top`. To dissolve a scope is to leave its nodes here. */
  protected readonly out: Node[] = [];
  protected top = 0;
  private readonly emitted: Node[] = [];

  constructor(program: Program, scratch: Scratch) {
    this.program = program;
    this.folder = new Folder(program);
    this.values = new ValueTable(program.context.size, scratch);
    this.epochs = new MemoryEpochs(program, this.values, scratch);
  }

  protected keep(node: Node): void {
    this.out[this.top++] = node;
  }

  /** Adds to `out` what remains of a node that is neither a jump nor a construct. Its args must be resolved. */
  protected instruction(node: Node): void {
    if (node.replacement !== null) {
      // Someone has redirected its uses to a value that need not equal it, so no later twin may be replaced by it.
      this.values.stamp(node);
      if (effectsOf(node) !== 0) this.epochs.effect(node, Effect.Writes);
      return this.keep(node);
    }
    if (node.op === Op.Select || (node.op >= Op.LogicalEqual && node.op <= Op.LogicalNot)) this.useKnownTruths(node);
    let value = node.type === null ? node : this.fold(node);
    if (value === node) {
      this.values.stamp(node);
      value = this.reuse(node);
    }
    if (value === node && node.op !== Op.Nop) return this.keep(node);
    if (value !== node) node.replacement = value;
    this.changes++;
  }

  /** Puts a constant in place of each condition that an enclosing branch has tested. */
  private useKnownTruths({ op, args }: Node): void {
    for (let i = 0; i < (op === Op.Select ? 1 : args.length); i++) {
      const truth = this.values.factOf(args[i]);
      if (typeof truth !== "boolean") continue;
      args[i] = this.program.bool(truth);
      this.changes++;
    }
  }

  /** Folds until nothing changes, and returns the value for the node: another, or itself. */
  private fold(node: Node): Node {
    for (let round = 0; round < MAX_REWRITES; round++) {
      const result = this.folder.fold(node, this.emitted);
      if (this.emitted.length > 0) {
        this.changes++;
        for (const made of this.emitted.splice(0)) {
          resolveArgs(made);
          this.instruction(made);
        }
      }
      if (result === null) break;
      if (result !== node) return resolve(result);
      resolveArgs(node);
      this.changes++;
    }
    return node;
  }

  /** An earlier value that equals `node`, or else `node`. A needless store becomes an `OpNop`. */
  private reuse(node: Node): Node {
    const { epochs } = this;
    const effects = effectsOf(node);
    if (node.op === Op.Store) {
      const needless = epochs.store(node);
      if (needless !== null) needless.op = Op.Nop;
      if (needless !== null && needless !== node) this.changes++;
    } else if (effects & (Effect.Writes | Effect.Convergent)) {
      if (!isDebugNode(node)) epochs.effect(node, effects);
    } else if (effects & Effect.Reads) return epochs.load(node);
    else if (node.op === Op.Undef && node.decorations.length === 0) return this.program.undef(typeOf(node));
    else if (!(effects & Effect.Unique) && node.type !== null) return this.values.number(node, 0);
    return node;
  }
}
