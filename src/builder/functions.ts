// The raw level: functions, blocks, ids and insertion points, with no help on structure.
import { MAX_ID_BOUND } from "../limits.js";
import type { SpirVOp } from "../module/spirv-op.js";
import { isReturn, isTerminator } from "../spec/classes.js";
import { findExtSet } from "../spec/ext-sets.js";
import { opcodeOf } from "../spec/first-word.js";
import { FunctionControl, Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { fillSlots } from "../spec/slots.js";
import { isIdKind } from "../spec/table.js";
import { fault, mismatch } from "./fault.js";
import type { Instructions } from "./generated/instructions.js";
import { methodOf } from "./instructions/method.js";
import { TypeBuilder } from "./declarations.js";
import { Type, type IntType, type Unchecked } from "./types.js";
import { Block, Fn, Value, type Id, type In, type Ref, type ValuesOf } from "./values.js";

export interface FunctionOptions {
  readonly control?: FunctionControl;
  /** The function's id: a reserved one, or any unused. */
  readonly id?: number;
}

/** The start or end of a block, or the place after so many of its instructions. */
export type InsertionPoint = "start" | "end" | number;

/** The largest id that every consumer of SPIR-V takes. */
const MAX_ID = MAX_ID_BOUND - 1;

export class RawBuilder extends TypeBuilder {
  /** Ranges of ids that `withId` jumped over, and that are still free. */
  private readonly gaps: [from: number, to: number][] = [];

  /**
   * Emits an opcode with its literal operands. `args` are the result type, unless it is inferred, and the ids.
   * @example
   * const b = new Builder();
   * b.function("twice", b.u32, [b.u32], (x) => b.emit(SpirVOp.IAdd, x, x));
   * assert.match(b.module().disassemble(), /OpIAdd/);
   */
  emit(op: SpirVOp, ...args: (Ref | number | bigint | boolean)[]): Unchecked {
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
    return this.call(method, [...merged, ...ids, ...literals]);
  }

  /** An instruction of any extended set, which is imported on first use. */
  extInst<T extends Type>(type: T, set: string, number: number, ...operands: (Ref | number)[]): Value<T> {
    if (typeof set !== "string") throw mismatch("the set", "its import name", set);
    if (findExtSet(set).table) return this.call(methodOf(number, set), [type, ...operands]) as Value<T>;
    this.requirements.extInst(set, number);
    return this.instruction(Op.ExtInst, [type, this.extInstImport(set), number, ...operands]) as Value<T>;
  }

  extInstImport(name: string): Id {
    return this.instruction(Op.ExtInstImport, [name]) as Id;
  }

  /** Reserves an id for `withId`. */
  id(): number {
    this.pending.add(this.bound);
    return this.bound++;
  }

  /** A value that can be used before `withId` defines it, as a phi at the top of a loop has to. */
  forward<T extends Type>(type: T): Value<T> {
    const { scope } = this.inFunction();
    this.checked(type);
    return new Value(this.id(), type, scope);
  }

  /** The instruction methods, but giving their result this id: a reserved one, a forward value's, or any unused. */
  withId(target: number | Value): Instructions & Pick<this, "emit"> {
    const id = target instanceof Value ? this.own(target).id : target;
    const get =
      (_: object, name: string) =>
      (...args: unknown[]): unknown => {
        const method = (this as unknown as Record<string, unknown>)[name];
        if (name !== "emit" && method !== Reflect.get(Object.getPrototypeOf(TypeBuilder.prototype) as object, name))
          throw fault("id", `${name} cannot be given an id; use emit`);
        this.reserve(id);
        this.chosen = id;
        this.chosenType = target instanceof Value ? target.type : undefined;
        try {
          return Reflect.apply(method as () => unknown, this, args);
        } finally {
          this.chosen = 0;
        }
      };
    return new Proxy({}, { get }) as Instructions & RawBuilder;
  }

  /** A function that can be called now and defined later. One that never gets a body is only declared. */
  declareFunction<R extends Type, const P extends readonly Type[]>(
    name: string,
    result: R,
    parameters: P,
    { control = FunctionControl.None, id }: FunctionOptions = {},
  ): Fn<R, P> {
    if (id !== undefined) this.reserve(id);
    const type = this.functionType(result, parameters);
    this.requirements.enumerant(OperandKind.FunctionControl, control);
    this.spareTypes.keep(type);
    const fn = new Fn(this, this.takeId(id), name, type);
    this.name(fn, name);
    this.write(fn.head, Op.Function, result.id, fn.id, [control, type.id]);
    for (const parameter of parameters) {
      const value = new Value(this.bound++, parameter, fn.scope);
      (fn.parameters as Value[]).push(value);
      this.write(fn.head, Op.FunctionParameter, parameter.id, value.id, []);
    }
    this.functions.push(fn as Fn<Unchecked, Unchecked> as Fn);
    return fn;
  }

  /** Declares a function and selects it. It has no block yet. */
  beginFunction<R extends Type, const P extends readonly Type[]>(
    name: string,
    result: R,
    parameters: P,
    options?: FunctionOptions,
  ): Fn<R, P> {
    if (this.fn) throw fault("open-function", `${this.fn.described} has not ended`);
    const fn = this.declareFunction(name, result, parameters, options);
    this.selectFunction(fn);
    return fn;
  }

  /** Leaves the selected function, each of whose blocks must have ended. */
  endFunction(): void {
    const fn = this.inFunction();
    if (fn.state === "structured") throw fault("open-function", `${fn.described} ends when its callback returns`);
    this.checkBlocks(fn);
    this.enter(undefined);
  }

  /** Selects a function, also by its name or index, and none of its blocks. */
  selectFunction(which: Fn<Unchecked, Unchecked> | string | number): Fn {
    if (this.fn?.state === "structured") throw fault("open-function", `${this.fn.described} has not ended`);
    const fn = which instanceof Fn ? this.own(which) : this.functions.find((it, i) => which === i || which === it.name);
    if (!fn) throw mismatch("this", "a function, or the name or index of one", which);
    this.enter(fn as Fn);
    return fn as Fn;
  }

  /** A block that branches can name before `beginBlock` places it. Its `id` may be a reserved one, or any unused. */
  newBlock(id?: number): Block {
    return new Block(this, this.takeId(id));
  }

  /** Adds a block to the end of the function and selects it. */
  beginBlock(block = this.newBlock()): Block {
    const fn = this.inFunction();
    if (!(block instanceof Block) || this.own(block).isPlaced || (block.fn ?? fn) !== fn)
      throw mismatch("this", "a block of this function that has not begun", block);
    this.revive();
    this.place(block);
    return block;
  }

  /** Selects a block of the selected function, also by its index, and where in it new instructions go. */
  selectBlock(which: Block | number, at: InsertionPoint = "end"): Block {
    const fn = this.inFunction();
    const block = typeof which === "number" ? (fn.blocks[which] as Block | undefined) : which;
    if (!(block instanceof Block) || block.fn !== fn || !block.isPlaced)
      throw mismatch("this", `a block of ${fn.described}, or the index of one`, which);
    const count = at === "end" ? Infinity : at === "start" ? 0 : at;
    this.arena.flush();
    if (!(count >= 0 && Math.floor(count) === count && block.code.seek(count)))
      throw mismatch("the insertion point", '"start", "end" or a number of instructions that the block has', at);
    this.revive();
    this.block = block;
    this.out = block.terminator !== undefined && block.code.after.length === 0 ? undefined : block.code;
    return block;
  }

  /** Removes the instruction before the insertion point, and returns its words. Its result must not be used again. */
  pop(): Uint32Array {
    this.arena.flush();
    const { block } = this;
    const words = block?.code.pop();
    if (!block || !words) throw fault("no-block", "there is no instruction before the insertion point");
    if (isTerminator(opcodeOf(words[0]))) block.terminator = undefined;
    this.out = block.code;
    return words.slice();
  }

  /** The blocks that end in `OpReturn` or `OpReturnValue`. */
  returnBlocks(fn: Fn<Unchecked, Unchecked> = this.inFunction()): Block[] {
    return this.own(fn).blocks.filter(({ terminator }) => terminator !== undefined && isReturn(terminator));
  }

  /** `OpSwitch`, without a merge. */
  branchSwitch(
    selector: Value<IntType>,
    otherwise: Block,
    cases: readonly (readonly [number | bigint, Block])[],
  ): void {
    this.instruction(Op.Switch, [selector, otherwise, ...cases.flat()]);
  }

  functionCall<R extends Type, P extends readonly Type[]>(fn: Fn<R, P>, ...args: NoInfer<Arguments<P>>): Value<R> {
    return this.instruction(Op.FunctionCall, [fn, ...args]) as Value<R>;
  }

  /** Returns from the function. In structured code, what follows in the same callback is left out. */
  return(value?: In<Unchecked> | Value<Unchecked>): void {
    const { type, described } = this.inFunction();
    if ((value === undefined) !== (type.element.kind === "void"))
      throw mismatch(`the result of ${described}`, type.element.toString(), value);
    this.instruction(value === undefined ? Op.Return : Op.ReturnValue, [value]);
  }

  /** Gives something a debug name, under which `lookup` finds it, and returns it. */
  name<T extends Ref>(target: T, name: string): T {
    this.instruction(Op.Name, [target, name]);
    if (!this.named.has(name)) this.named.set(name, target);
    return target;
  }

  /** @internal */
  enter(fn: Fn | undefined): void {
    this.fn = fn;
    this.scope = fn?.scope ?? this.everywhere;
    this.block = this.out = undefined;
  }

  /** @internal */
  place(block: Block): void {
    const fn = this.inFunction();
    block.fn = fn;
    block.isPlaced = true;
    this.pending.delete(block.id);
    if (!this.scope.isDead) fn.blocks.push(block);
    this.block = block;
    this.out = block.code;
  }

  /** @internal */
  checkBlocks({ blocks, described }: Fn): void {
    const open = blocks.find(({ terminator }) => terminator === undefined);
    if (open) throw fault("open-block", `block %${open.id} of ${described} does not end in a branch or return`);
  }

  private revive(): void {
    for (; this.scope.isAfterExit && this.scope.outer; this.scope = this.scope.outer) this.scope.home = null;
  }

  private takeId(chosen: number | undefined): number {
    if (chosen === undefined) return this.bound++;
    this.reserve(chosen);
    this.pending.delete(chosen);
    return chosen;
  }

  private reserve(id: number): void {
    if (this.pending.has(id) && !this.types.has(id)) return;
    if (!Number.isInteger(id) || id < 1 || id > MAX_ID)
      throw mismatch("an id", `a whole number from 1 to ${MAX_ID}`, id);
    if (id >= this.bound) {
      if (id > this.bound) this.gaps.push([this.bound, id]);
      this.bound = id + 1;
    } else {
      const gap = this.gaps.findLast(([from, to]) => from <= id && id < to);
      if (!gap) throw fault("id", `the id ${id} is taken`);
      if (id > gap[0]) this.gaps.push([gap[0], id]);
      gap[0] = id + 1;
    }
    this.pending.add(id);
  }
}

type Arguments<P extends readonly Type[]> = { [K in keyof P]: In<P[K]> } & readonly unknown[];
/** Emits the code of a function, given its parameters. What it returns is the function's result. */
export type Body<R extends Type, P extends readonly Type[]> = (
  ...parameters: ValuesOf<P>
) => R["kind"] extends "void" ? unknown : In<R> | void;
