// Makes the coordinates of input attachments absolute, so that they can be read as textures. It runs before the
// interface is built, since it may add `FragCoord` to that.
//
//   subpassLoad(albedo)    →    texelFetch(albedo, ivec2(gl_FragCoord.xy), 0)
import { Attribute, decorationValue } from "../../../ir/attributes.js";
import { asImageRead } from "../../../ir/generated/operands.js";
import { addVariable } from "../../../ir/node-builder.js";
import { bodyOf, type Node } from "../../../ir/nodes.js";
import { pointeeOf, viewOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { replaceArg, rewriteNodes } from "../../../ir/walk.js";
import { BuiltIn, Decoration, Dim, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Entry, Translation, WgslPass } from "../../translation.js";
import { Emitter } from "./emitter.js";

export const locateAttachments: WgslPass = (translation) => {
  const { survey, program, entries } = translation;
  if (!survey.has(Op.ImageRead) || !entries.some(({ stage }) => stage === "fragment")) return;
  // Other functions may serve several entry points, each with a `FragCoord` of its own. They get it through this.
  let shared: Node | undefined;
  let hasChanged = false;
  const entryOf = new Map(entries.map((entry) => [entry.fn, entry]));
  for (const fn of survey.functions.keys()) {
    const entry = entryOf.get(fn);
    let fragCoord: Node | undefined;
    rewriteNodes(bodyOf(fn), (node) => {
      if (node.op !== Op.ImageRead) return undefined;
      const { image, coordinate } = asImageRead(node);
      const type = viewOf(typeOf(image));
      if (type.kind !== "image" || type.dim !== Dim.SubpassData) return undefined;
      const e = new Emitter(translation, node);
      const pixelType = e.typeWith(program.intType(32, true), 2);
      // Vulkan allows no coordinate but zero.
      const pixel = entry
        ? pixelAt(e, (fragCoord ??= fragCoordOf(translation, entry)))
        : e.emit(
            Op.Load,
            pixelType,
            (shared ??= addVariable(program, StorageClass.Private, pixelType, { name: "pixel" })),
          );
      replaceArg(node, coordinate, pixel);
      hasChanged = true;
      return [...e.nodes, node];
    });
  }
  if (hasChanged) translation.forgetSurvey();
  if (shared === undefined) return;
  for (const entry of entries) {
    if (entry.stage !== "fragment" || !translation.survey.variablesOf(entry.fn).has(shared)) continue;
    const e = new Emitter(translation, entry.fn);
    e.emit(Op.Store, null, shared, pixelAt(e, fragCoordOf(translation, entry)));
    const { nodes } = bodyOf(entry.fn);
    nodes.splice(nodes.findLastIndex(({ op }) => op === Op.Variable) + 1, 0, ...e.nodes);
  }
  translation.forgetSurvey();
};

function pixelAt(e: Emitter, fragCoord: Node): Node {
  const position = e.emit(Op.Load, pointeeOf(typeOf(fragCoord)) ?? null, fragCoord);
  return e.emit(Op.ConvertFToS, e.typeWith(e.program.intType(32, true), 2), e.first(position, 2));
}

function fragCoordOf({ program }: Translation, { source }: Entry): Node {
  const known = source.interface.find((it) => decorationValue(it, Decoration.BuiltIn) === BuiltIn.FragCoord);
  if (known) return known;
  const variable = addVariable(program, StorageClass.Input, program.vectorType(program.floatType(), 4), {
    name: "position",
    decorations: [Attribute.of(Decoration.BuiltIn, [BuiltIn.FragCoord])],
  });
  source.interface.push(variable);
  return variable;
}
