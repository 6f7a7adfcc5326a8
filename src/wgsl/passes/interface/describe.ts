// Tells the caller what a pipeline needs to know of an entry point's interface.
import { constantValue } from "../../../ir/constants.js";
import { asSpecConstant } from "../../../ir/generated/operands.js";
import type { Node } from "../../../ir/nodes.js";
import { Op } from "../../../spec/generated/enums.js";
import type { FragmentOutput, VertexAttribute } from "../../result.js";
import type { Entry } from "../../translation.js";
import { isSignedType } from "../numbers.js";
import { Qualifier } from "./parts.js";
import type { Slot } from "./slots.js";

export function describeEntry(
  { stage, result, workgroupSize }: Entry,
  inputs: readonly Slot[],
  outputs: readonly Slot[],
): void {
  if (stage === "vertex")
    result.attributes = inputs.map((slot) => ({
      shaderLocation: slot.location,
      format: formatOf(slot),
      name: slot.name ?? "",
    }));
  else if (stage === "fragment")
    result.outputs = outputs.map((slot) => ({
      location: slot.location,
      type: kindOf(slot),
      components: slot.lanes,
      name: slot.name ?? "",
      ...(slot.qualifiers & Qualifier.SecondSource ? { blendSource: 1 as const } : undefined),
    }));
  else if (workgroupSize?.length === 3)
    result.workgroupSize = [sizeOf(workgroupSize[0]), sizeOf(workgroupSize[1]), sizeOf(workgroupSize[2])];
}

const kindOf = ({ scalar }: Slot): FragmentOutput["type"] =>
  scalar.op === Op.TypeFloat ? "float" : isSignedType(scalar) ? "sint" : "uint";

const formatOf = (slot: Slot): VertexAttribute["format"] =>
  `${kindOf(slot)}32${(["", "x2", "x3", "x4"] as const)[slot.lanes - 1]}`;

function sizeOf(size: Node): number | null {
  const value = size.op === Op.SpecConstant ? asSpecConstant(size).value[0] : constantValue(size);
  return value === undefined ? null : Number(value);
}
