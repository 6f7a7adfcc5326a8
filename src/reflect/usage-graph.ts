// The graph of pointers and handles, in which an edge leads from a value to one that it may come from, and what an
// instruction does with such a value.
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

export interface Node {
  use: Use;
  sources: Edge | undefined;
  /** Its number among the module's nodes. */
  readonly index: number;
  /** For the node of a followed variable, its index in their list; otherwise -1. */
  readonly variable: number;
  /** For a parameter, its position; otherwise -1. */
  parameter: number;
  /** The function that a followed variable's node is for, or that has the parameter. */
  body: Body | undefined;
  /** The local or private variable that it is, or points into. */
  holder: Node | undefined;
}

interface Edge {
  readonly source: Node;
  readonly next: Edge | undefined;
}

export interface Body {
  readonly id: number;
  readonly callees: number[];
  readonly globals: Node[];
  /** The calls of it. */
  readonly calls: Call[];
}

export interface Call {
  readonly caller: Body;
  readonly callee: number;
  readonly args: readonly (Node | undefined)[];
}

export function addSource(node: Node, source: Node): void {
  node.sources = { source, next: node.sources };
}

/** What an instruction does with the pointer or handle that is its word number `index`. */
export function useBy(op: Op, index: number): Use {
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
      return index === 1 ? Use.Write : Use.Read;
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
