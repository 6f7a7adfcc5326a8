// The packed form of a grammar table. The generator and `registerExtInstSet` both write it, so it imports no table.

/** An operand as the Khronos JSON grammars describe it. */
export interface GrammarOperand {
  kind: string;
  name?: string;
  quantifier?: string;
}

/** What instructions and enumerants have in common in the Khronos JSON grammars. */
export interface GrammarEntry {
  aliases?: readonly string[];
  capabilities?: readonly string[];
  extensions?: readonly string[];
  version?: string;
  lastVersion?: string;
}

/** An instruction as the Khronos JSON grammars describe it. */
export interface GrammarInstruction extends GrammarEntry {
  opname: string;
  opcode: number;
  operands?: readonly GrammarOperand[];
}

/** A slot of a layout is an operand kind in its low byte, and these bits above it. */
export enum Slot {
  Kind = 0xff,
  Optional = 0x100,
  /** Zero or more times; always comes with `Optional`. */
  Repeated = 0x200,
}

/** One string per part, so that a part is unpacked, and bundled, only where it is used. */
export interface PackedTable {
  /** JSON: the gap before each value, which is mostly 0 and so compresses far better than the values. */
  values: string;
  /** JSON: each entry's layout. */
  layouts: string;
  /** Spaces separate the entries, and `|` separates a name from its aliases. */
  names: string;
  /** JSON: a `PackedNeeds` per entry. */
  needs: string;
  /** `;` separates the entries, and `|` their operands. */
  operandNames: string;
}

/** First and last minor version (-1: in no core version, or never removed), capabilities, extensions. */
export type PackedNeeds = [first: number, last: number, capabilities: number[], extensions: string[]];

export interface Numbering {
  kind(name: string): number;
  capability(name: string): number;
}

const minor = (version: string): number => (version === "None" ? -1 : Number(version.split(".")[1]));

function slotOf({ kind, quantifier }: GrammarOperand, numbering: Numbering): number {
  return numbering.kind(kind) | (quantifier ? Slot.Optional : 0) | (quantifier === "*" ? Slot.Repeated : 0);
}

/** Some names list examples over several lines, or carry AsciiDoc marks; the first item stands for them all. */
const plainName = (name = ""): string =>
  name
    .split(/[,\n]/)[0]
    .replace(/<<[^>]*$|[<>'~;|]/g, "")
    .trim();

export function packTable(entries: readonly GrammarInstruction[], numbering: Numbering): PackedTable {
  const needsOf = (entry: GrammarEntry): PackedNeeds => [
    minor(entry.version ?? "1.0"),
    minor(entry.lastVersion ?? "None"),
    (entry.capabilities ?? []).map((name) => numbering.capability(name)),
    [...(entry.extensions ?? [])],
  ];
  return {
    values: JSON.stringify(entries.map(({ opcode }, i) => opcode - (i > 0 ? entries[i - 1].opcode + 1 : 0))),
    layouts: JSON.stringify(entries.map(({ operands = [] }) => operands.map((it) => slotOf(it, numbering)))),
    names: entries.map(({ opname, aliases = [] }) => [opname, ...aliases].join("|")).join(" "),
    needs: JSON.stringify(entries.map(needsOf)),
    operandNames: entries.map(({ operands = [] }) => operands.map(({ name }) => plainName(name)).join("|")).join(";"),
  };
}
