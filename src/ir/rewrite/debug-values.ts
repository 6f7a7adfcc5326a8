// Keeps debug information true as code changes. First, what a debugger can still be shown of a composite that a pass has
// removed, or has left right only in some of its parts.
//
//   v = construct(a, b)      (removed)
//   DebugValue x, v          DebugValue x, a, [0]
//                            DebugValue x, b, [1]
//
// This file reads args as they stand and not as named operands, which are resolved: whether a value is intact is a fact
// about the node that was named, not about its replacement.
import { isVariable } from "../../spec/classes.js";
import { Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import { withArgs } from "../clone.js";
import { isFixed, partOf } from "../composite-constants.js";
import { partCount } from "../facts/composite-indices.js";
import { canDescribeParts, debugOpOf, isDebugNode, isOldestDebugNode, isShaderDebugNode } from "../facts/debug-info.js";
import { SUBJECT, subjectOf } from "../facts/debug-info.js";
import { asDebugGlobalVariable, asExtInst } from "../generated/operands.js";
import { EMPTY, resolve, type Node, type Region } from "../nodes.js";
import type { Program } from "../program.js";
import { canBeUndefined, componentOf } from "../types.js";
import { typeOf } from "../values.js";
import { rewriteNodes } from "../walk.js";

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

// Edits that keep debug information true after a pass has moved or removed what it describes.

/** The args for a description of `subject` as the same source variable, or as the part of it at `path`. */
export function argsDescribing(program: Program, description: Node, subject: Node, path: readonly number[]): Node[] {
  return description.args.with(SUBJECT, subject).concat(path.map((index) => program.uint(index)));
}

/** Puts `DebugInfoNone` wherever the debug information among the globals names something that was optimized away. */
export function forgetInGlobals(program: Program, isGone: (arg: Node) => boolean): void {
  const isStale = (node: Node): boolean => isDebugNode(node) && node.args.some(isGone);
  const { globals } = program;
  if (!globals.some(isStale)) return;

  // Listed anew, so that each DebugInfoNone stands before its first use.
  program.globals = [];
  const nones = new Map<Node, Node>();
  for (const node of globals) {
    if (isStale(node)) {
      const { set } = asExtInst(node);
      if (!nones.has(set))
        nones.set(set, program.global(Op.ExtInst, typeOf(node), [set], [ShaderDebugInfo.DebugInfoNone]));
      node.args = node.args.map((arg) => (isGone(arg) ? nones.get(set)! : arg));
    }
    program.globals.push(node);
  }
}

/** A `DebugDeclare` that says of a local what a `DebugGlobalVariable` said of the global that it was. */
export function declareAsLocal(program: Program, description: Node, variable: Node): Node {
  const { set, operands, literals } = asExtInst(description);
  const global = (own: readonly Node[], words: number[]): Node =>
    program.global(Op.ExtInst, description.type, [set, ...own], words);
  // A local has the operands of a global up to the parent, and then its flags. In the two older sets the line, column
  // and flags are literals, which leaves four ids, and in the oldest a local has no flags.
  let local: Node;
  if (isShaderDebugNode(description)) {
    const { name, type, source, line, column, parent, flags } = asDebugGlobalVariable(description);
    local = global([name, type, source, line, column, parent, flags], [ShaderDebugInfo.DebugLocalVariable]);
  } else {
    local = global(operands.slice(0, 4), [
      ShaderDebugInfo.DebugLocalVariable,
      ...literals.slice(0, isOldestDebugNode(description) ? 2 : 3),
    ]);
  }
  return program.node(
    Op.ExtInst,
    description.type,
    [set, local, variable, global([], [ShaderDebugInfo.DebugExpression])],
    [ShaderDebugInfo.DebugDeclare],
  );
}

/** Removes each `DebugDeclare` whose pointer has become something other than a variable or a param, such as an access chain. */
export function dropIndirectDeclares(region: Region): void {
  rewriteNodes(region, (node) => {
    if (debugOpOf(node) !== ShaderDebugInfo.DebugDeclare) return undefined;
    const { op } = resolve(subjectOf(node));
    return isVariable(op) || op === Op.FunctionParameter ? undefined : EMPTY;
  });
}

/**
 * Makes a `DebugValue` say that its value is gone, so that a debugger does not show the one before. Returns false for a node
 * that cannot say so, and must be removed instead.
 */
export function forgetValue(program: Program, node: Node): boolean {
  if (debugOpOf(node) !== ShaderDebugInfo.DebugValue) return false;
  const type = typeOf(subjectOf(node));
  if (!canBeUndefined(type)) return false;
  node.args[SUBJECT] = program.undef(type);
  return true;
}
