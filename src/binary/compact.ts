// Closes the gaps between ids.
import { isIdKind } from "../spec/table.js";
import { HeaderWord } from "./input.js";
import type { Code } from "./walker.js";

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
