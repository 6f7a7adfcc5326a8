import { expect, test } from "vitest";
import { entryPointUses, inline, lower, PassManager, promote } from "../../src/entries/ir.js";
import { assemble, reflect } from "../../src/index.js";
import { cases } from "../support/cases.js";
import { USING_MODULES } from "../support/webgpu-samples.js";

/** For each entry point, the bindings that it uses and how: by the IR, and by `reflect`. */
function bothAnswers(words: Uint32Array) {
  const program = lower(words);
  const { bindings, entryPoints } = reflect(words);
  const indexOf = (variable) => bindings.findIndex(({ id }) => id === variable.id);
  const fromIr = [...entryPointUses(program).values()].map((uses) =>
    [...uses]
      .filter(([variable]) => indexOf(variable) >= 0)
      .map(([variable, { read, written, samplers, ...flags }]) => {
        const index = indexOf(variable);
        // Reflection gives no more access than is declared.
        const access = read && written ? bindings[index].access : read ? "read" : written ? "write" : "none";
        return { index, access, ...flags, samplers: samplers!.map(indexOf).sort((a, b) => a - b) };
      })
      .sort((a, b) => a.index - b.index),
  );
  const fromWords = entryPoints.map((entryPoint) =>
    entryPoint.bindings.map(({ index, access, atomic = false, sampled = false, compared = false, samplers = [] }) => {
      return { index, access, atomic, sampled, compared, samplers };
    }),
  );
  return [fromIr, fromWords];
}

test("it agrees with reflect on the samples", () => {
  const modules = [
    ...USING_MODULES,
    ...cases.filter(({ name }) => !/^(binary|text)-/.test(name)).map((it) => it.words),
  ];
  let count = 0;
  for (const words of modules) {
    const [fromIr, fromWords] = bothAnswers(words);
    expect(fromIr).toEqual(fromWords);
    count += fromIr.flat().length;
  }
  expect(count).toBeGreaterThan(50);
});

const program = (code: string) =>
  assemble(`OpCapability Shader OpCapability RayQueryKHR OpCapability InterpolationFunction
    %glsl = OpExtInstImport "GLSL.std.450" OpMemoryModel Logical GLSL450
    OpEntryPoint Fragment %main "main" OpEntryPoint Fragment %other "other"
    ${["a", "b", "s", "t", "in", "out", "query"].map((name) => `OpName %${name} "${name}"`).join(" ")}
    %void = OpTypeVoid %bool = OpTypeBool %float = OpTypeFloat 32 %vec2 = OpTypeVector %float 2 %vec4 = OpTypeVector %float 4
    %true = OpConstantTrue %bool %zero = OpConstantNull %float %uv = OpConstantNull %vec2
    %Image = OpTypeImage %float 2D 2 0 0 1 Unknown %Sampler = OpTypeSampler %Both = OpTypeSampledImage %Image
    %Query = OpTypeRayQueryKHR %pQuery = OpTypePointer Private %Query %query = OpVariable %pQuery Private
    %pImage = OpTypePointer UniformConstant %Image %a = OpVariable %pImage UniformConstant %b = OpVariable %pImage UniformConstant
    %pSampler = OpTypePointer UniformConstant %Sampler
    %s = OpVariable %pSampler UniformConstant %t = OpVariable %pSampler UniformConstant
    %pKept = OpTypePointer Private %Image %kept = OpVariable %pKept Private
    %pIn = OpTypePointer Input %float %in = OpVariable %pIn Input %pOut = OpTypePointer Output %float %out = OpVariable %pOut Output
    %Main = OpTypeFunction %void %Look = OpTypeFunction %void %Image %Sampler
    %look = OpFunction %void None %Look %image = OpFunctionParameter %Image %sampler = OpFunctionParameter %Sampler
      %l1 = OpLabel %both = OpSampledImage %Both %image %sampler %color = OpImageSampleImplicitLod %vec4 %both %uv
      OpReturn OpFunctionEnd
    %other = OpFunction %void None %Main %l2 = OpLabel
      %b2 = OpLoad %Image %b %t2 = OpLoad %Sampler %t %c2 = OpFunctionCall %void %look %b2 %t2 OpReturn OpFunctionEnd
    %main = OpFunction %void None %Main %entry = OpLabel ${code} OpReturn OpFunctionEnd`);

const LOADS = "%a1 = OpLoad %Image %a %s1 = OpLoad %Sampler %s";
const look = (image: string) => `%c1 = OpFunctionCall %void %look ${image} %s1`;
const FIRST = { a: "read sampled s", s: "read sampled" };
const EITHER = { ...FIRST, b: "read sampled s" };

test.each([
  ["a call", `${LOADS} ${look("%a1")}`, FIRST],
  ["a private variable", `${LOADS} OpStore %kept %a1 %k = OpLoad %Image %kept ${look("%k")}`, FIRST],
  ["a select", `${LOADS} %b1 = OpLoad %Image %b %k = OpSelect %Image %true %a1 %b1 ${look("%k")}`, EITHER],
  [
    "a loop's param",
    `${LOADS} OpBranch %head %head = OpLabel %k = OpPhi %Image %a1 %entry %b1 %next OpLoopMerge %end %next None OpBranch %next
     %next = OpLabel ${look("%k")} %b1 = OpLoad %Image %b OpBranchConditional %true %head %end %end = OpLabel`,
    EITHER,
  ],
  [
    "extended instructions",
    "%x = OpExtInst %float %glsl InterpolateAtCentroid %in %y = OpExtInst %float %glsl Modf %x %out",
    { in: "read", out: "written" },
  ],
  ["a ray query", "OpRayQueryTerminateKHR %query", { query: "read written" }],
])("uses are followed through %s, for each entry point apart", (_, code, expected) => {
  const describe = ([{ name }, { samplers, ...flags }]) => [
    name,
    [...Object.keys(flags).filter((key) => flags[key]), ...samplers.map((it) => it.name)].join(" "),
  ];
  for (const steps of [[], [inline(), promote]]) {
    const lowered = lower(program(code));
    new PassManager(steps).run(lowered);
    const found = [...entryPointUses(lowered).values()].map((uses) => Object.fromEntries([...uses].map(describe)));
    expect(found).toEqual([expected, { b: "read sampled t", t: "read sampled" }]);
  }
});
