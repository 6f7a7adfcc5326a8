// Reads a module one instruction at a time, without building a `Module`.
import { HeaderWord, toWords, type Input } from "../binary/input.js";
import { Walker } from "../binary/walker.js";
import type { Header } from "./header.js";
import { Instruction } from "./instruction.js";
import { headerOf } from "./parse.js";
import { Store } from "./store.js";

/**
 * Hands each instruction to `visit` as it is read, until that returns `false`. A malformed instruction is a `SpirvError`
 * only once it is reached. The instructions can be kept.
 * @returns the module's header
 * @example
 * const capabilities: unknown[] = [];
 * readInstructions(assemble("OpCapability Shader OpMemoryModel Logical GLSL450"), (instruction) => {
 *   if (instruction.opcode !== Op.Capability) return false;
 *   capabilities.push(instruction.operands[0].value);
 * });
 * assert.deepEqual(capabilities, [Capability.Shader]);
 */
export function readInstructions(
  input: Input,
  visit: (instruction: Instruction, wordOffset: number, header: Header) => unknown,
): Header {
  const words = toWords(input);
  const header = headerOf(words);
  const store = Store.copyOf(words, header.bound);
  const walker = new Walker().start(store.words, store.kinds);
  for (let at: number = HeaderWord.Length; at < store.words.length;) {
    const next = walker.step(at);
    if (visit(new Instruction(store, at), at, header) === false) break;
    at = next;
  }
  return header;
}
