// How the command line and the plugin tell of a fault in a file.
import { wordPlace } from "../binary/place.js";
import type { Place } from "../error.js";
import type { TextCursor } from "../text/cursor.js";
import type { Finding } from "../validate/findings.js";

/** Faults of a text that none of its lines would show. */
const WHOLE_FILE_CODES = ["text/is-binary", "text/too-large", "text/utf-16"];

type Fault = Place & { readonly code: string };

const hasLine = (fault: Fault): fault is Fault & { line: number } =>
  fault.line !== undefined && !WHOLE_FILE_CODES.includes(fault.code);

/** The file, with the line and column of a text or the word and byte of a binary. */
export function placeIn(file: string, fault: Fault): string {
  if (hasLine(fault)) return `${file}:${fault.line}:${fault.column ?? 1}`;
  return fault.wordOffset ? `${file}: ${wordPlace(fault.wordOffset)}` : file;
}

export const excerptOf = (fault: Fault, text: TextCursor | undefined): string | undefined =>
  hasLine(fault) ? text?.excerpt(fault.line, fault.column ?? 1) : undefined;

/** The lines that follow the message. They are not yet safe to print. */
export function notesOf({ source, vuid, hint }: Finding): string[] {
  const notes = [source && `from ${source.file}:${source.line}:${source.column}`, vuid, hint && `hint: ${hint}`];
  return notes.flatMap((note) => note || []);
}
