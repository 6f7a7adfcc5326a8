import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { kernel, refusalOf } from "../support/wgsl-inputs.js";

const TYPES = `%void = OpTypeVoid %action = OpTypeFunction %void %bool = OpTypeBool
  %float = OpTypeFloat 32 %int = OpTypeInt 32 1 %uint = OpTypeInt 32 0
  %vec2 = OpTypeVector %float 2 %vec3 = OpTypeVector %float 3 %vec4 = OpTypeVector %float 4 %ivec2 = OpTypeVector %int 2
  %u0 = OpConstant %uint 0 %u1 = OpConstant %uint 1 %u9 = OpConstant %uint 9 %many = OpConstant %uint 1000000000
  %one = OpConstant %float 1 %two = OpConstant %float 2 %ones = OpConstantComposite %vec4 %one %one %one %one
  %ints = OpTypeArray %int %u1 %floats = OpTypeArray %float %u1 %nine = OpTypeArray %float %u9 %huge = OpTypeArray %float %many`;

/** A variable is written as its class, its type with any initializer, its name and its decorations. */
function shader(
  model: string,
  variables: string[],
  code = "",
  { head = "", modes = "", globals = "", functions = "" } = {},
) {
  const all = variables.map((text) => {
    const [declaration, ...decorations] = text.split(", ");
    const [storage, type, name, initializer = ""] = declaration.split(" ");
    return { storage, type, name, initializer, decorations };
  });
  const each = (line: (it: (typeof all)[0]) => string) => all.map(line).join("\n");
  return assemble(
    `OpCapability Shader OpMemoryModel Logical GLSL450
    OpEntryPoint ${model} %main "main" ${each(({ name }) => `%${name}`)} ${head}
    ${model === "Fragment" ? "OpExecutionMode %main OriginUpperLeft" : ""} ${modes}
    ${each(({ name }) => (name.startsWith("_") ? "" : `OpName %${name} "${name}"`))}
    ${each(({ name, decorations }) => decorations.map((it) => `OpDecorate %${name} ${it}`).join("\n"))}
    ${TYPES} ${globals}
    ${each(
      ({ storage, type, name, initializer }) =>
        `%${name}_pointer = OpTypePointer ${storage} %${type} %${name} = OpVariable %${name}_pointer ${storage} ${initializer}`,
    )}
    %main = OpFunction %void None %action %entry = OpLabel ${code} OpReturn OpFunctionEnd ${functions}`,
    { env: "vulkan1.1" },
  );
}

const POSITION = "Output vec4 _position, BuiltIn Position";
const COLOR = "Output vec4 color, Location 0";
const problemsOf = (...args: Parameters<typeof toWgsl>) => refusalOf(...args).obstacles.map(({ problem }) => problem);

describe("a vertex shader", () => {
  test("has its blocks, matrices and arrays flattened", () => {
    const text = readFileSync(new URL("../cases/wgsl-vertex-interface.spvasm", import.meta.url), "utf8");
    const { code, entryPoints, requiredFeatures } = toWgsl(assemble(text));
    expect(code.match(/@(location|builtin).*(?=,)/g)).toEqual([
      "@builtin(position) @invariant gl_Position: vec4f",
      "@location(2) link_at: vec2f",
      ...[0, 1, 2].map((i) => `@location(${3 + i}) link_frame_${i}: vec3f`),
      ...[0, 1].map((i) => `@location(${6 + i}) link_fade_${i}: f32`),
      "@location(8) @interpolate(flat) link_side: i32",
      ...[0, 1].map((i) => `@location(${i}) turn_${i}: vec2f`),
      "@builtin(vertex_index) vertex_index: u32",
    ]);
    expect(code).not.toContain("var<private>");
    expect(requiredFeatures).toEqual([]);
    expect(entryPoints[0].attributes).toEqual([
      { shaderLocation: 0, format: "float32x2", name: "turn[0]" },
      { shaderLocation: 1, format: "float32x2", name: "turn[1]" },
    ]);
  });

  test("lists the inputs that it does not read, but needs no buffer for them", () => {
    const inputs = ["Input ivec2 b, Location 3", "Input float a, Location 1, Component 2"];
    const { code, entryPoints } = toWgsl(shader("Vertex", inputs));
    expect(code).toContain("fn main() -> @builtin(position) vec4f");
    expect(entryPoints[0].attributes).toEqual([
      { shaderLocation: 1, format: "float32x3", name: "a" },
      { shaderLocation: 3, format: "sint32x2", name: "b" },
    ]);
  });

  test("is flipped only on request", () => {
    const words = shader("Vertex", [POSITION], "OpStore %_position %ones");
    expect(toWgsl(words).code).not.toContain("-1");
    expect(toWgsl(words, { flipY: true }).code).toContain("vec4f(1.0, -1.0, 1.0, 1.0)");
  });

  test("may set PointSize only to 1, unless an option drops it", () => {
    const sized = (size: string) => shader("Vertex", ["Output float size, BuiltIn PointSize"], `OpStore %size ${size}`);
    expect(problemsOf(sized("%two"))).toEqual([expect.stringContaining("PointSize")]);
    expect(problemsOf(shader("Vertex", ["Output float size %two, BuiltIn PointSize"]))).toHaveLength(1);
    expect(toWgsl(sized("%one")).code).not.toContain("size");
    expect(toWgsl(sized("%two"), { dropPointSize: true }).code).toBe(toWgsl(sized("%one")).code);
  });

  test("needs the feature for clip distances only if it writes them", () => {
    const clip = ["Output floats clip, BuiltIn ClipDistance", "Output floats cull, BuiltIn CullDistance"];
    const write = (name: string) => `%v = OpCompositeConstruct %floats %one OpStore %${name} %v`;
    expect(toWgsl(shader("Vertex", clip)).requiredFeatures).toEqual([]);
    const { code, requiredFeatures } = toWgsl(shader("Vertex", clip, write("clip")));
    expect(code).toContain("@builtin(clip_distances) clip: array<f32, 1>");
    expect(requiredFeatures).toEqual(["clip-distances"]);
    expect(problemsOf(shader("Vertex", clip, write("cull")))).toEqual([expect.stringContaining("CullDistance")]);
  });

  test.each([false, true])("gets an override for BaseInstance (minified: %s)", (minify) => {
    const variables = ["Input uint base, BuiltIn BaseInstance", "Output uint o, Location 0"];
    const { code, entryPoints } = toWgsl(shader("Vertex", variables, "%v = OpLoad %uint %base OpStore %o %v"), {
      minify,
    });
    expect(entryPoints[0].suppliedValues).toEqual([{ builtIn: "BaseInstance", override: "base_instance" }]);
    expect(code).toMatch(/override base_instance\b[^;]*= ?0i?;/);
  });

  test("cannot write to storage", () => {
    const words = shader("Vertex", [], "%p = OpAccessChain %word %data %u0 OpStore %p %u1", {
      modes:
        "OpDecorate %block Block OpMemberDecorate %block 0 Offset 0 OpDecorate %data DescriptorSet 0 OpDecorate %data Binding 0",
      globals: `%block = OpTypeStruct %uint %pointer = OpTypePointer StorageBuffer %block
        %word = OpTypePointer StorageBuffer %uint %data = OpVariable %pointer StorageBuffer`,
    });
    expect(problemsOf(words)).toEqual([expect.stringContaining("vertex stage")]);
  });
});

describe("a fragment shader", () => {
  const copy = "%v = OpLoad %vec4 %tint OpStore %color %v";

  test("needs no variable to pass a value on", () => {
    expect(toWgsl(shader("Fragment", ["Input vec4 tint, Location 2", COLOR], copy)).code).toBe(
      "@fragment\nfn main(@location(2) tint: vec4f) -> @location(0) vec4f {\n  return tint;\n}\n",
    );
  });

  test.each([
    ["Flat", "flat"],
    ["Centroid", "perspective, centroid"],
    ["Sample", "perspective, sample"],
    ["NoPerspective", "linear"],
    ["NoPerspective, Sample", "linear, sample"],
    ["Flat, Centroid", "flat"],
  ])("interpolates %s as %s, and so does its vertex shader", (decorations, wanted) => {
    const fragment = shader("Fragment", [`Input vec4 tint, Location 2, ${decorations}`, COLOR], copy);
    const vertex = shader("Vertex", ["Output vec4 tint, Location 2, NoPerspective"]);
    const declared = `@location(2) @interpolate(${wanted}) tint: vec4f`;
    expect(toWgsl([vertex, fragment]).code.match(/@location\(2\).*?vec4f/g)).toEqual([declared, declared]);
  });

  test("gets from its vertex shader an input that this lacks, if it reads it", () => {
    const fragment = shader("Fragment", ["Input vec4 tint, Location 2", "Input vec4 unread, Location 3", COLOR], copy);
    const { code } = toWgsl([shader("Vertex", [POSITION]), fragment]);
    expect(code.match(/@location\([23]\)/g)).toEqual(["@location(2)", "@location(2)"]);
  });

  test("lists its outputs, and gives three channels a fourth", () => {
    const { entryPoints } = toWgsl(shader("Fragment", ["Output ivec2 id, Location 2", "Output vec3 rgb, Location 0"]));
    expect(entryPoints[0].outputs).toEqual([
      { location: 0, type: "float", components: 4, name: "rgb" },
      { location: 2, type: "sint", components: 2, name: "id" },
    ]);
  });

  test("returns an output's initializer", () => {
    expect(toWgsl(shader("Fragment", ["Output vec4 color %ones, Location 0"])).code).toContain("vec4f(1.0)");
  });

  test("blends two sources", () => {
    const second = "Output vec4 weight, Location 0, Index 1";
    const { code, requiredFeatures } = toWgsl(shader("Fragment", [second, `${COLOR}, Index 0`]));
    expect(code).toMatch(/@blend_src\(0\) color[^]*@blend_src\(1\) weight/);
    expect(requiredFeatures).toEqual(["dual-source-blending"]);
    expect(problemsOf(shader("Fragment", [second]))).toEqual([expect.stringContaining("two outputs")]);
  });

  test("returns depth only if it writes it", () => {
    const variables = [COLOR, "Output float _depth, BuiltIn FragDepth"];
    expect(toWgsl(shader("Fragment", variables)).code).not.toContain("frag_depth");
    expect(toWgsl(shader("Fragment", variables, "OpStore %_depth %one")).code).toContain("out.frag_depth = 1.0;");
  });

  test("may ask for early tests where they change nothing", () => {
    const modes = "OpExecutionMode %main EarlyFragmentTests";
    expect(toWgsl(shader("Fragment", [COLOR], "", { modes })).code).toBe(toWgsl(shader("Fragment", [COLOR])).code);
    const functions = "%f = OpFunction %void None %action %start = OpLabel OpKill OpFunctionEnd";
    const words = shader("Fragment", [COLOR], "%c = OpFunctionCall %void %f", { modes, functions });
    expect(problemsOf(words)).toEqual([expect.stringContaining("test depth")]);
  });
});

test("entry points share a variable", () => {
  const words = shader("Fragment", ["Input vec4 tint, Location 0", COLOR], "%c = OpFunctionCall %void %f", {
    head: 'OpEntryPoint Fragment %other "other" %tint %color OpEntryPoint Fragment %idle "idle" %tint %color',
    functions: `%f = OpFunction %void None %action %a = OpLabel %v = OpLoad %vec4 %tint OpStore %color %v OpReturn OpFunctionEnd
      %other = OpFunction %void None %action %b = OpLabel %w = OpLoad %vec4 %tint OpStore %color %w OpReturn OpFunctionEnd
      %idle = OpFunction %void None %action %d = OpLabel OpReturn OpFunctionEnd`,
  });
  const { code } = toWgsl(words);
  expect(code.match(/var<private> \w+/g)?.sort()).toEqual(["var<private> color", "var<private> tint"]);
  expect(code.match(/tint = tint_in;/g)).toHaveLength(2);
  expect(code).toContain("fn idle() -> @location(0) vec4f");
});

test("a WorkgroupSize holds for its own module alone", () => {
  const sized = kernel({
    debug: "OpDecorate %size BuiltIn WorkgroupSize OpDecorate %x SpecId 3",
    globals:
      "%uvec3 = OpTypeVector %uint 3 %x = OpSpecConstant %uint 32 %size = OpSpecConstantComposite %uvec3 %x %one %one",
  });
  const sizes = (options = {}) => toWgsl([sized, kernel()], options).entryPoints.map((it) => String(it.workgroupSize));
  expect(sizes()).toEqual(["32,1,1", "1,1,1"]);
  expect(sizes({ specialization: { 3: 8 } })).toEqual(["8,1,1", "1,1,1"]);
});

test.each([
  ["Input vec2 v, BuiltIn PointCoord", "PointCoord"],
  ["Input uint v, BuiltIn VertexIndex", "VertexIndex"],
  ["Input vec2 v, BuiltIn FragCoord", "FragCoord"],
  ["Input bool v, Location 0", "type"],
  ["Input vec2 v", "no location"],
  ["Input vec2 v, Location 4000000000", "location 4000000000"],
  ["Input vec2 v, Location 0, Component 3", "four components"],
  ["Input huge v, Location 0", "too many"],
])("%s is refused", (variable, problem) => {
  const words = shader("Fragment", [variable], `%x = OpLoad %${variable.split(" ")[1]} %v`);
  expect(problemsOf(words)).toEqual([expect.stringContaining(problem)]);
});
