// A custom pass: clamps each computed index into an array of fixed length.
import { GLSLstd450, Op } from "spirts";
import { componentOf, constant, constantValue, IrOp, pointeeOf, transform, typeOf, type Pass } from "spirts/ir";

export const clampIndices: Pass = {
  name: "clamp-indices",
  run: (program) =>
    transform(program, {
      node(node, cursor) {
        if (node.op !== Op.AccessChain) return;
        let type = pointeeOf(typeOf(node.args[0]));
        for (let i = 1; type && i < node.args.length; i++) {
          const index = node.args[i];
          const length = type.op === Op.TypeArray ? constantValue(type.args[1]) : undefined;
          if (length !== undefined && constantValue(index) === undefined) {
            const last = constant(program, typeOf(index), Number(length) - 1);
            node.args[i] = cursor.before.emit(IrOp.Glsl + GLSLstd450.UMin, typeOf(index), [index, last]);
          }
          type = componentOf(type, Number(constantValue(index)));
        }
      },
    }),
};
