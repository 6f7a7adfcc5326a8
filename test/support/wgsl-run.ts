// Runs a translated compute shader on Dawn, with nothing but what its result says.
import type { WgslShader } from "../../src/wgsl/index.js";
import { bufferOf, checked, computePipeline, dispatch, readBuffer, type Resources } from "./dawn.js";

export const layoutOf = (device: GPUDevice, { bindGroupLayouts }: WgslShader) =>
  device.createPipelineLayout({ bindGroupLayouts: bindGroupLayouts.map((it) => device.createBindGroupLayout(it)) });

/** `buffers` are the bindings of group 0. Gives their bytes afterwards. */
export async function runKernel(
  device: GPUDevice,
  shader: WgslShader,
  buffers: ArrayBufferView<ArrayBuffer>[],
  { pushed = [] as number[], workgroups = 1 } = {},
): Promise<ArrayBuffer[]> {
  const bound = buffers.map((data) => bufferOf(device, data));
  const resources: Resources = [Object.fromEntries(bound.map((buffer, binding) => [binding, { buffer }]))];
  if (shader.pushConstants) {
    const { group, binding } = shader.pushConstants;
    const words = Uint32Array.from({ length: 64 }, (_, i) => pushed[i] ?? 0);
    (resources[group] ??= {})[binding] = { buffer: bufferOf(device, words) };
  }
  await checked(device, () =>
    dispatch(device, computePipeline(device, shader.code, layoutOf(device, shader)), resources, workgroups),
  );
  return Promise.all(bound.map((buffer) => readBuffer(device, buffer)));
}
