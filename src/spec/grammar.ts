// The grammar as plain objects, for callers. Hot code reads the tables instead.
import { opClass } from "./classes.js";
import { findExtSet } from "./ext-sets.js";
import type { Op } from "./generated/enums.js";
import { KindRange, OperandKind, type EnumOfKind, type OpClass } from "./generated/kinds.js";
import { EXT_SETS, OPERAND_NAMES } from "./generated/tables.js";
import { indexOfName, spellingsOf } from "./names.js";
import { needsOf, type Needs } from "./needs.js";
import { Slot } from "./pack.js";
import { enumTable, isMaskKind, opcodeTable, perTable, type Table } from "./table.js";

/** An operand, as the grammar lists it. */
export interface OperandInfo {
  readonly kind: keyof typeof OperandKind;
  /** As in the specification, or empty. */
  readonly name: string;
  /** `"?"` for optional, `"*"` for any number. */
  readonly quantifier: "" | "?" | "*";
}

/** An opcode, an enumerant, a bit of a mask, or an extended instruction. */
export interface EntryInfo extends Needs {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly value: number;
  /** An instruction's operands, or those that follow an enumerant. */
  readonly operands: readonly OperandInfo[];
}

/** An opcode, with its chapter of the specification. */
export interface OpcodeInfo extends EntryInfo {
  readonly value: Op;
  readonly class: OpClass | undefined;
}

/** The opcodes, the enumerants of one kind, or the instructions of one extended set. */
export interface Catalog<Entry extends EntryInfo = EntryInfo> {
  readonly all: readonly Entry[];
  /** Looks up by number, name or alias. */
  get(key: number | string): Entry | undefined;
}

/** The values of an enum or, if `isMask`, the bits of a mask. */
export interface EnumCatalog extends Catalog {
  readonly isMask: boolean;
}

/** The instructions of an extended set. */
export interface ExtSetCatalog extends Catalog {
  /** The import name; one that ends in a dot stands for every version number after it. */
  readonly name: string;
  readonly alias: string;
  readonly isDebug: boolean;
  readonly isNonSemantic: boolean;
}

/** Per entry of the table: the names of its operands. */
export const operandNamesOf: (table: Table) => readonly (readonly string[])[] = /* @__PURE__ */ perTable((table) =>
  OPERAND_NAMES[table.id].split(";").map((names) => names.split("|")),
);

const entriesOf = /* @__PURE__ */ perTable((table) =>
  table.values.map((value, index): EntryInfo | OpcodeInfo => {
    const isOpcode = table === opcodeTable();
    const [name, ...aliases] = spellingsOf(table)[index].map((it) => (isOpcode ? `Op${it}` : it));
    const operands = table.layouts[index].map((slot, i): OperandInfo => ({
      kind: OperandKind[slot & Slot.Kind] as OperandInfo["kind"],
      name: operandNamesOf(table)[index][i],
      quantifier: slot & Slot.Repeated ? "*" : slot & Slot.Optional ? "?" : "",
    }));
    return { name, aliases, value, operands, ...needsOf(table)[index], ...(isOpcode && { class: opClass(value) }) };
  }),
);

function catalog(table: Table, plain = (name: string): string => name): Catalog {
  const all = entriesOf(table);
  return { all, get: (key) => all[typeof key === "string" ? indexOfName(table, plain(key)) : table.indexOf(key)] };
}

/**
 * Every opcode. A name may be given with or without its `Op`.
 * @example
 * assert.equal(opcodes().get("OpIAdd")?.value, Op.IAdd);
 * assert.deepEqual(opcodes().get(Op.Kill)?.capabilities, [Capability.Shader]);
 */
export function opcodes(): Catalog<OpcodeInfo> {
  return catalog(opcodeTable(), (name) => name.replace(/^Op(?=[A-Z])/, "")) as Catalog<OpcodeInfo>;
}

/** The operand kinds that are enums or masks. */
export function enumKinds(): (keyof EnumOfKind)[] {
  const length = KindRange.End - KindRange.FirstEnum;
  return Array.from({ length }, (_, i) => OperandKind[KindRange.FirstEnum + i] as keyof EnumOfKind);
}

/**
 * The values of an enum, or the bits of a mask.
 * @example
 * assert.equal(enumerants("Decoration").get("Location")?.operands[0].kind, "LiteralInteger");
 */
export function enumerants(kind: keyof EnumOfKind): EnumCatalog {
  return { ...catalog(enumTable(OperandKind[kind])), isMask: isMaskKind(OperandKind[kind]) };
}

/** The import names of the built-in and registered sets. */
export const extInstSetNames = (): string[] => [...new Set(EXT_SETS.map(([name]) => name))];

/**
 * The extended instruction set that an `OpExtInstImport` of this name brings in, if it is built in or registered.
 * @example
 * assert.equal(extInstSet("GLSL.std.450")?.get(GLSLstd450.Sqrt)?.name, "Sqrt");
 */
export function extInstSet(importName: string): ExtSetCatalog | undefined {
  const { table, ...set } = findExtSet(importName);
  return table && { ...set, ...catalog(table) };
}
