// How often a loop repeats, found by running its counters.
import type { Value } from "../../analysis/evaluate-bits.js";
import { evaluate } from "../../analysis/evaluate.js";
import { Op } from "../../spec/generated/enums.js";
import { isFixed, laneType, valueOf } from "../composite-constants.js";
import { asCopyObject } from "../generated/operands.js";
import { IrOp, isConditionalJump, resolve, type Construct, type Node } from "../nodes.js";
import { conditionOf, findJumps, lastOf, passedAt } from "./jumps.js";
import { Forbids, forbids } from "./restrictions.js";

export interface TripCount {
  /** The conditional jump to the loop's merge that every trip reaches, unless it leaves the loop before. */
  readonly test: Node;
  /** How often the back edge is taken before `test` leaves. */
  readonly repeats: number;
}

/** The longest chain of operations from a counter to its test or its next value. */
const MAX_STEPS = 8;

const isScalarConstant = (arg: Node): boolean => resolve(arg).op === Op.Constant || resolve(arg).op === Op.ConstantNull;

/** Nothing unless constants decide one of the loop's tests on every trip, and it leaves within `limit` repeats. */
export function tripCount(loop: Construct, limit: number): TripCount | undefined {
  if (!loop.node.args.some(isScalarConstant)) return undefined;
  const counters = new Counters(loop);
  const test = counters.firstDecidedTest();
  for (let repeats = 0; test && repeats <= limit; repeats++) {
    const truth = counters.known(conditionOf(test), 0);
    if (truth === undefined) break;
    if (truth.lanes[0] === Number(test.op === IrOp.JumpIf)) return { test, repeats };
    if (!counters.enter(lastOf(loop.regions[1]))) break;
  }
  return undefined;
}

/** The integers and booleans that are known on one trip. */
class Counters {
  private values = new Map<Node, Value | undefined>();
  private continues: Node[] | undefined = undefined;

  constructor(private readonly loop: Construct) {
    this.enter(loop.node);
  }

  /** Starts the trip that the loop itself, or its back edge, gives values to. Returns false if no counter has moved. */
  enter(edge: Node): boolean {
    const next = new Map<Node, Value | undefined>();
    const { params } = this.loop.regions[0].entry;
    params.forEach((param, i) => next.set(param, this.known(passedAt(edge, i), 0)));
    const hasMoved = params.some((param) => next.get(param)?.lanes[0] !== this.values.get(param)?.lanes[0]);
    this.values = next;
    return hasMoved;
  }

  /** The first exit whose condition is known on this trip, and that no `continue` can skip. */
  firstDecidedTest(): Node | undefined {
    const { regions, merge } = this.loop;
    const [body, continuing] = regions;
    const isDecided = (node: Node): boolean =>
      isConditionalJump(node.op) && node.target === merge && this.known(conditionOf(node), 0) !== undefined;
    const at = body.nodes.findIndex(isDecided);
    if (at >= 0 && findJumps(continuing.entry, body.nodes.slice(0, at)).length === 0) return body.nodes[at];
    return continuing.nodes.find(isDecided);
  }

  /** The value of a node on this trip. `steps` counts the operations followed so far. */
  known(node: Node, steps: number): Value | undefined {
    node = resolve(node);
    const type = node.type === null ? undefined : resolve(node.type);
    if (steps > MAX_STEPS || (type?.op !== Op.TypeInt && type?.op !== Op.TypeBool)) return undefined;
    if (isFixed(node)) return valueOf(node);
    if (!this.values.has(node)) this.values.set(node, this.compute(node, type, steps + 1));
    return this.values.get(node);
  }

  private compute(node: Node, type: Node, steps: number): Value | undefined {
    const { op, args } = node;
    if (op === IrOp.Param) return this.passedTo(node, steps);
    if (op === Op.CopyObject) return this.known(asCopyObject(node).operand, steps);
    const lane = laneType(type);
    if (!lane || op < Op.ConvertFToU || op > Op.BitCount || forbids(node, Forbids.Evaluation)) return undefined;
    const operands: Value[] = [];
    for (const arg of args) {
      const operand = this.known(arg, steps);
      if (operand === undefined) return undefined;
      operands.push(operand);
    }
    const lanes = evaluate(op, lane, 1, operands);
    return lanes && { type: lane, lanes };
  }

  /** The value of a param of the continuing region, if every jump gives it the same. */
  private passedTo(param: Node, steps: number): Value | undefined {
    const [body, { entry }] = this.loop.regions;
    const at = entry.params.indexOf(param);
    if (at < 0) return undefined;
    this.continues ??= findJumps(entry, body.nodes);
    const given = this.continues.map((jump) => this.known(passedAt(jump, at), steps));
    return given.every((it) => it?.lanes[0] === given[0]?.lanes[0]) ? given[0] : undefined;
  }
}
