// Compares two modules: matches their ids, renumbers the second, and pairs up the instructions.
import { pairUp, type Keys } from "../analysis/pairs.js";
import { mix } from "../binary/hash.js";
import type { IdTable } from "../binary/id-table.js";
import { HeaderWord, type Input } from "../binary/input.js";
import type { Change } from "../ir/print/align.js";
import { versionNumber } from "../spec/env.js";
import { endOf } from "../spec/first-word.js";
import { isIdKind } from "../spec/table.js";
import { disassemble } from "../text/disassemble.js";
import { Listing, matchByContent, matchByPlace, Matching, type MatchOptions } from "./match.js";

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

/** How two modules differ. `diffText` prints it. */
export interface Diff {
  /** Whether the modules have the same version and the same instructions in the same order, but for their ids. */
  readonly equal: boolean;
  readonly rows: DiffRow[];
  /** For each matched id of the first module, that of the second. */
  readonly ids: Map<number, number>;
}

function idsIn(listing: Listing): IdTable {
  const { words, kinds } = listing;
  const ids = listing.idTable();
  for (let w: number = HeaderWord.Length; w < words.length; w++) if (isIdKind(kinds[w])) ids.set(words[w], 1);
  return ids;
}

/** The right module with the ids of the left. Ids with no match get numbers that the left does not use. */
function renumbered(left: Listing, right: Listing, { shared }: Matching): Uint32Array {
  const { kinds } = right;
  const words = right.words.slice();
  const numbers = shared[1];
  const fresh = right.idTable();
  let taken: IdTable | undefined;
  let next = left.words[HeaderWord.Bound];
  let last = next;
  for (let w: number = HeaderWord.Length; w < words.length; w++) {
    const id = words[w];
    if (!isIdKind(kinds[w]) || id === 0 || (words[w] = numbers.get(id) || fresh.get(id)) !== 0) continue;
    taken ??= idsIn(left);
    while (next === 0 || taken.get(next) !== 0) next = (next + 1) >>> 0;
    fresh.set(id, (words[w] = last = next));
    next = (next + 1) >>> 0;
  }
  words[HeaderWord.Bound] = Math.min(last + 1, 0xffffffff);
  return words;
}

function isSame(left: Listing, i: number, words: Uint32Array, start: number): boolean {
  for (let w = left.starts[i], end = left.end(i); w < end; w++) if (left.words[w] !== words[start++]) return false;
  return true;
}

function chooseIds(left: Listing, right: Listing, options: MatchOptions): [Matching, Uint32Array] {
  if (left.hasUnknownWords || right.hasUnknownWords) {
    // Any of those words might be an id, so all keep their numbers.
    const matching = new Matching(left, right);
    const defined = new Set(right.results);
    for (const id of left.results) if (defined.has(id)) matching.bind(id, id);
    return [matching, right.words];
  }
  // If matching ids by place leaves at most one changed instruction, the slower matching by content is not needed.
  const areAllButOne = (test: (start: number, i: number) => boolean): boolean => {
    let others = 0;
    return right.starts.every((start, i) => test(start, i) || ++others <= 1);
  };
  if (
    left.starts.length === right.starts.length &&
    areAllButOne((start, i) => left.words[left.starts[i]] === right.words[start])
  ) {
    const matching = matchByPlace(left, right);
    const words = renumbered(left, right, matching);
    if (areAllButOne((start, i) => isSame(left, i, words, start))) return [matching, words];
  }
  const matching = matchByContent(left, right, options);
  return [matching, renumbered(left, right, matching)];
}

/** Keys for the instructions of both modules that are equal just where their words are. */
function contentKeys(left: Listing, right: Listing, renamed: Uint32Array): Keys {
  const size = 2 << (32 - Math.clz32(left.starts.length));
  const table = new Int32Array(size);
  /** The slot for these words. It holds the first instruction on the left that has them, from 1. */
  function slotOf(words: Uint32Array, start: number): number {
    let hash = 0;
    for (let w = start, end = endOf(words, start); w < end; w++) hash = mix(hash, words[w]);
    let slot = hash & (size - 1);
    while (table[slot] !== 0 && !isSame(left, table[slot] - 1, words, start)) slot = (slot + 1) & (size - 1);
    return slot;
  }
  return [
    left.starts.map((start, i) => (table[slotOf(left.words, start)] ||= i + 1)),
    right.starts.map((start) => table[slotOf(renamed, start)]),
  ];
}

/** For each instruction on the right, the one on the left that it stands beside, or -1. */
function partnersOf(left: Listing, right: Listing, renamed: Uint32Array): number[] {
  const contents = contentKeys(left, right, renamed);
  const byResult = (): Keys => [
    left.results,
    right.results.map((id, i) => id && renamed[right.starts[i] + (right.isTyped(i) ? 2 : 1)]),
  ];
  const byOpcode = (): Keys => [left, right].map((it) => it.starts.map((_, i) => it.opcode(i)));
  return pairUp(contents, [byResult, () => contents, () => contents], byOpcode);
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
    row(HeaderWord.Version, (word) => `; Version: ${versionNumber(word)}`),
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
  const partners = partnersOf(left, right, words);
  const texts = [linesOf(left.words, indent), linesOf(words, indent)];

  const rows = headerRows(left.words, words, header);
  let next = 0;
  const removeUpTo = (end: number): void => {
    while (next < end) rows.push({ change: "removed", left: texts[0][next++] });
  };
  for (let j = 0; j < partners.length; j++) {
    const i = partners[j];
    if (i < 0) {
      rows.push({ change: "added", right: texts[1][j] });
      continue;
    }
    removeUpTo(i);
    const change = isSame(left, i, words, right.starts[j]) ? "same" : "changed";
    rows.push({ change, left: texts[0][next++], right: texts[1][j] });
  }
  removeUpTo(left.starts.length);
  return { equal: rows.every(({ change }) => change === "same"), rows, ids: matching.toRight };
}
