// Which types hold pointers or handles, and what each instruction does with such a value.
import { opClass } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { OpClass } from "../spec/generated/kinds.js";

/** Bits. */
export enum Use {
  None = 0,
  Read = 1,
  Write = 2,
  Both = 3,
  Atomic = 4,
  /** Sampled or gathered, with no depth comparison. */
  Sample = 8,
  Compare = 16,
  /** One more than all the bits together. */
  Count = 32,
}

/** What a value of some type is to the analysis. */
export enum Holds {
  Data,
  /** A logical pointer to plain data. */
  Pointer,
  /** An image or the like, or something that holds or points to one or to a pointer. */
  Handle,
}

/** `isAddress` is for a pointer into `PhysicalStorageBuffer`. `hasParts` says that a type operand holds more than data. */
export function holdsOfType(op: Op, isAddress: boolean, hasParts: boolean): Holds {
  if (op === Op.TypePointer) return isAddress ? Holds.Data : hasParts ? Holds.Handle : Holds.Pointer;
  if (op === Op.TypeUntypedPointerKHR) return isAddress ? Holds.Data : Holds.Pointer;
  const isHandle =
    (op >= Op.TypeImage && op <= Op.TypeSampledImage) ||
    op === Op.TypeAccelerationStructureKHR ||
    op === Op.TypeTensorARM;
  return isHandle || (hasParts && op >= Op.TypeArray && op <= Op.TypeStruct) ? Holds.Handle : Holds.Data;
}

/** What an instruction does with the pointer or handle at `position` among its id operands. */
export function useBy(op: Op, position: number): Use {
  switch (op) {
    case Op.Load:
      return Use.Read;
    case Op.AtomicLoad:
      return Use.Read | Use.Atomic;
    case Op.AtomicStore:
    case Op.AtomicFlagClear:
      return Use.Write | Use.Atomic;
    case Op.ImageSampleImplicitLod:
    case Op.ImageSampleExplicitLod:
    case Op.ImageSampleProjImplicitLod:
    case Op.ImageSampleProjExplicitLod:
    case Op.ImageGather:
    case Op.ImageSparseSampleImplicitLod:
    case Op.ImageSparseSampleExplicitLod:
    case Op.ImageSparseSampleProjImplicitLod:
    case Op.ImageSparseSampleProjExplicitLod:
    case Op.ImageSparseGather:
    case Op.ImageSampleFootprintNV:
    case Op.ImageSampleWeightedQCOM:
    case Op.ImageBoxFilterQCOM:
      return Use.Read | Use.Sample;
    case Op.ImageSampleDrefImplicitLod:
    case Op.ImageSampleDrefExplicitLod:
    case Op.ImageSampleProjDrefImplicitLod:
    case Op.ImageSampleProjDrefExplicitLod:
    case Op.ImageDrefGather:
    case Op.ImageSparseSampleDrefImplicitLod:
    case Op.ImageSparseSampleDrefExplicitLod:
    case Op.ImageSparseSampleProjDrefImplicitLod:
    case Op.ImageSparseSampleProjDrefExplicitLod:
    case Op.ImageSparseDrefGather:
      return Use.Read | Use.Compare;
    case Op.CopyMemory:
    case Op.CopyMemorySized:
      return position === 0 ? Use.Write : Use.Read;
    case Op.Store:
    case Op.ImageWrite:
    case Op.TensorWriteARM:
    case Op.CooperativeMatrixStoreKHR:
    case Op.CooperativeMatrixStoreNV:
    case Op.CooperativeMatrixStoreTensorNV:
    case Op.CooperativeVectorStoreNV:
    case Op.SubgroupBlockWriteINTEL:
    case Op.SubgroupImageBlockWriteINTEL:
    case Op.ExtInst: // Modf and Frexp
      return Use.Write;
    case Op.CooperativeVectorOuterProductAccumulateNV:
    case Op.CooperativeVectorReduceSumAccumulateNV:
      return Use.Both;
    case Op.ArrayLength:
    case Op.UntypedArrayLengthKHR:
    case Op.TensorQuerySizeARM:
    case Op.PtrEqual:
    case Op.PtrNotEqual:
    case Op.PtrDiff:
      return Use.None;
    default:
      if (op >= Op.ImageQueryFormat && op <= Op.ImageQuerySamples) return Use.None;
      return opClass(op) === OpClass.Atomic ? Use.Both | Use.Atomic : Use.Read;
  }
}
