// A node keeps its ids in `args` and its other operands in `literals`. This reads the two lists side by side, as the one
// list that the grammar describes.
import { endsString } from "../binary/strings.js";
import { literalString } from "./attributes.js";
import { EMPTY, resolve, type Node } from "./nodes.js";
import { badArgument } from "./values.js";

/** Takes a node's args and literals in the order of the grammar, for the readers in `generated/operands.ts`. */
export class OperandReader {
  private readonly node: Node;
  private nextId: number;
  private nextLiteral: number;

  /** `skipped` is how many args, and as many literals, to pass over. */
  constructor(node: Node, skipped = 0) {
    this.node = node;
    this.nextId = this.nextLiteral = skipped;
  }

  get hasId(): boolean {
    return this.nextId < this.node.argCount;
  }

  get hasLiteral(): boolean {
    return this.nextLiteral < this.node.literals.length;
  }

  id(): Node {
    if (!this.hasId) throw badArgument(this.node, "lacks an operand");
    return resolve(this.node.arg(this.nextId++));
  }

  /** All the ids that are left. */
  ids(): Node[] {
    const ids: Node[] = EMPTY.slice();
    while (this.hasId) ids.push(this.id());
    return ids;
  }

  literal(): number {
    if (!this.hasLiteral) throw badArgument(this.node, "lacks a literal");
    return this.node.literals[this.nextLiteral++];
  }

  /** All the literals that are left. */
  literals(): readonly number[] {
    const { literals } = this.node;
    const start = this.nextLiteral;
    this.nextLiteral = literals.length;
    return start === 0 ? literals : literals.slice(start);
  }

  string(): string {
    const text = literalString(this.node.literals, this.nextLiteral);
    while (!endsString(this.literal()));
    return text;
  }
}
