// Calls whose enumerants are followed by ids, each with what its module must hold.
import { Builder } from "../../src/builder/index.js";
import { Decoration, Dim, ExecutionMode, ImageFormat, ImageOperands, MemoryAccess } from "../../src/index.js";
import { GroupOperation, Scope, StorageClass } from "../../src/index.js";

/** A fragment shader whose body gets some descriptors and coordinates. */
export function fragment(body): Uint32Array {
  const b = new Builder({ env: "vulkan1.3" });
  let binding = 0;
  const at = (options) => ({ set: 0, binding: binding++, ...options });
  b.fragmentShader("main", () => {
    const v = b.load(b.input(b.vector(b.f32, 4), { location: 0 }));
    const i = b.load(b.input(b.vector(b.i32, 4), { location: 1 }));
    body(b, {
      v,
      uv: v.swizzle("xy"),
      xy: i.swizzle("xy"),
      combined: (dim = Dim.Dim2D, options = {}) => b.load(b.combinedTexture(dim, at(options))),
      texture: (dim = Dim.Dim2D, options = {}) => b.load(b.texture(dim, at(options))),
      storage: () => b.load(b.storageImage(Dim.Dim2D, ImageFormat.Rgba32f, at({}))),
      cell: () => b.storageBuffer(b.struct({ n: b.u32 }), at({})).member("n"),
      sparse: (texel = v.type) => b.struct([b.u32, texel]),
    });
  });
  return b.assemble();
}

const FOUR = [0, 1, 2, 3].map((x) => [x, -x]);
const { Lod, Grad, ConstOffset } = ImageOperands;
const { MakePointerAvailable, MakePointerVisible, NonPrivatePointer, Aligned } = MemoryAccess;

const IN_FRAGMENT: [RegExp, (b, parts) => unknown][] = [
  [/ Lod %float_0\n/, (b, { combined, uv }) => b.imageSampleExplicitLod(combined(), uv, { lod: 0 })],
  [/ Lod %float_1\n/, (b, { combined, uv }) => b.imageSampleExplicitLod(combined(), uv, Lod, 1)],
  [
    / Grad\|ConstOffset /,
    (b, { combined, uv }) => b.imageSampleExplicitLod(combined(), uv, Grad | ConstOffset, uv, 0, [1, 2]),
  ],
  [
    /Capability MinLod.* Bias\|MinLod %float_1 %float_2/s,
    (b, { combined, uv }) => b.imageSampleImplicitLod(combined(), uv, { minLod: 2, bias: 1 }),
  ],
  [
    / Grad %float_1 %float_2/,
    (b, { combined, v }) => b.imageSampleExplicitLod(combined(Dim.Dim1D), v.at(0), { grad: [1, 2] }),
  ],
  [
    /Composite %v3float %float_1 %float_0 %float_0/,
    (b, { combined, v }) => b.imageSampleExplicitLod(combined(Dim.Cube), v, { grad: [[1, 0, 0], 0] }),
  ],
  [
    /Composite %v2int %int_n1 %int_2.* ConstOffset /s,
    (b, { combined, v }) => b.imageSampleImplicitLod(combined(Dim.Dim2D, { arrayed: true }), v, { offset: [-1, 2] }),
  ],
  [
    /ProjDrefExplicitLod .* Lod %float_2/,
    (b, { combined, v }) => b.imageSampleProjDrefExplicitLod(combined(), v, 0.5, { lod: 2 }),
  ],
  [
    /Capability ImageGatherExtended.* Offset %/s,
    (b, { combined, uv, xy }) => b.imageGather(combined(), uv, 0, { offset: xy }),
  ],
  [
    /Capability ImageGatherExtended.* ConstOffsets %/s,
    (b, { combined, uv }) => b.imageDrefGather(combined(), uv, 0, { offsets: FOUR }),
  ],
  [/Capability ImageGatherBiasLodAMD/, (b, { combined, uv }) => b.imageGather(combined(), uv, 0, { lod: 1 })],
  [/OpImageFetch .* Lod %uint_3/, (b, { texture, xy }) => b.imageFetch(texture(), xy, { lod: 3, offset: undefined })],
  [
    / Sample %uint_2/,
    (b, { texture, xy }) => b.imageFetch(texture(Dim.Dim2D, { multisampled: true }), xy, { sample: 2 }),
  ],
  [/ Nontemporal\n/, (b, { storage, xy }) => b.imageRead(storage(), xy, { nontemporal: true, volatileTexel: false })],
  [/Capability ImageReadWriteLodAMD/, (b, { storage, xy, v }) => b.imageWrite(storage(), xy, v, { lod: 1 })],
  [
    / MakeTexelVisible\|NonPrivateTexel %uint_5/,
    (b, { storage, xy }) => b.imageRead(storage(), xy, { makeTexelVisible: Scope.QueueFamily }),
  ],
  [
    /VulkanMemoryModelDeviceScope.* MakeTexelAvailable\|/s,
    (b, { storage, xy, v }) => b.imageWrite(storage(), xy, v, { makeTexelAvailable: Scope.Device }),
  ],
  [
    /SparseSampleExplicitLod .* Lod %float_0/,
    (b, { combined, uv, sparse }) => b.imageSparseSampleExplicitLod(sparse(), combined(), uv, { lod: 0 }),
  ],
  [
    /SparseSampleDrefImplicitLod .* Bias %float_1/,
    (b, { combined, uv, sparse }) => b.imageSparseSampleDrefImplicitLod(sparse(b.f32), combined(), uv, 0, { bias: 1 }),
  ],
  [
    /SparseFetch .* Lod %uint_1/,
    (b, { texture, xy, sparse }) => b.imageSparseFetch(sparse(), texture(), xy, { lod: 1 }),
  ],
  [
    /SparseGather .* ConstOffset /,
    (b, { combined, uv, sparse }) => b.imageSparseGather(sparse(), combined(), uv, 1, { offset: 1 }),
  ],
  [/OpImageQuerySizeLod %v3uint/, (b, { texture }) => b.imageQuerySizeLod(texture(Dim.Cube, { arrayed: true }), 0)],
  [/OpImageQuerySize %v2uint/, (b, { storage }) => b.imageQuerySize(storage())],
  [/OpImageQueryLod %v2float/, (b, { combined, uv }) => b.imageQueryLod(combined(), uv)],
  [
    / Aligned\|MakePointerVisible\|NonPrivatePointer 4 %uint_5/,
    (b, { cell }) => b.load(cell(), Aligned | MakePointerVisible | NonPrivatePointer, 4, Scope.QueueFamily),
  ],
  [
    / MakePointerAvailable\|NonPrivatePointer %uint_1/,
    (b, { cell }) => b.store(cell(), 7, MakePointerAvailable | NonPrivatePointer, Scope.Device),
  ],
  [
    /FindLSB %uint/,
    (b) => b.groupNonUniformBallotFindLSB(Scope.Subgroup, b.groupNonUniformBallot(Scope.Subgroup, true)),
  ],
  [
    /BitExtract %bool/,
    (b) => b.groupNonUniformBallotBitExtract(Scope.Subgroup, b.groupNonUniformBallot(Scope.Subgroup, true), 1),
  ],
  [/RotateKHR %v2float/, (b, { uv }) => b.groupNonUniformRotateKHR(Scope.Subgroup, uv, 1)],
  [
    /Capability GroupNonUniformClustered/,
    (b, { uv }) => b.groupNonUniformFAdd(Scope.Subgroup, GroupOperation.ClusteredReduce, uv, 4),
  ],
];

function kernel(): Uint32Array {
  const b = new Builder({ env: "spv1.6" });
  const main = b.kernel("main", [b.pointer(StorageClass.CrossWorkgroup, b.u32)], (p) =>
    b.decorateId(p, Decoration.AlignmentId, 16),
  );
  b.executionModeId(main, ExecutionMode.LocalSizeId, 8, 4, 1);
  return b.assemble();
}

export const PARAMETER_PROGRAMS = [
  ...IN_FRAGMENT.map(([holds, body]) => ({ holds, env: "vulkan1.3" as const, build: () => fragment(body) })),
  { holds: /LocalSizeId %uint_8 %uint_4 %uint_1.*AlignmentId %uint_16/s, env: "spv1.6" as const, build: kernel },
];
