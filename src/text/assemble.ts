import { SpirvError } from "../error.js";
import { minorOf, targetEnv, type EnvName } from "../spec/env.js";
import { Assembler } from "./assembler/assembler.js";

export interface AssembleOptions {
  /** Sets the module's version. Without it, a leading `; Version: 1.x` comment does, and without that it is 1.6. */
  env?: EnvName;
  /** Gives `%7` the id 7, and other names the ids left over. By default ids are numbered in order of first mention. */
  preserveNumericIds?: boolean;
}

/** An assembler that has served a longer text is dropped, and its buffers with it. */
const KEPT_TEXT_LENGTH = 1 << 23;

let idle: Assembler | undefined;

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
  const assembler = idle ?? new Assembler();
  idle = text.length > KEPT_TEXT_LENGTH ? undefined : assembler;
  return run(assembler, text, options);
}

/** As `assemble`, with the byte offset in the text for the word offset of each instruction. */
export function assembleWithPlaces(text: Uint8Array, options: AssembleOptions): [Uint32Array, Map<number, number>] {
  const assembler = new Assembler();
  const starts = (assembler.starts = new Map<number, number>());
  return [run(assembler, text, options), starts];
}

function run(
  assembler: Assembler,
  text: string | Uint8Array,
  { env, preserveNumericIds }: AssembleOptions,
): Uint32Array {
  return assembler.run(
    text,
    env === undefined ? undefined : minorOf(targetEnv(env).version),
    preserveNumericIds ?? false,
  );
}
