import { SpirvError } from "../error.js";
import { printable } from "../text/printable.js";
import { nearestName } from "../text/suggest.js";

export class UnknownNameError extends SpirvError {
  constructor(
    readonly key: string,
    message: string,
  ) {
    super("edit/unknown-name", message);
  }
}

export function unknownName(what: string, name: string, known: readonly string[]): SpirvError {
  const nearest = nearestName(name, known);
  const advice = nearest ? `; did you mean "${nearest}"?` : "";
  return new UnknownNameError(name, printable(`there is no ${what} "${name}"${advice}`));
}
