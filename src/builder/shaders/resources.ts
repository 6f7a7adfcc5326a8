// Buffers, textures, samplers and push constants.
import { Decoration, Dim, ImageFormat, type StorageClass } from "../../spec/generated/enums.js";
import type { Builder } from "../builder.js";
import { fault } from "../fault.js";
import { named, type Named } from "../ids-and-names.js";
import { STORAGE_IMAGE } from "../requirements/types.js";
import type { ArrayType, FloatType, ImageType, IntType, RuntimeArrayType, StructType, Type } from "../types.js";
import type { Pointer } from "../values.js";
import { blockOf, type LayoutChoice } from "./memory-layout.js";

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

type Formats<End extends string> = (typeof ImageFormat)[Extract<keyof typeof ImageFormat, `${string}${End}`>];
type IntegerOf<F> = IntType<
  [F] extends [Formats<"64i" | "64ui">] ? 64 : 32,
  [F] extends [Formats<"ui">] ? false : true
>;

/** The image type for the options `O`, and for a storage image its format `F`. */
export type Texel<O, F = ImageFormat.Unknown> = ImageType<
  O extends { type: infer S extends Type } ? S : [F] extends [Formats<"i">] ? IntegerOf<F> : FloatType<32>
>;
export type AnyStruct = StructType<unknown>;

/** A block that does not end in a runtime array, as uniform buffers and push constants need. */
export function sizedBlock(b: Builder, struct: Type, choice: LayoutChoice): Type {
  const block = blockOf(b, struct, choice);
  if (block.members.at(-1)?.kind !== "runtimeArray") return block;
  throw fault("layout", `only a storage buffer can end in a runtime array, as ${struct.toString()} does`);
}

/** Only a storage image has a `format`. */
export function imageType(b: Builder, dim: Dim, options: ImageOptions, format?: ImageFormat): Type {
  const { type = b.f32, depth, arrayed, multisampled } = options ?? {};
  const sampled = format !== undefined || dim === Dim.SubpassData ? STORAGE_IMAGE : 1;
  const bit = (flag?: boolean): number => (flag ? 1 : 0);
  return b.typeImage(type, dim, bit(depth), bit(arrayed), bit(multisampled), sampled, format ?? ImageFormat.Unknown);
}

export function storageImageType(b: Builder, dim: Dim, format: ImageFormat, options: ImageOptions): Type {
  const [, sign] = /\d(u?i)$/.exec(ImageFormat[format] ?? "") ?? [];
  const width = format === ImageFormat.R64i || format === ImageFormat.R64ui ? 64 : 32;
  const type = options?.type ?? (sign ? b.int(width, sign === "i") : b.f32);
  return imageType(b, dim, { ...options, type }, format);
}

/** The variable of a descriptor, or of an array of them. `R` is its `Bound` type. */
export function bind<R>(b: Builder, storage: StorageClass, type: Type, options: Binding & Access): R {
  if (!Number.isInteger(options?.set) || !Number.isInteger(options.binding))
    throw fault("binding", "a resource needs a set and a binding, as in { set: 0, binding: 1 }");
  const { count, access } = options;
  // The tag keeps an array of descriptors apart from any array that has a stride.
  const tag = { tag: "descriptors" };
  const whole =
    count === undefined ? type : count === "unbounded" ? b.runtimeArray(type, tag) : b.array(type, count, tag);
  const variable = named(b, b.variable(storage, whole), options);
  b.decorate(variable, Decoration.DescriptorSet, options.set);
  b.decorate(variable, Decoration.Binding, options.binding);
  if (access === "read") b.decorate(variable, Decoration.NonWritable);
  if (access === "write") b.decorate(variable, Decoration.NonReadable);
  if (options.coherent) b.decorate(variable, Decoration.Coherent);
  return variable as R;
}
