import type { Specialization } from "../analysis/specialization.js";
import type { StorageFormat } from "../reflect/webgpu-formats.js";
import type { WgslDescriptor } from "./result.js";

/** How `toWgsl` translates. */
export interface WgslOptions {
  /** The entry point to translate, or several. By default, all of them. */
  entryPoint?: string | readonly string[];

  /** Values for specialization constants, by name or `SpecId`. These become plain constants, and no overrides. */
  specialization?: Specialization;

  /** Negates the y of the vertex position, for a shader that relies on Vulkan's y pointing down. Default: false. */
  flipY?: boolean;

  /** Translates a shader that sets a `PointSize` other than 1. Its points are one pixel wide. Default: false. */
  dropPointSize?: boolean;

  /** `"uniform"`, the default, makes push constants a uniform buffer at a new binding. */
  pushConstants?: "uniform" | "immediate";

  /** Is shown each binding at its default place, and may return another. */
  placeBinding?: (descriptor: WgslDescriptor) => { group: number; binding: number } | undefined;

  /** Formats for storage images, by name or `"set:binding"`. They take the place of what the module declares. */
  storageFormats?: Readonly<Record<string, StorageFormat>>;

  /**
   * Translates a shader that asks for a rounding mode, or for a treatment of denormals, infinities or NaNs. WGSL
   * promises none, so its results may then differ. Default: false, which refuses it.
   */
  ignoreFloatControls?: boolean;

  /** Gives the shortest text, and not the most readable. Entry points and overrides keep their names. */
  minify?: boolean;

  /** Adds `sourceMap` to the result. Minified text then keeps its line breaks. */
  sourceMap?: boolean;
}
