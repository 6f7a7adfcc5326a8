// A vertex and a fragment shader in one module: a textured mesh, with its clear texels cut out.
import { BuiltIn, Dim } from "spirts";
import { Builder } from "spirts/build";

export function texturedMesh(): Uint32Array {
  const b = new Builder({ env: "vulkan1.1" });
  const [vec2, vec3, vec4] = [b.vector(b.f32, 2), b.vector(b.f32, 3), b.vector(b.f32, 4)];
  const camera = b.uniformBuffer(b.struct({ transform: b.matrix(vec4, 4) }), { set: 0, binding: 0 });
  const texture = b.combinedTexture(Dim.Dim2D, { set: 1, binding: 0 });
  const cutoff = b.specConstant(b.f32, 0.5, { id: 0, name: "cutoff" });

  b.vertexShader("vertex", () => {
    const position = b.compositeConstruct(vec4, b.load(b.input(vec3, { location: 0 })), b.constant(b.f32, 1));
    b.store(b.builtIn(BuiltIn.Position), b.matrixTimesVector(b.load(camera.member("transform")), position));
    b.store(b.output(vec2, { location: 0 }), b.load(b.input(vec2, { location: 1 })));
  });

  b.fragmentShader("fragment", () => {
    const uv = b.load(b.input(vec2, { location: 0 }));
    const color = b.imageSampleImplicitLod(b.load(texture), uv);
    b.if(b.fOrdLessThan(color.swizzle("a"), cutoff), () => b.kill());
    b.store(b.output(vec4, { location: 0 }), color);
  });
  return b.assemble();
}
