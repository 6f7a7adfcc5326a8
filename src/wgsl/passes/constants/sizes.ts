// Sees to it that no workgroup size or length is zero. SPIR-V's defaults need not be usable, since a pipeline may always
// set others. And a pipeline that does not use an array still needs a length for it.
//
//   array<f32, n / 4>, where n is 1 by default          array<f32, select(n / 4, 1, n / 4 < 1)>
//
// It must not change what any usable values give.
import { constant, constantValue } from "../../../ir/constants.js";
import { asSpecConstantOp, asTypeArray } from "../../../ir/generated/operands.js";
import { resolve, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { viewAs } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { replaceArg } from "../../../ir/walk.js";
import { frozenCopy } from "../../../passes/values/freezer.js";
import { FROZEN, specConstantFolder } from "../../../passes/values/spec-constants.js";
import { isSpecConstant } from "../../../spec/classes.js";
import { ExecutionMode, Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { Demand, type Demands } from "./demands.js";

const isDivision = (op: number): boolean => op === Op.UDiv || op === Op.SDiv || op === Op.UMod || op === Op.SRem;

/** `value`, or 1 where it compares so with `limit`. */
function orOne(program: Program, value: Node, comparison: Op, limit: number): Node {
  const type = typeOf(value);
  const test = program.global(
    Op.SpecConstantOp,
    program.boolType(),
    [value, constant(program, type, limit)],
    [comparison],
  );
  return program.global(Op.SpecConstantOp, type, [test, constant(program, type, 1), value], [Op.Select]);
}

export function guardSizes(translation: Translation, demands: Demands, wereOpen: ReadonlySet<Node>): void {
  const { program } = translation;
  const fold = specConstantFolder(program);
  const defaults = new Map<Node, Node>();
  const defaultOf = (node: Node): Node => defaults.get(node) ?? node;
  const numberOf = (node: Node): number => Number(constantValue(defaultOf(node)));

  function usable(size: Node): Node {
    if (!(numberOf(size) < 1)) return size;
    if (isSpecConstant(size.op))
      return orOne(program, size, viewAs(typeOf(size), "int").isSigned ? Op.SLessThan : Op.ULessThan, 1);
    if (wereOpen.has(size))
      translation.refuse(
        size,
        `a size that WGSL needs as a constant comes to ${numberOf(size)}`,
        "give its specialization constants usable values in the option specialization",
      );
    return size;
  }

  for (const node of [...program.globals]) {
    const { op } = node;
    if (op === Op.TypeArray && demands.has(node, Demand.Used)) {
      const { length } = asTypeArray(node);
      replaceArg(node, length, usable(length));
    } else if (isSpecConstant(op) && demands.has(node, Demand.InSize)) {
      const value = FROZEN[op] ? frozenCopy(program, node) : fold(node, typeOf(node), node.args.map(defaultOf));
      if (value) defaults.set(node, value);
      if (op !== Op.SpecConstantOp) continue;
      const { opcode, operands } = asSpecConstantOp(node);
      if (isDivision(opcode) && numberOf(operands[1]) === 0)
        node.args = [operands[0], orOne(program, operands[1], Op.IEqual, 0)];
    }
  }
  for (const mode of program.modes)
    if (mode.mode === ExecutionMode.LocalSizeId) mode.args = mode.args.map((it) => usable(resolve(it)));
}
