import { expect, test } from "vitest";
import * as ir from "../../src/entries/ir.js";
import { assemble, disassemble, strip } from "../../src/index.js";

const WORDS = assemble(`OpCapability Shader OpExtension "SPV_KHR_non_semantic_info"
  %set = OpExtInstImport "NonSemantic.Shader.DebugInfo.100" %printf = OpExtInstImport "NonSemantic.DebugPrintf"
  %notes = OpExtInstImport "NonSemantic.Notes"
  OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
  %file = OpString "a.hlsl" %format = OpString "%u" OpSource HLSL 600 %file OpName %main "main" OpName %line "line"
  %void = OpTypeVoid %fn = OpTypeFunction %void %u32 = OpTypeInt 32 0
  %shared = OpConstant %u32 1 %unused = OpConstant %u32 2 %printed = OpConstant %u32 3
  %line = OpConstant %u32 4 %noted = OpConstant %u32 5
  %source = OpExtInst %void %set DebugSource %file %note = OpExtInst %void %notes 1 %source %noted
  %main = OpFunction %void None %fn %entry = OpLabel
  %at = OpExtInst %void %set DebugLine %source %line %line %shared %shared
  %sum = OpIAdd %u32 %shared %shared %shown = OpExtInst %void %printf DebugPrintf %format %printed
  OpReturn OpFunctionEnd`);

function after(words: Uint32Array, ...passes: ir.Pass[]): string {
  const program = ir.lower(words);
  const manager = new ir.PassManager(passes, { verify: true });
  manager.run(program);
  expect(manager.run(program)).toBe(0);
  return disassemble(ir.lift(program));
}

test.each([
  [{}, [ir.stripDebug], "1 2 3"],
  [{ nonSemantic: true }, [ir.stripDebug, ir.stripNonSemantic], "1 2"],
])("strip with %o and the passes remove the same", (options, passes, constants) => {
  const text = after(WORDS, ...passes);
  expect(text.match(/(?<=OpConstant %uint )\d/g)!.join(" ")).toBe(constants);
  expect(text).toBe(after(strip(WORDS, options)));
});
