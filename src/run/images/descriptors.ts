// Textures and samplers, as a caller gives them.

export interface Texture {
  format: string;
}

export interface Sampler {
  magFilter?: string;
}

export interface CombinedImage {
  texture: Texture;
  sampler?: Sampler;
}
