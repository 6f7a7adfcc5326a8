// The passes that set, freeze and fold specialization constants. No preset runs the first two.
//
//   n = spec 4; m = spec n + 1       set n to 8:    n = spec 8; m = spec n + 1
//                                    then freeze:   n = 8; m = spec n + 1
//                                    then fold:     n = 8; m = 9
//
// Folding must not touch what a specialization can still change, and a constant keeps any decoration that still has a
// meaning, such as `BuiltIn WorkgroupSize`.
import { decodeFloat, eachLane, encodeFloat, laneOf, wrap, type Bits } from "../../analysis/evaluate-bits.js";
import { evaluate } from "../../analysis/evaluate.js";
import { readSpecialization, type OpenConstant, type Specialization } from "../../analysis/specialization.js";
import { findDecoration, sameLiterals } from "../../ir/attributes.js";
import { allowsConstants, constantOf, isFixed, laneType, valueOf } from "../../ir/composite-constants.js";
import { decorationsOnceFrozen } from "../../ir/facts/decorations.js";
import { FloatModes } from "../../ir/facts/float-modes.js";
import { asCopyLogical, asSpecConstantOp } from "../../ir/generated/operands.js";
import { EMPTY, resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { foldConstant } from "../../ir/rewrite/fold-constants.js";
import { laneCount } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { transform } from "../../ir/visit.js";
import { isSpecConstant } from "../../spec/classes.js";
import { Decoration, Op } from "../../spec/generated/enums.js";

/** The ordinary twin of each scalar specialization constant. */
export const FROZEN: Partial<Record<number, Op>> = {
  [Op.SpecConstantTrue]: Op.ConstantTrue,
  [Op.SpecConstantFalse]: Op.ConstantFalse,
  [Op.SpecConstant]: Op.Constant,
};

const isScalar = ({ op }: Node): boolean => op >= Op.SpecConstantTrue && op <= Op.SpecConstant;

/** Puts what `replacementOf` gives in the place of each specialization constant. It sees operands that are already replaced. */
function replaceSpecConstants(
  program: Program,
  replacementOf: (node: Node, type: Node, args: Node[]) => Node | null,
): number {
  if (!program.globals.some(({ op }) => isSpecConstant(op))) return 0;
  const replaced = new Map<Node, Node>();
  const current = (node: Node): Node => replaced.get(resolve(node)) ?? resolve(node);

  function replace(node: Node): Node {
    let value = replacementOf(node, current(typeOf(node)), node.args.map(current));
    if (!value) return node;
    const kept = decorationsOnceFrozen(node);
    if (kept.length > 0) {
      if (!isFixed(value) || value.op === Op.Undef) return node;
      value = program.global(value.op, value.type, value.args, value.literals, kept);
    }
    value.name ??= node.name;
    return value;
  }

  // Scalars go first. Where one of them and a computed constant come to one value, the name is then the application's.
  const scalars = new Map(
    program.globals
      .map(resolve)
      .filter(isScalar)
      .map((node) => [node, replace(node)]),
  );
  return transform(program, {
    global(node, original) {
      const value = isSpecConstant(node.op) && node.type ? (scalars.get(node) ?? replace(node)) : node;
      if (value !== original) replaced.set(original, value);
      return value;
    },
    // Arrays whose lengths became the same constant are now one type, and a logical copy needs two.
    node(node) {
      if (node.op === Op.CopyLogical && node.type === asCopyLogical(node).operand.type) node.op = Op.CopyObject;
    },
  });
}

const specIdOf = (node: Node): number | undefined => findDecoration(node, Decoration.SpecId)?.literals[0];

/** The default value of a scalar specialization constant, if it has one of these `SpecId`s or none are given. */
function frozenValue(program: Program, node: Node, type: Node, ids?: ReadonlySet<number>): Node | null {
  const frozen = FROZEN[node.op];
  return frozen && (!ids || ids.has(specIdOf(node) ?? -1)) ? program.global(frozen, type, EMPTY, node.literals) : null;
}

/** Makes the scalar specialization constants with these `SpecId`s, or all, ordinary ones with their default values. */
export const freezeIds = (ids?: ReadonlySet<number>): Pass => ({
  name: "freeze-spec-constants",
  run: (program) => replaceSpecConstants(program, (node, type) => frozenValue(program, node, type, ids)),
});

/** Makes each scalar specialization constant an ordinary one, with its default value. */
export const freezeSpecConstants: Pass = /* @__PURE__ */ freezeIds();

/** One of the results that SPIR-V allows for a lane that the evaluator leaves to the device. */
function chosenLane(op: Op, width: number, operand: Bits): Bits | undefined {
  if (op === Op.QuantizeToF16) {
    // A number too small for a normal half becomes a zero, and a NaN some NaN.
    const value = decodeFloat(operand, width);
    return Number.isNaN(value) ? wrap(0x7fc00000, width) : encodeFloat(0 * value, width);
  }
  const divides = op === Op.UDiv || op === Op.SDiv || op === Op.UMod || op === Op.SRem || op === Op.SMod;
  const shifts = op >= Op.ShiftRightLogical && op <= Op.ShiftLeftLogical;
  return divides || shifts ? wrap(0, width) : undefined;
}

/**
 * Folds an operation whose result is undefined or the device's choice, such as a division by zero. If it stayed, all that
 * is computed from it would stay a specialization constant, even where a select passes over it.
 */
function foldByChoice(program: Program, op: Op, type: Node, args: readonly Node[]): Node | null {
  const lane = laneType(type);
  const operands = args.flatMap((arg) => valueOf(arg) ?? []);
  if (!lane || !allowsConstants(program, lane) || operands.length < Math.max(args.length, 1)) return null;
  const lanes = eachLane(laneCount(type), (i) => {
    const chosen = chosenLane(op, lane.width, laneOf(operands[0], i));
    const scalars = operands.map((it) => ({ type: it.type, lanes: [laneOf(it, i)] }));
    return chosen === undefined ? undefined : (evaluate(op, lane, 1, scalars)?.[0] ?? chosen);
  });
  return lanes ? constantOf(program, type, lanes) : null;
}

/** Gives what an `OpSpecConstantOp` or a composite comes to with these args, if no specialization can change that. */
export function specConstantFolder(program: Program): (node: Node, type: Node, args: Node[]) => Node | null {
  let modes: FloatModes | undefined;
  return (node, type, args) => {
    const { op } = node;
    if (op === Op.SpecConstantCompositeReplicateEXT && args.every(isFixed))
      return program.global(Op.ConstantCompositeReplicateEXT, type, args);
    if (op === Op.SpecConstantComposite && args.every(isFixed)) return program.global(Op.ConstantComposite, type, args);
    if (op !== Op.SpecConstantOp) return null;
    const { opcode, literals } = asSpecConstantOp(node);
    const instruction = program.node(opcode, type, args, literals);
    instruction.decorations = node.decorations;
    const folded = (modes ??= new FloatModes(program)).mayFold(instruction) && foldConstant(instruction, program);
    // No float mode binds these: Vulkan leaves the rounding of `OpQuantizeToF16` to the device.
    return folded || foldByChoice(program, opcode, type, args);
  };
}

/** Makes ordinary constants of the `OpSpecConstantOp`s and composites that no specialization can change. */
export const foldSpecConstantOps: Pass = {
  name: "fold-spec-constant-ops",
  run: (program) => replaceSpecConstants(program, specConstantFolder(program)),
};

/** `freezeIds` and `foldSpecConstantOps` in one walk. */
export const freezeAndFold = (ids?: ReadonlySet<number>): Pass => ({
  name: "freeze-and-fold-spec-constants",
  run(program) {
    const fold = specConstantFolder(program);
    return replaceSpecConstants(
      program,
      (node, type, args) => frozenValue(program, node, type, ids) ?? fold(node, type, args),
    );
  },
});

/** The constants that a specialization can give values to. */
export const openConstants = ({ globals }: Program): (OpenConstant & { node: Node })[] =>
  globals
    .filter((node) => isScalar(node) && specIdOf(node) !== undefined)
    .map((node) => {
      const { op, literals } = typeOf(node);
      return { node, id: specIdOf(node)!, name: node.name, typeOp: op, typeLiterals: literals };
    });

/** Gives constants new defaults. The result says for each that has a value whether that changed it. */
export function setDefaults(
  open: readonly (OpenConstant & { node: Node })[],
  values: Specialization,
): Map<Node, boolean> {
  const given = new Map<Node, boolean>();
  for (const [{ node, typeOp }, words] of readSpecialization(open, values)) {
    const isBool = typeOp === Op.TypeBool;
    const op = !isBool ? Op.SpecConstant : words[0] ? Op.SpecConstantTrue : Op.SpecConstantFalse;
    const literals = isBool ? EMPTY : words;
    given.set(node, op !== node.op || !sameLiterals(literals, node.literals));
    node.op = op;
    node.literals = literals;
  }
  return given;
}

/**
 * Gives specialization constants new defaults; they can still be specialized. Ids that the module lacks are ignored.
 * If a name is unknown or a value does not fit its constant's type, the pass throws and changes nothing.
 */
export const setSpecConstantDefaults = (values: Specialization): Pass => ({
  name: "set-spec-constant-defaults",
  run: (program) => [...setDefaults(openConstants(program), values).values()].filter(Boolean).length,
});
