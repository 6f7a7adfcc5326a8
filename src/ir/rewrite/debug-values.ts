// What a debugger can still be shown of a composite that a pass has removed, or has left right only in some of its parts.
//
//   v = construct(a, b)      (removed)
//   DebugValue x, v          DebugValue x, a, [0]
//                            DebugValue x, b, [1]
//
// This file reads args as they stand and not as named operands, which are resolved: whether a value is intact is a fact
// about the node that was named, not about its replacement.
import { Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import { withArgs } from "../clone.js";
import { isFixed, partOf } from "../composite-constants.js";
import { partCount } from "../facts/composite-indices.js";
import { canDescribeParts, debugOpOf, subjectOf } from "../facts/debug-info.js";
import { resolve, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { canBeUndefined, componentOf } from "../types.js";
import { typeOf } from "../values.js";
import { argsDescribing } from "./debug-repairs.js";

/** A set of parts has a bit for each of the first 31, and the last bit for all the rest. */
export const ALL_PARTS = -1;
export const LAST_PART = 31;

/** The parts of a value that hold what the source says. It is given operands as they stand, before `resolve`. */
export type IntactParts = (value: Node) => number;

/** How many values are looked at for one `DebugValue`, so that long chains of insertions do not take quadratic room. */
const MAX_STEPS = 48;

/**
 * Puts `DebugValue`s of parts in the place of each whose value is not wholly intact: the values that it was put together
 * from, and an undefined value for each part that is lost. One of which nothing can be saved stays as it is.
 * @returns the new descriptions
 */
export function describeParts(program: Program, region: Region, intact: IntactParts): Set<Node> {
  const described = new Set<Node>();
  const isStale = (node: Node): boolean =>
    debugOpOf(node) === ShaderDebugInfo.DebugValue && canDescribeParts(node) && intact(subjectOf(node)) !== ALL_PARTS;
  if (!region.nodes.some(isStale)) return described;
  region.nodes = region.nodes.flatMap((node) => {
    if (!isStale(node)) return node;
    const salvage = new Salvage(program, intact);
    salvage.add(subjectOf(node), []);
    if (salvage.steps > MAX_STEPS || salvage.pieces.every(([value]) => value.op === Op.Undef)) return node;
    const lists = salvage.pieces.map(([value, path]) => argsDescribing(program, node, value, path));
    node.args = lists[0];
    const nodes = lists.map((args, i) => (i === 0 ? node : withArgs(program, node, args)));
    for (const it of nodes) described.add(it);
    return nodes;
  });
  return described;
}

/** Follows how a value was put together, and collects the pieces that are still intact. */
class Salvage {
  /** Each value, with the part of the whole that it is. A later one overrides that part of an earlier one. */
  readonly pieces: [value: Node, path: number[]][] = [];
  steps = 0;

  constructor(
    private readonly program: Program,
    private readonly intact: IntactParts,
  ) {}

  add(operand: Node, path: number[]): void {
    if (++this.steps > MAX_STEPS) return;
    const parts = this.intact(operand);
    const value = resolve(operand);
    const { op, args, literals } = value;
    if (parts === ALL_PARTS) return void this.pieces.push([value, path]);
    const type = typeOf(value);
    const count = partCount(type);
    if (parts !== 0 && count < LAST_PART) {
      const lost = Array.from({ length: count }, (_, i) => i).filter((i) => (parts & (1 << i)) === 0);
      // A wrong part that cannot be marked as lost would be shown.
      if (!lost.every((i) => canBeUndefined(componentOf(type, i)!))) return this.lose(type, path);
      this.pieces.push([value, path]);
      for (const i of lost) this.lose(componentOf(type, i)!, [...path, i]);
    } else if (parts !== 0 || count > MAX_STEPS) {
      this.lose(type, path);
    } else if (op === Op.CompositeInsert) {
      const [object, composite] = args;
      this.add(composite, path);
      this.add(object, [...path, ...literals]);
    } else if (op === Op.CompositeConstruct && args.length === count) {
      args.forEach((part, i) => this.add(part, [...path, i]));
    } else if ((op === Op.CompositeConstruct || op === Op.VectorShuffle) && type.op === Op.TypeVector) {
      this.addLanes(value, path);
    } else {
      this.lose(type, path);
    }
  }

  /** A lane of a vector has no id of its own, so it is saved only if it keeps its place or was put there by itself. */
  private addLanes(vector: Node, path: number[]): void {
    const { op, args, literals } = vector;
    const type = typeOf(vector);
    if (args.some((arg) => partCount(typeOf(arg)) > MAX_STEPS)) return this.lose(type, path);
    const given = args.flatMap((from) =>
      Array.from({ length: partCount(typeOf(from)) || 1 }, (_, lane) => ({ from, lane })),
    );
    const lanes = op === Op.VectorShuffle ? literals.map((at) => given.at(at)) : given;
    const base = lanes.find((it, i) => it?.lane === i && typeOf(it.from) === type)?.from;
    if (base) this.add(base, path);
    lanes.forEach((it, i) => {
      if (it && it.from === base && it.lane === i) return;
      const scalar = it && this.laneOf(it.from, it.lane);
      if (scalar) this.add(scalar, [...path, i]);
      else this.lose(componentOf(type)!, [...path, i]);
    });
  }

  /** The scalar in one lane of an operand, if some node holds it. */
  private laneOf(operand: Node, lane: number): Node | null {
    const value = resolve(operand);
    const count = partCount(typeOf(value));
    if (count === 0) return operand;
    if (value !== operand && this.intact(operand) !== ALL_PARTS) return null;
    if (isFixed(value)) return partOf(this.program, value, lane);
    return value.op === Op.CompositeConstruct && value.args.length === count ? value.args[lane] : null;
  }

  /** Tells the debugger that a part is unknown, where its type has an undef. */
  private lose(type: Node, path: number[]): void {
    if (canBeUndefined(type)) this.pieces.push([this.program.undef(type), path]);
  }
}
