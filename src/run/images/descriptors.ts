// Textures and samplers, as a caller gives them. They are spelled as in WebGPU, with additions for what only Vulkan has.
import type { Data } from "../options.js";

type Channels = "r" | "rg" | "rgba";

/** WebGPU's formats that are not compressed and have one aspect, and two for images of 64-bit ints. */
export type TextureFormat =
  | `${Channels}${8 | 16}${"unorm" | "snorm" | "uint" | "sint"}`
  | `${Channels}16float`
  | `${Channels}32${"uint" | "sint" | "float"}`
  | "rgba8unorm-srgb"
  | "bgra8unorm"
  | "bgra8unorm-srgb"
  | "rgb10a2unorm"
  | "rgb10a2uint"
  | "rg11b10ufloat"
  | "rgb9e5ufloat"
  | "depth16unorm"
  | "depth32float"
  | "stencil8"
  | "r64uint"
  | "r64sint";

/** A sampled image, a storage image, a texel buffer or an input attachment. The shader's type says which, and its shape. */
export interface Texture {
  format: TextureFormat;
  /**
   * Width, height, and depth or layers; those that are left out are 1. The layers of a 1D array are the third too. A cube is
   * six layers, in the order +x, -x, +y, -y, +z, -z.
   */
  size: readonly number[];
  /**
   * The texels with no padding, row by row from the top and then layer by layer. Stores change them in place. Mip levels
   * are a list with the largest first, or lie one after another in one buffer.
   */
  data: Data | readonly Data[];
  /** Default: the length of a list of levels, or else 1. */
  mipLevelCount?: number;
  /** For a multisampled image. The samples of a texel lie side by side. Default: 1. */
  sampleCount?: number;
}

/** How a sampler reads between texels, or between mip levels. */
export type FilterMode = "nearest" | "linear";

/** What a sampler reads outside its texture. */
export type AddressMode = "clamp-to-edge" | "repeat" | "mirror-repeat" | "clamp-to-border" | "mirror-clamp-to-edge";

/** How a sampler compares the reference with a depth. */
export type CompareFunction =
  "never" | "less" | "equal" | "less-equal" | "greater" | "not-equal" | "greater-equal" | "always";

/** `{}` is the default sampler: the nearest texel of the nearest level, clamped to the edge. */
export interface Sampler {
  /** Default: `"nearest"`, as for the next two. */
  magFilter?: FilterMode;
  minFilter?: FilterMode;
  mipmapFilter?: FilterMode;
  /** Default: `"clamp-to-edge"`, as for the next two. A cube has no edge, and ignores them. */
  addressModeU?: AddressMode;
  addressModeV?: AddressMode;
  addressModeW?: AddressMode;
  /** Default: 0. */
  lodMinClamp?: number;
  /** Default: 32. */
  lodMaxClamp?: number;
  /** Is added to every level of detail. Default: 0. */
  mipLodBias?: number;
  /** How the reference must relate to the texel to give 1. The instructions that compare depths need it. */
  compare?: CompareFunction;
  /** For `"clamp-to-border"`: a name, or red, green, blue and alpha. Default: `"transparent-black"`. */
  borderColor?: "transparent-black" | "opaque-black" | "opaque-white" | readonly number[];
  /** Whether coordinates count texels. Default: false. */
  unnormalizedCoordinates?: boolean;
  /** These two have no effect, and are taken so that a `GPUSamplerDescriptor` can be given as it is. */
  maxAnisotropy?: number;
  label?: string;
}

/** For a combined image and sampler, such as GLSL's `sampler2D`. A bare `Texture` serves too. */
export interface CombinedImage {
  texture: Texture;
  /** Default: `{}`. */
  sampler?: Sampler;
}
