// Kernels that GLSL cannot write, each with the words of its buffer before and after.
import { assemble } from "../../src/index.js";
import { times } from "./large-programs.js";

/** The buffer has 16 words, a row-major matrix of 2 by 2 whose rows lie 4 words apart, and 40 more words. */
export const pointerProgram = (body: string, functions = "", debug = "") =>
  assemble(
    `OpCapability Shader OpCapability VariablePointers %glsl = OpExtInstImport "GLSL.std.450" OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" %buffer %shared OpExecutionMode %main LocalSize 1 1 1 ${debug}
    OpDecorate %buffer DescriptorSet 0 OpDecorate %buffer Binding 0 OpDecorate %block Block OpDecorate %words ArrayStride 4
    OpDecorate %many ArrayStride 4 OpDecorate %toWord ArrayStride 4 OpMemberDecorate %block 0 Offset 0
    OpMemberDecorate %block 1 Offset 64 OpMemberDecorate %block 1 RowMajor OpMemberDecorate %block 1 MatrixStride 16
    OpMemberDecorate %block 2 Offset 96
    %void = OpTypeVoid %action = OpTypeFunction %void %bool = OpTypeBool %u32 = OpTypeInt 32 0 %f32 = OpTypeFloat 32
    ${times(41, (i) => `%n${i} = OpConstant %u32 ${i}`)} %back = OpConstant %u32 0xffffffff %half = OpConstant %f32 2.5
    %vec2 = OpTypeVector %f32 2 %mat2 = OpTypeMatrix %vec2 2 %words = OpTypeArray %u32 %n16 %many = OpTypeArray %u32 %n40
    %block = OpTypeStruct %words %mat2 %many %four = OpTypeArray %u32 %n4
    %toBlock = OpTypePointer StorageBuffer %block %toWord = OpTypePointer StorageBuffer %u32 %null = OpConstantNull %toWord
    %toMatrix = OpTypePointer StorageBuffer %mat2 %toColumn = OpTypePointer StorageBuffer %vec2 %toMany = OpTypePointer StorageBuffer %many
    %toFour = OpTypePointer Workgroup %four %toShared = OpTypePointer Workgroup %u32 %toPointer = OpTypePointer Function %toWord
    %toFloat = OpTypePointer Function %f32 %toOwn = OpTypePointer Function %u32
    %step = OpTypeFunction %toWord %toWord %onMatrix = OpTypeFunction %void %toMatrix %toColumn
    %buffer = OpVariable %toBlock StorageBuffer %shared = OpVariable %toFour Workgroup
    ${functions}
    %main = OpFunction %void None %action %entry = OpLabel
    %held = OpVariable %toPointer Function %float = OpVariable %toFloat Function %own = OpVariable %toOwn Function
    ${times(8, (i) => `%p${i} = OpAccessChain %toWord %buffer %n0 %n${i}`)}
    %zero = OpLoad %u32 %p0 %yes = OpIEqual %bool %zero %n0
    ${body} OpReturn OpFunctionEnd`,
    { env: "vulkan1.2" },
  );

/** Enough instructions to keep a function that is called twice from being inlined. */
export const padding = (name: string) => times(130, (i) => `%${name}_${i} = OpIAdd %u32 %n1 %n2`);

/** Each word starts as its index. `changes` has those that differ afterwards. */
function program(changes: Record<number, number>, body: string, functions?: string) {
  const input = Uint32Array.from({ length: 64 }, (_, i) => i);
  return { words: pointerProgram(body, functions), input, output: Object.assign(input.slice(), changes) };
}

export const POINTER_PROGRAMS = {
  "pointers that are chosen, stored and stepped": program(
    { 4: 30, 1: 3 },
    `%a = OpSelect %toWord %yes %p5 %null OpStore %held %a %b = OpLoad %toWord %held
    %c = OpPtrAccessChain %toWord %b %back OpStore %c %n30
    %s = OpAccessChain %toShared %shared %n1 %t = OpAccessChain %toShared %shared %n2 OpStore %s %n9
    %u = OpSelect %toShared %yes %t %s OpStore %u %n3 %v = OpLoad %u32 %t OpStore %p1 %v`,
  ),
  "a pointer that goes round a loop": program(
    { 2: 9, 3: 9, 4: 9 },
    `OpBranch %head %head = OpLabel %p = OpPhi %toWord %p2 %entry %next %head %i = OpPhi %u32 %zero %entry %j %head
    OpStore %p %n9 %next = OpPtrAccessChain %toWord %p %n1 %j = OpIAdd %u32 %i %n1 %more = OpULessThan %bool %j %n3
    OpLoopMerge %end %head None OpBranchConditional %more %head %end %end = OpLabel`,
  ),
  "a large function that takes and gives a pointer": program(
    { 5: 20 },
    `%a = OpFunctionCall %toWord %f %p1 %b = OpFunctionCall %toWord %f %a OpStore %b %n20`,
    `%f = OpFunction %toWord None %step %p = OpFunctionParameter %toWord %start = OpLabel ${padding("f")}
    %q = OpPtrAccessChain %toWord %p %n2 OpReturnValue %q OpFunctionEnd`,
  ),
  "a large function that takes a row-major matrix and its column": program(
    { 17: 16, 21: 20 },
    `%m = OpAccessChain %toMatrix %buffer %n1 %c = OpAccessChain %toColumn %m %n1
    %a = OpFunctionCall %void %f %m %c %b = OpFunctionCall %void %f %m %c`,
    `%f = OpFunction %void None %onMatrix %p = OpFunctionParameter %toMatrix %q = OpFunctionParameter %toColumn %start = OpLabel
    ${padding("f")} %whole = OpLoad %mat2 %p %first = OpCompositeExtract %vec2 %whole 0 OpStore %q %first OpReturn OpFunctionEnd`,
  ),
  "large values that are changed, chosen and swapped": program(
    { 1: 7, 25: 7 },
    `%at = OpAccessChain %toMany %buffer %n2 %x = OpLoad %many %at %y = OpCompositeInsert %many %n7 %x 1
    OpBranch %head %head = OpLabel %a = OpPhi %many %x %entry %b %head %b = OpPhi %many %y %entry %a %head
    %again = OpPhi %bool %yes %entry %no %head %no = OpLogicalNot %bool %yes
    OpLoopMerge %end %head None OpBranchConditional %again %head %end %end = OpLabel
    %c = OpSelect %many %yes %a %b OpStore %at %c %d = OpCompositeExtract %u32 %a 1 OpStore %p1 %d`,
  ),
  "a copy of structs that nest six deep": program(
    { 1: 9, 2: 3 },
    `%deep = OpCompositeInsert %s6 %n9 %c6 7 6 5 4 3 2 %a = OpCompositeExtract %u32 %deep 7 6 5 4 3 2 OpStore %p1 %a
    %b = OpCompositeExtract %u32 %deep 1 7 7 7 7 3 OpStore %p2 %b`,
    `%s1 = OpTypeStruct ${"%u32 ".repeat(8)} %c1 = OpConstantComposite %s1 ${times(8, (i) => `%n${i}`)}
    ${times(5, (i) => `%s${i + 2} = OpTypeStruct ${`%s${i + 1} `.repeat(8)}`)}
    ${times(5, (i) => `%c${i + 2} = OpConstantComposite %s${i + 2} ${`%c${i + 1} `.repeat(8)}`)}`,
  ),
  "copies, atomic steps, and results through pointers": program(
    { 1: 7, 2: 3, 3: 2, 4: 2, 5: 2 },
    `OpCopyMemory %p1 %p7 %a = OpAtomicIIncrement %u32 %p2 %n1 %n0 %b = OpAtomicIDecrement %u32 %p3 %n1 %n0
    %c = OpExtInst %f32 %glsl Modf %half %float %d = OpLoad %f32 %float %e = OpConvertFToU %u32 %d OpStore %p4 %e
    %g = OpExtInst %f32 %glsl Frexp %half %own OpCopyMemory %p5 %own`,
  ),
};
