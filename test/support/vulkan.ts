// Runs a shader on lavapipe. The driver does not validate, and an invalid module can crash the process.
import { assemble, ExecutionMode, Op, parse } from "../../src/index.js";
import { call, check, Info, lavapipe, NULL, scoped, type Scope } from "./vulkan-device.js";
import { nearestSampler, uploadBuffer, uploadImage, type Data, type Image, type Resource } from "./vulkan-resources.js";

export interface Binding {
  /** Bindings with the same array share one buffer or image. */
  data: Data;
  /** By default, 0. */
  set?: number;
  /** By default, the place in the list. */
  binding?: number;
  /** Its place in an array of descriptors. */
  element?: number;
  /** A uniform buffer, not a storage buffer. */
  uniform?: boolean;
  /** An image, whose rows the array holds. */
  image?: Image;
  /** A sampler that takes the nearest texel. Its array is not read. */
  sampler?: boolean;
}

export interface RunOptions {
  /** A bare array stands for `{ data }`. */
  buffers?: (Data | Binding)[];
  /** Up to 128 bytes. A function may ask for the device address of any of the buffers. */
  pushConstants?: Data | ((addressOf: (data: Data) => bigint) => Data);
  /** By SpecId. A number is a 32-bit integer; give any other type as a typed array of one element. */
  specialization?: Record<number, number | boolean | Data>;
  groups?: [x: number, y?: number, z?: number];
  entryPoint?: string;
  /** The entry point is a fragment shader, and is run for one fragment. */
  fragment?: boolean;
}

export const Stage = { Vertex: 0x1, Fragment: 0x10, Compute: 0x20 };
const BindPoint = { Graphics: 0, Compute: 1 };
export const DescriptorType = {
  Sampler: 0,
  Combined: 1,
  SampledImage: 2,
  StorageImage: 3,
  Uniform: 6,
  Storage: 7,
  Attachment: 10,
};
const PUSH_BYTES = 128;

const ONE_POINT = `
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Vertex %main "main" %position %size
OpDecorate %position BuiltIn Position
OpDecorate %size BuiltIn PointSize
%void = OpTypeVoid
%signature = OpTypeFunction %void
%float = OpTypeFloat 32
%vec4 = OpTypeVector %float 4
%float_ptr = OpTypePointer Output %float
%vec4_ptr = OpTypePointer Output %vec4
%zero = OpConstant %float 0
%one = OpConstant %float 1
%centre = OpConstantComposite %vec4 %zero %zero %zero %one
%position = OpVariable %vec4_ptr Output
%size = OpVariable %float_ptr Output
%main = OpFunction %void None %signature
%entry = OpLabel
OpStore %position %centre
OpStore %size %one
OpReturn
OpFunctionEnd`;

function descriptorOf({ uniform, image, sampler }: Binding) {
  if (image) return image.sampled ? DescriptorType.SampledImage : DescriptorType.StorageImage;
  return sampler ? DescriptorType.Sampler : uniform ? DescriptorType.Uniform : DescriptorType.Storage;
}

function upload(scope: Scope, { data, image, sampler }: Binding) {
  return sampler ? nearestSampler(scope) : image ? uploadImage(scope, data, image) : uploadBuffer(scope, data);
}

interface Slot {
  set: number;
  binding: number;
  element?: number;
  type: number;
  info: bigint;
}

/** One descriptor set for each number up to the highest in use. */
export function describe(scope: Scope, slots: Slot[], stage: number) {
  const { device } = lavapipe();
  const count = Math.max(0, ...slots.map(({ set }) => set)) + 1;
  const layouts = Array.from({ length: count }, (_, set) => {
    const inSet = slots.filter((slot) => slot.set === set);
    const own = inSet
      .filter(({ element }) => !element)
      .map(({ binding, type }) => [binding, type, inSet.filter((it) => it.binding === binding).length, stage, NULL]);
    return scope.create("DescriptorSetLayout", [Info.SetLayout, NULL, 0, own.length, scope.structs(own)]);
  });
  const setLayouts = scope.struct(...layouts);
  const range = scope.struct(stage, 0, PUSH_BYTES);
  const layout = scope.create("PipelineLayout", [Info.PipelineLayout, NULL, 0, count, setLayouts, 1, range]);

  const sizes = Object.values(DescriptorType).map((type) => [type, slots.length + 1]);
  const pool = scope.create("DescriptorPool", [
    Info.DescriptorPool,
    NULL,
    0,
    count,
    sizes.length,
    scope.structs(sizes),
  ]);
  const request = scope.struct(Info.AllocateSets, NULL, pool, count, setLayouts);
  const sets = scope.output(new BigUint64Array(count), (out) =>
    check("vkAllocateDescriptorSets", [device, request, out]),
  );
  const writes = slots.map(({ set, binding, element = 0, type, info }) => {
    // The type says which of the two pointers is read.
    return [Info.WriteSet, NULL, sets[set], binding, element, 1, type, info, info, NULL];
  });
  call("vkUpdateDescriptorSets", [device, writes.length, scope.structs(writes), 0, NULL]);
  return { layout, sets };
}

/** An older lavapipe refuses maximal reconvergence, though it runs a subgroup in lockstep anyway. */
function acceptable(words: Uint32Array) {
  const mode = ExecutionMode.MaximallyReconvergesKHR;
  if (!words.includes(mode) || lavapipe().extensions.includes("VK_KHR_shader_maximal_reconvergence")) return words;
  const module = parse(words);
  module.remove(({ opcode, operands }) => opcode === Op.ExecutionMode && operands[1].value === mode);
  return module.assemble();
}

export function shaderStage(scope: Scope, stage: number, words: Uint32Array, options: RunOptions = {}) {
  const { entryPoint = "main", specialization = {} } = options;
  const module = scope.create("ShaderModule", [
    Info.ShaderModule,
    NULL,
    0,
    BigInt(words.byteLength),
    scope.copy(words),
  ]);
  const constants = Object.entries(specialization);
  const values = Buffer.alloc(constants.length * 8);
  const entries = constants.map(([id, value], i) => {
    const { buffer, byteOffset, byteLength } = typeof value === "object" ? value : Uint32Array.of(Number(value));
    values.set(new Uint8Array(buffer, byteOffset, byteLength), i * 8);
    return [Number(id), i * 8, BigInt(byteLength)];
  });
  const given = scope.struct(entries.length, scope.structs(entries), BigInt(values.length), scope.copy(values));
  return [Info.Stage, NULL, 0, stage, module, scope.string(entryPoint), given];
}

function computePipeline(scope: Scope, stage, layout: bigint) {
  // The stage is a nested struct, which starts on 8 bytes: the second 0 is padding.
  return scope.struct(Info.ComputePipeline, NULL, 0, 0, ...stage, layout, NULL, 0);
}

/** Draws points on one pixel, with no attachments. */
function fragmentPipeline(scope: Scope, stage, layout: bigint) {
  const stages = scope.structs([shaderStage(scope, Stage.Vertex, assemble(ONE_POINT)), stage]);
  const one = 0x3f800000;
  const states = [
    scope.struct(Info.VertexInput, NULL, 0, 0, NULL, 0, NULL),
    scope.struct(Info.InputAssembly, NULL, 0, 0, 0),
    NULL,
    scope.struct(Info.Viewport, NULL, 0, 1, scope.struct(0, 0, one, one, 0, one), 1, scope.struct(0, 0, 1, 1)),
    scope.struct(Info.Rasterization, NULL, ...Array(10).fill(0), one),
    scope.struct(Info.Multisample, NULL, 0, 1, 0, 0, NULL, 0, 0),
    NULL,
    NULL,
    NULL,
  ];
  return scope.struct(Info.GraphicsPipeline, NULL, 0, 2, stages, ...states, layout, NULL, 0, NULL, 0);
}

/** Runs the commands that `record` gives, and makes their writes visible to the host. */
export function submit(scope: Scope, record: (commands: bigint) => void) {
  const { device, queue } = lavapipe();
  const pool = scope.create("CommandPool", [Info.CommandPool, NULL, 0, 0]);
  const request = scope.struct(Info.AllocateCommands, NULL, pool, 0, 1);
  const commands = scope.handle("vkAllocateCommandBuffers", [device, request]);
  check("vkBeginCommandBuffer", [commands, scope.struct(Info.BeginCommands, NULL, 0, NULL)]);
  record(commands);
  const [allCommands, host, shaderWrite, hostRead] = [0x10000, 0x4000, 0x40, 0x2000];
  const barrier = scope.struct(Info.MemoryBarrier, NULL, shaderWrite, hostRead);
  call("vkCmdPipelineBarrier", [commands, allCommands, host, 0, 1, barrier, 0, NULL, 0, NULL]);
  check("vkEndCommandBuffer", [commands]);
  const batch = scope.struct(Info.Submit, NULL, 0, NULL, NULL, 1, scope.struct(commands), 0, NULL);
  check("vkQueueSubmit", [queue, 1, batch, NULL]);
  check("vkQueueWaitIdle", [queue]);
}

/** Gives what each buffer or image holds afterwards, in a new array of the same type. The arrays given stay as they were. */
export function run(words: Uint32Array, options: RunOptions = {}): Data[] {
  const { buffers = [], pushConstants, groups: [x, y = 1, z = 1] = [1], fragment } = options;
  const { device } = lavapipe();
  const [stage, bindPoint] = fragment ? [Stage.Fragment, BindPoint.Graphics] : [Stage.Compute, BindPoint.Compute];

  return scoped((scope) => {
    const uploads = new Map<Data, Resource>();
    const slots = buffers.map((each, place) => {
      const given: Binding = ArrayBuffer.isView(each) ? { data: each } : each;
      const { data, set = 0, binding = place, element } = given;
      if (!uploads.has(data)) uploads.set(data, upload(scope, given));
      return { data, set, binding, element, type: descriptorOf(given), ...uploads.get(data)! };
    });
    const { layout, sets } = describe(scope, slots, stage);

    function addressOf(data: Data) {
      const info = scope.struct(Info.BufferAddress, NULL, uploads.get(data)!.handle);
      return BigInt(call("vkGetBufferDeviceAddress", [device, info], "uint64_t"));
    }
    const pushed = typeof pushConstants === "function" ? pushConstants(addressOf) : pushConstants;
    if (pushed && pushed.byteLength > PUSH_BYTES) throw new Error(`push constants take at most ${PUSH_BYTES} bytes`);

    const info = (fragment ? fragmentPipeline : computePipeline)(
      scope,
      shaderStage(scope, stage, acceptable(words), options),
      layout,
    );
    const pipeline = scope.handle(`vkCreate${fragment ? "Graphics" : "Compute"}Pipelines`, [
      device,
      NULL,
      1,
      info,
      NULL,
    ]);
    scope.defer(() => call("vkDestroyPipeline", [device, pipeline, NULL]));

    submit(scope, (commands) => {
      for (const { prepare } of uploads.values()) prepare?.(commands);
      call("vkCmdBindPipeline", [commands, bindPoint, pipeline]);
      call("vkCmdBindDescriptorSets", [commands, bindPoint, layout, 0, sets.length, scope.copy(sets), 0, NULL]);
      if (pushed) call("vkCmdPushConstants", [commands, layout, stage, 0, pushed.byteLength, scope.copy(pushed)]);
      if (fragment) {
        const onePixel = scope.struct(Info.Rendering, NULL, 0, 0, 0, 1, 1, 1, 0, 0, NULL, NULL, NULL);
        call("vkCmdBeginRendering", [commands, onePixel]);
        call("vkCmdDraw", [commands, 1, 1, 0, 0]);
        call("vkCmdEndRendering", [commands]);
      } else call("vkCmdDispatch", [commands, x, y, z]);
    });

    return slots.map(({ data, download }) => {
      const after = data.map((value) => value);
      download?.(after);
      return after;
    });
  });
}
