// What a type needs beyond what the grammar says.
import { Capability as C, Dim, StorageClass } from "../spec/generated/enums.js";
import type { Requirements } from "./requirements.js";
import type { Type } from "./types.js";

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

type Table = Readonly<Record<number, C | undefined>>;

const INTS: Table = { 8: C.Int8, 16: C.Int16, 64: C.Int64 };
const FLOATS: Table = { 16: C.Float16, 64: C.Float64 };

const STORAGE_8: Table = {
  [StorageClass.StorageBuffer]: C.StorageBuffer8BitAccess,
  [StorageClass.PhysicalStorageBuffer]: C.StorageBuffer8BitAccess,
  [StorageClass.Uniform]: C.UniformAndStorageBuffer8BitAccess,
  [StorageClass.PushConstant]: C.StoragePushConstant8,
};

const STORAGE_16: Table = {
  [StorageClass.StorageBuffer]: C.StorageBuffer16BitAccess,
  [StorageClass.PhysicalStorageBuffer]: C.StorageBuffer16BitAccess,
  [StorageClass.Uniform]: C.UniformAndStorageBuffer16BitAccess,
  [StorageClass.PushConstant]: C.StoragePushConstant16,
  [StorageClass.Input]: C.StorageInputOutput16,
  [StorageClass.Output]: C.StorageInputOutput16,
};

const STORAGE_DIMS: Table = { [Dim.Dim1D]: C.Image1D, [Dim.Rect]: C.ImageRect, [Dim.Buffer]: C.ImageBuffer };

/** For a pointer that is chosen, stored or returned at run time. */
export function needVariablePointer(needs: Requirements, type: Type | undefined): void {
  if (type?.kind !== "pointer" || needs.isKernel) return;
  const why = (): string => `a variable ${type.toString()}`;
  if (type.storage === StorageClass.StorageBuffer) needs.capability(C.VariablePointersStorageBuffer, why);
  if (type.storage === StorageClass.Workgroup) needs.capability(C.VariablePointers, why);
}

export class TypeNeeds {
  /** For each type that holds 8- or 16-bit numbers: those widths, or-ed. */
  private narrow: Map<Type, number> | undefined;

  constructor(private readonly needs: Requirements) {}

  add(type: Type): void {
    const { element } = type;
    let widths = 0;
    switch (type.kind) {
      case "int":
      case "float": {
        // A float with an encoding gets its capability from that enumerant.
        const isEncoded = type.kind === "float" && type.operands.length > 1;
        if (!isEncoded) this.need(type, (type.kind === "int" ? INTS : FLOATS)[type.width]);
        if (type.width === 8 || type.width === 16) widths = type.width;
        break;
      }
      case "pointer":
        if (this.widthsIn(element) & 8) this.need(type, STORAGE_8[type.operands[0]]);
        if (this.widthsIn(element) & 16 && !this.needs.isKernel) this.need(type, STORAGE_16[type.operands[0]]);
        needVariablePointer(this.needs, element);
        break;
      case "function":
        needVariablePointer(this.needs, element);
        for (const it of type.members)
          if (it.storage === StorageClass.StorageBuffer) needVariablePointer(this.needs, it);
        break;
      case "image":
        this.image(type);
        break;
      case "struct":
        for (const member of type.members) widths |= this.widthsIn(member);
        break;
      default:
        if (type.kind === "vector" && type.count > 4) {
          const isOpenCL = this.needs.env.api === "opencl" || this.needs.isKernel;
          this.need(type, isOpenCL || this.needs.env.api === "spv" ? C.Vector16 : C.LongVectorEXT);
        }
        widths = this.widthsIn(element);
    }
    if (widths !== 0) (this.narrow ??= new Map()).set(type, widths);
  }

  private image(type: Type): void {
    const { operands, element } = type;
    const dim: Dim = operands[ImageField.Dim];
    const isArrayed = operands[ImageField.Arrayed] === 1;
    const isStorage = operands[ImageField.Sampled] === STORAGE_IMAGE;
    if (this.needs.isKernel) this.need(type, C.ImageBasic);
    if (isStorage) this.need(type, STORAGE_DIMS[dim]);
    if (dim === Dim.Cube && isArrayed) this.need(type, isStorage ? C.ImageCubeArray : C.SampledCubeArray);
    if (isStorage && dim !== Dim.SubpassData && operands[ImageField.Multisampled] === 1) {
      this.need(type, C.StorageImageMultisample);
      if (isArrayed) this.need(type, C.ImageMSArray);
    }
    if (element?.kind === "int" && element.width === 64) this.need(type, C.Int64ImageEXT);
  }

  private widthsIn(type: Type | undefined): number {
    return (type && this.narrow?.get(type)) ?? 0;
  }

  private need(type: Type, capability: C | undefined): void {
    if (capability !== undefined) this.needs.capability(capability, () => `the type ${type.toString()}`);
  }
}
