// Compares the tables with headers that may be older than those which they were made from.
import * as enums from "../../src/spec/generated/enums.js";
import { OperandKind } from "../../src/spec/generated/kinds.js";
import { findExtSet } from "../../src/spec/ext-sets.js";
import { generatorName, indexOfName } from "../../src/spec/names.js";
import { packTable } from "../../src/spec/pack.js";
import { enumTable, opcodeTable, type Layout, type Table as Packed } from "../../src/spec/table.js";
import type { Grammar, Table } from "./read.js";
import { memberName } from "./tables.js";

/** The entries whose operands SPIRV-Headers 1.4.350 gives wrongly, and later releases correct. */
const CORRECTED = ["ReadPipeBlockingALTERA", "WritePipeBlockingALTERA", "CompositeConstructContinuedINTEL"];

const kindOf = (name: string): OperandKind => OperandKind[name as keyof typeof OperandKind];

/** `packed` is missing for an enum that is no kind of operand. */
function missingFrom(table: Table, packed: Packed | undefined): string[] {
  const members = (enums as Record<string, Record<string, unknown> | undefined>)[table.name];
  const layouts = JSON.parse(packTable(table.entries, { kind: kindOf, capability: () => 0 }).layouts) as Layout[];
  return table.entries.flatMap(({ opname, opcode, aliases = [] }, i) => {
    const isHeld = (name: string): boolean =>
      members?.[memberName(table, name)] === opcode && (!packed || packed.values[indexOfName(packed, name)] === opcode);
    const names = [opname, ...aliases].filter((name) => !isHeld(name));
    if (names.length > 0) return names.map((name) => `${table.name} ${name} = ${opcode}`);
    // A later release may add operands at the end.
    const own = packed?.layouts[packed.indexOf(opcode)];
    const hasOperands = !own || CORRECTED.includes(opname) || layouts[i].every((slot, at) => own[at] === slot);
    return hasOperands ? [] : [`the operands of ${table.name} ${opname}`];
  });
}

/** The sets, names, values, operands and generators of the grammar that the tables do not hold. */
export function missingFromTables({ opcodes, kinds, sets, generators }: Grammar): string[] {
  return [
    ...missingFrom(opcodes, opcodeTable()),
    ...kinds.flatMap((kind) =>
      missingFrom(kind, kind.isOperand && kind.name in OperandKind ? enumTable(kindOf(kind.name)) : undefined),
    ),
    ...sets.flatMap((set) => {
      const { table } = findExtSet(set.importName);
      return table ? missingFrom(set, table) : [`the set ${set.importName}`];
    }),
    ...generators.flatMap((name, id) => (name && !generatorName(id) ? [`the generator ${name}`] : [])),
  ];
}
