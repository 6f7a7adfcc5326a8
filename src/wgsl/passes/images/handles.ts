// Finds the descriptors behind an image or a sampler, and gives each way of using one a variable of its own.
import { baseOf, isVariableIn } from "../../../ir/facts/memory.js";
import { asSampledImage, type TypeImageOperands } from "../../../ir/generated/operands.js";
import { addVariable } from "../../../ir/node-builder.js";
import type { Node } from "../../../ir/nodes.js";
import { pointeeOf, viewAs, viewOf, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import type { Resource } from "../../../reflect/webgpu-entries.js";
import { storageFormatOf, type StorageFormat, type ViewDimension } from "../../../reflect/webgpu-formats.js";
import { isAccessChain } from "../../../spec/classes.js";
import { Dim, ImageFormat, Op, StorageClass } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName } from "../../../spec/names.js";
import type { Translation } from "../../translation.js";
import { keyOf, slotOf, type Handle, type Slot } from "../bindings/slots.js";

/** An image of Vulkan, and the texture that it becomes. */
export interface Image {
  readonly variable: Node;
  readonly slot: Slot;
  readonly type: TypeImageOperands;
  /** How many coordinates it has in SPIR-V, without the layer. */
  readonly axes: number;
  readonly view: ViewDimension;
  /** Set if it becomes a storage texture. */
  readonly format: StorageFormat | undefined;
  /** The type of each channel in WGSL. */
  readonly scalar: Node;
  readonly isDepth: boolean;
}

export type SamplerType = "filtering" | "non-filtering" | "comparison";

/** The variable that an image, or with `part` a sampler, is loaded from. */
export function variableBehind(handle: Node, part: "image" | "sampler"): Node | undefined {
  for (let node = handle; ;) {
    const { op } = node;
    if (op === Op.SampledImage) node = asSampledImage(node)[part];
    else if (op === Op.Load || op === Op.Image || op === Op.CopyObject) node = baseOf(node);
    else if (isAccessChain(op) && node.argCount === 1) node = baseOf(node);
    else return isVariableIn(node, StorageClass.UniformConstant) ? node : undefined;
  }
}

/** A texture of one dimension can have neither levels nor layers, so it becomes one row. A texel buffer becomes rows. */
function viewDimensionOf({ dim, arrayed }: TypeImageOperands, isStorage: boolean): ViewDimension {
  if (dim === Dim.Dim3D) return "3d";
  if (dim === Dim.Cube) return isStorage ? "2d-array" : arrayed ? "cube-array" : "cube";
  return arrayed ? "2d-array" : dim === Dim.Dim1D && isStorage ? "1d" : "2d";
}

const AXES: Partial<Record<Dim, number>> = {
  [Dim.Dim1D]: 1,
  [Dim.Dim2D]: 2,
  [Dim.Dim3D]: 3,
  [Dim.Cube]: 3,
  [Dim.Buffer]: 1,
  [Dim.SubpassData]: 2,
};

export class Handles {
  /** The keys of the slots that some stage compares depths with, or declares to hold depths. */
  readonly depths = new Set<string>();
  /** The keys of the slots that some stage writes to. */
  readonly written = new Set<string>();
  /** By variable: the signedness that the operands of its instructions give its texels. */
  readonly signs = new Map<Node, boolean>();
  /** The variables that the function which is being rewritten uses. */
  used: Node[] = [];
  private readonly images = new Map<Node, Image | undefined>();
  private readonly variables = new Map<string, Node>();
  /** By variable: the last list of `used` that it was added to. */
  private readonly users = new Map<Node, Node[]>();

  constructor(private readonly translation: Translation) {}

  /** Nothing, and a refusal, if WebGPU has no such texture. */
  imageOf(variable: Node): Image | undefined {
    if (!this.images.has(variable)) this.images.set(variable, this.describe(variable));
    return this.images.get(variable);
  }

  /** `asDepth` is false to read a depth texture through a second binding, as a float texture. */
  texture(image: Image, use?: "filtered" | "reads" | "writes", asDepth = image.isDepth): Node {
    const { view: viewDimension, format, scalar, type } = image;
    const texel = scalar.op === Op.TypeFloat ? "float" : viewAs(scalar, "int").isSigned ? "sint" : "uint";
    const resource: Resource = format
      ? { kind: "storage-texture", viewDimension, format }
      : { kind: "texture", viewDimension, multisampled: type.ms !== 0, texel };
    const variant = `${viewDimension} ${type.ms} ${format ?? (asDepth ? "depth" : texel)}`;
    const variable = this.variable(image.variable, image.slot, resource, variant, asDepth);
    if (use) this.translation.handles.get(variable)![use] = true;
    return variable;
  }

  sampler(source: Node, type: SamplerType): Node {
    const variable = this.variable(source, slotOf(source), { kind: "sampler" }, type, type === "comparison");
    const handle = this.translation.handles.get(variable)!;
    handle.filtered = type === "filtering";
    handle.isCombined ||= isCombined(source);
    return variable;
  }

  private variable(source: Node, slot: Slot, resource: Resource, variant: string, compared: boolean): Node {
    const { program, handles } = this.translation;
    const key = `${keyOf(slot)} ${variant}`;
    let variable = this.variables.get(key);
    if (variable === undefined) {
      const { name } = source;
      const isSplit = resource.kind === "sampler" && isCombined(source);
      variable = source;
      if (isSplit || handles.has(source)) {
        const suffix = isSplit ? "sampler" : resource.kind === "sampler" ? variant : "values";
        const type = isSplit ? program.global(Op.TypeSampler, null) : pointeeOf(typeOf(source))!;
        variable = addVariable(program, StorageClass.UniformConstant, type, { name: name && `${name}_${suffix}` });
        variable.wordOffset = source.wordOffset;
      }
      const handle: Handle = {
        slot,
        resource,
        name,
        isCombined: false,
        compared,
        filtered: false,
        reads: false,
        writes: false,
      };
      handles.set(variable, handle);
      this.variables.set(key, variable);
    }
    if (this.users.get(variable) !== this.used) this.used.push(variable);
    this.users.set(variable, this.used);
    return variable;
  }

  private describe(variable: Node): Image | undefined {
    const { translation } = this;
    const { program } = translation;
    const refuse = (what: string, advice: string): undefined =>
      void translation.refuse(variable, `WebGPU has no ${what}`, advice);
    const type = imageTypeOf(variable);
    const axes = type && AXES[type.dim];
    if (!type || !axes) return refuse("texture of this type", "use a 2D image");
    if (widthOf(type.sampledType) > 32) return refuse("64-bit texels", "use two 32-bit channels");
    if (type.ms && type.arrayed) return refuse("multisampled array textures", "bind each layer as an image");

    const slot = slotOf(variable);
    const isStorage = type.sampled === 2 && type.dim !== Dim.SubpassData;
    // One that is only read can be a plain texture, which needs no format.
    const format = isStorage && !type.ms ? this.formatOf(variable, slot, type) : undefined;
    if (isStorage && !format && this.written.has(keyOf(slot))) {
      if (type.ms) return refuse("multisampled storage textures", "draw to it as an attachment");
      return refuse("storage textures without a format that it knows", "declare one, or give it in `storageFormats`");
    }
    const sampled = viewOf(type.sampledType);
    const isInteger = sampled.kind === "int";
    if (format && format.endsWith("int") !== isInteger)
      return refuse(
        `${isInteger ? "integers" : "floats"} in ${format} textures`,
        "give it a format that fits its type",
      );
    const isSigned = format ? format.endsWith("sint") : (this.signs.get(variable) ?? (isInteger && sampled.isSigned));
    const scalar = isInteger ? program.intType(32, isSigned) : program.floatType();
    const view = viewDimensionOf(type, isStorage);
    const isDepth = !isStorage && !isInteger && view !== "3d" && this.depths.has(keyOf(slot));
    return { variable, slot, type, axes, view, format, scalar, isDepth };
  }

  private formatOf(
    { name }: Node,
    { set, binding }: Slot,
    { imageFormat }: TypeImageOperands,
  ): StorageFormat | undefined {
    const { storageFormats = {} } = this.translation.options;
    // An element of an array goes by the array's name.
    const key = [name?.replace(/\[\d+\]$/, ""), `${set}:${binding}`].find(
      (it) => it && Object.hasOwn(storageFormats, it),
    );
    if (key !== undefined) return storageFormats[key];
    if (imageFormat === ImageFormat.Unknown) return undefined;
    return storageFormatOf(enumName(OperandKind.ImageFormat, imageFormat) ?? "");
  }
}

const isCombined = (variable: Node): boolean => pointeeOf(typeOf(variable))?.op === Op.TypeSampledImage;

/** The type of the image in a variable that holds one, with or without a sampler. */
export function imageTypeOf(variable: Node): TypeImageOperands | undefined {
  const pointee = pointeeOf(typeOf(variable));
  const outer = pointee && viewOf(pointee);
  const type = outer?.kind === "sampledImage" ? viewOf(outer.image) : outer;
  return type?.kind === "image" ? type : undefined;
}
