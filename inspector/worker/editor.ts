import { HeaderWord } from "../../src/binary/input.js";
import { Walker } from "../../src/binary/walker.js";
import { SpirvError } from "../../src/error.js";
import { minorOf, targetEnv, type EnvName } from "../../src/spec/env.js";
import { endOf } from "../../src/spec/first-word.js";
import { opcodes, type OpcodeInfo } from "../../src/spec/grammar.js";
import { assembleWithPlaces, type Original } from "../../src/text/assemble.js";
import { disassemble } from "../../src/text/disassemble.js";
import { resultOffset } from "../../src/text/result-offset.js";
import type { Diagnostic } from "../../src/validate/diagnostic.js";
import { STRING, STRING_OR_COMMENT } from "../editor/ids.js";
import { lastAtMost } from "../editor/sorted.js";
import { embeddedSources, type Sources } from "../../src/analysis/embedded-sources.js";
import { textErrorOf } from "./load.js";
import { verdict } from "./remember.js";

/** `at` and every other position in a text count UTF-16 units, as the editor does. */
export type Problem = Diagnostic & { at: number };

export interface Places extends Sources {
  /** For each instruction, where it starts in the words and in the text. */
  offsets: Uint32Array;
  positions: Uint32Array;
}

const ID = /%\w+/g;

/** Turns ascending offsets in UTF-8 into positions. */
function positionsOf(bytes: Uint8Array, byteOffsets: Iterable<number>): Uint32Array {
  let [at, position] = [0, 0];
  return Uint32Array.from(byteOffsets, (offset) => {
    for (; at < offset; at++) if ((bytes[at] & 0xc0) !== 0x80) position += bytes[at] >= 0xf0 ? 2 : 1;
    return position;
  });
}

function positionOf(text: string, { line = 1, column = 1 }: SpirvError): number {
  let at = 0;
  while (--line > 0) at = text.indexOf("\n", at) + 1;
  while (--column > 0) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  return Math.min(at, text.length);
}

const idsIn = (text: string): string[] => text.replace(new RegExp(STRING_OR_COMMENT, "g"), "").match(ID) ?? [];

/** The binary does not keep the names typed for ids, so the validator's are swapped for those in the same places of `typed`. */
function withTypedIds({ message, instruction = "" }: Diagnostic, typed: string): string {
  const [printed, spelled] = [idsIn(instruction), idsIn(typed)];
  return printed.length === spelled.length ? message.replace(ID, (id) => spelled[printed.indexOf(id)] ?? id) : message;
}

/** What an edit must keep of the module that its text began as. */
export interface Origin extends Original {
  readonly header: Uint32Array;
}

export type Checked = { problems: Problem[] } & ({ words: Uint32Array; places: Places } | { textError: string });

function assembled(text: string, origin: Origin): { words: Uint32Array; places: Places } {
  const bytes = new TextEncoder().encode(text);
  const [words, starts] = assembleWithPlaces(bytes, { preserveNumericIds: true, original: origin });
  const { header } = origin;
  words[HeaderWord.Generator] = header[HeaderWord.Generator];
  words[HeaderWord.Schema] = header[HeaderWord.Schema];
  words[HeaderWord.Bound] = Math.max(words[HeaderWord.Bound], header[HeaderWord.Bound]);
  const offsets = Uint32Array.from(starts.keys());
  const positions = positionsOf(bytes, starts.values());
  return { words, places: { offsets, positions, ...embeddedSources(words, offsets) } };
}

function checkText(text: string, origin: Origin, env: EnvName): Checked {
  try {
    const { words, places } = assembled(text, origin);
    const { offsets, positions } = places;
    const problems = verdict(words, env).map((diagnostic) => {
      const index = lastAtMost(offsets, diagnostic.wordOffset ?? 0);
      const at = positions[index] ?? 0;
      return { ...diagnostic, at, message: withTypedIds(diagnostic, text.slice(at, positions[index + 1])) };
    });
    return { problems, words, places };
  } catch (error) {
    if (!(error instanceof SpirvError)) throw error;
    const { code, message } = error;
    return {
      problems: [{ severity: "error", code, message, at: positionOf(text, error) }],
      textError: textErrorOf(error),
    };
  }
}

function originOf(words: Uint32Array, ids = new Map<string, number>()): Origin {
  const minor = Math.min(minorOf(words[HeaderWord.Version]), minorOf(targetEnv("spv1.6").version));
  return { ids, minor, bound: words[HeaderWord.Bound], header: words.slice(0, HeaderWord.Length) };
}

/** The ids of the names that a text defines. Numbers keep themselves. */
function namedIds(text: string, words: Uint32Array, { offsets, positions }: Places): Map<string, number> {
  const ids = new Map<string, number>();
  const { kinds } = new Walker().start(words).walkAll();
  const definition = /%(?!\d+\b)(\w+)\s+=/y;
  offsets.forEach((at, index) => {
    definition.lastIndex = positions[index];
    const [name, result] = [definition.exec(text)?.[1], resultOffset(kinds, at, endOf(words, at))];
    if (name && result) ids.set(name, words[result]);
  });
  return ids;
}

/** The origin of a text that was read from a file, which gave these words if it assembled. */
function writtenOrigin(text: string, words: Uint32Array, isWhole: boolean): Origin {
  const fresh = { ...originOf(words), bound: 1 };
  if (!isWhole) return fresh;
  try {
    return originOf(words, namedIds(text, words, assembled(text, fresh).places));
  } catch (error) {
    // Raw words may spell instructions that cannot be walked. The names are then numbered as they come.
    if (error instanceof SpirvError) return fresh;
    throw error;
  }
}

/** A module's text. Each instruction starts a line of it, so the places are found without assembling. */
function assemblyText(words: Uint32Array): { text: string; places: Places; origin: Origin } {
  const text = disassemble(words);
  const starts: number[] = [];
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) starts.push(at);
  const offsets = Uint32Array.from(starts);
  // Comments and indentation, then an instruction, whose strings may hold line ends.
  const line = new RegExp(String.raw`(?:\s+|;.*)*((?:[^"\n]+|${STRING})*)`, "y");
  const positions = offsets.map(() => {
    const { length } = line.exec(text)![1];
    return line.lastIndex - length;
  });
  const places = { offsets, positions, ...embeddedSources(words, offsets) };
  return { text, places, origin: originOf(words, namedIds(text, words, places)) };
}

export const editor = {
  assemblyText,
  checkText,
  writtenOrigin,
  opcodeInfo: (name: string): OpcodeInfo | undefined => opcodes().get(name),
};
