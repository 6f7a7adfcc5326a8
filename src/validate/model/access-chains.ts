// The operands of the eight kinds of access chain, and following a pointer back to its origin.
import { Op } from "../../spec/generated/enums.js";
import type { Inst } from "./instructions.js";
import type { Type } from "./types.js";

/** The operand of an access chain that is its base; -1 for any other instruction. */
export function chainBase(op: Op): number {
  switch (op) {
    case Op.AccessChain:
    case Op.InBoundsAccessChain:
    case Op.PtrAccessChain:
    case Op.InBoundsPtrAccessChain:
      return 0;
    case Op.UntypedAccessChainKHR:
    case Op.UntypedInBoundsAccessChainKHR:
    case Op.UntypedPtrAccessChainKHR:
    case Op.UntypedInBoundsPtrAccessChainKHR:
      return 1;
    default:
      return -1;
  }
}

/** The operand of an access chain that is its first index, after any Element. */
export function chainIndexes(op: Op): number {
  if (op === Op.PtrAccessChain || op === Op.InBoundsPtrAccessChain) return 2;
  return op === Op.UntypedPtrAccessChainKHR || op === Op.UntypedInBoundsPtrAccessChainKHR ? 3 : chainBase(op) + 1;
}

/** The type that an access chain indexes into. */
export const chainStart = (chain: Inst): Type =>
  chainBase(chain.op) === 0 ? chain.typeOf(0).element : chain.typeAt(0);

/**
 * Makes a function that follows a value back to its origin. `step` gives the operand to follow, or -1 at the origin.
 * Chains of more than 8 steps are remembered, which keeps the total time linear.
 */
export function originFinder(step: (def: Inst) => number): (def: Inst) => Inst {
  const newRoots = (): Map<Inst, Inst> => new Map();
  const before = (def: Inst): Inst => {
    const operand = step(def);
    return operand >= 0 && def.def(operand).at < def.at ? def.def(operand) : def;
  };
  return (def) => {
    for (let i = 0; i < 8; i++) if (def === (def = before(def))) return def;
    const roots = def.cx.memo(newRoots);
    const trail: Inst[] = [];
    for (; !roots.has(def) && before(def) !== def; def = before(def)) trail.push(def);
    const root = roots.get(def) ?? def;
    for (const it of trail) roots.set(it, root);
    return root;
  };
}
