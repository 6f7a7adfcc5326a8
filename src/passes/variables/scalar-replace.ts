// Splits a local struct or array into a variable for each part, so that `promote` can treat the parts one by one.
//
//   s = variable { float, int }       s0 = variable float; s1 = variable int
//   store s[0], a                     store s0, a
//   use (load s)                      use construct(load s0, load s1)
//
// It must not touch a variable that escapes or is volatile, or whose outermost level is indexed by anything but a constant
// in range.
import { SpirvError } from "../../error.js";
import type { PositionedNode } from "../../ir/facts/code-positions.js";
import { partCount, partIndex } from "../../ir/facts/composite-indices.js";
import { debugOpOf, isShaderDebugNode } from "../../ir/facts/debug-info.js";
import { decorationsOfPart } from "../../ir/facts/decorations.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { hasFixedParts, indexCountOf, LocalVariables, type Local } from "../../ir/facts/local-variables.js";
import { baseOf, firstIndexOf, pointerOf } from "../../ir/facts/memory.js";
import { asStore, asVariable } from "../../ir/generated/operands.js";
import { bodyOf, resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { argsDescribing } from "../../ir/rewrite/debug-values.js";
import { Budget } from "../../ir/rewrite/growth-budget.js";
import { PendingEdits } from "../../ir/rewrite/pending-edits.js";
import { componentOf, OpaqueTypes, pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { become, replaceArg } from "../../ir/walk.js";
import { isAggregateType } from "../../spec/classes.js";
import { Capability, Op, ShaderDebugInfo, StorageClass } from "../../spec/generated/enums.js";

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
export const scalarReplace: Pass = { name: "scalar-replace", run: (program) => splitLocals(program, Infinity) };

/** `scalarReplace` for only the structs and arrays that have at most `limit` members or elements. 0 means any number. */
export function scalarReplaceUpTo(limit: number): Pass {
  if (!(limit >= 0))
    throw new SpirvError("ir/argument", `the limit of scalarReplaceUpTo must be 0 or more, not ${limit}`);
  return { name: "scalar-replace", run: (program) => splitLocals(program, limit || Infinity) };
}

function splitLocals(program: Program, limit: number): number {
  const locals = new LocalVariables(program);
  const edits = new PendingEdits(program);
  const opaque = new OpaqueTypes(program);
  const budget = new Budget(program);
  let changes = 0;
  for (const fn of openFunctions(program)) {
    let hasMore = bodyOf(fn).nodes.some(isAggregateVariable);
    for (let round = 0; hasMore && round < MAX_ROUNDS && locals.scan(fn); round++) {
      hasMore = false;
      for (const local of locals.all) {
        if (partCount(local.type) > limit || !canSplit(program, local, opaque, budget)) continue;
        if (new VariableSplitter(program, edits, local).run(locals)) hasMore = true;
        changes++;
      }
      edits.commit(fn);
    }
  }
  return changes;
}

function isAggregateVariable(node: Node): boolean {
  const pointee = node.op === Op.Variable ? pointeeOf(typeOf(node)) : undefined;
  return pointee !== undefined && isAggregateType(pointee.op);
}

/** Whether one of a local's pointers is to all of it. */
function isWhole(pointer: Node): boolean {
  while (pointer.op !== Op.Variable && indexCountOf(pointer) === 0) pointer = baseOf(pointer);
  return pointer.op === Op.Variable;
}

/** The access chains that lead from the whole of a local into one of its parts. */
const firstSteps = ({ pointers }: Local): Node[] =>
  pointers.filter((it) => indexCountOf(it) > 0 && isWhole(baseOf(it)));

/** The part of the local that such a chain leads into, or -1 if that is not known. */
const partEnteredBy = (step: Node, { type }: Local): number => partIndex(type, step.arg(firstIndexOf(step.op)));

const ofWhole = (accesses: PositionedNode[]): PositionedNode[] =>
  accesses.filter(({ node }) => isWhole(pointerOf(node)));

/** Whether splitting is possible and worth it. If so, the growth is taken from the budget. */
function canSplit(program: Program, local: Local, opaque: OpaqueTypes, budget: Budget): boolean {
  const { variable, type, pointers, loads, stores } = local;
  if (local.escapes || !isAggregateType(type.op) || partCount(type) === 0) return false;
  const initial = asVariable(variable).initializer?.op ?? Op.Undef;
  if (initial !== Op.ConstantComposite && initial !== Op.ConstantNull && initial !== Op.Undef) return false;
  if (pointers.some(({ op }) => op === Op.PtrCastToGeneric)) return false;
  const steps = firstSteps(local);
  if (steps.some((step) => partEnteredBy(step, local) < 0)) return false;
  if (steps.length === 0 && !opaque.has(type)) return false;
  // In a kernel, an index may run past its own array into the next part.
  if (program.dialect.capabilities.has(Capability.Kernel) && !hasFixedParts(local)) return false;
  const [wholeLoads, wholeStores] = [ofWhole(loads).length, ofWhole(stores).length];
  const parts = wholeLoads > 0 ? partCount(type) : Math.min(partCount(type), steps.length);
  if ((wholeLoads + wholeStores) * parts > FREE_ACCESSES + ACCESSES_PER_POINTER * pointers.length) return false;
  // Each part has a variable, which mostly takes the place of a step, and its own loads, extractions, stores and declarations.
  return budget.take(parts * (1 + wholeLoads + 2 * wholeStores + local.weakUses.length) - steps.length);
}

/** Splits one local by one level. */
class VariableSplitter {
  /** The variables of the parts that have been asked for, by index. */
  private readonly parts = new Map<number, Node>();

  constructor(
    private readonly program: Program,
    private readonly edits: PendingEdits,
    private readonly local: Local,
  ) {}

  /** Returns whether any of the new variables is itself a struct or array. */
  run(locals: LocalVariables): boolean {
    const { local } = this;
    // These must be found before any chain is changed.
    const loads = ofWhole(local.loads);
    const stores = ofWhole(local.stores);
    const dropped = local.pointers.filter(isWhole);
    const weakUses = local.weakUses.filter(({ args }) =>
      args.some((it) => locals.ownerOf(it) === local && isWhole(it)),
    );
    for (const step of firstSteps(local)) this.shorten(step);
    for (const { node } of loads) this.splitLoad(node);
    // By now every part that is ever read has its variable.
    for (const { node } of stores) this.splitStore(node);
    for (const use of weakUses) this.splitDeclaration(use);
    for (const node of [local.variable, ...dropped, ...weakUses]) this.edits.remove(node);
    return [...this.parts.values()].some(isAggregateVariable);
  }

  private partType(index: number): Node {
    return componentOf(this.local.type, index)!;
  }

  /** The variable for a part, made on first use. */
  private part(index: number): Node {
    let part = this.parts.get(index);
    if (part) return part;
    const { variable } = this.local;
    const type = this.partType(index);
    // The args of a variable are its initializer, if it has one.
    const initial = variable.args.map(({ op, args }) =>
      op === Op.ConstantComposite ? resolve(args[index]) : this.program.global(op, type),
    );
    const pointerType = this.program.pointerType(StorageClass.Function, type);
    const args = initial.filter(({ op }) => op !== Op.Undef);
    part = this.edits.insert(variable, Op.Variable, pointerType, args, variable.literals);
    part.decorations = decorationsOfPart(variable, this.local.type, index);
    this.parts.set(index, part);
    return part;
  }

  /** Makes a chain start from the variable of the part that its first index selected. */
  private shorten(step: Node): void {
    const part = this.part(partEnteredBy(step, this.local));
    if (indexCountOf(step) > 1) {
      step.args = step.args.toSpliced(firstIndexOf(step.op), 1);
      replaceArg(step, baseOf(step), part);
    } else {
      step.replacement = part;
      this.edits.remove(step);
    }
  }

  private splitLoad(load: Node): void {
    const parts = Array.from({ length: partCount(this.local.type) }, (_, index) =>
      this.edits.insert(load, Op.Load, this.partType(index), [this.part(index)]),
    );
    for (const part of parts) part.decorations = load.decorations;
    become(load, Op.CompositeConstruct, parts);
  }

  private splitStore(store: Node): void {
    const { object } = asStore(store);
    for (const [index, part] of this.parts) {
      const value = this.edits.insert(store, Op.CompositeExtract, this.partType(index), [object], [index]);
      this.edits.insert(store, Op.Store, null, [part, value]);
    }
    this.edits.remove(store);
  }

  /** A `DebugDeclare` of the whole becomes one for each part, with its index, where the set has indices. */
  private splitDeclaration(use: Node): void {
    if (debugOpOf(use) !== ShaderDebugInfo.DebugDeclare || !isShaderDebugNode(use)) return;
    for (const [index, part] of this.parts)
      this.edits.insert(use, use.op, use.type, argsDescribing(this.program, use, part, [index]), use.literals);
  }
}
