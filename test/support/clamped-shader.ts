import { clampIndices } from "../../examples/clamp-indices.js";
import { assemble } from "../../src/index.js";
import { lift, lower, PassManager } from "../../src/entries/ir.js";

const SHADER = `
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main" %id %table
OpExecutionMode %main LocalSize 64 1 1
OpDecorate %id BuiltIn LocalInvocationIndex
%void = OpTypeVoid
%uint = OpTypeInt 32 0
%one = OpConstant %uint 1
%eight = OpConstant %uint 8
%row = OpTypeArray %uint %eight
%Table = OpTypeStruct %uint %row
%signature = OpTypeFunction %void
%id_ptr = OpTypePointer Input %uint
%table_ptr = OpTypePointer Workgroup %Table
%slot_ptr = OpTypePointer Workgroup %uint
%id = OpVariable %id_ptr Input
%table = OpVariable %table_ptr Workgroup
%main = OpFunction %void None %signature
%entry = OpLabel
%index = OpLoad %uint %id
%fixed = OpAccessChain %slot_ptr %table %one %one
%computed = OpAccessChain %slot_ptr %table %one %index
OpCopyMemory %computed %fixed
OpReturn
OpFunctionEnd`;

/** Runs the example pass on a shader with one fixed and one computed index. */
export function clampedShader() {
  const program = lower(assemble(SHADER));
  const changes = new PassManager([clampIndices], { verify: true }).run(program);
  return { changes, module: lift(program) };
}
