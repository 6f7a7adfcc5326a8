// A custom pass: clamps each computed index into an array of fixed length.
import { GLSLstd450, Op } from "spirts";
import { componentOf, constant, constantValue, IrOp, operandsOf, transform, typeOf, viewAs, viewOf } from "spirts/ir";
import type { Pass } from "spirts/ir";

export const clampIndices: Pass = {
  name: "clamp-indices",
  run: (program) =>
    transform(program, {
      node(node, cursor) {
        const chain = operandsOf(node);
        if (chain.op !== Op.AccessChain && chain.op !== Op.InBoundsAccessChain) return;
        let type = viewAs(typeOf(chain.base), "pointer").pointee;
        const indexes = chain.indexes.map((index) => {
          const whole = type && viewOf(type);
          type &&= componentOf(type, Number(constantValue(index)));
          const length = whole?.kind === "array" && whole.length && constantValue(whole.length);
          if (!length || constantValue(index) !== undefined) return index;
          const last = constant(program, typeOf(index), Number(length) - 1);
          return cursor.before.emit(IrOp.Glsl + GLSLstd450.UMin, typeOf(index), [index, last]);
        });
        node.args = [chain.base, ...indexes];
      },
    }),
};
