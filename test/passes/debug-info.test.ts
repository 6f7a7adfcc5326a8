// Debug information stays valid when what it describes moves or goes.
import { expect, test } from "vitest";
import { assemble, disassemble, validate } from "../../src/index.js";
import { inline, privateToLocal } from "../../src/entries/ir.js";
import { runPasses } from "../support/passes.js";
import { shader } from "../support/validate.js";

const debug = (id, text) => `%${id} = OpExtInst %void %debug ${text}\n`;

function run(parts, passes) {
  const input = assemble(
    shader({
      ...parts,
      head: `%debug = OpExtInstImport "OpenCL.DebugInfo.100"`,
      annotations: `%name = OpString "x"`,
      globals:
        debug("source", "DebugSource %name") +
        debug("unit", "DebugCompilationUnit 1 4 %source HLSL") +
        debug("type", "DebugTypeBasic %name %u1 Float") +
        debug("plain", "DebugExpression") +
        parts.globals,
    }),
    { env: "spv1.3" },
  );
  expect(validate(input)).toEqual([]);
  const output = runPasses(input, passes);
  expect(validate(output)).toEqual([]);
  return disassemble(output);
}

test("a private variable that becomes a local leaves a DebugInfoNone before its description", () => {
  const globals =
    "%pointer = OpTypePointer Private %f32 %v = OpVariable %pointer Private " +
    debug("global", "DebugGlobalVariable %name %type %source 1 1 %unit %name %v FlagIsPrivate");
  expect(run({ globals, body: "OpStore %v %f1" }, [privateToLocal])).toMatch(/DebugInfoNone\n.*DebugGlobalVariable/);
});

test.each([
  ["a variable", "%scalar", 1],
  ["an access chain", "%lane", 0],
])("the DebugDeclare of a param that is inlined with %s", (_, argument, declares) => {
  const output = run(
    {
      globals:
        `%sampler = OpTypeSampler %pointer = OpTypePointer UniformConstant %sampler %two = OpConstant %u32 2
        %pair = OpTypeArray %sampler %two %pair_pointer = OpTypePointer UniformConstant %pair
        %scalar = OpVariable %pointer UniformConstant %both = OpVariable %pair_pointer UniformConstant
        %takes = OpTypeFunction %void %pointer ` +
        debug("local", "DebugLocalVariable %name %type %source 1 1 %unit FlagIsLocal"),
      body: `%lane = OpAccessChain %pointer %both %u1 %call = OpFunctionCall %void %f ${argument}`,
      functions: `%f = OpFunction %void None %takes %param = OpFunctionParameter %pointer %start = OpLabel
        OpSelectionMerge %end None OpBranchConditional %true %then %end
        %then = OpLabel ${debug("declare", "DebugDeclare %local %param %plain")} OpBranch %end
        %end = OpLabel OpReturn OpFunctionEnd`,
    },
    [inline()],
  );
  expect(output).not.toContain("OpFunctionCall");
  expect(output.match(/DebugDeclare/g) ?? []).toHaveLength(declares);
});

test("a DebugScope may stand before the params of a function", () => {
  const globals = "%takes = OpTypeFunction %void %u32";
  const functions = `%f = OpFunction %void None %takes ${debug("scope", "DebugScope %unit")}
    %param = OpFunctionParameter %u32 %start = OpLabel %sum = OpIAdd %u32 %param %u1 OpReturn OpFunctionEnd`;
  expect(run({ globals, functions }, [])).toMatch(/DebugScope[^]*OpIAdd/);
});
