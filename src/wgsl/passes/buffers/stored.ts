// How a value of a SPIR-V type is kept in the WGSL type that takes its place.
import type { Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { viewAs } from "../../../ir/types.js";
import { Op } from "../../../spec/generated/enums.js";

export type Stored =
  /** As itself. */
  | { readonly kind: "plain" }
  /** As an `atomic<scalar>` with the same bits. */
  | { readonly kind: "atomic"; readonly scalar: Node }
  /** An array, matrix or vector as an array. */
  | { readonly kind: "elements"; readonly element: Stored }
  /** Each part in a way of its own, in members of the struct that has been reached. */
  | { readonly kind: "parts"; readonly parts: readonly Stored[] }
  /** In one member of the struct that has been reached. */
  | { readonly kind: "member"; readonly index: number; readonly inner: Stored }
  /** A row-major matrix as its transpose, which is a `type`. */
  | { readonly kind: "transposed"; readonly type: Node; readonly inner: Stored };

export const PLAIN: Stored = { kind: "plain" };

/** A type for WGSL, and how it keeps the type that it stands for. */
export interface Substitute {
  readonly type: Node;
  readonly stored: Stored;
}

export function transposedType(program: Program, matrix: Node): Node {
  const { scalar, columns, rows } = viewAs(matrix, "matrix");
  return columns === rows ? matrix : program.global(Op.TypeMatrix, null, [program.vectorType(scalar, columns)], [rows]);
}
