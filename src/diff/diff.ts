import { HeaderWord, type Input } from "../binary/input.js";
import { pairUp, type Change } from "../ir/print/align.js";
import { isIdKind } from "../spec/table.js";
import { disassemble } from "../text/disassemble.js";
import { Listing } from "./listing.js";
import { matchByContent, matchByPlace, Matching, type MatchOptions } from "./match.js";

export interface DiffOptions extends MatchOptions {
  /** Start with the version, even if it is the same. Default: true. */
  header?: boolean;
  /** Line up the opcodes. Default: true. */
  indent?: boolean;
}

/** An instruction, or a line of the header, as each module has it. */
export interface DiffRow {
  readonly change: Change;
  /** Its text in the first module, unless it was added. */
  readonly left?: string;
  /** Its text in the second module, with the ids of the first, unless it was removed. */
  readonly right?: string;
}

export interface Diff {
  /** Whether the modules have the same version and the same instructions in the same order, but for their ids. */
  readonly equal: boolean;
  readonly rows: DiffRow[];
  /** For each matched id of the first module, that of the second. */
  readonly ids: Map<number, number>;
}

/** The right module with the ids of the left. Ids with no match get numbers that the left does not use. */
function renumbered(left: Listing, right: Listing, { toLeft }: Matching): Uint32Array {
  const isId = ({ kinds }: Listing, w: number): boolean => w >= HeaderWord.Length && isIdKind(kinds[w]);
  const numbers = new Map(toLeft);
  let taken: Set<number> | undefined;
  let next = left.words[HeaderWord.Bound];
  const words = right.words.map((word, w) => {
    const known = isId(right, w) ? numbers.get(word) : word;
    if (known !== undefined) return known;
    taken ??= new Set(left.words.filter((_, at) => isId(left, at))).add(0);
    while (taken.has(next)) next = (next + 1) >>> 0;
    taken.add(next);
    numbers.set(word, next);
    return next;
  });
  words[HeaderWord.Bound] = Math.min(next + 1, 0xffffffff);
  return words;
}

function isSame(left: Listing, i: number, words: Uint32Array, start: number): boolean {
  for (let w = left.starts[i], end = left.end(i); w < end; w++) if (left.words[w] !== words[start++]) return false;
  return true;
}

function chooseIds(left: Listing, right: Listing, options: MatchOptions): [Matching, Uint32Array] {
  if (left.hasUnknownWords || right.hasUnknownWords) {
    // Any of those words might be an id, so all keep their numbers.
    const matching = new Matching();
    const defined = new Set(right.results);
    for (const id of left.results) if (defined.has(id)) matching.bind(id, id);
    return [matching, right.words];
  }
  if (left.starts.length === right.starts.length) {
    // No matching can do better than one change.
    const matching = matchByPlace(left, right);
    const words = renumbered(left, right, matching);
    if (right.starts.filter((start, i) => !isSame(left, i, words, start)).length <= 1) return [matching, words];
  }
  const matching = matchByContent(left, right, options);
  return [matching, renumbered(left, right, matching)];
}

/** The text of each instruction. A string may hold line ends. */
function linesOf(words: Uint32Array, indent: boolean): string[] {
  const text = disassemble(words, { rawId: true, header: false, indent });
  const lines = text.match(/[^"\n]+(?:"[^"\\]*(?:\\[^][^"\\]*)*"[^"\n]*)*/g) ?? [];
  return lines.filter((line) => !line.startsWith(";"));
}

function headerRows(a: Uint32Array, b: Uint32Array, header: boolean): DiffRow[] {
  const row = (at: HeaderWord, text: (word: number) => string): DiffRow => ({
    change: a[at] === b[at] ? "same" : "changed",
    left: text(a[at]),
    right: text(b[at]),
  });
  return [
    row(HeaderWord.Version, (word) => `; Version: ${word >>> 16}.${(word >>> 8) & 0xff}`),
    row(HeaderWord.Schema, (word) => `; Schema: ${word}`),
  ].filter(({ change }) => header || change !== "same");
}

/**
 * Compares two modules so that renumbered ids do not show as changes. They need not be valid.
 * Order counts; the header's generator and bound do not.
 * @throws {SpirvError} if an input is no well-formed binary
 * @example
 * const build = (text) => assemble(text, { preserveNumericIds: true });
 * const first = build("%1 = OpTypeInt 32 0  %2 = OpConstant %1 7");
 * assert.ok(diff(first, build("%9 = OpTypeInt 32 0  %4 = OpConstant %9 7")).equal);
 * assert.ok(!diff(first, build("%9 = OpTypeInt 32 0  %4 = OpConstant %9 8")).equal);
 */
export function diff(a: Input, b: Input, options: DiffOptions = {}): Diff {
  const { header = true, indent = true } = options;
  const [left, right] = [new Listing(a), new Listing(b)];
  const [matching, words] = chooseIds(left, right, options);
  const texts = [linesOf(left.words, indent), linesOf(words, indent)];
  const renamed = new Listing(words);
  const results = [left.results, renamed.results];
  const opcodes = [left, renamed].map((it) => it.starts.map((_, i) => it.opcode(i)));

  const rows = headerRows(left.words, words, header);
  let next = 0;
  const removeUpTo = (end: number): void => {
    while (next < end) rows.push({ change: "removed", left: texts[0][next++] });
  };
  for (const [j, i] of pairUp(texts, [results, texts, texts], opcodes).entries()) {
    if (i < 0) {
      rows.push({ change: "added", right: texts[1][j] });
      continue;
    }
    removeUpTo(i);
    const change = isSame(left, i, words, right.starts[j]) ? "same" : "changed";
    rows.push({ change, left: texts[0][next++], right: texts[1][j] });
  }
  removeUpTo(left.starts.length);
  matching.toRight.delete(0);
  return { equal: rows.every(({ change }) => change === "same"), rows, ids: matching.toRight };
}
