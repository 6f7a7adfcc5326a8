import { Op, StorageClass } from "../../spec/generated/enums.js";
import { constant, constantValue } from "../constants.js";
import { resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";

/** Where the indexes start among the args of an access chain, after any element; 0 for another instruction. */
export function firstIndexOf(op: number): number {
  if (op === Op.AccessChain || op === Op.InBoundsAccessChain) return 1;
  if (op === Op.PtrAccessChain || op === Op.InBoundsPtrAccessChain) return 2;
  if (op === Op.UntypedAccessChainKHR || op === Op.UntypedInBoundsAccessChainKHR) return 2;
  return op === Op.UntypedPtrAccessChainKHR || op === Op.UntypedInBoundsPtrAccessChainKHR ? 3 : 0;
}

/**
 * Folding can leave a negative constant as an index, as in a guarded `a[i - 1]` that is unrolled. A logical pointer may
 * have none, even where it never runs. The same bits as an unsigned constant mean the same, and are allowed.
 */
export function unsignIndexes(program: Program, chain: Node, first: number): void {
  for (let i = first; i < chain.argCount; i++) {
    const index = resolve(chain.arg(i));
    if (index.op !== Op.Constant || index.literals[index.literals.length - 1] >>> 31 === 0) continue;
    const { op, literals } = resolve(index.type!);
    if (op !== Op.TypeInt || literals[1] === 0) continue;
    if (resolve(chain.type!).literals[0] === StorageClass.PhysicalStorageBuffer) return;
    const value = constantValue(index) as number | bigint;
    if (value < 0) chain.args[i] = constant(program, program.intType(literals[0]), value);
  }
}
