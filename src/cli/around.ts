// The lines of a module about one place, which is given as an error names it.
import { HeaderWord, toWords } from "../binary/input.js";
import { wordPlace } from "../binary/place.js";
import { decodeString } from "../binary/strings.js";
import { Walker } from "../binary/walker.js";
import { SpirvError } from "../error.js";
import { endOf } from "../spec/first-word.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { disassembleBytes, type DisassembleOptions } from "../text/disassemble.js";
import { FriendlyNames } from "../text/friendly-names.js";
import type { LineSpan } from "../text/print-lines.js";
import { printable } from "../text/printable.js";
import { resultOffset } from "../text/result-offset.js";
import { didYouMean } from "../text/suggest.js";
import { UsageError } from "./failure.js";

/** An offset in words, or what follows the `%` of an id. */
export type Spot = number | string;

/** A bare decimal number counts words, as JSON does, and a bare hexadecimal one bytes, as `--offsets` does. */
export function parseSpot(text: string): Spot {
  const bare = text.trim().replace(/^at +|[:,]$/g, "");
  const id = /^(?:Op\w+ +)?%([^\s"]+)(?: +".*")?$/.exec(bare)?.[1];
  if (id !== undefined) return id;
  const word = /^(?:word +)?(\d+)(?:, +byte +0x[\da-f]+)?$/i.exec(bare)?.[1];
  if (word !== undefined) return Number(word);
  const byte = /^(?:byte +|(?=0x))(0x[\da-f]+|\d+)$/i.exec(bare)?.[1];
  if (byte !== undefined) return Math.floor(Number(byte) / 4);
  const forms = "an id such as %12 or %main, a word offset such as 57, or a byte offset such as 0xe4";
  throw new UsageError(`--around cannot be "${text}"; it needs ${forms}`);
}

const noSuchPlace = (message: string): SpirvError => new SpirvError("option/no-such-place", message);

/** Where an id is defined, or else where it is first used: an error may be about one that nothing defines. */
function findId(walker: Walker, wanted: string, prefersNumber: boolean): number {
  const { words, kinds } = walker;
  const places = new Map<number, number>();
  const defined = new Set<number>();
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
    const end = endOf(words, at);
    const result = resultOffset(kinds, at, end);
    for (let w = at + 1; w < end; w++) {
      const id = words[w];
      const defines = w === result && !defined.has(id);
      if (defines) defined.add(id);
      if (defines || (kinds[w] <= OperandKind.IdMemorySemantics && !places.has(id))) places.set(id, at);
    }
  }
  const names = new FriendlyNames();
  names.reset(words[HeaderWord.Bound], words.length);
  names.collect(walker);
  const named = new Map<string, number>();
  for (const [id, at] of places) {
    const piece = names.pieceOf(id);
    named.set(decodeString(names.text.bytes.subarray(piece, piece + names.text.pieceLength(piece))), at);
  }
  const isNumber = /^\d+$/.test(wanted);
  const byNumber = isNumber ? places.get(Number(wanted)) : undefined;
  const at = prefersNumber ? (byNumber ?? named.get(wanted)) : (named.get(wanted) ?? byNumber);
  if (at !== undefined) return at;
  throw noSuchPlace(`the module has no id %${wanted}${isNumber ? "" : didYouMean(wanted, [...named.keys()])}`);
}

/** Walks as far as the words can be read, since the error to look at may be the one that ends them. */
function walkReadable(words: Uint32Array): [walker: Walker, fault?: SpirvError] {
  try {
    return [new Walker().start(words).walkAll()];
  } catch (error) {
    if (!(error instanceof SpirvError) || (error.wordOffset ?? 0) < HeaderWord.Length) throw error;
    return [new Walker().start(words.slice(0, error.wordOffset)).walkAll(), error];
  }
}

/** The instruction at `spot`, marked, with `context` others on each side. Each line starts with its place. */
export function linesAround(input: Uint8Array, spot: Spot, context: number, options: DisassembleOptions): Uint8Array {
  const words = toWords(input);
  const [walker, fault] = walkReadable(words);
  const readable = walker.words.length;
  const wanted = typeof spot === "number" ? spot : findId(walker, spot, options.rawId ?? false);
  if (wanted < HeaderWord.Length)
    throw noSuchPlace(`${wordPlace(wanted)} is in the header; instructions start at ${wordPlace(HeaderWord.Length)}`);
  if (wanted >= words.length)
    throw noSuchPlace(`the module has no word ${wanted}; its last is ${wordPlace(words.length - 1)}`);
  if (fault && wanted > readable) throw fault;

  const spans: LineSpan[] = [];
  const text = disassembleBytes(walker.words, { ...options, header: true, spans });
  const lines = spans.map(({ at, start, end }) => ({ at, text: text.subarray(start, end) }));
  if (fault) lines.push({ at: readable, text: Buffer.from(printable(`; cannot be read: ${fault.message}`)) });
  const marked = lines.findIndex(({ at }) => at === wanted || (at < wanted && wanted < endOf(words, at)));
  const shown = lines.slice(Math.max(0, marked - context), marked + context + 1);
  const width = shown.reduce((most, { at }) => Math.max(most, wordPlace(at).length), 0);
  return Buffer.concat(
    shown.flatMap((line) => {
      const margin = `${line === lines[marked] ? ">" : " "} ${wordPlace(line.at).padStart(width)} | `;
      return [Buffer.from(margin), line.text, Buffer.from("\n")];
    }),
  );
}
