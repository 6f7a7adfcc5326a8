import { findDecoration } from "../../ir/attributes.js";
import { isVisibleAt, nodeAfter, PlacedNode } from "../../ir/facts/code-positions.js";
import { literalPath } from "../../ir/facts/composite-indices.js";
import { debugOpOf } from "../../ir/facts/debug-info.js";
import { forbidsSubstitution } from "../../ir/facts/decorations.js";
import { openFunctions } from "../../ir/facts/frozen-functions.js";
import { hasFixedParts, indicesOf, Locals, type Local } from "../../ir/facts/local-variables.js";
import { OpaqueTypes } from "../../ir/facts/opaque-types.js";
import { Merge, ReachingStores, type Definition } from "../../ir/facts/reaching-stores.js";
import { EMPTY, IrOp, Loc, resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { canDescribeParts } from "../../ir/rewrite/debug-values.js";
import { Budget } from "../../ir/rewrite/growth-budget.js";
import { canBeGlobal } from "../../ir/values.js";
import { Decoration, Op, ShaderDebugInfo, StorageClass } from "../../spec/generated/enums.js";

/** Each round follows one more level of pointers held in variables. */
const MAX_ROUNDS = 16;

/** Without a limit on the operands of phis, n variables that are set in n cases would need n squared of them. */
const MAX_INPUTS_PER_ACCESS = 128;
/** So many operands of phis take about the room of the access that goes. */
const INPUTS_PER_INSTRUCTION = 4;

/**
 * Turns local variables into values: a load becomes the value last stored, with a param wherever stores meet and a load
 * follows. Parts of a variable are extracted and inserted. A variable stays if its address escapes, if it is volatile, if
 * anything but a vector is indexed by a variable, or if different handles or logical pointers would meet in a phi.
 * A variable that is never loaded goes with its stores. `DebugDeclare` becomes a `DebugValue` for each new value.
 */
export const promote: Pass = {
  name: "promote",
  run(program) {
    const promoter = new Promoter(program);
    for (const fn of openFunctions(program)) for (let round = 1; promoter.round(fn) && round < MAX_ROUNDS;) round++;
    return promoter.changes;
  },
};

/** Whether a value is the same handle wherever it is loaded. */
const isFixedLoad = ({ op, args }: Node): boolean =>
  op === Op.Load &&
  resolve(args[0]).op === Op.Variable &&
  resolve(args[0]).literals[0] === StorageClass.UniformConstant;

const isSameHandle = (a: Node, b: Node): boolean =>
  a === b || (isFixedLoad(a) && isFixedLoad(b) && resolve(a.args[0]) === resolve(b.args[0]));

/** The value that a variable has after a store, once a store to a part has been rewritten as an insertion. */
const valueAfter = ({ node }: PlacedNode): Node => (node.type === null ? resolve(node.args[1]) : node);

function rewrite(node: Node, op: Op, args: Node[], literals: readonly number[] = EMPTY): void {
  node.op = op;
  node.args = args;
  node.literals = literals;
}

class Promoter {
  changes = 0;
  private readonly program: Program;
  private readonly locals: Locals;
  private readonly reaching: ReachingStores;
  private readonly opaque: OpaqueTypes;
  private readonly budget: Budget;
  /** Whether the address of a local was held by a variable that has gone, so that it may no longer escape. */
  private hasFreedAddress = false;

  constructor(program: Program) {
    this.program = program;
    this.locals = new Locals(program);
    this.reaching = new ReachingStores(this.locals.positions);
    this.opaque = new OpaqueTypes(program);
    this.budget = new Budget(program);
  }

  /** Returns whether another round may find more. */
  round(fn: Node): boolean {
    const { locals } = this;
    if (!locals.scan(fn)) return false;
    if (this.splitCopies()) return true;
    const before = this.changes;
    let hasHandleLeft = false;
    this.hasFreedAddress = false;
    for (const local of locals.all) {
      if (local.escapes) continue;
      const isWanted = local.loads.length > 0 || local.remarks.length > 0;
      if (isWanted && (local.type.op === Op.TypeVector || hasFixedParts(local))) {
        if (this.promote(local)) continue;
        hasHandleLeft = true;
      }
      if (local.loads.length === 0) this.finish(local);
    }
    locals.commit();
    return this.hasFreedAddress || (hasHandleLeft && this.changes > before);
  }

  /** Makes a load and a store of each `OpCopyMemory` to or from a local. */
  private splitCopies(): boolean {
    const before = this.changes;
    for (const copy of this.locals.copies) {
      const [target, source] = copy.args;
      const [to, from] = [resolve(target.type!), resolve(source.type!)];
      if (to.op !== Op.TypePointer || from.op !== Op.TypePointer || resolve(to.args[0]) !== resolve(from.args[0]))
        continue;
      rewrite(copy, Op.Store, [target, this.locals.insert(copy, Op.Load, resolve(from.args[0]), [source])]);
      this.changes++;
    }
    this.locals.commit();
    return this.changes > before;
  }

  /** Returns false, and changes nothing, if handles would meet or the phis would be too large. */
  private promote(local: Local): boolean {
    const { reaching } = this;
    const { loads, stores, type } = local;
    this.locals.locate();
    reaching.enter(stores);
    // A store to a part reads the rest.
    const partial = local.pointers.length === 0 ? EMPTY : stores.filter((it) => indicesOf(it.node.args[0]).length > 0);
    const readers = partial.length === 0 ? loads : loads.concat(partial);
    const seen = readers.map((it) => reaching.before(it));
    const limit = this.opaque.has(type) ? Infinity : MAX_INPUTS_PER_ACCESS * (loads.length + stores.length);
    if (!reaching.complete(limit)) return false;
    let handles: (Node | undefined)[] | null = null;
    if (reaching.merges.length > 0 && this.opaque.has(type)) {
      const origins = partial.length === 0 ? this.findOrigins(local) : null;
      if (origins === null) return false;
      handles = this.bypassMerges(local, seen, origins);
      if (handles === null && !this.canPassHandles()) return false;
    }
    const { merges } = reaching;
    const phis = handles === null && merges.length > 0 ? reaching.inputCount / INPUTS_PER_INSTRUCTION : 0;
    const reports = Math.max(local.remarks.length - 1, 0) * (stores.length + merges.length);
    // Handles that bypass their merges have been loaded again already, so there is no way back.
    if (!this.budget.take(phis + reports - loads.length - stores.length) && handles === null) return false;
    for (const { node } of partial) node.type = type;
    if (handles === null) this.addParams(local);
    for (let i = 0; i < readers.length; i++)
      this.read(local, readers[i].node, handles?.[i] ?? this.valueOf(local, seen[i]));
    if (local.remarks.length > 0) this.describe(local);
    this.finish(local);
    return true;
  }

  private finish(local: Local): void {
    for (const { node } of local.stores) {
      if (node.op !== Op.Store) continue;
      this.hasFreedAddress ||= this.locals.ownerOf(resolve(node.args[1])) !== undefined;
      this.locals.remove(node);
    }
    this.locals.removeLocal(local);
    this.changes++;
  }

  private valueOf({ variable, type }: Local, definition: Definition): Node {
    if (definition === null) return variable.args.length > 0 ? variable.args[0] : this.program.undef(type);
    return definition instanceof Merge ? definition.value! : valueAfter(definition);
  }

  private addParams(local: Local): void {
    const { merges } = this.reaching;
    if (merges.length === 0) return;
    const relaxed = findDecoration(local.variable, Decoration.RelaxedPrecision);
    for (const merge of merges) merge.label.params.push((merge.value = this.program.node(IrOp.Param, local.type)));
    for (const merge of merges) {
      const { edges, inputs, loop } = merge;
      for (let i = 0; i < edges.length; i++) {
        const isDead = !edges[i].isLive && loop === null;
        edges[i].node.args.push(isDead ? this.program.undef(local.type) : this.valueOf(local, inputs[i]));
      }
      if (relaxed && inputs.some((it) => it !== inputs[0])) merge.value!.decorations = [relaxed];
    }
  }

  /** Rewrites a load, or a store to a part, now that `whole` is known to be in the variable. */
  private read({ type }: Local, node: Node, whole: Node): void {
    const indices = indicesOf(node.args[0]);
    if (indices.length > 0) {
      const path = literalPath(type, indices);
      if (node.op === Op.Load) {
        if (path) rewrite(node, Op.CompositeExtract, [whole], path);
        else rewrite(node, Op.VectorExtractDynamic, [whole, indices[0]]);
      } else if (path) rewrite(node, Op.CompositeInsert, [node.args[1], whole], path);
      else rewrite(node, Op.VectorInsertDynamic, [whole, node.args[1], indices[0]]);
    } else if (forbidsSubstitution(node, whole)) {
      rewrite(node, Op.CopyObject, [whole]);
    } else {
      node.replacement = whole;
      this.locals.remove(node);
    }
  }

  /** For each merge that any store reaches, one such store; `null` if they store different values. */
  private findOrigins({ variable }: Local): Map<Merge, PlacedNode> | null {
    const origins = new Map<Merge, PlacedNode>();
    const users = new Map<Merge, Merge[]>(this.reaching.merges.map((merge) => [merge, []]));
    const pending: [Merge, PlacedNode][] = [];
    for (const merge of this.reaching.merges) {
      for (const input of merge.inputs) {
        if (input instanceof Merge) users.get(input)!.push(merge);
        else if (input !== null) pending.push([merge, input]);
        else if (variable.args.length > 0) return null;
      }
    }
    for (const [merge, store] of pending) {
      const known = origins.get(merge);
      if (known && !isSameHandle(valueAfter(known), valueAfter(store))) return null;
      if (known) continue;
      origins.set(merge, store);
      for (const user of users.get(merge)!) pending.push([user, store]);
    }
    return origins;
  }

  /** The handle for each load that sees a merge, if all can be named or loaded again on the spot. */
  private bypassMerges(
    { loads, type }: Local,
    seen: Definition[],
    origins: Map<Merge, PlacedNode>,
  ): (Node | undefined)[] | null {
    const isInReach = (store: PlacedNode, load: PlacedNode): boolean =>
      isVisibleAt(store, load) || canBeGlobal(valueAfter(store)) || valueAfter(store).op === Op.FunctionParameter;
    const stores = seen.map((it) => (it instanceof Merge ? origins.get(it) : undefined));
    if (stores.some((it, i) => it && !isInReach(it, loads[i]) && !isFixedLoad(valueAfter(it)))) return null;
    return loads.map((load, i) => {
      const store = stores[i];
      if (!store) return seen[i] instanceof Merge ? this.program.undef(type) : undefined;
      const value = valueAfter(store);
      if (isInReach(store, load)) return value;
      const again = this.locals.insert(load.node, Op.Load, value.type, [resolve(value.args[0])], value.literals);
      again.decorations = value.decorations;
      return again;
    });
  }

  /** Whether every merge just hands on one value, so that its param is never written as a phi. */
  private canPassHandles(): boolean {
    return this.reaching.merges.every(({ loop, inputs, edges }) => {
      const live = inputs
        .filter((_, i) => edges[i].isLive)
        .map((it) => (it instanceof PlacedNode ? valueAfter(it) : it));
      return loop === null && live.every((it) => it !== null && it === live[0]);
    });
  }

  /** Tells the debugger each value that a declared variable takes. */
  private describe(local: Local): void {
    const { variable, stores } = local;
    for (const declare of local.remarks) {
      if (debugOpOf(declare) !== ShaderDebugInfo.DebugDeclare || declare.args[2] !== variable) continue;
      // Unlike a declaration, a value takes only constant indices.
      if (!declare.args.slice(4).every(({ op }) => op === Op.Constant)) continue;
      const report = (anchor: Node, loc: Loc | null, value: Node, path: readonly number[] = EMPTY): void => {
        const args = declare.args.map((arg, i) => (i === 2 ? value : arg));
        for (const index of path) args.push(this.program.uint(index));
        const node = this.locals.insert(anchor, declare.op, declare.type, args, [ShaderDebugInfo.DebugValue]);
        node.loc = new Loc(loc?.line ?? null, loc?.debugLine, declare.loc?.scope);
      };
      if (variable.args.length > 0) report(declare, declare.loc, variable.args[0]);
      for (const store of stores) {
        // The part that is stored often outlives the whole that it is inserted into.
        const { op, args, literals, loc } = store.node;
        if (op === Op.CompositeInsert && canDescribeParts(declare)) report(nodeAfter(store), loc, args[0], literals);
        else report(nodeAfter(store), loc, valueAfter(store));
      }
      for (const { next, value } of this.reaching.merges) if (value) report(next, next.loc, value);
    }
  }
}
