// Replaces calls with the bodies of their callees.
//
//   f(p) { return p + 1 }   r = call f, x   =>   r = x + 1
//
// A callee's variables move to the start of its caller. It must leave calls to recursive, imported, weak and `DontInline`
// functions, and it must not put a discard into a continuing region or lose a decoration of a param.
import { stronglyConnected } from "../../../analysis/graph.js";
import { findDecoration } from "../../../ir/attributes.js";
import { cloneRegion } from "../../../ir/clone.js";
import { CodeSummary } from "../../../ir/facts/code-summary.js";
import { debugOpOf, hasDebugInfo, isDebugNode } from "../../../ir/facts/debug-info.js";
import { forbidsSubstitution } from "../../../ir/facts/decorations.js";
import { frozenFunctions, hasControl, isWeak, linkageOf, staysCall } from "../../../ir/facts/functions.js";
import { isDeadRegion, relink } from "../../../ir/facts/incoming-jumps.js";
import { lastOf } from "../../../ir/facts/jumps.js";
import { hasInitializer, isAccessChain, isBufferClass, isLocalVariable } from "../../../ir/facts/memory.js";
import { forbiddenBy, Forbids, forbids } from "../../../ir/facts/restrictions.js";
import { asAccessChain, asFunctionCall, asLoad, asReturnValue } from "../../../ir/generated/operands.js";
import { bodyOf, IrOp, MAX_NESTING, resolve, type Node, type Region } from "../../../ir/nodes.js";
import type { Pass } from "../../../ir/pass-manager.js";
import type { Program } from "../../../ir/program.js";
import { dropIndirectDeclares, forgetInGlobals } from "../../../ir/rewrite/debug-values.js";
import { Budget } from "../../../ir/rewrite/growth-budget.js";
import { isHandleType, viewAs } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { isAbort, isReturn, isVariable } from "../../../spec/classes.js";
import { Decoration, ExecutionModel, FunctionControl, Op, ShaderDebugInfo } from "../../../spec/generated/enums.js";
import { StorageClass } from "../../../spec/generated/enums.js";
import { canFunnel, FUNNEL_DEPTH, funnelReturns } from "../merge-return.js";
import { InlinedAt } from "./inlined-at.js";

export interface InlineOptions {
  /**
   * Whether shaders have all their calls inlined. By default they do, unless that would pass the default budget or make
   * the program 256 times as large. Otherwise, and always in kernels and in functions that no entry point reaches, a call
   * is inlined if that does not grow the code, or if it passes handles in a way that only inlining makes legal.
   */
  exhaustive?: boolean;
  /** How many instructions copying may add. By default, what is left of the budget that all passes share. */
  budget?: number;
}

/**
 * Replaces calls with the bodies of their callees, and removes a function once its last call is gone.
 * Recursive, imported and `DontInline` functions stay calls. So does a callee that can discard, inside a loop's continuing
 * region, where SPIR-V allows no such exit.
 */
export const inline = (options: InlineOptions = {}): Pass => ({
  name: "inline",
  run: (program) => (program.functions.length < 2 ? 0 : new Inliner(program, options).run()),
});

/** Calls that double at each level would otherwise use up the budget, and still leave calls. */
const MAX_GROWTH = 256;

/** Where a call stands: outside all loops, in the body of one, or at any depth in a continuing region. */
enum Place {
  Once,
  InLoop,
  InContinuing,
}

/** What the pass knows of a function. */
class Routine {
  summary: CodeSummary;
  /** How many calls to it there are now. */
  calls = 0;
  /** How often its body would stand in the program if every call were inlined. */
  copies = 0;
  /** Whether something other than a call refers to it. */
  isKept = false;
  isRecursive = false;
  /** Whether an entry point other than a kernel reaches it. */
  isShaderCode = false;
  /** Whether its own calls have been dealt with. */
  isExpanded = false;
  isGone = false;
  /** Each takes a walk to find out, so it is kept until the body changes. */
  canFunnel: boolean | undefined = undefined;
  canAbort: boolean | undefined = undefined;

  constructor(
    readonly fn: Node,
    readonly number: number,
  ) {
    this.summary = new CodeSummary(bodyOf(fn).nodes);
  }
}

/**
 * A function with several calls is expanded before its callers, so that the work is done once. One with a single call is
 * moved into its caller first and expanded there, so that a long chain is not moved again at each link.
 */
class Inliner {
  private readonly isExhaustive: boolean;
  private readonly routines = new Map<Node, Routine>();
  /** Callees before their callers. */
  private readonly order: Routine[];
  private readonly frozen: ReadonlySet<Node>;
  private readonly waiting: Routine[] = [];
  private readonly budget: Budget;
  private changes = 0;
  /** The function that is being expanded, and the variables that it gets from its callees. */
  private caller!: Routine;
  private variables: Node[] = [];

  constructor(
    private readonly program: Program,
    { exhaustive, budget }: InlineOptions,
  ) {
    this.frozen = frozenFunctions(program);
    let size = 0;
    for (const fn of program.functions) {
      const routine = new Routine(fn, this.routines.size);
      this.routines.set(fn, routine);
      size += routine.summary.bulk;
    }
    this.budget = new Budget(program, budget);
    const room = this.budget.startAt(size);
    this.order = this.calleesFirst();
    this.isExhaustive = exhaustive ?? (budget !== undefined || this.fullGrowth() <= Math.min(room, MAX_GROWTH * size));
  }

  run(): number {
    const { program, waiting } = this;
    // Those with one call wait until that call is refused.
    for (const routine of this.order.filter((it) => it.calls !== 1 || it.isKept || it.isRecursive)) {
      waiting.push(routine);
      for (let next; (next = waiting.pop());) if (!next.isExpanded && !next.isGone) this.expand(next);
    }
    if (this.changes === 0) return 0;
    program.functions = program.functions.filter((fn) => !this.of(fn).isGone);
    if (!hasDebugInfo(program)) return this.changes;
    forgetInGlobals(program, (arg) => resolve(arg).op === Op.Function && this.of(arg).isGone);
    for (const fn of program.functions) dropIndirectDeclares(bodyOf(fn));
    return this.changes;
  }

  private of(fn: Node): Routine {
    return this.routines.get(resolve(fn))!;
  }

  /** Orders the routines, and notes on each what the call graph says of it. */
  private calleesFirst(): Routine[] {
    const { entryPoints, modes, globals } = this.program;
    const keep = (node: Node): void => {
      if (resolve(node).op === Op.Function) this.of(node).isKept = true;
    };
    for (const { fn, model } of entryPoints) this.of(fn).isShaderCode ||= model !== ExecutionModel.Kernel;
    for (const { fn } of [...entryPoints, ...modes]) keep(fn);
    for (const node of globals) if (node.op !== Op.TypePointer && !isDebugNode(node)) node.args.forEach(keep);

    const routines = [...this.routines.values()];
    const graph = routines.map((routine) => {
      routine.isKept ||= linkageOf(routine.fn) !== undefined;
      routine.summary.mentioned.forEach(keep);
      return routine.summary.callees.map((fn) => (this.of(fn).calls++, this.of(fn).number));
    });
    const order: Routine[] = [];
    for (const group of stronglyConnected(graph)) {
      for (const i of group) {
        routines[i].isRecursive = group.length > 1 || graph[i].includes(i);
        order.push(routines[i]);
      }
    }
    for (const routine of order.toReversed())
      if (routine.isShaderCode) for (const i of graph[routine.number]) routines[i].isShaderCode = true;
    return order;
  }

  /** How many instructions inlining every call in shaders would add. */
  private fullGrowth(): number {
    let growth = 0;
    for (const routine of this.order.toReversed()) {
      if (!routine.isShaderCode) continue;
      const copies = routine.isRecursive || staysCall(routine.fn) ? 1 : routine.copies + Number(routine.isKept);
      growth += (copies - 1) * routine.summary.bulk;
      for (const callee of routine.summary.callees) this.of(callee).copies += copies;
    }
    return growth;
  }

  private expand(routine: Routine): void {
    routine.isExpanded = true;
    if (routine.summary.callees.length === 0) return;
    const body = bodyOf(routine.fn);
    const before = this.changes;
    this.caller = routine;
    this.variables = [];
    this.region(body, 0, Place.Once);
    if (this.variables.length > 0) body.nodes = this.variables.concat(body.nodes);
    if (this.changes === before || routine.calls === 0) return;
    routine.summary = new CodeSummary(body.nodes);
    routine.canFunnel = routine.canAbort = undefined;
  }

  /** It drives its own walk, since it goes on into each body that it inlines, and must know which loops it is in. */
  private region(region: Region, depth: number, place: Place): void {
    const { nodes } = region;
    let at = 0;
    for (; at < nodes.length && nodes[at].op !== Op.FunctionCall; at++)
      if (nodes[at].control !== null) this.construct(nodes[at], depth + 1, place);
    if (at === nodes.length) return;

    const pending = nodes.splice(at).reverse();
    for (let node; (node = pending.pop());) {
      if (node.op === Op.FunctionCall) {
        const callee = this.of(asFunctionCall(node).function);
        if (this.accepts(node, callee, depth, place)) {
          this.replace(node, callee, place, pending);
          continue;
        }
        if (!callee.isExpanded && callee.calls === 1) this.waiting.push(callee);
      } else if (node.control !== null) this.construct(node, depth + 1, place);
      nodes.push(node);
    }
  }

  private construct({ op, control }: Node, depth: number, place: Place): void {
    const { regions } = control!;
    for (let r = 0; r < regions.length; r++)
      this.region(
        regions[r],
        depth,
        op === IrOp.Loop ? Math.max(place, r === 0 ? Place.InLoop : Place.InContinuing) : place,
      );
  }

  /** Whether to inline a call: first whether that is legal, and then whether it pays. */
  private accepts(call: Node, callee: Routine, depth: number, place: Place): boolean {
    const { fn, summary, calls, isKept } = callee;
    if (callee.isRecursive || summary.isPinned || !isInlinable(call)) return false;
    if (this.frozen.has(fn) || forbids(call, Forbids.Anything)) return false;
    if (hasControl(this.caller.fn, FunctionControl.OptNoneEXT)) return false;
    if (depth + summary.depth + FUNNEL_DEPTH > MAX_NESTING) return false;
    if (!(callee.canFunnel ??= canFunnel(this.program, fn, summary))) return false;
    if (place === Place.InContinuing && (callee.canAbort ??= canAbort(fn))) return false;
    if (calls === 1 && !isKept) return true;
    if (summary.bulk > this.budget.left) return false;
    if (this.isExhaustive && this.caller.isShaderCode) return true;
    const { params } = bodyOf(fn).entry;
    // The body loses its return and takes the place of the call; the function itself has a start, a label and an end.
    const saved = isKept ? 0 : summary.size + params.length + 3;
    // A local that is passed can then be promoted, which spares the variable, a store and a load.
    const growth = summary.size - 2 - 3 * asFunctionCall(call).arguments.filter(isLocalVariable).length;
    return calls * growth <= saved || [fn, ...params].some((it) => hidesHandle(typeOf(it)));
  }

  /** Puts the callee's body on top of `pending`, to be walked next. */
  private replace(call: Node, callee: Routine, place: Place, pending: Node[]): void {
    const { program } = this;
    const body = bodyOf(callee.fn);
    if (callee.summary.earlyReturns > 0 || !isReturn(lastOf(body).op)) {
      funnelReturns(program, callee.fn);
      callee.summary = new CodeSummary(body.nodes);
    }
    const copies: Node[] = [];
    const { params } = body.entry;
    const values = asFunctionCall(call).arguments.map((arg, i) => this.standIn(params[i], arg, copies));
    let { nodes } = body;
    if (--callee.calls === 0 && !callee.isKept) {
      callee.isGone = true;
      for (let i = 0; i < params.length; i++) params[i].replacement = values[i];
    } else {
      nodes = cloneRegion(program, body, {
        values: new Map(params.map((it, i) => [it, values[i]])),
        labels: new Map(),
      });
      for (const fn of callee.summary.callees) this.of(fn).calls++;
      this.budget.take(Math.min(callee.summary.bulk, this.budget.left));
    }
    if (call.loc?.scope) new InlinedAt(program, call.loc).relocate(nodes);

    const exit = nodes.pop()!;
    if (exit.op === Op.ReturnValue) call.replacement = this.standIn(call, asReturnValue(exit).value, pending);
    else if (typeOf(call).op !== Op.TypeVoid) call.replacement = program.undef(typeOf(call));
    // `pending` is a stack, so the nodes go on it last first. The variables then have to be turned round again.
    const firstVariable = this.variables.length;
    for (let i = nodes.length - 1; i >= 0; i--) {
      const node = nodes[i];
      if (isVariable(node.op)) this.hoist(node, place, pending);
      else if (node.op !== Op.ExtInst || debugOpOf(node) !== ShaderDebugInfo.DebugFunctionDefinition)
        pending.push(node);
    }
    for (const variable of this.variables.splice(firstVariable).reverse()) this.variables.push(variable);
    for (const copy of copies) pending.push(copy);
    this.changes++;
  }

  /** Moves a variable to the caller. In a loop its initializer becomes a store, to take effect at each call. */
  private hoist(variable: Node, place: Place, pending: Node[]): void {
    this.variables.push(variable);
    if (place === Place.Once || !hasInitializer(variable)) return;
    const store = this.program.node(Op.Store, null, [variable, variable.args.pop()!]);
    store.loc = variable.loc;
    pending.push(store);
  }

  /** The value to use for a param or a call: `value`, or a copy of it that keeps the mark `NonUniform`. */
  private standIn(old: Node, value: Node, emit: Node[]): Node {
    if (!forbidsSubstitution(old, value)) return value;
    const copy = this.program.node(Op.CopyObject, value.type, [value]);
    copy.decorations = [findDecoration(old, Decoration.NonUniform)!];
    copy.loc = old.loc;
    emit.push(copy);
    return copy;
  }
}

// What makes inlining one call illegal, or needed.

/** Whether the callee's body means at this call what it means as a function. */
function isInlinable(call: Node): boolean {
  const { function: fn, arguments: args } = asFunctionCall(call);
  const { params } = bodyOf(fn).entry;
  if (staysCall(fn) || isWeak(fn) || args.length !== params.length) return false;
  return params.every((param, i) => canStandFor(args[i], param));
}

/** False if the param's decorations mean something that its argument would lose. */
function canStandFor(arg: Node, { decorations }: Node): boolean {
  for (const decoration of decorations) {
    const forbidden = forbiddenBy(decoration);
    if (forbidden & Forbids.Inlining) return false;
    if (!(forbidden & Forbids.AccessChanges)) continue;
    let root = arg;
    while (isAccessChain(root.op) || root.op === Op.Load)
      root = root.op === Op.Load ? asLoad(root).pointer : asAccessChain(root).base;
    if (!findDecoration(root, decoration.kind)) return false;
  }
  return true;
}

/** Whether a function can end the invocation, which nothing in a continuing region may. */
function canAbort(fn: Node): boolean {
  relink(fn);
  return aborts(bodyOf(fn));
}

/** It walks by itself, to skip dead code: an `OpUnreachable` there does no harm. */
function aborts({ nodes }: Region): boolean {
  for (const { op, control } of nodes) {
    if (isAbort(op)) return true;
    if (control === null) continue;
    if (control.regions.some((region, r) => !isDeadRegion(control, r) && aborts(region))) return true;
    if (control.merge.incoming.length === 0) break;
  }
  return false;
}

/** Whether a type puts a handle or a pointer to a buffer into a composite or a local, which only inlining can undo. */
function hidesHandle(type: Node): boolean {
  const parts = new Set([type]);
  for (const part of parts) {
    const storageClass = part.op === Op.TypePointer ? viewAs(part, "pointer").storageClass : undefined;
    const isOwn = storageClass === StorageClass.Function || storageClass === StorageClass.Private;
    if (part.op === Op.TypeStruct || part.op === Op.TypeArray || isOwn)
      for (const arg of part.args) parts.add(resolve(arg));
    else if (part !== type && (storageClass === undefined ? isHandleType(part) : isBufferClass(storageClass)))
      return true;
  }
  return false;
}
