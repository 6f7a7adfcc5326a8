// Writes the enums and the packed tables of src/spec/generated.
import { packTable, type Numbering, type PackedTable } from "../../src/spec/pack.js";
import type { Grammar, Kind, Table } from "./read.js";

/** The kinds that are not enums. The walker tells classes of kinds apart by this order. */
const BASE_KINDS: [name: string, doc?: string][] = [
  ["Opcode", "The first word of an instruction, or a word of the header."],
  ["IdResult"],
  ["IdResultType"],
  ["IdRef"],
  ["IdScope"],
  ["IdMemorySemantics"],
  ["LiteralInteger"],
  ["LiteralFloat"],
  ["LiteralString"],
  ["LiteralContextDependentNumber", "Only in layouts: words get one of the `Number` kinds, or `LiteralFloat`."],
  ["LiteralExtInstInteger"],
  ["LiteralSpecConstantOpInteger"],
  ["PairLiteralIntegerIdRef"],
  ["PairIdRefLiteralInteger"],
  ["PairIdRefIdRef"],
  ["Continued", "A later word of a string or of a wide number."],
  ["Unknown", "A word whose meaning the grammar does not give. It may be an id."],
  ["NumberUnsigned"],
  ["NumberSigned"],
  ["NumberFloat16"],
  ["NumberFloat64"],
  ["NumberBFloat16"],
  ["NumberFloat8E4M3"],
  ["NumberFloat8E5M2"],
  ["NumberFloat6E2M3"],
  ["NumberFloat6E3M2"],
  ["NumberFloat4E2M1"],
  ["NumberFloat8E8M0"],
  ["NumberMXInt8"],
  ["NumberBits", "A float of a width or encoding that the grammar does not know."],
];

/** Value enums first, then masks, so that one comparison tells them apart. */
export const operandKinds = ({ kinds }: Grammar): Kind[] =>
  kinds.filter((kind) => kind.isOperand).toSorted((a, b) => Number(a.isMask) - Number(b.isMask));

/** `Dim`'s `2D` becomes `Dim2D`, as in the Khronos headers. */
export const memberName = (table: Table, name: string): string => (/^\d/.test(name) ? table.name + name : name);

const enumOf = (name: string, members: string[]): string =>
  `export enum ${name} {\n${members.map((member) => `  ${member},\n`).join("")}}\n`;

function tableEnum(table: Table & { isMask?: boolean }): string {
  const number = (value: number): string => (table.isMask ? `0x${value.toString(16)}` : String(value));
  // Aliases go first: the last name of a value is the one that the enum maps it back to.
  const members = table.entries.flatMap(({ opname, opcode, aliases = [] }) =>
    [...aliases, opname].map((name) => `${memberName(table, name)} = ${number(opcode)}`),
  );
  return enumOf(table.name, members);
}

export function enumsFile({ opcodes, kinds, sets }: Grammar): string {
  return [opcodes, ...kinds, ...sets].map(tableEnum).join("\n");
}

/** The same enums, as the build exports them. Those that have a table would otherwise ship their names twice. */
export function enumObjectsFile(grammar: Grammar): string {
  const { opcodes, kinds, sets } = grammar;
  const tables: Table[] = [opcodes, ...operandKinds(grammar), ...sets];
  const isSpelled = (table: Table): boolean => table.entries.every((it) => memberName(table, it.opname) === it.opname);
  const lines = [opcodes, ...kinds, ...sets].map((table) =>
    tables.includes(table) && isSpelled(table)
      ? `export const ${table.name} = /* @__PURE__ */ enumObject(${tables.indexOf(table)});`
      : `export { ${table.name} } from "./enums.js";`,
  );
  return `import { enumObject } from "../names.js";\n\n${lines.join("\n")}\n`;
}

const className = (tag: string): string =>
  tag === "@exclude" ? "Vendor" : tag.replace(/[-_](.)/g, (_, letter: string) => letter.toUpperCase());

/** The grammar files some types and constants under their extension's class. */
function classOf({ opname, class: tag }: { opname: string; class: string }): string {
  if (opname.startsWith("OpType")) return "Type-Declaration";
  return /^Op(Spec)?Constant/.test(opname) ? "Constant-Creation" : tag;
}

export function kindsFile(grammar: Grammar): string {
  const kinds = operandKinds(grammar);
  const members = [
    ...BASE_KINDS.map(([name, doc]) => (doc ? `/** ${doc} */\n  ${name}` : name)),
    ...kinds.map(({ name }) => name),
  ];
  const firstMask = BASE_KINDS.length + kinds.findIndex((kind) => kind.isMask);
  return [
    `import type * as enums from "./enums.js";\n`,
    `/** What an operand, or a word of an instruction, is. The numbers are spirts' own and change between releases. */`,
    enumOf("OperandKind", members),
    `/** Kinds from \`FirstEnum\` on are enums, and those from \`FirstMask\` on are bit masks. */`,
    enumOf("KindRange", [`FirstEnum = ${BASE_KINDS.length}`, `FirstMask = ${firstMask}`, `End = ${members.length}`]),
    `/** The enum of each operand kind that has one. */`,
    `/** For the name of each operand kind that is an enum or a mask, its type. */\nexport interface EnumOfKind {\n${kinds.map(({ name }) => `  ${name}: enums.${name};\n`).join("")}}\n`,
    enumOf(
      "OpClass",
      grammar.core.instruction_printing_class.map(({ tag }) => className(tag)),
    ),
  ].join("\n");
}

function numberingOf(grammar: Grammar): Numbering {
  const kinds = [...BASE_KINDS.map(([name]) => name), ...operandKinds(grammar).map(({ name }) => name)];
  const capabilities = grammar.kinds.find(({ name }) => name === "Capability")?.entries ?? [];
  const unknown = (name: string): never => {
    throw new Error(`the grammar uses ${name}, which it does not define`);
  };
  return {
    kind: (name) => (kinds.includes(name) ? kinds.indexOf(name) : unknown(name)),
    capability: (name) =>
      capabilities.find((it) => it.opname === name || it.aliases?.includes(name))?.opcode ?? unknown(name),
  };
}

export function tablesFile(grammar: Grammar): string {
  const { core, opcodes, sets, generators } = grammar;
  const numbering = numberingOf(grammar);
  const kinds = operandKinds(grammar);
  const packed = [opcodes, ...kinds, ...sets].map(({ entries }) => packTable(entries, numbering));
  const list = (name: string, type: string, items: unknown[]): string =>
    `export const ${name}: ${type}[] = [\n${items.map((item) => `  ${JSON.stringify(item)},\n`).join("")}];\n`;
  const part = (name: string, key: keyof PackedTable): string =>
    list(
      name,
      "string",
      packed.map((table) => table[key]),
    );
  const tags = core.instruction_printing_class.map(({ tag }) => tag);
  const classes = core.instructions.map((it) => String.fromCharCode(97 + tags.indexOf(classOf(it)))).join("");
  return [
    `/** The first word of every module. */\nexport const MAGIC = ${core.magic_number};\n`,
    `/** The release of the grammar that the tables come from. */`,
    `export const GRAMMAR_VERSION = { major: ${core.major_version}, minor: ${core.minor_version}, revision: ${core.revision} } as const;\n`,
    `// The next five are the parts of a PackedTable: the opcodes, each enum kind in order, then each extended set.`,
    part("VALUES", "values"),
    part("LAYOUTS", "layouts"),
    part("NAMES", "names"),
    part("NEEDS", "needs"),
    part("OPERAND_NAMES", "operandNames"),
    `/** A letter per opcode; "a" is the first OpClass. */\nexport const CLASSES = "${classes}";\n`,
    list(
      "EXT_SETS",
      "[importName: string, alias: string, isDebug: boolean, table: number]",
      sets.map((set, i) => [set.importName, set.name, set.isDebug, 1 + kinds.length + i]),
    ),
    list("GENERATORS", "string", generators),
  ].join("\n");
}
