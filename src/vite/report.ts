// Faults of a shader, in the form that Vite's overlay and terminal show.
import type { Place } from "../error.js";
import { printable } from "../text/printable.js";
import type { Diagnostic } from "../validate/diagnostic.js";

export type Finding = Place & Pick<Diagnostic, "code" | "message" | "instruction" | "hint" | "source">;

export interface Report {
  message: string;
  id: string;
  pluginCode: string;
  /** As bundlers count: lines from 1, columns from 0. */
  loc?: { file: string; line: number; column: number };
  frame?: string;
}

/** The most characters of a line that a frame shows on either side of the place. */
const REACH = 100;

function frameAt(text: string, line: number, column: number): string {
  const characters = [...(text.split("\n", line)[line - 1] ?? "").trimEnd()];
  const shown = (start: number, end: number): string =>
    printable(characters.slice(Math.max(start, 0), end).join("").replaceAll("\t", " "));
  const before = `${line} | ${shown(column - REACH, column)}`;
  return `${before}${shown(column, column + REACH)}\n${" ".repeat(before.length)}^`;
}

/** @param bytes the file, which is assembly text if the finding has a line */
export function reportOf(finding: Finding, file: string, bytes: Uint8Array): Report {
  const { code, line, column = 1, wordOffset, instruction, hint, source } = finding;
  const place = line !== undefined ? `:${line}:${column}` : wordOffset !== undefined ? `: word ${wordOffset}` : "";
  const lines = [`${file}${place}: ${finding.message} [${code}]`];
  if (source) lines.push(`from ${source.file}:${source.line}:${source.column}`);
  if (hint) lines.push(`hint: ${hint}`);
  const report = { message: lines.map(printable).join("\n"), id: file, pluginCode: code };
  if (line === undefined) return { ...report, frame: instruction && printable(instruction) };
  const frame = frameAt(new TextDecoder().decode(bytes), line, column - 1);
  return { ...report, frame, loc: { file, line, column: column - 1 } };
}
