// Ids that the caller reserves or chooses, where the builder would take the next, and the names that ids are given.
import { MAX_ID_BOUND } from "../limits.js";
import { Capability, Decoration, LinkageType, Op } from "../spec/generated/enums.js";
import type { Builder } from "./builder.js";
import { fault, mismatch } from "./fault.js";
import { instruction } from "./instructions/emit.js";
import { installOpcodes } from "./instructions/opcode-methods.js";
import type { State } from "./state.js";
import { Fn, Value, type Ref } from "./values.js";

/** The largest id that every consumer of SPIR-V takes. */
const MAX_ID = MAX_ID_BOUND - 1;

/** An id that something has to define before the module is assembled. */
export function reserveNext(state: State): number {
  state.pending.add(state.bound);
  return state.bound++;
}

/** Throws if the id is taken. One that is already reserved stays so. */
export function reserve(state: State, id: number): void {
  if (state.pending.has(id) && !state.types.has(id)) return;
  if (!Number.isInteger(id) || id < 1 || id > MAX_ID) throw mismatch("an id", `a whole number from 1 to ${MAX_ID}`, id);
  if (id >= state.bound) {
    if (id > state.bound) state.gaps.push([state.bound, id]);
    state.bound = id + 1;
  } else {
    const gap = state.gaps.findLast(([from, to]) => from <= id && id < to);
    if (!gap) throw fault("id", `the id ${id} is taken`);
    if (id > gap[0]) state.gaps.push([gap[0], id]);
    gap[0] = id + 1;
  }
  state.pending.add(id);
}

/** The id for something that is defined now: the chosen one, or the next. */
export function takeId(state: State, chosen: number | undefined): number {
  if (chosen === undefined) return state.bound++;
  reserve(state, chosen);
  state.pending.delete(chosen);
  return chosen;
}

/** An object with `emit` and the opcodes' methods, each of which gives its result the id of `target`. */
export function withId(b: Builder, target: number | Value): object {
  const { state } = b;
  const id = target instanceof Value ? state.own(target).id : target;
  const get =
    (_: object, name: string) =>
    (...args: unknown[]): unknown => {
      if (name !== "emit" && !Object.hasOwn(installOpcodes(), name))
        throw fault("id", `${name} cannot be given an id; use emit`);
      reserve(state, id);
      state.chosen = id;
      state.chosenType = target instanceof Value ? target.type : undefined;
      try {
        return Reflect.apply(Reflect.get(b, name) as () => unknown, b, args);
      } finally {
        state.chosen = 0;
      }
    };
  return new Proxy({}, { get });
}

// Debug names, and the names under which modules import and export.

/** The debug name of a variable or constant. */
export interface Named {
  readonly name?: string;
}

export function name<T extends Ref>(b: Builder, target: T, text: string): T {
  instruction(b, Op.Name, [target, text]);
  if (!b.state.named.has(text)) b.state.named.set(text, target);
  return target;
}

/** Gives `target` the name that the options have, if any. */
export const named = <T extends Ref>(b: Builder, target: T, options: Named): T =>
  options.name === undefined ? target : name(b, target, options.name);

/** `declare` runs only if the environment has linkage, so that a refusal leaves nothing behind. */
export function imported<T extends Ref>(b: Builder, text: string, declare: () => T): T {
  b.state.requirements.capability(Capability.Linkage, "An import");
  const target = declare();
  b.decorate(target, Decoration.LinkageAttributes, text, LinkageType.Import);
  if (target instanceof Fn) target.state = "done";
  return target;
}

export function exported<T extends Ref>(b: Builder, target: T, text: string): T {
  if (!(target instanceof Fn) && !(target instanceof Value && b.state.own(target).scope === b.state.globalScope))
    throw mismatch("an export", "a function or a global variable", target);
  b.decorate(target, Decoration.LinkageAttributes, text, LinkageType.Export);
  return target;
}
