// The places that a variable takes, such as locations and built-ins, and what happens when two modules take the same.
// The rules are those of Vulkan's chapter on shader interfaces.
import { Reached } from "../analysis/reached.js";
import { decorationValue, NO_MEMBER, type Attribute } from "../ir/attributes.js";
import { unsignedValue } from "../ir/facts/composite-indices.js";
import { storageClassOf } from "../ir/facts/memory.js";
import { asUntypedVariableKHR } from "../ir/generated/operands.js";
import { bodyOf, resolve, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { isBlock, laneCount, pointeeOf, viewOf, widthOf, withoutArrays } from "../ir/types.js";
import { isGlobalVariable, typeOf } from "../ir/values.js";
import { eachNode } from "../ir/walk.js";
import { isExtInst } from "../spec/classes.js";
import { BuiltIn, Capability, Decoration, ExecutionModel, Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName, opName } from "../spec/names.js";
import { printable } from "../text/printable.js";
import { FirstEquals, referencesOf, replace } from "./equal-globals.js";
import type { LinkProblem } from "./error.js";

/** No device has this many locations or attachments. It also bounds the walk of types that share parts. */
const MAX_PLACES = 256;

const has = (node: Node, kind: Decoration): boolean => node.decorations.some((it) => it.kind === kind);

/** The element and length of an array. Any other type counts as one of itself, and an unknown length as 1. */
function elementsOf(type: Node): { element: Node; count: number } {
  const view = viewOf(type);
  if (view.kind !== "array") return { element: type, count: 1 };
  const count = view.length ? unsignedValue(view.length) : 1;
  return { element: view.element, count: count === Infinity ? 1 : Math.min(count, MAX_PLACES) };
}

/** What a variable holds. An untyped one may not say. */
const dataOf = (variable: Node): Node =>
  (variable.op === Op.Variable ? pointeeOf(typeOf(variable)) : asUntypedVariableKHR(variable).dataType) ??
  typeOf(variable);

/** The scalars and vectors of a type, in order, each as its number of components and their width in bytes. */
function vectorsIn(root: Node): [count: number, bytes: number][] {
  const found: [number, number][] = [];
  const stack = [resolve(root)];
  const repeat = (part: Node, count: number): number => stack.push(...new Array<Node>(count).fill(part));
  for (let type, steps = 0; steps++ < 2 * MAX_PLACES && (type = stack.pop());) {
    const view = viewOf(type);
    if (view.kind === "struct") stack.push(...view.members.slice(0, MAX_PLACES).reverse());
    else if (view.kind === "matrix") repeat(view.column, Math.min(view.columns, MAX_PLACES));
    else if (view.kind === "array") repeat(view.element, elementsOf(type).count);
    else found.push([Math.min(laneCount(type), 4), Math.min(widthOf(type) || 32, 64) / 8]);
  }
  return found;
}

/** Whether the outermost array runs over vertices or primitives, and so takes no locations. */
function isArrayed(variable: Node, model: ExecutionModel): boolean {
  if (storageClassOf(variable) === StorageClass.Input && has(variable, Decoration.PerVertexKHR)) return true;
  if (has(variable, Decoration.Patch)) return false;
  if (model === ExecutionModel.TessellationControl) return true;
  return storageClassOf(variable) === StorageClass.Input
    ? model === ExecutionModel.TessellationEvaluation || model === ExecutionModel.Geometry
    : model === ExecutionModel.MeshEXT || model === ExecutionModel.MeshNV;
}

function* locations(variable: Node, data: Node, side: string): Generator<string, void> {
  const index = decorationValue(variable, Decoration.Index) ? " at index 1" : "";
  const stream = decorationValue(variable, Decoration.Stream);
  const patch = has(variable, Decoration.Patch) || has(data, Decoration.Patch) ? "patch " : "";
  const suffix = index + (stream ? ` of stream ${stream}` : "");
  const isStruct = data.op === Op.TypeStruct;
  let location = decorationValue(variable, Decoration.Location);
  for (const [member, type] of (isStruct ? data.args.slice(0, MAX_PLACES) : [data]).entries()) {
    location = (isStruct ? decorationValue(data, Decoration.Location, member) : undefined) ?? location;
    if (location === undefined) continue;
    const first = decorationValue(isStruct ? data : variable, Decoration.Component, isStruct ? member : NO_MEMBER) ?? 0;
    for (const [count, bytes] of vectorsIn(type)) {
      const end = (first & 3) + count * Math.ceil(bytes / 4);
      for (let at = first & 3; at < end; at++)
        yield `component ${at & 3} of the ${patch}${side} location ${location + (at >> 2)}${suffix}`;
      location += Math.ceil(end / 4);
    }
  }
}

function* builtIns(variable: Node, data: Node, side: string): Generator<string, void> {
  data = withoutArrays(data);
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
    const buffer =
      decorationValue(holder, Decoration.XfbBuffer, member) ?? decorationValue(variable, Decoration.XfbBuffer);
    let offset = decorationValue(holder, Decoration.Offset, member);
    if (buffer === undefined || offset === undefined) continue;
    for (const [count, bytes] of vectorsIn(type))
      for (let i = 0; i < count; i++, offset += bytes) yield `offset ${offset} of transform feedback buffer ${buffer}`;
  }
}

/** A depth and a stencil aspect may share an index. The first is read as floats and the second as integers. */
function* attachments(variable: Node, data: Node): Generator<string, void> {
  const first = decorationValue(variable, Decoration.InputAttachmentIndex);
  if (first === undefined) return;
  const { element, count } = elementsOf(data);
  const image = viewOf(element);
  const aspect = image.kind === "image" && image.sampledType.op === Op.TypeInt ? "integers" : "floats";
  for (let i = 0; i < count; i++) yield `the ${aspect} of input attachment ${first + i}`;
}

/** Each place as a message names it. */
function* placesOf(variable: Node, model: ExecutionModel, { dialect }: Program): Generator<string, void> {
  const storageClass = storageClassOf(variable);
  const className = enumName(OperandKind.StorageClass, storageClass);
  const data = dataOf(variable);
  switch (storageClass) {
    case StorageClass.Input:
    case StorageClass.Output: {
      const side = storageClass === StorageClass.Input ? "input" : "output";
      const one = isArrayed(variable, model) ? elementsOf(data).element : data;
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
      const location = decorationValue(variable, Decoration.Location);
      if (location !== undefined && dialect.capabilities.has(Capability.RayTracingNV))
        yield `the ${className} location ${location}`;
    }
  }
}

/** Whether every equal declaration stands for the same memory, even if an entry point may have several. */
function isSharedMemory(variable: Node): boolean {
  if (storageClassOf(variable) === StorageClass.Workgroup) return isBlock(dataOf(variable));
  const builtIn = decorationValue(variable, Decoration.BuiltIn);
  const isHeap = builtIn === BuiltIn.ResourceHeapEXT || builtIn === BuiltIn.SamplerHeapEXT;
  return isHeap || storageClassOf(variable) === StorageClass.PushConstant || has(variable, Decoration.Binding);
}

// Merges the copies of a variable that one entry point reaches, and reports those that differ but take the same place.
// Modules that include one header each declare its variables, and an entry point that calls across them reaches every copy.

function reachedVariables(program: Program): Reached<Node, Node> {
  const uses = new Map<Node, Node[]>();
  for (const fn of program.functions) {
    const used = new Set<Node>();
    eachNode(bodyOf(fn).nodes, ({ op, args }) => {
      for (const arg of args.map(resolve))
        if (arg.op === Op.Function ? !isExtInst(op) : isGlobalVariable(arg)) used.add(arg);
    });
    uses.set(fn, [...used]);
  }
  return new Reached(
    (fn) => uses.get(fn)?.filter(({ op }) => op === Op.Function) ?? [],
    (fn) => uses.get(fn)?.filter(isGlobalVariable) ?? [],
  );
}

/**
 * Merges the equal copies that one entry point reaches. Those of separate entry points stay apart, and keep their names.
 * @returns the variables that differ, and yet take the same place
 */
export function mergeSharedVariables(program: Program, fileOf: (node: Node) => string): LinkProblem[] {
  const problems: LinkProblem[] = [];
  const reached = reachedVariables(program);
  const describe = (variable: Node): string => `${fileOf(variable)} has ${declarationText(variable)}`;
  for (const { fn, model, name, interface: listed } of program.entryPoints) {
    const isOwn = (variable: Node): boolean => fileOf(variable) === fileOf(fn);
    const firsts = new FirstEquals();
    const owners = new Map<string, Node>();
    for (const variable of new Set([...reached.from(resolve(fn), new Set(listed))].map(resolve))) {
      if (!isGlobalVariable(variable)) continue;
      const places = [...placesOf(variable, model, program)];
      if (places.length === 0 && !isSharedMemory(variable)) continue;
      const first = firsts.of(variable, referencesOf(variable));
      if (first !== variable) {
        replace(variable, first);
        continue;
      }
      // A clash within the entry point's own module is no doing of the link.
      const taken = places.find((place) => owners.has(place) && !(isOwn(variable) && isOwn(owners.get(place)!)));
      if (taken !== undefined) {
        const both = `${describe(owners.get(taken)!)}, but ${describe(variable)}`;
        const message = printable(`the entry point "${name}" would have ${taken} twice: ${both}`);
        problems.push({ code: "link/interface-clash", message });
      }
      for (const place of places) if (!owners.has(place)) owners.set(place, variable);
    }
  }
  program.globals = program.globals.filter(({ replacement }) => replacement === null);
  for (const entryPoint of program.entryPoints) entryPoint.interface = [...new Set(entryPoint.interface.map(resolve))];
  return problems;
}

// Spells types and variables for the messages of a failed link.

/** How many types one message spells out; types that share parts can unfold exponentially. */
const MAX_TYPES = 64;

function attributeText({ member, kind, literals }: Attribute): string {
  const words = [enumName(OperandKind.Decoration, kind) ?? kind, ...literals].join(" ");
  return member === NO_MEMBER ? ` [${words}]` : ` [member ${member}: ${words}]`;
}

/** A type on one line, with its layout. */
export function typeText(type: Node): string {
  const open = new Set<Node>();
  let left = MAX_TYPES;
  function text(operand: Node): string {
    const node = resolve(operand);
    if (open.has(node) || left-- <= 0) return "...";
    open.add(node);
    const parts = node.args.map(text);
    open.delete(node);
    return shapeText(node, parts) + node.decorations.slice(0, MAX_TYPES).map(attributeText).join("");
  }
  return text(type);
}

function shapeText(node: Node, parts: string[]): string {
  const { op, literals } = node;
  const view = viewOf(node);
  if (view.kind === "int") return `${view.isSigned ? "s" : "u"}${view.width}`;
  if (view.kind === "float" && view.encoding === undefined) return `f${view.width}`;
  if (view.kind === "function") return `fn(${parts.slice(1).join(", ")}) -> ${parts[0]}`;
  if (view.kind === "pointer" && view.pointee)
    return `Pointer<${enumName(OperandKind.StorageClass, view.storageClass)}, ${parts[0]}>`;
  if (op === Op.Constant && literals.length === 1) return String(unsignedValue(node));
  const operands = [...parts, ...literals];
  return opName(op).replace(/^Op(Type)?/, "") + (operands.length > 0 ? `<${operands.join(", ")}>` : "");
}

/** A variable's name, type and decorations. */
function declarationText(variable: Node): string {
  const { name, decorations } = variable;
  const attributes = decorations.slice(0, MAX_TYPES).map(attributeText).join("");
  return `${name ? `"${name}", ` : ""}${typeText(typeOf(variable))}${attributes}`;
}
