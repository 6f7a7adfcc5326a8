// What WGSL has and SPIR-V lacks, as nodes of the IR: calls of built-in and helper functions, and atomic types.
import { Effect } from "../ir/facts/effects.js";
import type { Node } from "../ir/nodes.js";

export enum WgslOp {
  /** A call of an `Intrinsic`, made by `Translation.call`. A pointer among its args is passed by address. */
  Call = 0x18000,
  /** `atomic<T>`, made by `Translation.atomicType`. Its arg is `T`. */
  TypeAtomic,
}

/** A function that WGSL has built in, or with a `body`, a helper that is written once for each signature in use. */
export interface Intrinsic {
  readonly name: string;
  /** `Effect` bits. With none, a call may be moved or dropped. */
  readonly effects: number;
  /** A helper's names for its parameters. */
  readonly parameters?: readonly string[];
  /** The lines of a helper. Its own names must be single letters or words that WGSL does not predeclare. */
  body?(signature: HelperSignature): readonly string[];
}

/** What a helper is being written for. */
export interface HelperSignature {
  readonly resultType: Node | null;
  readonly argTypes: readonly Node[];
  /** The result type in WGSL. */
  readonly result: string;
  /** The type of each parameter in WGSL. */
  readonly args: readonly string[];
  /** Any type in WGSL. */
  type(type: Node): string;
  /** The name by which to call another intrinsic. */
  use(intrinsic: Intrinsic, resultType: Node | null, argTypes: readonly Node[]): string;
}

export const builtIn = (name: string, effects: number = Effect.None): Intrinsic => ({ name, effects });

/** A helper with no effects. `parameters` are separated by spaces. */
export const helper = (
  name: string,
  parameters: string,
  body: (it: HelperSignature) => readonly string[],
): Intrinsic => ({
  name,
  effects: Effect.None,
  parameters: parameters.split(" ").filter(Boolean),
  body,
});

/**
 * Gives its argument back, but not as a constant. WGSL evaluates constants when the shader is created, and refuses
 * what is merely undefined in SPIR-V, even in code that never runs. A `let` would not do: naga sees through it.
 */
export const AT_RUN_TIME = /* @__PURE__ */ helper("at_run_time", "x", () => ["return x;"]);
