// Turns local variables into values, as "mem2reg" does. A load becomes the value last stored, and a label at which
// different stores meet gets a param, if a load follows it.
//
//   x = variable
//   store x, a                    x1 = if c { jump b } else { jump a }
//   if c { store x, b }           use x1
//   use (load x)
//
// An access to a part becomes an extraction or an insertion, and a `DebugDeclare` becomes a `DebugValue` for each new value.
// It must not touch a variable that escapes or is volatile, and it makes no phi of an opaque type.
import { findDecoration } from "../../ir/attributes.js";
import { isVisibleAt, nodeAfter, PositionedNode } from "../../ir/facts/code-positions.js";
import { literalPath } from "../../ir/facts/composite-indices.js";
import { canDescribeParts, debugOpOf, subjectOf } from "../../ir/facts/debug-info.js";
import { forbidsSubstitution } from "../../ir/facts/decorations.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { hasFixedParts, indicesOf, LocalVariables, type Local } from "../../ir/facts/local-variables.js";
import { hasInitializer, isVariableIn, pointerOf, storedBy } from "../../ir/facts/memory.js";
import { MemoryPhi, ReachingStores, type Definition } from "../../ir/facts/reaching-stores.js";
import { asCompositeInsert, asCopyMemory, asDebugDeclare, asVariable } from "../../ir/generated/operands.js";
import { EMPTY, IrOp, Loc, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { argsDescribing } from "../../ir/rewrite/debug-values.js";
import { Budget } from "../../ir/rewrite/growth-budget.js";
import { PendingEdits } from "../../ir/rewrite/pending-edits.js";
import { OpaqueTypes, pointeeOf } from "../../ir/types.js";
import { canBeGlobal, typeOf } from "../../ir/values.js";
import { become } from "../../ir/walk.js";
import { Decoration, Op, ShaderDebugInfo, StorageClass } from "../../spec/generated/enums.js";

/** Each round follows one more level of pointers held in variables. */
const MAX_ROUNDS = 16;

/** Without a limit on the operands of phis, n variables that are set in n cases would need n squared of them. */
const MAX_INPUTS_PER_ACCESS = 128;
/** For the growth budget: how many operands of phis take about the room of one instruction. */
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

/** The descriptor variable that a value is loaded from, if it is. Every load of one gives the same handle. */
const descriptorOf = (value: Node): Node | undefined =>
  value.op === Op.Load && isVariableIn(pointerOf(value), StorageClass.UniformConstant) ? pointerOf(value) : undefined;

const isSameHandle = (a: Node, b: Node): boolean =>
  a === b || (descriptorOf(a) !== undefined && descriptorOf(a) === descriptorOf(b));

/** The value that a variable has after a store. A store to a part has a type, since it becomes the insertion itself. */
const valueAfter = ({ node }: PositionedNode): Node => (node.type === null ? storedBy(node) : node);

/** For each phi that any store reaches, one such store; `null` if different handles meet in a phi. */
function findOrigins({ variable }: Local, phis: readonly MemoryPhi[]): Map<MemoryPhi, PositionedNode> | null {
  const origins = new Map<MemoryPhi, PositionedNode>();
  const users = new Map<MemoryPhi, MemoryPhi[]>(phis.map((phi) => [phi, []]));
  const pending: [MemoryPhi, PositionedNode][] = [];
  for (const phi of phis) {
    for (const input of phi.inputs) {
      if (input instanceof MemoryPhi) users.get(input)!.push(phi);
      else if (input !== null) pending.push([phi, input]);
      else if (hasInitializer(variable)) return null;
    }
  }
  for (const [phi, store] of pending) {
    const known = origins.get(phi);
    if (known && !isSameHandle(valueAfter(known), valueAfter(store))) return null;
    if (known) continue;
    origins.set(phi, store);
    for (const user of users.get(phi)!) pending.push([user, store]);
  }
  return origins;
}

/** Whether every edge that can run brings the very same value, so that its param is never written as an `OpPhi`. */
function passesOneValue({ loop, inputs, edges }: MemoryPhi): boolean {
  const live = inputs
    .filter((_, i) => edges[i].isLive)
    .map((it) => (it instanceof PositionedNode ? valueAfter(it) : it));
  return loop === null && live.every((it) => it !== null && it === live[0]);
}

class Promoter {
  changes = 0;
  private readonly locals: LocalVariables;
  private readonly edits: PendingEdits;
  private readonly opaque: OpaqueTypes;
  private readonly budget: Budget;
  /** The param that each phi has become. */
  private readonly params = new Map<MemoryPhi, Node>();
  /** Whether the address of a local was held by a variable that has gone, so that it may no longer escape. */
  private hasFreedAddress = false;

  constructor(private readonly program: Program) {
    this.locals = new LocalVariables(program);
    this.edits = new PendingEdits(program);
    this.opaque = new OpaqueTypes(program);
    this.budget = new Budget(program);
  }

  /** Returns whether another round may find more. */
  round(fn: Node): boolean {
    const { locals, edits } = this;
    if (!locals.scan(fn)) return false;
    const before = this.changes;
    for (const copy of locals.copies) this.splitCopy(copy);
    const mayFindMore = this.changes > before || this.promoteAll();
    edits.commit(fn);
    return mayFindMore;
  }

  /** Makes a load and a store of an `OpCopyMemory`, which the next round can follow. */
  private splitCopy(copy: Node): void {
    const { target, source } = asCopyMemory(copy);
    const type = pointeeOf(typeOf(source));
    if (type === undefined || type !== pointeeOf(typeOf(target))) return;
    become(copy, Op.Store, [target, this.edits.insert(copy, Op.Load, type, [source])]);
    this.changes++;
  }

  /** Returns whether that may have freed a variable that stays: its address, or the handles that it is given. */
  private promoteAll(): boolean {
    const before = this.changes;
    let hasFailed = false;
    this.hasFreedAddress = false;
    for (const local of this.locals.all) {
      if (local.escapes) continue;
      const isObserved = local.loads.length > 0 || local.weakUses.length > 0;
      if (isObserved && (local.type.op === Op.TypeVector || hasFixedParts(local))) {
        if (this.promote(local)) continue;
        hasFailed = true;
      }
      if (local.loads.length === 0) this.remove(local);
    }
    return this.hasFreedAddress || (hasFailed && this.changes > before);
  }

  /** Returns false, and changes nothing, if handles would meet or the phis would be too large. */
  private promote(local: Local): boolean {
    const { loads, stores, type, pointers, weakUses } = local;
    const reaching = new ReachingStores(this.locals.locate(), stores);
    const { phis } = reaching;
    // A store to a part reads the rest.
    const partial = pointers.length === 0 ? EMPTY : stores.filter(({ node }) => indicesOf(pointerOf(node)).length > 0);
    const readers = partial.length === 0 ? loads : loads.concat(partial);
    const seen = readers.map((it) => reaching.before(it));
    const accesses = loads.length + stores.length;
    const isOpaque = this.opaque.has(type);
    if (!reaching.complete(isOpaque ? Infinity : MAX_INPUTS_PER_ACCESS * accesses)) return false;

    let handles: (Node | undefined)[] | null = null;
    if (isOpaque && phis.length > 0) {
      const origins = partial.length === 0 ? findOrigins(local, phis) : null;
      if (origins === null) return false;
      handles = this.bypassPhis(local, seen, origins);
      if (handles === null && !phis.every(passesOneValue)) return false;
    }

    const inputs = handles === null ? phis.reduce((sum, { edges }) => sum + edges.length, 0) : 0;
    const debugValues = Math.max(weakUses.length - 1, 0) * (stores.length + phis.length);
    // Handles that bypass their phis have been loaded again already, so there is no way back.
    if (!this.budget.take(inputs / INPUTS_PER_INSTRUCTION + debugValues - accesses) && handles === null) return false;

    for (const { node } of partial) node.type = type;
    if (handles === null) this.addParams(local, phis);
    for (let i = 0; i < readers.length; i++)
      this.rewriteAccess(local, readers[i].node, handles?.[i] ?? this.valueOf(local, seen[i]));
    for (const use of weakUses) this.describe(local, use, handles === null ? phis : EMPTY);
    this.remove(local);
    return true;
  }

  /** Removes a variable that is no longer loaded, with the stores that have not become insertions. */
  private remove(local: Local): void {
    for (const { node } of local.stores) {
      if (node.op !== Op.Store) continue;
      this.hasFreedAddress ||= this.locals.ownerOf(storedBy(node)) !== undefined;
      this.edits.remove(node);
    }
    this.edits.removeLocal(local);
    this.changes++;
  }

  private valueOf({ variable, type }: Local, definition: Definition): Node {
    if (definition === null) return asVariable(variable).initializer ?? this.program.undef(type);
    return definition instanceof MemoryPhi ? this.params.get(definition)! : valueAfter(definition);
  }

  private addParams(local: Local, phis: readonly MemoryPhi[]): void {
    const { program, params } = this;
    const relaxed = findDecoration(local.variable, Decoration.RelaxedPrecision);
    // Phis are inputs of each other, so all the params come first.
    for (const phi of phis) {
      const param = program.node(IrOp.Param, local.type);
      if (relaxed && phi.inputs.some((it) => it !== phi.inputs[0])) param.decorations = [relaxed];
      phi.label.params.push(param);
      params.set(phi, param);
    }
    for (const { edges, inputs, loop } of phis) {
      for (let i = 0; i < edges.length; i++) {
        const isDead = !edges[i].isLive && loop === null;
        edges[i].node.addArg(isDead ? program.undef(local.type) : this.valueOf(local, inputs[i]));
      }
    }
  }

  /** Rewrites a load, or a store to a part, now that `whole` is known to be in the variable. */
  private rewriteAccess({ type }: Local, access: Node, whole: Node): void {
    const indices = indicesOf(pointerOf(access));
    if (indices.length > 0) {
      // Without a path, it is a vector with one index that is not constant.
      const path = literalPath(type, indices);
      if (access.op === Op.Load) {
        if (path) become(access, Op.CompositeExtract, [whole], path);
        else become(access, Op.VectorExtractDynamic, [whole, ...indices]);
      } else if (path) become(access, Op.CompositeInsert, [storedBy(access), whole], path);
      else become(access, Op.VectorInsertDynamic, [whole, storedBy(access), ...indices]);
    } else if (forbidsSubstitution(access, whole)) {
      become(access, Op.CopyObject, [whole]);
    } else {
      access.replacement = whole;
      this.edits.remove(access);
    }
  }

  /**
   * Gives each load that sees a phi the one handle that reaches it: that value if it is visible there, or else a new load
   * of its descriptor. Returns `null`, and changes nothing, if some load can have neither.
   */
  private bypassPhis(
    { loads, type }: Local,
    seen: Definition[],
    origins: Map<MemoryPhi, PositionedNode>,
  ): (Node | undefined)[] | null {
    const isInReach = (store: PositionedNode, load: PositionedNode): boolean =>
      isVisibleAt(store, load) || canBeGlobal(valueAfter(store)) || valueAfter(store).op === Op.FunctionParameter;
    const stores = seen.map((it) => (it instanceof MemoryPhi ? origins.get(it) : undefined));
    if (stores.some((it, i) => it && !isInReach(it, loads[i]) && !descriptorOf(valueAfter(it)))) return null;
    return loads.map((load, i) => {
      const store = stores[i];
      if (!store) return seen[i] instanceof MemoryPhi ? this.program.undef(type) : undefined;
      const value = valueAfter(store);
      if (isInReach(store, load)) return value;
      const again = this.edits.insert(load.node, Op.Load, value.type, [pointerOf(value)], value.literals);
      again.decorations = value.decorations;
      return again;
    });
  }

  /** If `declare` is a `DebugDeclare` of the variable, tells the debugger each value that the variable takes. */
  private describe({ variable, stores }: Local, declare: Node, phis: readonly MemoryPhi[]): void {
    if (debugOpOf(declare) !== ShaderDebugInfo.DebugDeclare || subjectOf(declare) !== variable) return;
    // Unlike a declaration, a value takes only constant indices.
    if (!asDebugDeclare(declare).indexes.every(({ op }) => op === Op.Constant)) return;
    const report = (anchor: Node, loc: Loc | null, value: Node, path: readonly number[] = EMPTY): void => {
      const args = argsDescribing(this.program, declare, value, path);
      const node = this.edits.insert(anchor, declare.op, declare.type, args, [ShaderDebugInfo.DebugValue]);
      node.loc = new Loc(loc?.line ?? null, loc?.debugLine, declare.loc?.scope);
    };
    const { initializer } = asVariable(variable);
    if (initializer) report(declare, declare.loc, initializer);
    for (const store of stores) {
      // The part that is stored often outlives the whole that it is inserted into.
      const { node } = store;
      const part = node.op === Op.CompositeInsert && canDescribeParts(declare) ? asCompositeInsert(node) : undefined;
      report(nodeAfter(store), node.loc, part?.object ?? valueAfter(store), part?.indexes);
    }
    for (const phi of phis) report(phi.next, phi.next.loc, this.params.get(phi)!);
  }
}
