// Small valid modules, each with something that an IR could refuse or lose.
import { assemble } from "../../src/index.js";

interface Parts {
  features?: string;
  entry?: string;
  debug?: string;
  notes?: string;
  globals?: string;
  code?: string;
  before?: string;
  after?: string;
}

export const SAMPLE_ENV = "spv1.6";

export const sample = ({
  features = "OpCapability Shader OpMemoryModel Logical GLSL450",
  entry = `OpEntryPoint GLCompute %main "main"`,
  code = "OpReturn",
  ...parts
}: Parts) =>
  assemble(
    `${features} ${entry} ${parts.debug ?? ""} ${parts.notes ?? ""}
     %void = OpTypeVoid %bool = OpTypeBool %uint = OpTypeInt 32 0 %Main = OpTypeFunction %void
     %one = OpConstant %uint 1 %two = OpConstant %uint 2 %flag = OpSpecConstantTrue %bool %n = OpSpecConstant %uint 3
     ${parts.globals ?? ""} ${parts.before ?? ""}
     %main = OpFunction %void None %Main %entry = OpLabel ${code} OpFunctionEnd ${parts.after ?? ""}`,
    { env: SAMPLE_ENV },
  );

const shader = (features: string) => `OpCapability Shader ${features} OpMemoryModel Logical GLSL450`;

const kernel = (features = "") => ({
  features: `OpCapability Addresses OpCapability Kernel ${features} OpMemoryModel Physical32 OpenCL`,
  entry: `OpEntryPoint Kernel %main "main"`,
});

const work = (name: string) => `%${name} = OpLabel %${name}_sum = OpIAdd %uint %n %one`;

const emptyFunction = (name: string) =>
  `%${name} = OpFunction %void None %Main %${name}_entry = OpLabel OpReturn OpFunctionEnd`;

const ifThen = (control: string, weights: string, end: string) =>
  `OpSelectionMerge %merge ${control} OpBranchConditional %flag %then %merge ${weights}
   ${work("then")} ${end} %merge = OpLabel OpReturn`;

const loop = (control: string, body: string) =>
  `OpBranch %head %head = OpLabel OpLoopMerge %done %latch ${control} OpBranchConditional %flag %body %done
   ${work("body")} ${body} ${work("latch")} OpBranch %head %done = OpLabel OpReturn`;

const FRAGMENT = `OpEntryPoint Fragment %main "main" OpExecutionMode %main OriginUpperLeft`;

/** Each comes back with the same instructions, but for their ids and the order of its globals. */
export const KEPT_SAMPLES: Record<string, Parts> = {
  "ids in execution modes": {
    features: shader(`OpCapability FloatControls2 OpExtension "SPV_KHR_float_controls2"`),
    entry: `OpEntryPoint GLCompute %main "main"
      OpExecutionModeId %main LocalSizeId %n %one %two OpExecutionModeId %main FPFastMathDefault %float %two`,
    globals: "%float = OpTypeFloat 32",
  },
  "ids in decorations": {
    ...kernel(),
    notes: "OpDecorateId %global AlignmentId %two",
    globals: "%pointer = OpTypePointer CrossWorkgroup %uint %global = OpVariable %pointer CrossWorkgroup",
  },
  "extended instructions outside functions": {
    features: shader(`%set = OpExtInstImport "NonSemantic.Example"`),
    globals: "%a = OpExtInst %void %set 1 %one %uint %b = OpExtInst %void %set 2 %a",
    after: "%c = OpExtInst %void %set 3 %main %b",
  },
  "extended instructions that refer to each other": {
    features: shader(`OpExtension "SPV_KHR_relaxed_extended_instruction" %set = OpExtInstImport "NonSemantic.Example"`),
    globals: "%a = OpExtInstWithForwardRefsKHR %void %set 1 %b %b = OpExtInst %void %set 2 %a",
  },
  "OpenCL.DebugInfo.100 with a cycle": {
    features: shader(`%set = OpExtInstImport "OpenCL.DebugInfo.100"`),
    debug: `%file = OpString "a.cl"`,
    globals: `%source = OpExtInst %void %set DebugSource %file
      %unit = OpExtInst %void %set DebugCompilationUnit 2 4 %source HLSL
      %basic = OpExtInst %void %set DebugTypeBasic %file %two Unsigned
      %struct = OpExtInst %void %set DebugTypeComposite %file Structure %source 1 1 %unit %file %two FlagIsPublic %member
      %member = OpExtInst %void %set DebugTypeMember %file %basic %source 2 3 %struct %one %two FlagIsPublic
      %type = OpExtInst %void %set DebugTypeFunction FlagIsPublic %void
      %info = OpExtInst %void %set DebugFunction %file %type %source 1 1 %unit %file FlagIsPublic 1 %main`,
    code: "%scope = OpExtInst %void %set DebugScope %info %x = OpIAdd %uint %n %n OpReturn",
  },
  "untyped variables and access chains": {
    features: shader(`OpCapability UntypedPointersKHR OpExtension "SPV_KHR_untyped_pointers"`),
    entry: `OpEntryPoint GLCompute %main "main" %buffer`,
    notes: "OpDecorate %Block Block OpMemberDecorate %Block 0 Offset 0",
    globals: `%zero = OpConstant %uint 0 %Block = OpTypeStruct %uint %pointer = OpTypeUntypedPointerKHR StorageBuffer
      %buffer = OpUntypedVariableKHR %pointer StorageBuffer %Block`,
    code: "%at = OpUntypedAccessChainKHR %pointer %Block %buffer %zero OpStore %at %one OpReturn",
  },
  "a type as an operand": {
    features: `OpCapability Shader OpCapability CooperativeMatrixKHR OpCapability VulkanMemoryModel
      OpExtension "SPV_KHR_cooperative_matrix" OpMemoryModel Logical Vulkan`,
    globals: "%three = OpConstant %uint 3 %matrix = OpTypeCooperativeMatrixKHR %uint %three %two %two %one",
    code: "%length = OpCooperativeMatrixLengthKHR %uint %matrix OpReturn",
  },
  "a function as an operand": {
    ...kernel("OpCapability DeviceEnqueue"),
    globals: "%pointer = OpTypePointer Function %uint",
    code: "%local = OpVariable %pointer Function %size = OpGetKernelWorkGroupSize %uint %later %local %one %one OpReturn",
    after: emptyFunction("later"),
  },
  "a struct that points to itself": {
    ...kernel(),
    globals: `OpTypeForwardPointer %pointer CrossWorkgroup %Link = OpTypeStruct %uint %pointer
      %pointer = OpTypePointer CrossWorkgroup %Link %null = OpConstantNull %pointer
      %end = OpConstantComposite %Link %one %null %last = OpVariable %pointer CrossWorkgroup %end`,
  },
  "names on strings and imports": {
    features: shader(`%set = OpExtInstImport "GLSL.std.450"`),
    debug: `%text = OpString "text" OpName %text "string" OpName %set "import"`,
    code: "%least = OpExtInst %uint %set UMin %n %two OpReturn",
  },
  "a kernel's branches, with no merges": {
    ...kernel(),
    code: `OpBranchConditional %flag %then %end ${work("then")} OpBranch %end %end = OpLabel OpReturn`,
  },
  "a kernel's loop control": { ...kernel(), code: loop("Unroll", "OpBranch %latch") },
  "selection controls and branch weights": { code: ifThen("DontFlatten", "3 5", "OpBranch %merge") },
  "loop controls": { code: loop("DontUnroll|DependencyLength|MaxIterations 4 9", "OpBranch %latch") },
  "weights on a conditional break": {
    code: loop("None", `OpBranchConditional %flag %rest %done 7 1 ${work("rest")} OpBranch %latch`),
  },
  "names on labels": {
    debug: ["entry", "head", "body", "then", "merge", "latch", "done"].map((at) => `OpName %${at} "${at}"`).join(" "),
    code: loop("None", ifThen("None", "", "OpBranch %done").replace(/OpReturn$/, "OpBranch %latch")),
  },
  "lines on terminators": {
    debug: `%file = OpString "a.glsl"`,
    code: `OpLine %file 1 1 ${ifThen("None", "", "OpLine %file 2 1 OpReturn")}`,
  },
  "break, continue and return, with no flags": {
    code: loop(
      "None",
      ["OpBranch %done", "OpBranch %latch", "OpReturn"]
        .map(
          (exit, i) =>
            `OpSelectionMerge %m${i} None OpBranchConditional %flag %t${i} %m${i} ${work(`t${i}`)} ${exit} ${work(`m${i}`)}`,
        )
        .join(" ") + " OpBranch %latch",
    ),
  },
  "fallthrough and shared cases": {
    code: `OpSelectionMerge %end None OpSwitch %n %other 1 %a 2 %a 3 %b
      ${work("a")} OpBranch %other ${work("other")} OpBranch %b ${work("b")} OpBranch %end %end = OpLabel OpReturn`,
  },
  "an unreachable arm": { code: ifThen("None", "", "OpUnreachable") },
  "a discard": { entry: FRAGMENT, code: ifThen("None", "", "OpTerminateInvocation") },
  "a function that never returns": { entry: FRAGMENT, code: "OpKill" },
  "equal structs, named or not": {
    debug: `OpName %A "A" OpMemberName %A 0 "x" OpName %uint "word"`,
    globals: "%A = OpTypeStruct %uint %B = OpTypeStruct %uint %C = OpTypeStruct %uint",
  },
  "globals and functions that nothing uses": {
    globals: "%pointer = OpTypePointer Private %uint %spare = OpVariable %pointer Private %two",
    after: emptyFunction("unused"),
  },
  "imports, exports and LinkOnceODR": {
    features: shader(`OpCapability Linkage OpExtension "SPV_KHR_linkonce_odr"`),
    notes: `OpDecorate %theirs LinkageAttributes "theirs" Import OpDecorate %once LinkageAttributes "once" LinkOnceODR
      OpDecorate %ours LinkageAttributes "ours" Export
      OpDecorate %shared LinkageAttributes "shared" Import OpDecorate %shared RelaxedPrecision OpDecorate %shared Restrict`,
    globals: "%pointer = OpTypePointer Private %uint %shared = OpVariable %pointer Private",
    before: "%theirs = OpFunction %void None %Main OpFunctionEnd",
    code: "%call = OpFunctionCall %void %theirs OpReturn",
    after: `${emptyFunction("once")} ${emptyFunction("ours")}`,
  },
  "sources, extensions and processes": {
    debug: `%file = OpString "a.glsl" OpSource GLSL 450 %file "void main() {}" OpSource HLSL 600
      OpSourceExtension "GL_EXT_a" OpModuleProcessed "once"`,
  },
};
