// Leaves one way to say the size of a workgroup.
import { BuiltIn, Decoration, ExecutionMode, ExecutionModel, Op } from "../../spec/generated/enums.js";
import { decorationValue } from "../attributes.js";
import { partOf } from "../composite-constants.js";
import { EMPTY } from "../nodes.js";
import type { Program } from "../program.js";
import { scalarTypeOf } from "../types.js";
import { typeOf } from "../values.js";

/**
 * A `WorkgroupSize` constant holds for all the entry points of its module, in place of their modes. This makes it their
 * mode, and must come before modules are joined.
 */
export function moveWorkgroupSizeToModes(program: Program): void {
  const kernels = program.entryPoints.filter(({ model }) => model === ExecutionModel.GLCompute);
  if (kernels.length === 0) return;
  const size = program.globals.find(
    (it) => it.op !== Op.Variable && decorationValue(it, Decoration.BuiltIn) === BuiltIn.WorkgroupSize,
  );
  if (size === undefined) return;
  const args = [0, 1, 2].map(
    (axis) =>
      partOf(program, size, axis) ??
      program.global(Op.SpecConstantOp, scalarTypeOf(typeOf(size)), [size], [Op.CompositeExtract, axis]),
  );
  program.modes = program.modes.filter(
    ({ mode }) => mode !== ExecutionMode.LocalSize && mode !== ExecutionMode.LocalSizeId,
  );
  for (const { fn } of kernels)
    program.modes.push({ fn, mode: ExecutionMode.LocalSizeId, literals: EMPTY, args: [...args] });
}
