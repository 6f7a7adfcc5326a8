// Writes the type of `SpirVOp`'s members: per opcode, the operands that are not ids.
import type { GrammarOperand } from "../../src/spec/pack.js";
import type { Grammar } from "./read.js";

const LITERAL_TYPES: Record<string, string | undefined> = {
  LiteralString: "string",
  LiteralContextDependentNumber: "Literal",
  PairLiteralIntegerIdRef: "Literal",
  LiteralSpecConstantOpInteger: "enums.Op",
};

export const isIdOperand = ({ kind }: GrammarOperand): boolean => kind.startsWith("Id") || kind === "PairIdRefIdRef";

const RESERVED = ["default", "function", "interface", "in", "this", "arguments", "rest"];

/** A distinct identifier for each operand, from its name in the specification. */
export function parameterNames(operands: readonly GrammarOperand[], reserved = RESERVED): string[] {
  const taken = new Set(reserved);
  return operands.map(({ name, kind }) => {
    const words = (name ?? kind).split(/[,\n]/)[0].match(/[A-Z]+(?![a-z])|[A-Za-z][a-z]*|(?<=.)\d+/g) ?? [kind];
    const base = words.map((it, i) => (i ? it[0].toUpperCase() + it.slice(1) : it.toLowerCase())).join("");
    let unique = base;
    for (let n = 1; taken.has(unique); n++) unique = base + n;
    taken.add(unique);
    return unique;
  });
}

export function opsFile({ opcodes, kinds }: Grammar): string {
  const members = opcodes.entries.flatMap(({ opname, aliases = [], operands: all = [] }) => {
    const operands = all.filter((operand) => !isIdOperand(operand));
    const names = parameterNames(operands);
    const parameters: string[] = [];
    for (const [i, { kind, quantifier }] of operands.entries()) {
      const table = kinds.find(({ name }) => name === kind);
      const type = table ? `enums.${kind}` : (LITERAL_TYPES[kind] ?? "number");
      parameters.push(quantifier === "*" ? `...${names[i]}: ${type}[]` : `${names[i]}${quantifier ?? ""}: ${type}`);
      if (kind === "LiteralSpecConstantOpInteger" || table?.entries.some((it) => it.operands?.length)) {
        parameters.push("...rest: Literal[]");
        break;
      }
    }
    const type = operands.length > 0 ? `Value & ((${parameters.join(", ")}) => Value)` : "Value";
    return [opname, ...aliases].map((name) => `  readonly ${name}: ${type};\n`);
  });
  return `import type * as enums from "./enums.js";\n\nexport interface OpMembers<Value, Literal> {\n${members.join("")}}\n`;
}
