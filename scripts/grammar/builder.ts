// Writes the declarations of the builder's methods, from the grammar and the table of signatures.
import type { OPERAND_RULES, RESULT_RULES } from "../../src/builder/instructions/rules.js";
import { HAND_WRITTEN, imageUseOf, methodName, NEEDS_SAMPLER } from "../../src/builder/instructions/signatures.js";
import { signatureOf, type Signature } from "../../src/builder/instructions/signatures.js";
import type { GrammarInstruction, GrammarOperand } from "../../src/spec/pack.js";
import { parameterNames } from "./ops.js";
import type { Grammar, Kind } from "./read.js";

type OperandName = keyof typeof OPERAND_RULES;

/** The rules that accept a class of types. */
const CLASSES = {
  any: "Type",
  ints: "Ints",
  uints: "Ints",
  floats: "Floats",
  bools: "Bools",
  numbers: "Ints | Floats",
  vector: "VectorType",
  intVector: "VectorType<IntType>",
  floatVector: "VectorType<FloatType>",
  boolVector: "VectorType<BoolType>",
  matrix: "MatrixType",
  square: "MatrixType",
  scalable: "MatrixType",
  composite: "VectorType | MatrixType | ArrayType | StructType<unknown>",
  pointer: "PointerType",
  writable: "PointerType",
  image: "ImageType",
  sampler: "SamplerType",
  sampledImage: "SampledImageType",
} satisfies Partial<Record<OperandName, string>>;

const ANY = "Value | number | bigint | boolean";

const OTHERS: Record<Exclude<OperandName, keyof typeof CLASSES> | "block" | "callee", string> = {
  int: "In<IntType>",
  float: "In<FloatType>",
  bool: "In<BoolType>",
  T: "Value<T> | NoInfer<Literal<T>>",
  like: "Value<T> | NoInfer<Value<AnySign<T>>> | number | bigint",
  S: "NoInfer<In<Extract<ScalarOf<T>, Type>>>",
  P: 'NoInfer<In<T["element"]>>',
  intLanes: "NoInfer<Value<Lanes<T, IntType>>> | number",
  condition: "Value<Bools> | boolean",
  part: ANY,
  returned: ANY,
  argument: ANY,
  incoming: `${ANY} | Block`,
  block: "Block",
  callee: "Fn",
};

/** For a result that is inferred, its type. For one that is given, what it must be. */
const RESULTS: Record<keyof typeof RESULT_RULES, string> = {
  none: "VoidType",
  T: "T",
  S: "Extract<ScalarOf<T>, Type>",
  P: 'T["element"]',
  bool: "BoolType",
  u32: "IntType<32, false>",
  length: "IntType<32, false>",
  f64: "FloatType<64>",
  vec2: "VectorType<FloatType<32>, 2>",
  vec4: "VectorType<FloatType<32>, 4>",
  uvec2: "VectorType<IntType<32, false>, 2>",
  uvec4: "VectorType<IntType<32, false>, 4>",
  boolLanes: "Lanes<T, BoolType>",
  pair: "StructType<readonly [T, T]>",
  column: 'T["element"]',
  inserted: "T",
  extracted: "PartOf<T>",
  sampled: "SampledImageType<T>",
  texel: "VectorType<TexelOf<T>, 4>",
  depth: "TexelOf<T>",
  size: "Unchecked",
  levels: "VectorType<FloatType<32>, 2>",
  count: "IntType<32, false>",
  chain: "PointerType<Unchecked>",
  offsetChain: "PointerType<Unchecked>",
  shuffled: 'VectorType<T["element"], Unchecked>',
  product: "Unchecked",
  transposed: "Unchecked",
  called: "Unchecked",
  intLanes: "Ints",
  uintLanes: "Ints",
  floatLanes: "Floats",
  resized: "Ints | Floats",
  sameBits: "Ints | Floats | PointerType",
  constructed: "Type",
};

const TYPES: Record<string, string | undefined> = {
  TypeImage: "ImageType<Unchecked>",
  TypeSampler: "SamplerType",
  TypeSampledImage: "SampledImageType<Unchecked>",
};

const classOf = (rule: string): string | undefined => (CLASSES as Record<string, string | undefined>)[rule];

function idType({ operands, anchor, repeats }: Signature, index: number): string {
  const rule = operands.at(repeats ? Math.min(index, operands.length - 1) : index);
  if (rule === undefined) return "Ref";
  if (rule === "sampledImage") return `Value<${index === anchor ? "T" : CLASSES[rule]}> | Advice<"${NEEDS_SAMPLER}">`;
  // A plain number needs a sibling to take its type from.
  const hasTwin = operands.includes("T") || operands.includes("like");
  if (index === anchor) return hasTwin && !/pointer|Vector/.test(rule) ? OTHERS.T : "Value<T>";
  return classOf(rule) ? `Value<${classOf(rule)}>` : OTHERS[rule as keyof typeof OTHERS];
}

/** What can follow the enumerants of a kind. */
function restType({ name, entries }: Kind): string {
  if (name === "ImageOperands") return "Value | number | readonly number[] | readonly (readonly number[])[]";
  const has = (start: string): boolean => entries.some((it) => it.operands?.some(({ kind }) => kind.startsWith(start)));
  const hasBool = name === "ExecutionMode" || name === "TensorOperands";
  return [has("Id") && "Ref", "number", hasBool && "boolean", has("LiteralString") && "string"]
    .filter(Boolean)
    .join(" | ");
}

function namedImageOperands(opname: string): string {
  const use = imageUseOf(opname);
  return use === "Footprint" ? "image.ImplicitLodOperands | image.ExplicitLodOperands" : `image.${use}Operands`;
}

/** One line of help: the instruction, its operands as the specification names them, and what it needs. */
function helpOf(title: string, { operands = [], capabilities = [] }: GrammarInstruction): string {
  const names = operands
    .filter(({ kind }) => !kind.startsWith("IdResult"))
    .map(({ name, kind, quantifier }) => {
      const words = name?.split(/[,\n]/)[0] ?? kind.replace(/^Id(?=[A-Z])/, "").replace(/(?<=[a-z])(?=[A-Z])/g, " ");
      const plain = words.replace(/<<[^>]*>>|['~*<>]/g, "").trim() || kind;
      return quantifier === "*" ? `${plain} (any number)` : quantifier ? `${plain} (optional)` : plain;
    });
  const takes = names.length > 0 ? `takes ${names.join(", ")}` : "takes no operands";
  const needs = capabilities.length > 0 ? ` Needs the capability ${capabilities.join(" or ")}.` : "";
  return `  /** ${title} ${takes}.${needs} */\n`;
}

function parametersOf(
  opname: string,
  operands: readonly GrammarOperand[],
  signature: Signature,
  { kinds }: Grammar,
): string[] {
  const names = parameterNames([{ kind: "resultType" }, ...operands]).slice(1);
  const parameters: string[] = [];
  let ids = 0;
  for (const [i, { kind, quantifier }] of operands.entries()) {
    const table = kinds.find(({ name }) => name === kind);
    let type = table ? `enums.${kind}` : kind === "LiteralString" ? "string" : "number";
    if (kind === "IdRef" || kind === "PairIdRefIdRef") type = idType(signature, ids++);
    else if (kind.startsWith("Id")) type = `enums.${kind.slice(2)} | Value<IntType>`;
    else if (kind.startsWith("Pair")) type = "Ref | number";
    else if (kind === "ImageOperands") type = `${namedImageOperands(opname)} | ${type}`;
    // An empty mask will do at the end, except where it has to give a level of detail.
    const isOptional = quantifier === "?" || (table?.isMask && kind !== "ImageOperands" && i === operands.length - 1);
    parameters.push(
      quantifier === "*" ? `...${names[i]}: (${type})[]` : `${names[i]}${isOptional ? "?" : ""}: ${type}`,
    );
    if (kind === "LiteralSpecConstantOpInteger") return [...parameters, "...rest: (Ref | number)[]"];
    if (table?.entries.some((it) => it.operands?.length)) {
      const rest = i === operands.length - 1 ? restType(table) : "Ref | number";
      return [...parameters, `...rest: (${rest})[]`];
    }
  }
  return parameters;
}

function methodsOf(entries: readonly GrammarInstruction[], grammar: Grammar, set?: string): string {
  const lines = entries.flatMap((entry) => {
    const { opname, aliases = [], operands = [] } = entry;
    if (HAND_WRITTEN.includes(opname)) return [];
    const signature = signatureOf(opname, set);
    const has = (kind: string): boolean => set !== undefined || operands.some((it) => it.kind === kind);
    const parameters = parametersOf(
      opname,
      operands.filter(({ kind }) => !kind.startsWith("IdResult")),
      signature,
      grammar,
    );
    const generics = signature.anchor < 0 ? [] : [`T extends ${classOf(signature.operands[signature.anchor])}`];
    const result = (RESULTS as Record<string, string | undefined>)[signature.result] ?? "Type";
    const form = (variables: string[], list: string[], returned: string): string =>
      `${variables.length > 0 ? `<${variables.join(", ")}>` : ""}(${list.join(", ")}): ${returned}`;
    const forms: string[] = [];
    if (has("IdResultType")) {
      const bound = signature.isInferred ? "Type" : result;
      forms.push(form([`R extends ${bound}`, ...generics], ["resultType: R", ...parameters], "Value<R>"));
      if (signature.isInferred) forms.push(form(generics, parameters, `Value<${result}>`));
    } else {
      const returned = opname.startsWith("Type") ? (TYPES[opname] ?? "Type") : "Id";
      forms.push(form(generics, parameters, has("IdResult") ? returned : "void"));
    }
    // Several indices lead to a type that the declarations do not follow.
    if (signature.result === "extracted") {
      forms[1] = form(generics, ["composite: Value<T>", "index: number"], `Value<${result}>`);
      forms.splice(
        1,
        0,
        form(
          generics,
          ["composite: Value<T>", "first: number", "second: number", "...rest: number[]"],
          "Value<Unchecked>",
        ),
      );
    }
    return [opname, ...aliases].flatMap((name) => {
      // An editor shows the help of the one overload that a call matches.
      const help = helpOf(set === undefined ? `\`Op${name}\`` : `\`${name}\` of ${set}`, entry);
      return forms.map((it) => `${help}  ${methodName(name)}${it};\n`);
    });
  });
  return lines.join("");
}

export function builderFile(grammar: Grammar): string {
  const ofSet = (name: string): string =>
    methodsOf(grammar.sets.find(({ importName }) => importName === name)?.entries ?? [], grammar, name);
  return `import type * as enums from "../../spec/generated/enums.js";
import type { AnySign, ArrayType, Bools, BoolType, Floats, FloatType, ImageType, Ints, IntType, Lanes, MatrixType, PartOf, PointerType, SampledImageType, SamplerType, ScalarOf, StructType, TexelOf, Type, Unchecked, VectorType, VoidType } from "../types.js";
import type * as image from "../instructions/image-operands.js";
import type { Advice, Block, Id, In, Literal, Ref, Value } from "../values.js";

/** A method for each opcode, such as \`iAdd\` for \`OpIAdd\`. It takes the operands in the specification's order. */
export interface Instructions {
${methodsOf(grammar.opcodes.entries, grammar)}}

/** A method for each instruction of GLSL.std.450, such as \`roundEven\` for \`RoundEven\`. */
export interface GlslInstructions {
${ofSet("GLSL.std.450")}}

/** A method for each instruction of OpenCL.std, such as \`nativeCos\` for \`native_cos\`. */
export interface OpenClInstructions {
${ofSet("OpenCL.std")}}
`;
}
