// The first word of an instruction: its length in words in the high half, and its opcode in the low.
import type { Op } from "./generated/enums.js";

export const wordCountOf = (firstWord: number): number => firstWord >>> 16;

export const opcodeOf = (firstWord: number): Op => firstWord & 0xffff;

export const firstWord = (opcode: number, wordCount: number): number => (wordCount << 16) | opcode;

/** Where the instruction at `at` ends, and so where the next one starts. */
export const endOf = (words: ArrayLike<number>, at: number): number => at + wordCountOf(words[at]);
