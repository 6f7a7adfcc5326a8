// Closes the gaps between ids.
import { isIdKind } from "../spec/table.js";
import { HeaderWord } from "./input.js";
import type { Scratch } from "./scratch.js";
import type { Code } from "./walker.js";

/** Renumbers the ids of a walked module in place, from 1 in order of first mention. All must be below its bound. */
export function compactIds({ words, kinds }: Code, scratch: Scratch): void {
  const numbers = scratch.table(words[HeaderWord.Bound]);
  let next = 1;
  for (let w: number = HeaderWord.Length; w < words.length; w++) {
    if (isIdKind(kinds[w])) words[w] = numbers[words[w]] ||= next++;
  }
  words[HeaderWord.Bound] = next;
}

/** The words of a walked module with ids that no table could hold brought close together, in the same order of mention. */
export function withDenseIds({ words, kinds }: Code): Uint32Array {
  const numbers = new Map([[0, 0]]);
  const dense = words.map((word, w) => {
    const isId = w >= HeaderWord.Length && isIdKind(kinds[w]);
    return isId ? (numbers.get(word) ?? numbers.set(word, numbers.size).size - 1) : word;
  });
  dense[HeaderWord.Bound] = numbers.size;
  return dense;
}
