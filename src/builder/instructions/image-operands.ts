// Image operands: which instruction takes which, and their form by name, as in `{ lod: 0 }`.
import { Capability, ImageOperands as Bit } from "../../spec/generated/enums.js";
import type { Scope } from "../../spec/generated/enums.js";
import { fault, mismatch } from "../fault.js";
import type { Requirements } from "../requirements/requirements.js";
import type { ArrayType, Floats, FloatType, Ints, IntType, VectorType } from "../types.js";
import { Value, type In } from "../values.js";
import { imageUseOf, type ImageUse } from "./signatures.js";

/** A value of type `T`, a list of a constant's components, or one number for all of them. */
export type Components<T extends Ints | Floats> = Value<T> | number | readonly number[];

/** The image operands that every access takes. */
export interface TexelOperands {
  /** Texels to add to the coordinate. A constant becomes `ConstOffset`, and anything else `Offset`. */
  readonly offset?: Components<Ints>;
  readonly constOffset?: Components<Ints>;
  readonly nonPrivateTexel?: boolean;
  readonly volatileTexel?: boolean;
  readonly signExtend?: boolean;
  readonly zeroExtend?: boolean;
  readonly nontemporal?: boolean;
}

/** The image operands for sampling at the level that the coordinate's derivatives pick. */
export interface ImplicitLodOperands extends TexelOperands {
  /** Added to the level. */
  readonly bias?: In<FloatType>;
  readonly minLod?: In<FloatType>;
}

/** The image operands for sampling at a level `lod`, or with the derivatives `grad`. */
export type ExplicitLodOperands = TexelOperands &
  (
    | { readonly lod: In<FloatType>; readonly grad?: never; readonly minLod?: never }
    | {
        readonly grad: readonly [dx: Components<Floats>, dy: Components<Floats>];
        readonly minLod?: In<FloatType>;
        readonly lod?: never;
      }
  );

/** The image operands of a gather. `bias` and `lod` need an extension of AMD. */
export interface GatherOperands extends TexelOperands {
  /** An offset for each of the four texels. A constant becomes `ConstOffsets`, and anything else `Offsets`. */
  readonly offsets?: GatherOperands["constOffsets"];
  readonly constOffsets?: Value<ArrayType<VectorType<IntType, 2>>> | readonly (readonly number[])[];
  readonly bias?: In<FloatType>;
  readonly lod?: In<FloatType>;
}

/** The image operands of a fetch. */
export interface FetchOperands extends TexelOperands {
  readonly lod?: In<IntType>;
  /** Which sample of a multisampled image. */
  readonly sample?: In<IntType>;
}

/** The image operands of a read. In a shader, `lod` needs an extension of AMD. */
export interface ReadOperands extends FetchOperands {
  /** Also sets `nonPrivateTexel`. */
  readonly makeTexelVisible?: Scope | Value<IntType>;
}

/** The image operands of a write. In a shader, `lod` needs an extension of AMD. */
export interface WriteOperands extends FetchOperands {
  /** Also sets `nonPrivateTexel`. */
  readonly makeTexelAvailable?: Scope | Value<IntType>;
}

/** In the order of the bits, which is that of their parameters. */
const BITS = {
  bias: Bit.Bias,
  lod: Bit.Lod,
  grad: Bit.Grad,
  constOffset: Bit.ConstOffset,
  offset: Bit.Offset,
  constOffsets: Bit.ConstOffsets,
  sample: Bit.Sample,
  minLod: Bit.MinLod,
  makeTexelAvailable: Bit.MakeTexelAvailable,
  makeTexelVisible: Bit.MakeTexelVisible,
  nonPrivateTexel: Bit.NonPrivateTexel,
  volatileTexel: Bit.VolatileTexel,
  signExtend: Bit.SignExtend,
  zeroExtend: Bit.ZeroExtend,
  nontemporal: Bit.Nontemporal,
  offsets: Bit.Offsets,
};

const FLAGS = Bit.NonPrivateTexel | Bit.VolatileTexel | Bit.SignExtend | Bit.ZeroExtend | Bit.Nontemporal;
const COMMON = FLAGS | Bit.ConstOffset | Bit.Offset;

const TAKEN: Record<ImageUse, number> = {
  ImplicitLod: COMMON | Bit.Bias | Bit.MinLod,
  ExplicitLod: COMMON | Bit.Lod | Bit.Grad | Bit.MinLod,
  Footprint: COMMON | Bit.Bias | Bit.Lod | Bit.Grad | Bit.MinLod,
  Gather: COMMON | Bit.ConstOffsets | Bit.Offsets | Bit.Bias | Bit.Lod,
  Fetch: COMMON | Bit.Lod | Bit.Sample,
  Read: COMMON | Bit.Lod | Bit.Sample | Bit.MakeTexelVisible,
  Write: COMMON | Bit.Lod | Bit.Sample | Bit.MakeTexelAvailable,
};

/** A mask can have one bit of each. */
const RIVALS = [
  Bit.Bias | Bit.Lod | Bit.Grad,
  Bit.Lod | Bit.MinLod,
  Bit.ConstOffset | Bit.Offset | Bit.ConstOffsets | Bit.Offsets,
  Bit.SignExtend | Bit.ZeroExtend,
];

const namesIn = (mask: number): string[] => Object.entries(BITS).flatMap(([name, bit]) => (mask & bit ? name : []));

const notTaken = (name: string, operand: string): Error =>
  fault(
    "operand",
    `${name} has no image operand ${JSON.stringify(operand)}; it takes ${namesIn(TAKEN[imageUseOf(name)]).join(", ")}`,
  );

/** The mask and its parameters, for the operands that the instruction `name` was given by name. */
export function spellOut(name: string, named: object): unknown[] {
  const given = new Map<Bit, unknown[]>();
  for (const [key, value] of Object.entries(named) as [keyof typeof BITS, unknown][]) {
    if (!Object.hasOwn(BITS, key)) throw notTaken(name, key);
    if (value === undefined) continue;
    let bit = BITS[key];
    // Vulkan lets only a gather compute its offset, and that takes a feature which a constant does without.
    const isConstant = !(value instanceof Value && value.scope.fn);
    if (isConstant && bit === Bit.Offset) bit = Bit.ConstOffset;
    if (isConstant && bit === Bit.Offsets) bit = Bit.ConstOffsets;
    if (given.has(bit)) throw fault("operand", `${name} takes only one offset operand`);
    if (bit & FLAGS) {
      if (typeof value !== "boolean") throw mismatch(`${key} of ${name}`, "true or false", value);
      if (value) given.set(bit, []);
    } else if (bit !== Bit.Grad) given.set(bit, [value]);
    else if (Array.isArray(value) && value.length === 2) given.set(bit, value);
    else throw mismatch(`grad of ${name}`, "a list of two, [dx, dy]", value);
  }
  if (given.has(Bit.MakeTexelAvailable) || given.has(Bit.MakeTexelVisible)) given.set(Bit.NonPrivateTexel, []);
  const sorted = [...given].sort(([a], [b]) => a - b);
  return [sorted.reduce((mask, [bit]) => mask | bit, 0), ...sorted.flatMap(([, parameters]) => parameters)];
}

/** Throws unless the instruction `name` takes this mask, and asks for the capabilities that the grammar leaves out. */
export function checkImageOperands(name: string, mask: number, needs: Requirements): void {
  const use = imageUseOf(name);
  if (mask & ~TAKEN[use]) throw notTaken(name, namesIn(mask & ~TAKEN[use])[0]);
  for (const rivals of RIVALS) {
    const both = mask & rivals;
    if (both & (both - 1)) throw fault("operand", `${name} takes only one of ${namesIn(both).join(" and ")}`);
  }
  if (use === "ExplicitLod" && !(mask & (Bit.Lod | Bit.Grad)))
    throw fault("operand", `${name} needs lod or grad, as in { lod: 0 }`);
  if (use === "Gather" && mask & (Bit.Bias | Bit.Lod))
    needs.capability(Capability.ImageGatherBiasLodAMD, `${name} with a bias or lod`);
  if ((use === "Read" || use === "Write") && mask & Bit.Lod)
    needs.capability(needs.isKernel ? Capability.ImageMipmap : Capability.ImageReadWriteLodAMD, `${name} with a lod`);
}
