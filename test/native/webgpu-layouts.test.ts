import { beforeAll, expect, test } from "vitest";
import { bindGroupLayouts, generateCode, ImageFormat, reflect } from "../../src/index.js";
import { cases, readCase } from "../support/cases.js";
import { bufferOf, checked, computePipeline, createLayout, dispatch, drawPixel } from "../support/dawn.js";
import { openDevice, readBuffer, renderPipeline } from "../support/dawn.js";
import { handle, READ, SAMPLES, using, wgsl, WRITE } from "../support/webgpu-samples.js";

let device: GPUDevice;
beforeAll(async () => {
  device = await openDevice({ features: [] });
});

const ofCase = (name: string) => reflect(readCase(`reflect-${name}.spvasm`).words);
const codeOf = (reflection) =>
  import(`data:text/javascript;base64,${btoa(generateCode(reflection, { format: "js" }))}`);
const pipelineOf = (code: string, layout) =>
  checked(device, () =>
    (code.includes("@compute") ? computePipeline : renderPipeline)(device, code, createLayout(device, layout)),
  );

test.each(SAMPLES)("Dawn takes the layout for $name", async ({ stages, code }) => {
  await expect(pipelineOf(code, bindGroupLayouts(stages))).resolves.toBeDefined();
  await expect(pipelineOf(code, { groups: [] })).rejects.toThrow();
});

test.each(cases.filter(({ name }) => name.startsWith("reflect-")))(
  "Dawn takes the layout of $name",
  async ({ words }) => {
    const layout = bindGroupLayouts([reflect(words)]);
    await expect(checked(device, () => createLayout(device, layout))).resolves.toBeDefined();
  },
);

test("a depth comparison draws", async () => {
  const code = `
    @group(0) @binding(0) var depths: texture_depth_2d;
    @group(0) @binding(1) var test: sampler_comparison;
    @vertex fn vertex(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
      return vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);
    }
    @fragment fn fragment() -> @location(0) vec4f { return vec4f(textureSampleCompare(depths, test, vec2f(), 0.5)); }`;
  const pipeline = await pipelineOf(code, bindGroupLayouts([ofCase("webgpu-comparison")]));
  const depths = device.createTexture({ size: [1, 1], format: "depth32float", usage: GPUTextureUsage.TEXTURE_BINDING });
  const resources = [[depths.createView(), device.createSampler({ compare: "greater" })]];
  const pixel = await checked(device, () => drawPixel(device, pipeline, resources));
  expect([...new Uint8Array(await readBuffer(device, pixel))]).toEqual([255, 255, 255, 255]);
});

test("buffers of the generated sizes can be bound", async () => {
  const reflection = ofCase("webgpu-binding-size");
  const { sizeOfEye, sizeOfList_2: sizeOfList, writeEye, readList_2: readList } = await codeOf(reflection);
  const code = `struct List { n: u32, pts: array<vec3f> } struct Eye { gain: f32, at: vec3f }
    ${wgsl(["var<storage, read_write> list: List", "var<uniform> eye: Eye"], "list.pts[list.n] = eye.at * eye.gain;")}`;
  const pipeline = await pipelineOf(code, bindGroupLayouts([reflection]));
  const eye = new ArrayBuffer(sizeOfEye());
  writeEye(eye, { gain: 2, at: [1, 2, 3] });
  const list = bufferOf(device, new ArrayBuffer(sizeOfList()));
  await checked(device, () => dispatch(device, pipeline, [[{ buffer: list }, { buffer: bufferOf(device, eye) }]]));
  expect(readList(await readBuffer(device, list))).toEqual({ n: 0, pts: [[2, 4, 6]] });
});

const TYPES = `%mat = OpTypeMatrix %vec3 3 %inner = OpTypeStruct %vec2 %float %three = OpConstant %uint 3
  %inners = OpTypeArray %inner %three %floats = OpTypeRuntimeArray %float`;

test.each([
  ["%float", "a: f32"],
  ["%vec3", "a: vec3f"],
  ["%vec2 %float", "a: vec2f, b: f32"],
  ["%mat %float", "a: mat3x3f, b: f32"],
  ["%float %inner", "a: f32, b: Inner"],
  ["%inners %float", "a: array<Inner, 3>, b: f32"],
  ["%vec4 %floats", "a: vec4f, b: array<f32>"],
])("the size of { %s } is the least that Dawn takes", async (members, fields) => {
  const stage = (storage) =>
    using("GLCompute", { b: [storage, "own"] }, "%v = OpLoad %own %b", {
      types: `${TYPES} %own = OpTypeStruct ${members}`,
    });
  const structs = `struct Inner { a: vec2f, b: f32 } struct Own { ${fields} }`;
  const code = structs + wgsl(["var<storage> b: Own"], "_ = b.a;");
  const layout = bindGroupLayouts([stage("StorageBuffer")]);
  await pipelineOf(code, layout);
  // A size of 0 would put the check off.
  layout.groups[0].entries[0].buffer!.minBindingSize -= 1;
  await expect(pipelineOf(code, layout)).rejects.toThrow(/minBindingSize/);
  if (fields.includes("array")) return;

  const immediate = `${structs} var<immediate> b: Own; ${wgsl([], "_ = b.a;")}`;
  const { immediateSize } = bindGroupLayouts([stage("PushConstant")]);
  await pipelineOf(immediate, { groups: [], immediateSize });
  await expect(pipelineOf(immediate, { groups: [], immediateSize: immediateSize - 4 })).rejects.toThrow(/immediate/);
});

test("each storage format and access is taken with the features that are named, and with no fewer", async () => {
  const tiers = [[], ["texture-formats-tier1"], ["texture-formats-tier2"]];
  const devices = [];
  for (const features of tiers) devices.push(await openDevice({ backend: "null", features }));
  const takes = (on, layout) =>
    checked(on, () => createLayout(on, layout)).then(
      () => true,
      () => false,
    );
  const formats = Object.keys(ImageFormat).filter((name) => /^R/.test(name) && !name.includes("64"));
  expect(formats).toHaveLength(39);
  for (const format of formats) {
    const types = `%own = OpTypeImage %float 2D 0 0 0 2 ${format}`;
    const [read, write, both] = [READ, WRITE, `${READ} ${WRITE}`].map((code) =>
      bindGroupLayouts([using("GLCompute", { t: handle("own") }, code, { types })]),
    );
    for (const layout of both.problems.length > 0 ? [read, write] : [read, write, both]) {
      expect(layout.groups[0].entries).toHaveLength(1);
      const tier = tiers.findIndex((it) => it.join() === layout.requiredFeatures.join());
      for (const [i, on] of devices.entries()) expect(await takes(on, layout), `${format} at ${i}`).toBe(i >= tier);
    }
    read.groups[0].entries[0].storageTexture!.access = "read-write";
    expect(await takes(devices[2], read), format).toBe(both.problems.length === 0);
  }
});
