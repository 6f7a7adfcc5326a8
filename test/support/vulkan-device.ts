// One lavapipe device for the whole process, and the means to call Vulkan on it. For 64-bit Linux.
import koffi from "koffi";
import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A C struct, field by field: a number takes 32 bits, and a bigint (a pointer, handle or size) takes 64. */
export type Fields = (number | bigint)[];
export const NULL = 0n;

const loader = koffi.load("libvulkan.so.1");
const libc = koffi.load("libc.so.6");
const copyIn = libc.func("memcpy", "void", ["uint64_t", "void *", "size_t"]);
const copyOut = libc.func("memcpy", "void", ["void *", "uint64_t", "size_t"]);
export const write = (address: bigint, data: ArrayBufferView) => copyIn(address, data, data.byteLength);
export const read = (address: bigint, into: ArrayBufferView) => copyOut(into, address, into.byteLength);

const functions = new Map();

/** Calls a command whose arguments are all integers or pointers. */
export function call(name: string, args: Fields, returns = "void") {
  if (!functions.has(name)) functions.set(name, loader.func(name, returns, Array(args.length).fill("uint64_t")));
  return functions.get(name)(...args);
}

/** The same, for a command that gives a `VkResult`. */
export function check(name: string, args: Fields) {
  const result = call(name, args, "int32_t");
  if (result !== 0) throw new Error(`${name} gave VkResult ${result}`);
}

/** Holds the native memory and Vulkan objects of one piece of work, until it is closed. */
export class Scope {
  private readonly undo: (() => void)[] = [];

  defer(action: () => void) {
    this.undo.push(action);
  }

  close() {
    while (this.undo.length > 0) this.undo.pop()!();
  }

  /** The address of a native copy. */
  copy(data: ArrayBufferView): bigint {
    const memory = koffi.alloc("uint8_t", data.byteLength + 1);
    this.defer(() => koffi.free(memory));
    const address = koffi.address(memory);
    write(address, data);
    return address;
  }

  string(text: string) {
    return this.copy(Buffer.from(`${text}\0`));
  }

  /** The address of an array of structs. */
  structs(all: Fields[]): bigint {
    const words: number[] = [];
    const align = () => words.length % 2 === 1 && words.push(0);
    for (const fields of all) {
      for (const field of fields) {
        if (typeof field === "number") words.push(field);
        else {
          align();
          words.push(Number(field & 0xffffffffn), Number(field >> 32n));
        }
      }
      if (fields.some((field) => typeof field === "bigint")) align();
    }
    return this.copy(Uint32Array.from(words));
  }

  struct(...fields: Fields) {
    return this.structs([fields]);
  }

  /** What `fill` writes at the address that it is given. */
  output<T extends ArrayBufferView>(into: T, fill: (address: bigint) => void): T {
    const address = this.copy(into);
    fill(address);
    read(address, into);
    return into;
  }

  /** The handle that a command writes through its last argument. */
  handle(name: string, args: Fields, invoke = check): bigint {
    return this.output(new BigUint64Array(1), (out) => invoke(name, [...args, out]))[0];
  }

  /** Makes an object with `vkCreate<kind>`, and destroys it with the scope. */
  create(kind: string, info: Fields): bigint {
    const { device } = lavapipe();
    const handle = this.handle(`vkCreate${kind}`, [device, this.struct(...info), NULL]);
    this.defer(() => call(`vkDestroy${kind}`, [device, handle, NULL]));
    return handle;
  }

  /** The items of a `vkEnumerate` command. */
  list(name: string, args: Fields, itemSize: number): Buffer[] {
    const [count] = this.output(new Uint32Array(1), (out) => check(name, [...args, out, NULL]));
    const all = this.output(Buffer.alloc(count * itemSize), (out) => check(name, [...args, this.struct(count), out]));
    return Array.from({ length: count }, (_, i) => all.subarray(i * itemSize, (i + 1) * itemSize));
  }
}

/** The values of `VkStructureType` that are used here. */
// prettier-ignore
export const Info = {
  Application: 0, Instance: 1, Queue: 2, Device: 3, Submit: 4, Allocate: 5, Buffer: 12, Image: 14, ImageView: 15,
  Sampler: 31, ImageBarrier: 45, ShaderModule: 16, Stage: 18,
  VertexInput: 19, InputAssembly: 20, Viewport: 22, Rasterization: 23, Multisample: 24, GraphicsPipeline: 28,
  ComputePipeline: 29, PipelineLayout: 30, SetLayout: 32, DescriptorPool: 33, AllocateSets: 34, WriteSet: 35,
  CommandPool: 39, AllocateCommands: 40, BeginCommands: 42, MemoryBarrier: 46, Features11: 49, Features12: 51,
  Features13: 53, Rendering: 1000044000, Features: 1000059000, AllocateFlags: 1000060000, BufferAddress: 1000244001,
  ColorBlend: 26, Framebuffer: 37, RenderPass: 38, BeginPass: 43,
};

/** Each is switched on if the driver has it. The number is the `VkStructureType` of its features. */
const EXTENSIONS = {
  VK_EXT_shader_atomic_float: 1000260000,
  VK_EXT_shader_atomic_float2: 1000273000,
  VK_KHR_shader_clock: 1000181000,
  VK_KHR_shader_maximal_reconvergence: 1000434000,
  VK_KHR_shader_subgroup_uniform_control_flow: 1000323000,
  VK_KHR_workgroup_memory_explicit_layout: 1000336000,
};
const VULKAN_1_3 = (1 << 22) | (3 << 12);
const DEVICE_TYPE_CPU = 4;
/** More than any struct of features or properties takes. */
const ROOM = 256;

function open(scope: Scope) {
  const application = scope.struct(Info.Application, NULL, NULL, 0, NULL, 0, VULKAN_1_3);
  const instanceInfo = scope.struct(Info.Instance, NULL, 0, application, 0, NULL, 0, NULL);
  const instance = scope.handle("vkCreateInstance", [instanceInfo, NULL]);
  const typeOf = (handle: bigint) =>
    scope.output(new Uint32Array(ROOM), (out) => call("vkGetPhysicalDeviceProperties", [handle, out]))[4];
  const physical = scope
    .list("vkEnumeratePhysicalDevices", [instance], 8)
    .map((bytes) => bytes.readBigUInt64LE())
    .find((handle) => typeOf(handle) === DEVICE_TYPE_CPU);
  if (!physical) throw new Error("lavapipe is not installed: run scripts/setup-tools");

  const extensions = scope
    .list("vkEnumerateDeviceExtensionProperties", [physical, NULL], 260)
    .map((bytes) => bytes.toString("utf8", 0, bytes.indexOf(0)))
    .filter((name) => name in EXTENSIONS);
  // The driver fills in the chain with what it has, and gets the same chain back as the request.
  const features = [...extensions.map((name) => EXTENSIONS[name]), Info.Features13, Info.Features12, Info.Features11]
    .concat(Info.Features)
    .reduce((next, type) => scope.struct(type, next, ...Array(ROOM).fill(0)), NULL);
  call("vkGetPhysicalDeviceFeatures2", [physical, features]);

  // lavapipe has one queue family, and one type of memory, which the host sees coherently.
  const queues = scope.struct(Info.Queue, NULL, 0, 0, 1, scope.copy(Float32Array.of(1)));
  const names = scope.struct(...extensions.map((name) => scope.string(name)));
  const deviceInfo = scope.struct(Info.Device, features, 0, 1, queues, 0, NULL, extensions.length, names, NULL);
  const device = scope.handle("vkCreateDevice", [physical, deviceInfo, NULL]);
  return { device, queue: scope.handle("vkGetDeviceQueue", [device, 0, 0], call), extensions };
}

export function scoped<T>(work: (scope: Scope) => T): T {
  const scope = new Scope();
  try {
    return work(scope);
  } finally {
    scope.close();
  }
}

let opened: ReturnType<typeof open> | undefined;

/** Takes the lavapipe that `scripts/setup-tools` gets from conda-forge, not the system's. Call it before the first run. */
export function useNewerLavapipe() {
  const folder = join(process.env.SPIRTS_CACHE ?? join(tmpdir(), "spirts-cache"), "mesa/share/vulkan/icd.d");
  process.env.VK_ICD_FILENAMES = join(folder, readdirSync(folder)[0]);
}

/** The device, with every feature that the driver has, and the names of the extensions that are on. */
export const lavapipe = () => (opened ??= scoped(open));
