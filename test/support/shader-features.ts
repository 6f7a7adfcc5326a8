// Tiny modules that each use one feature, with a capability that it must bring and the environments that lack it.
import type { Builder } from "../../src/builder/index.js";
import {
  BuiltIn,
  Capability as C,
  Decoration,
  Dim,
  GroupOperation,
  ImageFormat,
  ImageOperands,
  MemoryAccess,
  Scope,
  StorageClass,
} from "../../src/index.js";

export const SHADER_ENVS = [
  "vulkan1.0",
  "vulkan1.1",
  "vulkan1.1spv1.4",
  "vulkan1.2",
  "vulkan1.3",
  "vulkan1.4",
  "spv1.0",
  "spv1.4",
  "spv1.6",
];
export const KERNEL_ENVS = ["opencl1.2", "opencl1.2embedded", "opencl2.0", "opencl2.2"];

interface Feature {
  build(b): unknown;
  needs?: C;
  lacking?: RegExp;
}

const at = (binding = 0) => ({ set: 0, binding });
const cell = (b, type, binding = 0) => b.storageBuffer(b.struct({ x: type }), at(binding)).member("x");
const vec = (b, n, type = b.f32) => b.vector(type, n);
const zero = (b, n, type = b.i32) => b.constant(vec(b, n, type), 0);
const lane = (b) => b.load(b.builtIn(BuiltIn.LocalInvocationIndex));
const inStage =
  (run) =>
  (body, needs?: C, lacking?: RegExp): Feature => ({
    build: (b: Builder) => run(b, () => void body(b)),
    needs,
    lacking,
  });
const compute = inStage((b, body) => b.computeKernel("main", [8], body));
const vertex = inStage((b, body) => b.vertexShader("main", body));
const fragment = inStage((b, body) => b.fragmentShader("main", body));
const OLD = /1\.0$/;

const nested = (b) => {
  const inner = b.struct({ v: vec(b, 3), m: b.array(b.matrix(vec(b, 3), 2), 2) });
  return b.struct({ f: b.f32, inner, list: b.array(inner, 2) });
};

/** What storage capabilities do not allow. Each gets a type, and a pointer to one in a buffer. */
const NARROW_USES = {
  "in a sum": (b, type, p) => b[type.kind === "int" ? "iAdd" : "fAdd"](b.load(p), b.load(p)),
  "in a vector": (b, type, p) => b.compositeConstruct(vec(b, 2, type), b.load(p), b.load(p)),
  "with a name": (b, type, p) => b.name(b.load(p), "x"),
  "as a constant": (b, type) => b.constant(type, 1),
  "from a number of the other kind": (b, type) =>
    type.kind === "int" ? b.convertFToS(type, b.constant(b.f32, 1)) : b.convertUToF(type, lane(b)),
  "in a local": (b, type) => b.local(type),
  "in shared memory": (b, type) => b.shared(b.array(type, 2)),
  "in a struct that is loaded": (b, type) => b.load(cell(b, b.struct([type]), 1)),
  "as a parameter": (b, type) => b.function("f", b.void, [type], () => {}),
  "in copied memory": (b, type, p) => b.copyMemory(p, cell(b, type, 1)),
  "behind a pushed address": (b, type) =>
    b.pushConstants(b.struct([b.pointer(StorageClass.PhysicalStorageBuffer, type)])),
  "behind a forward pointer": (b, type) => {
    const link = b.forwardPointer(StorageClass.PhysicalStorageBuffer);
    b.completePointer(link, b.laidOut(b.struct([link, type])));
  },
};

export const DESCRIPTORS = {
  UniformBuffer: (b, options) => b.uniformBuffer(b.struct([b.array(vec(b, 4), 2)]), options),
  StorageBuffer: (b, options) => b.storageBuffer(b.struct([b.array(b.u32, 2)]), options),
  SampledImage: (b, options) => b.combinedTexture(Dim.Dim2D, options),
  StorageImage: (b, options) => b.storageImage(Dim.Dim2D, ImageFormat.Rgba8, options),
  UniformTexelBuffer: (b, options) => b.texture(Dim.Buffer, options),
  StorageTexelBuffer: (b, options) => b.storageImage(Dim.Buffer, ImageFormat.Rgba8, options),
};

export const SHADER_FEATURES: Record<string, Feature> = {
  "8-bit storage": compute((b) => b.store(cell(b, b.u8), 1), C.StorageBuffer8BitAccess),
  "16-bit storage": compute((b) => b.store(cell(b, b.f16), 1), C.StorageBuffer16BitAccess),
  "16-bit uniforms": compute(
    (b) => b.load(b.uniformBuffer(b.struct({ x: b.i16 }), at()).member("x")),
    C.UniformAndStorageBuffer16BitAccess,
  ),
  "8-bit push constants": compute(
    (b) => b.load(b.pushConstants(b.struct({ x: b.i8 })).member("x")),
    C.StoragePushConstant8,
  ),
  "16-bit inputs": fragment((b) => b.load(b.input(b.f16, { location: 0 })), C.StorageInputOutput16),
  "narrow numbers that are only stored": compute((b) => {
    const [bytes, halves] = [cell(b, vec(b, 2, b.u8)), cell(b, b.f16, 1)];
    b.store(bytes, b.uConvert(vec(b, 2, b.u8), b.uConvert(vec(b, 2, b.u32), b.load(bytes))));
    b.store(halves, b.fConvert(b.f16, b.fMul(b.fConvert(b.f32, b.copyObject(b.load(halves))), 2)));
    b.store(cell(b, b.i16, 2), b.sConvert(b.i16, b.constant(b.i32, 1)));
  }),
  "narrow numbers stored through an address": compute((b) => {
    const byte = b.convertUToPtr(b.pointer(StorageClass.PhysicalStorageBuffer, b.u8), b.load(cell(b, b.u64)));
    b.store(byte, b.uConvert(b.u8, lane(b)), MemoryAccess.Aligned, 1);
  }),
  ...Object.fromEntries(
    Object.entries(NARROW_USES).flatMap(([use, run]) =>
      Object.entries({ u8: C.Int8, i16: C.Int16, f16: C.Float16 }).map(([type, needs]) => [
        `${type} ${use}`,
        compute((b) => run(b, b[type], cell(b, b[type])), needs),
      ]),
    ),
  ),
  "an unused narrow type": compute((b) => b.i16, C.Int16),
  ...Object.fromEntries(
    Object.entries(DESCRIPTORS).map(([kind, make]) => [
      `a computed index of a ${kind}`,
      compute((b) => make(b, { ...at(), count: 2 }).at(lane(b)), C[`${kind}ArrayDynamicIndexing`]),
    ]),
  ),
  "a struct with a runtime array that no buffer holds": compute((b) => {
    const list = b.struct({ data: b.runtimeArray(b.f32) }, { name: "List" });
    b.functionType(b.void, [b.pointer(StorageClass.StorageBuffer, b.array(list, 2))]);
  }),
  "a buffer reference with a runtime array": compute((b) => {
    const list = b.laidOut(b.struct({ count: b.u32, data: b.runtimeArray(b.f32) }));
    const pointer = b.convertUToPtr(b.pointer(StorageClass.PhysicalStorageBuffer, list), b.load(cell(b, b.u64)));
    b.store(pointer.member("data").at(lane(b)), 1, MemoryAccess.Aligned, 4);
  }, C.PhysicalStorageBufferAddresses),
  doubles: compute((b) => b.store(cell(b, b.f64), 1), C.Float64),
  "64-bit atomics": compute((b) => b.atomicIAdd(cell(b, b.u64), Scope.Device, 0, 1), C.Int64Atomics),
  "float atomics": compute((b) => b.atomicFAddEXT(cell(b, b.f32), Scope.Device, 0, 1), C.AtomicFloat32AddEXT),
  "half atomics": compute((b) => b.atomicFAddEXT(cell(b, b.f16), Scope.Device, 0, 1), C.AtomicFloat16AddEXT),
  "double minimum": compute((b) => b.atomicFMinEXT(cell(b, b.f64), Scope.Device, 0, 1), C.AtomicFloat64MinMaxEXT),
  "1D storage images": compute((b) => b.storageImage(Dim.Dim1D, ImageFormat.R32ui, at()), C.Image1D),
  "texel buffers": compute((b) => b.storageImage(Dim.Buffer, ImageFormat.Rg16f, at()), C.ImageBuffer),
  "cube arrays": compute((b) => b.texture(Dim.Cube, { ...at(), arrayed: true }), C.SampledCubeArray),
  "multisampled arrays": compute(
    (b) => b.storageImage(Dim.Dim2D, ImageFormat.Rgba8, { ...at(), arrayed: true, multisampled: true }),
    C.ImageMSArray,
  ),
  "64-bit images": compute((b) => b.storageImage(Dim.Dim2D, ImageFormat.R64i, at()), C.Int64ImageEXT),
  "reads without format": compute(
    (b) => b.imageRead(b.load(b.storageImage(Dim.Dim2D, ImageFormat.Unknown, at())), zero(b, 2)),
    C.StorageImageReadWithoutFormat,
  ),
  "writes without format": compute(
    (b) =>
      b.imageWrite(
        b.load(b.storageImage(Dim.Dim2D, ImageFormat.Unknown, { ...at(), access: "write" })),
        zero(b, 2),
        zero(b, 4, b.f32),
      ),
    C.StorageImageWriteWithoutFormat,
  ),
  "image queries": compute((b) => b.imageQueryLevels(b.i32, b.load(b.texture(Dim.Dim2D, at()))), C.ImageQuery),
  "least level of detail": fragment(
    (b) =>
      b.imageSampleImplicitLod(
        vec(b, 4),
        b.load(b.combinedTexture(Dim.Dim2D, at())),
        zero(b, 2, b.f32),
        ImageOperands.MinLod,
        b.constant(b.f32, 1),
      ),
    C.MinLod,
  ),
  "subgroup sums": compute(
    (b) => b.groupNonUniformIAdd(Scope.Subgroup, GroupOperation.Reduce, lane(b)),
    C.GroupNonUniformArithmetic,
    OLD,
  ),
  clusters: compute(
    (b) => b.groupNonUniformIAdd(Scope.Subgroup, GroupOperation.ClusteredReduce, lane(b), b.constant(b.u32, 4)),
    C.GroupNonUniformClustered,
    OLD,
  ),
  "subgroup size": fragment((b) => b.load(b.builtIn(BuiltIn.SubgroupSize))),
  "dot products": compute((b) => b.sDot(b.i32, zero(b, 3), zero(b, 3)), C.DotProductInputAll),
  "buffer addresses": compute((b) => {
    const pointer = b.pointer(StorageClass.PhysicalStorageBuffer, b.laidOut(nested(b)));
    b.load(b.convertUToPtr(pointer, b.load(cell(b, b.u64))).member("inner"), MemoryAccess.Aligned, 16);
  }, C.PhysicalStorageBufferAddresses),
  "the Vulkan memory model": compute(
    (b) => {
      b.load(cell(b, b.u32), MemoryAccess.NonPrivatePointer);
      b.atomicIAdd(cell(b, b.u32, 1), Scope.Device, 0, 1);
    },
    C.VulkanMemoryModelDeviceScope,
    OLD,
  ),
  "chosen buffer pointers": compute(
    (b) => b.select(b.iEqual(lane(b), 0), cell(b, b.u32), cell(b, b.u32, 1)),
    C.VariablePointers,
  ),
  "chosen shared pointers": compute(
    (b) => b.select(b.iEqual(lane(b), 0), b.shared(b.u32), b.shared(b.u32)),
    C.VariablePointers,
  ),
  "buffer pointers as parameters": compute((b) => {
    const pointer = cell(b, b.u32);
    b.functionCall(
      b.function("f", b.void, [pointer.type], (p) => b.store(p, 1)),
      pointer,
    );
  }, C.VariablePointersStorageBuffer),
  "non-semantic sets": compute((b) => b.extInst(b.void, "NonSemantic.DebugPrintf", 1, b.string("hello"))),
  "unbounded arrays": compute(
    (b) => b.load(b.sampler({ ...at(), count: "unbounded" }).at(1)),
    C.RuntimeDescriptorArray,
  ),
  "non-uniform indexing": compute(
    (b) =>
      b.decorate(b.storageBuffer(b.struct({ x: b.u32 }), { ...at(), count: 4 }).at(lane(b)), Decoration.NonUniform),
    C.StorageBufferArrayNonUniformIndexing,
  ),
  demotion: fragment((b) => b.demoteToHelperInvocation(), C.DemoteToHelperInvocation),
  "draw parameters": vertex((b) => b.load(b.builtIn(BuiltIn.DrawIndex)), C.DrawParameters),
  layers: vertex((b) => b.store(b.builtIn(BuiltIn.Layer), 1)),
  "fragment built-ins": fragment((b) => {
    for (const it of ["FragCoord", "FrontFacing", "SampleId", "SampleMask", "PrimitiveId", "Layer", "PointCoord"])
      b.load(b.builtIn(BuiltIn[it]));
    b.store(b.builtIn(BuiltIn.FragDepth), 0.5);
    b.load(b.input(b.i32, { location: 0 }));
  }, C.SampleRateShading),
  "a view index in two stages": {
    build: (b) =>
      ["vertexShader", "fragmentShader"].map((it) => b[it]("main", () => b.load(b.builtIn(BuiltIn.ViewIndex)))),
    needs: C.MultiView,
  },
  "one type with and without layout": compute((b) => {
    const type = nested(b);
    const [local, shared] = [b.local(type), b.shared(type)];
    const from = b.uniformBuffer(type, { ...at(), rowMajor: true });
    for (const to of [local, shared, b.storageBuffer(type, at(1))]) b.store(to, b.load(from));
    b.store(cell(b, type, 2), b.load(local));
    b.workgroupBarrier();
  }),
  "sizes from specialization constants": {
    build(b) {
      const size = b.specConstant(b.u32, 8, { id: 0, name: "size" });
      const [shared, flag] = [b.shared(b.array(b.f32, size)), b.specConstant(b.bool, true, { id: 1 })];
      b.computeKernel("main", [size, b.specConstant(b.i32, 2, { id: 2 })], () => {
        b.if(flag, () => b.store(cell(b, b.array(b.f32, size)).at(0), b.load(shared.at(0))));
      });
    },
  },
  "use through calls": {
    build(b) {
      const helper = b.function("helper", b.void, [], () => b.store(cell(b, b.u32), lane(b)));
      b.computeKernel("main", [1], () => b.functionCall(helper));
    },
  },
  exports: { build: (b) => b.export(b.function("f", b.void, [], () => {})), needs: C.Linkage, lacking: /vulkan/ },
};

export const KERNEL_FEATURES: Record<string, Feature> = {
  "built-ins": compute(
    (b) =>
      ["GlobalInvocationId", "WorkgroupSize", "WorkDim", "GlobalOffset"].map((it) => b.load(b.builtIn(BuiltIn[it]))),
    C.Addresses,
  ),
  "long vectors": compute((b) => b.local(vec(b, 16)), C.Vector16),
  "64-bit integers": compute((b) => b.local(b.u64), C.Int64, /embedded/),
  "small numbers": {
    build: (b) => b.kernel("k", [b.pointer(StorageClass.CrossWorkgroup, b.u8), b.f16], (p) => b.store(p, 1)),
    needs: C.Int8,
  },
  "generic pointers": compute(
    (b) => b.ptrCastToGeneric(b.pointer(StorageClass.Generic, b.u32), b.local(b.u32)),
    C.GenericPointer,
    /1\.2/,
  ),
  images: {
    build: (b) => b.kernel("k", [b.typeImage(b.void, Dim.Dim1D, 0, 0, 0, 0, ImageFormat.Unknown, 0)], () => {}),
    needs: C.ImageBasic,
  },
  "local memory": compute((b) => (b.store(b.shared(b.array(b.f32, 8)).at(0), 1), b.workgroupBarrier())),
  imports: compute((b) => b.functionCall(b.importFunction("f", b.void, [])), C.Linkage),
};

/** Each feature in each environment of its kind. */
export const FEATURE_CASES = [
  ...SHADER_ENVS.map((env) => [env, SHADER_FEATURES] as const),
  ...KERNEL_ENVS.map((env) => [env, KERNEL_FEATURES] as const),
];
