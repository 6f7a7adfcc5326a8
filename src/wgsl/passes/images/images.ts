// Turns image instructions into calls of WGSL's texture functions, on variables whose types follow from how they are used.
//
//   texture(shadow, vec3(at, depth))    →    textureSampleCompare(shadow, shadow_sampler, at, depth)
//
// Every handle must lead to a variable of one descriptor. It chooses no bindings: it fills `translation.handles` for that.
import { baseOf, operandMaskOf } from "../../../ir/facts/memory.js";
import { append, bodyOf, EMPTY, type Node } from "../../../ir/nodes.js";
import { isHandleType, pointeeOf } from "../../../ir/types.js";
import { typeOf, variableStorageClass } from "../../../ir/values.js";
import { eachNode, rewriteNodes } from "../../../ir/walk.js";
import { ImageFormat, ImageOperands, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation, WgslPass } from "../../translation.js";
import { keyOf, slotOf } from "../bindings/slots.js";
import { abandon, Emitter } from "./emitter.js";
import { Handles, imageTypeOf, variableBehind } from "./handles.js";
import { COMPARISONS, sample } from "./sampling.js";
import { load, query, store } from "./texels.js";

export const rewriteImages: WgslPass = (translation) => {
  const { survey } = translation;
  if (!survey.has(Op.TypeImage)) return;
  const users = [...survey.functions].filter(([, { variables }]) => variables.some(isOpaque));
  if (users.length === 0) return;
  const handles = new Handles(translation);
  const mustLook = survey.has(Op.ImageWrite) || COMPARISONS.some((op) => survey.has(op));
  for (const [fn, { variables }] of users) {
    let hasIntegers = false;
    for (const variable of variables) {
      const type = isOpaque(variable) ? imageTypeOf(variable) : undefined;
      // A format is always one of colours.
      if (type?.depth === 1 && type.imageFormat === ImageFormat.Unknown) handles.depths.add(keyOf(slotOf(variable)));
      hasIntegers ||= type?.sampledType.op === Op.TypeInt;
    }
    if (mustLook || hasIntegers) eachNode(bodyOf(fn).nodes, (node) => noteUse(handles, node));
  }
  for (const [fn, { variables }] of users) {
    // What holds no handle stays, to be refused with the other resources.
    const used = (handles.used = variables.filter((it) => !isOpaque(it) || !isHandleType(pointeeOf(typeOf(it)) ?? it)));
    rewriteNodes(bodyOf(fn), (node) => rewrite(translation, handles, node));
    variables.length = 0;
    append(variables, used);
  }
};

const isOpaque = (variable: Node): boolean => variableStorageClass(variable) === StorageClass.UniformConstant;

const isImageAccess = (op: number): boolean => op >= Op.ImageSampleImplicitLod && op <= Op.ImageWrite;

/** Notes what the type of a texture depends on, in any stage. */
function noteUse({ depths, written, signs }: Handles, node: Node): void {
  const variable = isImageAccess(node.op) && variableBehind(baseOf(node), "image");
  if (!variable) return;
  if (COMPARISONS.includes(node.op)) depths.add(keyOf(slotOf(variable)));
  if (node.op === Op.ImageWrite) written.add(keyOf(slotOf(variable)));
  const extension = operandMaskOf(node) & (ImageOperands.SignExtend | ImageOperands.ZeroExtend);
  if (extension !== 0) signs.set(variable, extension === ImageOperands.SignExtend);
}

/** What WebGPU lacks, for an instruction that no texture function stands for. */
function lackFor(op: number): [problem: string, advice: string] | undefined {
  if (op === Op.ImageTexelPointer) return ["WebGPU has no atomics on textures", "use a storage buffer"];
  if (op === Op.ImageQueryLod) return ["WGSL cannot ask for the level of detail", "compute it from derivatives"];
  return undefined;
}

function rewrite(translation: Translation, handles: Handles, node: Node): readonly Node[] | undefined {
  const { op, type } = node;
  if (op === Op.Load || op === Op.CopyObject || op === Op.SampledImage || op === Op.Image)
    return type !== null && isHandleType(type) ? EMPTY : undefined;
  if (!isImageAccess(op) && (op < Op.ImageQuerySizeLod || op > Op.ImageQuerySamples || op === Op.ImageQueryLod)) {
    const lack = lackFor(op);
    return lack && abandon(translation, node, ...lack);
  }
  const isSampling = op <= Op.ImageDrefGather && op !== Op.ImageFetch;
  const variable = variableBehind(baseOf(node), "image");
  const sampler = isSampling ? variableBehind(baseOf(node), "sampler") : variable;
  if (!variable || !sampler)
    return abandon(
      translation,
      node,
      "WGSL cannot choose a texture or a sampler at run time",
      "use each in a branch of its own",
    );
  const image = handles.imageOf(variable);
  const e = new Emitter(translation, node);
  if (!image) return e.finish(e.program.undef(type ?? e.program.intType()));
  if (isSampling) return e.finish(sample(e, handles, image, sampler));
  return e.finish((op === Op.ImageWrite ? store : op <= Op.ImageRead ? load : query)(e, handles, image));
}
