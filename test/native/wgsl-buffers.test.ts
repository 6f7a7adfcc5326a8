// Buffers and atomics: the WGSL on Dawn must leave the same bytes as the SPIR-V on lavapipe.
import { beforeAll, expect, test } from "vitest";
import { toWgsl } from "../../src/wgsl/index.js";
import { readCase } from "../support/cases.js";
import { bufferOf, checked, computePipeline, openDevice, readBuffer } from "../support/dawn.js";
import { randomLayouts, type LayoutCase } from "../support/random-layouts.js";
import { compileGlsl, expectValid } from "../support/reference-tools.js";
import { run } from "../support/vulkan.js";

let device: GPUDevice;
beforeAll(async () => void (device = await openDevice()));

/** What each buffer holds afterwards. Its place in the list is its binding. */
async function onDawn(words, data, pushed?, options = {}) {
  const { code, bindGroupLayouts, pushConstants, immediateSize } = toWgsl(words, options);
  const buffers = data.map((bytes) => bytes && bufferOf(device, bytes));
  await checked(device, () => {
    const group = device.createBindGroupLayout(bindGroupLayouts[0]);
    const pipeline = computePipeline(
      device,
      code,
      device.createPipelineLayout({ bindGroupLayouts: [group], immediateSize }),
    );
    const entries = bindGroupLayouts[0].entries.map(({ binding }) => ({
      binding,
      resource: { buffer: binding === pushConstants?.binding ? bufferOf(device, pushed) : buffers[binding] },
    }));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout: group, entries }));
    if (immediateSize > 0) pass.setImmediates(0, pushed.buffer.slice(0, immediateSize));
    pass.dispatchWorkgroups(1);
    pass.end();
    device.queue.submit([encoder.finish()]);
  });
  return Promise.all(buffers.map(async (buffer) => buffer && [...new Uint32Array(await readBuffer(device, buffer))]));
}

const wordsOf = (data) => [...new Uint32Array(data.buffer)];

test.each(["atomics-in-struct", "member-offsets", "row-major", "push-constants"])("the case %s", async (name) => {
  const { words, input, output } = readCase(`wgsl-${name}.spvasm`);
  const pushed = Uint32Array.of(99, 99, 99, 10, 1, 2, 3, 99, 5, 6, 0, 0);
  for (const pushConstants of ["uniform", "immediate"]) {
    const data = Uint32Array.from({ length: 32 }, (_, i) => input[i] ?? 0);
    const [after] = await onDawn(words, [data], pushed, { pushConstants });
    expect(after.slice(0, output.length)).toEqual(output);
  }
});

const WORDS = ["u32", "i32", "f32"];
const HALVES = [...WORDS, "f16", "f16"];
const ALL = [...WORDS, "f16", "u8", "i8", "u16", "i16", "u64"];
const SEEDS = 5;

const KINDS: [string, LayoutCase, object?][] = [
  ["storage", { source: "StorageBuffer", scalars: WORDS }],
  ["uniform", { source: "Uniform", scalars: WORDS }],
  ["pushed", { source: "PushConstant", scalars: WORDS }],
  ["immediate", { source: "PushConstant", scalars: WORDS }, { pushConstants: "immediate" }],
  ["aliased", { source: "StorageBuffer", scalars: WORDS, hasAlias: true }],
  ["half storage", { source: "StorageBuffer", scalars: HALVES }],
  ["half uniform", { source: "Uniform", scalars: HALVES }],
  ["narrow storage", { source: "StorageBuffer", scalars: ALL }],
  ["narrow uniform", { source: "Uniform", scalars: ALL }],
  ["narrow immediate", { source: "PushConstant", scalars: ALL }, { pushConstants: "immediate" }],
];

test.each(KINDS.map((kind, i) => [kind[0], i]))("random %s layouts", async (_, i) => {
  const [, kind, options] = KINDS[i];
  const kernels = Array.from({ length: SEEDS }, (_, seed) => randomLayouts(1000 * i + seed, kind));
  expectValid(
    kernels.map(({ words }) => words),
    "vulkan1.2",
    "--scalar-block-layout",
  );
  for (const [seed, { words, buffers }] of kernels.entries()) {
    const pushConstants = kind.source === "PushConstant" ? buffers[0] : undefined;
    const bindings = buffers.map((data, binding) => ({ data, uniform: binding === 0 && kind.source === "Uniform" }));
    const expected = run(words, { buffers: bindings, pushConstants }).map(wordsOf);
    expect(expected[1]).not.toEqual(wordsOf(buffers[1]));
    expect(await onDawn(words, buffers, pushConstants, options), `seed ${seed}`).toEqual(expected);
  }
});

test.each(
  Object.entries({
    "neighbours store bytes at once": `
      #extension GL_EXT_shader_explicit_arithmetic_types : require
      layout(local_size_x = 64) in;
      layout(binding = 0) buffer B { uint8_t bytes[]; };
      void main() { uint i = gl_LocalInvocationIndex; bytes[i + 1] = uint8_t(i * 7 + bytes.length()); }`,
    "workgroup atomics, copied whole": `
      layout(local_size_x = 64) in;
      struct Bin { int least; uint tag; uvec2 counts; };
      shared Bin bins[12];
      layout(binding = 0) buffer B { Bin results[12]; uint winners; uint lock; };
      void main() {
        uint i = gl_LocalInvocationIndex;
        if (i == 0) bins = results;
        barrier();
        atomicMin(bins[i % 12].least, 20 - int(i));
        atomicAdd(bins[i % 5].counts[i & 1], i);
        if (atomicCompSwap(lock, 49, 0) == 49) atomicAdd(winners, 1);
        barrier();
        if (i == 0) results = bins;
      }`,
    "float atomics": `
      #extension GL_EXT_shader_atomic_float : require
      layout(local_size_x = 64) in;
      layout(binding = 0) buffer B { float sum; float last; };
      void main() {
        if (gl_LocalInvocationIndex == 0) { sum = 0.5; atomicExchange(last, 2.0); }
        groupMemoryBarrier();
        barrier();
        atomicAdd(sum, float(gl_LocalInvocationIndex));
      }`,
    "products of row-major matrices": `
      layout(local_size_x = 1) in;
      layout(binding = 0, row_major) buffer B { mat3 a; mat3 b; mat2x3 c; vec3 v; vec2 w; };
      void main() {
        for (int i = 0; i < 9; i++) { a[i / 3][i % 3] = i; b[i % 3][i / 3] = 7 - i * i; }
        c = mat2x3(1, 2, 3, 4, 5, 6);
        v = vec3(1, 10, 100) * (a * b) + a * b * vec3(3, 5, 7);
        w = v * (a * c) + transpose(c)[2];
        b = a * b;
      }`,
  }),
)("%s", async (_, source) => {
  const words = compileGlsl(`#version 460\n${source}`, "comp", "vulkan1.2");
  const data = Uint32Array.from({ length: 64 }, (_, i) => i);
  expect(await onDawn(words, [data])).toEqual(run(words, { buffers: [data] }).map(wordsOf));
});

// lavapipe gives other numbers for this one, so they are spelled out.
test("workgroup blocks alias", async () => {
  const source = `#version 460
      #extension GL_EXT_shared_memory_block : require
      layout(local_size_x = 4) in;
      shared Words { uint words[16]; };
      shared Pairs { layout(offset = 8) ivec2 pairs[4]; };
      layout(binding = 0) buffer B { ivec2 results[]; };
      void main() {
        uint i = gl_LocalInvocationIndex;
        for (uint k = i; k < 16; k += 4) words[k] = k * k;
        barrier();
        results[i] = pairs[3 - i];
      }`;
  const [after] = await onDawn(compileGlsl(source, "comp", "vulkan1.2"), [new Uint32Array(8)]);
  expect(after).toEqual([64, 81, 36, 49, 16, 25, 4, 9]);
});
