// A slot is what WGSL has at one location: a scalar or a vector of 32-bit numbers. Several leaves may share one, by
// `Component`. Narrower numbers are widened, so that stages agree, and a 64-bit one is two `u32`.
import { constant } from "../../../ir/constants.js";
import type { NodeBuilder } from "../../../ir/node-builder.js";
import type { Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { laneCount, scalarTypeOf, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { isSignedType, shaped } from "../numbers.js";
import { eachLeaf, Qualifier, type Part } from "./parts.js";

export interface Slot {
  readonly location: number;
  /** In the order of their components. None, for an output that is only there because the next stage reads it. */
  readonly leaves: Part[];
  readonly name: string | undefined;
  scalar: Node;
  lanes: number;
  /** `Qualifier` bits. */
  qualifiers: number;
}

/** How many components of its location a leaf takes. */
export const lanesOf = ({ type }: Part): number => (widthOf(type) === 64 ? 2 : laneCount(type));

export function typeOfSlot(program: Program, { leaves: [leaf], scalar, lanes }: Slot): Node {
  const isAsDeclared = leaf !== undefined && scalarTypeOf(leaf.type) === scalar && laneCount(leaf.type) === lanes;
  return isAsDeclared ? leaf.type : shaped(program, scalar, lanes);
}

/** The 32-bit scalar in which the numbers of a leaf travel. */
function carrierOf(program: Program, { type }: Part): Node {
  const scalar = scalarTypeOf(type);
  const width = widthOf(scalar);
  if (width === 32) return scalar;
  if (width === 64) return program.intType();
  return scalar.op === Op.TypeFloat ? program.floatType() : program.intType(32, isSignedType(scalar));
}

/** The slots of the parts that are no built-ins, by location. */
export function slotsOf(translation: Translation, parts: readonly Part[], isInterpolated: boolean): Slot[] {
  const { program } = translation;
  const leaves: Part[] = [];
  for (const part of parts) if (part.builtIn === undefined) eachLeaf(part, (leaf) => leaves.push(leaf));
  if (leaves.some((leaf, i) => i > 0 && placeOf(leaf) < placeOf(leaves[i - 1])))
    leaves.sort((a, b) => placeOf(a) - placeOf(b));
  const slots: Slot[] = [];
  for (const leaf of leaves) {
    const { location, name, origin } = leaf;
    const scalar = carrierOf(program, leaf);
    const lanes = leaf.component + lanesOf(leaf);
    const qualifiers = leaf.qualifiers | (scalar.op === Op.TypeInt ? Qualifier.Flat : 0);
    const slot = slots.at(-1);
    if (slot?.location !== location || (slot.qualifiers ^ qualifiers) & Qualifier.SecondSource) {
      slots.push({ location, leaves: [leaf], name, scalar, lanes, qualifiers });
    } else if (leaf.isOutput && leaf.component < slot.lanes) {
      translation.refuse(origin, `two outputs overlap at location ${location}`, "give each a place of its own");
    } else if (isInterpolated && interpolationOf(slot.qualifiers) !== interpolationOf(qualifiers)) {
      const problem = `WebGPU interpolates all components of location ${location} in one way`;
      translation.refuse(origin, problem, "give this input a location of its own");
    } else {
      slot.leaves.push(leaf);
      slot.lanes = Math.max(slot.lanes, lanes);
      slot.qualifiers |= qualifiers;
      // The bits of a float survive in an integer, but not always those of an integer in a float.
      if (slot.scalar.op === Op.TypeFloat) slot.scalar = scalar;
    }
  }
  return slots;
}

const placeOf = ({ location, qualifiers, component }: Part): number =>
  8 * location + (qualifiers & Qualifier.SecondSource ? 4 : 0) + component;

/** The attribute, after a space; nothing for the default. A flat value comes from the first vertex in both APIs. */
export function interpolationOf(qualifiers: number): string {
  if ((qualifiers & Qualifier.Interpolation) === 0) return "";
  if (qualifiers & Qualifier.Flat) return " @interpolate(flat)";
  const sampling = qualifiers & Qualifier.Sample ? ", sample" : qualifiers & Qualifier.Centroid ? ", centroid" : "";
  return ` @interpolate(${qualifiers & Qualifier.Linear ? "linear" : "perspective"}${sampling})`;
}

const conversionOf = (scalar: Node): Op =>
  scalar.op === Op.TypeFloat ? Op.FConvert : isSignedType(scalar) ? Op.SConvert : Op.UConvert;

/** The same bits as another type. */
export const cast = (b: NodeBuilder, value: Node, type: Node): Node =>
  typeOf(value) === type ? value : b.emit(Op.Bitcast, type, [value]);

/** The value of a leaf, from that of its slot. */
export function unpack(b: NodeBuilder, leaf: Part, slot: Slot, value: Node): Node {
  const { program } = b;
  const { type, component } = leaf;
  const lanes = lanesOf(leaf);
  if (lanes < slot.lanes) {
    const picked = Array.from({ length: lanes }, (_, i) => component + i);
    if (lanes === 1) value = b.emit(Op.CompositeExtract, slot.scalar, [value], picked);
    else value = b.emit(Op.VectorShuffle, program.vectorType(slot.scalar, lanes), [value, value], picked);
  }
  if (widthOf(type) >= 32) return cast(b, value, type);
  const carrier = carrierOf(program, leaf);
  return b.emit(conversionOf(carrier), type, [cast(b, value, shaped(program, carrier, lanes))]);
}

/** The value of a slot, from those of its leaves. Other components are those of (0, 0, 0, 1). */
export function pack(b: NodeBuilder, slot: Slot, values: ReadonlyMap<Part, Node>): Node {
  const { program } = b;
  const pieces: Node[] = [];
  let filled = 0;
  const fillTo = (end: number): void => {
    for (; filled < end; filled++) pieces.push(constant(program, slot.scalar, filled === 3 ? 1 : 0));
  };
  for (const leaf of slot.leaves) {
    let value = values.get(leaf);
    if (value === undefined) continue;
    const lanes = lanesOf(leaf);
    if (widthOf(leaf.type) < 32) {
      const carrier = carrierOf(program, leaf);
      value = b.emit(conversionOf(carrier), shaped(program, carrier, lanes), [value]);
    }
    fillTo(leaf.component);
    pieces.push(cast(b, value, shaped(program, slot.scalar, lanes)));
    filled += lanes;
  }
  fillTo(slot.lanes);
  return pieces.length === 1 ? pieces[0] : b.emit(Op.CompositeConstruct, typeOfSlot(program, slot), pieces);
}
