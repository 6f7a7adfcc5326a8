// What an opcode, an enumerant or an extended instruction asks of a module.
import { versionWord } from "./env.js";
import type { Capability } from "./generated/enums.js";
import { OperandKind } from "./generated/kinds.js";
import { NEEDS } from "./generated/tables.js";
import type { PackedNeeds } from "./pack.js";
import { enumTable, perTable, type Table } from "./table.js";

/** What a module must declare to use an opcode, an enumerant or an extended instruction. */
export interface Needs {
  /** Any one of these enables it. For a capability: those that declaring it also declares. */
  readonly capabilities: readonly Capability[];
  /** Any one of these brings it to a version that lacks it. */
  readonly extensions: readonly string[];
  /** The first SPIR-V that has it, as a version word; missing if only an extension does. */
  readonly version: number | undefined;
  /** The last SPIR-V that has it; missing if it was never removed. */
  readonly lastVersion: number | undefined;
}

const version = (minor: number): number | undefined => (minor < 0 ? undefined : versionWord(1, minor));

/** The needs of each entry of a table. */
export const needsOf: (table: Table) => readonly Needs[] = /* @__PURE__ */ perTable((table) =>
  (JSON.parse(NEEDS[table.id]) as PackedNeeds[]).map(([first, last, capabilities, extensions]) => ({
    capabilities: Object.freeze(capabilities),
    extensions: Object.freeze(extensions),
    version: version(first),
    lastVersion: version(last),
  })),
);

/** The capabilities, with all that declaring them declares too. */
export function withImplied(declared: Iterable<Capability>): Set<Capability> {
  const table = enumTable(OperandKind.Capability);
  const all = new Set(declared);
  for (const capability of all) {
    const index = table.indexOf(capability);
    if (index >= 0) for (const implied of needsOf(table)[index].capabilities) all.add(implied);
  }
  return all;
}
