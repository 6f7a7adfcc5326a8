// Adds an extended instruction set to the grammar at run time.
import { SpirvError } from "../error.js";
import { addExtSet } from "./ext-sets.js";
import { OperandKind } from "./generated/kinds.js";
import { LAYOUTS, NAMES, NEEDS, OPERAND_NAMES, VALUES } from "./generated/tables.js";
import { indexOfName } from "./names.js";
import { packTable, type GrammarInstruction } from "./pack.js";
import { enumTable, isEnumKind } from "./table.js";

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
