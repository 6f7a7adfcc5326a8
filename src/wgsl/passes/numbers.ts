// What several passes ask of scalar and vector types.
import type { Node } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { scalarTypeOf, viewOf } from "../../ir/types.js";

/** Whether a scalar or a vector is of signed integers. */
export function isSignedType(type: Node): boolean {
  const scalar = viewOf(scalarTypeOf(type));
  return scalar.kind === "int" && scalar.isSigned;
}

/** `scalar`, or a vector of it. */
export const shaped = (program: Program, scalar: Node, lanes: number): Node =>
  lanes === 1 ? scalar : program.vectorType(scalar, lanes);
