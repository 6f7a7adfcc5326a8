// The names in the grammar. Opcodes are named without their "Op".
import type { Op } from "./generated/enums.js";
import type { OperandKind } from "./generated/kinds.js";
import { GENERATORS, NAMES } from "./generated/tables.js";
import { enumerantsIn, enumTable, opcodeTable, perTable, valuesAt, type Table } from "./table.js";

/** Per entry of the table: its name, then its aliases. */
export const spellingsOf: (table: Table) => readonly (readonly string[])[] = /* @__PURE__ */ perTable((table) =>
  NAMES[table.id].split(" ").map((spellings) => spellings.split("|")),
);

/** Table `id` in the form of a TypeScript enum: names to values, and values to their main names. */
export function enumObject(id: number): Record<string, string | number> {
  const values = valuesAt(id);
  const spellings = NAMES[id].split(" ");
  const members: Record<string, string | number> = {};
  for (let i = 0; i < values.length; i++) {
    let name = spellings[i];
    if (name.includes("|")) {
      const [main, ...aliases] = name.split("|");
      for (const alias of aliases) members[alias] = values[i];
      name = main;
    }
    members[(members[name] = values[i])] = name;
  }
  return members;
}

const indicesOf = /* @__PURE__ */ perTable(
  (table) => new Map(spellingsOf(table).flatMap((names, index) => names.map((name) => [name, index] as const))),
);

/** The entry that has this name or alias, or -1. */
export const indexOfName = (table: Table, name: string): number => indicesOf(table).get(name) ?? -1;

export function nameOf(table: Table, value: number): string | undefined {
  const index = table.indexOf(value);
  return index < 0 ? undefined : spellingsOf(table)[index][0];
}

/** `"OpIAdd"`, or `"OpUnknown(65000)"` for an opcode that the grammar lacks. */
export const opName = (opcode: Op): string => `Op${nameOf(opcodeTable(), opcode) ?? `Unknown(${opcode})`}`;

/** An enumerant's name, or the names of a mask's bits joined by `|`; nothing if the grammar lacks one of them. */
export function enumName(kind: OperandKind, value: number): string | undefined {
  const names = enumerantsIn(kind, value).map((it) => nameOf(enumTable(kind), it));
  return names.includes(undefined) ? undefined : names.join("|");
}

/** The vendor and tool registered under the upper half of a header's generator word. */
export const generatorName = (tool: number): string | undefined => GENERATORS[tool] || undefined;

/** The registered tool in a header's generator word. */
export const toolOf = (generator: number): number => generator >>> 16;

export const toolVersionOf = (generator: number): number => generator & 0xffff;
