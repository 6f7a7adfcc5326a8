// Draws a scene with a translation to WGSL on Dawn. It knows the shaders only by what `toWgsl` says of them.
import type { WgslDescriptor, WgslShader } from "../../src/wgsl/index.js";
import { bufferOf, checked, readBuffer } from "./dawn.js";
import { levelsOf, SIDE, TEXEL_FORMATS, type Scene, type Texture } from "./scene.js";

function createTexture(device: GPUDevice, texture: Texture, seed: number, layout: GPUBindGroupLayoutEntry) {
  const { format, size, levels = 1 } = texture;
  const { viewDimension } = (layout.texture ?? layout.storageTexture)!;
  const { COPY_DST, TEXTURE_BINDING, STORAGE_BINDING } = GPUTextureUsage;
  const made = device.createTexture({
    format,
    size,
    mipLevelCount: levels,
    dimension: viewDimension === "1d" || viewDimension === "3d" ? viewDimension : "2d",
    usage: COPY_DST | (layout.texture ? TEXTURE_BINDING : STORAGE_BINDING),
  });
  levelsOf(texture, seed).forEach(({ extent, bytes }, mipLevel) => {
    const rows = { bytesPerRow: extent[0] * TEXEL_FORMATS[format].bytes, rowsPerImage: extent[1] };
    device.queue.writeTexture({ texture: made, mipLevel }, bytes, rows, extent);
  });
  return made.createView({ dimension: viewDimension });
}

function resourceFor(device: GPUDevice, scene: Scene, { kind, from }: WgslDescriptor, layout): GPUBindingResource {
  const bufferWith = (data) => ({ buffer: bufferOf(device, data) });
  if (kind === "push-constants") return bufferWith(scene.pushConstants);
  const seed = scene.descriptors.findIndex(
    ({ set = 0, binding, element = 0 }) => set === from!.set && binding === from!.binding && element === from!.element,
  );
  const { uniform, storage, texture, sampler } = scene.descriptors[seed];
  if (layout.buffer) return bufferWith(uniform ?? storage);
  if (kind !== "sampler") return createTexture(device, texture!, seed, layout);
  const filter = sampler!.linear ? "linear" : "nearest";
  const compare = sampler!.compare ? "less" : undefined;
  const repeats = { addressModeU: "repeat", addressModeV: "repeat", addressModeW: "repeat" } as const;
  return device.createSampler({ ...repeats, magFilter: filter, minFilter: filter, mipmapFilter: filter, compare });
}

/** Gives the pixels of each target. */
export async function drawOnDawn(device: GPUDevice, shader: WgslShader, scene: Scene): Promise<Float32Array[]> {
  const copies = await checked(device, () => {
    const { code, bindGroupLayouts, descriptors } = shader;
    const module = device.createShaderModule({ code });
    const layouts = bindGroupLayouts.map((it) => device.createBindGroupLayout(it));
    const format = "rgba32float";
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    const targets = Array.from({ length: scene.targets ?? 1 }, () =>
      device.createTexture({ size: [SIDE, SIDE], format, usage }),
    );
    const constants = scene.specialization;
    const pipeline = device.createRenderPipeline({
      layout: device.createPipelineLayout({ bindGroupLayouts: layouts }),
      vertex: { module, constants },
      fragment: { module, constants, targets: targets.map(() => ({ format })) },
    });

    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: targets.map((it) => ({ view: it.createView(), loadOp: "clear", storeOp: "store" }) as const),
    });
    pass.setPipeline(pipeline);
    bindGroupLayouts.forEach((group, index) => {
      const entries = group.entries.map((entry) => {
        const descriptor = descriptors.find((it) => it.group === index && it.binding === entry.binding)!;
        return { binding: entry.binding, resource: resourceFor(device, scene, descriptor, entry) };
      });
      pass.setBindGroup(index, device.createBindGroup({ layout: layouts[index], entries }));
    });
    pass.draw(3);
    pass.end();
    const buffers = targets.map((texture) => {
      const buffer = bufferOf(device, new Float32Array(SIDE * SIDE * 4));
      encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: SIDE * 16 }, [SIDE, SIDE]);
      return buffer;
    });
    device.queue.submit([encoder.finish()]);
    return buffers;
  });
  return Promise.all(copies.map(async (it) => new Float32Array(await readBuffer(device, it))));
}
