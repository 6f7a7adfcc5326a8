// The checks that every instruction gets, in one walk over its words.
import { isUseKind } from "../spec/table.js";
import type { Context } from "./context.js";
import type { Inst } from "./model.js";

/** Says whether the instruction's own rules should run: not if it uses an undefined id, or a type that was reported. */
export function checkInstruction(inst: Inst, cx: Context): boolean {
  const { words, kinds } = cx;
  let isSound = true;
  for (let w = inst.at + 1; w < inst.first + inst.count; w++) {
    if (!isUseKind(kinds[w])) continue;
    const def = cx.def(words[w]);
    if (def.at === 0) cx.reporter.add("id/undefined", inst, `nothing defines %${words[w]}`);
    if (def.at === 0 || def.type.isBroken || cx.type(words[w]).isBroken) isSound = false;
  }
  return isSound;
}
