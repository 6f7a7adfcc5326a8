// What the shapes are written with.
import { assemble } from "../../src/index.js";
import { IN_A_ROW, largeProgram, times } from "../../test/support/large-programs.js";

export const ENV = "vulkan1.2";

export interface Shape {
  /** The smaller of the two sizes measured. Ten times it is within the specification's universal limits. */
  readonly n: number;
  /** One module, or several to link. */
  make(n: number): Uint32Array[];
}

export interface Parts {
  capabilities?: string;
  /** In place of the one compute entry point. */
  entries?: string;
  /** The global variables that the entry point uses, besides the buffer. */
  uses?: string;
  debug?: string;
  decorations?: string;
  globals?: string;
  locals?: string;
  /** Has `%x`, loaded from the buffer through `%word`, and the condition `%odd`. */
  code?: string;
  functions?: string;
}

export const fn = (name: string, code = "") =>
  `%${name} = OpFunction %void None %Main %${name}_entry = OpLabel ${code} OpReturn OpFunctionEnd`;
export const unary = (name: string, code: string, result: string) =>
  `%${name} = OpFunction %uint None %Unary %${name}_p = OpFunctionParameter %uint %${name}_entry = OpLabel
   ${code} OpReturnValue ${result} OpFunctionEnd`;
export const entry = (name: string, uses = "") => `OpEntryPoint GLCompute %${name} "${name}" ${uses}`;
export const localSize = (name: string) => `OpExecutionMode %${name} LocalSize 1 1 1`;
export const bind = (name: string, set: number, binding: number) =>
  `OpDecorate %${name} DescriptorSet ${set} OpDecorate %${name} Binding ${binding}`;
export const list = (n: number, text: (i: number) => string) => times(n, text).replaceAll("\n", " ");
/** The value before number `i` in a chain that starts at `%x`. */
export const before = (i: number, name = "v") => (i === 0 ? "%x" : `%${name}${i - 1}`);
export const last = (n: number, name = "v") => `OpStore %word ${before(n, name)}`;
export const numbers = (n: number) => times(n, (i) => `%c${i} = OpConstant %uint ${i + 2}`);
export const sums = (n: number, term: (i: number) => string, first: (i: number) => string = () => "") =>
  `${times(n, (i) => `${first(i)} %v${i} = OpIAdd %uint ${before(i)} ${term(i)}`)} ${last(n)}`;
export const sumLoads = (n: number, pointer: (i: number) => string, first: (i: number) => string = () => "") =>
  sums(
    n,
    (i) => `%l${i}`,
    (i) => `${first(i)} %l${i} = OpLoad %uint ${pointer(i)}`,
  );
export const squares = (n: number, first: (i: number) => string = () => "") =>
  `${times(n, (i) => `${first(i)} %v${i} = ${i % 2 ? "OpIMul" : "OpBitwiseXor"} %uint ${before(i)} %x`)} ${last(n)}`;
export const when = (i: number | string, code: string, condition = "%odd") =>
  `OpSelectionMerge %m${i} None OpBranchConditional ${condition} %t${i} %m${i} %t${i} = OpLabel ${code} OpBranch %m${i} %m${i} = OpLabel`;
export const loop = (i: number | string, code: string) =>
  `OpBranch %h${i} %h${i} = OpLabel OpLoopMerge %e${i} %n${i} None OpBranch %b${i} %b${i} = OpLabel ${code}
   OpBranch %n${i} %n${i} = OpLabel %w${i} = OpLoad %uint %word %again${i} = OpULessThan %bool %w${i} %x
   OpBranchConditional %again${i} %h${i} %e${i} %e${i} = OpLabel`;
export const locals = (n: number) => times(n, (i) => `%a${i} = OpVariable %pLocal Function`);
export const privates = (n: number) => times(n, (i) => `%g${i} = OpVariable %pPrivate Private`);
export const touch = (name: string) => `%${name}_word = OpAccessChain %pWord %buffer %0 %0 OpStore %${name}_word %1`;
export const call = (from: string, to: string) => `%${from}_calls_${to} = OpFunctionCall %void %${to}`;

export function text(parts: Parts): string {
  const { capabilities = "", uses = "", debug = "", decorations = "", globals = "", locals = "", code = "" } = parts;
  const start = `${locals} %word = OpAccessChain %pWord %buffer %0 %0 %x = OpLoad %uint %word
    %odd = OpUGreaterThan %bool %x %1`;
  return `OpCapability Shader ${capabilities}
    OpMemoryModel ${capabilities.includes("PhysicalStorage") ? "PhysicalStorageBuffer64" : "Logical"} GLSL450
    ${parts.entries ?? `${entry("main", `%buffer ${uses}`)} ${localSize("main")}`} ${debug}
    OpDecorate %Words ArrayStride 4 OpDecorate %Buffer Block OpMemberDecorate %Buffer 0 Offset 0 ${bind("buffer", 0, 0)}
    ${decorations}
    %void = OpTypeVoid %bool = OpTypeBool %uint = OpTypeInt 32 0 %float = OpTypeFloat 32 %vec4 = OpTypeVector %float 4
    %Main = OpTypeFunction %void %Unary = OpTypeFunction %uint %uint %0 = OpConstant %uint 0 %1 = OpConstant %uint 1
    %Words = OpTypeRuntimeArray %uint %Buffer = OpTypeStruct %Words %pBuffer = OpTypePointer StorageBuffer %Buffer
    %pWord = OpTypePointer StorageBuffer %uint %pLocal = OpTypePointer Function %uint
    %pPrivate = OpTypePointer Private %uint %buffer = OpVariable %pBuffer StorageBuffer ${globals}
    ${fn("main", `${start} ${code}`)} ${parts.functions ?? ""}`;
}

export const shape = (n: number, parts: (n: number) => Parts): Shape => ({
  n,
  make: (size) => [assemble(text(parts(size)), { env: ENV })],
});

export const controlFlow = (prefix: string, table: typeof IN_A_ROW, n: number, isKernel: boolean) =>
  Object.entries(table).map(([name, it]): [string, Shape] => [
    `${prefix}${name}`,
    { n, make: (size) => [largeProgram(it, size, !isKernel, isKernel)] },
  ]);
