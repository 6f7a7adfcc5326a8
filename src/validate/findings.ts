// Diagnostics of a binary or of assembly text, in one form for the tools that show them.
import type { Input } from "../binary/input.js";
import { replaceWordPlaces, wordsPlacedIn } from "../binary/place.js";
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

export type Check = (input: Input) => Diagnostic[];

/** Assembles, and gives what `check` finds its places in the text. Throws a `SpirvError` if the text does not assemble. */
export function checkText(
  text: Uint8Array,
  options: AssembleOptions,
  check: Check,
): [words: Uint32Array, findings: Finding[]] {
  const [words, starts] = assembleWithPlaces(text, options);
  const diagnostics = check(words);
  // The cursor starts again to go back, so it visits the places in order.
  const named = diagnostics.flatMap(({ wordOffset = -1, message }) => [wordOffset, ...wordsPlacedIn(message)]);
  const cursor = new TextCursor(text);
  const places = new Map<number | undefined, Place>();
  for (const at of named.sort((a, b) => a - b)) if (starts.has(at)) places.set(at, cursor.placeAt(starts.get(at)!));
  const lineOf = (at: number): string | undefined => (places.has(at) ? `line ${places.get(at)!.line}` : undefined);
  const findings = diagnostics.map((it) => {
    return { ...it, message: replaceWordPlaces(it.message, lineOf), ...places.get(it.wordOffset) };
  });
  return [words, findings];
}

/** Assembles and validates. */
export const validateText = (
  text: Uint8Array,
  options: ValidateOptions & AssembleOptions,
): [words: Uint32Array, findings: Finding[]] => checkText(text, options, (words) => validate(words, options));
