// What the plugin exports for WebGPU: its types under tsc, and its functions on Dawn.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import ts from "typescript";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { spirv } from "../../src/vite/index.js";
import { bufferOf, checked, openDevice, readBuffer } from "../support/dawn.js";

const FILES = {
  "sum.comp": `#version 450
    layout(constant_id = 3) const float gain = 1;
    layout(constant_id = 4) const bool doubled = false;
    layout(set = 1, binding = 0) buffer Out { vec4 results[]; } sums;
    layout(set = 1, binding = 1) uniform GPUBuffer { float value; } parts[2];
    layout(set = 1, binding = 2) uniform sampler2D tiles[2];
    layout(push_constant) uniform Push { float extra; };
    void main() {
      float texel = textureLod(tiles[1], vec2(0), 0).r - textureLod(tiles[0], vec2(0), 0).r;
      sums.results[0] = vec4(parts[0].value, parts[1].value * gain, doubled ? 2 * extra : extra, texel);
    }`,
  "a.vert": `#version 460
    layout(location = 1) in vec2 corner;
    layout(location = 3) in mat2 turn;
    layout(location = 5) in uint shade;
    layout(location = 6, component = 1) in float green;
    layout(location = 0) flat out vec4 color;
    layout(binding = 0) uniform Both { float alpha; } both;
    void main() {
      gl_Position = vec4(turn * corner, 0, 1);
      color = vec4(shade, green, gl_DrawID, both.alpha) / 255;
    }`,
  "a.frag": `#version 450
    layout(location = 0) flat in vec4 color;
    layout(location = 0) out vec4 result;
    layout(binding = 0) uniform Both { float alpha; } both;
    void main() { result = color + vec4(0, 0, 0, both.alpha / 255); }`,
  "main.ts": `export { default as sum } from "./sum.comp";
    export { default as pair } from "./a.vert+a.frag";`,
};

const root = mkdtempSync(join(tmpdir(), "spirts-webgpu-"));
afterAll(() => rmSync(root, { recursive: true }));
let device, sum, pair, bundle;
beforeAll(async () => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(root, name), text);
  const settings = { write: false, lib: { entry: "main.ts", formats: ["es"] } };
  const plugins = [spirv({ target: "webgpu" })];
  [bundle] = (await build({ root, configFile: false, logLevel: "silent", plugins, build: settings }))[0].output;
  ({ sum, pair } = await import(`data:text/javascript;base64,${Buffer.from(bundle.code).toString("base64")}`));
  device = await openDevice();
});

function submit(record) {
  const encoder = device.createCommandEncoder();
  record(encoder);
  device.queue.submit([encoder.finish()]);
}

function texture(usage, red = 0) {
  const made = device.createTexture({ size: [1, 1], format: "rgba8unorm", usage: usage | GPUTextureUsage.COPY_DST });
  device.queue.writeTexture({ texture: made }, Uint8Array.of(red, 0, 0, 0), {}, [1, 1]);
  return made;
}

const floats = (...values) =>
  bufferOf(
    device,
    Float32Array.from({ length: 4 }, (_, i) => values[i] ?? 0),
  );

test("the bundle holds neither spirts nor SPIR-V", () => {
  expect(bundle.moduleIds.filter((id) => !id.includes("spirts-webgpu-"))).toEqual([]);
  expect(bundle.code).not.toContain("atob");
});

test("a kernel takes its resources and constants by name", async () => {
  const sums = floats();
  await checked(device, () => {
    const pipeline = sum.createComputePipeline(device, { constants: { gain: 10, doubled: true } });
    const sampler = device.createSampler();
    const [black, red] = [0, 255].map((it) => texture(GPUTextureUsage.TEXTURE_BINDING, it));
    const tiles = [black.createView(), red].map((texture) => ({ texture, sampler }));
    const groups = [{ Push: floats(4) }, { sums, parts: [floats(1), { buffer: floats(2) }], tiles }];
    submit((encoder) => {
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      groups.forEach((resources, group) => pass.setBindGroup(group, sum.createBindGroup(device, group, resources)));
      pass.dispatchWorkgroups(1);
      pass.end();
    });
  });
  expect(sum.readOut(await readBuffer(device, sums)).results).toEqual([[1, 20, 8, 1]]);
  expect(() => sum.createBindGroup(device, 1, { sums, parts: [sums] })).toThrow(/group 1 needs (parts\.1|tiles)/);
});

test("a pair draws the vertices that `writeVertex` wrote", async () => {
  const vertices = new ArrayBuffer(3 * pair.sizeOfVertex());
  [
    [-1, -1],
    [3, -1],
    [-1, 3],
  ].forEach((corner, i) =>
    pair.writeVertex(vertices, { corner, turn: [0, 1, -1, 0], shade: 11, green: 22 }, i * pair.sizeOfVertex()),
  );
  const pixel = floats();
  await checked(device, () => {
    const [{ override }] = pair.entryPoints[0].suppliedValues;
    const pipeline = pair.createRenderPipeline(device, {
      targets: [{ format: "rgba8unorm" }],
      constants: { [override]: 33 },
    });
    const target = texture(GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC);
    submit((encoder) => {
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view: target.createView(), loadOp: "clear", storeOp: "store" }],
      });
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, pair.createBindGroup(device, 0, { both: floats(22) }));
      pass.setVertexBuffer(0, bufferOf(device, vertices));
      pass.draw(3);
      pass.end();
      encoder.copyTextureToBuffer({ texture: target }, { buffer: pixel }, [1, 1]);
    });
  });
  expect([...new Uint8Array(await readBuffer(device, pixel), 0, 4)]).toEqual([11, 22, 33, 44]);
  expect(Object.keys(pair).filter((name) => name.startsWith("write"))).toEqual(["writeBoth", "writeVertex"]);
});

test("the types fit @webgpu/types, and a wrong name is an error", () => {
  const [{ override }] = pair.entryPoints[0].suppliedValues;
  const lines = [
    'import { pair, sum } from "./main";',
    "declare const device: GPUDevice, adapter: GPUAdapter, buffer: GPUBuffer, texture: GPUTexture, sampler: GPUSampler;",
    "const [tiles, parts, targets] = [[{ texture, sampler }], [buffer], [{ format: 'rgba8unorm' as const }]];",
    "void adapter.requestDevice({ requiredFeatures: sum.requiredFeatures });",
    "sum.bindGroupLayouts.map((it) => device.createBindGroupLayout(it));",
    "export const layout: GPUVertexBufferLayout = pair.vertexBufferLayout;",
    "sum.createBindGroup(device, 1, { sums: buffer, parts, tiles });",
    "sum.createComputePipeline(device);",
    `void device.createRenderPipelineAsync(pair.renderPipelineDescriptor(device, { targets, constants: { ${override}: 0 } }));`,
    ...[
      "sum.createBindGroup(device, 1, { sum: buffer, parts, tiles });",
      "sum.createBindGroup(device, 1, { sums: buffer, parts });",
      "sum.createBindGroup(device, 1, { sums: sampler, parts, tiles });",
      "sum.createBindGroup(device, 2, {});",
      "sum.createComputePipeline(device, { constants: { gian: 1 } });",
      "sum.createComputePipeline(device, { constants: { doubled: 1 } });",
      "pair.createRenderPipeline(device, { targets });",
      "pair.writeVertex(new ArrayBuffer(0), { corner: [0, 0], turn: [0, 0, 0], shade: 0, green: 0 });",
    ].map((line) => `// @ts-expect-error\n${line}`),
  ];
  writeFileSync(join(root, "check.ts"), lines.join("\n"));
  const program = ts.createProgram([join(root, "check.ts"), resolve("node_modules/@webgpu/types/dist/index.d.ts")], {
    strict: true,
    module: ts.ModuleKind.Preserve,
    lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
    types: [],
  });
  const own = program.getSourceFiles().filter(({ fileName }) => fileName.includes("spirts-webgpu-"));
  expect(own).toHaveLength(4);
  const problems = own.flatMap((file) => ts.getPreEmitDiagnostics(program, file));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});
