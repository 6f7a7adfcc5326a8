// Writes lists of instructions as words or text.
import { WordWriter } from "../binary/writer.js";
import { endOf } from "../spec/first-word.js";
import { isIdKind } from "../spec/table.js";
import { disassembleCode } from "../text/disassemble.js";
import type { Instruction } from "./instruction.js";
import { NO_BOUND, type Store } from "./store.js";

/** One more than the highest id among the words from `start` to `end`, and at least `bound`. */
export function boundOf({ words, kinds }: Store, start: number, end: number, bound: number): number {
  for (let w = start; w < end; w++) if (words[w] >= bound && isIdKind(kinds[w])) bound = words[w] + 1;
  return bound;
}

export function totalWords(list: readonly Instruction[]): number {
  let count = 0;
  for (let i = 0; i < list.length; i++) count += list[i].wordCount;
  return count;
}

/**
 * Appends the instructions, copying at once each run of them that still lies as it was read.
 * @returns `bound`, raised to cover every id that an edit or another module brought in
 */
export function writeList(list: readonly Instruction[], writer: WordWriter, bound = Infinity): number {
  const claimed = bound;
  for (let i = 0; i < list.length;) {
    const { store, at: start } = list[i];
    const { words } = store;
    let end = start;
    do end = endOf(words, end);
    while (++i < list.length && list[i].at === end && list[i].store === store);
    writer.append(words, start, end);
    if (store.bound === NO_BOUND || store.bound > claimed) bound = boundOf(store, start, end, bound);
  }
  return bound;
}

export function assembleList(list: readonly Instruction[]): Uint32Array {
  const writer = new WordWriter(totalWords(list));
  writeList(list, writer);
  return writer.words;
}

export function disassembleList(list: readonly Instruction[]): string {
  const words = assembleList(list);
  const kinds = new Uint8Array(words.length);
  let w = 0;
  for (const { store, at, wordCount } of list) for (let i = 0; i < wordCount; i++) kinds[w++] = store.kinds[at + i];
  return disassembleCode({ words, kinds });
}
