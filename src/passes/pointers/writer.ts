// Rewrites regions node by node, and writes the integer code that offsets need.
import { bodyOf, EMPTY, IrOp, isConditionalJump, resolve, type Node, type Region } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { typeOf } from "../../ir/values.js";
import { Op } from "../../spec/generated/enums.js";
import type { Offset } from "./offsets.js";

/** Calls `action` for each node of a region and of those within it. */
export function eachNode({ nodes }: Region, action: (node: Node) => void): void {
  for (const node of nodes) {
    action(node);
    if (node.control !== null) for (const region of node.control.regions) eachNode(region, action);
  }
}

export class Writer {
  out: Node[] = [];
  private loc: Node["loc"] = null;

  constructor(readonly program: Program) {}

  /** What `rewrite` writes goes before its node, which stays if it returns true. */
  rewrite(fn: Node, rewrite: (node: Node) => boolean): void {
    const walk = (region: Region, isContinuing: boolean): void => {
      const out: Node[] = [];
      for (const node of region.nodes) {
        // Nothing may stand between a loop's exit test and its back edge.
        const isLatch = isContinuing && node.op === IrOp.Jump && isConditionalJump(out.at(-1)?.op ?? Op.Nop);
        const exitTest = isLatch ? out.pop() : undefined;
        this.out = out;
        this.loc = node.loc;
        for (let i = 0; i < node.args.length; i++) node.args[i] = resolve(node.args[i]);
        const stays = rewrite(node);
        if (exitTest) out.push(exitTest);
        if (stays) out.push(node);
        node.control?.regions.forEach((inner, r) => walk(inner, node.op === IrOp.Loop && r === 1));
      }
      region.nodes = out;
    };
    walk(bodyOf(fn), false);
  }

  emit(op: number, type: Node | null, args: readonly Node[], literals: readonly number[] = EMPTY): Node {
    const node = this.program.node(op, type, args, literals);
    node.loc = this.loc;
    this.out.push(node);
    return node;
  }

  /** An operation on unsigned words. */
  word(op: Op, ...args: (Node | number)[]): Node {
    const { program } = this;
    const operands = args.map((it) => (typeof it === "number" ? program.uint(it) : it));
    return this.emit(op, program.intType(), operands);
  }

  cast(type: Node, value: Node): Node {
    return typeOf(value) === type ? value : this.emit(Op.Bitcast, type, [value]);
  }

  /** An offset as a word, in units that divide each of its parts. */
  sum({ bytes, terms }: Offset, unit = 1): Node {
    let total: Node | undefined;
    for (const { index, stride } of terms) {
      let value = typeOf(index).literals[0] === 32 ? index : this.word(Op.SConvert, index);
      if (stride !== unit) value = this.word(Op.IMul, value, stride / unit);
      total = total ? this.word(Op.IAdd, total, value) : value;
    }
    if (!total) return this.program.uint(bytes / unit);
    return bytes === 0 ? this.cast(this.program.intType(), total) : this.word(Op.IAdd, total, bytes / unit);
  }

  /** Runs `write`, and takes back what it wrote if it gives nothing. */
  attempt(write: () => Node | null): Node | null {
    const { out } = this;
    const { length } = out;
    const result = write();
    this.out = out;
    if (!result) out.length = length;
    return result;
  }

  /** An `If` whose arms give a value of `type`, if there is one. Nothing if an arm gives nothing. */
  branch(condition: Node, type: Node | null, arms: readonly (() => Node | null)[]): Node | null {
    const { out, program } = this;
    const construct = program.context.construct(IrOp.If, [condition]);
    construct.hints = [0];
    construct.node.loc = this.loc;
    for (const arm of arms) {
      const region = program.context.region(construct);
      construct.regions.push(region);
      this.out = region.nodes;
      const value = arm();
      if (value) this.emit(IrOp.Jump, null, type ? [value] : []).target = construct.merge;
      this.out = out;
      if (!value) return null;
    }
    out.push(construct.node);
    if (type) construct.merge.params = [program.node(IrOp.Param, type)];
    return type ? construct.merge.params[0] : construct.node;
  }
}
