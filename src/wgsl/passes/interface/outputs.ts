// Decides what an entry point returns. An output that it never writes stays if it has a location, since the next stage
// or a colour target may count on it, and goes if it is a built-in.
import { partCount } from "../../../ir/facts/composite-indices.js";
import type { Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { componentOf } from "../../../ir/types.js";
import { BuiltIn, Op } from "../../../spec/generated/enums.js";
import type { Entry, Translation } from "../../translation.js";
import { isSameButForSign, nameOf, refuseBuiltIn, typeOfShape, wgslNameOf } from "./built-ins.js";
import { Qualifier, type Part } from "./parts.js";
import { interpolationOf, typeOfSlot, type Slot } from "./slots.js";
import { isUsed, type Signature } from "./variables.js";

/** A member of the result, or all of it. */
export interface Output {
  readonly name: string;
  readonly type: Node;
  readonly attributes: string;
  /** For one that has a location. */
  readonly slot?: Slot;
  /** For a built-in, unless the module lacks it. */
  readonly builtIn?: Part;
}

/** WGSL allows no more. */
const MAX_CLIP_DISTANCES = 8;

export function outputsOf(translation: Translation, signature: Signature, slots: readonly Slot[]): Output[] {
  const { program } = translation;
  const { entry } = signature;
  const outputs: Output[] = [];
  for (const part of signature.outputs) {
    if (part.builtIn === undefined || part.builtIn === BuiltIn.PointSize) continue;
    if (part.builtIn !== BuiltIn.Position && !isUsed(signature, part)) continue;
    const type = builtInType(program, entry, part);
    if (type === undefined || outputs.some(({ builtIn }) => builtIn?.builtIn === part.builtIn)) {
      refuseBuiltIn(translation, entry, part);
      continue;
    }
    if (part.builtIn === BuiltIn.ClipDistance) translation.enable("clip_distances");
    const isInvariant = part.builtIn === BuiltIn.Position && part.qualifiers & Qualifier.Invariant;
    const attributes = `@builtin(${wgslNameOf(part)})${isInvariant ? " @invariant" : ""}`;
    outputs.push({ name: nameOf(part)!, type, attributes, builtIn: part });
  }
  if (entry.stage === "vertex" && !outputs.some(({ builtIn }) => builtIn?.builtIn === BuiltIn.Position))
    outputs.unshift({ name: "position", type: typeOfShape(program, "vec4f"), attributes: "@builtin(position)" });

  const isDual = entry.stage === "fragment" && fitTargets(translation, slots);
  for (const slot of slots) {
    const { location, name = `output${location}`, qualifiers } = slot;
    const source = isDual ? ` @blend_src(${qualifiers & Qualifier.SecondSource ? 1 : 0})` : "";
    const attributes = `@location(${location})${entry.stage === "vertex" ? interpolationOf(qualifiers) : source}`;
    outputs.push({ name, type: typeOfSlot(program, slot), attributes, slot });
  }
  return outputs;
}

/** The type of a built-in output in WGSL; nothing if that has no such output. */
function builtInType(program: Program, { stage }: Entry, { builtIn, type }: Part): Node | undefined {
  if (stage !== (builtIn === BuiltIn.Position || builtIn === BuiltIn.ClipDistance ? "vertex" : "fragment"))
    return undefined;
  const element = type.op === Op.TypeArray && partCount(type) > 0 ? componentOf(type) : undefined;
  switch (builtIn) {
    case BuiltIn.Position:
      return isSameButForSign(type, typeOfShape(program, "vec4f")) ? type : undefined;
    case BuiltIn.FragDepth:
      return isSameButForSign(type, program.floatType()) ? type : undefined;
    case BuiltIn.ClipDistance:
      return element === program.floatType() && partCount(type) <= MAX_CLIP_DISTANCES ? type : undefined;
    case BuiltIn.SampleMask:
      return element && isSameButForSign(element, program.intType()) ? program.intType() : undefined;
    default:
      return undefined;
  }
}

/** Gives the outputs of a fragment shader types that their targets take. It returns whether they are two blend sources. */
function fitTargets(translation: Translation, slots: readonly Slot[]): boolean {
  // An output needs every channel of its target, and those of three colours nearly all have a fourth.
  for (const slot of slots) if (slot.lanes === 3) slot.lanes = 4;
  const second = slots.find(({ qualifiers }) => qualifiers & Qualifier.SecondSource);
  if (second === undefined) return false;
  const [first] = slots;
  if (slots.length !== 2 || first === second || second.location !== 0 || first.scalar !== second.scalar) {
    const problem = "dual-source blending takes exactly two outputs, of one type and at location 0";
    translation.refuse(second.leaves[0].origin, problem, "write the other targets in another pass");
  }
  first.lanes = second.lanes = Math.max(first.lanes, second.lanes);
  translation.enable("dual_source_blending");
  return true;
}
