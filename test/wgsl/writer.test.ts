import { expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { kernel } from "../support/wgsl-inputs.js";

const VECTORS = "%uvec2 = OpTypeVector %uint 2 %uvec3 = OpTypeVector %uint 3";
const codeOf = (code: string, types = "") => toWgsl(kernel({ globals: `${VECTORS} ${types}`, code })).code;
/** Stores a lane of a `%uvec3` that is chosen at run time, so that the whole vector is needed. */
const keep = (vector: string) => `%kept = OpVectorExtractDynamic %uint ${vector} %value OpStore %word %kept`;

test("a vector that is taken apart only to build another goes in whole", () => {
  const code = codeOf(`%pair = OpCompositeConstruct %uvec2 %value %zero %sum = OpIAdd %uvec2 %pair %pair
    %x = OpCompositeExtract %uint %sum 0 %y = OpCompositeExtract %uint %sum 1
    %whole = OpCompositeConstruct %uvec3 %x %y %zero ${keep("%whole")}`);
  expect(code).toMatch(/vec3u\((\w+) \+ \1, 0u\)/);
});

test("a splat spells its value once, with no name", () => {
  const code = codeOf(`%square = OpIMul %uint %value %value
    %splat = OpCompositeConstruct %uvec3 %square %square %square ${keep("%splat")}`);
  expect(code).toMatch(/vec3u\([^,]+ \* [^,]+\)\[/);
});

test("one load from a buffer that others may write is one read", () => {
  const code = codeOf("%square = OpIMul %uint %value %value OpStore %word %square");
  expect(code).toMatch(/let (\w+) = \w+\.m0;\s+\w+\.m0 = \1 \* \1;/);
});

test("a zero vector has an argument, which naga needs inside another constant", () => {
  const code = codeOf(
    `%whole = OpCompositeConstruct %uvec3 %null %zero ${keep("%whole")}`,
    "%null = OpConstantNull %uvec2",
  );
  expect(code).toContain("vec3u(vec2u(0), 0u)");
});

test("a loop that tests with an empty selection is a while", () => {
  const code = codeOf(
    `OpBranch %head
    %head = OpLabel OpLoopMerge %end %next None OpBranch %test
    %test = OpLabel %left = OpLoad %uint %word %more = OpINotEqual %flag %left %zero
    OpSelectionMerge %body None OpBranchConditional %more %body %leave
    %leave = OpLabel OpBranch %end
    %body = OpLabel %again = OpLoad %uint %word %half = OpShiftRightLogical %uint %again %value OpStore %word %half OpBranch %next
    %next = OpLabel OpBranch %head
    %end = OpLabel`,
    "%flag = OpTypeBool",
  );
  expect(code).toMatch(/while .* != 0u \{/);
});

test("a constant that is inserted into an array is built in", () => {
  const words = kernel({
    globals: `%count = OpConstant %uint 2 %list = OpTypeArray %uint %count %null = OpConstantNull %list
      %given = OpSpecConstant %uint 7 %filled = OpSpecConstantOp %list CompositeInsert %given %null 1`,
    debug: "OpDecorate %given SpecId 4",
    code: "%second = OpCompositeExtract %uint %filled 1 OpStore %word %second",
  });
  expect(toWgsl(words).fixedConstants).toMatchObject([{ id: 4, value: 7 }]);
});

test("an output that is an empty struct is left out", () => {
  const words = assemble(`OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %main "main" %nothing
    %void = OpTypeVoid %action = OpTypeFunction %void %empty = OpTypeStruct %pointer = OpTypePointer Output %empty
    %nothing = OpVariable %pointer Output %main = OpFunction %void None %action %entry = OpLabel OpReturn OpFunctionEnd`);
  expect(toWgsl(words).code).toContain("-> @builtin(position) vec4f");
});
