// The raw level: functions, blocks and insertion points, with no help on structure.
import { isTerminator } from "../spec/classes.js";
import { opcodeOf } from "../spec/first-word.js";
import { FunctionControl, Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import type { Builder } from "./builder.js";
import { fault, mismatch } from "./fault.js";
import { takeId } from "./ids-and-names.js";
import { instruction } from "./instructions/emit.js";
import type { State } from "./state.js";
import type { FunctionType, Type } from "./types.js";
import { Block, Fn, Value, type In, type ValuesOf } from "./values.js";

export interface FunctionOptions {
  readonly control?: FunctionControl;
  /** The function's id: a reserved one, or any unused. */
  readonly id?: number;
}

/** The start or end of a block, or the place after so many of its instructions. */
export type InsertionPoint = "start" | "end" | number;

export type Arguments<P extends readonly Type[]> = { [K in keyof P]: In<P[K]> } & readonly unknown[];
/** Emits the code of a function, given its parameters. What it returns is the function's result. */
export type Body<R extends Type, P extends readonly Type[]> = (
  ...parameters: ValuesOf<P>
) => R["kind"] extends "void" ? unknown : In<R> | void;

export function declare(b: Builder, name: string, type: FunctionType, options: FunctionOptions): Fn {
  const { state } = b;
  const { control = FunctionControl.None, id } = options;
  state.requirements.enumerant(OperandKind.FunctionControl, control);
  state.spareTypes.keep(type);
  const fn = new Fn(state, takeId(state, id), name, type);
  b.name(fn, name);
  state.write(fn.head, Op.Function, type.element.id, fn.id, [control, type.id]);
  for (const parameter of type.members) {
    const value = new Value(state.bound++, parameter, fn.scope);
    fn.parameters.push(value);
    state.write(fn.head, Op.FunctionParameter, parameter.id, value.id, []);
  }
  state.functions.push(fn);
  return fn;
}

export function end(state: State): void {
  const fn = state.inFunction();
  if (fn.state === "structured") throw fault("open-function", `${fn.described} ends when its callback returns`);
  checkBlocks(fn);
  state.enter(undefined);
}

export function select(state: State, which: Fn | string | number): Fn {
  if (state.fn?.state === "structured") throw fault("open-function", `${state.fn.described} has not ended`);
  const fn = which instanceof Fn ? state.own(which) : state.functions.find((it, i) => which === i || which === it.name);
  if (!fn) throw mismatch("this", "a function, or the name or index of one", which);
  state.enter(fn);
  return fn;
}

export function beginBlock(state: State, block: Block): Block {
  const fn = state.inFunction();
  if (!(block instanceof Block) || state.own(block).isPlaced || (block.fn ?? fn) !== fn)
    throw mismatch("this", "a block of this function that has not begun", block);
  revive(state);
  state.place(block);
  return block;
}

export function selectBlock(state: State, which: Block | number, at: InsertionPoint): Block {
  const fn = state.inFunction();
  const block = typeof which === "number" ? (fn.blocks[which] as Block | undefined) : which;
  if (!(block instanceof Block) || block.fn !== fn || !block.isPlaced)
    throw mismatch("this", `a block of ${fn.described}, or the index of one`, which);
  const count = at === "end" ? Infinity : at === "start" ? 0 : at;
  state.arena.flush();
  if (!(count >= 0 && Math.floor(count) === count && block.code.seek(count)))
    throw mismatch("the insertion point", '"start", "end" or a number of instructions that the block has', at);
  revive(state);
  state.block = block;
  state.out = block.terminator !== undefined && block.code.after.length === 0 ? undefined : block.code;
  return block;
}

export function pop(state: State): Uint32Array {
  state.arena.flush();
  const { block } = state;
  const words = block?.code.pop();
  if (!block || !words) throw fault("no-block", "there is no instruction before the insertion point");
  if (isTerminator(opcodeOf(words[0]))) block.terminator = undefined;
  state.out = block.code;
  return words.slice();
}

export function emitReturn(b: Builder, value: unknown): void {
  const { type, described } = b.state.inFunction();
  if ((value === undefined) !== (type.element.kind === "void"))
    throw mismatch(`the result of ${described}`, type.element.toString(), value);
  instruction(b, value === undefined ? Op.Return : Op.ReturnValue, [value]);
}

export function checkBlocks(fn: Fn): void {
  const { blocks, described } = fn;
  const open = blocks.find(({ terminator }) => terminator === undefined);
  if (open) throw fault("open-block", `block %${open.id} of ${described} does not end in a branch or return`);
}

/** Ends the dead code that follows a `break` or `return`, since a block that the caller selects can run. */
function revive(state: State): void {
  for (; state.scope.isAfterExit && state.scope.outer; state.scope = state.scope.outer) state.scope.home = null;
}
