// What goes wrong, and how it is told.
import { getSystemErrorMap } from "node:util";
import type { SpirvError } from "../error.js";
import { excerptOf, notesOf, placeIn } from "../node/finding-text.js";
import { TextCursor } from "../text/cursor.js";
import { printable } from "../text/printable.js";
import type { Finding } from "../validate/findings.js";
import { STDERR, STDOUT, writeAll } from "./streams.js";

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
  override readonly name = "FileError";

  constructor(place: string, cause: string, detail = "") {
    super(printable(`${place}: error: ${cause}`) + detail);
  }
}

export const inputName = (path: string): string => (path === "-" ? "<stdin>" : path);

/** Runs `access`, and turns a refusal by the system into a `FileError`. */
export function onFile<T>(verb: "read" | "write", path: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    const { errno, code } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    const name = verb === "write" && path === "-" ? "<stdout>" : inputName(path);
    throw new FileError(name, `cannot ${verb}: ${getSystemErrorMap().get(errno)?.[1] ?? code}`);
  }
}

/** Writes to standard output. Throws a `FileError` if that fails. */
export const print = (text: string): void => onFile("write", "-", () => writeAll(STDOUT, text));

/** What has been told during `overhear`. */
let overheard: string[] | undefined;

/** Gives the result of `work`, and all that it wrote to standard error. */
export function overhear<T>(work: () => T): [result: T, told: string] {
  overheard = [];
  try {
    return [work(), overheard.join("")];
  } finally {
    overheard = undefined;
  }
}

/** Writes to standard error. */
export function tell(text: string): void {
  overheard?.push(text);
  try {
    writeAll(STDERR, text);
  } catch {
    // There is nowhere left to say so, and the work and its exit code still count.
  }
}

/** Tells again what an earlier run told. It comes from a file, so it may hold anything. */
export const retell = (notes: string): void => tell(notes.split("\n").map(printable).join("\n"));

/** With `text`, a finding that has a line shows it in place of the instruction. */
export function findingText(finding: Finding, file: string, text?: TextCursor): string {
  const { severity, code, message, instruction } = finding;
  const excerpt = excerptOf(finding, text);
  const indented = (line: string): string => `  ${printable(line)}`;
  const lines = [
    printable(`${placeIn(file, finding)}: ${severity}: ${message} [${code}]`),
    excerpt ?? (instruction && indented(instruction)),
    ...notesOf(finding).map(indented),
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

/** The failure of the input `path`, with the faulty line if it is text. */
export function inputFailure(error: SpirvError, path: string, source?: Uint8Array): FileError {
  const file = inputName(path);
  const message = `${error.message} [${error.code}]`;
  if ("diagnostics" in error) {
    const texts = (error.diagnostics as Finding[]).map((it) => findingText(it, file));
    return new FileError(file, message, `\n${texts.join("").trimEnd()}`);
  }
  const excerpt = excerptOf(error, source && new TextCursor(source));
  return new FileError(placeIn(file, error), message, excerpt && `\n${excerpt}`);
}

/** How much is shown of an internal error's message, which may quote any amount of data. */
const MAX_CAUSE_LENGTH = 200;

/** A failure of the work on `path`. An error that nothing expects becomes two lines, without its stack. */
export function failureOf(error: unknown, path: string): Error {
  // Classes are told by name, because each bundle and each thread has its own copy of them.
  if (error instanceof Error && ["FileError", "UsageError"].includes(error.name)) return error;
  const cause = String(error).split("\n", 1)[0].slice(0, MAX_CAUSE_LENGTH);
  const advice = `\n  This is a fault of spirts ${BUILD.version}. Please report it, with the input and the command.`;
  return new FileError(inputName(path), `internal error: ${cause}`, advice);
}

/** The lines that tell why the work on `path` failed. A `UsageError` is thrown on. */
export function describe(error: unknown, path: string): string {
  const failure = failureOf(error, path);
  if (failure.name === "UsageError") throw failure;
  return `${failure.message}\n`;
}

/** The last line of a run over several files, if some failed. */
export const tally = (failed: number, total: number): string =>
  failed > 0 && total > 1 ? `${failed} of ${total} files failed\n` : "";
