// What a type needs beyond what the grammar says.
import { Capability as C, Dim, FPEncoding, Op, StorageClass } from "../../spec/generated/enums.js";
import type { Type } from "../types.js";
import type { Requirements } from "./requirements.js";

/** The places of OpTypeImage's operands. */
export enum ImageField {
  Dim = 1,
  Arrayed = 3,
  Multisampled = 4,
  Sampled = 5,
  Format = 6,
}

/** The `Sampled` operand of an image that is read and written without a sampler. */
export const STORAGE_IMAGE = 2;

const STORAGE_DIMS: Partial<Record<Dim, C>> = {
  [Dim.Dim1D]: C.Image1D,
  [Dim.Rect]: C.ImageRect,
  [Dim.Buffer]: C.ImageBuffer,
};

const MATRIX_ENCODINGS: Partial<Record<FPEncoding, C>> = {
  [FPEncoding.BFloat16KHR]: C.BFloat16CooperativeMatrixKHR,
  [FPEncoding.Float8E4M3EXT]: C.Float8CooperativeMatrixEXT,
  [FPEncoding.Float8E5M2EXT]: C.Float8CooperativeMatrixEXT,
};

export const encodingOf = (scalar: Type | undefined): FPEncoding | undefined =>
  scalar?.kind === "float" ? scalar.operands.at(1) : undefined;

/** For a pointer that is chosen, stored or returned at run time. */
export function needVariablePointer(needs: Requirements, type: Type | undefined): void {
  if (type?.kind !== "pointer" || needs.isKernel) return;
  const why = (): string => `a variable ${type.toString()}`;
  if (type.storage === StorageClass.StorageBuffer) needs.capability(C.VariablePointersStorageBuffer, why);
  if (type.storage === StorageClass.Workgroup) needs.capability(C.VariablePointers, why);
}

function imageNeeds(needs: Requirements, { operands, element }: Type, need: (capability: C | undefined) => void): void {
  const dim: Dim = operands[ImageField.Dim];
  const isArrayed = operands[ImageField.Arrayed] === 1;
  const isStorage = operands[ImageField.Sampled] === STORAGE_IMAGE;
  if (needs.isKernel) need(C.ImageBasic);
  if (isStorage) need(STORAGE_DIMS[dim]);
  if (dim === Dim.Cube && isArrayed) need(isStorage ? C.ImageCubeArray : C.SampledCubeArray);
  if (isStorage && dim !== Dim.SubpassData && operands[ImageField.Multisampled] === 1) {
    need(C.StorageImageMultisample);
    if (isArrayed) need(C.ImageMSArray);
  }
  if (element.kind === "int" && element.width === 64) need(C.Int64ImageEXT);
}

export function typeNeeds(needs: Requirements, type: Type): void {
  const { kind, element, members } = type;
  const need = (capability: C | undefined): void => {
    if (capability !== undefined) needs.capability(capability, () => `the type ${type.toString()}`);
  };
  if (type.width === 64) need(kind === "int" ? C.Int64 : C.Float64);
  if (kind === "pointer" || kind === "function") needVariablePointer(needs, element);
  if (kind === "function")
    for (const it of members) if (it.storage === StorageClass.StorageBuffer) needVariablePointer(needs, it);
  if (type.opcode === Op.TypeCooperativeMatrixKHR) {
    const encoding = encodingOf(type.owner.types.get(type.operands[0]));
    if (encoding !== undefined) need(MATRIX_ENCODINGS[encoding]);
  }
  if (kind === "image") imageNeeds(needs, type, need);
  if (kind === "vector" && type.count > 4)
    need(needs.isKernel || needs.env.api === "spv" ? C.Vector16 : C.LongVectorEXT);
}
