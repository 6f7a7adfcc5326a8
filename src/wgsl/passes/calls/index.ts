// Leaves only the pointers, handles and calls that WGSL has. Afterwards no function takes or returns a handle, a pointer
// param points to a whole local that no other param does, and every pointer and handle is made from a variable or such a
// param by access chains, loads, copies, `OpSampledImage` and `OpImage`.
import { Op } from "../../../spec/generated/enums.js";
import type { Survey } from "../../survey.js";
import type { WgslPass } from "../../translation.js";
import { passByValue } from "./by-value.js";
import { exposeReferences, hidesReferences } from "./hidden.js";
import { isPlainCall, specializeCalls } from "./specialize.js";

/** Whether pointers or handles may be chosen, compared or stepped over. */
const hasChoices = (survey: Survey): boolean =>
  survey.choosesReferences ||
  survey.has(Op.PtrAccessChain) ||
  survey.has(Op.InBoundsPtrAccessChain) ||
  survey.hasAnyFrom(Op.PtrEqual, Op.PtrDiff);

function hasOnlyPlainCalls({ functions }: Survey): boolean {
  for (const { calls } of functions.values()) if (!calls.every(isPlainCall)) return false;
  return true;
}

export const legalizeCalls: WgslPass = (translation) => {
  const isHidden = hidesReferences(translation.program);
  if (isHidden) exposeReferences(translation);
  const isChosen = isHidden || hasChoices(translation.survey);
  if (!isChosen && !translation.survey.has(Op.FunctionCall)) return;
  if (isChosen || !hasOnlyPlainCalls(translation.survey)) specializeCalls(translation, isChosen);
  passByValue(translation);
};
