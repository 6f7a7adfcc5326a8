// What must be known of an entry point before its code is written: what the runner lacks, where invocations must meet,
// which calls are inlined, and which variables can be variables of JavaScript.
import { CallGraph } from "../../analysis/call-graph.js";
import { getOrInsert } from "../../binary/get-or-insert.js";
import { isFixed } from "../../ir/composite-constants.js";
import { errorAt } from "../../ir/describe.js";
import { partIndex } from "../../ir/facts/composite-indices.js";
import { onlyDescribes } from "../../ir/facts/debug-info.js";
import { bodyOf, isDeclaration, resolve, type Node } from "../../ir/nodes.js";
import { componentOf, isBufferAddressType, isPointerType, pointeeOf, viewOf, withoutArrays } from "../../ir/types.js";
import { isGlobalVariable, typeOf } from "../../ir/values.js";
import { eachNode, resolveArgs } from "../../ir/walk.js";
import { RUN_LIMITS } from "../../limits.js";
import { isAccessChain } from "../../spec/classes.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";

/** A function of up to this many instructions is inlined at each call, and one that is called once up to the second. */
const [SMALL, SOLE] = [120, 1500];

export const calleeOf = (call: Node): Node => resolve(call.arg(0));

const kills = (op: number): boolean => op === Op.Kill || op === Op.TerminateInvocation;

/** The strides of a matrix and of its columns are in the struct that holds it, and not in the type of a pointer to it. */
function needsCallersLayout(param: Node): boolean {
  const type = viewOf(typeOf(param));
  if (type.kind !== "pointer" || !type.pointee || isBufferAddressType(typeOf(param))) return false;
  const { op } = withoutArrays(type.pointee);
  const isOwn = type.storageClass === StorageClass.Function || type.storageClass === StorageClass.Private;
  return !isOwn && (op === Op.TypeMatrix || op === Op.TypeVector);
}

export class Plan {
  /** Callees first. */
  readonly functions: Node[];
  /** The global variables that they refer to. */
  readonly variables = new Set<Node>();
  /** The collective instructions, and the calls, constructs and functions that hold one. */
  readonly meetings = new Set<Node>();
  readonly inlined = new Set<Node>();
  /** The variables and params that need an address. */
  private readonly addressed = new Set<Node>();
  /** By variable or param: the one constant that is stored to it as a whole, or `null` if anything else may be. */
  private readonly stored = new Map<Node, Node | null>();

  /** `isCollective` says whether an instruction needs the other invocations to have come as far. */
  constructor(
    entry: Node,
    private readonly isCollective: (op: number) => boolean,
  ) {
    const calls = new Map<Node, Node[]>();
    const callCounts = new Map<Node, number>([[entry, 1]]);
    for (const fn of callCounts.keys()) {
      const callees: Node[] = [];
      eachNode(bodyOf(fn).nodes, (node) => {
        resolveArgs(node);
        if (node.op === Op.FunctionCall) callees.push(calleeOf(node));
      });
      calls.set(fn, callees);
      for (const callee of callees) callCounts.set(callee, (callCounts.get(callee) ?? 0) + 1);
      if (isDeclaration(fn))
        throw errorAt(fn, "run/unsupported", "a function has no body; link the module that defines it first");
    }
    const graph = new CallGraph(calls.keys(), (fn) => new Set(calls.get(fn)));
    const [recursive] = graph.findCycle() ?? [];
    if (recursive) throw errorAt(recursive, "run/unsupported", "the runner has no recursion");
    this.functions = graph.components().flat();
    this.chooseInlined(calls, callCounts);
    this.inlined.add(entry);

    // What a function of its own calls is inside that one too, so callers come first.
    const apart = new Set<Node>();
    for (const fn of this.functions.toReversed()) {
      if (!this.inlined.has(fn)) apart.add(fn);
      if (apart.has(fn)) for (const callee of calls.get(fn)!) apart.add(callee);
    }
    for (const fn of this.functions) this.followPointers(fn, apart.has(fn));
  }

  /** Whether it is only loaded and stored at constant places, by the code of the sweeps or of one function. */
  needsNoAddress(variable: Node): boolean {
    return !this.addressed.has(variable);
  }

  /** The constant that a variable is a copy of, which is how compilers index a constant array. */
  constantIn(variable: Node): Node | undefined {
    const [initializer] = variable.args as (Node | undefined)[];
    const value = this.stored.has(variable) ? this.stored.get(variable) : initializer;
    return value && isFixed(value) && value.op !== Op.Undef && (initializer ?? value) === value ? value : undefined;
  }

  /** A function is inlined if its invocations meet or can end in it, if it needs its caller's layout, and also if that costs little code. */
  private chooseInlined(calls: ReadonlyMap<Node, readonly Node[]>, callCounts: ReadonlyMap<Node, number>): void {
    const { meetings, inlined } = this;
    const [sizes, depths, killing] = [new Map<Node, number>(), new Map<Node, number>(), new Set<Node>()];
    for (const fn of this.functions) {
      let size = 0;
      const mark = (node: Node): boolean => {
        const callee = node.op === Op.FunctionCall ? calleeOf(node) : undefined;
        size += 1 + (callee && inlined.has(callee) ? sizes.get(callee)! : 0);
        if (kills(node.op) || (callee && killing.has(callee))) killing.add(fn);
        let meets = callee ? meetings.has(callee) : this.isCollective(node.op);
        for (const { nodes } of node.control?.regions ?? []) for (const inner of nodes) meets = mark(inner) || meets;
        if (meets) meetings.add(node);
        return meets;
      };
      mark(fn);
      sizes.set(fn, size);
      const isBound = meetings.has(fn) || killing.has(fn) || bodyOf(fn).entry.params.some(needsCallersLayout);
      if (isBound || size <= (callCounts.get(fn) === 1 ? SOLE : SMALL)) inlined.add(fn);
      depths.set(fn, 1 + calls.get(fn)!.reduce((most, callee) => Math.max(most, depths.get(callee)!), 0));
      if (depths.get(fn)! > RUN_LIMITS.callDepth)
        throw errorAt(fn, "run/limit", `calls nest more than ${RUN_LIMITS.callDepth} deep`);
    }
  }

  private followPointers(fn: Node, isApart: boolean): void {
    const { addressed, stored } = this;
    const roots = new Map<Node, Node>();
    eachNode(bodyOf(fn).nodes, (node) => {
      if (onlyDescribes(node)) return;
      const { op } = node;
      for (let i = 0; i < node.argCount; i++) {
        const pointer = node.arg(i);
        if (pointer.type === null || !isPointerType(typeOf(pointer)) || pointer.op === Op.Function) continue;
        const root = roots.get(pointer) ?? pointer;
        if (isGlobalVariable(pointer)) this.variables.add(pointer);
        if (isApart && isGlobalVariable(pointer)) addressed.add(pointer);
        if (i === 0 && (isAccessChain(op) || op === Op.CopyObject)) {
          roots.set(node, root);
          if (!hasConstantIndices(node)) addressed.add(root);
        } else if (i === 0 && op === Op.Store) {
          const value = pointer === root ? node.arg(1) : null;
          if (getOrInsert(stored, root, () => value) !== value) stored.set(root, null);
        } else if (op === Op.FunctionCall) {
          const param = bodyOf(calleeOf(node)).entry.params[i - 1];
          if (!this.inlined.has(calleeOf(node)) || addressed.has(param)) addressed.add(root);
          if (stored.has(param)) stored.set(root, null);
        } else if (op !== Op.Load) {
          if (op !== Op.CopyMemory) addressed.add(root);
          stored.set(root, null);
        }
      }
    });
  }
}

function hasConstantIndices(chain: Node): boolean {
  let type = pointeeOf(typeOf(chain.arg(0)));
  for (let i = 1; i < chain.argCount; i++) {
    const index = type ? partIndex(type, chain.arg(i)) : -1;
    if (index < 0) return false;
    type = componentOf(type!, index);
  }
  return true;
}
