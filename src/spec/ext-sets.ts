// Finds an extended instruction set by the name that imports it.
import { EXT_SETS } from "./generated/tables.js";
import { tableAt, type Table } from "./table.js";

/** What is known of the extended instruction set behind one import name. */
export interface ExtSet {
  /** The import name; one that ends in a dot stands for every version number after it. */
  readonly name: string;
  /** A short name for printing. For a built-in set it is the name of its enum. */
  readonly alias: string;
  /** Whether its instructions only describe the source program. */
  readonly isDebug: boolean;
  /** Whether its instructions can be dropped, and take only ids. */
  readonly isNonSemantic: boolean;
  /** Its instructions; missing for a set that is neither built in nor registered. */
  readonly table: Table | undefined;
}

/** Module after module imports the same few sets. Only names that the grammar lists are kept, so this stays small. */
const byName = /* @__PURE__ */ new Map<string, ExtSet>();

/** The last set of a name wins, so this can replace a built-in one. */
export function addExtSet(entry: (typeof EXT_SETS)[number]): void {
  EXT_SETS.push(entry);
  byName.clear();
}

export const findExtSet = (importName: string): ExtSet => byName.get(importName) ?? searchExtSets(importName);

function searchExtSets(importName: string): ExtSet {
  const isNonSemantic = importName.startsWith("NonSemantic.");
  const found = EXT_SETS.findLast(([name]) => (name.endsWith(".") ? importName.startsWith(name) : importName === name));
  if (!found) return { name: importName, alias: importName, isDebug: false, isNonSemantic, table: undefined };
  const set = { name: found[0], alias: found[1], isDebug: found[2], isNonSemantic, table: tableAt(found[3]) };
  if (set.name === importName) byName.set(importName, set);
  return set;
}

/** The extensions that a module needs only while it imports a `NonSemantic.*` set. */
export const NON_SEMANTIC_EXTENSIONS = ["SPV_KHR_non_semantic_info", "SPV_KHR_relaxed_extended_instruction"];
