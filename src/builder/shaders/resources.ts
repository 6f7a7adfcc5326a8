// Buffers, textures, samplers, shared memory and specialization constants.
import { Decoration, Dim, ImageFormat, Op, StorageClass } from "../../spec/generated/enums.js";
import { fault } from "../fault.js";
import { LayoutBuilder, type LayoutChoice } from "./memory-layout.js";
import { STORAGE_IMAGE } from "../requirements/types.js";
import type { ArrayType, FloatType, ImageType, IntType, RuntimeArrayType, SampledImageType } from "../types.js";
import type { BoolType, SamplerType, ScalarType, StructType, Type } from "../types.js";
import type { Pointer, Value } from "../values.js";

/** The debug name of a variable or constant. */
export interface Named {
  readonly name?: string;
}

/** Where a descriptor is bound. */
export interface Binding extends Named {
  readonly set: number;
  readonly binding: number;
  /** Makes it an array of descriptors. */
  readonly count?: number | "unbounded";
}

/** What the shader may do with a storage buffer or image. */
export interface Access {
  /** Both unless given. */
  readonly access?: "read" | "write";
  /** Makes writes visible to other invocations. */
  readonly coherent?: boolean;
}

export interface ImageOptions<S extends Type = Type> extends Binding {
  /** What a texel's components are read as; `f32` unless given. */
  readonly type?: S;
  readonly arrayed?: boolean;
  readonly multisampled?: boolean;
  readonly depth?: boolean;
}

/** A pointer to one descriptor, or to an array of them if the options have a `count`. */
export type Bound<T extends Type, O> = Pointer<
  O extends { count: number } ? ArrayType<T> : O extends { count: "unbounded" } ? RuntimeArrayType<T> : T
>;

type Texel<O> = ImageType<O extends { type: infer S extends Type } ? S : FloatType<32>>;
type AnyStruct = StructType<unknown>;

export class ResourceBuilder extends LayoutBuilder {
  private specIds: Set<number> | undefined;

  /** A buffer that the shader can write, laid out by std430 unless told otherwise. */
  storageBuffer<T extends AnyStruct, const O extends Binding & Access & LayoutChoice>(
    struct: T,
    options: O,
  ): Bound<T, O> {
    return this.bind(StorageClass.StorageBuffer, this.blockOf(struct, { layout: "std430", ...options }), options);
  }

  /** A read-only buffer, laid out by std140 unless told otherwise. */
  uniformBuffer<T extends AnyStruct, const O extends Binding & LayoutChoice>(struct: T, options: O): Bound<T, O> {
    return this.bind(StorageClass.Uniform, this.sizedBlock(struct, { layout: "std140", ...options }), options);
  }

  /** Laid out by std430 unless told otherwise. An entry point can use one block of them. */
  pushConstants<T extends AnyStruct>(struct: T, options: Named & LayoutChoice = {}): Pointer<T> {
    return this.global(
      StorageClass.PushConstant,
      this.sizedBlock(struct, { layout: "std430", ...options }) as T,
      options,
    );
  }

  /** An image to sample with a separate `sampler`, or to fetch from. */
  texture<const O extends ImageOptions>(dim: Dim, options: O): Bound<Texel<O>, O> {
    return this.bind(StorageClass.UniformConstant, this.imageType(dim, options), options);
  }

  /** An image and its sampler in one descriptor, like GLSL's `sampler2D`. */
  combinedTexture<const O extends ImageOptions>(dim: Dim, options: O): Bound<SampledImageType<Texel<O>>, O> {
    return this.bind(StorageClass.UniformConstant, this.typeSampledImage(this.imageType(dim, options)), options);
  }

  sampler<const O extends Binding>(options: O): Bound<SamplerType, O> {
    return this.bind(StorageClass.UniformConstant, this.typeSampler(), options);
  }

  /** An image to read and write. Unless `type` is given it follows from the format. */
  storageImage<const O extends ImageOptions & Access>(dim: Dim, format: ImageFormat, options: O): Bound<Texel<O>, O> {
    const [, sign] = /\d(u?i)$/.exec(ImageFormat[format] ?? "") ?? [];
    const width = format === ImageFormat.R64i || format === ImageFormat.R64ui ? 64 : 32;
    const type = options?.type ?? (sign ? this.int(width, sign === "i") : this.f32);
    return this.bind(StorageClass.UniformConstant, this.imageType(dim, { ...options, type }, format), options);
  }

  /** Memory that the invocations of a workgroup share. */
  shared<T extends Type>(type: T, options: Named = {}): Pointer<T> {
    return this.global(StorageClass.Workgroup, this.plain(type) as T, options);
  }

  /** A constant that the application can set when it makes the pipeline. Without an `id` it keeps its default. */
  specConstant<T extends ScalarType>(
    type: T,
    value: T extends BoolType ? boolean : T extends IntType ? number | bigint : number,
    options: Named & { readonly id?: number } = {},
  ): Value<T> {
    const { id, name } = options;
    if (id !== undefined && this.specIds?.has(id))
      throw fault("spec-id", `two specialization constants have the id ${id}`);
    const isBool = this.checked(type).kind === "bool";
    if (isBool && typeof value !== "boolean") throw fault("constant", `${String(value)} is not a boolean`);
    const constant = (
      isBool
        ? this.instruction(value ? Op.SpecConstantTrue : Op.SpecConstantFalse, [type])
        : this.instruction(Op.SpecConstant, [type, value])
    ) as Value<T>;
    if (id !== undefined) {
      this.decorate(constant, Decoration.SpecId, id);
      (this.specIds ??= new Set()).add(id);
    }
    if (name !== undefined) this.name(constant, name);
    return constant;
  }

  protected global<T extends Type>(storage: StorageClass, type: T, { name }: Named): Pointer<T> {
    const variable = this.variable(storage, type);
    if (name !== undefined) this.name(variable, name);
    return variable;
  }

  private sizedBlock(struct: Type, choice: LayoutChoice): Type {
    const block = this.blockOf(struct, choice);
    if (block.members.at(-1)?.kind !== "runtimeArray") return block;
    throw fault("layout", `only a storage buffer can end in a runtime array, as ${struct.toString()} does`);
  }

  private imageType(dim: Dim, options: ImageOptions, format?: ImageFormat): ImageType {
    const { type = this.f32, depth, arrayed, multisampled } = options ?? {};
    const sampled = format !== undefined || dim === Dim.SubpassData ? STORAGE_IMAGE : 1;
    return this.typeImage(
      type,
      dim,
      depth ? 1 : 0,
      arrayed ? 1 : 0,
      multisampled ? 1 : 0,
      sampled,
      format ?? ImageFormat.Unknown,
    ) as ImageType;
  }

  private bind<R>(storage: StorageClass, type: Type, options: Binding & Access): R {
    if (!Number.isInteger(options?.set) || !Number.isInteger(options.binding)) {
      throw fault("binding", "a resource needs a set and a binding, as in { set: 0, binding: 1 }");
    }
    const { count, access } = options;
    // The tag keeps an array of descriptors apart from any array that has a stride.
    const tag = { tag: "descriptors" };
    const whole =
      count === undefined ? type : count === "unbounded" ? this.runtimeArray(type, tag) : this.array(type, count, tag);
    const variable = this.global(storage, whole, options);
    this.decorate(variable, Decoration.DescriptorSet, options.set);
    this.decorate(variable, Decoration.Binding, options.binding);
    if (access === "read") this.decorate(variable, Decoration.NonWritable);
    if (access === "write") this.decorate(variable, Decoration.NonReadable);
    if (options.coherent) this.decorate(variable, Decoration.Coherent);
    return variable as R;
  }
}
