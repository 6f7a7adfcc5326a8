// Finds the names of the grammar in the text.
import { minorOf } from "../../spec/env.js";
import { NAMES } from "../../spec/generated/tables.js";
import { spellingsOf } from "../../spec/names.js";
import { needsOf } from "../../spec/needs.js";
import { opcodeTable, perTable, type Table } from "../../spec/table.js";
import { NameMap } from "./name-map.js";
import type { Scanner } from "./scanner.js";

/** Per table: the names met so far. It fills as they come, so that a short run does not hash the whole grammar. */
const metIn = /* @__PURE__ */ perTable(() => new NameMap());

/** Searches the packed names in place. For the few that one text uses, that is milliseconds cheaper than a map of all. */
function search(table: Table, name: string): number {
  if (!/^\w+$/.test(name)) return -1;
  const names = NAMES[table.id];
  const isEdge = (at: number): boolean => " |".includes(names.charAt(at));
  for (let at = names.indexOf(name); at >= 0; at = names.indexOf(name, at + 1)) {
    if (isEdge(at - 1) && isEdge(at + name.length)) return names.slice(0, at).split(" ").length - 1;
  }
  return -1;
}

/** The entry of `table` that the text from `start` to `end` names, or -1. */
export function findKeywordAt(table: Table, scanner: Scanner, start: number, end: number, hash: number): number {
  const met = metIn(table);
  const known = met.get(scanner.view, start, end, hash);
  if (known !== 0) return known - 1;
  // An opcode is the only keyword that starts an instruction, and the grammar leaves out its "Op".
  const index = search(table, scanner.text(scanner.isBoundary ? start + 2 : start, end));
  if (index >= 0) met.add(scanner.view, start, end, hash, index + 1);
  return index;
}

/** The entry of `table` that the current word names, or -1. */
export const findKeyword = (table: Table, scanner: Scanner): number =>
  findKeywordAt(table, scanner, scanner.at, scanner.end, scanner.hash);

export const namesIn = (table: Table): string[] => spellingsOf(table).flat();

/** Bit x says whether SPIR-V 1.x can have this entry of the opcodes: in its core, or by a capability or an extension. */
export function versionsWith(index: number): number {
  const { capabilities, extensions, version, lastVersion } = needsOf(opcodeTable())[index];
  if (capabilities.length > 0 || extensions.length > 0) return -1;
  if (version === undefined) return 0;
  return (-1 << minorOf(version)) & (lastVersion === undefined ? -1 : (2 << minorOf(lastVersion)) - 1);
}
