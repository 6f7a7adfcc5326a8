// The error for an edit that names something the module lacks.
import { SpirvError } from "../error.js";
import { printable } from "../text/printable.js";
import { didYouMean } from "../text/suggest.js";

export class UnknownNameError extends SpirvError {
  constructor(
    readonly key: string,
    message: string,
  ) {
    super("edit/unknown-name", message);
  }
}

export function unknownName(what: string, name: string, known: readonly string[]): SpirvError {
  return new UnknownNameError(name, printable(`there is no ${what} "${name}"${didYouMean(name, known)}`));
}
