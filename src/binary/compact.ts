import { OperandKind } from "../spec/generated/kinds.js";
import { isIdKind } from "../spec/table.js";
import { HeaderWord } from "./input.js";
import { Scratch } from "./scratch.js";
import type { Code } from "./walker.js";

const scratch = /* @__PURE__ */ new Scratch();

/** Renumbers the ids of a walked module in place, from 1 in order of first mention. All must be below its bound. */
export function compactIds({ words, kinds }: Code): void {
  const numbers = scratch.zeros(words[HeaderWord.Bound]);
  let next = 1;
  numbers[0] = -1;
  // Masks in place of branches, which here would be mispredicted every few words. A word that is no id goes to slot 0.
  for (let w: number = HeaderWord.Length; w < words.length; w++) {
    const kind = kinds[w];
    const word = words[w] | 0;
    const isId = (-kind & (kind - OperandKind.IdMemorySemantics - 1)) >> 31;
    const known = numbers[word & isId];
    const isNew = ~((known | -known) >> 31);
    const id = (numbers[word & isId] = known | (next & isNew));
    next -= isNew;
    words[w] = (id & isId) | (word & ~isId);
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
