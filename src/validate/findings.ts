// Diagnostics of a binary or of assembly text, in one form for the tools that show them.
import type { Place, SpirvError } from "../error.js";
import { assembleWithPlaces, type AssembleOptions } from "../text/assemble.js";
import { TextCursor } from "../text/cursor.js";
import type { Diagnostic } from "./diagnostic.js";
import type { ValidateOptions } from "./options.js";
import { validate } from "./validate.js";

/** In assembly text, a diagnostic also has its line and column. */
export type Finding = Diagnostic & Place;

export function findingOf({ code, message, wordOffset, line, column }: SpirvError): Finding {
  return { severity: "error", code, message, wordOffset, line, column };
}

/** Assembles and validates. Throws a `SpirvError` if the text does not assemble. */
export function validateText(
  text: Uint8Array,
  options: ValidateOptions & AssembleOptions,
): [words: Uint32Array, findings: Finding[]] {
  const [words, starts] = assembleWithPlaces(text, options);
  const cursor = new TextCursor(text);
  const findings = validate(words, options).map((diagnostic) => {
    const offset = starts.get(diagnostic.wordOffset ?? -1);
    return offset === undefined ? diagnostic : { ...diagnostic, ...cursor.placeAt(offset) };
  });
  return [words, findings];
}
