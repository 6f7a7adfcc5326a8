// One method per instruction: what is known about each, and the closures that stand for them all.
import { isConstant, isSpecConstant, isTerminator, isType } from "../../spec/classes.js";
import { findExtSet } from "../../spec/ext-sets.js";
import { firstWord } from "../../spec/first-word.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { nameOf, spellingsOf } from "../../spec/names.js";
import { Slot } from "../../spec/pack.js";
import { Section, sectionOf } from "../../spec/sections.js";
import { opcodeTable, type Layout, type Table } from "../../spec/table.js";
import type { Emitter } from "./emit.js";
import { fault } from "../fault.js";
import { HAND_WRITTEN, methodName, signatureOf, type Signature } from "./signatures.js";
import type { Type } from "../types.js";
import { Value } from "../values.js";

const methods = /* @__PURE__ */ new Map<number, Method>();

/** An opcode or an extended instruction, as the builder needs to know it. */
export class Method {
  /** Counts up in order of first use, so that a builder's notes on methods fit a short array. */
  readonly slot = methods.size;
  readonly opcode: Op;
  /** For an extended instruction, its set and its number there. */
  readonly set: string | undefined;
  readonly number: number;
  readonly name: string;
  readonly layout: Layout;
  readonly signature: Signature;
  readonly hasType: boolean;
  readonly hasResult: boolean;
  readonly isType: boolean;
  readonly isTerminator: boolean;
  /** Whether the same operands give the same id. */
  readonly isInterned: boolean;
  /** Its section, unless it can stand in a block. */
  readonly section: Section | undefined;

  constructor(table: Table, number: number, set: string | undefined) {
    const name = nameOf(table, number);
    if (name === undefined) throw fault("opcode", `${set ?? "SPIR-V"} has no instruction ${number}`);
    const opcode = (this.opcode = set === undefined ? number : Op.ExtInst);
    const section = sectionOf(opcode);
    const makesConstant = set === undefined && (isConstant(opcode) || /^(Spec)?Constant/.test(name));
    this.set = set;
    this.number = number;
    this.name = set === undefined ? `Op${name}` : `${set} ${name}`;
    this.layout = table.layouts[table.indexOf(number)];
    this.signature = signatureOf(name, set);
    this.hasType = set !== undefined || this.layout.includes(OperandKind.IdResultType);
    this.hasResult = set !== undefined || this.layout.includes(OperandKind.IdResult);
    this.isType = set === undefined && (isType(opcode) || name.startsWith("Type"));
    this.isTerminator = isTerminator(opcode);
    const isShared = this.isType ? opcode !== Op.TypeStruct : makesConstant && !isSpecConstant(opcode);
    this.isInterned = this.hasResult && (isShared || opcode === Op.String || opcode === Op.ExtInstImport);
    if (this.isType || makesConstant || name.startsWith("Alias")) this.section = Section.TypesGlobalValues;
    else this.section = section < Section.TypesGlobalValues ? section : undefined;
  }
}

/** The method of an opcode, or of an instruction of an extended set. */
export function methodOf(number: number, set?: string): Method {
  const table = set === undefined ? opcodeTable() : findExtSet(set).table;
  if (!table) throw fault("opcode", `the instructions of ${JSON.stringify(set)} are not known; use extInst`);
  const key = table.id * 0x10000 + number;
  let method = methods.get(key);
  if (!method || method.number !== number) methods.set(key, (method = new Method(table, number, set)));
  return method;
}

/** The operand types that last passed a method's checks in one builder, and the result type that they gave. */
export interface Memo {
  readonly x: Type;
  readonly y: Type;
  readonly result: Type;
  readonly typeId: number;
}

function checkedCall(b: Emitter, method: Method, ...args: unknown[]): unknown {
  return b.call(method, args);
}

/** For an opcode with a result and one or two values: while their types repeat, there is nothing to check again. */
function shortMethod(
  opcode: Op,
  count: number,
): (this: Emitter, x: unknown, y: unknown, ...rest: unknown[]) => unknown {
  let method: Method | undefined;
  const first = firstWord(opcode, 3 + count);
  return function (x, y, ...rest) {
    method ??= methodOf(opcode);
    const memo = this.memos[method.slot];
    const { out, arena } = this;
    const isKnown = memo !== undefined && out !== undefined && rest.length === 0 && this.chosen === 0;
    if (!isKnown || !this.isAtHand(x, memo.x) || !(count === 1 ? y === undefined : this.isAtHand(y, memo.y)))
      return checkedCall(this, method, x, y, ...rest);
    const id = this.bound++;
    const at = arena.claim(out, 3 + count);
    const { words } = arena;
    words[at] = first;
    words[at + 1] = memo.typeId;
    words[at + 2] = id;
    words[at + 3] = x.id;
    if (count === 2) words[at + 4] = (y as Value).id;
    return new Value(id, memo.result, this.scope);
  };
}

/** How many plain ids follow the result, if they are all that is required and nothing repeats. */
function shortCount(layout: Layout): number {
  if (layout[0] !== OperandKind.IdResultType || layout[2] !== OperandKind.IdRef) return 0;
  const count = layout[3] === OperandKind.IdRef ? 2 : 1;
  const next = layout[2 + count] ?? Slot.Optional;
  return (next & (Slot.Optional | Slot.Repeated)) === Slot.Optional ? count : 0;
}

function install(target: object, table: Table, make: (number: number, layout: Layout) => unknown): void {
  spellingsOf(table).forEach((names, index) => {
    const method = make(table.values[index], table.layouts[index]);
    for (const name of names) {
      if (!HAND_WRITTEN.includes(name)) (target as Record<string, unknown>)[methodName(name)] = method;
    }
  });
}

/** Gives a prototype a method for each opcode. */
export function installOpcodes(prototype: object): void {
  install(prototype, opcodeTable(), (opcode, layout) => {
    const count = shortCount(layout);
    if (count > 0) return shortMethod(opcode, count);
    return function (this: Emitter, ...args: unknown[]) {
      return this.call(methodOf(opcode), args);
    };
  });
}

const setPrototypes = /* @__PURE__ */ new Map<string, object>();

/** An object with a method for each instruction of an extended set. */
export function methodsOfSet(builder: Emitter, set: string): unknown {
  let prototype = setPrototypes.get(set);
  if (!prototype) {
    setPrototypes.set(set, (prototype = {}));
    install(prototype, findExtSet(set).table as Table, (number) => {
      let method: Method | undefined;
      return function (this: { builder: Emitter }, ...args: unknown[]) {
        return this.builder.call((method ??= methodOf(number, set)), args);
      };
    });
  }
  return Object.assign(Object.create(prototype) as object, { builder });
}
