// Image instructions in the runner, against values that follow from Vulkan's formulas.
import { describe, expect, test } from "vitest";
import { assemble, SpirvError } from "../../src/index.js";
import { compile, type CompileOptions, type Sampler, type Texture } from "../../src/run/index.js";

interface Parts extends CompileOptions {
  /** The operands of the image's type. */
  image?: string;
  /** The type of the result. */
  result?: string;
  compute?: boolean;
  /** The binding of a sampler of its own, with which `%both` is then made. */
  samplerAt?: number;
}

const VECTORS = { f: "float", i: "int", u: "uint" };

/**
 * A shader with the image `%image` at 0:0, and if that is sampled, `%both`. In `body`, `f(1, 2)` is a constant vector of
 * floats, and `i(..)` and `u(..)` are of ints. `%xy` and `%p` are the pixel, and `%r` is the result.
 */
function shader(
  body: string,
  { image = "%float 2D 0 0 0 1 Unknown", result = "%float4", compute, samplerAt, ...options }: Parts = {},
) {
  const constants: string[] = [];
  const constant = (type: string, op: string, operands: string) =>
    `%c${constants.push(`%c${constants.length + 1} = ${op} %${type} ${operands}`)}`;
  const code = body.replace(/\b([fiu])\(([^)]*)\)/g, (_, letter, list) => {
    const parts = list.split(",").map((it) => constant(VECTORS[letter], "OpConstant", it));
    return parts.length === 1
      ? parts[0]
      : constant(VECTORS[letter] + parts.length, "OpConstantComposite", parts.join(" "));
  });
  const isApart = samplerAt !== undefined;
  const isCombined = !isApart && image.split(" ")[5] === "1" && !image.includes("Buffer");
  const capabilities =
    "Shader Int64 Int64Atomics Int64ImageEXT Sampled1D SampledBuffer ImageBuffer SampledCubeArray ImageQuery MinLod InputAttachment SparseResidency StorageImageExtendedFormats StorageImageReadWithoutFormat StorageImageWriteWithoutFormat";
  const text = `
    ${capabilities
      .split(" ")
      .map((it) => `OpCapability ${it}`)
      .join("\n")}
    OpExtension "SPV_EXT_shader_image_int64"
    OpMemoryModel Logical GLSL450
    OpEntryPoint ${compute ? 'GLCompute %main "main" %t %in' : 'Fragment %main "main" %t %in %out'} %sVariable
    OpExecutionMode %main ${compute ? "LocalSize 2 1 1" : "OriginUpperLeft"}
    OpName %t "t"
    OpDecorate %t DescriptorSet 0
    OpDecorate %t Binding 0
    OpDecorate %sVariable DescriptorSet 0
    OpDecorate %sVariable Binding ${samplerAt ?? 1}
    ${image.includes("Subpass") ? "OpDecorate %t InputAttachmentIndex 0" : ""}
    OpDecorate %in BuiltIn ${compute ? "GlobalInvocationId" : "FragCoord"}
    OpDecorate %out Location 0
    %void = OpTypeVoid
    %bool = OpTypeBool
    %float = OpTypeFloat 32
    %int = OpTypeInt 32 1
    %uint = OpTypeInt 32 0
    %long = OpTypeInt 64 1
    ${["float", "int", "uint", "long"].flatMap((it) => [2, 3, 4].map((n) => `%${it}${n} = OpTypeVector %${it} ${n}`)).join("\n")}
    %sparse = OpTypeStruct %int %float4
    %unset = OpUndef %float
    %unsetInt = OpUndef %int
    %texel = OpTypePointer Image ${image.split(" ")[0]}
    %Image = OpTypeImage ${image}
    ${isCombined || isApart ? "%Both = OpTypeSampledImage %Image" : ""}
    %tPointer = OpTypePointer UniformConstant ${isCombined ? "%Both" : "%Image"}
    %t = OpVariable %tPointer UniformConstant
    %Sampler = OpTypeSampler
    %sPointer = OpTypePointer UniformConstant %Sampler
    %sVariable = OpVariable %sPointer UniformConstant
    %inPointer = OpTypePointer Input ${compute ? "%int3" : "%float4"}
    %in = OpVariable %inPointer Input
    %outPointer = OpTypePointer Output ${result}
    %out = OpVariable %outPointer Output
    ${constants.join("\n")}
    %signature = OpTypeFunction %void
    %main = OpFunction %void None %signature
    %entry = OpLabel
    ${isCombined ? "%both = OpLoad %Both %t\n%image = OpImage %Image %both" : "%image = OpLoad %Image %t"}
    ${isApart ? "%sampler = OpLoad %Sampler %sVariable\n%both = OpSampledImage %Both %image %sampler" : ""}
    ${compute ? "%id = OpLoad %int3 %in\n%p = OpVectorShuffle %int2 %id %id 0 1" : "%at = OpLoad %float4 %in\n%xy = OpVectorShuffle %float2 %at %at 0 1\n%p = OpConvertFToS %int2 %xy"}
    ${code.replaceAll(";", "\n")}
    ${compute ? "" : "OpStore %out %r"}
    OpReturn
    OpFunctionEnd`;
  return compile(assemble(text, { version: "1.5" }), options);
}

const floats = (size: number[], ...levels: number[][]): Texture => ({
  format: "r32float",
  size,
  data: levels.map((it) => Float32Array.from(it)),
});
const bound = (texture, sampler?: Sampler) => ({ bindings: { t: sampler ? { texture, sampler } : texture } });
const color = (body: string, texture, sampler?: Sampler, parts?: Parts) =>
  shader(body, parts).invoke(bound(texture, sampler)).locations[0] as number[];
const red = (...given: Parameters<typeof color>) => color(...given)[0];
const sample = (point: string, operands = "Lod f(0)") =>
  `%r = OpImageSampleExplicitLod %float4 %both f(${point}) ${operands}`;

function failure(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof SpirvError)) throw error;
    return `${error.code}: ${error.message.split("\n")[0]}`;
  }
  return "no error";
}

const LINEAR = { magFilter: "linear", minFilter: "linear", mipmapFilter: "linear" } as const;
const SQUARE = floats([2, 2], [1, 2, 3, 4]);
/** Each level holds its own number, times 10. */
const LEVELS = floats([4, 4], Array(16).fill(0), Array(4).fill(10), [20]);
const CUBE = floats([1, 1, 6], [1, 2, 4, 8, 16, 32]);
const STORAGE = { image: "%float 2D 0 0 0 2 Unknown" };

describe("sampling", () => {
  test("takes the nearest texel by default, and weighs four with a linear filter", () => {
    expect(color(sample("0.6, 0.4"), SQUARE)).toEqual([2, 0, 0, 1]);
    expect(red(sample("0.375, 0.625"), SQUARE, LINEAR)).toBe(1 + 0.25 + 2 * 0.75);
    expect(red(sample("1.25, 0.5"), SQUARE, { ...LINEAR, unnormalizedCoordinates: true })).toBe(1.75);
    const block = floats([2, 1, 2], [0, 8, 16, 24]);
    expect(red(sample("0.5, 0, 0.375"), block, LINEAR, { image: "%float 3D 0 0 0 1 Unknown" })).toBe(8);
  });

  test.each([
    ["clamp-to-edge", "111112333333"],
    ["repeat", "312312312312"],
    ["mirror-repeat", "332112332112"],
    ["clamp-to-border", "999912399999"],
    ["mirror-clamp-to-edge", "332112333333"],
  ] as const)("wraps texels -4 to 7 by %s", (addressModeU, expected) => {
    const body = `%at2 = OpFSub %float2 %xy f(4, 0); %uv = OpFDiv %float2 %at2 f(3, 1); %r = OpImageSampleImplicitLod %float4 %both %uv`;
    const { locations } = shader(body).draw(
      [12, 1],
      bound(floats([3], [1, 2, 3]), { addressModeU, borderColor: [9, 9, 9, 9] }),
    );
    expect(locations[0].filter((_, i) => i % 4 === 0).join("")).toBe(expected);
  });

  test("chooses levels", () => {
    const at = (operands: string, sampler: Sampler = LINEAR) => red(sample("0.5, 0.5", operands), LEVELS, sampler);
    expect(["Lod f(-1)", "Lod f(0.25)", "Lod f(1.5)", "Lod f(9)"].map((it) => at(it))).toEqual([0, 2.5, 15, 20]);
    expect([at("Lod f(0.5)", {}), at("Lod f(0.51)", {})]).toEqual([0, 10]);
    expect(at("Lod f(1)", { ...LINEAR, mipLodBias: 0.5 })).toBe(15);
    expect([at("Lod f(0)", { ...LINEAR, lodMinClamp: 0.5 }), at("Lod f(2)", { ...LINEAR, lodMaxClamp: 1.25 })]).toEqual(
      [5, 12.5],
    );
    expect(at("Grad f(0.25, 0) f(0.3, 0.4)")).toBeCloseTo(10, 5);
    expect(at("Grad|MinLod f(0, 0) f(0, 0) f(1.5)")).toBe(15);
    const implicit = "%uv = OpFMul %float2 %xy f(0.5, 0.25); ";
    expect(red(`${implicit}%r = OpImageSampleImplicitLod %float4 %both %uv Bias f(0.25)`, LEVELS, LINEAR)).toBe(12.5);
    const query = `${implicit}%r = OpImageQueryLod %float2 %both %uv`;
    expect(color(query, LEVELS, { mipLodBias: 2.5 }, { result: "%float2" })).toEqual([2, 3.5]);
  });

  test("takes a sampler of its own, or the half of a combined one at the same binding", () => {
    const apart = (sampler) =>
      shader(sample("0.5, 0.5"), { samplerAt: 1 }).invoke({ bindings: { t: SQUARE, "0:1": sampler } }).locations[0][0];
    expect(apart(LINEAR)).toBe(2.5);
    expect(() => apart(SQUARE)).toThrow(/"0:1" needs a sampler/);
    expect([undefined, LINEAR].map((it) => red(sample("0.5, 0.5"), SQUARE, it, { samplerAt: 0 }))).toEqual([4, 2.5]);
  });

  test("takes levels from one buffer", () => {
    const texture = { format: "r8unorm", size: [2, 2], mipLevelCount: 2, data: Uint8Array.of(0, 0, 0, 0, 255) };
    expect(red(sample("0, 0", "Lod f(1)"), texture)).toBe(1);
  });

  test("projects, offsets, and rounds a layer to the even one", () => {
    expect(
      red("%r = OpImageSampleProjExplicitLod %float4 %both f(3, 1, 4) Lod|ConstOffset f(0) i(-1, 1)", SQUARE),
    ).toBe(3);
    const layers = floats([1, 1, 4], [0, 1, 2, 3]);
    const at = (layer) => red(sample(`0, ${layer}`), layers, LINEAR, { image: "%float 1D 0 1 0 1 Unknown" });
    expect([-3, 0.5, 1.5, 2.5, 9].map(at)).toEqual([0, 0, 2, 2, 3]);
  });

  test("finds the face of a cube, and filters across its edges and corners", () => {
    const at = (way: string, sampler?: Sampler) =>
      red(sample(way), CUBE, sampler, { image: "%float Cube 0 0 0 1 Unknown" });
    expect(["2,1,1", "-2,1,1", "1,2,1", "1,-2,1", "1,1,2", "1,1,-2", "1,1,1"].map((it) => at(it))).toEqual([
      1, 2, 4, 8, 16, 32, 16,
    ]);
    expect(at("-1, 0, -1", LINEAR)).toBe((2 + 32) / 2);
    expect(at("1, 1, 1", LINEAR)).toBe((1 + 4 + 16) / 3);
  });

  test("compares each texel before it filters, and gathers", () => {
    const compare = "%r = OpImageSampleDrefExplicitLod %float %both f(0.5, 0.5) f(2) Lod f(0)";
    const functions = [
      "never",
      "less",
      "equal",
      "less-equal",
      "greater",
      "not-equal",
      "greater-equal",
      "always",
    ] as const;
    expect(functions.map((it) => color(compare, SQUARE, { ...LINEAR, compare: it }, { result: "%float" }))).toEqual([
      0, 0.5, 0.25, 0.75, 0.25, 0.75, 0.5, 1,
    ]);
    const depth = { format: "depth16unorm", size: [1], data: Uint16Array.of(65535) };
    expect(color(compare, depth, { compare: "equal" }, { result: "%float" })).toBe(1);
    expect(color("%r = OpImageGather %float4 %both f(0.5, 0.5) i(0)", SQUARE)).toEqual([3, 4, 2, 1]);
    expect(color("%r = OpImageDrefGather %float4 %both f(0.5, 0.5) f(2.5)", SQUARE, { compare: "less" })).toEqual([
      1, 1, 0, 0,
    ]);
  });

  test("gives a texel for any coordinates", () => {
    for (const point of ["0x1p+128, -0x1p+128", "0x1.8p+128, 1e30"])
      expect(
        red(sample(point, "Lod f(0x1.8p+128)"), floats([2, 2], [7, 7, 7, 7]), { ...LINEAR, addressModeU: "repeat" }),
      ).toBe(7);
  });

  test("has every texel of a sparse image", () => {
    const body = `%s = OpImageSparseFetch %sparse %image i(1, 1); %code = OpCompositeExtract %int %s 0; %v = OpCompositeExtract %float4 %s 1
      %is = OpImageSparseTexelsResident %bool %code; %r = OpSelect %float4 %is %v f(0, 0, 0, 0)`;
    expect(red(body, SQUARE)).toBe(4);
  });
});

describe("texels", () => {
  test.each([
    ["rgba8unorm", [0, 1, 0.2, 1], [0, 255, 51, 255]],
    ["bgra8unorm", [0, 1, 0.2, 1], [51, 255, 0, 255]],
    ["rgba8unorm-srgb", [0, 1, 0.215861, 0.2], [0, 255, 128, 51]],
    ["rg8snorm", [-1, 1, 0, 1], [0x81, 0x7f]],
    ["r16unorm", [0.2, 0, 0, 1], [0x33, 0x33]],
    ["rg16float", [1, -2.5, 0, 1], [0, 0x3c, 0, 0xc1]],
    ["rgb10a2unorm", [1, 0, 1 / 3, 2 / 3], [0xff, 0x03, 0x50, 0x95]],
    ["rg11b10ufloat", [1, 2, 0.5, 1], [0xc0, 0x03, 0x20, 0x70]],
    ["rgb9e5ufloat", [1, 0.5, 0, 1], [0x00, 0x01, 0x01, 0x80]],
  ])("of %s are loaded and stored, even at an odd address", (format, channels, bytes) => {
    const data = new Uint8Array(bytes.length + 1).subarray(1);
    const body = `OpImageWrite %image i(0, 0) f(${channels}); %r = OpImageRead %float4 %image i(0, 0)`;
    expect(color(body, { format, size: [1], data }, undefined, STORAGE)).toEqual(
      channels.map((it) => expect.closeTo(it, 5)),
    );
    expect([...data]).toEqual(bytes);
  });

  test("are clamped when stored, and a NaN has one form", () => {
    const stored = (format: string, data: Uint8Array | Uint32Array) => {
      shader("OpImageWrite %image %p f(-3, 3, -0x1.9p+128, 0.5)", { ...STORAGE, compute: true, check: false }).dispatch(
        [1],
        bound({ format, size: [1], data }),
      );
      return [...data];
    };
    expect(stored("rgba8unorm", new Uint8Array(4))).toEqual([0, 255, 0, 128]);
    expect(stored("rgba32float", new Uint32Array(4))[2]).toBe(0x7fc00000);
  });

  test("of samples, texel buffers and input attachments are found", () => {
    const multisampled = { ...floats([2], [1, 2, 3, 4]), sampleCount: 2 };
    const parts = { image: "%float 2D 0 0 1 1 Unknown" };
    expect(red("%r = OpImageFetch %float4 %image i(1, 0) Sample i(1)", multisampled, undefined, parts)).toBe(4);
    expect(color("%r = OpImageQuerySamples %int %image", multisampled, undefined, { ...parts, result: "%int" })).toBe(
      2,
    );
    const buffer = { format: "r16sint", size: [3], data: Int16Array.of(1, 2, -3) };
    expect(
      color("%r = OpImageFetch %int4 %image i(2)", buffer, undefined, {
        image: "%int Buffer 0 0 0 1 Unknown",
        result: "%int4",
      }),
    ).toEqual([-3, 0, 0, 1]);
    const subpass = shader("%r = OpImageRead %float4 %image i(0, 0)", { image: "%float SubpassData 0 0 0 2 Unknown" });
    const under = bound(floats([3, 1], [5, 6, 7]));
    expect([...subpass.draw([3, 1], under).locations[0].filter((_, i) => i % 4 === 0)]).toEqual([5, 6, 7]);
    expect(subpass.invoke({ ...under, inputs: { FragCoord: [2.5, 0.5, 0, 1] } }).locations[0]).toEqual([7, 0, 0, 1]);
  });

  test("are counted by level, and cubes by the six", () => {
    const cubes = floats([2, 2, 12], Array(48).fill(0), Array(12).fill(0));
    const parts = { image: "%float Cube 0 1 0 1 Unknown", result: "%int3" };
    expect(color("%r = OpImageQuerySizeLod %int3 %image i(1)", cubes, undefined, parts)).toEqual([1, 1, 2]);
    expect(failure(() => color("%r = OpImageQuerySizeLod %int3 %image i(2)", cubes, undefined, parts))).toMatch(
      /^run\/undefined/,
    );
    expect(color("%r = OpImageQueryLevels %int %image", LEVELS, undefined, { result: "%int" })).toBe(3);
  });

  test("of 64 bits take loads, stores and atomics", () => {
    const data = BigInt64Array.of(-0x180000001n, 0n, 1n);
    const body = `%v = OpImageRead %long4 %image i(0, 0); %x = OpCompositeExtract %long %v 0; OpImageWrite %image i(1, 0) %v
      %q = OpImageTexelPointer %texel %t i(2, 0) u(0); %old = OpAtomicIAdd %long %q u(1) u(0) %x; %r = OpCopyObject %float4 %at`;
    color(body, { format: "r64sint", size: [3], data }, undefined, { image: "%long 2D 0 0 0 2 R64i" });
    expect([...data]).toEqual([-0x180000001n, -0x180000001n, -0x180000000n]);
  });

  test("are not stored by helper invocations", () => {
    const texture = floats([2, 2], [0, 0, 0, 0]);
    shader("OpImageWrite %image %p f(1, 1, 1, 1); %r = OpCopyObject %float4 %at", STORAGE).draw([1, 1], bound(texture));
    expect([...texture.data[0]]).toEqual([1, 0, 0, 0]);
  });
});

describe("checks", () => {
  const COUNTERS = { image: "%uint 2D 0 0 0 2 R32ui", compute: true };
  const add = (point: string) =>
    `%q = OpImageTexelPointer %texel %t ${point} u(0); %old = OpAtomicIAdd %uint %q u(1) u(0) u(1)`;
  function counted(body: string, check = true) {
    const data = new Uint32Array(6);
    shader(body, { ...COUNTERS, check }).dispatch([2], bound({ format: "r32uint", size: [2, 2], data }));
    return [...data];
  }

  test("find stray texels, which otherwise are 0 and are left alone", () => {
    const fetch = (operands: string, check = true) =>
      color(`%r = OpImageFetch %float4 %image ${operands}`, LEVELS, undefined, { check });
    expect(failure(() => fetch("i(2, 0) Lod i(1)"))).toBe(
      "run/out-of-bounds: texel (2, 0) of level 1 of t is out of bounds: its size is 2 by 2",
    );
    expect(failure(() => fetch("i(0, 0) Lod i(3)"))).toMatch(/its last level is 2$/);
    expect(fetch("i(-1, 1) Lod i(1)", false)).toEqual([0, 0, 0, 0]);
    for (const body of ["OpImageWrite %image %p u(1, 1, 1, 1)", add("%p")]) {
      expect(failure(() => counted(body))).toBe(
        "run/out-of-bounds: texel (2, 0) of t is out of bounds: its size is 2 by 2",
      );
      expect(counted(body, false)).toEqual([1, 1, 0, 0, 0, 0]);
    }
  });

  test("pass what strays only in a helper invocation, or as a pointer", () => {
    expect(shader("%r = OpImageFetch %float4 %image %p").draw([1, 1], bound(floats([1], [5]))).locations[0][0]).toBe(5);
    expect(counted("%q = OpImageTexelPointer %texel %t %p u(0)")).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test("find races, but not between atomics", () => {
    expect(counted(add("i(1, 1)"))).toEqual([0, 0, 0, 4, 0, 0]);
    for (const body of [
      "OpImageWrite %image i(1, 1) u(1, 1, 1, 1)",
      `${add("i(1, 1)")}; %v = OpImageRead %uint4 %image i(1, 1)`,
    ])
      expect(failure(() => counted(body))).toMatch(/^run\/race: a data race on texel \(1, 1\) of t:/);
  });

  test("follow poison into stores, for the channels that a format has", () => {
    const store = (format: string, body: string) =>
      failure(() =>
        shader(body, { ...STORAGE, compute: true }).dispatch(
          [1],
          bound({ format, size: [2], data: new Float32Array(4) }),
        ),
      );
    const green = "%v = OpCompositeInsert %float4 %unset f(1, 1, 1, 1) 1; OpImageWrite %image %p %v";
    expect(store("r32float", green)).toBe("no error");
    expect(store("rg32float", green)).toBe("run/uninitialized: a value that was never set reaches an image");
    const somewhere = "%v = OpCompositeInsert %int2 %unsetInt %p 1; OpImageWrite %image %v f(1, 1, 1, 1)";
    expect(store("r32float", somewhere)).toMatch(/reaches the coordinates of a store$/);
  });

  test("follow poison through a sample", () => {
    const body = "%uv = OpCompositeInsert %float2 %unset %xy 1; %r = OpImageSampleImplicitLod %float4 %both %uv";
    expect(failure(() => color(body, SQUARE))).toBe("run/uninitialized: a value that was never set reaches an output");
  });

  test("mind a missing neighbour only if the level matters", () => {
    const parted =
      shader(`%x = OpCompositeExtract %int %p 0; %isLeft = OpIEqual %bool %x i(0); OpSelectionMerge %end None
      OpBranchConditional %isLeft %left %end; %left = OpLabel; %s = OpImageSampleImplicitLod %float4 %both %xy; OpBranch %end
      %end = OpLabel; %r = OpPhi %float4 %s %left %at %entry`);
    const outcome = (texture: Texture, sampler: Sampler) => failure(() => parted.draw([2, 2], bound(texture, sampler)));
    expect([outcome(SQUARE, LINEAR), outcome(LEVELS, { lodMaxClamp: 0 })]).toEqual(["no error", "no error"]);
    expect(outcome(LEVELS, {})).toMatch(/^run\/undefined/);
    expect(outcome(SQUARE, { magFilter: "linear" })).toMatch(/^run\/undefined/);
  });
});

describe("a wrong binding is named", () => {
  const good = { format: "rgba8unorm", size: [2, 2], data: new Uint8Array(16) };
  test.each([
    [new Uint8Array(4), /needs a texture/],
    [
      { ...good, data: new Uint8Array(15) },
      /2 by 2 texels of rgba8unorm, needs a buffer of at least 16 bytes, and this one has 15/,
    ],
    [{ ...good, data: [1, 2, 3] }, /at least 16 bytes, as a typed array/],
    [{ ...good, data: [good.data, new Uint8Array(3)] }, /level 1 of .* at least 4 bytes/],
    [{ ...good, mipLevelCount: 2 }, /at least 20 bytes/],
    [{ ...good, mipLevelCount: 3 }, /1 to 2 mip levels/],
    [{ ...good, format: "rgba8unrom" }, /did you mean .?rgba8unorm/],
    [{ ...good, format: "rgba8uint" }, /read as floats/],
    [{ ...good, size: [2, 1, 2] }, /\[width, height\], not \[2, 1, 2\]/],
    [{ ...good, size: [0] }, /from 1 up/],
    [{ ...good, sampleCount: 4 }, /sampleCount of 1/],
    [{ ...good, magFilter: "linear" }, /has no "magFilter"/],
    [{ texture: good, sampler: { addressModeU: "wrap" } }, /addressModeU .* one of "clamp-to-edge"/],
    [{ texture: good, sampler: { magfilter: "linear" } }, /did you mean .?magFilter/],
    [{ texture: good, sampler: { lodMinClamp: 40 } }, /no more than its lodMaxClamp/],
  ])("%#", (given, message) => {
    const outcome = failure(() => color(sample("0, 0"), given));
    expect(outcome).toMatch(/^run\/binding: .*the binding "0:0" \(t\)/);
    expect(outcome).toMatch(message);
  });

  test("also where the type or an instruction asks for more", () => {
    const ints = { ...good, format: "rgba8uint" };
    const sampleInts = (type: string, sampler: Sampler) => () =>
      color(`%r = OpImageSampleExplicitLod ${type}4 %both f(0, 0) Lod f(0)`, ints, sampler, {
        image: `${type} 2D 0 0 0 1 Unknown`,
        result: `${type}4`,
      });
    expect(sampleInts("%uint", LINEAR)).toThrow(/needs "nearest" filters/);
    expect(sampleInts("%int", {})).toThrow(/needs a format of signed ints/);
    expect(() => color("%r = OpImageDrefGather %float4 %both f(0, 0) f(0)", good)).toThrow(/with a compare function/);
    const declared = { image: "%float 2D 0 0 0 2 Rgba16f" };
    expect(() => color("%r = OpImageRead %float4 %image %p", good, undefined, declared)).toThrow(
      /format rgba16float, not rgba8unorm/,
    );
  });
});
