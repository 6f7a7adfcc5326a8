// Writes globals, each after those that it depends on.
import type { Scratch } from "../../binary/scratch.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { isExtInst, isType } from "../../spec/classes.js";
import { Capability, Op, StorageClass } from "../../spec/generated/enums.js";
import { Section, sectionOf } from "../../spec/sections.js";
import { describeNode, errorAt } from "../describe.js";
import { setOf } from "../facts/debug-info.js";
import { asTypePointer } from "../generated/operands.js";
import { CONTINUED_BY, IrOp, Node, resolve } from "../nodes.js";
import { canBeGlobal } from "../values.js";
import type { Emitter } from "./emitter.js";
import type { SectionWriter } from "./sections.js";

enum State {
  New,
  Active,
  Written,
}

/** The most operands that surely fit one instruction. */
const MAX_OPERANDS = MAX_INSTRUCTION_WORDS - 3;

export class GlobalWriter {
  /** By a function's place in the output: non-semantic instructions that refer to it, and so must follow it. */
  readonly after: (Node[] | undefined)[];
  private readonly emitter: Emitter;
  private readonly states: Int32Array;
  /** The place of each function, and of each global that must follow one. */
  private places: Map<Node, number> | undefined = undefined;
  private readonly functions: readonly Node[];
  /** The pointer types that have an `OpTypeForwardPointer`. */
  private forwarded: Set<Node> | undefined = undefined;
  /** The globals that wait for what they depend on, and for each, the operand to go on from; -1 is its type. */
  private readonly stack: Node[] = [];
  private readonly progress: number[] = [];

  constructor(emitter: Emitter, functions: readonly Node[], scratch: Scratch) {
    this.emitter = emitter;
    this.states = scratch.table(emitter.size);
    this.functions = functions;
    this.after = new Array<undefined>(functions.length);
    for (let i = 0; i < functions.length; i++) this.skip(functions[i]);
  }

  /** Takes note of a node that another writer writes. */
  skip(node: Node): void {
    this.states[node.index] = State.Written;
  }

  /** Writes the globals that have been used but not listed. */
  writeWanted(): void {
    const { wanted } = this.emitter;
    for (let i = 0; i < wanted.length; i++) {
      const node = wanted[i];
      if (this.states[node.index] === State.Written) continue;
      if (!canBeGlobal(node))
        throw errorAt(node, "ir/invalid", `${describeNode(node)} is used where it is not defined`);
      this.write(node);
    }
    wanted.length = 0;
    this.emitter.locateLine(this.emitter.sections[Section.TypesGlobalValues], null);
  }

  write(root: Node): void {
    const { states, stack, progress } = this;
    if (states[root.index] !== State.New) return;
    if (this.isReady(root)) return this.emit(root);
    this.push(root);
    while (stack.length > 0) {
      const node = stack[stack.length - 1];
      const next = this.nextDependency(node);
      if (next !== null) {
        this.push(next);
        continue;
      }
      stack.pop();
      progress.pop();
      this.emit(node);
    }
  }

  /** Whether all that it depends on is written, as is usual. */
  private isReady(node: Node): boolean {
    const { type, argCount, decorations } = node;
    const { states } = this;
    if (type !== null && states[type.index] !== State.Written) return false;
    for (let i = 0; i < argCount; i++) if (states[node.arg(i).index] !== State.Written) return false;
    for (let i = 0; i < decorations.length; i++) if (decorations[i].args.length > 0) return false;
    return true;
  }

  private push(node: Node): void {
    this.states[node.index] = State.Active;
    this.stack.push(node);
    this.progress.push(-1);
  }

  /** The next operand of the node on top of the stack that must be written first: its type, args, or attributes' args. */
  private nextDependency(node: Node): Node | null {
    const { states, progress } = this;
    const { type, args, decorations } = node;
    const top = progress.length - 1;
    if (node.op !== Op.ExtInst && sectionOf(node.op & 0xffff) < Section.TypesGlobalValues) return null;
    for (let i = progress[top]; i < args.length; i++) {
      const operand = i < 0 ? type : args[i];
      if (operand === null) continue;
      const used = resolve(operand);
      if (states[used.index] === State.Written || this.mayFollow(node, used)) continue;
      if (states[used.index] === State.Active)
        throw errorAt(used, "ir/cycle", `${describeNode(used)} depends on itself`);
      progress[top] = i + 1;
      return used;
    }
    progress[top] = args.length;
    for (let i = 0; i < decorations.length; i++) {
      for (const arg of decorations[i].args)
        if (states[resolve(arg).index] === State.New && arg.op !== Op.Function) return resolve(arg);
    }
    return null;
  }

  /** Whether `used` may be defined after `user`; a pointer type is then declared ahead. */
  private mayFollow(user: Node, used: Node): boolean {
    if (used.op === Op.Function) return true;
    if (isExtInst(user.op)) return isExtInst(used.op) && (user.op !== Op.ExtInst || !setOf(user).isNonSemantic);
    if (used.op !== Op.TypePointer || !isType(user.op)) return false;
    if (this.forwarded?.has(used)) return true;

    const { emitter, states } = this;
    const { type: pointee, storageClass } = asTypePointer(used);
    const isPhysical =
      storageClass === StorageClass.PhysicalStorageBuffer ||
      emitter.program.dialect.capabilities.has(Capability.Addresses);
    const isCycle = states[used.index] === State.Active || states[pointee.index] === State.Active;
    if (!isCycle && !(isPhysical && pointee.op === Op.TypeStruct && states[pointee.index] === State.New)) return false;
    this.declareAhead(used);
    return true;
  }

  private declareAhead(pointer: Node): void {
    const { emitter } = this;
    const out = emitter.sections[Section.TypesGlobalValues];
    const start = emitter.beginWithId(out, emitter.use(pointer));
    out.push(asTypePointer(pointer).storageClass);
    emitter.end(out, start, Op.TypeForwardPointer);
    (this.forwarded ??= new Set()).add(pointer);
  }

  private emit(node: Node): void {
    const { emitter } = this;
    const { op } = node;
    this.states[node.index] = State.Written;
    if (op === Op.ExtInst && setOf(node).isNonSemantic && this.putOff(node)) return;
    const section = op < IrOp.If ? Math.min(sectionOf(op), Section.TypesGlobalValues) : Section.TypesGlobalValues;
    const out = emitter.sections[section];
    const { forwardPointers } = emitter.program;
    if (op === Op.TypePointer && forwardPointers.size > 0 && forwardPointers.has(node) && !this.forwarded?.has(node))
      this.declareAhead(node);
    if (section === Section.TypesGlobalValues) emitter.locateLine(out, node.loc);
    const continued = node.argCount > MAX_OPERANDS ? CONTINUED_BY[op] : undefined;
    if (continued === undefined) emitter.node(out, node);
    else this.emitInParts(out, node, continued);
  }

  private emitInParts(out: SectionWriter, node: Node, continued: Op): void {
    const { emitter } = this;
    const { op } = node;
    const id = emitter.define(node);
    for (let from = 0; from < node.argCount; from += MAX_OPERANDS) {
      const args = node.args.slice(from, from + MAX_OPERANDS);
      if (from === 0) emitter.instruction(out, new Node(0, op, node.type, args, node.literals), id);
      else emitter.instruction(out, new Node(0, continued, null, args, node.literals), 0);
    }
    emitter.annotate(node, id);
  }

  /** Keeps a non-semantic instruction for after the last function that it refers to, and says whether there is one. */
  private putOff(node: Node): boolean {
    const places = (this.places ??= new Map(this.functions.map((fn, place) => [fn, place])));
    const place = node.args.reduce((last, arg) => Math.max(last, places.get(resolve(arg)) ?? -1), -1);
    if (place < 0) return false;
    places.set(node, place);
    (this.after[place] ??= []).push(node);
    return true;
  }
}
