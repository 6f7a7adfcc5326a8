// Finds the result id of a walked instruction.
import { OperandKind } from "../spec/generated/kinds.js";

/** Where the result id of the instruction from `at` to `end` is, or 0. */
export function resultOffset(kinds: Uint8Array, at: number, end: number): number {
  if (at + 1 === end) return 0;
  const first: OperandKind = kinds[at + 1];
  return first === OperandKind.IdResultType ? at + 2 : first === OperandKind.IdResult ? at + 1 : 0;
}
