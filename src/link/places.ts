// What a variable takes of the things that an entry point has only once, by Vulkan's chapter on shader interfaces.
import { findDecoration, NO_MEMBER } from "../ir/attributes.js";
import { unsignedValue } from "../ir/facts/composite-indices.js";
import { resolve, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { BuiltIn, Capability, Decoration, ExecutionModel, Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName } from "../spec/names.js";

/** No device has this many locations or attachments. It also bounds the walk of types that share parts. */
const MAX_PLACES = 256;

function valueOf({ decorations }: Node, kind: Decoration, member = NO_MEMBER): number | undefined {
  const found = decorations.find((it) => it.kind === kind && it.member === member);
  return found && (found.literals[0] ?? 0);
}

const has = (node: Node, kind: Decoration): boolean => node.decorations.some((it) => it.kind === kind);

const isArray = ({ op }: Node): boolean => op === Op.TypeArray || op === Op.TypeRuntimeArray;

/** An array whose length is not known yet has at least one element. */
function lengthOf({ op, args }: Node): number {
  const length = op === Op.TypeArray ? unsignedValue(resolve(args[1])) : 1;
  return length === Infinity ? 1 : length;
}

/** What a variable holds. An untyped one may not say. */
const dataOf = (variable: Node): Node =>
  resolve((variable.op === Op.Variable ? resolve(variable.type!).args[0] : variable.args[0]) ?? variable.type!);

/** The scalars and vectors of a type, in order, each as its number of components and their width in bytes. */
function vectorsIn(root: Node): [count: number, bytes: number][] {
  const found: [number, number][] = [];
  const stack = [root];
  for (let type, steps = 0; steps++ < 2 * MAX_PLACES && (type = stack.pop());) {
    const { op, args, literals } = resolve(type);
    if (op === Op.TypeStruct) stack.push(...args.slice(0, MAX_PLACES).reverse());
    else if (op === Op.TypeMatrix || op === Op.TypeArray) {
      const count = op === Op.TypeMatrix ? literals[0] : lengthOf(resolve(type));
      for (let i = Math.min(count, MAX_PLACES); i > 0; i--) stack.push(args[0]);
    } else {
      const isVector = op === Op.TypeVector;
      const scalar = isVector ? resolve(args[0]) : resolve(type);
      const bits = scalar.op === Op.TypeInt || scalar.op === Op.TypeFloat ? scalar.literals[0] : 32;
      found.push([isVector ? Math.min(literals[0], 4) : 1, Math.min(bits, 64) / 8]);
    }
  }
  return found;
}

/** Whether the outermost array runs over vertices or primitives, and so takes no locations. */
function isArrayed(variable: Node, model: ExecutionModel): boolean {
  if (variable.literals[0] === StorageClass.Input && has(variable, Decoration.PerVertexKHR)) return true;
  if (has(variable, Decoration.Patch)) return false;
  if (model === ExecutionModel.TessellationControl) return true;
  return variable.literals[0] === StorageClass.Input
    ? model === ExecutionModel.TessellationEvaluation || model === ExecutionModel.Geometry
    : model === ExecutionModel.MeshEXT || model === ExecutionModel.MeshNV;
}

function* locations(variable: Node, data: Node, side: string): Generator<string, void> {
  const index = valueOf(variable, Decoration.Index) ? " at index 1" : "";
  const stream = valueOf(variable, Decoration.Stream);
  const patch = has(variable, Decoration.Patch) || has(data, Decoration.Patch) ? "patch " : "";
  const suffix = index + (stream ? ` of stream ${stream}` : "");
  const isStruct = data.op === Op.TypeStruct;
  let location = valueOf(variable, Decoration.Location);
  for (const [member, type] of (isStruct ? data.args.slice(0, MAX_PLACES) : [data]).entries()) {
    location = (isStruct ? valueOf(data, Decoration.Location, member) : undefined) ?? location;
    if (location === undefined) continue;
    const first = valueOf(isStruct ? data : variable, Decoration.Component, isStruct ? member : NO_MEMBER) ?? 0;
    for (const [count, bytes] of vectorsIn(type)) {
      const end = (first & 3) + count * Math.ceil(bytes / 4);
      for (let at = first & 3; at < end; at++)
        yield `component ${at & 3} of the ${patch}${side} location ${location + (at >> 2)}${suffix}`;
      location += Math.ceil(end / 4);
    }
  }
}

function* builtIns(variable: Node, data: Node, side: string): Generator<string, void> {
  while (isArray(data)) data = resolve(data.args[0]);
  for (const { kind, literals } of [...variable.decorations, ...data.decorations])
    if (kind === Decoration.BuiltIn) yield `the ${side} built-in ${enumName(OperandKind.BuiltIn, literals[0])}`;
  if (!has(data, Decoration.BuiltIn)) return;
  const perPrimitive = has(variable, Decoration.PerPrimitiveEXT) || has(data, Decoration.PerPrimitiveEXT);
  yield `the ${side} block of ${perPrimitive ? "per-primitive " : ""}built-ins`;
}

/** The words that an output is captured to by transform feedback. */
function* captures(variable: Node, data: Node): Generator<string, void> {
  const own = { type: data, holder: variable, member: NO_MEMBER };
  const members = data.op === Op.TypeStruct ? data.args.slice(0, MAX_PLACES) : [];
  for (const { type, holder, member } of [own, ...members.map((type, member) => ({ type, holder: data, member }))]) {
    const buffer = valueOf(holder, Decoration.XfbBuffer, member) ?? valueOf(variable, Decoration.XfbBuffer);
    let offset = valueOf(holder, Decoration.Offset, member);
    if (buffer === undefined || offset === undefined) continue;
    for (const [count, bytes] of vectorsIn(type))
      for (let i = 0; i < count; i++, offset += bytes) yield `offset ${offset} of transform feedback buffer ${buffer}`;
  }
}

/** A depth and a stencil aspect may share an index. The first is read as floats and the second as integers. */
function* attachments(variable: Node, data: Node): Generator<string, void> {
  const first = valueOf(variable, Decoration.InputAttachmentIndex);
  if (first === undefined) return;
  const image = isArray(data) ? resolve(data.args[0]) : data;
  const aspect = image.args[0]?.op === Op.TypeInt ? "integers" : "floats";
  for (let i = 0; i < Math.min(lengthOf(data), MAX_PLACES); i++) yield `the ${aspect} of input attachment ${first + i}`;
}

/** Each place as a message names it. */
export function* placesOf(variable: Node, model: ExecutionModel, { dialect }: Program): Generator<string, void> {
  const storageClass: StorageClass = variable.literals[0];
  const className = enumName(OperandKind.StorageClass, storageClass);
  const data = dataOf(variable);
  switch (storageClass) {
    case StorageClass.Input:
    case StorageClass.Output: {
      const side = storageClass === StorageClass.Input ? "input" : "output";
      const one = isArray(data) && isArrayed(variable, model) ? resolve(data.args[0]) : data;
      yield* builtIns(variable, data, side);
      yield* locations(variable, one, side);
      if (storageClass === StorageClass.Output) yield* captures(variable, one);
      if (has(variable, Decoration.PerTaskNV) || has(data, Decoration.PerTaskNV)) yield `the ${side} task block`;
      return;
    }
    case StorageClass.TileImageEXT:
      return yield* locations(variable, data, "tile image");
    case StorageClass.UniformConstant:
      return yield* attachments(variable, data);
    case StorageClass.PushConstant:
      if (!dialect.capabilities.has(Capability.PushConstantBanksNV)) yield "the push constant block";
      return;
    case StorageClass.TaskPayloadWorkgroupEXT:
    case StorageClass.HitAttributeKHR:
    case StorageClass.IncomingRayPayloadKHR:
    case StorageClass.IncomingCallableDataKHR:
    case StorageClass.ShaderRecordBufferKHR:
      yield `the ${className} variable`;
      return;
    case StorageClass.RayPayloadKHR:
    case StorageClass.CallableDataKHR: {
      // Only the instructions of the older extension find these by their location.
      const location = valueOf(variable, Decoration.Location);
      if (location !== undefined && dialect.capabilities.has(Capability.RayTracingNV))
        yield `the ${className} location ${location}`;
    }
  }
}

/** Whether every equal declaration stands for the same memory, even if an entry point may have several. */
export function isSharedMemory(variable: Node): boolean {
  if (variable.literals[0] === StorageClass.Workgroup) return has(dataOf(variable), Decoration.Block);
  const builtIn = findDecoration(variable, Decoration.BuiltIn)?.literals[0];
  const isHeap = builtIn === BuiltIn.ResourceHeapEXT || builtIn === BuiltIn.SamplerHeapEXT;
  return isHeap || variable.literals[0] === StorageClass.PushConstant || has(variable, Decoration.Binding);
}
