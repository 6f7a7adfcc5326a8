// Seeded kernels that copy parts of one buffer to another that has the same types in a different layout.
// Binding 0 is the source (or else push constants are), 1 the target, and 2 holds 0, 1, 2 and so on, for computed indexes.
import { assemble } from "../../src/index.js";
import { randomSource } from "./random-module.js";

export type SourceClass = "StorageBuffer" | "Uniform" | "PushConstant";

export interface LayoutCase {
  source: SourceClass;
  /** Some of the keys of `SCALARS`. */
  scalars: string[];
  /** Whether a second variable, with a layout of its own, shares the target's binding. */
  hasAlias?: boolean;
}

const SCALARS = {
  u32: ["OpTypeInt 32 0", 4],
  i32: ["OpTypeInt 32 1", 4],
  f32: ["OpTypeFloat 32", 4],
  f16: ["OpTypeFloat 16", 2],
  u8: ["OpTypeInt 8 0", 1],
  i8: ["OpTypeInt 8 1", 1],
  u16: ["OpTypeInt 16 0", 2],
  i16: ["OpTypeInt 16 1", 2],
  u64: ["OpTypeInt 64 0", 8],
};

const CAPABILITIES = `Shader Float16 Int8 Int16 Int64 StorageBuffer8BitAccess StorageBuffer16BitAccess StoragePushConstant8
  UniformAndStorageBuffer8BitAccess UniformAndStorageBuffer16BitAccess StoragePushConstant16`;

const RULES = ["std140", "std430", "scalar", "relaxed"];
/** What every device takes as immediates. */
const MAX_PUSHED_BYTES = 64;

const alignUp = (offset, alignment) => Math.ceil(offset / alignment) * alignment;

class Kernel {
  readonly decorations: string[] = [];
  readonly globals = new Map<string, string>();
  readonly code: string[] = [];
  private count = 0;

  constructor(
    readonly below: (bound: number) => number,
    private readonly scalars: string[],
  ) {}

  pick(list) {
    return list[this.below(list.length)];
  }

  global(text, id = `%g${text.replace(/\W+/g, "_")}`) {
    this.globals.set(id, `${id} = ${text}`);
    return id;
  }

  fresh(text) {
    return this.global(text, `%t${this.count++}`);
  }

  emit(text) {
    this.code.push(`%v${this.count} = ${text}`);
    return `%v${this.count++}`;
  }

  uint = (value) => this.global(`OpConstant ${this.global(SCALARS.u32[0])} ${value}`);

  shape(depth, kind = this.pick(["scalar", "vector", "matrix", ...(depth > 0 ? ["array", "array", "struct"] : [])])) {
    const scalar = (names) => ({ kind: "scalar", name: this.pick(names) });
    const vector = (names) => ({ kind: "vector", count: 2 + this.below(3), element: scalar(names) });
    if (kind === "scalar") return scalar(this.scalars);
    if (kind === "vector") return vector(this.scalars);
    if (kind === "matrix")
      return { kind, count: 2 + this.below(3), element: vector(this.scalars.filter((name) => name[0] === "f")) };
    if (kind === "array")
      return { kind, count: this.pick([1, 2, 3, 5, depth > 1 ? 2 : 9]), element: this.shape(depth - 1) };
    return { kind, members: Array.from({ length: 1 + this.below(4) }, () => this.shape(depth - 1)) };
  }

  /** Declares a type for the shape. */
  layOut(shape, rules, isRowMajor = false) {
    const { kind, count } = shape;
    const extended = (alignment) => (rules === "std140" ? alignUp(alignment, 16) : alignment);
    const padded = (size, alignment) => alignUp(size, alignment) + (this.below(5) === 0 ? alignment : 0);
    const vectorAlignment = (lanes, size) => size * (rules === "scalar" ? 1 : lanes > 2 ? 4 : 2);
    if (kind === "scalar") {
      const [text, size] = SCALARS[shape.name];
      return { shape, id: this.global(text), size, alignment: size };
    }
    if (kind === "struct") return this.struct(shape, rules);
    const element = this.layOut(shape.element, rules, isRowMajor);
    if (kind === "vector") {
      const id = this.global(`OpTypeVector ${element.id} ${count}`);
      return { shape, id, element, size: count * element.size, alignment: vectorAlignment(count, element.size) };
    }
    if (kind === "matrix") {
      const [lines, lanes] = isRowMajor ? [shape.element.count, count] : [count, shape.element.count];
      const alignment = extended(vectorAlignment(lanes, element.element.size));
      const matrixStride = padded(lanes * element.element.size, alignment);
      const id = this.global(`OpTypeMatrix ${element.id} ${count}`);
      return { shape, id, element, size: lines * matrixStride, alignment, matrixStride };
    }
    const alignment = extended(element.alignment);
    const stride = padded(element.size, alignment);
    const id = this.fresh(
      shape.isRuntime ? `OpTypeRuntimeArray ${element.id}` : `OpTypeArray ${element.id} ${this.uint(count)}`,
    );
    this.decorations.push(`OpDecorate ${id} ArrayStride ${stride}`);
    return { shape, id, element, size: count * stride, alignment, matrixStride: element.matrixStride };
  }

  private struct(shape, rules) {
    const majors = shape.members.map(() => this.pick(["RowMajor", "ColMajor"]));
    const members = shape.members.map((member, i) => this.layOut(member, rules, majors[i] === "RowMajor"));
    const id = this.fresh(`OpTypeStruct ${members.map((it) => it.id).join(" ")}`);
    const order = [...members.keys()];
    if (this.below(5) === 0 && !shape.members.at(-1).isRuntime) order.reverse();
    let end = 0;
    for (const i of order) {
      const { shape, size, alignment, element, matrixStride } = members[i];
      if (this.below(5) === 0) end += 1 + this.below(20);
      const isRelaxed = rules === "relaxed" && shape.kind === "vector";
      let offset = alignUp(end, isRelaxed ? element.size : alignment);
      if (isRelaxed && (offset % 16) + size > 16) offset = alignUp(offset, 16);
      const decorate = (text) => this.decorations.push(`OpMemberDecorate ${id} ${i} ${text}`);
      decorate(`Offset ${offset}`);
      if (matrixStride) [majors[i], `MatrixStride ${matrixStride}`].forEach(decorate);
      end = offset + size;
    }
    const alignment = Math.max(rules === "std140" ? 16 : 1, ...members.map((it) => it.alignment));
    return { shape, id, members, size: rules === "scalar" ? end : alignUp(end, alignment), alignment };
  }

  variable(type, storageClass, binding) {
    const id = this.fresh(`OpVariable ${this.global(`OpTypePointer ${storageClass} ${type.id}`)} ${storageClass}`);
    this.decorations.push(`OpDecorate ${type.id} Block`);
    if (storageClass !== "PushConstant")
      this.decorations.push(`OpDecorate ${id} DescriptorSet 0 OpDecorate ${id} Binding ${binding}`);
    return { id, type, storageClass };
  }

  /** A pointer to a part, and its type. Indexes that are not a struct's may be read from `counting`. */
  chain({ id, type, storageClass }, path, counting?) {
    const indexes = path.map((index) => {
      const isComputed = counting && !type.members && this.below(2) === 0;
      type = type.members?.[index] ?? type.element;
      return isComputed ? this.load(this.chain(counting, [0, index])) : this.uint(index);
    });
    const pointerType = this.global(`OpTypePointer ${storageClass} ${type.id}`);
    return { type, pointer: this.emit(`OpAccessChain ${pointerType} ${id} ${indexes.join(" ")}`) };
  }

  load({ type, pointer }) {
    return this.emit(`OpLoad ${type.id} ${pointer}`);
  }

  path(shape) {
    const path: number[] = [];
    while (shape.kind !== "scalar" && (shape.isRuntime || this.below(4) > 0 || path.length === 0)) {
      path.push(this.below(shape.members?.length ?? shape.count));
      shape = shape.members?.[path.at(-1)!] ?? shape.element;
    }
    return path;
  }
}

const ATOMICS = ["IAdd", "ISub", "SMin", "UMin", "SMax", "UMax", "And", "Or", "Xor", "Exchange"];

/** The module, and the first bytes of each buffer. All its floats are normal numbers, however they are read. */
export function randomLayouts(seed: number, { source, scalars, hasAlias }: LayoutCase) {
  const below = randomSource(seed);
  for (;;) {
    const k = new Kernel(below, scalars);
    const shape = k.shape(source === "PushConstant" ? 2 : 3, "struct");
    const hasRuntimeArray = source === "StorageBuffer" && below(2) === 0;
    if (hasRuntimeArray) shape.members.push({ ...k.shape(2, "array"), isRuntime: true });
    const from = k.variable(k.layOut(shape, k.pick(RULES)), source, 0);
    if (from.type.size > (source === "PushConstant" ? MAX_PUSHED_BYTES : 4096)) continue;
    const targets = Array.from({ length: hasAlias ? 2 : 1 }, () =>
      k.variable(k.layOut(shape, k.pick(RULES)), "StorageBuffer", 1),
    );
    if (hasAlias) for (const { id } of targets) k.decorations.push(`OpDecorate ${id} Aliased`);
    const uint = k.global(SCALARS.u32[0]);
    const list = { id: k.fresh(`OpTypeRuntimeArray ${uint}`), element: { id: uint } };
    const counting = k.variable({ id: k.fresh(`OpTypeStruct ${list.id}`), members: [list] }, "StorageBuffer", 2);
    k.decorations.push(`OpDecorate ${list.id} ArrayStride 4 OpMemberDecorate ${counting.type.id} 0 Offset 0`);

    for (let step = 0; step < 8; step++) {
      const path = k.path(shape);
      const [read, written] = [k.chain(from, path, counting), k.chain(targets[step % targets.length], path, counting)];
      const { id, shape: part } = written.type;
      const loaded = k.load(read);
      const value = read.type.id === id ? loaded : k.emit(`OpCopyLogical ${id} ${loaded}`);
      if (/^[ui]32/.test(part.name) && below(2) === 0)
        k.emit(`OpAtomic${k.pick(ATOMICS)} ${id} ${written.pointer} ${k.uint(1)} ${k.uint(0)} ${value}`);
      else k.code.push(`OpStore ${written.pointer} ${value}`);
    }
    const length = hasRuntimeArray ? k.emit(`OpArrayLength ${uint} ${from.id} ${shape.members.length - 1}`) : k.uint(0);
    k.code.push(`OpStore ${k.chain(counting, [0, 15]).pointer} ${length}`);

    const text = `${CAPABILITIES.replace(/\w+/g, "OpCapability $&")} OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" ${[from, ...targets, counting].map(({ id }) => id).join(" ")}
      OpExecutionMode %main LocalSize 1 1 1 ${k.decorations.join("\n")} ${[...k.globals.values()].join("\n")}
      %void = OpTypeVoid %action = OpTypeFunction %void %main = OpFunction %void None %action %entry = OpLabel
      ${k.code.join("\n")} OpReturn OpFunctionEnd`;
    const bytes = (size) => Uint8Array.from({ length: alignUp(size, 16) }, () => 0x20 + below(0x40) + 0x80 * below(2));
    const buffers = [
      bytes(from.type.size),
      bytes(Math.max(...targets.map(({ type }) => type.size)) + 16),
      new Uint8Array(Uint32Array.from({ length: 16 }, (_, i) => i).buffer),
    ];
    return { words: assemble(text, { env: "vulkan1.2" }), buffers };
  }
}
