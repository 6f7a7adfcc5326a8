// What a jump carries when it reaches its label by way of another.
import { listFor } from "../../binary/get-or-insert.js";
import { Op } from "../../spec/generated/enums.js";
import { passedAt } from "../facts/jumps.js";
import { IrOp, type Label, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { typeOf } from "../values.js";

/**
 * Lets jumps to several labels pass through one. They carry a selector that says where they are going, and their
 * arguments in slots that the destinations share by type, since only one is meant at a time.
 */
export class Routes {
  private readonly codes = new Map<Label, number>();
  private readonly slotsOf = new Map<Label, number[]>();
  /** The types of what is carried. The selector is first, unless there is only one destination. */
  private readonly types: Node[] = [];

  /** `passing` is a destination whose own arguments are not carried. */
  constructor(
    private readonly program: Program,
    destinations: readonly Label[],
    passing?: Label,
  ) {
    if (destinations.length > 1) this.types.push(destinations.length === 2 ? program.boolType() : program.intType());
    const pools = new Map<Node, number[]>();
    for (const label of destinations) {
      const used = new Map<Node, number>();
      const slots = (label === passing ? [] : label.params).map((param) => {
        const type = typeOf(param);
        const position = used.get(type) ?? 0;
        used.set(type, position + 1);
        return (listFor(pools, type)[position] ??= this.types.push(type) - 1);
      });
      this.codes.set(label, this.codes.size);
      this.slotsOf.set(label, slots);
    }
  }

  /** New params for a label that the routes pass. */
  params(): Node[] {
    return this.types.map((type) => this.program.node(IrOp.Param, type));
  }

  /** What a jump must carry to get where it is going now. */
  encode(jump: Node): Node[] {
    const carried = new Array<Node | undefined>(this.types.length).fill(undefined);
    if (this.codes.size > 1) carried[0] = this.selectorOf(jump.target!);
    this.slotsOf.get(jump.target!)!.forEach((slot, i) => (carried[slot] = passedAt(jump, i)));
    return carried.map((value, slot) => value ?? this.program.undef(this.types[slot]));
  }

  /** The arguments for `label` among what was carried. */
  decode(label: Label, carried: readonly Node[]): Node[] {
    return this.slotsOf.get(label)!.map((slot) => carried[slot]);
  }

  /** A condition that is `sense` just if what was carried is going to `label`. Any node it needs is added to `nodes`. */
  test(label: Label, carried: readonly Node[], nodes: Node[]): { condition: Node; sense: boolean } {
    const { program } = this;
    if (this.codes.size === 2) return { condition: carried[0], sense: this.codes.get(label) === 1 };
    const condition = program.node(Op.IEqual, program.boolType(), [carried[0], this.selectorOf(label)]);
    nodes.push(condition);
    return { condition, sense: true };
  }

  private selectorOf(label: Label): Node {
    const code = this.codes.get(label)!;
    return this.codes.size === 2 ? this.program.bool(code === 1) : this.program.uint(code);
  }
}
