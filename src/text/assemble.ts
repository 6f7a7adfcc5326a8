// The entry points of the assembler, which is in assembler/.
import { withScratch } from "../binary/scratch.js";
import { SpirvError } from "../error.js";
import type { EnvName } from "../spec/env.js";
import { Assembler } from "./assembler/assembler.js";

/** @internal The module that an edited text began as. */
export interface Original {
  /** The id that each name had, without its `%`. */
  readonly ids: ReadonlyMap<string, number>;
  /** New names are numbered from here. */
  readonly bound: number;
  /** The x of SPIR-V 1.x, for a text that does not say. */
  readonly minor: number;
}

export interface AssembleOptions {
  /** Sets the module's version. Without it, a leading `; Version: 1.x` comment does, and without that it is 1.6. */
  env?: EnvName;
  /** Gives `%7` the id 7, and other names the ids left over. By default ids are numbered in order of first mention. */
  preserveNumericIds?: boolean;
  /** @internal With `preserveNumericIds`, names keep the ids that they had there. */
  original?: Original;
}

/**
 * Turns assembly text, as a string or as UTF-8, into the words that `spirv-as` gives, but with 0 as the generator.
 * It does not validate, so a fragment of a module is fine.
 * @throws SpirvError with the line and column of the first mistake
 * @example
 * const words = assemble("%int = OpTypeInt 32 1  %answer = OpConstant %int 42", { env: "vulkan1.1" });
 * assert.equal(words.at(-1), 42);
 */
export function assemble(text: string | Uint8Array, options: AssembleOptions = {}): Uint32Array {
  if (typeof text !== "string" && !(ArrayBuffer.isView(text) && text.BYTES_PER_ELEMENT === 1)) {
    throw new SpirvError("text/input", "expected assembly text, as a string or a Uint8Array");
  }
  return withScratch((scratch) => scratch.object(Assembler).run(text, options));
}

/** As `assemble`, with the byte offset in the text for the word offset of each instruction. */
export function assembleWithPlaces(text: Uint8Array, options: AssembleOptions): [Uint32Array, Map<number, number>] {
  const starts = new Map<number, number>();
  return [withScratch((scratch) => scratch.object(Assembler).run(text, options, starts)), starts];
}
