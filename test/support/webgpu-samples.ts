// Shaders that use resources in each way that a WebGPU layout depends on, with the WGSL that does the same.
import { assemble, reflect } from "../../src/index.js";

/** The module behind each result of `using`. */
export const USING_MODULES: Uint32Array[] = [];

/**
 * Each resource is [storage class, type, ...decorations], and is bound at its position in the list. It is loaded as
 * `%NAME_` if it is a handle. `more` holds further `types` and `functions`.
 */
export function using(model: string, resources: Record<string, string[]>, code: string, more = {}) {
  const { types = "", functions = "" }: { types?: string; functions?: string } = more;
  const each = (line) =>
    Object.entries(resources)
      .map(([name, [storage, type, ...notes]], binding) => line({ name, storage, type, notes, binding }))
      .join("\n");
  const words = assemble(`
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint ${model} %main "main" ${each(({ name }) => `%${name}`)}
    ${each(({ name, notes, binding }) => [`Binding ${binding}`, ...notes].map((it) => `OpDecorate %${name} ${it}`).join(" "))}
    %void = OpTypeVoid %signature = OpTypeFunction %void
    %bool = OpTypeBool %float = OpTypeFloat 32 %uint = OpTypeInt 32 0
    %vec2 = OpTypeVector %float 2 %vec3 = OpTypeVector %float 3 %vec4 = OpTypeVector %float 4
    %uvec2 = OpTypeVector %uint 2 %uvec4 = OpTypeVector %uint 4
    %true = OpConstantTrue %bool %zero = OpConstant %uint 0 %one = OpConstant %uint 1 %lod = OpConstant %float 0
    %uv = OpConstantNull %vec2 %xy = OpConstantNull %uvec2 %texel = OpConstantNull %vec4
    %block = OpTypeStruct %uint %word = OpTypePointer StorageBuffer %uint
    %sampler = OpTypeSampler
    %image = OpTypeImage %float 2D 2 0 0 1 Unknown %both = OpTypeSampledImage %image
    %uimage = OpTypeImage %uint 2D 0 0 0 1 Unknown %uboth = OpTypeSampledImage %uimage
    %storage = OpTypeImage %float 2D 0 0 0 2 R32f
    ${types}
    ${each(({ name, storage, type }) => `%${name}_ptr = OpTypePointer ${storage} %${type} %${name} = OpVariable %${name}_ptr ${storage}`)}
    %main = OpFunction %void None %signature
    %entry = OpLabel
    ${each(({ name, storage, type }) => (storage === "UniformConstant" ? `%${name}_ = OpLoad %${type} %${name}` : ""))}
    ${code}
    OpReturn
    OpFunctionEnd
    ${functions}`);
  USING_MODULES.push(words);
  return reflect(words);
}

export const handle = (type: string, ...notes: string[]) => ["UniformConstant", type, ...notes];
export const buffer = (...notes: string[]) => ["StorageBuffer", "block", ...notes];

let serial = 0;
const combined = (type: string, use: string) => (image: string, sampler: string) =>
  `%c${++serial} = OpSampledImage %${type} %${image} %${sampler} %r${serial} = ${use.replace("$", `%c${serial}`)}`;
export const sample = combined("both", "OpImageSampleExplicitLod %vec4 $ %uv Lod %lod");
export const compare = combined("both", "OpImageSampleDrefExplicitLod %float $ %uv %lod Lod %lod");
export const gather = combined("uboth", "OpImageGather %uvec4 $ %uv %zero");

const WORD = "%p = OpAccessChain %word %b %zero";
export const [LOAD, STORE] = [`${WORD} %v = OpLoad %uint %p`, `${WORD} OpStore %p %one`];
export const [READ, WRITE] = ["%v = OpImageRead %vec4 %t_ %xy", "OpImageWrite %t_ %xy %texel"];
export const pair = { t: handle("image"), s: handle("sampler") };
const twoPairs = { ...pair, u: handle("image"), n: handle("sampler"), c: handle("sampler") };

/** The WGSL of a compute stage, or of a vertex and a fragment stage. Variables are bound in their order. */
export function wgsl(variables: string[], ...[first, second]: string[]) {
  const declared = variables.map((it, binding) => `@group(0) @binding(${binding}) ${it};`).join("\n");
  if (second === undefined) return `${declared} @compute @workgroup_size(1) fn main() { ${first} }`;
  return `${declared}
    @vertex fn vertex() -> @builtin(position) vec4f { ${first} return vec4f(); }
    @fragment fn fragment() -> @location(0) vec4f { ${second} return vec4f(); }`;
}

const SAMPLE = "_ = textureSampleLevel(t, s, vec2f(), 0);";
const COMPARE = "_ = textureSampleCompareLevel(t, s, vec2f(), 0);";
const SHADOW = wgsl(["var t: texture_depth_2d", "var s: sampler_comparison"], COMPARE);
const COLOR = ["var t: texture_2d<f32>", "var s: sampler"];
const storage = (access: string) => [`var t: texture_storage_2d<r32float, ${access}>`];

/** `entries` has the type, sample type or access of each entry. */
export const SAMPLES = [
  {
    name: "sampling",
    stages: [using("GLCompute", pair, sample("t_", "s_"))],
    entries: "float filtering",
    code: wgsl(COLOR, SAMPLE),
  },
  {
    name: "a fetch, even by way of a sampler",
    stages: [
      using(
        "GLCompute",
        pair,
        "%c = OpSampledImage %both %t_ %s_ %i = OpImage %image %c %v = OpImageFetch %vec4 %i %xy",
      ),
    ],
    entries: "unfilterable-float filtering",
    code: wgsl(COLOR, "_ = textureLoad(t, vec2u(), 0);"),
  },
  {
    name: "a fetch in one stage and sampling in the other",
    stages: [using("Vertex", pair, "%v = OpImageFetch %vec4 %t_ %xy"), using("Fragment", pair, sample("t_", "s_"))],
    entries: "float filtering",
    code: wgsl(COLOR, "_ = textureLoad(t, vec2u(), 0);", SAMPLE),
  },
  {
    name: "a gather of integers",
    stages: [using("GLCompute", { ...pair, t: handle("uimage") }, gather("t_", "s_"))],
    entries: "uint non-filtering",
    code: wgsl(["var t: texture_2d<u32>", "var s: sampler"], "_ = textureGather(0, t, s, vec2f());"),
  },
  {
    name: "a multisampled texture",
    stages: [using("GLCompute", { t: handle("ms") }, "", { types: "%ms = OpTypeImage %float 2D 0 0 1 1 Unknown" })],
    entries: "unfilterable-float",
    code: wgsl(["var t: texture_multisampled_2d<f32>"], "_ = textureLoad(t, vec2u(), 0);"),
  },
  {
    name: "a comparison through a select, a copy and a phi",
    stages: [
      using(
        "GLCompute",
        pair,
        `%a = OpSelect %image %true %t_ %t_ %b = OpCopyObject %sampler %s_ OpBranch %next
         %next = OpLabel %c = OpPhi %sampler %b %entry ${compare("a", "c")}`,
      ),
    ],
    entries: "depth comparison",
    code: SHADOW,
  },
  {
    name: "a comparison through a member of a private variable",
    stages: [
      using("GLCompute", pair, "%p = OpAccessChain %inner %kept %zero OpStore %p %s_ %r = OpFunctionCall %void %f", {
        types: `%box = OpTypeStruct %sampler %outer = OpTypePointer Private %box %inner = OpTypePointer Private %sampler
          %kept = OpVariable %outer Private`,
        functions: `%f = OpFunction %void None %signature %l = OpLabel %q = OpAccessChain %inner %kept %zero
          %a = OpLoad %image %t %b = OpLoad %sampler %q ${compare("a", "b")} OpReturn OpFunctionEnd`,
      }),
    ],
    entries: "depth comparison",
    code: SHADOW,
  },
  {
    name: "one function that samples a color and a depth, each with its own sampler",
    stages: [
      using(
        "GLCompute",
        twoPairs,
        `%x = OpFunctionCall %void %f %t_ %s_ %y = OpFunctionCall %void %f %u_ %n_ ${compare("u_", "c_")}`,
        {
          types: "%takes = OpTypeFunction %void %image %sampler",
          functions: `%f = OpFunction %void None %takes %a = OpFunctionParameter %image %b = OpFunctionParameter %sampler
            %l = OpLabel %z = OpFunctionCall %void %g %a %b OpReturn OpFunctionEnd
            %g = OpFunction %void None %takes %i = OpFunctionParameter %image %j = OpFunctionParameter %sampler
            %m = OpLabel ${sample("i", "j")} OpReturn OpFunctionEnd`,
        },
      ),
    ],
    entries: "float filtering depth non-filtering comparison",
    code: wgsl(
      [...COLOR, "var u: texture_depth_2d", "var n: sampler", "var c: sampler_comparison"],
      `${SAMPLE} _ = textureSampleLevel(u, n, vec2f(), 0); _ = textureSampleCompareLevel(u, c, vec2f(), 0);`,
    ),
  },
  {
    name: "a texture that one stage samples and the other compares",
    stages: [
      using("Vertex", pair, sample("t_", "s_")),
      using("Fragment", { ...pair, c: handle("sampler") }, compare("t_", "c_")),
    ],
    entries: "depth non-filtering comparison",
    code: wgsl(
      ["var t: texture_depth_2d", "var s: sampler", "var c: sampler_comparison"],
      SAMPLE,
      COMPARE.replace("s,", "c,"),
    ),
  },
  {
    name: "a buffer that one stage declares read-only and the other only reads",
    stages: [using("Vertex", { b: buffer("NonWritable") }, LOAD), using("Fragment", { b: buffer() }, LOAD)],
    entries: "read-only-storage",
    code: wgsl(["var<storage> b: u32"], "_ = b;", "_ = b;"),
  },
  {
    name: "a buffer that is written",
    stages: [using("GLCompute", { b: buffer() }, STORE)],
    entries: "storage",
    code: wgsl(["var<storage, read_write> b: u32"], "b = 1;"),
  },
  {
    name: "an atomic load",
    stages: [using("GLCompute", { b: buffer() }, `${WORD} %v = OpAtomicLoad %uint %p %one %zero`)],
    entries: "storage",
    code: wgsl(["var<storage, read_write> b: atomic<u32>"], "_ = atomicLoad(&b);"),
  },
  {
    name: "a storage image that the vertex stage reads",
    stages: [using("Vertex", { t: handle("storage") }, READ), using("Fragment", {}, "")],
    entries: "read-only",
    code: wgsl(storage("read"), "_ = textureLoad(t, vec2u());", ""),
  },
  {
    name: "a storage image that is written",
    stages: [using("GLCompute", { t: handle("storage") }, WRITE)],
    entries: "write-only",
    code: wgsl(storage("write"), "textureStore(t, vec2u(), vec4f());"),
  },
  {
    name: "a write-only storage image that is only measured",
    stages: [using("GLCompute", { t: handle("storage", "NonReadable") }, "%v = OpImageQuerySize %uvec2 %t_")],
    entries: "write-only",
    code: wgsl(storage("write"), "_ = textureDimensions(t);"),
  },
  {
    name: "a storage image that is read and written",
    stages: [using("GLCompute", { t: handle("storage") }, `${READ} ${WRITE}`)],
    entries: "read-write",
    code: wgsl(storage("read_write"), "textureStore(t, vec2u(), textureLoad(t, vec2u()));"),
  },
];
