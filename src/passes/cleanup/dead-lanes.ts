// Finds which parts of each vector, matrix, struct and array are ever read, and stops computing the others.
//
//   v = construct a, b; x = extract v, 0   =>   v = construct a, undef; x = extract v, 0
//
// The parts of a value are the bits of a mask, whose last bit stands for all further parts. Demand flows back from the
// nodes that need whole values, through params and through the nodes that keep parts apart. It must not make an undef of
// a type that has none, nor let a debugger show a part that it has spoiled.
import { withScratch, type Scratch } from "../../binary/scratch.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import { asCompositeInsert } from "../../ir/generated/operands.js";
import { appended, bodyOf, firstJumpArg, IrOp, resolve, type Label, type Node, type Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { ALL_PARTS as ALL, describeParts, forgetValue, LAST_PART as LAST } from "../../ir/rewrite/debug-values.js";
import { canBeUndefined } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { resolveArgs } from "../../ir/walk.js";
import { isConstant } from "../../spec/classes.js";
import { GLSLstd450, Op } from "../../spec/generated/enums.js";

/**
 * Skips insertions that nothing reads, and takes away the operands of insertions, shuffles and constructions that give only
 * unread parts. `sweep` then removes what computed them.
 */
export const removeDeadLanes: Pass = {
  name: "remove-dead-lanes",
  run: (program) => withScratch((scratch) => new Lanes(program, scratch).run()),
};

/** Which input of an `OpCompositeInsert` is the new part. */
const INSERTED = 0;

const bitOf = (part: number): number => 1 << Math.min(part, LAST);

const isVector = (value: Node): boolean => typeOf(value).op === Op.TypeVector;

const lanesOf = (value: Node): number => (isVector(value) ? partCount(typeOf(value)) : 1);

/** Whether each lane of the result depends only on that lane of each vector operand, whatever the other lanes hold. */
function isLanewise(op: number): boolean {
  if (op < IrOp.Glsl) {
    if (op >= Op.ConvertSToF && op <= Op.QuantizeToF16) return true;
    if (op >= Op.SNegate && op <= Op.FMul) return true;
    if (op >= Op.FDiv && op <= Op.VectorTimesScalar) return op === Op.FDiv || op >= Op.FRem;
    return (op >= Op.IsNan && op <= Op.FUnordGreaterThanEqual) || (op >= Op.ShiftRightLogical && op <= Op.Not);
  }
  const inst: GLSLstd450 = op - IrOp.Glsl;
  if (inst >= GLSLstd450.NMin) return inst <= GLSLstd450.NClamp;
  return inst <= GLSLstd450.InverseSqrt || (inst >= GLSLstd450.FMin && inst <= GLSLstd450.Fma);
}

/** Whether what such a node reads of its operands follows from what is read of it. */
function isTransparent(node: Node): boolean {
  const { op, type } = node;
  if (forbids(node, Forbids.Speculation)) return false;
  if (op === Op.CompositeInsert || op === Op.CompositeExtract) return true;
  if (op === Op.VectorShuffle || op === Op.CompositeConstruct)
    return partCount(typeOf(node)) > 0 && !node.args.some(hasUnknownLanes);
  return type !== null && type.op === Op.TypeVector && isLanewise(op);
}

const hasUnknownLanes = (value: Node): boolean => typeOf(value).op === Op.TypeVectorIdEXT;

class Lanes {
  /** Per value: the parts that are read. */
  private readonly read: Int32Array;
  /** Per param: what it is given. Per transparent node: its operands. */
  private readonly inputs: (Node[] | undefined)[];
  /** The insertions, shuffles and constructions, which are what can be trimmed. */
  private readonly builders: Node[] = [];
  /** The values that have `inputs`. */
  private readonly followed: Node[] = [];
  /** The regions that hold debug instructions. */
  private readonly described = new Set<Region>();
  private readonly work: Node[] = [];

  constructor(
    private readonly program: Program,
    scratch: Scratch,
  ) {
    this.read = scratch.table(program.context.size);
    this.inputs = new Array<undefined>(program.context.size);
  }

  run(): number {
    const { work, builders } = this;
    for (const fn of openFunctions(this.program)) this.scan(bodyOf(fn));
    if (builders.length === 0) return 0;
    while (work.length > 0) this.spread(work.pop()!);
    const users = this.described.size > 0 ? this.findUsers() : undefined;
    const trimmed = builders.filter((node) => this.read[node.index] !== 0 && this.trim(node));
    if (users && trimmed.length > 0) {
      const spoiled = new Set(trimmed);
      for (const node of spoiled) for (const user of users.get(node) ?? []) spoiled.add(user);
      for (const region of this.described) this.forgetPartial(region, spoiled);
    }
    return trimmed.length;
  }

  /** Demands all of each operand that is needed whole. It is hot, and notes regions, so it walks by itself. */
  private scan(region: Region): void {
    const { nodes } = region;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { op, target, control } = node;
      // How many of the first args are needed whole.
      let whole = node.argCount;
      if (target !== null) {
        this.give(node, (whole = firstJumpArg(node)), target);
      } else if (op === IrOp.Loop) {
        this.give(node, (whole = 0), control!.regions[0].entry);
      } else if (isTransparent(node)) {
        this.inputs[node.index] = node.args;
        this.followed.push(node);
        if (op === Op.CompositeInsert || op === Op.VectorShuffle || op === Op.CompositeConstruct)
          this.builders.push(node);
        whole = 0;
      } else if (isDebugNode(node)) {
        this.described.add(region);
        resolveArgs(node);
        whole = 0;
      }
      for (let a = 0; a < whole; a++) this.demand(node.arg(a), ALL);
      if (control !== null) for (let r = 0; r < control.regions.length; r++) this.scan(control.regions[r]);
    }
  }

  /** Notes the args from `first` on as inputs of a label's params. */
  private give(source: Node, first: number, label: Label): void {
    const { inputs } = this;
    for (let i = 0; i < label.paramCount; i++) {
      const param = label.params[i];
      const value = source.arg(first + i);
      const given = inputs[param.index];
      if (given === undefined) this.followed.push(param);
      inputs[param.index] = given === undefined ? [value] : appended(given, value);
    }
  }

  private demand(value: Node, parts: number): void {
    if (value.replacement !== null) value = resolve(value);
    const { index } = value;
    if ((parts & ~this.read[index]) === 0) return;
    this.read[index] |= parts;
    if (this.inputs[index] !== undefined) this.work.push(value);
  }

  /** Hands the demand for a value on to its inputs. */
  private spread(node: Node): void {
    const inputs = this.inputs[node.index]!;
    for (let i = 0, start = 0; i < inputs.length; i++) {
      this.demand(inputs[i], this.neededOf(node, i, start));
      start += this.widthIn(node, i);
    }
  }

  /** How many parts of a construction, or choices of a shuffle, operand `i` gives. */
  private widthIn(node: Node, i: number): number {
    const { op, args } = node;
    return op === Op.VectorShuffle || (op === Op.CompositeConstruct && isVector(node)) ? lanesOf(args[i]) : 1;
  }

  /**
   * The parts that `node` reads of its input `i`. `start` is the sum of the widths of the inputs before that one. It is hot,
   * so it reads operands by position.
   */
  private neededOf(node: Node, i: number, start: number): number {
    const { op, args, literals } = node;
    const parts = this.read[node.index];
    switch (op) {
      case IrOp.Param:
        return parts;
      case Op.CompositeExtract:
        return partCount(typeOf(args[i])) > 0 ? bitOf(literals[0]) : ALL;
      case Op.CompositeInsert: {
        const part = literals[0];
        const bit = bitOf(part);
        if (i === INSERTED) return parts & bit ? ALL : 0;
        const count = partCount(typeOf(node));
        const existing = count > 0 && count < LAST ? parts & ~(ALL << count) : parts;
        // The old part is not needed if it is replaced whole, and has a bit to itself.
        return literals.length === 1 && part < LAST && count > 0 ? existing & ~bit : existing;
      }
      case Op.CompositeConstruct: {
        const width = this.widthIn(node, i);
        if (width === 1) return parts & bitOf(start) ? ALL : 0;
        return start + width > LAST ? ALL : (parts >> start) & ~(ALL << width);
      }
      case Op.VectorShuffle: {
        const end = start + lanesOf(args[i]);
        let needed = 0;
        for (let lane = 0; lane < literals.length; lane++)
          if (parts & bitOf(lane) && literals[lane] >= start && literals[lane] < end)
            needed |= bitOf(literals[lane] - start);
        return needed;
      }
      default:
        return isVector(args[i]) ? parts : ALL;
    }
  }

  /** Skips an insertion or drops the operands that give only unread parts. Returns whether it changed the node. */
  private trim(node: Node): boolean {
    const { op, args } = node;
    if (op === Op.CompositeInsert && this.neededOf(node, INSERTED, 0) === 0) {
      if (node.replacement !== null) return false;
      node.replacement = asCompositeInsert(node).composite;
      return true;
    }
    let isChanged = false;
    for (let i = 0, start = 0; i < args.length; i++) {
      const arg = resolve(args[i]);
      const isUnread = this.neededOf(node, i, start) === 0;
      start += this.widthIn(node, i);
      // Dropping an operand pays only if something computes it.
      if (!isUnread || arg.op === Op.Undef || isConstant(arg.op) || !canBeUndefined(typeOf(arg))) continue;
      if (this.read[arg.index] !== 0 && op !== Op.CompositeInsert) continue;
      args[i] = this.program.undef(typeOf(arg));
      isChanged = true;
    }
    return isChanged;
  }

  /** Where a change to each value can spread. It resolves the inputs, so that a later replacement hides none of them. */
  private findUsers(): Map<Node, Node[]> {
    const users = new Map<Node, Node[]>();
    for (const node of this.followed) {
      const inputs = this.inputs[node.index]!;
      for (let i = 0; i < inputs.length; i++) {
        const input = (inputs[i] = resolve(inputs[i]));
        users.set(input, appended(users.get(input) ?? [], node));
      }
    }
    return users;
  }

  /** The unread parts of a spoiled value may no longer hold what the source says, and a debugger must not show them. */
  private forgetPartial(region: Region, spoiled: ReadonlySet<Node>): void {
    const intact = (value: Node): number => (spoiled.has(value) ? this.readParts(value) : ALL);
    const isPartial = (value: Node): boolean => intact(value) !== ALL;
    const described = describeParts(this.program, region, intact);
    region.nodes = region.nodes.filter(
      (node) =>
        !isDebugNode(node) || described.has(node) || !node.args.some(isPartial) || forgetValue(this.program, node),
    );
  }

  /** The parts of a value that are read, with the bits beyond its last part set, so that a whole value gives `ALL`. */
  private readParts(value: Node): number {
    const count = partCount(typeOf(value));
    const parts = this.read[value.index];
    if (parts === 0) return 0;
    return count === 0 ? ALL : count < LAST ? parts | (ALL << count) : parts;
  }
}
