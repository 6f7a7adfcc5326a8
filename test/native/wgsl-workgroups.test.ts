// Random workgroups, as they are and optimized, leave the same buffers and images on Dawn as on lavapipe.
import { beforeAll, expect, test } from "vitest";
import { optimize } from "../../src/optimize/optimize.js";
import { toWgsl, type WgslShader } from "../../src/wgsl/index.js";
import { bufferOf, checked, computePipeline, dispatch, openDevice, readBuffer } from "../support/dawn.js";
import { WEBGPU_FEATURES } from "../support/random-features.js";
import { randomWorkgroup, someFeatures } from "../support/random-workgroup.js";
import { expectNagaTakes } from "../support/reference-tools.js";
import { useNewerLavapipe } from "../support/vulkan-device.js";
import { run, type Binding } from "../support/vulkan.js";
import { layoutOf } from "../support/wgsl-run.js";

useNewerLavapipe();
let device: GPUDevice;
beforeAll(async () => void (device = await openDevice()));

const FIRST = Number(process.env.FIRST_WORKGROUP ?? 0);
const COUNT = Number(process.env.WORKGROUPS ?? 20);

/** What WebGPU asks of the rows of a copy from a texture. */
const ROW_BYTES = 256;

/** What to bind, and how to read its bytes afterwards. */
function upload({ data, image, sampler }: Binding): [GPUBindingResource, () => Promise<Uint8Array>] {
  const bytes = new Uint8Array(data.slice().buffer);
  if (sampler) return [device.createSampler({ addressModeU: "repeat", addressModeV: "repeat" }), async () => bytes];
  if (!image) {
    const buffer = bufferOf(device, bytes);
    return [{ buffer }, async () => new Uint8Array(await readBuffer(device, buffer))];
  }
  const { TEXTURE_BINDING, STORAGE_BINDING, COPY_SRC, COPY_DST } = GPUTextureUsage;
  const { width, height, format, sampled } = image;
  const [size, bytesPerRow] = [[width, height], bytes.length / height];
  const usage = (sampled ? TEXTURE_BINDING : STORAGE_BINDING) | COPY_SRC | COPY_DST;
  const texture = device.createTexture({ size, format, usage });
  device.queue.writeTexture({ texture }, bytes, { bytesPerRow }, size);
  const download = async () => {
    const buffer = bufferOf(device, new Uint8Array(ROW_BYTES * height));
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: ROW_BYTES }, size);
    device.queue.submit([encoder.finish()]);
    return new Uint8Array(await readBuffer(device, buffer)).filter((_, i) => i % ROW_BYTES < bytesPerRow);
  };
  return [texture.createView(), download];
}

async function onDawn(shader: WgslShader, bindings: Binding[]) {
  const uploaded = bindings.map(upload);
  const used = [...shader.bindGroupLayouts[0].entries].map(({ binding }) => [binding, uploaded[binding][0]]);
  await checked(device, () =>
    dispatch(device, computePipeline(device, shader.code, layoutOf(device, shader)), [Object.fromEntries(used)]),
  );
  return Promise.all(uploaded.map(([, download]) => download()));
}

test.each(Array.from({ length: COUNT }, (_, i) => FIRST + i))(
  "seed %i leaves the same buffers and images",
  async (seed) => {
    const { words, bindings } = randomWorkgroup(seed, someFeatures(seed, [...WEBGPU_FEATURES, "narrowIntegers"]));
    const expected = run(words, { buffers: bindings }).map(({ buffer }) => new Uint8Array(buffer).join());
    for (const [name, version] of Object.entries({ input: words, optimized: optimize(words) })) {
      const shader = toWgsl(version);
      expect(
        (await onDawn(shader, bindings)).map((it) => it.join()),
        name,
      ).toEqual(expected);
      expectNagaTakes(shader.code);
    }
  },
);
