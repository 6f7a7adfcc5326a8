// The operands of the eight kinds of access chain, and following a pointer back to its origin.
import { firstIndexOf, isUntypedChain } from "../../spec/classes.js";
import type { Op } from "../../spec/generated/enums.js";
import type { Inst } from "./instructions.js";
import type { Type } from "./types.js";

/** The operand of an access chain that is its base; -1 for any other instruction. */
export const chainBase = (op: Op): number => (firstIndexOf(op) === 0 ? -1 : Number(isUntypedChain(op)));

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
