// Turns specialization constants into plain ones where they stand. Nothing that uses them has to be walked or interned
// anew, which suits a program that is not lifted again: two arrays whose lengths become equal stay two types.
import { isFixed } from "../../ir/composite-constants.js";
import { decorationsOnceFrozen } from "../../ir/facts/decorations.js";
import { asSpecConstantOp } from "../../ir/generated/operands.js";
import { EMPTY, type Node } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { typeOf } from "../../ir/values.js";
import { resolveArgs } from "../../ir/walk.js";
import { isSpecConstant } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { FROZEN, specConstantFolder } from "./spec-constants.js";

/** The plain constant with the default value of a scalar specialization constant. */
export const frozenCopy = (program: Program, node: Node): Node =>
  program.node(FROZEN[node.op]!, node.type, EMPTY, node.literals);

export class Freezer {
  /** The constants that could be specialized, and now cannot. */
  readonly frozen = new Set<Node>();

  constructor(private readonly program: Program) {}

  freeze(node: Node): void {
    this.become(node, frozenCopy(this.program, node));
  }

  /** Folds all that no override can change any more, takes parts out of composites, and resolves the args of globals. */
  fold(): void {
    const fold = specConstantFolder(this.program);
    for (const node of [...this.program.globals]) {
      resolveArgs(node);
      if (!isSpecConstant(node.op) || node.replacement !== null || node.argCount === 0) continue;
      const isExtract = node.op === Op.SpecConstantOp && asSpecConstantOp(node).opcode === Op.CompositeExtract;
      const value = isExtract || node.args.every(isFixed) ? fold(node, typeOf(node), node.args) : null;
      if (value && isFixed(value)) this.become(node, value);
      else node.replacement = value;
    }
  }

  private become(node: Node, { op, args, literals }: Node): void {
    node.op = op;
    node.args = [...args];
    node.literals = literals;
    node.decorations = decorationsOnceFrozen(node);
    this.frozen.add(node);
  }
}
