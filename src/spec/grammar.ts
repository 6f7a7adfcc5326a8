// The grammar as plain objects, for callers to read and to add to. Hot code reads the tables instead.
import { SpirvError } from "../error.js";
import { opClass } from "./classes.js";
import { addExtSet, findExtSet } from "./ext-sets.js";
import type { Op } from "./generated/enums.js";
import { KindRange, OperandKind, type EnumOfKind, type OpClass } from "./generated/kinds.js";
import { EXT_SETS, LAYOUTS, NAMES, NEEDS, OPERAND_NAMES, VALUES } from "./generated/tables.js";
import { indexOfName, spellingsOf } from "./names.js";
import { packTable, Slot, type GrammarInstruction } from "./pack.js";
import { enumTable, isEnumKind, isMaskKind, needsOf, opcodeTable, perTable, type Needs, type Table } from "./table.js";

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

// Adds an extended instruction set to the grammar at run time.

/** An extended instruction set, in the form of the Khronos `extinst.*.grammar.json` files. */
export interface ExtInstGrammar {
  instructions: readonly GrammarInstruction[];
}

export interface ExtInstSetOptions {
  /** A short name for printing. */
  alias?: string;
  /** Whether the set only describes the source program. */
  isDebug?: boolean;
}

/** A set cannot use the kinds that only a core instruction gives a meaning, such as a result id. */
function isUsable(kind: OperandKind): boolean {
  const isPlain = kind >= OperandKind.IdRef && kind <= OperandKind.LiteralString;
  const isPair = kind === OperandKind.PairIdRefIdRef || kind === OperandKind.PairIdRefLiteralInteger;
  return isPlain || isPair || isEnumKind(kind);
}

/**
 * Teaches the reader, the assembler and the disassembler an extended instruction set, from now on and in this realm.
 * A name that ends in a dot stands for every version number after it. A later registration of a name wins.
 * @example
 * registerExtInstSet("NonSemantic.Acme", {
 *   instructions: [{ opname: "Trace", opcode: 1, operands: [{ kind: "IdRef", name: "Value" }] }],
 * });
 * assert.equal(extInstSet("NonSemantic.Acme")?.get(1)?.name, "Trace");
 */
export function registerExtInstSet(name: string, grammar: ExtInstGrammar, options: ExtInstSetOptions = {}): void {
  const refuse = (problem: string): never => {
    throw new SpirvError("grammar/invalid", `cannot register ${JSON.stringify(name)}: ${problem}`);
  };
  const { instructions } = grammar;
  if (!Array.isArray(grammar.instructions) || instructions.length === 0 || instructions.length > 0xffff) {
    refuse("it needs a list of 1 to 65535 instructions");
  }
  const seen = new Set<string | number>();
  for (const { opname, opcode, aliases = [] } of instructions) {
    if (opcode >>> 0 !== opcode) refuse(`${opcode} is not an instruction number`);
    for (const key of [opcode, opname, ...aliases]) {
      const isName = typeof key === "string" && /^[A-Za-z_]\w*$/.test(key);
      if (key !== opcode && !isName) refuse(`${JSON.stringify(key)} is not a name that assembly text can hold`);
      if (seen.has(key)) refuse(`two instructions are ${key}`);
      seen.add(key);
    }
  }
  const capabilities = enumTable(OperandKind.Capability);
  const packed = packTable(instructions, {
    kind(kindName) {
      const kind = OperandKind[kindName as keyof typeof OperandKind];
      return isUsable(kind) ? kind : refuse(`${kindName} is not an operand kind that an extended instruction can have`);
    },
    capability(capability) {
      const index = indexOfName(capabilities, capability);
      return index < 0 ? refuse(`${capability} is not a capability`) : capabilities.values[index];
    },
  });
  addExtSet([name, options.alias ?? name, options.isDebug ?? false, LAYOUTS.length]);
  VALUES.push(packed.values);
  LAYOUTS.push(packed.layouts);
  NAMES.push(packed.names);
  NEEDS.push(packed.needs);
  OPERAND_NAMES.push(packed.operandNames);
}
