// The builder's errors.
import { SpirvError } from "../error.js";

export const fault = (code: string, message: string): SpirvError => new SpirvError(`build/${code}`, message);

/** What a caller passed, for a message. */
export function describe(given: unknown): string {
  if (typeof given === "string") return JSON.stringify(given);
  if (typeof given === "function") return "a JavaScript function";
  if (Array.isArray(given)) return `a list of ${given.length}`;
  if (typeof given !== "object" || given === null) return given === undefined ? "nothing" : `${given as number}`;
  return "described" in given ? String(given.described) : "an object";
}

export const mismatch = (what: string, wanted: string, given: unknown, advice?: string): SpirvError =>
  fault("operand", `${what} must be ${wanted}, but got ${describe(given)}${advice ? `; ${advice}` : ""}`);

export function checkCallback(what: string, given: unknown): void {
  if (typeof given !== "function") throw mismatch(what, "a JavaScript function", given);
}
