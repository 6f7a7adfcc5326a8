// Instructions whose operands are all constants.
import type { Value } from "../../analysis/evaluate-bits.js";
import { evaluateGlsl } from "../../analysis/evaluate-glsl.js";
import { evaluate } from "../../analysis/evaluate.js";
import { Op } from "../../spec/generated/enums.js";
import { allowsConstants, compose, constantOf, isFixed, isTooLong, laneType, partOf } from "../composite-constants.js";
import { UNDEFINED_LANE, valueOf } from "../composite-constants.js";
import { constantValue } from "../constants.js";
import { partCount } from "../facts/composite-indices.js";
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

function foldFixed(program: Program, { op, args, literals }: Node, type: Node): Node | null {
  switch (op) {
    case Op.CopyObject:
      return args[0];
    case Op.CompositeConstruct:
      if (type.op === Op.TypeVector) return compose(program, type, flatten(program, args));
      return partCount(type) > 0 || type.op === Op.TypeCooperativeMatrixKHR ? compose(program, type, args) : null;
    case Op.CompositeInsert:
      return insert(program, args[0], args[1], literals);
    case Op.VectorExtractDynamic:
    case Op.VectorInsertDynamic: {
      const index = Number(constantValue(args[args.length - 1]));
      if (!(index >= 0)) return null;
      return args.length === 2 ? partOf(program, args[0], index) : insert(program, args[1], args[0], [index]);
    }
    case Op.VectorShuffle: {
      const lanes = flatten(program, args);
      const pick = (at: number): Node | null =>
        at === UNDEFINED_LANE ? program.undef(componentOf(type)!) : (lanes[at] ?? null);
      return compose(program, type, literals.map(pick));
    }
    case Op.Transpose: {
      const rows = partsOf(program, args[0]);
      const column = (at: number): Node | null => {
        const lanes = rows.map((row) => extract(program, row, [at]));
        return compose(program, componentOf(type)!, lanes);
      };
      const columns = Array.from({ length: partCount(type) }, (_, at) => column(at));
      return compose(program, type, columns);
    }
    case Op.Select: {
      const condition = constantValue(args[0]);
      if (condition !== undefined) return args[condition ? 1 : 2];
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
    const isGlobal = isFixed(args[0]) || args[0].op === Op.SpecConstantComposite;
    return isGlobal ? extract(program, args[0], node.literals) : null;
  }
  for (let i = 0; i < args.length; i++) if (!isFixed(args[i]) || isTooLong(typeOf(args[i]))) return null;
  return isTooLong(resolve(type)) ? null : foldFixed(program, node, resolve(type));
}
