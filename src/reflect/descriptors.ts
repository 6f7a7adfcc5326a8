// Which variables are descriptors, and of what kind.
import type { Input } from "../binary/input.js";
import { Decoration, Dim, Op, StorageClass } from "../spec/generated/enums.js";
import { scanning, type Scan } from "./scan.js";
import type { BindingKind, Descriptor } from "./types.js";

/** The type inside any depth of arrays. */
export function innermost(scan: Scan, type: number): number {
  for (let op = scan.opOf(type); op === Op.TypeArray || op === Op.TypeRuntimeArray; op = scan.opOf(type)) {
    const element = scan.words[scan.find(type) + 2];
    // Only a malformed module declares an element after its array, and it might loop.
    if (scan.find(element) >= scan.find(type)) break;
    type = element;
  }
  return type;
}

/** The name of the variable at `at` or, if it has none, of its block. */
export function variableName(scan: Scan, at: number): string | undefined {
  const own = scan.name(scan.notesOf(scan.words[at + 2]));
  if (own !== undefined) return own;
  const type = innermost(scan, scan.dataType(at));
  return scan.opOf(type) === Op.TypeStruct ? scan.name(scan.notesOf(type)) : undefined;
}

export function handleKind(scan: Scan, type: number): BindingKind {
  const { words } = scan;
  const op = scan.opOf(type);
  if (op === Op.TypeSampler) return "sampler";
  if (op === Op.TypeAccelerationStructureKHR) return "acceleration-structure";
  if (op === Op.TypeTensorARM) return "tensor";
  const image = op === Op.TypeSampledImage ? words[scan.find(type) + 2] : type;
  if (scan.opOf(image) !== Op.TypeImage) return "other";
  const dim: Dim = words[scan.find(image) + 3];
  const isStorage = words[scan.find(image) + 7] === 2;
  if (dim === Dim.Buffer) return isStorage ? "storage-texel-buffer" : "uniform-texel-buffer";
  if (dim === Dim.SubpassData) return "input-attachment";
  return image !== type ? "combined-image-sampler" : isStorage ? "storage-image" : "sampled-image";
}

function kindOf(scan: Scan, at: number): BindingKind | undefined {
  const storage: StorageClass = scan.words[at + 3];
  switch (storage) {
    case StorageClass.StorageBuffer:
      return "storage-buffer";
    case StorageClass.AtomicCounter:
      return "atomic-counter";
    case StorageClass.Uniform: {
      const block = scan.notesOf(innermost(scan, scan.dataType(at)));
      return scan.has(block, Decoration.BufferBlock) ? "storage-buffer" : "uniform-buffer";
    }
    case StorageClass.UniformConstant:
    case StorageClass.TileAttachmentQCOM: {
      const kind = handleKind(scan, innermost(scan, scan.dataType(at)));
      if (kind !== "sampled-image") return kind;
      const notes = scan.notesOf(scan.words[at + 2]);
      if (scan.has(notes, Decoration.WeightTextureQCOM)) return "weight-image";
      return scan.has(notes, Decoration.BlockMatchTextureQCOM) ? "block-match-image" : kind;
    }
    default:
      return undefined;
  }
}

/** Nothing unless the variable at `at` is a descriptor. */
export function descriptorAt(scan: Scan, at: number): Descriptor | undefined {
  const kind = kindOf(scan, at);
  if (!kind) return undefined;
  const id = scan.words[at + 2];
  const notes = scan.notesOf(id);
  const binding = scan.value(notes, Decoration.Binding);
  if (binding === undefined && (kind === "other" || scan.has(notes, Decoration.BuiltIn))) return undefined;
  const set = scan.value(notes, Decoration.DescriptorSet) ?? 0;
  return named<Descriptor>({ id, set, binding: binding ?? 0, kind }, variableName(scan, at));
}

/** Leaves `name` out if there is none, so that the value equals its JSON. */
export function named<T extends { name?: string }>(value: T, name: string | undefined): T {
  if (name !== undefined) value.name = name;
  return value;
}

/** A module's descriptors in the order of their declarations. It reads no function and lays out no type. */
export const listDescriptors = (input: Input): Descriptor[] =>
  scanning(input, (scan) => scan.variables.flatMap((at) => descriptorAt(scan, at) ?? []));
