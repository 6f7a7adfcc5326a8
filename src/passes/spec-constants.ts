// The passes that set, freeze and fold specialization constants. No preset runs the first two.
import { literalWords, wrap } from "../analysis/evaluate-bits.js";
import { SpirvError } from "../error.js";
import { findDecoration, sameLiterals } from "../ir/attributes.js";
import { literalKind, numberLiterals, type Scalar } from "../ir/constants.js";
import { EMPTY, resolve, type Node } from "../ir/nodes.js";
import type { Pass } from "../ir/pass-manager.js";
import type { Program } from "../ir/program.js";
import { typeOf } from "../ir/values.js";
import { transform } from "../ir/visit.js";
import { isSpecConstant } from "../spec/classes.js";
import { Decoration, Op } from "../spec/generated/enums.js";
import { parseFloatBits, parseInteger } from "../text/assembler/numbers.js";
import { floatFormat } from "../text/float-formats.js";
import { printable } from "../text/printable.js";
import { isFixed } from "./constant-parts.js";
import { FloatModes } from "./float-modes.js";
import { foldConstant } from "./fold-constants.js";

const FROZEN: Partial<Record<number, Op>> = {
  [Op.SpecConstantTrue]: Op.ConstantTrue,
  [Op.SpecConstantFalse]: Op.ConstantFalse,
  [Op.SpecConstant]: Op.Constant,
};

/** Puts what `evaluate` gives in the place of each specialization constant. It sees operands that are already replaced. */
function replaceSpecConstants(
  program: Program,
  evaluate: (node: Node, type: Node, args: Node[]) => Node | null,
): number {
  if (!program.globals.some(({ op }) => isSpecConstant(op))) return 0;
  const replaced = new Map<Node, Node>();
  const current = (node: Node): Node => replaced.get(resolve(node)) ?? resolve(node);

  function replace(node: Node): Node {
    let value = evaluate(node, current(typeOf(node)), node.args.map(current));
    if (!value) return node;
    const kept = node.decorations.filter(
      ({ kind }) => kind !== Decoration.SpecId && kind !== Decoration.RelaxedPrecision,
    );
    if (kept.length > 0) {
      if (!isFixed(value) || value.op === Op.Undef) return node;
      value = program.global(value.op, value.type, value.args, value.literals, kept);
    }
    value.name ??= node.name;
    return value;
  }

  return transform(program, {
    global(node, original) {
      const value = isSpecConstant(node.op) && node.type ? replace(node) : node;
      if (value !== original) replaced.set(original, value);
      return value;
    },
    // Arrays whose lengths became the same constant are now one type, and a logical copy needs two.
    node(node) {
      if (node.op === Op.CopyLogical && node.type === node.args[0].type) node.op = Op.CopyObject;
    },
  });
}

/** Makes the chosen scalar specialization constants ordinary ones, with their default values. */
export const freezeChosen = (isChosen: (constant: Node) => boolean): Pass => ({
  name: "freeze-spec-constants",
  run: (program) =>
    replaceSpecConstants(program, (node, type) => {
      const frozen = FROZEN[node.op];
      return frozen && isChosen(node) ? program.global(frozen, type, EMPTY, node.literals) : null;
    }),
});

/** Makes each scalar specialization constant an ordinary one, with its default value. */
export const freezeSpecConstants: Pass = /* @__PURE__ */ freezeChosen(() => true);

/** Makes ordinary constants of the `OpSpecConstantOp`s and composites that no specialization can change. */
export const foldSpecConstantOps: Pass = {
  name: "fold-spec-constant-ops",
  run(program) {
    let modes: FloatModes | undefined;
    return replaceSpecConstants(program, ({ op, literals, decorations }, type, args) => {
      if (op === Op.SpecConstantCompositeReplicateEXT && isFixed(args[0]))
        return program.global(Op.ConstantCompositeReplicateEXT, type, args);
      if (op === Op.SpecConstantComposite && args.every(isFixed))
        return program.global(Op.ConstantComposite, type, args);
      if (op !== Op.SpecConstantOp) return null;
      const instruction = program.node(literals[0], type, args, literals.slice(1));
      instruction.decorations = decorations;
      return (modes ??= new FloatModes(program)).mayFold(instruction) ? foldConstant(instruction, program) : null;
    });
  },
};

/** Values by `SpecId`. A string is read as the assembler reads a literal of the constant's type, or as `true` or `false`. */
export type SpecConstantValues = Readonly<Record<number, Scalar | string>>;

/** The words of a value in an int or float type; nothing if it has none. */
function wordsOf(type: Node, value: Scalar | string): number[] | undefined {
  const [width, signedness] = type.literals;
  const format = floatFormat(literalKind(type));
  if (format && (typeof value === "number" || typeof value === "bigint")) return numberLiterals(type, value);
  // Reflection gives these as strings, since JSON lacks them.
  if (format && /^(-?Infinity|NaN)$/.test(String(value))) return numberLiterals(type, Number(value));
  if ((!format && type.op !== Op.TypeInt) || width > 64) return undefined;
  const isSigned = !format && signedness !== 0;
  const text = String(typeof value === "number" && Number.isInteger(value) ? BigInt(value) : value);
  const bits = format ? parseFloatBits(text, format) : parseInteger(text, width, isSigned);
  return typeof bits === "bigint" ? literalWords(wrap(bits, width), width, isSigned) : undefined;
}

function defaultFor(node: Node, id: number, value: Scalar | string): { op: Op; literals: readonly number[] } {
  const type = typeOf(node);
  if (type.op === Op.TypeBool) {
    if (String(value) === "true" || String(value) === "1") return { op: Op.SpecConstantTrue, literals: EMPTY };
    if (String(value) === "false" || String(value) === "0") return { op: Op.SpecConstantFalse, literals: EMPTY };
  } else {
    const literals = wordsOf(type, value);
    if (literals) return { op: Op.SpecConstant, literals };
  }
  const [width, isSigned] = type.literals;
  const number = type.op === Op.TypeFloat ? "a float" : isSigned ? "a signed integer" : "an unsigned integer";
  const kind = type.op === Op.TypeBool ? "a bool" : `${number} of ${width} bits`;
  const name = node.name ? ` ("${printable(node.name)}")` : "";
  const message = `specialization constant ${id}${name} is ${kind}, which cannot hold "${printable(String(value))}"`;
  throw new SpirvError("optimize/spec-constant-value", message);
}

/**
 * Gives specialization constants new defaults; they can still be specialized. Ids that the module lacks are ignored.
 * If a value does not fit its constant's type, the pass throws and changes nothing.
 */
export const setSpecConstantDefaults = (values: SpecConstantValues): Pass => ({
  name: "set-spec-constant-defaults",
  run(program) {
    const edits = program.globals.flatMap((node) => {
      const id = FROZEN[node.op] && findDecoration(node, Decoration.SpecId)?.literals[0];
      if (id === undefined || !(id in values)) return [];
      const { op, literals } = defaultFor(node, id, values[id]);
      return op === node.op && sameLiterals(literals, node.literals) ? [] : { node, op, literals };
    });
    for (const { node, op, literals } of edits) {
      node.op = op;
      node.literals = literals;
    }
    return edits.length;
  },
});
