// Draws a lit, textured and shadowed mesh from Vulkan GLSL, and sparks that a kernel of the builder moves.
import { normalized, orthographic, perspective, type Vec3 } from "./camera";
import { fountain, WORKGROUP_SIZE } from "./fountain";
import { vertices } from "./geometry";
import shadow from "./shaders/mesh.vert+SHADOW";
import mesh from "./shaders/mesh.vert+mesh.frag";
import sparks from "./shaders/sparks.vert+sparks.frag";

const SPARKS = 4 * WORKGROUP_SIZE;

const adapter = await navigator.gpu?.requestAdapter();
if (!adapter) throw new Error((document.body.textContent = "This browser has no WebGPU."));
const device = await adapter.requestDevice({ requiredFeatures: mesh.requiredFeatures });
const canvas = document.querySelector("canvas")!;
const context = canvas.getContext("webgpu")!;
const format = navigator.gpu.getPreferredCanvasFormat();
context.configure({ device, format });

function buffer(usage: number, size: number, fill: (bytes: ArrayBuffer) => void): GPUBuffer {
  const made = device.createBuffer({ size, usage, mappedAtCreation: true });
  fill(made.getMappedRange());
  made.unmap();
  return made;
}

const sun: Vec3 = [-3, 4.5, 1];
const scene = buffer(GPUBufferUsage.UNIFORM, mesh.sizeOfScene(), (bytes) =>
  mesh.writeScene(bytes, {
    camera: perspective([3.2, 3.6, 6], canvas.width / canvas.height),
    sunCamera: orthographic(sun, 5),
    towardSun: normalized(sun),
  }),
);
const triangles = buffer(GPUBufferUsage.VERTEX, vertices.length * mesh.sizeOfVertex(), (bytes) =>
  vertices.forEach((vertex, i) => mesh.writeVertex(bytes, vertex, i * mesh.sizeOfVertex())),
);
const state = buffer(GPUBufferUsage.STORAGE, sparks.sizeOfSparks(SPARKS), (bytes) =>
  sparks.writeSparks(bytes, {
    sparks: Array.from({ length: SPARKS }, (_, i) => ({
      position: [0, -0.8, 0],
      velocity: [0.35 * Math.cos(i) * Math.sin(i * i), (4 * i) / SPARKS, 0.35 * Math.sin(i) * Math.sin(i * i)],
    })),
  }),
);

const { RENDER_ATTACHMENT, TEXTURE_BINDING, COPY_DST } = GPUTextureUsage;
const texture = (size: number[], format: GPUTextureFormat): GPUTexture =>
  device.createTexture({
    size,
    format,
    usage: RENDER_ATTACHMENT | TEXTURE_BINDING | (format === "rgba8unorm" ? COPY_DST : 0),
  });
const [depths, shadowMap] = [
  texture([canvas.width, canvas.height], "depth32float"),
  texture([1024, 1024], "depth32float"),
];
const checks = texture([2, 2], "rgba8unorm");
const texels = Uint32Array.of(0xffe0e0e0, 0xffa06020, 0xffa06020, 0xffe0e0e0);
device.queue.writeTexture({ texture: checks }, texels, { bytesPerRow: 8 }, [2, 2]);
const repeat = device.createSampler({ addressModeU: "repeat", addressModeV: "repeat" });
const compare = device.createSampler({ compare: "less", magFilter: "linear", minFilter: "linear" });

const depthStencil = { format: "depth32float", depthWriteEnabled: true, depthCompare: "less" } as const;

function meshPass(shader: typeof mesh): [GPURenderPipeline, GPUBindGroup] {
  const pipeline = shader.createRenderPipeline(device, { targets: [{ format }], depthStencil });
  const group = shader.createBindGroup(device, 0, {
    scene,
    albedo: { texture: checks, sampler: repeat },
    shadows: { texture: shadowMap, sampler: compare },
  });
  return [pipeline, group];
}

let forMesh = meshPass(mesh);
// Without this, saving a shader would reload the page.
import.meta.hot?.accept("./shaders/mesh.vert+mesh.frag", (next) => next && (forMesh = meshPass(next.default)));

const forShadow = [
  shadow.createRenderPipeline(device, { depthStencil }),
  shadow.createBindGroup(device, 0, { scene }),
] as const;
const forSparks = [
  sparks.createRenderPipeline(device, {
    targets: [{ format }],
    depthStencil,
    primitive: { topology: "triangle-strip" },
  }),
  sparks.createBindGroup(device, 0, { scene, Sparks: state }),
] as const;

const module = device.createShaderModule({ code: fountain(3, 1 / 60) });
const kernel = device.createComputePipeline({ layout: "auto", compute: { module } });
const entries = [{ binding: 0, resource: { buffer: state } }];
const moved = device.createBindGroup({ layout: kernel.getBindGroupLayout(0), entries });

function draw(
  pass: GPURenderPassEncoder,
  [pipeline, group]: readonly [GPURenderPipeline, GPUBindGroup],
  count: number,
  instances = 1,
): void {
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, group);
  pass.setVertexBuffer(0, triangles);
  pass.draw(count, instances);
}

const cleared = (depths: GPUTexture): GPURenderPassDepthStencilAttachment => ({
  view: depths.createView(),
  depthClearValue: 1,
  depthLoadOp: "clear",
  depthStoreOp: "store",
});

const once = device.createCommandEncoder();
const fromSun = once.beginRenderPass({ colorAttachments: [], depthStencilAttachment: cleared(shadowMap) });
draw(fromSun, forShadow, vertices.length);
fromSun.end();
device.queue.submit([once.finish()]);

async function frame(): Promise<void> {
  const encoder = device.createCommandEncoder();
  const move = encoder.beginComputePass();
  move.setPipeline(kernel);
  move.setBindGroup(0, moved);
  move.dispatchWorkgroups(SPARKS / WORKGROUP_SIZE);
  move.end();

  const view = context.getCurrentTexture().createView();
  const pass = encoder.beginRenderPass({
    colorAttachments: [{ view, clearValue: [0.08, 0.086, 0.12, 1], loadOp: "clear", storeOp: "store" }],
    depthStencilAttachment: cleared(depths),
  });
  draw(pass, forMesh, vertices.length);
  draw(pass, forSparks, 4, SPARKS);
  pass.end();
  device.queue.submit([encoder.finish()]);
  // A slow device would otherwise fall ever further behind.
  await device.queue.onSubmittedWorkDone();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
