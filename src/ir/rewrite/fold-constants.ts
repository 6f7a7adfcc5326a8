// Gives the constant that an instruction yields if its operands are all constants. Instructions that only move parts
// about are folded here, node by node, so that they work on any type and on undefined parts. Arithmetic goes to the
// evaluator in `analysis/`. Each helper gives `null` where it has no answer, and takes `null` from another.
import type { Value } from "../../analysis/evaluate-bits.js";
import { evaluateGlsl } from "../../analysis/evaluate-glsl.js";
import { evaluate } from "../../analysis/evaluate.js";
import { Op } from "../../spec/generated/enums.js";
import { allowsConstants, compose, constantOf, isFixed, isTooLong, laneType, partOf } from "../composite-constants.js";
import { UNDEFINED_LANE, valueOf } from "../composite-constants.js";
import { constantValue } from "../constants.js";
import { partCount } from "../facts/composite-indices.js";
import { asCompositeExtract, asCompositeInsert, asCopyObject, asSelect, asTranspose } from "../generated/operands.js";
import { asVectorExtractDynamic, asVectorInsertDynamic, asVectorShuffle } from "../generated/operands.js";
import { IrOp, resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { componentOf, laneCount } from "../types.js";
import { typeOf } from "../values.js";

/** Each insertion copies the parts, so filling a long array would take quadratic time. */
const MAX_COPIED_PARTS = 64;
const MAX_INSERT_DEPTH = 8;

function partsOf(program: Program, composite: Node): (Node | null)[] {
  const parts: (Node | null)[] = [];
  for (let i = 0, count = partCount(typeOf(composite)); i < count; i++) parts.push(partOf(program, composite, i));
  return parts;
}

function extract(program: Program, composite: Node | null, path: readonly number[]): Node | null {
  for (let i = 0; i < path.length && composite; i++) composite = partOf(program, composite, path[i]);
  return composite;
}

function insert(program: Program, object: Node, composite: Node | null, path: readonly number[]): Node | null {
  if (path.length === 0) return object;
  if (composite === null || path.length > MAX_INSERT_DEPTH) return null;
  const count = partCount(typeOf(composite));
  if (path[0] >= count || count > MAX_COPIED_PARTS) return null;
  const parts = partsOf(program, composite);
  parts[path[0]] = insert(program, object, parts[path[0]], path.slice(1));
  return compose(program, typeOf(composite), parts);
}

/** The scalars of scalars and vectors, end to end. */
function flatten(program: Program, values: readonly Node[]): (Node | null)[] {
  const scalars: (Node | null)[] = [];
  for (const value of values) {
    if (typeOf(value).op === Op.TypeVector) scalars.push(...partsOf(program, value));
    else scalars.push(value);
  }
  return scalars;
}

/** The lane that a dynamic index selects. If it is negative or undefined, one that no vector has. */
function laneIndex(index: Node): number {
  const lane = Number(constantValue(index));
  return lane >= 0 ? lane : Infinity;
}

function compute(program: Program, op: number, type: Node, args: readonly Node[]): Node | null {
  const lane = laneType(type);
  if (!lane || !allowsConstants(program, lane)) return null;
  const operands: Value[] = [];
  for (const arg of args) {
    const value = valueOf(arg);
    if (!value) return null;
    operands.push(value);
  }
  const count = laneCount(type);
  const lanes =
    op < IrOp.Glsl ? evaluate(op, lane, count, operands) : evaluateGlsl(op - IrOp.Glsl, lane, count, operands);
  return lanes ? constantOf(program, type, lanes) : null;
}

function foldFixed(program: Program, node: Node, type: Node): Node | null {
  const { op, args } = node;
  switch (op) {
    case Op.CopyObject:
      return asCopyObject(node).operand;
    case Op.CompositeConstruct:
      if (type.op === Op.TypeVector) return compose(program, type, flatten(program, args));
      return partCount(type) > 0 || type.op === Op.TypeCooperativeMatrixKHR ? compose(program, type, args) : null;
    case Op.CompositeInsert: {
      const { object, composite, indexes } = asCompositeInsert(node);
      return insert(program, object, composite, indexes);
    }
    case Op.VectorExtractDynamic: {
      const { vector, index } = asVectorExtractDynamic(node);
      return partOf(program, vector, laneIndex(index));
    }
    case Op.VectorInsertDynamic: {
      const { vector, component, index } = asVectorInsertDynamic(node);
      return insert(program, component, vector, [laneIndex(index)]);
    }
    case Op.VectorShuffle: {
      const lanes = flatten(program, args);
      const pick = (at: number): Node | null =>
        at === UNDEFINED_LANE ? program.undef(componentOf(type)!) : (lanes[at] ?? null);
      return compose(program, type, asVectorShuffle(node).components.map(pick));
    }
    case Op.Transpose: {
      const rows = partsOf(program, asTranspose(node).matrix);
      const column = (at: number): Node | null => {
        const lanes = rows.map((row) => extract(program, row, [at]));
        return compose(program, componentOf(type)!, lanes);
      };
      const columns = Array.from({ length: partCount(type) }, (_, at) => column(at));
      return compose(program, type, columns);
    }
    case Op.Select: {
      // A vector of conditions is left to the evaluator.
      const { condition, object1, object2 } = asSelect(node);
      const truth = constantValue(condition);
      if (truth !== undefined) return truth ? object1 : object2;
    }
  }
  return op < IrOp.If || (op >= IrOp.Glsl && op < IrOp.OpenCL) ? compute(program, op, type, args) : null;
}

/**
 * The global that an instruction gives if its args, which must be resolved, are constant or undefined; otherwise `null`,
 * as also where the result is undefined or the device's choice. Ask `FloatModes.mayFold` first.
 */
export function foldConstant(node: Node, program: Program): Node | null {
  const { op, type, args } = node;
  if (type === null || args.length === 0) return null;
  if (op === Op.CompositeExtract) {
    const { composite, indexes } = asCompositeExtract(node);
    return isFixed(composite) || composite.op === Op.SpecConstantComposite
      ? extract(program, composite, indexes)
      : null;
  }
  for (let i = 0; i < args.length; i++) if (!isFixed(args[i]) || isTooLong(typeOf(args[i]))) return null;
  return isTooLong(resolve(type)) ? null : foldFixed(program, node, resolve(type));
}
