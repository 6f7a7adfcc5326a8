// The methods that stand for instructions, such as `b.iAdd` and `b.glsl.sqrt`. They are made from the grammar.
import type { SpirVOp } from "../../module/spirv-op.js";
import { once } from "../../once.js";
import { findExtSet } from "../../spec/ext-sets.js";
import { firstWord } from "../../spec/first-word.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { spellingsOf } from "../../spec/names.js";
import { Slot } from "../../spec/pack.js";
import { fillSlots, isIdKind, opcodeTable, type Layout, type Table } from "../../spec/table.js";
import type { Builder } from "../builder.js";
import { mismatch } from "../fault.js";
import type { Instructions } from "../generated/instructions.js";
import type { State } from "../state.js";
import { Type } from "../types.js";
import { Value } from "../values.js";
import { call, instruction } from "./emit.js";
import { methodOf, type Method } from "./method.js";
import { HAND_WRITTEN, methodName } from "./signatures.js";

/** The operand types that last passed a method's checks in one builder, and the result type that they gave. */
export interface Memo {
  readonly x: Type;
  readonly y: Type;
  readonly result: Type;
}

type OpcodeMethod = (this: Builder, ...args: unknown[]) => unknown;

/** Whether `x` is a value of this type that the current block can use with nothing to record. */
function isAtHand(state: State, x: unknown, type: Type): x is Value {
  // Only a value has one of this builder's types and a scope, and `instanceof` would cost more than the rest.
  if ((x as Partial<Value> | undefined)?.type !== type) return false;
  const { scope } = x as Partial<Value>;
  return scope === state.scope || scope === state.everywhere || scope?.home === state.fn;
}

/** The long way, which makes the list of arguments that the short way does without. */
const checkedCall = (b: Builder, method: Method, ...args: unknown[]): unknown => call(b, method, args);

/** For an opcode with a result and one or two values: while their types repeat, there is nothing to check again. */
function shortMethod(opcode: Op, count: number): OpcodeMethod {
  let method: Method | undefined;
  const first = firstWord(opcode, 3 + count);
  return function (x, y, ...rest) {
    method ??= methodOf(opcode);
    const { state } = this;
    const { out, arena, memos } = state;
    const memo = memos[method.slot];
    const isKnown = memo !== undefined && out !== undefined && rest.length === 0 && state.chosen === 0;
    if (!isKnown || !isAtHand(state, x, memo.x) || !(count === 1 ? y === undefined : isAtHand(state, y, memo.y)))
      return checkedCall(this, method, x, y, ...rest);
    const id = state.bound++;
    const at = arena.claim(out, 3 + count);
    const { words } = arena;
    words[at] = first;
    words[at + 1] = memo.result.id;
    words[at + 2] = id;
    words[at + 3] = x.id;
    if (count === 2) words[at + 4] = (y as Value).id;
    return new Value(id, memo.result, state.scope);
  };
}

/** How many plain ids follow the result, if they are all that is required and nothing repeats. */
function shortCount(layout: Layout): number {
  if (layout[0] !== OperandKind.IdResultType || layout[2] !== OperandKind.IdRef) return 0;
  const count = layout[3] === OperandKind.IdRef ? 2 : 1;
  const next = layout[2 + count] ?? Slot.Optional;
  return (next & (Slot.Optional | Slot.Repeated)) === Slot.Optional ? count : 0;
}

function install(target: object, table: Table, make: (number: number, layout: Layout) => unknown): object {
  spellingsOf(table).forEach((names, index) => {
    const method = make(table.values[index], table.layouts[index]);
    for (const name of names) if (!HAND_WRITTEN.includes(name)) Reflect.set(target, methodName(name), method);
  });
  return target;
}

/** The base of `Builder`. It has its methods after `installOpcodes`, so that an import alone makes none. */
export const OpcodeMethods = class {} as new () => Instructions;

export const installOpcodes = /* @__PURE__ */ once(() =>
  install(OpcodeMethods.prototype as object, opcodeTable(), (opcode, layout): OpcodeMethod => {
    const count = shortCount(layout);
    if (count > 0) return shortMethod(opcode, count);
    return function (...args) {
      return call(this, methodOf(opcode), args);
    };
  }),
);

const setPrototypes = /* @__PURE__ */ new Map<string, object>();

/** An object with a method for each instruction of an extended set. */
export function methodsOfSet(builder: Builder, set: string): unknown {
  let prototype = setPrototypes.get(set);
  if (!prototype) {
    setPrototypes.set(set, (prototype = {}));
    install(prototype, findExtSet(set).table as Table, (number) => {
      let method: Method | undefined;
      return function (this: { builder: Builder }, ...args: unknown[]) {
        return call(this.builder, (method ??= methodOf(number, set)), args);
      };
    });
  }
  return Object.assign(Object.create(prototype) as object, { builder });
}

/** Calls the method of `op`, with its literals and the ids of `args` each in their places. */
export function emitOp(b: Builder, op: SpirVOp, args: readonly unknown[]): unknown {
  if (!Array.isArray((op as SpirVOp | undefined)?.operands)) throw mismatch("the first argument", "a SpirVOp", op);
  const literals: unknown[] = op.operands.map((it) => it.value).reverse();
  const method = op.extSet === undefined ? methodOf(op.opcode) : methodOf(literals.pop() as number, op.extSet);
  const ids = args.toReversed();
  const merged: unknown[] = method.hasType && args[0] instanceof Type ? [ids.pop()] : [];
  fillSlots(method.layout, {
    has: (kind) => (isIdKind(kind) ? ids : literals).length > 0,
    take(kind) {
      merged.push((isIdKind(kind) ? ids : literals).pop());
      return isIdKind(kind) ? undefined : (merged.at(-1) as number);
    },
  });
  return call(b, method, [...merged, ...ids, ...literals]);
}

export function extInst(b: Builder, type: Type, set: string, number: number, operands: readonly unknown[]): unknown {
  if (typeof set !== "string") throw mismatch("the set", "its import name", set);
  if (findExtSet(set).table) return call(b, methodOf(number, set), [type, ...operands]);
  b.state.requirements.extInst(set, number);
  return instruction(b, Op.ExtInst, [type, b.extInstImport(set), number, ...operands]);
}
