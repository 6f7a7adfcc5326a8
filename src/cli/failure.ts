// What goes wrong, and how it is told.
import { getSystemErrorMap } from "node:util";
import { utf8Length } from "../binary/strings.js";
import type { SpirvError } from "../error.js";
import { printable } from "../text/printable.js";
import type { Diagnostic } from "../validate/diagnostic.js";

export enum Exit {
  Done,
  BadInput,
  BadUsage,
}

/** The arguments are wrong, so nothing is written. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** A file is bad, or cannot be read or written. The message is safe to print. A batch goes on. */
export class FileError extends Error {
  constructor(place: string, cause: string, detail = "") {
    super(printable(`${place}: error: ${cause}`) + detail);
  }
}

/** Runs `access`, and turns a refusal by the system into a `FileError`. */
export function onFile<T>(verb: "read" | "write", path: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    const { errno, code } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    const name = path !== "-" ? path : verb === "read" ? "<stdin>" : "<stdout>";
    throw new FileError(name, `cannot ${verb}: ${getSystemErrorMap().get(errno)?.[1] ?? code}`);
  }
}

const NEWLINE = 10;
/** How many characters of a long line are shown on each side of the caret. */
const CONTEXT = 60;

function lineOf(source: Uint8Array, line: number): Uint8Array {
  let start = 0;
  for (let i = 1; i < line; i++) start = source.indexOf(NEWLINE, start) + 1 || source.length;
  const end = source.indexOf(NEWLINE, start);
  return source.subarray(start, end < 0 ? source.length : end);
}

/** Roughly the cells that a terminal gives the text: none to a combining mark, two to an ideograph or an emoji. */
function widthOf(text: string): number {
  const wide = /[\p{Ideographic}\p{Emoji_Presentation}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu;
  return [...text.replace(/\p{Mn}/gu, "").replace(wide, "  ")].length;
}

export function excerpt(source: Uint8Array, line: number, column: number): string {
  const bytes = lineOf(source, line);
  const skip = (at: number, characters: number): number => {
    for (; characters > 0 && at < bytes.length; characters--) at += utf8Length(bytes, at, bytes.length) || 1;
    return at;
  };
  const decode = (from: number, to: number): string =>
    new TextDecoder().decode(bytes.subarray(from, to)).replaceAll("\t", " ");
  const hidden = Math.max(column - 1 - CONTEXT, 0);
  const start = skip(line === 1 && bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0, hidden);
  const caret = skip(start, column - 1 - hidden);
  const end = skip(caret, CONTEXT);
  const before = (hidden > 0 ? "..." : "") + printable(decode(start, caret));
  const after = printable(decode(caret, end).trimEnd()) + (end < bytes.length ? "..." : "");
  return `\n ${line} | ${before}${after}\n ${" ".repeat(String(line).length)} | ${" ".repeat(widthOf(before))}^`;
}

/** `place` is the file, with a line if it has one; `excerpt` then shows that line in place of the instruction. */
export function diagnosticText(diagnostic: Diagnostic, place: string, excerpt?: string): string {
  const { severity, code, message, instruction, source, vuid, hint } = diagnostic;
  const notes = [source && `from ${source.file}:${source.line}:${source.column}`, vuid, hint && `hint: ${hint}`];
  const below = [excerpt ? "" : instruction, ...notes].flatMap((line) => (line ? `\n  ${printable(line)}` : []));
  return `${printable(`${place}: ${severity}: ${message} [${code}]`)}${excerpt ?? ""}${below.join("")}\n`;
}

export const placeIn = (file: string, { wordOffset }: Diagnostic): string =>
  wordOffset ? `${file}: word ${wordOffset}` : file;

/** Faults of a text that none of its lines would show. */
const WHOLE_FILE_CODES = ["text/is-binary", "text/too-large"];

/** The failure of the input `path`, with the faulty line if it is text. */
export function inputFailure(error: SpirvError, path: string, source?: Uint8Array): FileError {
  const { line, column = 1, wordOffset } = error;
  const file = path === "-" ? "<stdin>" : path;
  const message = `${error.message} [${error.code}]`;
  if ("diagnostics" in error) {
    const texts = (error.diagnostics as Diagnostic[]).map((it) => diagnosticText(it, placeIn(file, it)));
    return new FileError(file, message, `\n${texts.join("").trimEnd()}`);
  }
  if (line === undefined || WHOLE_FILE_CODES.includes(error.code))
    return new FileError(wordOffset ? `${file}: word ${wordOffset}` : file, message);
  return new FileError(`${file}:${line}:${column}`, message, source && excerpt(source, line, column));
}

/** The lines that tell of a `FileError`. Any other error is thrown on. */
export function describe(error: unknown): string {
  if (error instanceof FileError) return `${error.message}\n`;
  throw error;
}
