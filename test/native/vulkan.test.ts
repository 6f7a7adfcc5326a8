// The runner that the other tests trust, on shaders that glslang compiles.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { run } from "../support/vulkan.js";

const scratch = mkdtempSync(join(tmpdir(), "spirts-vulkan-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function compile(source, ...flags) {
  const path = join(scratch, "out.spv");
  const input = `#version 460
    #extension GL_EXT_shader_explicit_arithmetic_types : require
    #extension GL_EXT_buffer_reference : require
    #extension GL_EXT_scalar_block_layout : require
    ${source}`;
  execFileSync("glslang", ["--stdin", "-S", "comp", "--target-env", "vulkan1.3", "-o", path, ...flags], { input });
  return new Uint32Array(Uint8Array.from(readFileSync(path)).buffer);
}

test("sets, uniform buffers, groups and the entry point's name", () => {
  const source = `
    layout(set = 2, binding = 5) uniform U { uint scale; };
    layout(binding = 1) buffer B { uint all[]; };
    void main() { uvec3 g = gl_WorkGroupID; all[g.x + 2 * g.y + 4 * g.z] += scale * (g.x + g.y + g.z); }`;
  const data = new Uint32Array(8).fill(1);
  const buffers = [{ data: Uint32Array.of(10), set: 2, binding: 5, uniform: true }, data];
  const words = compile(source, "-e", "other", "--source-entrypoint", "main");
  const [, after] = run(words, { buffers, groups: [2, 2, 2], entryPoint: "other" });
  expect(after).toEqual(Uint32Array.of(1, 11, 11, 21, 11, 21, 21, 31));
  expect(data).toEqual(new Uint32Array(8).fill(1));
});

test("one array at two bindings is one buffer", () => {
  const words = compile(`
    layout(binding = 0) buffer A { uint a[]; };
    layout(binding = 1) buffer B { uint b[]; };
    void main() { a[0] = 3; b[1] = 4; }`);
  const data = new Uint32Array(2);
  expect(run(words, { buffers: [data, data] })).toEqual([Uint32Array.of(3, 4), Uint32Array.of(3, 4)]);
});

test("device addresses, narrow and wide types, and specialization", () => {
  const words = compile(`
    layout(buffer_reference, scalar) buffer Doubles { double all[]; };
    layout(push_constant) uniform P { Doubles to; };
    layout(binding = 1) buffer B { uint8_t small[2]; float16_t half_; };
    layout(constant_id = 0) const int whole = 0;
    layout(constant_id = 4) const double wide = 0;
    layout(constant_id = 7) const bool flag = false;
    void main() { to.all[0] = wide; to.all[1] = whole; to.all[2] = flag ? double(small[1]) + double(half_) : 0.0; }`);
  const data = new Float64Array(3);
  const [after] = run(words, {
    buffers: [data, Uint8Array.of(0, 200, 0, 0x38)],
    pushConstants: (addressOf) => BigUint64Array.of(addressOf(data)),
    specialization: { 0: -5, 4: Float64Array.of(0.1), 7: true },
  });
  expect(after).toEqual(Float64Array.of(0.1, -5, 200.5));
});

test("storage images, textures and samplers", () => {
  const words = compile(`
    layout(binding = 0, r32ui) uniform uimage2D target;
    layout(binding = 1) uniform texture2D source;
    layout(binding = 2) uniform sampler nearest;
    void main() {
      float sampled = textureLod(sampler2D(source, nearest), vec2(0.25, 1.75), 0).y;
      imageStore(target, ivec2(2, 0), imageLoad(target, ivec2(1, 1)) + uint(sampled));
    }`);
  const texels = Float32Array.from({ length: 16 }, (_, i) => 10 * i);
  const buffers = [
    { data: Uint32Array.of(1, 2, 3, 4, 5, 6), image: { format: "r32uint", width: 3, height: 2 } },
    { data: texels, image: { format: "rgba32float", width: 2, height: 2, sampled: true } },
    { data: new Uint8Array(), sampler: true },
  ] as const;
  expect(run(words, { buffers: [...buffers] })[0]).toEqual(Uint32Array.of(1, 2, 95, 4, 5, 6));
});
