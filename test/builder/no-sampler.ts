// Only type-checked. Each call that samples is an error, whose place and words a test reads.
import type { Builder } from "../../src/builder/index.js";
import { Dim, ImageOperands } from "../../src/spec/generated/enums.js";

export function noSampler(b: Builder): void {
  const texture = b.load(b.texture(Dim.Dim2D, { set: 0, binding: 0 }));
  const uv = b.constant(b.vector(b.f32, 2), 0);
  b.imageSampleImplicitLod(texture, uv);
  b.imageSampleExplicitLod(texture, uv, { lod: 0 });
  b.imageSampleExplicitLod(texture, uv, ImageOperands.Lod, 0);
  b.imageGather(texture, uv, 0);
  b.imageQueryLod(texture, uv);
  b.imageSampleImplicitLod(b.vector(b.f32, 4), texture, uv);
}
