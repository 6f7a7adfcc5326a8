// Decides which values of a function become halves. Relaxed arithmetic does. Moves and comparisons follow it where that
// saves conversions, and only where it loses no precision that the module asked for.
import { listFor } from "../../binary/get-or-insert.js";
import { laneType, valueOf } from "../../ir/composite-constants.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { hasOnlyPrecision, isRelaxed } from "../../ir/facts/decorations.js";
import { paramsFedBy } from "../../ir/facts/jumps.js";
import type { Node } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { typeOf } from "../../ir/values.js";
import { visit } from "../../ir/visit.js";
import { Op } from "../../spec/generated/enums.js";
import { FloatRole, floatRoleOf, hasFloats } from "./float-ops.js";

const LARGEST_HALF = 65504;
const SMALLEST_NORMAL_HALF = 2 ** -14;
/** The low bits of a float's fraction, which a half lacks. */
const LOST_BITS = 0x1fff;

/** The numbers in a constant of 32-bit floats; nothing for any other value. */
export function numbersIn(value: Node): Float32Array | undefined {
  const lanes = valueOf(value)?.lanes;
  return lanes && new Float32Array(Uint32Array.from(lanes, Number).buffer);
}

const fitsHalf = (x: number): boolean =>
  x === 0 || !Number.isFinite(x) || (Math.abs(x) >= SMALLEST_NORMAL_HALF && Math.abs(x) <= LARGEST_HALF);

/** Whether `user` may take this value as a constant half. Unless it is relaxed, that must be the very same number. */
function isHalfConstant(value: Node, user: Node): boolean {
  const isFit = (bits: number | bigint): boolean => isRelaxed(user) || (Number(bits) & LOST_BITS) === 0;
  return value.op === Op.Undef || (valueOf(value)?.lanes.every(isFit) ?? false);
}

/** What takes arg `index` of a node: a param if the node passes it to one, or else the node itself. */
export function receiverOf(node: Node, index: number): Node {
  const params = paramsFedBy(node);
  const place = index - (node.argCount - params.length);
  return place >= 0 ? params[place] : node;
}

type Edges = (node: Node) => readonly Node[];

/** The members of `within` that edges lead to from `starts`, without leaving it. */
function reach(starts: Iterable<Node>, edges: Edges, within: ReadonlySet<Node>): Set<Node> {
  const found = new Set<Node>();
  for (let stack = [...starts], node; (node = stack.pop());) {
    for (const next of edges(node)) {
      if (!within.has(next) || found.has(next)) continue;
      found.add(next);
      stack.push(next);
    }
  }
  return found;
}

/** The flow of 32-bit floats in one function. */
export class FloatFlow {
  private readonly inputs = new Map<Node, Node[]>();
  private readonly users = new Map<Node, Node[]>();
  /** The nodes and params that have a role, and no decoration that a half could not carry. */
  readonly roles = new Map<Node, FloatRole>();

  constructor(program: Program, fn: Node) {
    const classify = (node: Node): void => {
      const role = floatRoleOf(node);
      // A part of a struct or an array keeps the type that it has there.
      const isPlain = (arg: Node): boolean => arg.type !== null && laneType(typeOf(arg)) !== undefined;
      if (role !== undefined && hasOnlyPrecision(node) && node.args.every(isPlain)) this.roles.set(node, role);
    };
    const link = (node: Node): void => {
      classify(node);
      if (isDebugNode(node)) return;
      node.args.forEach((arg, index) => {
        if (!hasFloats(arg, 32)) return;
        const receiver = receiverOf(node, index);
        listFor(this.inputs, receiver).push(arg);
        listFor(this.users, arg).push(receiver);
      });
    };
    visit(program, { node: link, param: classify }, fn);
  }

  inputsOf(node: Node): readonly Node[] {
    return this.inputs.get(node) ?? [];
  }

  usersOf(node: Node): readonly Node[] {
    return this.users.get(node) ?? [];
  }
}

/** The nodes and params that will work on halves. */
export function chooseHalves(flow: FloatFlow): Set<Node> {
  const inputsOf: Edges = (node) => flow.inputsOf(node);
  const usersOf: Edges = (node) => flow.usersOf(node);
  const halves = new Set<Node>();
  const followers = new Set<Node>();
  for (const [node, role] of flow.roles) {
    // A constant such as 1e6 or 1e-8 would become infinity or zero.
    if (role === FloatRole.Wide || inputsOf(node).some((it) => numbersIn(it)?.every(fitsHalf) === false)) continue;
    if (role !== FloatRole.Arithmetic) followers.add(node);
    else if (isRelaxed(node)) halves.add(node);
  }
  const fed = reach(halves, usersOf, followers);
  // These stand between two pieces of arithmetic on halves, where a float would cost a pair of conversions.
  const between = reach(halves, inputsOf, fed);
  for (const node of between) if (isRelaxed(node)) halves.add(node);

  /** Adds the most candidates such that each has only halves and what `isFree` accepts on one side. Cycles may stay. */
  function addClosed(from: Set<Node>, side: Edges, otherSide: Edges, isFree?: typeof isHalfConstant): void {
    const candidates = new Set([...from].filter((it) => !halves.has(it)));
    const isOpen = (node: Node): boolean =>
      side(node).some((it) => !halves.has(it) && !candidates.has(it) && !isFree?.(it, node));
    const open = new Set([...candidates].filter(isOpen));
    const spoiled = reach(open, otherSide, candidates);
    for (const node of candidates) if (!open.has(node) && !spoiled.has(node)) halves.add(node);
  }
  // Nothing is lost if only halves come in, or if all that goes out would be converted anyway.
  addClosed(fed, inputsOf, usersOf, isHalfConstant);
  addClosed(between, usersOf, inputsOf);
  return halves;
}
