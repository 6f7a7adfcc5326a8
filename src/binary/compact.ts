import { isIdKind } from "../spec/table.js";
import { IdTable } from "./id-table.js";
import { HeaderWord } from "./input.js";
import type { Code } from "./walker.js";

let numbers: IdTable | undefined;

/** Renumbers the ids of a walked module in place, from 1 in order of first mention, and sets its bound. */
export function compactIds({ words, kinds }: Code): void {
  const table = (numbers ??= new IdTable()).reset(words[HeaderWord.Bound], words.length);
  let next = 1;
  for (let w: number = HeaderWord.Length; w < words.length; w++) {
    if (!isIdKind(kinds[w])) continue;
    let id = table.get(words[w]);
    if (id === 0) table.set(words[w], (id = next++));
    words[w] = id;
  }
  words[HeaderWord.Bound] = next;
  table.reset(0, 0);
}
