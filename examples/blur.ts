// Blurs a texture along its rows into a storage image, with the weights 1/4, 1/2 and 1/4.
import { BuiltIn, Dim, ImageFormat } from "spirts";
import { Builder } from "spirts/build";

export function blur(): Uint32Array {
  const b = new Builder({ env: "vulkan1.1" });
  const [vec2, uvec2] = [b.vector(b.f32, 2), b.vector(b.u32, 2)];
  const texture = b.texture(Dim.Dim2D, { set: 0, binding: 0 });
  const sampler = b.sampler({ set: 0, binding: 1 });
  const target = b.storageImage(Dim.Dim2D, ImageFormat.Rgba32f, { set: 0, binding: 2, access: "write" });

  b.computeKernel("main", [8, 8, 1], () => {
    const at = b.load(b.builtIn(BuiltIn.GlobalInvocationId)).swizzle("xy");
    const size = b.imageQuerySize(uvec2, b.load(target));
    b.if(b.all(b.uLessThan(at, size)), () => {
      const uv = b.fDiv(b.fAdd(b.convertUToF(vec2, at), 0.5), b.convertUToF(vec2, size));
      const source = b.sampledImage(b.load(texture), b.load(sampler));
      const [left, middle, right] = [-1, 0, 1].map((x) =>
        b.fMul(b.imageSampleExplicitLod(source, uv, { lod: 0, offset: [x, 0] }), x === 0 ? 0.5 : 0.25),
      );
      b.imageWrite(b.load(target), at, b.fAdd(b.fAdd(left, right), middle));
    });
  });
  return b.assemble();
}
