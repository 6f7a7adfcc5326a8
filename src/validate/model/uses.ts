// Where each result is used. Few modules need this, so the index is made on the first question.
import { endOf } from "../../spec/first-word.js";
import { isUseKind } from "../../spec/table.js";
import type { Context } from "./context.js";
import type { Inst } from "./instructions.js";

/** Operand `operand` of `inst`; -1 for its result type. */
export interface Use {
  /** The context keeps it, so it can go in a set. */
  readonly inst: Inst;
  readonly operand: number;
}

/** Linked lists of the word offsets at which each row's result is used. They end with 0. */
interface UseLists {
  /** By row. */
  readonly first: Int32Array;
  /** By word offset: the next use, and the row that holds the word. */
  readonly next: Int32Array;
  readonly user: Int32Array;
}

function listUses({ rows, words, kinds }: Context): UseLists {
  const first = new Int32Array(rows.end);
  const next = new Int32Array(words.length);
  const user = new Int32Array(words.length);
  for (let row = rows.end - 1; row > 0; row--) {
    const at = rows.at[row];
    for (let w = endOf(words, at) - 1; w > at; w--) {
      if (!isUseKind(kinds[w])) continue;
      const def = rows.ofId.get(words[w]);
      next[w] = first[def];
      first[def] = w;
      user[w] = row;
    }
  }
  return { first, next, user };
}

/** Every use of a result, in order, names and decorations too. */
export function usesOf({ cx, row }: Inst): Use[] {
  const { first, next, user } = cx.memo(listUses);
  const uses: Use[] = [];
  for (let w = first[row]; w !== 0; w = next[w]) {
    const inst = cx.keep(user[w]);
    uses.push({ inst, operand: Math.max(w - inst.first, -1) });
  }
  return uses;
}
