import { Attribute } from "../../ir/attributes.js";
import type { PlacedNode } from "../../ir/facts/code-positions.js";
import { partCount, partIndex } from "../../ir/facts/composite-indices.js";
import { debugOpOf, extSetOf } from "../../ir/facts/debug-info.js";
import { findMemberDecoration } from "../../ir/facts/decorations.js";
import { openFunctions } from "../../ir/facts/frozen-functions.js";
import { firstIndex, hasFixedParts, Locals, type Local } from "../../ir/facts/local-variables.js";
import { OpaqueTypes } from "../../ir/facts/opaque-types.js";
import { bodyOf, EMPTY, resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { Budget } from "../../ir/rewrite/growth-budget.js";
import { componentOf, pointeeOf } from "../../ir/types.js";
import { isAggregateType } from "../../spec/classes.js";
import { Capability, Decoration, Op, ShaderDebugInfo, StorageClass } from "../../spec/generated/enums.js";

/** An access to the whole becomes one for each part. A variable may make this many, and more for each of its pointers. */
const FREE_ACCESSES = 1024;
const ACCESSES_PER_POINTER = 8;

/** Each round splits one level of nesting. */
const MAX_ROUNDS = 16;

/**
 * Splits a local struct or array into a variable for each part that is used, and those in turn. It does so where parts
 * are accessed, always by constant indices, and where the variable holds handles, which must not pass through phis with
 * the rest. Vectors and matrices stay whole: `promote` handles their parts.
 */
export const scalarReplace: Pass = {
  name: "scalar-replace",
  run(program) {
    const locals = new Locals(program);
    const opaque = new OpaqueTypes(program);
    const budget = new Budget(program);
    let changes = 0;
    for (const fn of openFunctions(program)) {
      let hasMore = bodyOf(fn).nodes.some(isAggregateVariable);
      for (let round = 0; hasMore && round < MAX_ROUNDS && locals.scan(fn); round++) {
        hasMore = false;
        for (const local of locals.all) {
          if (!canSplit(program, local, opaque, budget)) continue;
          if (new Split(locals, local).run()) hasMore = true;
          changes++;
        }
        locals.commit();
      }
    }
    return changes;
  },
};

function isAggregateVariable({ op, type }: Node): boolean {
  const pointee = op === Op.Variable ? pointeeOf(resolve(type!)) : undefined;
  return pointee !== undefined && isAggregateType(pointee.op);
}

/** Whether one of a local's pointers is to all of it. */
function isWhole(pointer: Node): boolean {
  while (pointer.op !== Op.Variable && pointer.args.length === firstIndex(pointer)) pointer = pointer.args[0];
  return pointer.op === Op.Variable;
}

/** The pointers that take the first step into a local. */
const firstSteps = ({ pointers }: Local): Node[] =>
  pointers.filter((it) => it.args.length > firstIndex(it) && isWhole(it.args[0]));

const ofWhole = (accesses: PlacedNode[]): PlacedNode[] => accesses.filter(({ node }) => isWhole(node.args[0]));

function canSplit(program: Program, local: Local, opaque: OpaqueTypes, budget: Budget): boolean {
  const { variable, type, pointers, loads, stores } = local;
  if (local.escapes || !isAggregateType(type.op) || partCount(type) === 0) return false;
  if (variable.args.some(({ op }) => op !== Op.ConstantComposite && op !== Op.ConstantNull && op !== Op.Undef))
    return false;
  if (pointers.some(({ op }) => op === Op.PtrCastToGeneric)) return false;
  const steps = firstSteps(local);
  if (steps.some((it) => partIndex(type, it.args[firstIndex(it)]) < 0)) return false;
  if (steps.length === 0 && !opaque.has(type)) return false;
  // In a kernel, an index may run past its own array into the next part.
  if (program.dialect.capabilities.has(Capability.Kernel) && !hasFixedParts(local)) return false;
  const [wholeLoads, wholeStores] = [ofWhole(loads).length, ofWhole(stores).length];
  const parts = wholeLoads > 0 ? partCount(type) : Math.min(partCount(type), steps.length);
  if ((wholeLoads + wholeStores) * parts > FREE_ACCESSES + ACCESSES_PER_POINTER * pointers.length) return false;
  // Each part has a variable, which mostly takes the place of a step, and its own loads, extractions, stores and remarks.
  return budget.take(parts * (1 + wholeLoads + 2 * wholeStores + local.remarks.length) - steps.length);
}

const KEPT_DECORATIONS: readonly Decoration[] = [
  Decoration.RelaxedPrecision,
  Decoration.AliasedPointer,
  Decoration.RestrictPointer,
];

class Split {
  private readonly program: Program;
  private readonly locals: Locals;
  private readonly local: Local;
  private readonly parts = new Map<number, Node>();

  constructor(locals: Locals, local: Local) {
    this.program = locals.program;
    this.locals = locals;
    this.local = local;
  }

  /** Returns whether any of the new variables is itself a struct or array. */
  run(): boolean {
    const { locals, local } = this;
    const loads = ofWhole(local.loads);
    const stores = ofWhole(local.stores);
    const dropped = local.pointers.filter(isWhole);
    const remarks = local.remarks.filter(({ args }) => args.some((it) => locals.ownerOf(it) === local && isWhole(it)));
    for (const step of firstSteps(local)) this.shorten(step);
    for (const { node } of loads) this.gather(node);
    // By now every part that is ever read has its variable.
    for (const { node } of stores) this.scatter(node);
    for (const remark of remarks) this.describe(remark);
    for (const node of [local.variable, ...dropped, ...remarks]) locals.remove(node);
    return [...this.parts.values()].some(isAggregateVariable);
  }

  private partType(index: number): Node {
    return componentOf(this.local.type, index)!;
  }

  private part(index: number): Node {
    let part = this.parts.get(index);
    if (part) return part;
    const { variable } = this.local;
    const type = this.partType(index);
    const initial = variable.args.map(({ op, args }) =>
      op === Op.ConstantComposite ? resolve(args[index]) : this.program.global(op, type),
    );
    const pointerType = this.program.pointerType(StorageClass.Function, type);
    const args = initial.filter(({ op }) => op !== Op.Undef);
    part = this.locals.insert(variable, Op.Variable, pointerType, args, variable.literals);
    part.decorations = this.decorationsOf(index);
    this.parts.set(index, part);
    return part;
  }

  private decorationsOf(index: number): readonly Attribute[] {
    const { variable, type } = this.local;
    if (findMemberDecoration(type, Decoration.RelaxedPrecision, index))
      return [Attribute.of(Decoration.RelaxedPrecision)];
    const kept = variable.decorations.filter(({ kind }) => KEPT_DECORATIONS.includes(kind));
    return kept.length > 0 ? kept : EMPTY;
  }

  private shorten(step: Node): void {
    const first = firstIndex(step);
    const part = this.part(partIndex(this.local.type, step.args[first]));
    if (step.args.length > first + 1) {
      step.args = [part, ...step.args.slice(1, first), ...step.args.slice(first + 1)];
    } else {
      step.replacement = part;
      this.locals.remove(step);
    }
  }

  private gather(load: Node): void {
    load.args = Array.from({ length: partCount(this.local.type) }, (_, index) =>
      this.locals.insert(load, Op.Load, this.partType(index), [this.part(index)]),
    );
    for (const part of load.args) part.decorations = load.decorations;
    load.op = Op.CompositeConstruct;
    load.literals = EMPTY;
  }

  private scatter(store: Node): void {
    const whole = resolve(store.args[1]);
    for (const [index, part] of this.parts) {
      const value = this.locals.insert(store, Op.CompositeExtract, this.partType(index), [whole], [index]);
      this.locals.insert(store, Op.Store, null, [part, value]);
    }
    this.locals.remove(store);
  }

  /** A `DebugDeclare` of the whole becomes one for each part, with its index, where the set has indices. */
  private describe(remark: Node): void {
    if (debugOpOf(remark) !== ShaderDebugInfo.DebugDeclare || extSetOf(remark.args[0]).alias !== "ShaderDebugInfo")
      return;
    for (const [index, part] of this.parts) {
      const args = [...remark.args.map((arg, i) => (i === 2 ? part : arg)), this.program.uint(index)];
      this.locals.insert(remark, remark.op, remark.type, args, remark.literals);
    }
  }
}
