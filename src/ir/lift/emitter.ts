// Writes single nodes as instructions, with their names, decorations and source locations, and gives out the ids.
import type { Scratch } from "../../binary/scratch.js";
import { endsString, writeString } from "../../binary/strings.js";
import { SpirvError } from "../../error.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { isExtInst } from "../../spec/classes.js";
import { firstWord } from "../../spec/first-word.js";
import { Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { opName } from "../../spec/names.js";
import { Slot } from "../../spec/pack.js";
import { Section } from "../../spec/sections.js";
import { enumTable, fillSlots, isEnumKind, isIdKind, opcodeTable, type Layout } from "../../spec/table.js";
import { NO_MEMBER, type Attribute } from "../attributes.js";
import { describeNode, errorAt } from "../describe.js";
import { collectDiagnostics, messageText } from "../diagnostics.js";
import { setOf } from "../facts/debug-info.js";
import { asExtInst } from "../generated/operands.js";
import { EMPTY, EXT_SET_NAMES, IrOp, Loc, NO_REMARKS, resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { importOf, isGlobalVariable, typeOf } from "../values.js";
import type { SectionWriter } from "./sections.js";

const layoutOf = (op: Op): Layout => opcodeTable().layouts[opcodeTable().indexOf(op)] ?? EMPTY;

/** The bits of a number that holds what the writer needs of an opcode's layout. */
enum Shape {
  Order = 3,
  HasResult = 4,
  /** Set if it can have no more operands than it must. */
  IsFixed = 8,
  /** From here, a byte with how many operands it must have. */
  RequiredShift = 4,
  /** From here, its `leadingIdsOf`. */
  LeadingIdsShift = 12,
}

/** By opcode, filled in as opcodes are met. */
const shapes = /* @__PURE__ */ new Int32Array(1 << 16);

function findShape(op: Op): number {
  const layout = layoutOf(op);
  const result = layout.includes(OperandKind.IdResult) ? Shape.HasResult : 0;
  const fixed = layout !== EMPTY && layout.every((slot) => slot <= OperandKind.LiteralFloat) ? Shape.IsFixed : 0;
  const required = layout.filter((slot) => slot < Slot.Optional).length << Shape.RequiredShift;
  return (shapes[op] = orderOf(layout) | result | fixed | required | (leadingIdsOf(layout) << Shape.LeadingIdsShift));
}

const shapeOf = (op: number): number => (op < IrOp.If ? shapes[op] || findShape(op) : Order.IdsFirst | Shape.HasResult);

/** The operands that follow a decoration or an execution mode. */
type EnumerantOperands = Pick<Attribute, "args" | "literals">;

/** A value whose uses matter: a global variable, a function, or a sampled image. */
export interface Watched {
  readonly node: Node;
  id: number;
  /** The function or, for a sampled image, the block where it was last seen. */
  seenIn: number;
}

export class Emitter {
  readonly program: Program;
  readonly sections: readonly SectionWriter[];
  /** By index of a node or label, its ref: its id, or the complement of its place in `watched`, or 0 before it has either. */
  readonly refs: Int32Array;
  /** Above the index of every node that it can meet. */
  readonly size: number;
  readonly watched: Watched[] = [];
  /** Nodes that were used before being written. */
  readonly wanted: Node[] = [];
  /** The global variables and functions that the current function uses, if anyone asks. */
  uses: Node[] | null = null;
  /** The current function's id. */
  user = 0;
  nextId = 1;

  private line: Node | null = null;
  private debugLine: Node | null = null;
  private scope: Node | null = null;
  private readonly imports: (Node | undefined)[] = [undefined, undefined];

  constructor(program: Program, sections: readonly SectionWriter[], scratch: Scratch) {
    this.program = program;
    this.sections = sections;
    // With room for the imports of the two sets that have opcodes of their own.
    this.refs = scratch.table((this.size = program.context.size + 2));
  }

  /** The ref of a node that is being used. Two nodes have the same one just if they are written as one value. */
  refOf(node: Node): number {
    if (node.replacement !== null) node = resolve(node);
    const ref = this.refs[node.index];
    if (ref !== 0) return ref;
    this.wanted.push(node);
    return this.declare(node);
  }

  /** The id for an operand. */
  use(node: Node): number {
    const ref = this.refs[node.index];
    return ref > 0 && node.replacement === null ? ref : this.useUnsettled(node);
  }

  /** The same for a node that is replaced, watched or not yet written. */
  private useUnsettled(node: Node): number {
    const ref = this.refOf(node);
    if (ref > 0) return ref;
    const watched = this.watched[~ref];
    if (watched.seenIn !== this.user && watched.node.op !== Op.SampledImage) {
      watched.seenIn = this.user;
      this.uses?.push(watched.node);
    }
    return watched.id;
  }

  private useAll(nodes: readonly Node[]): number[] {
    return nodes.map((node) => this.use(node));
  }

  /** The id of a node's result. */
  define(node: Node): number {
    const ref = this.refs[node.index] || this.declare(node);
    return ref > 0 ? ref : this.watched[~ref].id;
  }

  /** Writes a node whole. */
  node(out: SectionWriter, node: Node): void {
    const id = shapeOf(node.op) & Shape.HasResult ? this.define(node) : 0;
    this.instruction(out, node, id);
    this.annotate(node, id);
  }

  /** Writes a function's first instruction, a param or a variable, which may have a line but no other location. */
  declaration(out: SectionWriter, node: Node): void {
    this.locateLine(out, node.loc);
    this.node(out, node);
  }

  /** Writes a node's instruction alone, with `id` for its result unless that is 0. */
  instruction(out: SectionWriter, node: Node, id: number): void {
    const { op, type, argCount, literals } = node;
    const { idPlaces } = out;
    const words = out.reserve(5 + argCount + literals.length);
    const places = idPlaces.reserve(3 + argCount);
    const start = out.length;
    let w = start + 1;
    let p = idPlaces.length;
    if (type !== null) words[(places[p++] = w++)] = this.use(type);
    if (id !== 0) words[(places[p++] = w++)] = id;
    if (op >= IrOp.If) {
      words[(places[p++] = w++)] = this.builtInImport(node);
      words[w++] = op & 0xffff;
    }
    const shape = shapeOf(op);
    const isPlain = literals.length === 0 || argCount <= shape >>> Shape.LeadingIdsShift;
    const order: Order = isPlain ? Order.IdsFirst : shape & Shape.Order;
    if (order !== Order.Mixed) {
      const isIdsFirst = order === Order.IdsFirst;
      for (let i = 0, at = isIdsFirst ? w : w + literals.length; i < argCount; i++)
        words[(places[p++] = at + i)] = this.use(node.arg(i));
      for (let i = 0, at = isIdsFirst ? w + argCount : w; i < literals.length; i++) words[at + i] = literals[i];
      w += argCount + literals.length;
    }
    out.length = w;
    idPlaces.length = p;
    if (order === Order.Mixed) this.mixed(out, node);
    const spare = out.length - start - 1 - ((shape >>> Shape.RequiredShift) & 0xff);
    if (spare !== 0 && (spare < 0 || shape & Shape.IsFixed)) refuseOperands(node, spare);
    this.end(out, start, op >= IrOp.If ? Op.ExtInst : op);
  }

  /** Starts an instruction whose operands the caller pushes; `end` takes what it returns. */
  begin(out: SectionWriter, first: number): number {
    out.reserve(2)[out.length + 1] = first;
    return (out.length += 2) - 2;
  }

  /** The same where the first operand is an id. */
  beginWithId(out: SectionWriter, id: number): number {
    out.idPlaces.push(out.length + 1);
    return this.begin(out, id);
  }

  end(out: SectionWriter, start: number, op: Op): void {
    const count = out.length - start;
    if (count > MAX_INSTRUCTION_WORDS) refuseLength(op, count);
    out.words[start] = firstWord(op, count);
  }

  /** Writes an enumerant and its parameters. */
  enumerant(out: SectionWriter, kind: OperandKind, value: number, { literals, args }: EnumerantOperands): void {
    if (args.length > 0) return interleave(out, [kind], this.useAll(args), [value, ...literals]);
    const words = out.reserve(1 + literals.length);
    let w = out.length;
    words[w++] = value;
    for (let i = 0; i < literals.length; i++) words[w++] = literals[i];
    out.length = w;
  }

  name(id: number, name: string, member = NO_MEMBER): void {
    const out = this.sections[Section.DebugNames];
    const start = this.beginWithId(out, id);
    if (member !== NO_MEMBER) out.push(member);
    writeString(out, name);
    this.end(out, start, member === NO_MEMBER ? Op.Name : Op.MemberName);
  }

  /** Writes what other sections say of a node. */
  annotate(node: Node, id: number): void {
    if (node.remarks !== NO_REMARKS) this.remark(node, id);
    if (node.decorations !== EMPTY && id !== 0) this.decorate(node, id);
  }

  private remark(node: Node, id: number): void {
    const { name, memberNames, diagnostics } = node.remarks;
    if (diagnostics !== EMPTY) refuseErrors(node);
    if (id === 0) return;
    if (name !== undefined) this.name(id, name);
    if (memberNames !== EMPTY) this.nameMembers(id, memberNames);
  }

  private nameMembers(id: number, names: readonly (string | undefined)[]): void {
    // The list may have long gaps, which `forEach` skips.
    names.forEach((name, member) => name !== undefined && this.name(id, name, member));
  }

  decorate({ decorations }: Node, id: number): void {
    const out = this.sections[Section.Annotations];
    for (let i = 0; i < decorations.length; i++) {
      const { op, member, kind } = decorations[i];
      const group = op === Op.GroupDecorate ? this.nextId++ : 0;
      const start = this.beginWithId(out, group || id);
      if (member !== NO_MEMBER) out.push(member);
      this.enumerant(out, OperandKind.Decoration, kind, decorations[i]);
      this.end(out, start, group ? Op.Decorate : op);
      if (group) this.applyGroup(out, group, id);
    }
  }

  private applyGroup(out: SectionWriter, group: number, id: number): void {
    this.end(out, this.beginWithId(out, group), Op.DecorationGroup);
    const start = this.beginWithId(out, group);
    out.pushId(id);
    this.end(out, start, Op.GroupDecorate);
  }

  /** Brings `OpLine` up to date. It is the only marker that may stand among globals, params, variables and phis. */
  locateLine(out: SectionWriter, loc: Loc | null): void {
    const line = loc === null ? null : loc.line;
    if (line !== this.line) this.changeLine(out, line);
  }

  private changeLine(out: SectionWriter, line: Node | null): void {
    if (line) this.instruction(out, line, 0);
    else out.push(firstWord(Op.NoLine, 1));
    this.line = line;
  }

  /** Brings every kind of location up to date. */
  locate(out: SectionWriter, loc: Loc | null): void {
    if (loc !== null || this.line !== null || this.debugLine !== null || this.scope !== null) this.move(out, loc);
  }

  private move(out: SectionWriter, loc: Loc | null): void {
    const scope = loc && loc.scope;
    const debugLine = loc && loc.debugLine;
    if (scope !== this.scope) this.mark(out, scope, this.scope, ShaderDebugInfo.DebugNoScope);
    if (debugLine !== this.debugLine) this.mark(out, debugLine, this.debugLine, ShaderDebugInfo.DebugNoLine);
    this.scope = scope;
    this.debugLine = debugLine;
    this.locateLine(out, loc);
  }

  /** The location in force. */
  get location(): Loc | null {
    return (this.line ?? this.debugLine ?? this.scope) ? new Loc(this.line, this.debugLine, this.scope) : null;
  }

  /** The end of a block ends every location. */
  forgetLocation(): void {
    this.line = this.debugLine = this.scope = null;
  }

  /** Writes a `DebugScope` or `DebugLine`, or with no `marker`, the instruction `none` of the set that `current` is of. */
  private mark(out: SectionWriter, marker: Node | null, current: Node | null, none: ShaderDebugInfo): void {
    if (marker) return this.instruction(out, marker, this.nextId++);
    const start = this.beginWithId(out, this.use(typeOf(current!)));
    out.pushId(this.nextId++);
    out.pushId(this.use(importOf(current!)));
    out.push(none);
    this.end(out, start, Op.ExtInst);
  }

  /** Writes operands whose ids and literals alternate, which takes a walk of the grammar. */
  private mixed(out: SectionWriter, node: Node): void {
    const { op, args, literals } = node;
    let layout = layoutOf(op);
    const set = isExtInst(op) ? setOf(node) : undefined;
    const own = literals.length > 1 ? set?.table?.layouts[set.table.indexOf(asExtInst(node).instruction)] : undefined;
    if (own) layout = [...layout.slice(0, -1), ...own];
    // Debug information on a variable does not put it into an entry point's interface.
    const ids = args.map((arg) => (set?.isDebug ? (this.refOf(arg), this.define(resolve(arg))) : this.use(arg)));
    interleave(out, layout, ids, literals);
  }

  private declare(node: Node): number {
    const { op } = node;
    const id = this.nextId++;
    const isWatched = op === Op.Function || op === Op.SampledImage || isGlobalVariable(node);
    return (this.refs[node.index] = isWatched ? ~(this.watched.push({ node, id, seenIn: 0 }) - 1) : id);
  }

  /** The id of the set that a node's opcode belongs to. */
  private builtInImport(node: Node): number {
    if (node.op < IrOp.Glsl) refuseLeftover(this.program, node);
    const isGlsl = node.op < IrOp.OpenCL;
    return this.use(
      (this.imports[Number(isGlsl)] ??= this.program.extSet(EXT_SET_NAMES[isGlsl ? IrOp.Glsl : IrOp.OpenCL])),
    );
  }
}

function refuseLength(op: Op, count: number): never {
  throw new SpirvError(
    "ir/limit",
    `${opName(op)} would be ${count} words long, and the limit is ${MAX_INSTRUCTION_WORDS}`,
  );
}

function refuseOperands(node: Node, spare: number): never {
  throw errorAt(node, "ir/invalid", `${describeNode(node)} has too ${spare < 0 ? "few" : "many"} operands`);
}

function refuseErrors(node: Node): void {
  const found = node.diagnostics.find(({ severity }) => severity === "bug" || severity === "error");
  if (found) throw errorAt(node, "ir/diagnostic", `${describeNode(node)}: ${messageText(found)}`);
}

/**
 * Refuses a node that only the IR has. Most often it is an untyped pointer that legalizing left because it refused an
 * access through it. That diagnostic says more, so it goes first.
 */
function refuseLeftover(program: Program, node: Node): never {
  for (const found of collectDiagnostics(program)) refuseErrors(found.node);
  throw errorAt(node, "ir/invalid", `${describeNode(node)} stands where only an instruction can`);
}

// Puts a node's args and literals back into the order of the grammar.

/** Writes operands. What the layout has no place for, such as the words after an unknown enumerant, goes last. */
function interleave(out: SectionWriter, layout: Layout, ids: readonly number[], literals: readonly number[]): void {
  let nextId = 0;
  let nextLiteral = 0;
  const has = (kind: OperandKind): boolean => (isIdKind(kind) ? nextId < ids.length : nextLiteral < literals.length);

  function take(kind: OperandKind): number | undefined {
    if (!has(kind)) return undefined;
    if (isIdKind(kind)) {
      out.pushId(ids[nextId]);
      return ids[nextId++];
    }
    let word = literals[nextLiteral++];
    out.push(word);
    while (kind === OperandKind.LiteralString && !endsString(word) && has(kind))
      out.push((word = literals[nextLiteral++]));
    return word;
  }

  fillSlots(layout, { has, take });
  for (const kind of [OperandKind.IdRef, OperandKind.Unknown]) while (has(kind)) take(kind);
}

/** How the ids and the literals of a layout lie. */
enum Order {
  IdsFirst = 1,
  LiteralsFirst,
  Mixed,
}

/** Most layouts keep their ids and their literals apart, and need no walk. */
function orderOf(layout: Layout): Order {
  const takesIds = (kind: number): boolean =>
    isEnumKind(kind) && enumTable(kind).layouts.some((parameters) => parameters.some((it) => isIdKind(it & Slot.Kind)));
  // A letter for each operand: an id, a literal, or one that may be either.
  const pattern = layout
    .map((slot) => slot & Slot.Kind)
    .filter((kind) => kind > OperandKind.IdResultType)
    .map((kind) =>
      isIdKind(kind) ? "i" : kind <= OperandKind.LiteralString || (isEnumKind(kind) && !takesIds(kind)) ? "l" : "?",
    )
    .join("");
  return /^i*l*$/.test(pattern) ? Order.IdsFirst : /^l*i*$/.test(pattern) ? Order.LiteralsFirst : Order.Mixed;
}

/** How many ids surely come before the first literal. */
function leadingIdsOf(layout: Layout): number {
  const operands = layout.filter((slot) => (slot & Slot.Kind) > OperandKind.IdResultType);
  const firstLiteral = operands.findIndex((slot) => !isIdKind(slot));
  return Math.max(0, firstLiteral);
}
