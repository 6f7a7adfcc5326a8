// Buffers, images and samplers on lavapipe, in memory that the host reads and writes directly.
import { TEXEL_FORMATS } from "./scene.js";
import { call, check, Info, lavapipe, NULL, read, write, type Scope } from "./vulkan-device.js";

export type Data = NodeJS.TypedArray;

/** Two dimensions, one level and one layer. */
export interface Image {
  format: keyof typeof TEXEL_FORMATS;
  width: number;
  height: number;
  /** A texture, not a storage image. */
  sampled?: boolean;
}

export interface Resource {
  handle: bigint;
  /** The address of its `VkDescriptorBufferInfo` or `VkDescriptorImageInfo`. */
  info: bigint;
  /** Records what must come before its first use. */
  prepare?: (commands: bigint) => void;
  download?: (into: Data) => void;
}

const BufferUsage = { Transfer: 0x3, Uniform: 0x10, Storage: 0x20, DeviceAddress: 0x20000 };
const ImageUsage = { Sampled: 0x4, Storage: 0x8 };
const Layout = { General: 1, Preinitialized: 8 };
const ALLOCATE_DEVICE_ADDRESS = 2;
const WHOLE_SIZE = 2n ** 64n - 1n;
const [TWO_DIMENSIONS, LINEAR_TILING, COLOR] = [1, 1, 1];
const WHOLE_IMAGE = [COLOR, 0, 1, 0, 1];

/** Gives a buffer or an image its memory, and returns the address of that. */
export function allocate(scope: Scope, kind: "Buffer" | "Image", handle: bigint): bigint {
  const { device } = lavapipe();
  const [size] = scope.output(new BigUint64Array(3), (out) =>
    call(`vkGet${kind}MemoryRequirements`, [device, handle, out]),
  );
  const flags = scope.struct(Info.AllocateFlags, NULL, ALLOCATE_DEVICE_ADDRESS, 0);
  const memory = scope.handle("vkAllocateMemory", [device, scope.struct(Info.Allocate, flags, size, 0), NULL]);
  scope.defer(() => call("vkFreeMemory", [device, memory, NULL]));
  check(`vkBind${kind}Memory`, [device, handle, memory, 0]);
  return scope.handle("vkMapMemory", [device, memory, 0, WHOLE_SIZE, 0]);
}

export function uploadBuffer(scope: Scope, data: Data): Resource {
  const usage = BufferUsage.Transfer | BufferUsage.Uniform | BufferUsage.Storage | BufferUsage.DeviceAddress;
  const handle = scope.create("Buffer", [Info.Buffer, NULL, 0, BigInt(data.byteLength), usage, 0, 0, NULL]);
  const mapped = allocate(scope, "Buffer", handle);
  write(mapped, data);
  return { handle, info: scope.struct(handle, 0n, WHOLE_SIZE), download: (into) => read(mapped, into) };
}

export function uploadImage(scope: Scope, data: Data, { format, width, height }: Image): Resource {
  const shape = [TWO_DIMENSIONS, TEXEL_FORMATS[format].vulkan, width, height, 1, 1, 1, 1, LINEAR_TILING];
  const usage = ImageUsage.Sampled | ImageUsage.Storage;
  const handle = scope.create("Image", [Info.Image, NULL, 0, ...shape, usage, 0, 0, NULL, Layout.Preinitialized]);
  const mapped = allocate(scope, "Image", handle);
  const [offset, , pitch] = scope.output(new BigUint64Array(5), (out) =>
    call("vkGetImageSubresourceLayout", [lavapipe().device, handle, scope.struct(COLOR, 0, 0), out]),
  );
  const eachRow = (all: Data, copy: typeof read) => {
    const length = all.length / height;
    for (let y = 0; y < height; y++)
      copy(mapped + offset + BigInt(y) * pitch, all.subarray(y * length, (y + 1) * length));
  };
  eachRow(data, write);

  const viewed = [TWO_DIMENSIONS, TEXEL_FORMATS[format].vulkan, 0, 0, 0, 0, ...WHOLE_IMAGE];
  const view = scope.create("ImageView", [Info.ImageView, NULL, 0, handle, ...viewed]);
  function prepare(commands: bigint) {
    const [host, allCommands, hostWrite, shaderAccess, anyQueue] = [0x4000, 0x10000, 0x4000, 0x60, 0xffffffff];
    const change = [hostWrite, shaderAccess, Layout.Preinitialized, Layout.General, anyQueue, anyQueue];
    const barrier = scope.struct(Info.ImageBarrier, NULL, ...change, handle, ...WHOLE_IMAGE);
    call("vkCmdPipelineBarrier", [commands, host, allCommands, 0, 0, NULL, 0, NULL, 1, barrier]);
  }
  return { handle, info: scope.struct(NULL, view, Layout.General), prepare, download: (into) => eachRow(into, read) };
}

/** Takes the nearest texel, and repeats the image. */
export function nearestSampler(scope: Scope): Resource {
  const handle = scope.create("Sampler", [Info.Sampler, NULL, ...Array(16).fill(0)]);
  return { handle, info: scope.struct(handle, NULL, 0) };
}
