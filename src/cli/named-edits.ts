// Edits that name what they change. In a batch, each name need be in only one of the files.
import { UnknownNameError } from "../edit/names.js";
import { SpirvError } from "../error.js";

export type Edit = (words: Uint32Array) => Uint32Array;

/** The items of one flag, by the name that each looks for. */
export type Items = ReadonlyMap<string, string>;

/** One flag's edit, which passes over the names that a module lacks and remembers which those were. */
export class NamedEdit {
  /** The names that no module has had so far, each with what the first such module said. */
  readonly unseen: Map<string, SpirvError | undefined>;

  constructor(
    private readonly items: Items,
    private readonly editOf: (items: Items) => Edit,
  ) {
    this.unseen = new Map([...items.keys()].map((key) => [key, undefined]));
  }

  apply(words: Uint32Array): Uint32Array {
    for (const items = new Map(this.items); items.size > 0;) {
      try {
        const output = this.editOf(items)(words);
        for (const key of items.keys()) this.unseen.delete(key);
        return output;
      } catch (error) {
        if (!(error instanceof UnknownNameError) || !items.delete(error.key)) throw error;
        if (this.unseen.has(error.key)) this.unseen.set(error.key, this.unseen.get(error.key) ?? error);
      }
    }
    return words;
  }
}

/**
 * Tries the edits on one file after another until every name has turned up, and throws if one never does. So a
 * misspelled name is told before anything is written.
 * @param attempt runs the edits on a file
 */
export function requireNames(
  edits: readonly NamedEdit[],
  paths: readonly string[],
  attempt: (path: string) => void,
): void {
  for (const path of paths) {
    if (edits.every(({ unseen }) => unseen.size === 0)) return;
    try {
      attempt(path);
    } catch (error) {
      // The batch itself reports this failure. A file that refuses an edit may still have the names.
      if (error instanceof SpirvError && /^(edit|optimize)\//.test(error.code)) return;
    }
  }
  const error = edits.flatMap(({ unseen }) => [...unseen.values()]).find(Boolean);
  if (error) throw new SpirvError(error.code, `in every file, ${error.message}`);
}
