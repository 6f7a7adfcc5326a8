// Writes the readers that give the operands of a node by their names in the specification.
import type { GrammarInstruction, GrammarOperand } from "../../src/spec/pack.js";
import { parameterNames } from "./ops.js";
import type { Grammar, Kind } from "./read.js";

/** The IR holds these as attributes, fields of the program or control flow, and never as nodes. */
const NOT_NODES =
  /^(Source.*|(Member)?Name|ModuleProcessed|Extension|Capability|MemoryModel|(Conditional)?EntryPoint.*|ExecutionMode.*|(Group|Member)*Decorat.*|Phi|(Loop|Selection)Merge|Label|Branch.*|Switch|FunctionEnd)$/;

/** The instructions whose last operands the grammar leaves to another table. */
const OPEN_ENDED: Record<string, GrammarOperand[]> = Object.fromEntries(
  ["ExtInst", "ExtInstWithForwardRefsKHR", "SpecConstantOp"].map((name) => [
    name,
    [
      { kind: "IdRef", name: "Operands", quantifier: "*" },
      { kind: "LiteralInteger", name: "Literals", quantifier: "*" },
    ],
  ]),
);

interface Field {
  readonly name: string;
  readonly type: string;
  readonly read: string;
}

const hasParameters = (kind: Kind | undefined): kind is Kind => !!kind?.entries.some((it) => it.operands?.length);

/** The type of one operand, and the expression that reads it from `r`. */
function access({ kind, quantifier }: GrammarOperand, kinds: readonly Kind[]): Omit<Field, "name"> {
  const table = kinds.find(({ name }) => name === kind);
  const isId = kind.startsWith("Id");
  if (kind === "LiteralContextDependentNumber") return { type: "readonly number[]", read: "r.literals()" };
  if (quantifier === "*")
    return isId ? { type: "readonly Node[]", read: "r.ids()" } : { type: "readonly number[]", read: "r.literals()" };
  let one = { type: table ? `enums.${kind}` : "number", read: "r.literal()" };
  if (isId) one = { type: "Node", read: "r.id()" };
  else if (kind === "LiteralString") one = { type: "string", read: "r.string()" };
  else if (hasParameters(table)) one = { type: `${kind}View`, read: `read${kind}(r)` };
  if (quantifier !== "?") return one;
  return { type: `${one.type} | undefined`, read: `r.${isId ? "hasId" : "hasLiteral"} ? ${one.read} : undefined` };
}

function fieldsOf(operands: readonly GrammarOperand[], kinds: readonly Kind[]): Field[] {
  const names = parameterNames(operands, ["op"]);
  return operands.map((operand, i) => {
    // A list is named by its first items, as in "Argument 0, Argument 1, ...".
    const isSpelledOut = operand.quantifier === "*" && operand.name?.includes(",");
    return { name: isSpelledOut ? `${names[i].replace(/\d+/, "")}s` : names[i], ...access(operand, kinds) };
  });
}

const interfaceOf = (name: string, fields: readonly Field[]): string =>
  `export interface ${name} {\n${fields.map((it) => `  readonly ${it.name}: ${it.type};\n`).join("")}}\n`;

const objectOf = (fields: readonly Field[]): string => `{ ${fields.map((it) => `${it.name}: ${it.read}`).join(", ")} }`;

/** A mask as a field for each bit: its parameters if it has any, and otherwise whether it is set. */
function maskView({ name, entries }: Kind, kinds: readonly Kind[]): string {
  const bits = entries.filter(({ opcode }) => opcode !== 0).sort((a, b) => a.opcode - b.opcode);
  const fields = bits.map(({ opname, opcode, operands = [] }): Field => {
    const [field] = parameterNames([{ kind: opname }], ["mask"]);
    const parts = operands.map((it) => access(it, kinds));
    if (parts.length === 0) return { name: field, type: "boolean", read: `(mask & ${opcode}) !== 0` };
    const all = (key: "type" | "read"): string => `[${parts.map((it) => it[key]).join(", ")}]`;
    const { type, read } = parts.length === 1 ? parts[0] : { type: `readonly ${all("type")}`, read: all("read") };
    return { name: field, type: `${type} | undefined`, read: `mask & ${opcode} ? ${read} : undefined` };
  });
  fields.unshift({ name: "mask", type: `enums.${name}`, read: "mask" });
  return `/** An operand of the kind \`${name}\`: the parameters of each bit that is set, or whether it is. */
${interfaceOf(`${name}View`, fields)}
function read${name}(r: OperandReader): ${name}View {
  const mask = r.literal();
  return ${objectOf(fields)};
}
`;
}

export function operandsFile({ opcodes, kinds, sets }: Grammar): string {
  const parts: string[] = [];
  const usedKinds = new Set<string>();
  /** By the text of a reader: the instruction that it is named after. Those with equal operands share one. */
  const shapes = new Map<string, string>();
  const members: string[] = [];

  /** Returns the name of the shape. `skipped` is how many args and literals come before the instruction's own. */
  function declare(name: string, { opname, operands: all = [] }: GrammarInstruction, skipped = 0): string {
    const operands = all.filter(({ kind }) => !kind.startsWith("IdResult"));
    const own = opname in OPEN_ENDED ? [...operands.filter((it) => !it.quantifier), ...OPEN_ENDED[opname]] : operands;
    for (const { kind } of own) usedKinds.add(kind);
    const fields = fieldsOf(own, kinds);
    const start = `const r = new OperandReader(node${skipped ? `, ${skipped}` : ""});`;
    const body = `${fields.length > 0 ? `  ${start}\n` : ""}  return ${objectOf(fields)};\n`;
    const key = body + fields.map((it) => it.type).join();
    const known = shapes.get(key);
    if (known) parts.push(`export const as${name} = as${known};\n`);
    else {
      shapes.set(key, name);
      const reader = `export function as${name}(${fields.length > 0 ? "" : "_"}node: Node): ${name}Operands {\n${body}}\n`;
      parts.push(`${interfaceOf(`${name}Operands`, fields)}\n${reader}`);
    }
    return known ?? name;
  }

  /** Declares the readers of a table, and a function that finds one by its number. */
  function table(finder: string, prefix: string, entries: GrammarInstruction[], tag: (names: string[]) => string) {
    const groups = new Map<string, GrammarInstruction[]>();
    for (const entry of entries) {
      const shape = declare(prefix + entry.opname, entry);
      groups.set(shape, [...(groups.get(shape) ?? []), entry]);
    }
    const cases = [...groups].map(([shape, group]) => {
      members.push(`  | ({ ${tag(group.map((it) => it.opname))} } & ${shape}Operands)\n`);
      return `    ${group.map((it) => `case ${it.opcode}:`).join(" ")} return as${shape};\n`;
    });
    const type = "((node: Node) => object) | undefined";
    parts.push(
      `export function ${finder}(value: number): ${type} {\n  switch (value) {\n${cases.join("")}    default: return undefined;\n  }\n}\n`,
    );
  }

  const oneOf = (enumName: string, names: string[]): string => names.map((it) => `enums.${enumName}.${it}`).join(" | ");
  const setNamed = (name: string): GrammarInstruction[] => sets.find((it) => it.name === name)!.entries;
  const nodes = opcodes.entries.filter(({ opname }) => !NOT_NODES.test(opname));
  table("coreReader", "", nodes, (names) => `readonly op: ${oneOf("Op", names)}`);
  for (const [finder, op, set] of [
    ["glslReader", "Glsl", "GLSLstd450"],
    ["openClReader", "OpenCL", "OpenCLstd"],
  ])
    table(finder, op, setNamed(set), (names) => `readonly op: IrOp.${op}; readonly instruction: ${oneOf(set, names)}`);
  // These are `OpExtInst`s, so their set and their number come first.
  for (const entry of setNamed("ShaderDebugInfo")) declare(entry.opname, entry, 1);

  const masks = kinds.filter((kind) => usedKinds.has(kind.name) && hasParameters(kind));
  return [
    `import type * as enums from "../../spec/generated/enums.js";
import type { IrOp, Node } from "../nodes.js";
import { OperandReader } from "../operand-reader.js";
`,
    ...masks.map((kind) => maskView(kind, kinds)),
    ...parts,
    `export type InstructionOperands =\n${members.join("").trimEnd()};\n`,
  ].join("\n");
}
