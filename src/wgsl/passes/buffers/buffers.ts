// Gives each buffer a type that WGSL lays out as SPIR-V did, to the byte, and makes atomic what is used atomically.
// It takes the first of these that works:
//
// 1. the type itself, with `@size` on some members (natural-layout.ts), which changes no code;
// 2. a substitute of about the same shape (mirror.ts);
// 3. an array of words (word-view.ts).
//
// Values keep their types, so only loads, stores and atomics change. Padding is never written. Types that nest too deep
// for WGSL have been refused, so all of this may recurse over them.
import { isBufferClass } from "../../../ir/facts/memory.js";
import type { Node } from "../../../ir/nodes.js";
import { blockDecorationOf, isArrayType, isBlock, pointeeOf, withoutArrays } from "../../../ir/types.js";
import { typeOf, variableStorageClass } from "../../../ir/values.js";
import { Decoration, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation, WgslPass } from "../../translation.js";
import { groupAliases, type Memory } from "./aliases.js";
import { hasAtomics } from "./atomics.js";
import { NaturalLayouts, Space } from "./natural-layout.js";
import { Retyping } from "./retyping.js";

export const layOutBuffers: WgslPass = (translation) => {
  const isAtomic = hasAtomics(translation.survey);
  const memories = findMemories(translation, isAtomic);
  if (memories.length === 0) return;
  const natural = new NaturalLayouts(translation);
  const groups = groupAliases(translation, memories);
  let retyping = isAtomic ? new Retyping(translation, natural, groups, true) : undefined;
  for (const group of groups) {
    const [{ variable, type, space, isWorkgroup }] = group;
    if (group.length === 1 && !retyping?.isAtomic(group)) {
      if (isWorkgroup) continue;
      const footprint = natural.of(type);
      if (footprint !== null && footprint.spaces & space) {
        translation.bufferSizes.set(variable, footprint.size);
        continue;
      }
    }
    (retyping ??= new Retyping(translation, natural, groups, false)).retype(group);
  }
  retyping?.finish();
};

/** Those that the code uses. A workgroup variable matters only if it can alias or be atomic. */
function findMemories({ survey, options }: Translation, isAtomic: boolean): Memory[] {
  const memories: Memory[] = [];
  const seen = survey.functions.size > 1 ? new Set<Node>() : undefined;
  for (const { variables } of survey.functions.values()) {
    for (const variable of variables) {
      const storageClass = variableStorageClass(variable);
      const isWorkgroup = storageClass === StorageClass.Workgroup;
      const isPushed = storageClass === StorageClass.PushConstant;
      if (!isWorkgroup && !isPushed && !isBufferClass(storageClass)) continue;
      const type = pointeeOf(typeOf(variable));
      if (type === undefined || seen?.has(variable)) continue;
      seen?.add(variable);
      // An array of descriptors that is still here has been refused.
      if (isWorkgroup ? !isAtomic && !isBlock(type) : isArrayType(type) && isBlock(withoutArrays(type))) continue;
      let space = Space.Storage;
      if (isPushed) space = options.pushConstants === "immediate" ? Space.Immediate : Space.Uniform;
      else if (storageClass === StorageClass.Uniform && blockDecorationOf(type) !== Decoration.BufferBlock)
        space = Space.Uniform;
      memories.push({ variable, type, space, isWorkgroup });
    }
  }
  return memories;
}
