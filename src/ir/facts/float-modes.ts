// How freely the arithmetic on floats may be changed. That depends on an instruction's decorations, on the widths of
// its floats, and on the execution modes and outputs of the entry points that reach it.
import { listFor } from "../../binary/get-or-insert.js";
import { isAggregateType, isVariable } from "../../spec/classes.js";
import { Capability, Decoration, GLSLstd450, Op, StorageClass } from "../../spec/generated/enums.js";
import { findDecoration } from "../attributes.js";
import { IrOp, resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { scalarTypeOf, widthOf } from "../types.js";
import { programCallGraph } from "./functions.js";
import { storageClassOf } from "./memory.js";
import { forbiddenByMode, Forbids, forbids } from "./restrictions.js";

// Sets of float widths are masks of `width / 8`. The limits on a function are two such sets in one number: the widths
// for which inexact identities are forbidden, and above them those for which evaluation is too.
const ALL_WIDTHS = 0xf;
const UNEVALUATED = 4;
const AS_WRITTEN = ALL_WIDTHS | (ALL_WIDTHS << UNEVALUATED);

const widthBit = (width: number): number => (width >> 3) & ALL_WIDTHS;

function limitsOf(forbidden: Forbids, widths: number): number {
  return (forbidden & Forbids.Identities ? widths : 0) | (forbidden & Forbids.Evaluation ? widths << UNEVALUATED : 0);
}

/** The width of the floats in a type, as a set. */
function widthsIn(type: Node | null): number {
  if (type === null) return 0;
  const scalar = scalarTypeOf(type);
  // Every other kind of type that computes with floats, such as a cooperative matrix, has them as its first arg.
  const inner = scalar.argCount > 0 ? scalar.arg(0) : scalar;
  return inner.op === Op.TypeFloat ? widthBit(widthOf(inner)) : 0;
}

/** These work on halves that no type of theirs shows. */
const hasHiddenHalves = (op: number): boolean =>
  op === Op.QuantizeToF16 || op === IrOp.Glsl + GLSLstd450.PackHalf2x16 || op === IrOp.Glsl + GLSLstd450.UnpackHalf2x16;

/** The widths of the floats that a node takes, gives or goes through. */
const widthsOf = ({ op, type, args }: Node): number =>
  args.reduce((widths, arg) => widths | widthsIn(arg.type), widthsIn(type) | (hasHiddenHalves(op) ? widthBit(16) : 0));

/** Whether it hands on bits as they are, whatever the modes. */
const onlyMoves = (op: number): boolean =>
  (op >= Op.VectorExtractDynamic && op <= Op.Transpose) || op === Op.Select || op === Op.Bitcast;

/** The output variables that are `Invariant`, or have such a member. */
function invariantOutputs({ globals }: Program): Set<Node> {
  const holders = new Set<Node>();
  const outputs = new Set<Node>();
  for (const node of globals) {
    const { op, decorations } = node;
    // Globals come before their users, so one walk leads from a member to its struct, pointer and variable.
    let isInvariant = decorations.length > 0 && decorations.some(({ kind }) => kind === Decoration.Invariant);
    if (holders.size > 0 && (isAggregateType(op) || op === Op.TypePointer || isVariable(op)))
      isInvariant ||=
        (node.type !== null && holders.has(node.type)) || node.args.some((arg) => holders.has(resolve(arg)));
    if (!isInvariant) continue;
    if (!isVariable(op)) holders.add(node);
    else if (storageClassOf(node) === StorageClass.Output) outputs.add(node);
  }
  return outputs;
}

/**
 * Reads the decorations of an instruction, and the execution modes of every entry point that can reach its function.
 *
 * An entry point with an `Invariant` output keeps all its float arithmetic as written. Another shader must get the same
 * bits from the same source, and what a rewrite finds there depends on the rest of that shader, such as on what was inlined.
 */
export class FloatModes {
  private readonly byFunction = new Map<Node, number>();
  /** The limits on every function: OpenCL allows no inexact identity unless it is asked for. */
  private readonly everywhere: number;
  /** The limits on the function that was entered; until then, those of all functions together. */
  private limits: number;

  constructor(program: Program) {
    const { capabilities } = program.dialect;
    const isKernel = capabilities.has(Capability.Kernel);
    this.limits = this.everywhere = isKernel ? ALL_WIDTHS : 0;

    const roots = new Map<number, Node[]>();
    const limit = (fn: Node, limits: number): void => {
      if (limits === 0) return;
      listFor(roots, limits).push(fn);
      this.limits |= limits;
    };
    // A mode for floats has a width as its literal, if it has any.
    for (const { fn, mode, literals } of program.modes)
      limit(fn, limitsOf(forbiddenByMode(mode), literals.length > 0 ? widthBit(literals[0]) : ALL_WIDTHS));
    const invariants = invariantOutputs(program);
    if (invariants.size > 0) {
      // An entry point need not list a variable until it is lifted, so one that none lists may belong to any.
      const unlisted = new Set(invariants);
      for (const entry of program.entryPoints) for (const variable of entry.interface) unlisted.delete(variable);
      for (const entry of program.entryPoints)
        if (unlisted.size > 0 || entry.interface.some((it) => invariants.has(it))) limit(entry.fn, AS_WRITTEN);
    }
    // The entry points that will call a shader library are not known yet.
    if (!isKernel && capabilities.has(Capability.Linkage))
      for (const { node } of program.exports()) if (node.op === Op.Function) limit(node, AS_WRITTEN);
    if (roots.size === 0) return;

    const calls = programCallGraph(program);
    for (const [limits, functions] of roots)
      for (const fn of calls.reachableFrom(functions)) this.byFunction.set(fn, (this.byFunction.get(fn) ?? 0) | limits);
  }

  /** Call this before asking about the nodes of `fn`. */
  enter(fn: Node): void {
    this.limits = this.everywhere | (this.byFunction.get(fn) ?? 0);
  }

  /** Whether the algebra of real numbers may be used on it, at a cost in rounding, signed zeros, infinities and NaNs. */
  mayRewriteFloat(node: Node): boolean {
    const barred = this.limits & ALL_WIDTHS;
    return !forbids(node, Forbids.Identities) && (barred === 0 || (barred & widthsOf(node)) === 0);
  }

  /** Whether `foldConstant` gives what the device may. It can be asked of any node, with or without floats. */
  mayFold(node: Node): boolean {
    if (forbids(node, Forbids.Evaluation)) return false;
    // The evaluator's way through a formula need not be the one that the device takes for the same code elsewhere.
    if (node.op >= IrOp.Glsl && findDecoration(node, Decoration.NoContraction)) return false;
    const barred = this.limits >> UNEVALUATED;
    return barred === 0 || onlyMoves(node.op) || (barred & widthsOf(node)) === 0;
  }
}
