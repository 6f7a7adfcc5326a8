// Which values may differ between invocations, and which code only some of them may reach.
//
// It follows WGSL's analysis, and never proves more. Invocations meet again after a construct only if nothing leaves
// it by another way. A function's variable has what the stores that reach the load gave it, and a store to a part adds
// to that. A call's results depend on just the arguments that reach them. The caller's rules say where differences start,
// and so which invocations are compared: those of a quad, a workgroup or a draw.
import type { Scratch } from "../../binary/scratch.js";
import { isReturn, isVariable } from "../../spec/classes.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { bodyOf, endsRegion, firstJumpArg, IrOp, isJoin, resolve, type Construct, type Label } from "../nodes.js";
import type { Node, Region } from "../nodes.js";
import type { Program } from "../program.js";
import { isPointerType } from "../types.js";
import { isGlobalVariable, typeOf } from "../values.js";
import { DependenceGraph, NOTHING, SOURCE, SOURCE_BIT } from "./dependence-graph.js";
import { conditionOf } from "./jumps.js";
import { firstIndexOf, pointerOf, storageClassOf } from "./memory.js";
import type { Trail } from "./uniformity-trail.js";

/** Whether the result of an instruction differs between invocations. */
export enum Varies {
  WithOperands,
  Always,
  Never,
  /** With all operands but the first: an access chain to a part that agrees, of a variable that may not. */
  WithIndices,
}

/** Where differences start. */
export interface UniformityRules {
  /** Whether a parameter of an entry point, or what a global variable holds, may differ. */
  inputVaries(input: Node): boolean;
  /** It is not asked about variables, stores, calls and control flow. */
  resultVaries(node: Node): Varies;
  /** Constructs and conditional jumps that all invocations are taken to go the same way at, whatever their conditions. */
  readonly assumed?: ReadonlySet<Node>;
  /** Whether invocations that a callee kills are missed after the call, and none reaches `OpUnreachable`. WGSL has neither. */
  readonly followsKills?: boolean;
  /** Gets what it takes to tell the causes. */
  readonly trail?: Trail;
}

/** Past this many in a function, a variable has all that is ever stored in it. That keeps the cost of a jump bounded. */
const MAX_FOLLOWED_VARIABLES = 256;

/** The input that stands for the place of a call. */
const CALL_BIT = 2;
/** The last parameters share a bit. */
const parameterBit = (place: number): number => 4 << Math.min(place, 27);

/** What is known of a function, in terms of its inputs. */
interface Summary {
  /** Its first vertex, which is the control flow at its start, and the one after its last. */
  readonly start: number;
  end: number;
  result: number;
  /** The control flow at its kills and those of its callees, with `followsKills`. */
  kills: number;
  readonly inputs: number[];
  /** By parameter: what it points to when the function returns. */
  readonly outputs: number[];
  readonly calls: { readonly control: number; readonly inputs: readonly number[] }[];
}

/** The analysis of a program as it stands. It drives its own walk, to carry control flow and variables along. */
export class Uniformity {
  readonly graph = new DependenceGraph();
  /** By node: the vertex of its value. That of a pointer to a global variable also stands for what it points to. */
  private readonly values: Int32Array;
  /** By node: the vertex of the control flow before it. By merge: the depth of its construct. */
  private readonly controls: Int32Array;
  /** By pointer to Function storage: the number of its variable, from 1. */
  private readonly slots: Int32Array;
  private readonly summaries = new Map<Node, Summary>();
  /** By the vertex of the control flow under a branch. */
  readonly branches = new Map<number, { readonly node: Node; readonly outer: number }>();

  // The state of the walk.
  private summary!: Summary;
  private parameters: readonly Node[] = [];
  /** What each followed variable holds here, and each other one anywhere. */
  private contents: number[] = [];
  private unfollowed: number[] = [];
  private readonly arrivals = new Map<Label, number[]>();
  /** The depth of the outermost construct that a jump has gone to; 0 after a return. */
  private reach = 0;

  /** `functions` has callees before their callers. What any other function gives is taken to differ. */
  constructor(
    program: Program,
    functions: readonly Node[],
    private readonly rules: UniformityRules,
    scratch: Scratch,
  ) {
    const { size } = program.context;
    this.values = scratch.table(size);
    this.controls = scratch.table(size);
    this.slots = scratch.table(size);
    const entries = new Set(program.entryPoints.map(({ fn }) => fn));
    for (const fn of functions) this.function(fn, entries.has(fn));
    for (let i = functions.length - 1; i >= 0; i--) this.settle(this.summaries.get(functions[i])!);
  }

  /** Whether a value may differ between the invocations that compute it together. */
  varies(value: Node): boolean {
    return this.graph.masks[this.vertexOf(value)] !== 0;
  }

  /** Whether some invocations may run a node without the others. */
  isDivergent(node: Node): boolean {
    return this.graph.masks[this.controlOf(node)] !== 0;
  }

  /** The vertex of the control flow before a node. */
  controlOf(node: Node): number {
    return this.controls[node.index];
  }

  /** Why those of `nodes` that are divergent are so: the constructs and conditional jumps whose conditions vary. */
  causesOf(nodes: readonly Node[]): Node[] {
    const predecessors = this.graph.predecessors();
    for (const { start, calls } of this.summaries.values()) predecessors[start] = calls.map((it) => it.control);
    const causes: Node[] = [];
    const reached = new Set(nodes.map((node) => this.controls[node.index]));
    for (const vertex of reached) {
      const branch = this.branches.get(vertex);
      if (branch && this.varies(conditionOf(branch.node))) causes.push(branch.node);
      for (const other of branch ? [branch.outer] : predecessors[vertex]) reached.add(other);
    }
    return causes;
  }

  private function(fn: Node, isEntry: boolean): void {
    const { graph, values } = this;
    const body = bodyOf(fn);
    const { params } = body.entry;
    const start = graph.vertex(CALL_BIT);
    const outputs = params.map(() => NOTHING);
    this.summary = { start, end: start, result: NOTHING, kills: NOTHING, inputs: [], outputs, calls: [] };
    this.parameters = params;
    this.contents = [];
    this.unfollowed = [];
    params.forEach((param, i) => {
      const input = !isEntry ? graph.vertex(parameterBit(i)) : this.inputOf(param);
      this.summary.inputs.push(input);
      if (isPointerType(typeOf(param)) && storageClassOf(param) === StorageClass.Function) this.declare(param, input);
      else values[param.index] = input;
    });
    for (const node of body.nodes) if (isVariable(node.op)) this.declare(node, NOTHING);
    if (body.nodes.length === 0) this.summary.outputs.fill((this.summary.result = SOURCE));
    this.region(body, start, 0, null);
    this.summary.end = graph.masks.length;
    this.summaries.set(fn, this.summary);
  }

  /** Leaves each vertex of a function only the inputs that differ in some call. Its callers are settled already. */
  private settle({ start, end, calls }: Summary): void {
    const { masks } = this.graph;
    let varying = SOURCE_BIT;
    for (const { control, inputs } of calls) {
      if (masks[control] !== 0) varying |= CALL_BIT;
      inputs.forEach((input, i) => (varying |= masks[input] === 0 ? 0 : parameterBit(i)));
    }
    for (let vertex = start; vertex < end; vertex++) masks[vertex] &= varying;
  }

  /** Returns the control flow at its end. `next` is where its text runs on to. */
  private region({ nodes }: Region, control: number, depth: number, next: Label | null): number {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { op } = node;
      this.controls[node.index] = control;
      if (node.control !== null) control = this.construct(node.control, control, depth + 1);
      else if (node.target !== null) {
        if (op !== IrOp.Jump) control = this.branch(node, control);
        this.jump(node, node.target, control);
      } else if (op === Op.Store) this.write(pointerOf(node), this.vertexOf(node.arg(1)), control);
      else if (op === Op.FunctionCall) control = this.call(node, control);
      else if (i === nodes.length - 1 && endsRegion(op)) this.leave(node, control, next);
      else if (!isVariable(op)) this.instruction(node, control);
    }
    return control;
  }

  private construct(construct: Construct, outer: number, depth: number): number {
    const { graph, values } = this;
    const { node, regions, merge } = construct;
    const isLoop = node.op === IrOp.Loop;
    const reachBefore = this.reach;
    this.reach = this.controls[merge.index] = depth;

    let inner = outer;
    if (isLoop) {
      const { entry } = regions[0];
      inner = this.carried(outer);
      this.contents = this.contents.map((it) => this.carried(it));
      entry.params.forEach((it, i) => (values[it.index] = this.carried(this.vertexOf(node.arg(i)))));
      this.arrivals.set(entry, this.contents);
    } else if (node.op !== IrOp.Scope) inner = this.branch(node, outer);

    const before = this.contents;
    let atEnds = inner;
    for (let r = 0; r < regions.length; r++) {
      const isJumpedTo = isLoop ? r === 1 : isJoin(construct, r);
      this.contents = (isJumpedTo && this.take(regions[r].entry)) || before.slice();
      const next = isLoop && r === 0 ? regions[1].entry : merge;
      atEnds = graph.join(atEnds, this.region(regions[r], isJumpedTo ? atEnds : inner, depth, next));
    }
    if (isLoop) {
      graph.flow(atEnds, inner);
      this.take(regions[0].entry);
    }
    this.contents = this.take(merge) ?? this.contents;
    const meetAgain = this.reach === depth;
    this.reach = Math.min(this.reach, reachBefore);
    return meetAgain ? outer : atEnds;
  }

  /** A vertex that starts as `first`, and that the back edge of a loop adds to. */
  private carried(first: number): number {
    const vertex = this.graph.vertex();
    this.graph.flow(first, vertex);
    return vertex;
  }

  private branch(node: Node, outer: number): number {
    const condition = this.vertexOf(conditionOf(node));
    if (condition === NOTHING || this.rules.assumed?.has(node)) return outer;
    const inner = this.carried(outer);
    this.graph.flow(condition, inner);
    this.branches.set(inner, { node, outer });
    return inner;
  }

  private jump(jump: Node, target: Label, control: number): void {
    const { graph, values } = this;
    const { node, regions, merge } = target.owner;
    const isBackEdge = node.op === IrOp.Loop && target === regions[0].entry;
    this.reach = Math.min(this.reach, this.controls[merge.index]);
    for (let i = 0; i < target.params.length; i++) {
      const { index } = target.params[i];
      const passed = graph.join(this.vertexOf(jump.arg(firstJumpArg(jump) + i)), control);
      if (isBackEdge) graph.flow(passed, values[index]);
      else values[index] = graph.join(values[index], passed);
    }
    if (isBackEdge) this.arrivals.get(target)!.forEach((vertex, slot) => graph.flow(this.contents[slot], vertex));
    else this.arrive(target);
  }

  private arrive(label: Label): void {
    const { contents } = this;
    const known = this.arrivals.get(label);
    if (known === undefined) this.arrivals.set(label, contents.slice());
    else for (let slot = 0; slot < known.length; slot++) known[slot] = this.graph.join(known[slot], contents[slot]);
  }

  /** What the variables hold at a label, if any jump goes there. */
  private take(label: Label): number[] | undefined {
    const contents = this.arrivals.get(label);
    this.arrivals.delete(label);
    return contents;
  }

  private leave(terminator: Node, control: number, next: Label | null): void {
    const { graph, summary } = this;
    if (this.rules.followsKills && !isReturn(terminator.op)) {
      if (terminator.op !== Op.Unreachable) this.kill(control);
      return;
    }
    this.reach = 0;
    // A language without `OpUnreachable` may return there, or go on.
    if (terminator.op === Op.Unreachable && next !== null) this.arrive(next);
    const hasValue = isReturn(terminator.op) && terminator.argCount > 0;
    const value = hasValue ? this.vertexOf(terminator.arg(0)) : NOTHING;
    summary.result = graph.join(summary.result, graph.join(value, control));
    this.parameters.forEach((param, i) => (summary.outputs[i] = graph.join(summary.outputs[i], this.read(param))));
  }

  private kill(control: number): void {
    this.reach = 0;
    this.summary.kills = this.graph.join(this.summary.kills, control);
  }

  /** Returns the control flow after it. */
  private call(call: Node, control: number): number {
    const { graph } = this;
    const { trail } = this.rules;
    const [fn, ...args] = call.args.map(resolve);
    const callee = this.summaries.get(fn);
    const inputs = args.map((arg) => graph.join(this.vertexOf(arg), this.read(arg)));
    callee?.calls.push({ control, inputs });
    if (callee) trail?.call(callee.start, callee.inputs, control, inputs);
    const seenHere = (vertex = SOURCE): number => {
      const mask = graph.masks[vertex];
      if (mask & SOURCE_BIT) return trail && vertex !== SOURCE ? trail.result(graph, vertex) : this.source(call);
      return inputs.reduce((sum, input, i) => (mask & parameterBit(i) ? graph.join(sum, input) : sum), NOTHING);
    };
    this.values[call.index] = seenHere(callee?.result);
    args.forEach((arg, i) => this.slots[arg.index] !== 0 && this.write(arg, seenHere(callee?.outputs[i]), control));
    if (!callee || callee.kills === NOTHING) return control;
    const after = this.carried(control);
    graph.flow(seenHere(callee.kills), after);
    trail?.kill(control, callee.kills, after);
    this.kill(after);
    return after;
  }

  private instruction(node: Node, control: number): void {
    const { graph, slots } = this;
    const { op, argCount } = node;
    const isPointer = firstIndexOf(op) > 0 || op === Op.CopyObject;
    const varies = this.rules.resultVaries(node);
    let value = NOTHING;
    let mayWrite = false;
    for (let i = varies === Varies.WithIndices ? 1 : 0; i < argCount; i++) {
      const arg = resolve(node.arg(i));
      value = graph.join(value, this.vertexOf(arg));
      if (slots[arg.index] === 0) continue;
      if (isPointer) slots[node.index] = slots[arg.index];
      else value = graph.join(value, this.read(arg));
      mayWrite = !isPointer && op !== Op.Load;
    }
    if (varies === Varies.Always) value = this.source(node);
    else if (varies === Varies.Never) value = NOTHING;
    this.values[node.index] = value;
    if (mayWrite) for (const arg of node.args) this.write(resolve(arg), value, control);
  }

  /** The vertex of a value. */
  vertexOf(value: Node): number {
    const node = resolve(value);
    return isGlobalVariable(node) ? this.inputOf(node) : this.values[node.index];
  }

  private inputOf(input: Node): number {
    return this.rules.inputVaries(input) ? this.source(input) : NOTHING;
  }

  private source(node: Node): number {
    return this.rules.trail?.source(this.graph, node) ?? SOURCE;
  }

  private declare(variable: Node, first: number): void {
    const { contents, unfollowed } = this;
    if (contents.length < MAX_FOLLOWED_VARIABLES) contents.push(first);
    else unfollowed.push(this.carried(first));
    this.slots[variable.index] = contents.length + unfollowed.length;
  }

  /** What the variable holds that a pointer to Function storage leads into. */
  private read(pointer: Node): number {
    const slot = this.slots[pointer.index] - 1;
    if (slot < 0) return NOTHING;
    return slot < MAX_FOLLOWED_VARIABLES ? this.contents[slot] : this.unfollowed[slot - MAX_FOLLOWED_VARIABLES];
  }

  private write(pointer: Node, value: number, control: number): void {
    const { graph, contents } = this;
    const slot = this.slots[pointer.index] - 1;
    if (slot < 0) return;
    const stored = graph.join(graph.join(value, this.values[pointer.index]), control);
    if (slot >= MAX_FOLLOWED_VARIABLES) return graph.flow(stored, this.read(pointer));
    const isWhole = isVariable(pointer.op) || pointer.op === Op.FunctionParameter;
    contents[slot] = isWhole ? stored : graph.join(contents[slot], stored);
  }
}
