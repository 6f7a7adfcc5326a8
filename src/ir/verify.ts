// Checks the invariants of the IR, which `nodes.ts` lists and the comments here cite by number. What can be told from
// one node alone is in `verify-operands.ts`. It drives its own walk, to track which values and labels are in reach.
import { listFor } from "../binary/get-or-insert.js";
import { isBranch, isType, isVariable } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { describeNode, errorAt } from "./describe.js";
import { bodyOf, EMPTY, endsRegion, firstJumpArg, IrOp, isConditionalJump, isConstruct, isJoin } from "./nodes.js";
import { isJump, MAX_NESTING, resolve, type Construct, type Label, type Loc, type Node, type Region } from "./nodes.js";
import { OperandReader } from "./operand-reader.js";
import type { Program } from "./program.js";
import { forbidsPhi } from "./types.js";
import { canBeGlobal } from "./values.js";
import { callProblem, operandProblem, returnProblem, signatureProblem, typeOrNull } from "./verify-operands.js";
import { wordsOfNumber } from "./verify-operands.js";

/**
 * Checks the invariants of the IR and the shape of every node, in linear time, and throws "ir/invalid" for the first
 * fault. Calls and returns must fit their function's type. It does not read `Label.incoming`, so it needs no `relink`.
 * It is no SPIR-V validator: an `OpIAdd` of floats passes. `validatorFor` finds that.
 * @example
 * const program = new Program();
 * const main = program.function(program.voidType());
 * bodyOf(main).nodes.push(program.node(Op.Nop, null));
 * assert.throws(() => verify(program), /not a terminator/);
 * bodyOf(main).nodes.push(program.node(Op.Return, null));
 * verify(program);
 */
export function verify(program: Program): void {
  new Verifier(program).run();
}

enum State {
  Unseen,
  Global,
  Visible,
  /** Its region has ended. */
  Gone,
}

const isFlatControl = (op: number): boolean =>
  isBranch(op) || op === Op.Phi || op === Op.Label || op === Op.LoopMerge || op === Op.SelectionMerge;

/** The type of the condition or selector of a construct or a jump, if it has one. */
const testedType = (node: Node): Node | null => (node.argCount > 0 ? typeOrNull(new OperandReader(node).id()) : null);

class Verifier {
  private readonly states: Uint8Array;
  /** Who has each index, which exposes nodes and labels of another context. */
  private readonly holders: (Node | Label | undefined)[];
  /** Per label that a jump from here may reach: the depth of its construct. Otherwise 0. */
  private readonly openAt: Uint16Array;
  /** Per label: whether a jump that can run reaches it. */
  private readonly reached: Uint8Array;
  private readonly uncheckedGlobals: Node[] = [];
  private readonly locs = new Set<Loc>();
  /** Per value: the params under invariant 4 that it is passed to. */
  private readonly handleFlow = new Map<Node, Node[]>();
  private fn: Node | null = null;
  /** The innermost loop whose continuing region the walk is in, and its depth. */
  private continuing: { loop: Construct; depth: number } | null = null;

  constructor(private readonly program: Program) {
    const { size } = program.context;
    this.states = new Uint8Array(size);
    this.holders = new Array<undefined>(size);
    this.openAt = new Uint16Array(size);
    this.reached = new Uint8Array(size);
  }

  run(): void {
    const { globals, graphs, functions, entryPoints, modes, sources } = this.program;
    for (const node of [...globals, ...graphs]) this.addGlobal(node);
    for (const fn of functions) this.define(fn, State.Global);
    for (const { fn } of [...entryPoints, ...modes]) {
      if (this.use(fn, null).op !== Op.Function) this.fail(fn, "has an entry point or a mode, but is no function");
    }
    for (const entryPoint of entryPoints) for (const variable of entryPoint.interface) this.use(variable, null);
    for (const { args } of modes) for (const arg of args) this.use(arg, null);
    for (const { file } of sources) if (file) this.use(file, null);
    // Signatures first, since a call may come before its callee.
    for (const fn of functions) this.signature(fn);
    for (const fn of functions) this.body(fn);
    this.fn = null;
    for (let node; (node = this.uncheckedGlobals.pop());) this.instruction(node);
  }

  private fail(node: Node, problem: string): never {
    const { fn } = this;
    const entryPoint = fn && this.program.entryPoints.find((it) => it.fn === fn);
    const alias = entryPoint && fn.name === undefined ? ` (entry point ${JSON.stringify(entryPoint.name)})` : "";
    const place = fn && fn !== node ? `in ${describeNode(fn)}${alias}, ` : "";
    throw errorAt(node, "ir/invalid", `${place}${describeNode(node)} ${problem}`);
  }

  private refuse(node: Node, problem: string | undefined): void {
    if (problem !== undefined) this.fail(node, problem);
  }

  /** Takes note that a node, or one of its labels, stands here, which must be its only place. */
  private claim(item: Node | Label, node: Node): void {
    const holder = this.holders[item.index];
    const subject = item === node ? "" : "has a label that ";
    if (holder === item) this.fail(node, `${subject}stands in more than one place`);
    if (holder || item.index >= this.states.length) this.fail(node, `${subject}belongs to another context`);
    this.holders[item.index] = item;
  }

  private define(node: Node, state: State): void {
    this.claim(node, node);
    this.states[node.index] = state;
  }

  private addGlobal(node: Node): void {
    this.define(node, State.Global);
    if (node.op === Op.Function) this.fail(node, "is among the globals, not the functions");
    if (isVariable(node.op) && !canBeGlobal(node)) this.fail(node, "has Function storage, but is a global");
    this.uncheckedGlobals.push(node);
  }

  /** Checks that a value is visible here, and returns what it stands for. */
  private use(value: Node, user: Node | null): Node {
    for (let steps = 0, at = value.replacement; at !== null; at = at.replacement) {
      if (++steps > this.states.length) this.fail(value, "has a cycle of replacements");
    }
    value = resolve(value);
    const state: State = this.holders[value.index] === value ? this.states[value.index] : State.Unseen;
    if (state === State.Global || state === State.Visible) return value;
    if (state === State.Unseen && canBeGlobal(value)) {
      this.addGlobal(value);
      return value;
    }
    const why = state === State.Gone ? "is not visible outside its region" : "was removed, or stands later";
    if (user === null) this.fail(value, `is named by an entry point, mode or source, but ${why}`);
    this.fail(user, `uses ${describeNode(value)}, which ${why}`);
  }

  private references(node: Node): void {
    const { type, args, decorations, loc } = node;
    if (type !== null && !isType(this.use(type, node).op)) this.fail(node, `has ${describeNode(type)} as its type`);
    if (node.op !== Op.ExtInstWithForwardRefsKHR || this.fn === null) {
      for (const arg of args) {
        if (isConstruct(this.use(arg, node).op)) this.fail(node, "uses a construct, not a param of its merge");
      }
    }
    for (const attribute of decorations) for (const arg of attribute.args) this.use(arg, node);
    if (loc === null || this.locs.has(loc)) return;
    this.locs.add(loc);
    for (const part of [loc.line, loc.debugLine, loc.scope]) for (const arg of part?.args ?? EMPTY) this.use(arg, node);
  }

  private instruction(node: Node): void {
    if (isFlatControl(node.op)) this.fail(node, "has no place in the IR, which has constructs, jumps and params");
    if (node.target !== null) this.fail(node, "has a target, but is no jump");
    if ((node.control !== null) !== (node === this.fn)) this.fail(node, "must have regions only as a function");
    this.references(node);
    this.refuse(node, operandProblem(node));
  }

  private signature(fn: Node): void {
    this.fn = fn;
    if (fn.op !== Op.Function) this.fail(fn, "is among the functions");
    this.instruction(fn);
    const { regions } = this.constructOf(fn);
    if (regions.length !== 1) this.fail(fn, `has ${regions.length} regions, but takes 1`);
    for (const param of bodyOf(fn).entry.params) if (param.type) this.use(param.type, param);
    this.refuse(fn, signatureProblem(fn));
  }

  private body(fn: Node): void {
    this.fn = fn;
    const body = bodyOf(fn);
    const { entry, nodes } = body;
    this.enter(entry, fn);
    if (nodes.length > 0) this.region(body, 0, true);
    this.hide(entry.params);
    if (this.handleFlow.size > 0) this.handles();
  }

  private constructOf(node: Node): Construct {
    const { control } = node;
    if (control?.node !== node) this.fail(node, "does not own its regions");
    for (const label of [control.merge, ...control.regions.map(({ entry }) => entry)]) {
      if (label.owner !== control) this.fail(node, "has a label whose owner is another construct");
      this.claim(label, node);
    }
    return control;
  }

  /** Makes the params of a label visible. */
  private enter({ params }: Label, owner: Node): void {
    for (const param of params) {
      const isParam = param.op === (owner.op === Op.Function ? Op.FunctionParameter : IrOp.Param);
      if (!isParam || param.type === null) this.fail(param, `is not a typed param that suits ${describeNode(owner)}`);
      this.references(param);
      this.define(param, State.Visible);
    }
  }

  /** Ends the visibility of nodes, and of the results of those that are constructs. */
  private hide(nodes: readonly Node[]): void {
    for (const { index, control } of nodes) {
      this.states[index] = State.Gone;
      if (control !== null) this.hide(control.merge.params);
    }
  }

  private region(region: Region, depth: number, isLive: boolean): void {
    const { nodes, entry } = region;
    if (nodes.length === 0) this.fail(entry.owner.node, "has an empty region");
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { op } = node;
      const left = nodes.length - 1 - i;
      if (endsRegion(op) !== (left === 0))
        this.fail(node, left === 0 ? "ends a region, but is not a terminator" : "is a terminator, but nodes follow it");
      if (isJump(op)) this.jump(node, region, left, isLive);
      else if (isConstruct(op)) isLive = this.construct(node, depth + 1, isLive);
      else this.plain(node, depth, isLive);
      this.define(node, State.Visible);
    }
    this.hide(nodes);
  }

  /** A node of a region that is neither a jump nor a construct. */
  private plain(node: Node, depth: number, isLive: boolean): void {
    const { op } = node;
    this.instruction(node);
    if (op === Op.FunctionCall) this.refuse(node, callProblem(node));
    if (op === Op.Return || op === Op.ReturnValue) this.refuse(node, returnProblem(node, this.fn!));
    if (isType(op) || op === Op.FunctionParameter) this.fail(node, "cannot stand in a region");
    if (isVariable(op) && depth > 0) this.fail(node, "is not in the function's outermost region");
    if (this.continuing && endsRegion(op) && (isLive || op !== Op.Unreachable))
      this.fail(node, "leaves a continuing region");
  }

  /** Invariants 2 and 3. `left` nodes follow the jump in its region. */
  private jump(jump: Node, region: Region, left: number, isLive: boolean): void {
    const { target } = jump;
    if (target === null || jump.control !== null) this.fail(jump, "must have a target and no regions");
    this.references(jump);
    if (isConditionalJump(jump.op)) this.condition(jump);
    const { continuing } = this;
    const depth = this.holders[target.index] === target ? this.openAt[target.index] : 0;
    const loop = continuing?.loop;
    const isLatch = region === loop?.regions[1];
    const isBackEdge = isLatch && left === 0 && target === loop.regions[0].entry;
    if (!isBackEdge) {
      if (depth === 0)
        this.fail(jump, "must go to the merge, continuing region or a later join of an enclosing construct");
      const isExitTest = isLatch && left === 1 && target === loop.merge;
      if (continuing && depth <= continuing.depth && !isExitTest) this.fail(jump, "leaves a continuing region");
    }
    this.pass(jump, firstJumpArg(jump), target, isLive);
  }

  /** Checks the args that a jump or a loop gives to a label. */
  private pass(node: Node, first: number, { params, index }: Label, isLive: boolean): void {
    const count = node.args.length - first;
    if (count !== params.length) this.fail(node, `passes ${count} values to a label with ${params.length} params`);
    if (isLive) this.reached[index] = 1;
    for (let i = 0; i < count; i++) {
      const value = resolve(node.args[first + i]);
      const param = params[i];
      const type = param.type && this.use(param.type, param);
      if (type === null || typeOrNull(value) !== type)
        this.fail(node, `passes ${describeNode(value)} to ${describeNode(param)}, which has another type`);
      if (!isLive || value.op === Op.Undef || !forbidsPhi(type, this.program.dialect)) continue;
      listFor(this.handleFlow, value).push(param);
    }
  }

  /** Invariant 4. A param that only hands a value on counts as that value. */
  private handles(): void {
    const origins = new Map<Node, Node>();
    for (const origin of this.handleFlow.keys()) {
      if (origin.op === IrOp.Param) continue;
      for (let stack = [origin], value; (value = stack.pop());) {
        for (const param of this.handleFlow.get(value) ?? EMPTY) {
          const known = origins.get(param);
          if (known === origin) continue;
          if (known)
            this.fail(
              param,
              `is a pointer or handle, but gets both ${describeNode(known)} and ${describeNode(origin)}`,
            );
          origins.set(param, origin);
          stack.push(param);
        }
      }
    }
    this.handleFlow.clear();
  }

  private condition(node: Node): void {
    if (testedType(node)?.op !== Op.TypeBool) this.fail(node, "needs a bool condition");
    if (node.literals.length !== 0 && node.literals.length !== 2) this.fail(node, "takes two branch weights, or none");
  }

  /** Returns whether a jump that can run reaches its merge. */
  private construct(node: Node, depth: number, isLive: boolean): boolean {
    if (depth > MAX_NESTING) this.fail(node, `nests more than ${MAX_NESTING} deep`);
    const construct = this.constructOf(node);
    const { regions, merge } = construct;
    const { openAt, continuing } = this;
    const isLoop = node.op === IrOp.Loop;
    this.references(node);
    this.shape(construct);
    const needsJump = (r: number): boolean => (isLoop ? r === 1 : isJoin(construct, r));

    openAt[merge.index] = depth;
    regions.forEach(({ entry }, r) => {
      if (needsJump(r)) openAt[entry.index] = depth;
      else if (isLoop) this.pass(node, 0, entry, isLive);
      else if (entry.params.length > 0) this.fail(node, `has params on region ${r}, which no jump can reach`);
    });
    for (let r = 0; r < regions.length; r++) {
      const { entry } = regions[r];
      openAt[entry.index] = 0;
      this.enter(entry, node);
      if (isLoop && r === 1) this.continuing = { loop: construct, depth };
      this.region(regions[r], depth, needsJump(r) ? this.reached[entry.index] === 1 : isLive);
      if (!isLoop || r === 1) this.hide(entry.params);
    }
    if (isLoop) this.hide(regions[0].entry.params);
    this.continuing = continuing;
    openAt[merge.index] = 0;
    this.enter(merge, node);
    return this.reached[merge.index] === 1;
  }

  private shape({ node, regions }: Construct): void {
    const { op, args } = node;
    const least = op === IrOp.If || op === IrOp.Loop ? 2 : 1;
    const isExact = op === IrOp.Loop || op === IrOp.Scope;
    if (isExact ? regions.length !== least : regions.length < least)
      this.fail(node, `has ${regions.length} regions, but takes ${isExact ? "" : "at least "}${least}`);
    if (node.type !== null || node.target !== null) this.fail(node, "is a construct, and can have no type or target");
    if (op !== IrOp.Loop && args.length !== Number(op !== IrOp.Scope)) this.fail(node, `has ${args.length} args`);
    if (op === IrOp.Switch) return this.cases(node, regions);
    if (regions.some(({ cases, isDefault }) => cases !== null || isDefault)) this.fail(node, "has a case of a switch");
    if (op === IrOp.If) this.condition(node);
    if (op === IrOp.Loop && regions[1].nodes.at(-1)?.target !== regions[0].entry)
      this.fail(node, "has a continuing region that does not end with the back edge");
  }

  private cases(node: Node, regions: readonly Region[]): void {
    const type = testedType(node);
    if (type?.op !== Op.TypeInt) this.fail(node, "needs an integer selector");
    const width = wordsOfNumber(type);
    const defaults = regions.filter(({ isDefault }) => isDefault);
    if (defaults.length !== 1 || defaults[0].cases === null) this.fail(node, "needs exactly one default case");
    for (const { cases, isDefault } of regions) {
      if (cases === null) continue;
      if (cases.length === 0 && !isDefault) this.fail(node, "has a case with no literal");
      if (cases.length % width !== 0 || cases.some((word) => word >>> 0 !== word))
        this.fail(node, `has a case whose literals are not ${width} unsigned words each`);
    }
  }
}
