// Splits combined image samplers. Whatever holds one keeps the image, and gets a twin that does the same with the sampler:
//
//   t = load both;  sample t   =>   t = load image;  t_sampler = load sampler;  sample SampledImage(t, t_sampler)
//
// An image keeps its name and its binding, and texel buffers stay as they are.
import type { Input } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { Attribute, decorate, decorationValue, findDecoration } from "../ir/attributes.js";
import { describeNode } from "../ir/describe.js";
import { onlyDescribes } from "../ir/facts/debug-info.js";
import { isAccessChain } from "../ir/facts/memory.js";
import { asFunction, asImage } from "../ir/generated/operands.js";
import { NodeMap } from "../ir/node-map.js";
import { append, bodyOf, EMPTY, IrOp, isJump, resolve, type Label, type Node, type Region } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { viewAs, viewOf } from "../ir/types.js";
import { typeOf } from "../ir/values.js";
import { resolveArgs } from "../ir/walk.js";
import { removeDeadGlobals } from "../passes/cleanup/dead-globals.js";
import { Decoration, Dim, Op } from "../spec/generated/enums.js";
import { editProgram, runPasses } from "./program.js";
import { checkMoves, DEFAULT_SAMPLER_OFFSET, slotKey, type BindingSlot, type Move } from "./slots.js";

/** What became of one combined image sampler. The image keeps its name and its place. */
export interface SamplerSplit {
  image: BindingSlot & { name?: string };
  sampler: BindingSlot & { name?: string };
}

export interface SplitSamplersOptions {
  /** A sampler goes in its image's set, this far after the image's binding. Default: 500. */
  samplerOffset?: number;
  /** Where an image's sampler goes, in place of `samplerOffset`. */
  samplerBinding?: (image: SamplerSplit["image"]) => BindingSlot;
  /** Called for each new sampler binding, once the edit has succeeded. */
  onSplit?: (split: SamplerSplit) => void;
}

/**
 * Makes each combined image sampler an image and a sampler, as WebGPU needs. An array becomes two arrays, and a function
 * parameter two parameters. One that is in a struct, or that a function returns, is a `SpirvError`.
 * So is a sampler whose place is taken.
 * @example
 * const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
 *   OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0
 *   %float = OpTypeFloat 32 %image = OpTypeImage %float 2D 0 0 0 1 Unknown %both = OpTypeSampledImage %image
 *   %pointer = OpTypePointer UniformConstant %both %v = OpVariable %pointer UniformConstant`);
 * const bindings = [];
 * splitSamplers(words, { onSplit: ({ sampler }) => bindings.push(sampler.binding) });
 * assert.deepEqual(bindings, [500]);
 */
export function splitSamplers(input: Input, options: SplitSamplersOptions = {}): Uint32Array {
  let splits: SamplerSplit[] = [];
  const output = editProgram(input, (program) => {
    splits = bindSamplers(program, new Splitter(program).run(), options);
    runPasses(program, removeDeadGlobals({ functions: false, variables: false, constants: false }));
  });
  for (const split of splits) options.onSplit?.(split);
  return output;
}

function bindSamplers(program: Program, twins: Map<Node, Node>, options: SplitSamplersOptions): SamplerSplit[] {
  const samplers = new Set(twins.values());
  const { samplerOffset = DEFAULT_SAMPLER_OFFSET } = options;
  const { samplerBinding = ({ set, binding }): BindingSlot => ({ set, binding: binding + samplerOffset }) } = options;

  const moves: Move[] = [];
  const splits: SamplerSplit[] = [];
  for (const node of program.globals) {
    const binding = decorationValue(node, Decoration.Binding);
    if (binding === undefined || samplers.has(node)) continue;
    const set = decorationValue(node, Decoration.DescriptorSet) ?? 0;
    const image = { set, binding, name: node.name };
    const label = node.name ?? `${set}:${binding}`;
    const origin = slotKey(image);
    moves.push({ set, binding, label, origin });
    const twin = twins.get(node);
    if (!twin) continue;
    const slot = samplerBinding(image);
    const sampler = { set: slot.set, binding: slot.binding, name: twin.name };
    moves.push({ set: sampler.set, binding: sampler.binding, label: `${label}_sampler`, origin: `sampler ${origin}` });
    if (sampler.set !== set) decorate(twin, Attribute.of(Decoration.DescriptorSet, [sampler.set]));
    decorate(twin, Attribute.of(Decoration.Binding, [sampler.binding]));
    splits.push({ image, sampler });
  }
  checkMoves(moves);
  return splits;
}

const unsupported = (node: Node): SpirvError =>
  new SpirvError("edit/unsupported", `cannot split the combined image sampler in ${describeNode(node)}`);

/** These only move handles, and so do the same for an image and for a sampler. */
const MOVES = [Op.Variable, Op.Undef, Op.Load, Op.Store, Op.CopyMemory, Op.CopyObject, Op.CompositeExtract];

class Splitter {
  /** For each type that holds combined image samplers: the same with images, and with samplers. */
  private readonly types = new NodeMap<[Node, Node]>();
  /** The sampler for each node that now gives only the image. */
  private readonly twins = new Map<Node, Node>();
  private readonly combinedTypes = new NodeMap<Node>();
  /** Each `OpImage` of a split value. It is replaced last, so that its users are not taken to want the sampler too. */
  private readonly images: Node[] = [];

  constructor(private readonly program: Program) {}

  run(): Map<Node, Node> {
    const { program, twins } = this;
    for (const node of program.globals.slice()) {
      if (node.type === null) this.splitType(node);
      else if (this.types.has(node.type)) {
        if (node.op === Op.Variable) program.globals.push(this.split(node));
        else if (node.op !== Op.Undef) throw unsupported(node);
      }
    }
    for (const fn of program.functions) {
      if (this.types.has(typeOf(fn))) throw unsupported(fn);
      this.splitRegion(bodyOf(fn));
      const { args } = asFunction(fn).functionType;
      const signature = this.anyHoldsBoth(args) ? args.flatMap((type) => this.types.get(type) ?? type) : args;
      fn.args = [program.global(Op.TypeFunction, null, signature)];
    }
    for (const entryPoint of program.entryPoints) entryPoint.interface = this.expand(entryPoint.interface);
    for (const image of this.images) image.replacement = asImage(image).sampledImage;
    return twins;
  }

  private splitType(type: Node): void {
    const { program, types } = this;
    if (type.op !== Op.TypeSampledImage && !this.mentionsBoth(type)) return;
    const { op, args, literals } = type;
    const view = viewOf(type);
    if (view.kind === "sampledImage") {
      // A texel buffer has no sampler, however it is spelled.
      if (viewAs(view.image, "image").dim !== Dim.Buffer)
        types.set(type, [view.image, program.global(Op.TypeSampler, null)]);
    } else if (view.kind !== "function" && this.anyHoldsBoth(args)) {
      const inner = view.kind === "pointer" ? view.pointee : view.kind === "array" ? view.element : undefined;
      const parts = inner && types.get(inner);
      if (!parts) throw unsupported(type);
      const [image, sampler] = parts.map((it) => program.global(op, null, args.with(0, it), literals));
      types.set(type, [image, sampler]);
    }
  }

  private anyHoldsBoth(types: readonly Node[]): boolean {
    return types.some((type) => this.types.has(type));
  }

  /** Whether a node has to do with combined image samplers at all, by its type or by an operand. Few have. */
  private mentionsBoth(node: Node): boolean {
    const { types, combinedTypes } = this;
    if (node.type !== null && types.has(node.type)) return true;
    for (let i = 0, { argCount } = node; i < argCount; i++) {
      const arg = node.arg(i);
      if (types.has(arg.type ?? arg) || combinedTypes.has(arg)) return true;
    }
    return false;
  }

  /** The image and the sampler of a value that held both; any other value alone. */
  private partsOf(value: Node): Node[] {
    const twin = this.twins.get(value);
    if (twin) return [value, twin];
    const types = value.type && this.types.get(value.type);
    if (!types) return [value];
    return value.op === Op.Undef ? types.map((type) => this.program.undef(type)) : value.args.map(resolve);
  }

  private expand(values: readonly Node[]): Node[] {
    const parts: Node[] = EMPTY.slice();
    for (const value of values) append(parts, this.partsOf(resolve(value)));
    return parts;
  }

  /** Leaves the image to `node`, and returns its twin. */
  private split(node: Node): Node {
    const parts = node.args.map((arg) => this.partsOf(resolve(arg)));
    const samplers = parts.map((it) => it.at(-1)!);
    const twin = this.program.node(node.op, null, samplers, node.literals);
    node.args = parts.map(([image]) => image);
    if (node.type) {
      const types = this.types.get(node.type);
      if (!types) throw unsupported(node);
      this.combinedTypes.set(node, node.type);
      [node.type, twin.type] = types;
    }
    twin.decorations = node.decorations.filter(
      ({ kind }) => kind !== Decoration.Location && kind !== Decoration.LinkageAttributes,
    );
    twin.loc = node.loc;
    if (node.name) twin.name = `${node.name}_sampler`;
    this.twins.set(node, twin);
    return twin;
  }

  private splitParams(label: Label): void {
    if (!label.params.some((it) => this.types.has(typeOf(it)))) return;
    label.params = label.params.flatMap((it) => (this.types.has(typeOf(it)) ? [it, this.split(it)] : it));
  }

  /** It drives its own walk, since a label's params must be split before the code that follows the label. */
  private splitRegion(region: Region): void {
    const { nodes } = region;
    let out: Node[] | undefined;
    this.splitParams(region.entry);
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      resolveArgs(node);
      if (this.mentionsBoth(node)) this.splitNode(node, (out ??= nodes.slice(0, i)));
      else out?.push(node);
      const { control } = node;
      if (!control) continue;
      for (const inner of control.regions) this.splitRegion(inner);
      this.splitParams(control.merge);
    }
    if (out) region.nodes = out;
  }

  /** Adds to `out` what takes the place of a node. */
  private splitNode(node: Node, out: Node[]): void {
    const { op, type } = node;
    const givesBoth = type !== null && this.types.has(type) && op !== Op.SampledImage;
    const takesBoth = node.args.some((arg) => this.partsOf(arg).length > 1);
    if ((MOVES.includes(op) || isAccessChain(op)) && (givesBoth || takesBoth)) {
      out.push(node, this.split(node));
      return;
    }
    if (givesBoth) throw unsupported(node);
    if (op === Op.Image && this.twins.has(asImage(node).sampledImage) && !findDecoration(node, Decoration.NonUniform)) {
      this.images.push(node);
      return;
    }
    if (op === Op.FunctionCall || op === IrOp.Loop || isJump(op)) node.args = this.expand(node.args);
    else if (takesBoth && !onlyDescribes(node)) node.args = node.args.map((arg) => this.combine(arg, node, out));
    out.push(node);
  }

  /** An `OpSampledImage` must stand in the block that uses it, so each use gets its own. */
  private combine(value: Node, user: Node, out: Node[]): Node {
    const type = this.combinedTypes.get(value);
    if (!type) return value;
    if (type.op !== Op.TypeSampledImage) throw unsupported(user);
    const combined = this.program.node(Op.SampledImage, type, this.partsOf(value));
    combined.decorations = value.decorations.filter(({ kind }) => kind === Decoration.NonUniform);
    combined.loc = user.loc;
    out.push(combined);
    return combined;
  }
}
