// Gives each element of an array of descriptors a variable of its own, since WebGPU has no such arrays. Where the index
// is not a constant, the instruction that uses the descriptor goes into a switch.
//
//   color = texture(maps[i], at);    →    switch (i) { case 0: color = texture(maps_0, at); default: …(maps_1, at); }
//
// It leaves arrays inside buffers alone, and makes no variable for an element that no index can choose.
import { withArgs } from "../../../ir/clone.js";
import { constantValue } from "../../../ir/constants.js";
import { onlyDescribes } from "../../../ir/facts/debug-info.js";
import { baseOf, isAccessChain, isBufferClass } from "../../../ir/facts/memory.js";
import { asAccessChain } from "../../../ir/generated/operands.js";
import { addVariable, NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf, EMPTY, resolve, type Node } from "../../../ir/nodes.js";
import { isArrayType, isHandleType, pointeeOf, viewAs, withoutArrays } from "../../../ir/types.js";
import { typeOf, variableStorageClass } from "../../../ir/values.js";
import { rewriteNodes } from "../../../ir/walk.js";
import { MAX_DESCRIPTOR_CASES, MAX_INDEXES } from "../../../limits.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation, WgslPass } from "../../translation.js";
import { decorationsOfElement } from "../bindings/slots.js";
import { abandon } from "./emitter.js";

export const splitDescriptorArrays: WgslPass = (translation) => {
  const { survey } = translation;
  if (!survey.hasAnyFrom(Op.TypeArray, Op.TypeRuntimeArray)) return;
  let splitter: Splitter | undefined;
  for (const [fn, { variables }] of survey.functions)
    if (variables.some(isDescriptorArray)) (splitter ??= new Splitter(translation)).run(fn);
  if (splitter) translation.forgetSurvey();
};

function isDescriptorArray(node: Node): boolean {
  if (node.op !== Op.Variable) return false;
  const storageClass = variableStorageClass(node);
  if (storageClass !== StorageClass.UniformConstant && !isBufferClass(storageClass)) return false;
  const type = pointeeOf(typeOf(node));
  if (type === undefined || !isArrayType(type)) return false;
  return isBufferClass(storageClass) || isHandleType(withoutArrays(type));
}

/** A way from an array of descriptors to a pointer or a handle. */
interface Path {
  readonly array: Node;
  /** Of all its access chains. The first choose the descriptor. */
  readonly indexes: readonly Node[];
}

/** The length of each level of an array, outermost first; nothing where it has no fixed one. */
function lengthsOf(array: Node): (number | undefined)[] {
  const lengths = [];
  for (let type = pointeeOf(typeOf(array))!; isArrayType(type);) {
    const { element, length } = viewAs(type, "array");
    lengths.push(length && (Number(constantValue(length)) || undefined));
    type = element;
  }
  return lengths;
}

/** Past this, an element's number no longer fits beside its binding. */
const MAX_ELEMENT = 2 ** 19;

class Splitter {
  /** Pointers into arrays of descriptors. */
  private readonly paths = new Map<Node, Path>();
  /** Handles that come from such pointers. These and the pointers are made anew for each use. */
  private readonly handles = new Set<Node>();
  private readonly elements = new Map<string, Node>();
  private casesLeft = MAX_DESCRIPTOR_CASES;

  constructor(private readonly translation: Translation) {}

  run(fn: Node): void {
    rewriteNodes(bodyOf(fn), (node) => {
      if (!node.args.some((arg) => this.isDerived(resolve(arg)))) return undefined;
      return onlyDescribes(node) || this.derive(node) ? EMPTY : this.rewriteUse(node);
    });
  }

  private pathOf(pointer: Node): Path | undefined {
    return isDescriptorArray(pointer) ? { array: pointer, indexes: EMPTY } : this.paths.get(pointer);
  }

  private isDerived(value: Node): boolean {
    return this.handles.has(value) || this.pathOf(value) !== undefined;
  }

  /** Notes a node that only passes a descriptor on. */
  private derive(node: Node): boolean {
    const { op } = node;
    const path = this.pathOf(baseOf(node));
    if (op === Op.CopyObject) {
      node.replacement = baseOf(node);
    } else if (path && isAccessChain(op) && path.indexes.length < MAX_INDEXES) {
      this.paths.set(node, { array: path.array, indexes: [...path.indexes, ...asAccessChain(node).indexes] });
    } else if (op === Op.Image && baseOf(node).op === Op.SampledImage) {
      node.replacement = baseOf(baseOf(node));
    } else if ((op === Op.Load || op === Op.Image || op === Op.SampledImage) && isHandleType(typeOf(node))) {
      this.handles.add(node);
    } else {
      return false;
    }
    return true;
  }

  private rewriteUse(node: Node): readonly Node[] {
    const { translation } = this;
    // Each index that is not a constant, with how many values it can have.
    const choices = new Map<Node, number>();
    const sources = new Set(node.args.map(resolve));
    for (const source of sources) {
      if (this.handles.has(source)) for (const arg of source.args) sources.add(resolve(arg));
      const path = this.pathOf(source);
      const problem = path && addChoices(path, choices);
      if (problem)
        return abandon(translation, node, problem, "give the array a fixed length, and use one element at a time");
    }
    if (node.control !== null || node.target !== null || sources.size > MAX_INDEXES)
      return abandon(translation, node, "WGSL cannot pass a descriptor between blocks", "optimize the module first");
    if (choices.size > 0) this.casesLeft -= [...choices.values()].reduce((a, b) => a * b);
    if (choices.size > MAX_CHOICES || (choices.size > 0 && this.casesLeft < 0))
      return abandon(
        translation,
        node,
        "WebGPU has no arrays of descriptors, and these are too long for a switch",
        "use an array texture or one buffer",
      );

    const b = new NodeBuilder(translation.program, [], node.loc);
    const [result] = this.choose(b, node, [...choices], new Map());
    if (result) {
      result.name = node.name;
      node.replacement = result;
    }
    return b.nodes;
  }

  /** Emits `use` for each value of the indexes that are not yet `chosen`. The last element serves for any out of range. */
  private choose(b: NodeBuilder, use: Node, choices: readonly [Node, number][], chosen: Map<Node, number>): Node[] {
    const types = use.type === null ? [] : [typeOf(use)];
    if (choices.length === 0) {
      const copy = this.copy(b, use, chosen);
      return types.map(() => copy);
    }
    const [[index, count], ...rest] = choices;
    const body = (value: number) => (inner: NodeBuilder) => this.choose(inner, use, rest, chosen.set(index, value));
    if (count === 1) return body(0)(b);
    const cases = Array.from({ length: count }, (_, value) =>
      value === count - 1 ? { isDefault: true, body: body(value) } : { values: [value], body: body(value) },
    );
    return b.switch(index, types, cases);
  }

  private copy(b: NodeBuilder, node: Node, chosen: Map<Node, number>): Node {
    const args = node.args.map(resolve).map((arg) => {
      const path = this.pathOf(arg);
      return path ? this.pointer(b, path, arg, chosen) : this.handles.has(arg) ? this.copy(b, arg, chosen) : arg;
    });
    return b.add(withArgs(b.program, node, args));
  }

  private pointer(b: NodeBuilder, { array, indexes }: Path, original: Node, chosen: Map<Node, number>): Node {
    const lengths = lengthsOf(array);
    const element = lengths.reduce<number>((outer, length = MAX_ELEMENT, level) => {
      const value = chosen.get(indexes[level]) ?? Number(constantValue(indexes[level]));
      return outer * length + Math.max(0, Math.min(value, length - 1));
    }, 0);
    const variable = this.element(array, element);
    const rest = indexes.slice(lengths.length);
    return rest.length === 0 ? variable : b.emit(Op.AccessChain, typeOf(original), [variable, ...rest]);
  }

  private element(array: Node, element: number): Node {
    const key = `${array.index}:${element}`;
    let variable = this.elements.get(key);
    if (variable) return variable;
    const type = withoutArrays(pointeeOf(typeOf(array))!);
    variable = addVariable(this.translation.program, variableStorageClass(array), type, {
      name: array.name && `${array.name}[${element}]`,
      decorations: decorationsOfElement(array, element),
    });
    variable.wordOffset = array.wordOffset;
    this.elements.set(key, variable);
    return variable;
  }
}

/** How deep the switches for one instruction may nest. */
const MAX_CHOICES = 8;

/** Returns what stands in the way, if anything does. */
function addChoices({ array, indexes }: Path, choices: Map<Node, number>): string | undefined {
  const lengths = lengthsOf(array);
  if (indexes.length < lengths.length) return "WebGPU has no arrays of descriptors, and this one is used as a whole";
  if (lengths.reduce<number>((count, length = MAX_ELEMENT) => count * length, 1) > MAX_ELEMENT)
    return "WebGPU has no arrays of descriptors, and this one is too long to split";
  for (const [level, length] of lengths.entries()) {
    const index = indexes[level];
    if (constantValue(index) !== undefined) continue;
    if (length === undefined) return "WebGPU has no unbounded arrays of descriptors";
    choices.set(index, Math.max(length, choices.get(index) ?? 0));
  }
  return undefined;
}
