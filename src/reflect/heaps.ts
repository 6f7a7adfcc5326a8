// What a module takes from the descriptor heaps. A heap has no type, so only the code says what is in it.
import { isUntypedChain, isVariable } from "../spec/classes.js";
import { BuiltIn, Decoration, Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import type { Types } from "./describe.js";
import { handleKind, named } from "./descriptors.js";
import type { Scan } from "./scan.js";
import type { BindingKind, DescriptorHeap, HeapResource } from "./types.js";

/** Nothing unless the variable at `at` is a heap. Its `resources` are still to be filled in. */
export function heapAt(scan: Scan, at: number): DescriptorHeap | undefined {
  const id = scan.words[at + 2];
  const notes = scan.notesOf(id);
  const builtIn = scan.value(notes, Decoration.BuiltIn);
  if (builtIn !== BuiltIn.ResourceHeapEXT && builtIn !== BuiltIn.SamplerHeapEXT) return undefined;
  const kind = builtIn === BuiltIn.SamplerHeapEXT ? "sampler" : "resource";
  return named<DescriptorHeap>({ id, kind, resources: [] }, scan.name(notes));
}

/** The word of the pointer that an instruction sees as a type, and the word of that type. */
function viewBy(op: Op): [pointer: number, type: number] | undefined {
  if (op === Op.Load) return [3, 1];
  const namesType = isUntypedChain(op) || op === Op.UntypedArrayLengthKHR || op === Op.UntypedImageTexelPointerEXT;
  return namesType ? [4, 3] : undefined;
}

/** Calls `take` for each descriptor that the code takes from a heap, with the type that it sees there. */
function walkCode(scan: Scan, take: (kind: BindingKind, type: number) => void): void {
  const { words, walker } = scan;
  const pointerTypeOf = (id: number): number => scan.find(words[scan.find(id) + 1]);
  function takeBuffer(pointerType: number, type: number): void {
    const storage: StorageClass = words[pointerType + 2];
    const isUniform = storage === StorageClass.Uniform && !scan.has(scan.notesOf(type), Decoration.BufferBlock);
    take(isUniform ? "uniform-buffer" : "storage-buffer", type);
  }
  /** The pointers into variables that are not heaps. One that is a parameter may point anywhere. */
  const elsewhere = new Set(scan.variables.filter((at) => !heapAt(scan, at)).map((at) => words[at + 2]));
  for (let at = scan.code, end; at < words.length; at = end) {
    end = walker.step(at);
    const op = scan.opAt(at);
    const resultType = walker.kinds[at + 1] === OperandKind.IdResultType ? scan.opOf(words[at + 1]) : Op.Nop;
    if (op === Op.BufferPointerEXT && resultType === Op.TypePointer) {
      const pointerType = scan.find(words[at + 1]);
      takeBuffer(pointerType, words[pointerType + 3]);
    }
    const view = viewBy(op);
    const pointer = view ? words[at + view[0]] : op === Op.CopyObject ? words[at + 3] : 0;
    if (isVariable(op) || (resultType === Op.TypeUntypedPointerKHR && elsewhere.has(pointer)))
      elsewhere.add(words[at + 2]);
    if (!view || elsewhere.has(pointer) || scan.opAt(pointerTypeOf(pointer)) !== Op.TypeUntypedPointerKHR) continue;
    const type = words[at + view[1]];
    const storage: StorageClass = words[pointerTypeOf(pointer) + 2];
    if (storage === StorageClass.UniformConstant) {
      const kind = handleKind(scan, type);
      if (kind !== "other") take(kind, type);
    } else if (storage === StorageClass.Uniform || storage === StorageClass.StorageBuffer) {
      const isWhole = scan.opOf(pointer) === Op.BufferPointerEXT || scan.has(scan.notesOf(type), Decoration.Block);
      if (isWhole) takeBuffer(pointerTypeOf(pointer), type);
    }
  }
}

/** Fills in the `resources`. Where several variables stand for one heap, the first gets them. */
export function addHeapResources(scan: Scan, types: Types, heaps: readonly DescriptorHeap[]): void {
  const [samplers, others] = ["sampler", "resource"].map((kind) => heaps.find((heap) => heap.kind === kind));
  const seen = new Set<string>();
  walkCode(scan, (kind, type) => {
    if (seen.has(`${kind} ${type}`)) return;
    seen.add(`${kind} ${type}`);
    const resource: HeapResource = { kind, type: types.of(type) };
    (kind === "sampler" ? samplers : others)?.resources.push(resource);
  });
}
