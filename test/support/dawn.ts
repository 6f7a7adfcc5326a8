// A real WebGPU device: Dawn, which scripts/setup-tools installs beside the tools that are on PATH.
/// <reference types="@webgpu/types" />
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const inTools = (path: string) =>
  join(execFileSync("which", ["spirv-val"], { encoding: "utf8" }).trim(), "../../..", path);

/** They are kept for good, because devices do not survive their instance. */
const instances = new Map<string, GPU>();

export interface DeviceOptions {
  /** "null" only validates, and has more features. "vulkan" runs on lavapipe. */
  backend?: "null" | "vulkan";
  /** By default, all that the adapter has. */
  features?: readonly string[];
}

/** A device with the default limits. Opening one also defines WebGPU's globals, such as `GPUBufferUsage`. */
export async function openDevice({ backend = "vulkan", features }: DeviceOptions = {}): Promise<GPUDevice> {
  const { VK_ICD_FILENAMES: before } = process.env;
  process.env.XDG_RUNTIME_DIR ??= tmpdir();
  process.env.VK_ICD_FILENAMES = inTools("mesa/share/vulkan/icd.d/lvp_icd.x86_64.json");
  try {
    if (!instances.has(backend)) {
      const dawn = await import(pathToFileURL(createRequire(inTools("dawn/")).resolve("webgpu")).href);
      Object.assign(globalThis, dawn.globals);
      instances.set(backend, dawn.create([`backend=${backend}`]));
    }
    const adapter = await instances.get(backend)!.requestAdapter();
    if (!adapter) throw new Error(`Dawn has no ${backend} adapter; run scripts/setup-tools`);
    return await adapter.requestDevice({ requiredFeatures: [...(features ?? adapter.features)] as GPUFeatureName[] });
  } finally {
    if (before === undefined) delete process.env.VK_ICD_FILENAMES;
    else process.env.VK_ICD_FILENAMES = before;
  }
}

/** Gives what `work` returns, or rejects with the first thing that the device refuses in it. */
export async function checked<T>(device: GPUDevice, work: () => T): Promise<T> {
  device.pushErrorScope("validation");
  let result: T;
  let refusal: Promise<GPUError | null>;
  try {
    result = work();
  } finally {
    refusal = device.popErrorScope();
  }
  const error = await refusal;
  if (error) throw new Error(error.message);
  return result;
}

export interface Layout {
  groups: { group: number; entries: GPUBindGroupLayoutEntry[] }[];
  immediateSize?: number;
}

export function createLayout(device: GPUDevice, { groups, immediateSize }: Layout): GPUPipelineLayout {
  const bindGroupLayouts = Array.from({ length: (groups.at(-1)?.group ?? -1) + 1 }, (_, index) =>
    device.createBindGroupLayout({ entries: groups.find(({ group }) => group === index)?.entries ?? [] }),
  );
  return device.createPipelineLayout({ bindGroupLayouts, immediateSize });
}

export const computePipeline = (device: GPUDevice, code: string, layout: GPUPipelineLayout | "auto" = "auto") =>
  device.createComputePipeline({ layout, compute: { module: device.createShaderModule({ code }) } });

/** `code` has one vertex and one fragment entry point. */
export function renderPipeline(
  device: GPUDevice,
  code: string,
  layout: GPUPipelineLayout | "auto" = "auto",
  { buffers = [] as GPUVertexBufferLayout[], formats = ["rgba8unorm"] as GPUTextureFormat[] } = {},
) {
  const module = device.createShaderModule({ code });
  const targets = formats.map((format) => ({ format }));
  return device.createRenderPipeline({ layout, vertex: { module, buffers }, fragment: { module, targets } });
}

/** A buffer that holds `data`, and can be bound in any way and read back. */
export function bufferOf(device: GPUDevice, data: ArrayBuffer | ArrayBufferView<ArrayBuffer>): GPUBuffer {
  const { UNIFORM, STORAGE, VERTEX, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const buffer = device.createBuffer({
    size: data.byteLength,
    usage: UNIFORM | STORAGE | VERTEX | COPY_SRC | COPY_DST,
  });
  device.queue.writeBuffer(buffer, 0, data);
  return buffer;
}

/** By group, then by binding. */
export type Resources = Record<number, GPUBindingResource>[];

function bind(
  device: GPUDevice,
  pass: GPUComputePassEncoder | GPURenderPassEncoder,
  pipeline: GPUPipelineBase,
  resources: Resources,
) {
  resources.forEach((group, index) => {
    const entries = Object.entries(group).map(([binding, resource]) => ({ binding: Number(binding), resource }));
    pass.setBindGroup(index, device.createBindGroup({ layout: pipeline.getBindGroupLayout(index), entries }));
  });
}

function submit(device: GPUDevice, record: (encoder: GPUCommandEncoder) => void) {
  const encoder = device.createCommandEncoder();
  record(encoder);
  device.queue.submit([encoder.finish()]);
}

export const dispatch = (device: GPUDevice, pipeline: GPUComputePipeline, resources: Resources, workgroups = 1) =>
  submit(device, (encoder) => {
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    bind(device, pass, pipeline, resources);
    pass.dispatchWorkgroups(workgroups);
    pass.end();
  });

/** Draws three vertices into one rgba8unorm pixel, and gives a buffer with its bytes. */
export function drawPixel(device: GPUDevice, pipeline: GPURenderPipeline, resources: Resources): GPUBuffer {
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size: [1, 1], format: "rgba8unorm", usage });
  const buffer = bufferOf(device, new Uint8Array(4));
  submit(device, (encoder) => {
    const colorAttachments = [{ view: texture.createView(), loadOp: "clear", storeOp: "store" } as const];
    const pass = encoder.beginRenderPass({ colorAttachments });
    pass.setPipeline(pipeline);
    bind(device, pass, pipeline, resources);
    pass.draw(3);
    pass.end();
    encoder.copyTextureToBuffer({ texture }, { buffer }, [1, 1]);
  });
  return buffer;
}

export async function readBuffer(device: GPUDevice, buffer: GPUBuffer): Promise<ArrayBuffer> {
  const copy = device.createBuffer({ size: buffer.size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  submit(device, (encoder) => encoder.copyBufferToBuffer(buffer, 0, copy, 0, buffer.size));
  await copy.mapAsync(GPUMapMode.READ);
  return copy.getMappedRange().slice(0);
}
