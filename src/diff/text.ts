// Prints a difference in the unified format.
import { foldRuns } from "../ir/print/align.js";
import { printable } from "../text/printable.js";
import type { Diff, DiffRow } from "./diff.js";

export interface DiffTextOptions {
  /** How many unchanged instructions to keep around each change. Default: 3. */
  context?: number;
  /** Add ANSI colour codes. Default: false. */
  color?: boolean;
}

const COLORS: Record<string, number | undefined> = { "-": 31, "+": 32, "@": 36 };
const PLAIN = /^[ -~]*$/;
const CHUNK_LINES = 1024;

/**
 * A difference as unified text, which is empty for equal modules. Control characters in strings are spelled out.
 * @example
 * const changes = diff(assemble("OpCapability Shader"), assemble("OpCapability Kernel"), { header: false, indent: false });
 * assert.equal(diffText(changes), "@@ -1,1 +1,1 @@\n-OpCapability Shader\n+OpCapability Kernel\n");
 */
export function diffText({ rows, equal }: Diff, options: DiffTextOptions = {}): string {
  if (equal) return "";
  const { context = 3, color = false } = options;
  const chunks: string[] = [];
  let out: string[] = [];
  const printLine = (mark: string, line: string): void => {
    // Joining as it goes lets the pieces die young.
    if (out.length === CHUNK_LINES) {
      chunks.push(out.join(""));
      out = [];
    }
    out.push(color && COLORS[mark] ? `\x1b[${COLORS[mark]}m${mark}${line}\x1b[0m\n` : `${mark}${line}\n`);
  };
  const print = (mark: string, text: string): void => {
    if (PLAIN.test(text)) printLine(mark, text);
    else for (const line of text.split(/\r?\n/)) printLine(mark, line.split("\t").map(printable).join("\t"));
  };
  let [leftAt, rightAt] = [1, 1];
  let hunk: DiffRow[] = [];
  const isSame = ({ change }: DiffRow): boolean => change === "same";

  function printHunk(): void {
    const [lefts, rights] = [hunk.filter((it) => it.left).length, hunk.filter((it) => it.right).length];
    print("@", `@ -${leftAt},${lefts} +${rightAt},${rights} @@`);
    const added: string[] = [];
    let printed = 0;
    const printAdded = (): void => {
      while (printed < added.length) print("+", added[printed++]);
    };
    for (const row of hunk) {
      if (isSame(row)) printAdded();
      else if (row.right) added.push(row.right);
      if (row.left) print(isSame(row) ? " " : "-", row.left);
    }
    printAdded();
    [leftAt, rightAt, hunk] = [leftAt + lefts, rightAt + rights, []];
  }

  for (const row of foldRuns(rows, Math.max(0, Math.floor(context)), isSame)) {
    if (typeof row !== "number") hunk.push(row);
    else {
      if (hunk.length > 0) printHunk();
      [leftAt, rightAt] = [leftAt + row, rightAt + row];
    }
  }
  if (hunk.length > 0) printHunk();
  return chunks.join("") + out.join("");
}
