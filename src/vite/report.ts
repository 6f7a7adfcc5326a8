// Faults of a shader, in the form that Vite's overlay and terminal show.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { excerptOf, notesOf, placeIn } from "../node/finding-text.js";
import { TextCursor } from "../text/cursor.js";
import { printable } from "../text/printable.js";
import type { Finding } from "../validate/findings.js";
import { describeObstacles, type WgslError } from "../wgsl/refusal.js";
import { isFile } from "./compilers/depfile.js";
import { isSource } from "./request.js";

export interface Report {
  message: string;
  id: string;
  pluginCode: string;
  /** As bundlers count: lines from 1, columns from 0. */
  loc?: { file: string; line: number; column: number };
  frame?: string;
}

/** Carries a report out of the work on a shader. */
export class Fault extends Error {
  constructor(readonly report: Report) {
    super(report.message);
  }
}

const printableLines = (text: string): string => text.split(/\r?\n/).map(printable).join("\n");

/** A place in a source, with its line shown. Many compilers give no column, or 0. */
function pointingAt(file: string, line: number, column = 0): Pick<Report, "loc" | "frame"> {
  if (!isFile(file)) return {};
  const bytes = readFileSync(file);
  column ||= 1 + Math.max(0, bytes.toString().split("\n")[line - 1]?.search(/\S/) ?? 0);
  return { loc: { file, line, column: column - 1 }, frame: new TextCursor(bytes).excerpt(line, column) };
}

/** `text` is that of the file. Only a module that was compiled here is trusted to name another file to show. */
export function reportOf(finding: Finding, file: string, text?: TextCursor): Report {
  const { code, message, line, column = 1, instruction, source } = finding;
  const isInSource = source !== undefined && isSource(file);
  const place = isInSource ? `${source.file}:${source.line}` : placeIn(file, finding);
  const notes = notesOf(isInSource ? { ...finding, source: undefined } : finding);
  return {
    message: [`${place}: ${message} [${code}]`, ...notes].map(printable).join("\n"),
    id: file,
    pluginCode: code,
    loc: line === undefined ? undefined : { file, line, column: column - 1 },
    frame: excerptOf(finding, text) ?? (instruction && printable(instruction)),
    ...(isInSource ? pointingAt(source.file, source.line, source.column) : undefined),
  };
}

/** `FILE:LINE:COLUMN` of most compilers, after glslang's `ERROR:` or Slang's arrow; or `FILE(LINE)` of older Slang. */
const PLACE = /^(?:[A-Z]+: |\s*--> )?(.+?)(?::(\d+)(?::(\d+))?(?::|$)|\((\d+)(?:,\s*(\d+))?\))/;

/** The places that a compiler's output names, from its first error on. */
export function placesIn(output: string, root: string): { file: string; line: number; column: number }[] {
  const lines = output.split(/\r?\n/);
  const first = lines.findIndex((it) => /(^|: )(fatal )?error\b/i.test(it));
  return lines.slice(Math.max(first, 0)).flatMap((text) => {
    const [, name, ...numbers] = PLACE.exec(text) ?? [];
    const [line, column = 0] = numbers.filter(Boolean).map(Number);
    return name !== undefined && isFile(resolve(root, name)) ? { file: resolve(root, name), line, column } : [];
  });
}

/** What a compiler printed, at its first error. */
export function compilerReport(output: string, code: string, file: string, root: string): Report {
  const place = placesIn(output, root).at(0);
  const at = place && pointingAt(place.file, place.line, place.column);
  return { message: printableLines(output), id: file, pluginCode: code, ...at };
}

/** `files` are the modules that were translated together. */
export function refusalReport({ obstacles, code }: WgslError, files: readonly string[]): Report {
  const first = obstacles.find(({ line, module = 0 }) => line !== undefined && isSource(files[module]));
  return {
    message: `this cannot be translated to WGSL [${code}]\n${describeObstacles(obstacles, files)}`,
    id: files[obstacles[0].module ?? 0],
    pluginCode: code,
    ...(first && pointingAt(first.file ?? "", first.line!, first.column)),
  };
}
