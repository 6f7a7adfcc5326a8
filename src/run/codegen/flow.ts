// Control flow and calls. A construct becomes labelled blocks, unless invocations meet in it: then it becomes steps.
import { literalBits, signed } from "../../analysis/evaluate-bits.js";
import { getOrInsert } from "../../binary/get-or-insert.js";
import { conditionOf, passedBy } from "../../ir/facts/jumps.js";
import { bodyOf, IrOp, isJoin, type Construct, type Label, type Node, type Region } from "../../ir/nodes.js";
import { typeOf } from "../../ir/values.js";
import { isTerminator } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { Kind, widthOfKind } from "../kinds.js";
import { store } from "./access.js";
import { toSlot } from "./code.js";
import type { Generator } from "./generator.js";
import { calleeOf } from "./plan.js";
import { assignSlot, literal, mapFields, newSlot, readAt, scalar, snapshot, zeroCode } from "./scalars.js";
import { DONE } from "./steps.js";
import { isPlace, type Operand } from "./values.js";
import { temporary } from "./variables.js";

type Way = string | number;

/** Where a jump or a return goes. */
interface Target {
  /** What takes the values that it passes. */
  readonly slots: readonly Operand[];
  /** A statement that jumps there, or the number of its step. */
  readonly go: Way;
  readonly isBackEdge?: boolean;
}

/** A function that is written once, and called. */
interface Subroutine {
  readonly name: string;
  readonly params: readonly Operand[];
  /** Its result: a place, or scalars whose fields are the arrays that hand them back. */
  readonly result: Operand;
}

/** What the flow needs of its owner. */
export interface Writer {
  instruction(node: Node): void;
  define(node: Node, value: Operand): void;
  /** Tells a trace of a value. */
  show(node: Node): void;
}

export class Flow {
  private readonly targets = new Map<Label, Target>();
  private readonly subroutines = new Map<Node, Subroutine>();
  private returnTo!: Target;
  /** How the invocation ends. */
  private end: Way = DONE;
  private isInSubroutine = false;

  constructor(
    private readonly g: Generator,
    private readonly writer: Writer,
  ) {}

  /** `prologue` sets up the invocation's variables. */
  entry(fn: Node, prologue: () => void): void {
    const { code, steps, plan } = this.g;
    const isStepped = plan.meetings.has(fn);
    prologue();
    if (isStepped) steps.start();
    else code.open("main:");
    this.end = isStepped ? DONE : "break main";
    this.body(fn, { slots: [], go: this.end });
    code.close();
    this.isInSubroutine = true;
    // Writing one may add others, which the loop then reaches.
    for (const [callee, subroutine] of this.subroutines) this.subroutine(callee, subroutine);
  }

  private body(fn: Node, returnTo: Target): void {
    const outer = this.returnTo;
    this.returnTo = returnTo;
    this.region(bodyOf(fn));
    this.returnTo = outer;
  }

  private region({ nodes, entry }: Region): void {
    const { g } = this;
    const outer = g.scope;
    g.scope = { isOpen: true };
    for (const param of entry.params) this.writer.show(param);
    for (const node of nodes) {
      g.node = node;
      if (node.control) this.construct(node.control);
      else if (node.target) this.jump(node, this.targets.get(node.target)!);
      else if (node.op === Op.FunctionCall) this.call(node);
      else if (isTerminator(node.op)) this.leave(node);
      else this.writer.instruction(node);
    }
    g.scope.isOpen = false;
    g.scope = outer;
  }

  /** Something to assign a value of this type to. With `isCleared`, no path leaves it unassigned. */
  private slot(type: Node, isCleared: boolean): Operand {
    const { g } = this;
    if (g.shapes.isLarge(type)) return temporary(g, type);
    const slots = g.shapes.kindsOf(type).map((kind) => newSlot(g.code, kind, g.check));
    if (isCleared) for (const slot of slots) assignSlot(g.code, slot, scalar(slot.kind, zeroCode(slot.kind)));
    return slots;
  }

  private assign(slots: readonly Operand[], values: readonly Operand[]): void {
    slots.forEach((slot, i) => {
      const value = values[i];
      if (isPlace(slot)) store(this.g, slot, value);
      else if (!isPlace(value)) slot.forEach((it, lane) => assignSlot(this.g.code, it, value[lane]));
    });
  }

  private passed(values: readonly Node[]): Operand[] {
    return values.map((it) => this.g.storable(it));
  }

  private target(label: Label, go: Way, isCleared: boolean, isBackEdge = false): Target {
    const slots = label.params.map((param) => this.slot(typeOf(param), isCleared));
    label.params.forEach((param, i) => this.writer.define(param, slots[i]));
    const target = { slots, go, isBackEdge };
    this.targets.set(label, target);
    return target;
  }

  private go(way: Way): void {
    if (typeof way === "string") this.g.code.jump(way);
    else this.g.steps.goTo(way);
  }

  private condition(branch: Node): string {
    const { code, poison } = this.g.scalar(conditionOf(branch));
    this.g.requireDefined(poison, "a branch");
    return code;
  }

  private jump(jump: Node, { slots, go, isBackEdge }: Target): void {
    const { g } = this;
    const { code } = g;
    if (jump.op !== IrOp.Jump) code.open(`if(${jump.op === IrOp.JumpIf ? "" : "!"}${this.condition(jump)})`);
    let values = this.passed(passedBy(jump));
    if (isBackEdge) {
      g.node = jump.target!.owner.node;
      this.spendFuel();
      // The next values may be the present ones of other params.
      values = values.map((value) => {
        if (!isPlace(value)) return value.map((it) => snapshot(code, it));
        const copy = temporary(g, value.type);
        store(g, copy, value);
        return copy;
      });
    }
    this.assign(slots, values);
    this.go(go);
    if (jump.op !== IrOp.Jump) code.close();
  }

  private spendFuel(): void {
    const { g } = this;
    g.code.trip(`${g.rt}.endless(${g.site()},l)`);
  }

  private leave(node: Node): void {
    const { g, returnTo } = this;
    const { op } = node;
    if (op === Op.ReturnValue) this.assign(returnTo.slots, this.passed(node.args));
    else if (op === Op.Unreachable) g.forbid("true", "the shader came to a place that it declares unreachable");
    const isKill = op === Op.Kill || op === Op.TerminateInvocation;
    if (isKill) g.code.effect(`${g.code.ref(g.machine.helpers)}[l]=1`);
    this.go(isKill ? this.end : returnTo.go);
  }

  private construct(construct: Construct): void {
    if (this.g.plan.meetings.has(construct.node)) this.takeApart(construct);
    else this.nest(construct);
    for (const param of construct.merge.params) this.writer.show(param);
  }

  /** Writes the choice among the regions that no jump reaches, with `arm` for each of them. */
  private choose(construct: Construct, arm: (region: Region) => void): void {
    const { code } = this.g;
    const { node, regions } = construct;
    if (node.op === IrOp.Scope) return arm(regions[0]);
    const condition = this.condition(node);
    if (node.op === IrOp.If)
      return [`if(${condition})`, "else"].forEach((head, i) => code.block(head, () => arm(regions[i])));
    const kind = this.g.kindOf(conditionOf(node));
    const [width, step] = [widthOfKind(kind), kind === Kind.I64 ? 2 : 1];
    code.open(`switch(${condition})`);
    for (const region of regions) {
      const { cases, isDefault } = region;
      if (cases === null) continue;
      let head = isDefault ? "default:" : "";
      for (let at = 0; at < cases.length; at += step)
        head += `case ${literal(signed(literalBits(cases, at, width), width))}:`;
      code.block(head, () => arm(region));
    }
    code.close();
  }

  private nest(construct: Construct): void {
    const { code } = this.g;
    const { node, regions, merge } = construct;
    const name = code.label();
    this.target(merge, `break ${name}`, true);
    const isLoop = node.op === IrOp.Loop;
    const joins = regions.filter((_, i) => (isLoop ? i === 1 : isJoin(construct, i)));
    if (isLoop)
      this.assign(this.target(regions[0].entry, `continue ${name}`, false, true).slots, this.passed(node.args));
    code.open(`${name}:${isLoop ? "for(;;)" : ""}`);
    for (const { entry } of joins.toReversed()) {
      const join = code.label();
      this.target(entry, `break ${join}`, true);
      code.open(`${join}:`);
    }
    if (isLoop) this.region(regions[0]);
    else this.choose(construct, (region) => this.region(region));
    for (const join of joins) {
      code.close();
      this.region(join);
    }
    code.close();
  }

  private takeApart(construct: Construct): void {
    const { steps } = this.g;
    const { node, regions, merge } = construct;
    const isLoop = node.op === IrOp.Loop;
    const numbers = new Map([...regions.map(({ entry }) => entry), merge].map((label) => [label, steps.next()]));
    for (const [label, step] of numbers) this.target(label, step, false, isLoop && label === regions[0].entry);
    const start = ({ entry }: Region): void => this.go(this.targets.get(entry)!.go);
    if (isLoop) {
      this.assign(this.targets.get(regions[0].entry)!.slots, this.passed(node.args));
      start(regions[0]);
    } else this.choose(construct, start);
    regions.forEach((region, i) => {
      steps.enter(numbers.get(region.entry)!, isLoop && i === 0 ? "do{" : undefined);
      this.region(region);
    });
    steps.enter(numbers.get(merge)!, isLoop ? `}while(${steps.isAnyAt(numbers.get(regions[0].entry)!)});` : undefined);
  }

  private call(node: Node): void {
    const { g, writer } = this;
    const { code, steps, plan } = g;
    const fn = calleeOf(node);
    const args = node.args.slice(1);
    if (!plan.inlined.has(fn)) writer.define(node, this.callSubroutine(fn, args));
    else {
      const after = plan.meetings.has(fn) ? steps.next() : undefined;
      const name = code.label();
      const result = this.slot(typeOf(node), after === undefined);
      bodyOf(fn).entry.params.forEach((param, i) => writer.define(param, g.operand(args[i])));
      if (after === undefined) code.open(`${name}:`);
      this.body(fn, { slots: [result], go: after ?? `break ${name}` });
      if (after === undefined) code.close();
      else steps.enter(after);
      writer.define(node, result);
    }
    writer.show(node);
  }

  /** Its params are variables like any other, and the linker keeps those in arrays. */
  private callSubroutine(fn: Node, args: readonly Node[]): Operand {
    const { g } = this;
    const { code } = g;
    const { name, params, result } = getOrInsert(this.subroutines, fn, () => {
      const slot = this.slot(typeOf(fn), false);
      return {
        name: `f${this.subroutines.size}`,
        params: bodyOf(fn).entry.params.map((param) => this.slot(typeOf(param), false)),
        result: isPlace(slot) ? slot : slot.map((it) => mapFields(it, (_, kind) => code.array(kind))),
      };
    });
    this.assign(params, this.passed(args));
    // Functions that each call the next twice take as long as any loop.
    if (this.isInSubroutine) this.spendFuel();
    const fuel = `${code.ref(g.machine.fuel)}[0]`;
    code.effect(`${fuel}=fuel;${name}(l);fuel=${fuel}`);
    const own = this.slot(typeOf(fn), false);
    this.assign([own], [isPlace(result) ? result : result.map((it) => readAt(code, it, "l"))]);
    return own;
  }

  private subroutine(fn: Node, { name, params, result }: Subroutine): void {
    const { g } = this;
    const { code } = g;
    code.startFunction(name);
    g.node = fn;
    bodyOf(fn).entry.params.forEach((param, i) => this.writer.define(param, params[i]));
    const own = isPlace(result) ? result : this.slot(typeOf(fn), true);
    code.block("main:", () => this.body(fn, { slots: [own], go: "break main" }));
    if (isPlace(own) || isPlace(result)) return;
    own.forEach((it, i) =>
      mapFields(it, (field, kind, key) => (code.effect(`${result[i][key]}[l]=${toSlot(kind, field)}`), field)),
    );
  }
}
