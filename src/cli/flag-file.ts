// The files of flags that -Oconfig=FILE names.
import { UsageError } from "./failure.js";
import { ASSEMBLY, load } from "./input.js";

/** The file that an argument names, if it is this flag. */
export const flagFileOf = (arg: string): string | undefined => /^--?Oconfig=(.+)/s.exec(arg)?.[1];

/** Words as a shell splits them: quotes hold spaces, and # starts a comment. */
export function flagsInFile(path: string): string[] {
  const text = load(path, ASSEMBLY, (bytes) => new TextDecoder().decode(bytes));
  if (text.includes("\0")) throw new UsageError(`${path} is not UTF-8 text; save it as that`);
  const words = text.match(/#.*|(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const flags = words.filter((word) => word[0] !== "#").map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  if (flags.some(flagFileOf)) throw new UsageError(`${path} cannot itself hold -Oconfig`);
  return flags;
}
