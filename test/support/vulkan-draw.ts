// Draws a scene with a vertex and a fragment shader on lavapipe. Every image stays in the general layout.
import { levelsOf, SIDE, TEXEL_FORMATS, type Descriptor, type Sampler, type Scene, type Texture } from "./scene.js";
import { call, Info, lavapipe, NULL, scoped, type Scope } from "./vulkan-device.js";
import { allocate, uploadBuffer } from "./vulkan-resources.js";
import { describe, DescriptorType, shaderStage, Stage, submit } from "./vulkan.js";

const VIEWS = ["1d", "2d", "3d", "cube", "1d-array", "2d-array", "cube-array"];
const Usage = { Transfer: 0x3, Sampled: 0x4, Storage: 0x8, Target: 0x10, Attachment: 0x80 };
const [GENERAL, COLOR, DEPTH, CUBE_COMPATIBLE, ALL_COMMANDS, ALL_ACCESS] = [1, 1, 2, 0x10, 0x10000, 0x18000];
const STAGES = Stage.Vertex | Stage.Fragment;
const TARGET: Texture = { format: "rgba32float", size: [SIDE, SIDE, 1] };

const bitsOf = (value: number) => new Uint32Array(Float32Array.of(value).buffer)[0];

function barrier(scope: Scope, commands: bigint) {
  const all = scope.struct(Info.MemoryBarrier, NULL, ALL_ACCESS, ALL_ACCESS);
  call("vkCmdPipelineBarrier", [commands, ALL_COMMANDS, ALL_COMMANDS, 0, 1, all, 0, NULL, 0, NULL]);
}

function createImage(scope: Scope, texture: Texture, usage: number) {
  const { format, size, view = "2d", levels = 1 } = texture;
  const [depth, layers] = view === "3d" ? [size[2], 1] : [1, size[2]];
  const aspect = format.startsWith("depth") ? DEPTH : COLOR;
  const { vulkan } = TEXEL_FORMATS[format];
  const [flags, type] = view.startsWith("cube") ? [CUBE_COMPATIBLE, 1] : [0, parseInt(view) - 1];
  const shape = [flags, type, vulkan, size[0], size[1], depth, levels, layers, 1, 0];
  const handle = scope.create("Image", [Info.Image, NULL, ...shape, usage | Usage.Transfer, 0, 0, NULL, 0]);
  allocate(scope, "Image", handle);
  const whole = [aspect, 0, levels, 0, layers];
  const viewed = [VIEWS.indexOf(view), vulkan, 0, 0, 0, 0, ...whole];
  return {
    handle,
    format: vulkan,
    view: scope.create("ImageView", [Info.ImageView, NULL, 0, handle, ...viewed]),
    /** The `VkBufferImageCopy` of a level. */
    region: (level: number, [x, y, z]: number[]) =>
      scope.struct(0n, 0, 0, aspect, level, 0, layers, 0, 0, 0, x, y, view === "3d" ? z : 1),
    prepare(commands: bigint) {
      const change = scope.struct(Info.ImageBarrier, NULL, 0, ALL_ACCESS, 0, GENERAL, 0, 0, handle, ...whole);
      call("vkCmdPipelineBarrier", [commands, ALL_COMMANDS, ALL_COMMANDS, 0, 0, NULL, 0, NULL, 1, change]);
    },
  };
}

type Image = ReturnType<typeof createImage>;

/** In the order of Vulkan's values. */
const WRAPS = ["repeat", "mirror-repeat", "clamp-to-edge", "clamp-to-border", "mirror-clamp-to-edge"];
const COMPARISONS = ["never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always"];
const BORDERS = ["transparent-black", "opaque-black", "opaque-white"];

function createSampler(scope: Scope, { linear = false, compare = false, state }: Sampler) {
  const filter = linear ? "linear" : "nearest";
  const repeats = { addressModeU: "repeat", addressModeV: "repeat", addressModeW: "repeat" } as const;
  const it: NonNullable<Sampler["state"]> = state ?? {
    ...repeats,
    magFilter: filter,
    minFilter: filter,
    mipmapFilter: filter,
    ...(compare && { compare: "less" }),
  };
  return scope.create("Sampler", [
    ...[Info.Sampler, NULL, 0],
    ...[it.magFilter, it.minFilter, it.mipmapFilter].map((each) => Number(each === "linear")),
    ...[it.addressModeU, it.addressModeV, it.addressModeW].map((each) => WRAPS.indexOf(each ?? "clamp-to-edge")),
    ...[bitsOf(it.mipLodBias ?? 0), 0, 0],
    ...[Number(it.compare !== undefined), COMPARISONS.indexOf(it.compare ?? "never")],
    ...[bitsOf(it.lodMinClamp ?? 0), bitsOf(it.lodMaxClamp ?? 32)],
    ...[2 * BORDERS.indexOf(String(it.borderColor ?? BORDERS[0])), Number(it.unnormalizedCoordinates ?? false)],
  ]);
}

function typeOf({ uniform, storage, texture, sampler, as }: Descriptor) {
  if (uniform || storage) return uniform ? DescriptorType.Uniform : DescriptorType.Storage;
  if (sampler) return texture ? DescriptorType.Combined : DescriptorType.Sampler;
  if (as) return as === "storage" ? DescriptorType.StorageImage : DescriptorType.Attachment;
  return DescriptorType.SampledImage;
}

/** One subpass that clears and draws to `targets`, and reads `inputs`. */
function createPass(scope: Scope, targets: Image[], inputs: Image[]) {
  const all = [...targets, ...inputs];
  const attachments = all.map(({ format }, i) => [0, format, 1, Number(i < targets.length), 0, 2, 1, GENERAL, GENERAL]);
  const list = (images: Image[]) => [images.length, scope.structs(images.map((it) => [all.indexOf(it), GENERAL]))];
  const subpass = scope.struct(0, 0, ...list(inputs), ...list(targets), NULL, NULL, 0, NULL);
  const parts = [all.length, scope.structs(attachments), 1, subpass, 0, NULL];
  const pass = scope.create("RenderPass", [Info.RenderPass, NULL, 0, ...parts]);
  const views = scope.struct(...all.map(({ view }) => view));
  const frame = scope.create("Framebuffer", [Info.Framebuffer, NULL, 0, pass, all.length, views, SIDE, SIDE, 1]);
  return { pass, frame };
}

function createPipeline(scope: Scope, stages, targets: number, layout: bigint, pass: bigint) {
  const { device } = lavapipe();
  const [side, one, triangles] = [bitsOf(SIDE), bitsOf(1), 3];
  const noBlending = scope.structs(Array(targets).fill([0, 0, 0, 0, 0, 0, 0, 0xf]));
  const states = [
    scope.struct(Info.VertexInput, NULL, 0, 0, NULL, 0, NULL),
    scope.struct(Info.InputAssembly, NULL, 0, triangles, 0),
    NULL,
    scope.struct(Info.Viewport, NULL, 0, 1, scope.struct(0, 0, side, side, 0, one), 1, scope.struct(0, 0, SIDE, SIDE)),
    scope.struct(Info.Rasterization, NULL, ...Array(10).fill(0), one),
    scope.struct(Info.Multisample, NULL, 0, 1, 0, 0, NULL, 0, 0),
    NULL,
    scope.struct(Info.ColorBlend, NULL, 0, 0, 0, targets, noBlending, 0, 0, 0, 0),
    NULL,
  ];
  const info = scope.struct(
    Info.GraphicsPipeline,
    NULL,
    0,
    2,
    scope.structs(stages),
    ...states,
    layout,
    pass,
    0,
    NULL,
    0,
  );
  const pipeline = scope.handle("vkCreateGraphicsPipelines", [device, NULL, 1, info, NULL]);
  scope.defer(() => call("vkDestroyPipeline", [device, pipeline, NULL]));
  return pipeline;
}

/** Gives the pixels of each target. */
export function drawOnVulkan([vertex, fragment]: Uint32Array[], scene: Scene): Float32Array[] {
  const { descriptors, pushConstants, specialization, targets: count = 1 } = scene;
  return scoped((scope) => {
    const slots = descriptors.map((descriptor) => {
      const { set = 0, binding, element, texture, sampler, as, uniform, storage = uniform } = descriptor;
      const usage = !as ? Usage.Sampled : as === "storage" ? Usage.Storage : Usage.Attachment;
      const image = texture && createImage(scope, texture, usage);
      const info = storage
        ? uploadBuffer(scope, storage).info
        : scope.struct(sampler ? createSampler(scope, sampler) : NULL, image?.view ?? NULL, GENERAL);
      return { set, binding, element, type: typeOf(descriptor), info, image, texture };
    });
    const { layout, sets } = describe(scope, slots, STAGES);
    const targets = Array.from({ length: count }, () => createImage(scope, TARGET, Usage.Target));
    const inputs = slots.filter(({ type }) => type === DescriptorType.Attachment).map(({ image }) => image!);
    const { pass, frame } = createPass(scope, targets, inputs);
    const stages = [
      shaderStage(scope, Stage.Vertex, vertex, { specialization }),
      shaderStage(scope, Stage.Fragment, fragment, { specialization }),
    ];
    const pipeline = createPipeline(scope, stages, count, layout, pass);
    const pixels = targets.map(() => new Float32Array(SIDE * SIDE * 4));
    const copies = pixels.map((it) => uploadBuffer(scope, it));

    submit(scope, (commands) => {
      for (const { prepare } of targets) prepare(commands);
      slots.forEach(({ image, texture }, seed) => {
        if (!image) return;
        image.prepare(commands);
        levelsOf(texture!, seed).forEach(({ extent, bytes }, level) => {
          const from = uploadBuffer(scope, bytes).handle;
          call("vkCmdCopyBufferToImage", [commands, from, image.handle, GENERAL, 1, image.region(level, extent)]);
        });
      });
      barrier(scope, commands);
      const zeros = scope.copy(new Float32Array(4 * count));
      call("vkCmdBeginRenderPass", [
        commands,
        scope.struct(Info.BeginPass, NULL, pass, frame, 0, 0, SIDE, SIDE, count, zeros),
        0,
      ]);
      call("vkCmdBindPipeline", [commands, 0, pipeline]);
      call("vkCmdBindDescriptorSets", [commands, 0, layout, 0, sets.length, scope.copy(sets), 0, NULL]);
      if (pushConstants)
        call("vkCmdPushConstants", [commands, layout, STAGES, 0, pushConstants.byteLength, scope.copy(pushConstants)]);
      call("vkCmdDraw", [commands, 3, 1, 0, 0]);
      call("vkCmdEndRenderPass", [commands]);
      barrier(scope, commands);
      targets.forEach(({ handle, region }, i) =>
        call("vkCmdCopyImageToBuffer", [commands, handle, GENERAL, copies[i].handle, 1, region(0, TARGET.size)]),
      );
    });
    copies.forEach(({ download }, i) => download!(pixels[i]));
    return pixels;
  });
}
