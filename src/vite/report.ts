// Faults of a shader, in the form that Vite's overlay and terminal show.
import { excerptOf, notesOf, placeIn } from "../node/finding-text.js";
import type { TextCursor } from "../text/cursor.js";
import { printable } from "../text/printable.js";
import type { Finding } from "../validate/findings.js";

export interface Report {
  message: string;
  id: string;
  pluginCode: string;
  /** As bundlers count: lines from 1, columns from 0. */
  loc?: { file: string; line: number; column: number };
  frame?: string;
}

export function reportOf(finding: Finding, file: string, text: TextCursor): Report {
  const { code, message, line, column = 1, instruction } = finding;
  const lines = [`${placeIn(file, finding)}: ${message} [${code}]`, ...notesOf(finding)];
  return {
    message: lines.map(printable).join("\n"),
    id: file,
    pluginCode: code,
    loc: line === undefined ? undefined : { file, line, column: column - 1 },
    frame: excerptOf(finding, text) ?? (instruction && printable(instruction)),
  };
}
