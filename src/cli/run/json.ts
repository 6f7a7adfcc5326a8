// JSON as `spirts run` reads and prints it.
import { SpirvError } from "../../error.js";
import { printableJson } from "../../text/printable.js";
import { didYouMean } from "../../text/suggest.js";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export const badData = (message: string): SpirvError => new SpirvError("run/data", message);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** `where` is the path to the value. */
export function mismatch(where: string, wanted: string, value: unknown): SpirvError {
  const found = Array.isArray(value)
    ? `a list of ${value.length}`
    : typeof value === "object" && value !== null
      ? "an object"
      : printableJson(value ?? null).slice(0, 60);
  return badData(`${where} must be ${wanted}, not ${found}`);
}

/** The end of a message about a name that is not among `known`. */
export function adviceFor(name: string, known: readonly string[], listed = known): string {
  const some = `"${listed.slice(0, 20).join('", "')}"${listed.length > 20 ? " and more" : ""}`;
  return didYouMean(name, known) || (listed.length > 0 ? `; it has ${some}` : "");
}

export function requireMembers(value: object, known: readonly string[], where: string): void {
  const unknown = Object.keys(value).find((it) => !known.includes(it));
  if (unknown !== undefined) throw badData(`${where} has no member "${unknown}"${adviceFor(unknown, known)}`);
}

const WIDTH = 100;

const isScalar = (value: Json): boolean => typeof value !== "object" || value === null;

function scalarText(value: Json): string {
  if (typeof value !== "number") return printableJson(value);
  return Object.is(value, -0) ? "-0" : String(value);
}

/** Each part of a list or an object, after what stands before it. */
const partsOf = (value: Json): [label: string, part: Json][] =>
  Array.isArray(value)
    ? value.map((it) => ["", it])
    : Object.entries(value!).map(([key, it]) => [`${printableJson(key)}: `, it as Json]);

/** Nothing if it takes more than `room` columns. */
function oneLine(value: Json, room: number): string | undefined {
  if (isScalar(value)) return scalarText(value);
  if (room < 2 || (Array.isArray(value) && value.length > room)) return undefined;
  const texts: string[] = [];
  for (const [label, part] of partsOf(value)) {
    const text = oneLine(part, (room -= label.length + 2));
    if (text === undefined || (room -= text.length) < 0) return undefined;
    texts.push(label + text);
  }
  return Array.isArray(value) ? `[${texts.join(", ")}]` : texts.length > 0 ? `{ ${texts.join(", ")} }` : "{}";
}

/** Fills each line with as many scalars as fit. */
function filled(scalars: readonly Json[], room: number): string[] {
  const lines: string[] = [];
  let line: string[] = [];
  let length = 0;
  for (const text of scalars.map(scalarText)) {
    if (line.length > 0 && length + text.length >= room) {
      lines.push(line.join(", "));
      [line, length] = [[], 0];
    }
    line.push(text);
    length += text.length + 2;
  }
  return [...lines, line.join(", ")];
}

function laidOut(value: Json, indent: string, label: string): string {
  const room = WIDTH - indent.length;
  const short = (indent !== "" || partsOf(value).length === 0) && oneLine(value, room - label.length - 3);
  if (short) return label + short;
  const inner = `${indent}  `;
  const lines =
    Array.isArray(value) && value.every(isScalar)
      ? filled(value, room - 2)
      : partsOf(value).map(([key, part]) => laidOut(part, inner, key));
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return `${label}${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** Unlike `JSON.stringify`, it gives a vector one line and keeps the sign of zero. It is safe on a terminal. */
export const jsonText = (value: Record<string, Json>): string => `${laidOut(value, "", "")}\n`;
