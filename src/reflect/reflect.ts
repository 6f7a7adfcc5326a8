// Puts a reflection together from the scan of a module.
import { inOrder } from "../analysis/in-order.js";
import { Use } from "../analysis/pointer-uses.js";
import type { Specialization } from "../analysis/specialization.js";
import { checkInstructionCount, type Input } from "../binary/input.js";
import { readString } from "../binary/strings.js";
import { MAX_ANALYZED_INSTRUCTIONS } from "../limits.js";
import { isSpecConstant, isUntypedChain, isVariable } from "../spec/classes.js";
import { BuiltIn, Decoration, Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { Constants } from "./constants.js";
import { Types } from "./describe.js";
import { descriptorAt, handleKind, innermost, named } from "./descriptors.js";
import { entryPoints, variableAt } from "./entry-points.js";
import { ACCESS, addUses } from "./entry-uses.js";
import { scanning, spell, type Scan } from "./scan.js";
import type { Binding, BindingKind, Descriptor, DescriptorHeap, HeapResource, Reflection } from "./types.js";
import type { SpecConstant } from "./types.js";

export interface ReflectOptions {
  /**
   * The values that lengths and workgroup sizes are computed from, by id or by name; other constants keep their
   * defaults. An id that the module lacks is ignored, as Vulkan ignores it. A name that it lacks is an error.
   */
  readonly specialization?: Specialization;
}

const isWritable = (kind: BindingKind): boolean =>
  kind.startsWith("storage") || kind === "tensor" || kind === "atomic-counter" || kind === "other";

/** Whether a variable has the decoration, or every member of its block does. */
function isAll(scan: Scan, variable: number, type: number, decoration: Decoration): boolean {
  const at = scan.find(type);
  let all = scan.opOf(type) === Op.TypeStruct && scan.endOf(at) > at + 2;
  for (let w = at + 2; all && w < scan.endOf(at); w++) all = scan.has(scan.notesOfMember(w), decoration);
  return all || scan.has(scan.notesOf(variable), decoration);
}

function bindingOf(scan: Scan, types: Types, constants: Constants, descriptor: Descriptor): Binding {
  const { words } = scan;
  const { id, set, binding, kind, name } = descriptor;
  const notes = scan.notesOf(id);
  const whole = scan.dataType(scan.find(id));
  const element = innermost(scan, whole);
  const reads = isAll(scan, id, element, Decoration.NonReadable) ? Use.None : Use.Read;
  const writes = isWritable(kind) && !isAll(scan, id, element, Decoration.NonWritable) ? Use.Write : Use.None;
  const type = types.of(element);
  const result = named<Binding>({ id, set, binding, kind, count: 1, type, access: ACCESS[reads | writes] }, name);
  for (let array = whole; array !== element; array = words[scan.find(array) + 2]) {
    const length = words[scan.find(array) + 3];
    if (scan.opOf(array) === Op.TypeRuntimeArray) result.count = "unbounded";
    if (result.count === "unbounded") break;
    result.count *= constants.count(length, "an array's length");
    if (isSpecConstant(scan.opOf(length))) result.specializable = true;
  }
  const attachment = scan.value(notes, Decoration.InputAttachmentIndex);
  if (attachment !== undefined) result.inputAttachmentIndex = attachment;
  return result;
}

function specConstants(scan: Scan, types: Types, constants: Constants): SpecConstant[] {
  const found: SpecConstant[] = [];
  for (const at of scan.specConstants) {
    const id = constants.specId(scan.words[at + 2]);
    const type = types.scalar(scan.words[at + 1]);
    if (id === undefined || !type) continue;
    const name = scan.name(scan.notesOf(scan.words[at + 2]));
    found.push(named<SpecConstant>({ id, type, default: constants.defaultAt(at) }, name));
  }
  return inOrder(found, (a, b) => a.id - b.id);
}

/**
 * Describes what a module asks of its application: entry points, descriptors, push constants and specialization
 * constants, with the byte layout of every type. It needs no names, and does not validate. An instruction that the
 * grammar lacks is taken to read and write whatever it may refer to.
 * @throws SpirvError if the input is unreadable, a specialization does not fit, or a length cannot be computed
 * @example
 * const words = assemble(`
 *   OpCapability Shader
 *   OpMemoryModel Logical GLSL450
 *   OpDecorate %sampler DescriptorSet 1
 *   OpDecorate %sampler Binding 2
 *   %type = OpTypeSampler
 *   %pointer = OpTypePointer UniformConstant %type
 *   %sampler = OpVariable %pointer UniformConstant`);
 * const [{ set, binding, kind }] = reflect(words).bindings;
 * assert.deepEqual([set, binding, kind], [1, 2, "sampler"]);
 */
export function reflect(input: Input, options: ReflectOptions = {}): Reflection {
  return scanning(input, (scan, scratch) => {
    const { words } = scan;
    checkInstructionCount([words], MAX_ANALYZED_INSTRUCTIONS, "reflection");
    const constants = new Constants(scan, options.specialization);
    const types = new Types(scan, constants, scratch);
    const reflection: Reflection = {
      entryPoints: entryPoints(scan, types, constants),
      bindings: [],
      pushConstants: [],
      specConstants: specConstants(scan, types, constants),
      workgroupVariables: [],
      capabilities: scan.capabilities.map((at) => spell(OperandKind.Capability, words[at + 1])),
      extensions: scan.extensions.map((at) => readString(words, at + 1)),
      types: [],
    };
    for (const at of scan.variables) {
      const storage: StorageClass = words[at + 3];
      const descriptor = descriptorAt(scan, at);
      if (descriptor) reflection.bindings.push(bindingOf(scan, types, constants, descriptor));
      else if (storage === StorageClass.PushConstant) reflection.pushConstants.push(variableAt(scan, types, at));
      else if (storage === StorageClass.Workgroup) reflection.workgroupVariables.push(variableAt(scan, types, at));
      else if (storage === StorageClass.UniformConstant) {
        const heap = heapAt(scan, at);
        if (heap) (reflection.heaps ??= []).push(heap);
      }
    }
    inOrder(reflection.bindings, (a, b) => a.set - b.set || a.binding - b.binding);
    addUses(scan, types, reflection, scratch);
    if (reflection.heaps) addHeapResources(scan, types, reflection.heaps);
    reflection.types = types.table();
    return reflection;
  });
}

// What a module takes from the descriptor heaps. A heap has no type, so only the code says what is in it.

/** Nothing unless the variable at `at` is a heap. Its `resources` are still to be filled in. */
function heapAt(scan: Scan, at: number): DescriptorHeap | undefined {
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
function addHeapResources(scan: Scan, types: Types, heaps: readonly DescriptorHeap[]): void {
  const [samplers, others] = ["sampler", "resource"].map((kind) => heaps.find((heap) => heap.kind === kind));
  const seen = new Set<string>();
  walkCode(scan, (kind, type) => {
    if (seen.has(`${kind} ${type}`)) return;
    seen.add(`${kind} ${type}`);
    const resource: HeapResource = { kind, type: types.of(type) };
    (kind === "sampler" ? samplers : others)?.resources.push(resource);
  });
}
