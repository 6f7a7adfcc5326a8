import { describe, expect, it } from "vitest";
import { codesIn, shader } from "../support/validate.js";

const ray = (body, model = "RayGenerationKHR") =>
  shader({
    head: `OpCapability RayTracingKHR OpCapability RayQueryKHR OpCapability ShaderInvocationReorderNV
      OpExtension "SPV_KHR_ray_tracing" OpExtension "SPV_KHR_ray_query" OpExtension "SPV_NV_shader_invocation_reorder"`,
    entry: `OpEntryPoint ${model} %main "main"`,
    globals: `%Query = OpTypeRayQueryKHR  %queryPtr = OpTypePointer Function %Query
      %Hit = OpTypeHitObjectNV  %hitPtr = OpTypePointer Function %Hit`,
    body: `%query = OpVariable %queryPtr Function  %hit = OpVariable %hitPtr Function  ${body}`,
  });

const report = (operands, model = "IntersectionKHR") => ray(`%r = OpReportIntersectionKHR %bool ${operands}`, model);
const distance = (which) => ray(`%sum = OpIAdd %u32 %u0 %u1  %t = OpRayQueryGetIntersectionTKHR %f32 %query ${which}`);

// Two entry points share the function that sets the counts, and the second declares the vertices given.
const mesh = (vertices, counts) =>
  shader({
    head: 'OpCapability MeshShadingEXT OpExtension "SPV_EXT_mesh_shader"',
    entry:
      'OpEntryPoint MeshEXT %main "main" OpEntryPoint MeshEXT %other "other"' +
      Object.entries({ main: 8, other: vertices })
        .flatMap(([name, count]) =>
          ["LocalSize 1 1 1", "OutputPoints", "OutputPrimitivesEXT 1", `OutputVertices ${count}`].map(
            (mode) => ` OpExecutionMode %${name} ${mode}`,
          ),
        )
        .join(""),
    globals: "%u2 = OpConstant %u32 2",
    body: "%a = OpFunctionCall %void %set",
    functions: `%other = OpFunction %void None %action  %l1 = OpLabel  %b = OpFunctionCall %void %set  OpReturn OpFunctionEnd
      %set = OpFunction %void None %action  %l2 = OpLabel  OpSetMeshOutputsEXT ${counts}  OpReturn OpFunctionEnd`,
  });

describe("ray tracing and mesh shading", () => {
  it.each([
    ["ray/operand-type", report("%f1 %u1"), report("%f1 %f1")],
    ["ray/stage", report("%f1 %u1"), report("%f1 %u1", "MissKHR")],
    ["ray/query", distance("%u1"), distance("%sum")],
    ["ray/query", ray("OpRayQueryTerminateKHR %query"), ray("OpRayQueryTerminateKHR %hit")],
    ["ray/hit-object", ray("%r = OpHitObjectIsHitNV %bool %hit"), ray("%r = OpHitObjectIsHitNV %u32 %hit")],
    [
      "ray/hit-object",
      ray("OpReorderThreadWithHitObjectNV %hit %u1 %u1"),
      ray("OpReorderThreadWithHitObjectNV %hit %u1"),
    ],
    ["mesh/operand-type", mesh(2, "%u1 %u1"), mesh(2, "%f1 %u1")],
    ["mesh/output-count", mesh(2, "%u2 %u1"), mesh(1, "%u2 %u1")],
    ["mesh/output-count", mesh(2, "%u1 %u1"), mesh(2, "%u1 %u2")],
  ])("%s (%#)", (code, valid, invalid) => {
    expect(codesIn(valid)).toEqual([]);
    expect(codesIn(invalid)).toEqual([code]);
  });
});
