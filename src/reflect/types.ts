// What `reflect` returns: plain data that survives JSON. Sizes, offsets and strides are in bytes.

/** What a module asks of the application that runs it. Equal types may be one shared object: do not change them. */
export interface Reflection {
  entryPoints: EntryPoint[];
  /** Every declared descriptor, used or not, by set and then binding. Variables that alias share both numbers. */
  bindings: Binding[];
  pushConstants: ReflectedVariable[];
  /** By id. */
  specConstants: SpecConstant[];
  /** The variables in workgroup memory. */
  workgroupVariables: ReflectedVariable[];
  /** The variables that stand for descriptor heaps. Absent if there are none. */
  heaps?: DescriptorHeap[];
  /** As declared, without those that they imply. */
  capabilities: string[];
  extensions: string[];
  /** The targets of every `PointerType` and `TypeReference`. None is itself a reference. */
  types: ResolvedType[];
}

/** An entry point, with what it takes, gives and uses. */
export interface EntryPoint {
  name: string;
  /** The execution model: "Vertex", "Fragment", "GLCompute" and so on. */
  stage: string;
  /** After specialization. */
  workgroupSize?: [number, number, number];
  /** For each dimension, the id of the specialization constant that it is, or null. Absent if none is one. */
  workgroupSizeSpecIds?: (number | null)[];
  /** The workgroup memory that it uses. */
  workgroupMemorySize: number;
  /** By location, then the rest in the order of the interface. */
  inputs: InterfaceVariable[];
  outputs: InterfaceVariable[];
  /** The bindings that its code, and the functions that it calls, refer to. */
  bindings: UsedBinding[];
  /** The indices in `Reflection.pushConstants` of the blocks that it uses. */
  pushConstants: number[];
  /** The heaps that its code refers to or its interface lists. Absent if there are none. */
  heaps?: DescriptorHeap["kind"][];
  /**
   * What its interface lists and its code never refers to, by index in the lists of the `Reflection`. Vulkan counts
   * these as used. Absent if there are none.
   */
  untouched?: { bindings: number[]; pushConstants: number[] };
}

/** "none" is a use that touches no contents, such as asking for a length. It needs a descriptor all the same. */
export type Access = "none" | "read" | "write" | "read-write";

/** A binding that an entry point uses, and what its code does with it. Flags are absent unless true. */
export interface UsedBinding {
  /** In `Reflection.bindings`. */
  index: number;
  set: number;
  binding: number;
  name?: string;
  kind: BindingKind;
  access: Access;
  /** It is the target of an atomic operation. */
  atomic?: boolean;
  /** The image or sampler takes part in sampling or gathering with no depth comparison. A fetch is neither. */
  sampled?: boolean;
  /** The image or sampler takes part in a depth comparison. */
  compared?: boolean;
  /** The indices in `Reflection.bindings` of the samplers that an image goes with. Absent if none is known. */
  samplers?: number[];
}

/** What a descriptor holds. */
export type BindingKind =
  | "uniform-buffer"
  | "storage-buffer"
  | "combined-image-sampler"
  | "sampled-image"
  | "storage-image"
  | "sampler"
  | "uniform-texel-buffer"
  | "storage-texel-buffer"
  | "input-attachment"
  | "acceleration-structure"
  | "tensor"
  /** The two images of SPV_QCOM_image_processing. */
  | "weight-image"
  | "block-match-image"
  | "atomic-counter"
  /** Such as a loose uniform of OpenGL that has a binding, or a type that the grammar does not know. */
  | "other";

/** A variable that the application binds, and its place. */
export interface Descriptor {
  /** The result id of the variable. */
  id: number;
  /** 0 if the module gives none, as is `binding`. */
  set: number;
  binding: number;
  /** The variable's name or, if it has none, its block's. */
  name?: string;
  kind: BindingKind;
}

/** A declared descriptor or array of descriptors, with its type. */
export interface Binding extends Descriptor {
  /** How many descriptors: the product of the lengths of its arrays, after specialization. */
  count: number | "unbounded";
  /** Of one descriptor: a struct for a buffer, an image for an image or a combined image sampler. */
  type: ResolvedType;
  /** What its kind and its NonWritable and NonReadable decorations allow. */
  access: Access;
  inputAttachmentIndex?: number;
  /** True if `count` depends on specialization constants. */
  specializable?: boolean;
}

/** A heap of SPV_EXT_descriptor_heap, which the code indexes as it likes. */
export interface DescriptorHeap {
  /** The result id of the variable. */
  id: number;
  name?: string;
  kind: "resource" | "sampler";
  /** Each type that the module's code takes from the heap, once. */
  resources: HeapResource[];
}

/** A descriptor in a heap. For a buffer, `type` is its block. */
export interface HeapResource {
  kind: BindingKind;
  type: ResolvedType;
}

/** A global variable, with the type that it holds. */
export interface ReflectedVariable {
  /** The result id of the variable. */
  id: number;
  /** The variable's name or, if it has none, its block's. */
  name?: string;
  type: ResolvedType;
}

/** The decorations of a stage's input or output, or of a member of one. Flags are absent unless true. */
export interface InterfaceSlot {
  location?: number;
  component?: number;
  /** Such as "Position". */
  builtIn?: string;
  flat?: boolean;
  noPerspective?: boolean;
  centroid?: boolean;
  sample?: boolean;
  patch?: boolean;
  perPrimitive?: boolean;
  perVertex?: boolean;
}

/** A block whose members have the locations takes the lowest of them. */
export interface InterfaceVariable extends ReflectedVariable, InterfaceSlot {
  /** The input of the blend equation that a fragment output feeds. */
  index?: number;
  /** HLSL's, such as "TEXCOORD0". */
  semantic?: string;
}

/** A 64-bit integer that a number cannot hold, an infinity or a NaN is a string: "18446744073709551615", "-Infinity". */
export type SpecValue = boolean | number | string;

/** A specialization constant that the application can set. */
export interface SpecConstant {
  /** Its SpecId. */
  id: number;
  name?: string;
  type: ScalarType;
  /** The module's own value, whatever the `specialization` option says. */
  default: SpecValue;
}

/** A type inside another. `resolveType` turns it into a `ResolvedType`. */
export type ReflectedType = ResolvedType | TypeReference;

/** Any type but a reference. It narrows on `kind`; sizes, offsets and strides are in bytes. */
export type ResolvedType =
  ScalarType | VectorType | MatrixType | ArrayType | StructType | PointerType | ImageType | OpaqueType;

/** Stands for a nested type of hundreds of parts, which would make JSON explode if it were repeated at each use. */
export interface TypeReference {
  kind: "reference";
  size: number;
  /** In `Reflection.types`. */
  index: number;
}

/** A bool, an integer or a float. */
export interface ScalarType {
  kind: "bool" | "int" | "uint" | "float";
  size: number;
  /** In bits; 32 for a bool. */
  width: number;
  /** Of a float that is not one of IEEE 754's, such as "BFloat16KHR". */
  encoding?: string;
}

/** A vector of `count` scalars. */
export interface VectorType {
  kind: "vector";
  size: number;
  element: ScalarType;
  count: number;
}

/** A matrix, as it lies in memory. */
export interface MatrixType {
  kind: "matrix";
  /** `stride` times the number of columns or, if `rowMajor`, of rows. */
  size: number;
  element: ScalarType;
  columns: number;
  rows: number;
  /** The step between columns or, if `rowMajor`, between rows. */
  stride: number;
  rowMajor: boolean;
}

/** An array, of fixed length or not. */
export interface ArrayType {
  kind: "array";
  /** `count` times `stride`; 0 if unbounded. */
  size: number;
  element: ReflectedType;
  /** After specialization. */
  count: number | "unbounded";
  stride: number;
  /** The id of the specialization constant that is its length. */
  countSpecId?: number;
  /** True if its length is a specialization constant, or is computed from some. */
  specializable?: boolean;
}

/** Offsets and strides that the module does not give are those of std430. */
export interface StructType {
  kind: "struct";
  /** Where its last member ends, without padding after it. An unbounded array counts as empty. */
  size: number;
  /** Its result id, which tells structs of one name apart. */
  id: number;
  name?: string;
  members: StructMember[];
}

/** A member, `offset` bytes from the start of its struct. */
export interface StructMember extends InterfaceSlot {
  name?: string;
  offset: number;
  size: number;
  type: ReflectedType;
}

/** A buffer reference, or another pointer. */
export interface PointerType {
  kind: "pointer";
  size: number;
  storageClass: string;
  /** In `Reflection.types`; absent for an untyped pointer. */
  pointee?: number;
  /** The step of pointer arithmetic, if the module gives one. */
  stride?: number;
}

/** An image, with or without its sampler. */
export interface ImageType {
  kind: "image";
  size: 0;
  /** "1D", "2D", "3D", "Cube", "Rect", "Buffer" or "SubpassData". */
  dim: string;
  /** Absent if the sampled type is void. */
  sampledType?: ScalarType;
  /** Whether it is declared as a depth image. */
  depth: boolean;
  arrayed: boolean;
  multisampled: boolean;
  /** Whether it is read and written without a sampler. */
  storage: boolean;
  /** Whether it comes with its sampler. */
  combined: boolean;
  /** Such as "Rgba8", or "Unknown". */
  format: string;
}

/** A sampler, an acceleration structure or any other type with no bytes to see. */
export interface OpaqueType {
  kind: "opaque";
  size: 0;
  /** Its opcode, such as "OpTypeSampler". */
  name: string;
}

/** The type that a reference stands for; any other type is returned as it is. */
export const resolveType = ({ types }: Pick<Reflection, "types">, type: ReflectedType): ResolvedType =>
  type.kind === "reference" ? types[type.index] : type;
