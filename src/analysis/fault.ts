// The error that an analysis of a `Module` throws for code that it cannot follow.
import { SpirvError } from "../error.js";
import type { Instruction } from "../module/instruction.js";
import { NO_BOUND } from "../module/store.js";
import { opName } from "../spec/names.js";

/** An error about an instruction. It has a word offset if the instruction is still as it was parsed. */
export function faultAt({ opcode, store, at }: Instruction, code: string, problem: string): SpirvError {
  return new SpirvError(code, `${opName(opcode)} ${problem}`, store.bound === NO_BOUND ? {} : { wordOffset: at });
}
