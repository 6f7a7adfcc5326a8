// What the page may truly say of a module, given how much of the user's file its words stand for.
import { VALIDATOR_LIMITS } from "../src/limits.js";
import type { Diagnostic } from "../src/validate/diagnostic.js";
import type { Opened } from "./app.js";
import { counted } from "./dom.js";

export interface Verdict {
  readonly text: string;
  readonly color: "good" | "error" | "dim";
}

export function verdictOn({ env, damage, textError, lost }: Opened, diagnostics: Diagnostic[]): Verdict {
  if (textError) return { text: "Does not assemble", color: "error" };
  if (damage) return { text: "Not valid: the file is damaged", color: "error" };
  if (lost) return { text: "Not known: this may be an older version", color: "dim" };
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  if (errors === 0) return { text: `Valid for ${env}`, color: "good" };
  const amount = `${errors >= VALIDATOR_LIMITS.maxDiagnostics ? "at least " : ""}${counted(errors, "error")}`;
  return { text: `Not valid for ${env}: ${amount}`, color: "error" };
}

/** Sentences for every tab to show, when it does not show all of the user's file as that is now. */
export function caveatsOf({ name, damage, textError, lost, isEdit }: Opened, isEditor: boolean): string[] {
  const shown = isEdit ? "an older version" : "only the lines before that";
  return [
    damage && `Only the start of ${name} could be read: ${damage}.`,
    textError && !isEditor && `The text does not assemble: ${textError} This tab shows ${shown}.`,
    lost && `${lost}. This is ${name} as it was last read.`,
  ].filter((it) => typeof it === "string");
}
