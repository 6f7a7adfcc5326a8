// Turns single instructions into nodes, and ids into the nodes that they stand for.
import { HeaderWord } from "../../binary/input.js";
import type { Scratch } from "../../binary/scratch.js";
import type { Walker } from "../../binary/walker.js";
import { SpirvError } from "../../error.js";
import { isType, isVariable } from "../../spec/classes.js";
import { endOf, opcodeOf } from "../../spec/first-word.js";
import { Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { opName } from "../../spec/names.js";
import { isIdKind } from "../../spec/table.js";
import { isInterned, type Context } from "../context.js";
import { EMPTY, EXT_SET_NAMES, IrOp, Loc, Node } from "../nodes.js";
import type { Program } from "../program.js";
import { Annotations } from "./annotations.js";
import { OPEN, reach, Scope } from "./extents.js";
import { sharedLiterals } from "./shared-lists.js";

const errorAt = (words: Uint32Array, at: number, code: string, problem: string): SpirvError =>
  new SpirvError(code, `${opName(opcodeOf(words[at]))} ${problem}`, { wordOffset: at });

/** The IR renumbers ids, so a word that might be one cannot pass through it. */
export function refuseHiddenIds({ words, kinds }: Walker): void {
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
    for (let w = at + 1; w < endOf(words, at); w++) {
      if (kinds[w] !== OperandKind.Unknown || words[w] === 0 || words[w] >= words[HeaderWord.Bound]) continue;
      throw errorAt(
        words,
        at,
        "ir/unknown-word",
        `has a word, ${words[w]}, that the grammar does not explain and that may be an id`,
      );
    }
  }
}

/** The debug instructions that stand among code. Passes copy and drop them freely, so nothing may depend on one. */
const DEBUG_STATEMENTS: readonly (ShaderDebugInfo | undefined)[] = [
  ShaderDebugInfo.DebugScope,
  ShaderDebugInfo.DebugNoScope,
  ShaderDebugInfo.DebugLine,
  ShaderDebugInfo.DebugNoLine,
  ShaderDebugInfo.DebugDeclare,
  ShaderDebugInfo.DebugValue,
  ShaderDebugInfo.DebugFunctionDefinition,
];

/** A scope that has more operands than are known may have anything in the place of its `DebugInlinedAt`. */
function withoutFalseCallSite(scope: Node | null): Node | null {
  const site = scope?.args.at(2);
  if (site && (site.op !== Op.ExtInst || site.literals[0] !== ShaderDebugInfo.DebugInlinedAt)) scope!.args.length = 2;
  return scope;
}

/** The home of the values of earlier functions. */
const ELSEWHERE = /* @__PURE__ */ new Scope(undefined, 0, null, null, 0);

export class Reader {
  readonly words: Uint32Array;
  readonly kinds: Uint8Array;
  readonly walker: Walker;
  readonly scratch: Scratch;
  readonly program: Program;
  readonly context: Context;
  readonly bound: number;
  /** By id. Ids past the bound are the structurizer's. */
  readonly values: (Node | undefined)[];
  /** By a label's id: where its block stands in its function. */
  readonly blocks: Int32Array;
  readonly annotations: Annotations;
  /** Globals that were used before their definition, by id. */
  readonly awaited = new Map<number, Node>();
  /** The input of each phi whose block the structurizer left out. */
  readonly aliases = new Map<number, number>();
  /** Room for the nodes of the regions that are being read. */
  readonly pending: Node[] = EMPTY.slice();
  /** The instruction being read, for errors. */
  at = 0;
  /** Where in a function it stands. */
  scope: Scope | undefined = undefined;
  loc: Loc | null = null;
  /** Whether it may use globals that are defined later. */
  mayLookAhead = false;
  /** Whether more of its operands follow in another instruction, so that it cannot be interned yet. */
  isPartial = false;
  /** Whether `program.globals` may list a node twice. */
  hasMerged = false;
  /** Whether the module imports a DebugInfo set. */
  hasDebugInfo = false;
  /** By id: when the scope opened where a value of a function is defined; 0 for a global. */
  private homes: Int32Array;
  /** The scopes of the current function, from its own, which opened at `firstOpen`. */
  private readonly scopes: Scope[] = EMPTY.slice();
  private firstOpen = 0;
  private readonly found: Node[] = EMPTY.slice();

  /** The module as it was given. It differs from `words` only if its ids had to be made dense. */
  private readonly input: Uint32Array;
  /** Whether nodes remember their ids and offsets, which only those of a context's first module do. */
  private readonly keepsOrigins: boolean;

  constructor(input: Uint32Array, walker: Walker, program: Program, scratch: Scratch) {
    this.input = input;
    this.keepsOrigins = program.context.size === 1;
    this.scratch = scratch;
    this.words = walker.words;
    this.kinds = walker.kinds;
    this.walker = walker;
    this.program = program;
    this.context = program.context;
    this.bound = walker.words[HeaderWord.Bound];
    this.values = new Array<undefined>(this.bound);
    this.homes = scratch.table(this.bound + 1);
    this.blocks = scratch.table(this.bound);
    this.annotations = new Annotations(this);
    for (const set of walker.sets.values()) this.hasDebugInfo ||= set.isDebug;
  }

  error(code: string, problem: string): SpirvError {
    return errorAt(this.words, this.at, code, problem);
  }

  /** An id that the module itself gave, checked so that it can index the tables. */
  id(id: number): number {
    if (id === 0 || id >= this.bound)
      throw this.error("ir/id", `has ${this.spell(id)}, but ids must be from 1 to below the bound, ${this.bound}`);
    return id;
  }

  /** An id as the input has it, for a message. */
  spell(id: number): string {
    const { words, kinds, input } = this;
    const mention = words.findIndex((word, w) => word === id && w >= HeaderWord.Length && isIdKind(kinds[w]));
    return `%${mention < 0 ? id : input[mention]}`;
  }

  /** The `id` of the node or label for an id that is defined. The structurizer's ids give 0. */
  originalId(id: number): number {
    if (!this.keepsOrigins || id === 0 || id >= this.bound) return 0;
    if (this.input === this.words) return id;
    const at = this.walker.definitions.get(id);
    return this.input[this.kinds[at + 1] === OperandKind.IdResult ? at + 1 : at + 2];
  }

  /** Makes `node` remember that it comes from the instruction at `at`. */
  locate(node: Node, at: number): void {
    node.loc = this.loc;
    if (this.keepsOrigins) node.wordOffset = at;
  }

  /** What `id` stands for at the current place. */
  value(id: number): Node {
    const node = this.values[id] ?? this.values[(id = this.unalias(id))] ?? this.lookAhead(id);
    if (this.homes[id] === 0 || this.homeOf(id)!.close === OPEN) return node;
    return reach(this, id, this.scope, null);
  }

  /** For an operand that must be a value, and not a type or an import. */
  typed(node: Node): Node {
    if (node.type === null) throw this.error("ir/type", `has an ${opName(node.op)} where it needs a value`);
    return node;
  }

  /** Where a value of a function is defined. */
  homeOf(id: number): Scope | undefined {
    const open = this.homes[id];
    return open === 0 ? undefined : open < this.firstOpen ? ELSEWHERE : this.scopes[open - this.firstOpen];
  }

  /** Makes `id` stand for `node`, which is defined in `home` unless it is global. */
  place(id: number, node: Node | undefined, home: Scope | undefined): void {
    this.values[id] = node;
    this.homes[id] = home === undefined ? 0 : home.open;
  }

  /** An id past the bound, for a constant or for a phi that is defined later. */
  freshId(node: Node | undefined): number {
    const id = this.values.push(undefined) - 1;
    if (id === this.homes.length) {
      const homes = new Int32Array(2 * id);
      homes.set(this.homes);
      this.homes = homes;
    }
    this.place(id, node, undefined);
    return id;
  }

  /** Reading goes on in `scope`, which has just opened. */
  enter(scope: Scope): void {
    if (scope.parent === undefined) this.firstOpen = scope.open;
    this.scope = this.scopes[scope.open - this.firstOpen] = scope;
  }

  /** The id that `id` is another name for, or itself. */
  unalias(id: number): number {
    let last = id;
    // Only an invalid module has a cycle, and then the id is reported as undefined.
    for (let left = this.aliases.size; left > 0 && this.aliases.has(last); left--) last = this.aliases.get(last)!;
    if (last !== id) this.aliases.set(id, last);
    return last;
  }

  type(id: number): Node {
    const node = this.values[id] ?? this.lookAhead(id);
    if (!isType(node.op)) throw this.error("ir/type", `has ${this.spell(id)} as its type, which is no type`);
    return node;
  }

  /** A node for a global that is defined later. Its definition fills it in. */
  lookAhead(id: number): Node {
    const at = this.walker.definitions.get(this.id(id));
    if (at === 0) throw this.error("ir/undefined", `uses ${this.spell(id)}, which nothing defines`);
    const op = opcodeOf(this.words[at]);
    const none = this.noneFor(at);
    if (none) return none;
    if (op === Op.Label) throw this.error("ir/undefined", `uses the label ${this.spell(id)} as a value`);
    if (op !== Op.Function && !this.mayLookAhead) {
      throw this.error("ir/undefined", `uses ${this.spell(id)} where its definition does not come first`);
    }
    const node = op === Op.Function ? this.context.construct(op, []).node : this.context.node(op, null, []);
    this.awaited.set(id, node);
    return (this.values[id] = node);
  }

  /** A node with no args yet. */
  node(op: number, type: Node | null = null): Node {
    return new Node(this.context.size++, op, type, null, EMPTY);
  }

  countIds(start: number, end: number): number {
    const { kinds } = this;
    let count = 0;
    for (let w = start; w < end; w++) count += (kinds[w] - OperandKind.IdMemorySemantics - 1) >>> 31;
    return count;
  }

  /** The ids among the words from `start` to `end`. */
  args(start: number, end: number): Node[] {
    const { words, kinds } = this;
    const { found } = this;
    let count = 0;
    for (let w = start; w < end; w++)
      if (kinds[w] <= OperandKind.IdMemorySemantics) found[count++] = this.value(words[w]);
    return count === 0 ? EMPTY.slice() : count === 3 ? [found[0], found[1], found[2]] : found.slice(0, count);
  }

  /** The `count` words from `start` on that are not ids. */
  literals(start: number, count: number): readonly number[] {
    if (count === 0) return EMPTY;
    const { words, kinds } = this;
    while (kinds[start] <= OperandKind.IdMemorySemantics) start++;
    let end = start + 1;
    while (end < start + count && kinds[end] > OperandKind.IdMemorySemantics) end++;
    if (end === start + count) return sharedLiterals(words, start, end);
    const literals: number[] = [];
    for (let w = start; literals.length < count; w++)
      if (kinds[w] > OperandKind.IdMemorySemantics) literals.push(words[w]);
    return literals;
  }

  /** The node for the instruction at `at`. If it has a result, that id stands for it from now on. */
  instruction(at: number): Node {
    const { words, kinds } = this;
    const end = endOf(words, at);
    let op = opcodeOf(words[at]);
    let w = at + 1;
    const type = w < end && kinds[w] === OperandKind.IdResultType ? this.type(words[w++]) : null;
    const id = w < end && kinds[w] === OperandKind.IdResult ? this.id(words[w++]) : 0;
    if (op === Op.ExtInst && (op = this.extOpcode(w)) !== Op.ExtInst) w += 2;
    let count = this.countIds(w, end);
    const literals = this.literals(w, end - w - count);
    let list: Node[] | null = null;
    let first: Node | null = null;
    let second: Node | null = null;
    if (count > 2) list = this.args(w, end);
    else
      for (; count > 0; w++) {
        if (kinds[w] > OperandKind.IdMemorySemantics) continue;
        const value = this.value(words[w]);
        if (first === null) first = value;
        else second = value;
        count--;
      }
    const node = new Node(this.context.size++, op, type, list, literals, first, second);
    this.locate(node, at);
    if (
      this.scope !== undefined &&
      (list !== null || first?.type === null || second?.type === null || op === Op.FunctionCall)
    )
      this.checkValues(node);
    if (id === 0) return node;
    const defined = this.define(id, node);
    if (op === Op.ExtInst && this.scope !== undefined && DEBUG_STATEMENTS.includes(this.debugOpAt(at)))
      this.place(id, undefined, undefined);
    return defined;
  }

  /** Passes rely on a callee being a function, and on a type for each operand of the instructions that they rewrite. */
  private checkValues(node: Node): void {
    const { op, argCount } = node;
    const isCall = op === Op.FunctionCall;
    if (isCall && node.arg(0).op !== Op.Function)
      throw this.error("ir/function", "calls something that is no function");
    if (op < Op.FunctionCall || (op > Op.ReturnValue && op < IrOp.Glsl)) return;
    for (let i = Number(isCall); i < argCount; i++) this.typed(node.arg(i));
  }

  /** Gives `node` what the module says of `id`, and makes `id` stand for it, or for the equal node that is returned. */
  define(id: number, node: Node): Node {
    const earlier = this.values[id];
    if (earlier !== undefined) node = this.fillIn(id, earlier, node);
    node.id = this.originalId(id);
    if (node.id !== 0) node.wordOffset = this.at;
    const attributes = this.annotations.attributesOf(id);
    if (attributes !== undefined) node.decorations = attributes;
    let home = this.scope;
    if ((home === undefined || node.op === Op.Undef) && !this.isPartial && isInterned(node.op, node.decorations)) {
      if (home !== undefined) node.loc = null;
      home = undefined;
      const known = this.context.intern(node);
      // What already refers to a node that was awaited keeps it apart.
      if (earlier === undefined && known !== node) [node, this.hasMerged] = [known, true];
    }
    const name = this.annotations.nameOf(id);
    if (name !== undefined) node.name ??= name;
    this.place(id, node, home);
    return node;
  }

  /** Takes note of the instruction at `at` if it sets the source location, and says whether it does. */
  location(at: number): boolean {
    const { words, loc } = this;
    const op = opcodeOf(words[at]);
    let line = loc && loc.line;
    let debugLine = loc && loc.debugLine;
    let scope = loc && loc.scope;
    if (op === Op.Line) line = this.instruction(at);
    else if (op === Op.NoLine) line = null;
    else if (op !== Op.ExtInst || this.scope === undefined || !this.hasDebugInfo) return false;
    else {
      const number = this.debugOpAt(at);
      if (number === ShaderDebugInfo.DebugScope) scope = withoutFalseCallSite(this.marker(at, 1));
      else if (number === ShaderDebugInfo.DebugNoScope) scope = null;
      else if (number === ShaderDebugInfo.DebugLine) debugLine = this.marker(at, 5);
      else if (number === ShaderDebugInfo.DebugNoLine) debugLine = null;
      else return false;
    }
    this.loc = (line ?? debugLine ?? scope) ? new Loc(line, debugLine, scope) : null;
    return true;
  }

  /**
   * A scope or line instruction. It stands in no region, so it can name only globals that no pass takes away. Its operands
   * end before any other, and if that is one that it needs, it says no more than that the place is unknown.
   */
  private marker(at: number, needed: number): Node | null {
    const { words, kinds } = this;
    const last = endOf(words, at);
    let end = at + 3;
    while (end < last && (kinds[end] !== OperandKind.IdRef || this.isLasting(this.id(words[end])))) end++;
    if (end < last && end < at + 5 + needed) return null;
    const args = this.args(at + 3, end);
    return this.context.node(
      Op.ExtInst,
      this.type(words[at + 1]),
      args,
      this.literals(at + 3, end - at - 3 - args.length),
    );
  }

  private isLasting(id: number): boolean {
    const node = this.values[id];
    // An id that nothing defines is reported when it is read.
    if (node === undefined) return this.walker.definitions.get(id) === 0;
    return this.homeOf(id) === undefined && node.op !== Op.Function && !isVariable(node.op);
  }

  /** The number of the instruction at `at`, if it is of one of the DebugInfo sets. They number their instructions alike. */
  private debugOpAt(at: number): ShaderDebugInfo | undefined {
    const { words } = this;
    const set = opcodeOf(words[at]) === Op.ExtInst ? this.walker.sets.get(words[at + 3]) : undefined;
    const isShared =
      set?.isDebug && /^(DebugInfo|OpenCL\.DebugInfo\.100|NonSemantic\.Shader\.DebugInfo\.)$/.test(set.name);
    return isShared ? words[at + 4] : undefined;
  }

  /** Labels and debug statements are no values in the IR. An extended instruction that names one gets `DebugInfoNone`. */
  private noneFor(definition: number): Node | undefined {
    const { words, at } = this;
    if (opcodeOf(words[at]) !== Op.ExtInst || this.scope === undefined) return undefined;
    const isLabel = opcodeOf(words[definition]) === Op.Label;
    const from = isLabel ? at : definition;
    const number = this.debugOpAt(from);
    if (number === undefined || !(isLabel || DEBUG_STATEMENTS.includes(number))) return undefined;
    // To look ahead for its type could lead back here.
    if (!this.values[words[from + 1]]) return undefined;
    const [type, set] = [this.type(words[from + 1]), this.value(words[from + 3])];
    return this.program.global(Op.ExtInst, type, [set], [ShaderDebugInfo.DebugInfoNone]);
  }

  private fillIn(id: number, awaited: Node, node: Node): Node {
    if (!this.awaited.delete(id)) throw this.error("ir/id", `defines ${this.spell(id)}, which is already defined`);
    if (this.scope !== undefined)
      throw this.error("ir/undefined", `defines ${this.spell(id)} in a function, but a global uses it`);
    awaited.op = node.op;
    awaited.type = node.type;
    awaited.args = node.args;
    awaited.literals = node.literals;
    awaited.loc = node.loc;
    return awaited;
  }

  private extOpcode(w: number): number {
    const set = this.walker.sets.get(this.words[w]);
    if (!set)
      throw this.error(
        "ir/undefined",
        `has ${this.spell(this.words[w])} as its set, which is no earlier OpExtInstImport`,
      );
    const number = this.words[w + 1];
    if (number > 0xffff) return Op.ExtInst;
    if (set.name === EXT_SET_NAMES[IrOp.Glsl]) return IrOp.Glsl + number;
    return set.name === EXT_SET_NAMES[IrOp.OpenCL] ? IrOp.OpenCL + number : Op.ExtInst;
  }
}
