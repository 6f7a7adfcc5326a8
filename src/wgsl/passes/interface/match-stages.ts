// WebGPU wants each input of a fragment shader to have an output of the vertex shader with the same type and
// interpolation. In Vulkan the output may be longer, and only the fragment shader says how to interpolate.
//
//   vertex:    @location(0) vec4f                       =>    @location(0) @interpolate(flat) vec4f
//   fragment:  @location(0) @interpolate(flat) vec2f    =>    the same, of which it takes .xy
//
// Nothing says which of several shaders go together. So a side adapts only where all shaders of the other side agree.
import { Op } from "../../../spec/generated/enums.js";
import { interpolationOf, type Slot } from "./slots.js";

/** Each list has the slots of one entry point, by location, and stays so. */
export function matchStages(vertices: readonly Slot[][], fragments: readonly Slot[][]): void {
  if (vertices.length === 0 || fragments.length === 0) return;
  const written = byLocation(vertices);
  for (const [location, inputs] of byLocation(fragments)) {
    let outputs = written.get(location);
    if (outputs === undefined) {
      if (vertices.length > 1) continue;
      outputs = [{ ...inputs[0], leaves: [] }];
      vertices[0].push(outputs[0]);
      vertices[0].sort((a, b) => a.location - b.location);
    }
    // Integers and floats never match in Vulkan either.
    for (const op of [Op.TypeFloat, Op.TypeInt]) {
      const isOfKind = ({ scalar }: Slot): boolean => scalar.op === op;
      match(outputs.filter(isOfKind), inputs.filter(isOfKind));
    }
  }
}

function byLocation(lists: readonly Slot[][]): Map<number, Slot[]> {
  const slots = new Map<number, Slot[]>();
  for (const list of lists)
    for (const slot of list) if (!slots.get(slot.location)?.push(slot)) slots.set(slot.location, [slot]);
  return slots;
}

function match(outputs: readonly Slot[], inputs: readonly Slot[]): void {
  if (outputs.length === 0 || inputs.length === 0) return;
  const [{ qualifiers }] = inputs;
  if (inputs.every((it) => interpolationOf(it.qualifiers) === interpolationOf(qualifiers)))
    for (const output of outputs) output.qualifiers = qualifiers;
  const [{ scalar, lanes }] = outputs;
  if (outputs.some((it) => it.scalar !== scalar || it.lanes !== lanes)) return;
  const most = inputs.reduce((most, it) => Math.max(most, it.lanes), lanes);
  for (const slot of [...outputs, ...inputs]) {
    slot.scalar = scalar;
    slot.lanes = most;
  }
}
