// Debug names, and the names under which modules import and export.
import { Capability, Decoration, LinkageType, Op } from "../spec/generated/enums.js";
import type { Builder } from "./builder.js";
import { mismatch } from "./fault.js";
import { instruction } from "./instructions/emit.js";
import { Fn, Value, type Ref } from "./values.js";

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
