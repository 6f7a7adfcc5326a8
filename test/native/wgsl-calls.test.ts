// Calls, pointers and specialization constants give on Dawn what the SPIR-V gives on lavapipe.
import { beforeAll, describe, expect, test } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { toWgsl, type WgslOptions } from "../../src/wgsl/index.js";
import { readCase } from "../support/cases.js";
import { bufferOf, checked, dispatch, openDevice, readBuffer } from "../support/dawn.js";
import { hopelessCases, pointerBuffers, pointerCases } from "../support/illegal-pointers.js";
import { compileGlsl, compileHlsl } from "../support/reference-tools.js";
import { run } from "../support/vulkan.js";
import { randomCalls } from "../support/wgsl-calls.js";
import { kernelText } from "../support/wgsl-inputs.js";

let device: GPUDevice;
beforeAll(async () => void (device = await openDevice()));

async function onDawn(words: Uint32Array, data: Uint32Array[], constants = {}, options: WgslOptions = {}) {
  const { code, bindGroupLayouts } = toWgsl(words, options);
  const buffers = data.map((it) => bufferOf(device, it.slice()));
  await checked(device, () => {
    const module = device.createShaderModule({ code });
    const groups = bindGroupLayouts.map((it) => device.createBindGroupLayout(it));
    const layout = device.createPipelineLayout({ bindGroupLayouts: groups });
    const pipeline = device.createComputePipeline({ layout, compute: { module, constants } });
    const bound = bindGroupLayouts[0].entries.map(({ binding }) => [binding, { buffer: buffers[binding] }]);
    dispatch(device, pipeline, [Object.fromEntries(bound)]);
  });
  return Promise.all(buffers.map(async (it) => new Uint32Array(await readBuffer(device, it))));
}

const counting = () => [Uint32Array.from({ length: 32 }, (_, i) => 3 + 2 * i)];

const kernel = (text: string, env = "vulkan1.1") =>
  compileGlsl(`#version 450\n layout(binding = 0) buffer Data { uint w[]; };\n${text}`, "comp", env);

async function expectSame(words: Uint32Array, constants = {}) {
  const expected = run(words, { buffers: counting(), specialization: constants });
  expect(expected).not.toEqual(counting());
  expect(await onDawn(words, counting(), constants)).toEqual(expected);
}

test.each(["wgsl-pointer-arguments", "wgsl-spec-constants"])("%s gives the words of its header", async (name) => {
  const { words, input, output } = readCase(`${name}.spvasm`);
  const [after] = await onDawn(words, [Object.assign(new Uint32Array(16), input)]);
  expect([...after.subarray(0, output.length)]).toEqual(output);
});

describe("specialization constants", () => {
  test.each([{}, { 0: 4, 1: 3, 2: 0, 3: -7 }, { 0: 1, 1: 5, 3: 100 }])("set to %j", async (constants) => {
    const words = kernel(`layout(local_size_x = 2, local_size_x_id = 0) in;
      layout(constant_id = 1) const uint taps = 2; layout(constant_id = 2) const bool twice = true;
      layout(constant_id = 3) const int bias = 9;
      const uint span = twice ? 2 * taps : taps; const ivec2 pair = ivec2(bias, bias % 4 * 0).yx;
      shared uint tile[gl_WorkGroupSize.x * span + (1 << taps) / taps];
      void main() {
        uint me = gl_LocalInvocationIndex;
        for (uint i = 0; i < span; i++) tile[me * span + i] = me + i + uint(pair.y / 2);
        barrier();
        w[me] = tile[(gl_WorkGroupSize.x - me) * span - 1] + tile.length() + 100 / taps;
      }`);
    expect(toWgsl(words).overrides.map(({ id }) => id)).toEqual([0, 1, 2, 3]);
    await expectSame(words, constants);
  });

  test("a given value sizes a local array", async () => {
    const { words } = readCase("wgsl-spec-constants.spvasm");
    const expected = run(words, { buffers: counting(), specialization: { 0: 4, 1: 5 } });
    expect(await onDawn(words, counting(), { 0: 4 }, { specialization: { taps: 5 } })).toEqual(expected);
  });

  test("an array whose length is zero by default stays settable, and need not be set", async () => {
    const words = kernel(`layout(constant_id = 0) const uint n = 1; layout(constant_id = 1) const uint step = 1;
      shared uint tile[n / 4 / step + (n == 1 ? 1 : 0)];
      void main() { if (n > 4) { tile[w[0] - 2] = 8; w[1] = tile[w[0] - 2]; } w[2] = n; }`);
    await expectSame(words, { 0: 8 });
    const zeros = assemble(disassemble(words).replaceAll("OpSpecConstant %uint 1", "OpSpecConstant %uint 0"));
    await expectSame(zeros, { 0: 8, 1: 1 });
    expect((await onDawn(zeros, counting()))[0][2]).toBe(0);
  });
});

describe("arguments", () => {
  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])("of random calls, seed %i", (seed) =>
    expectSame(compileGlsl(randomCalls(seed), "comp")),
  );

  test("modf and frexp write through their pointers", async () => {
    const text = kernelText({
      head: '%glsl = OpExtInstImport "GLSL.std.450"',
      globals: `%int = OpTypeInt 32 1 %floats = OpTypePointer Private %float %ints = OpTypePointer Private %int
        %whole = OpVariable %floats Private %power = OpVariable %ints Private %scale = OpConstant %float 2.25`,
      code: `%a = OpConvertUToF %float %value %x = OpFMul %float %a %scale
        %fraction = OpExtInst %float %glsl Modf %x %whole %b = OpLoad %float %whole
        %mantissa = OpExtInst %float %glsl Frexp %b %power %e = OpLoad %int %power
        %sum = OpFAdd %float %fraction %mantissa %bits = OpBitcast %uint %sum %all = OpIAdd %uint %bits %e OpStore %word %all`,
    });
    await expectSame(assemble(text, { env: "vulkan1.1" }));
  });

  test("logical copies keep every element", () =>
    expectSame(
      kernel(
        `struct Inner { uint a; uint b[2]; }; struct Outer { uint c; Inner d[10]; };
        layout(binding = 0) buffer Other { Outer outer; };
        void main() { Outer o = outer; o.d[o.c].b[1] += o.d[9].a; o.d[0] = o.d[3]; outer = o; }`,
        "vulkan1.3",
      ),
    ));
});

describe("pointers", () => {
  const casts = (words: Uint32Array) => /OpBitcast %_ptr|OpCopyMemorySized|OpConvertPtr/.test(disassemble(words));

  const stepsOverMembers = pointerCases.find(({ name }) => name === "a step from one member to another")!;

  test("a step outside any array is refused", () =>
    expect(() => toWgsl(stepsOverMembers.words)).toThrow(/cannot be found/));

  test.each(pointerCases.filter((it) => it !== stepsOverMembers && !casts(it.words)))(
    "$name",
    async ({ words, expected }) => expect(await onDawn(words, pointerBuffers())).toEqual(expected),
  );

  test.each(hopelessCases.slice(0, 2))("$name", async ({ words }) =>
    expect((await onDawn(words, pointerBuffers()))[0][1]).toBe(1),
  );
});

describe("handles", () => {
  test.each([
    ["r = read(t0) + read(t1) + read(t0);", 2],
    ["r = read(ts[n]) + read(ts[1]);", 3],
    ["Material m; m.t = t1; m.k = 2; r = shade(m);", 1],
    ["r = read(either(n));", 2],
    ["Texture2D t = t0; for (int i = 0; i < n; i++) { r += t.Load(0); t = t1; }", 2],
    ["current = t1; r = read(current);", 1],
  ])("%s", async (body, count) => {
    const words = compileHlsl(
      `[[vk::binding(0)]] Texture2D t0; [[vk::binding(1)]] Texture2D t1; [[vk::binding(2)]] Texture2D ts[3];
      [[vk::binding(6)]] SamplerState ss; [[vk::binding(7)]] cbuffer C { int n; };
      struct Material { Texture2D t; float k; }; static Texture2D current;
      float4 read(Texture2D t) { return t.Sample(ss, float2(0, 0)); }
      float4 shade(Material m) { return m.k * read(m.t); }
      Texture2D either(int i) { if (i > 0) return t0; return t1; }
      float4 main() : SV_Target { float4 r = 0; ${body} return r; }`,
      "frag",
    );
    const { code } = toWgsl(words);
    expect(code.match(/var \w+: texture_2d/g)).toHaveLength(count);
    await checked(device, () => device.createShaderModule({ code }));
  });
});
