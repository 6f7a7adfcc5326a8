import { shader } from "./validate.js";

const using = (capabilities, extensions) =>
  [
    ...capabilities.split(" ").map((it) => `OpCapability ${it}`),
    ...extensions.split(" ").map((it) => `OpExtension "SPV_${it}"`),
  ].join("\n");

export const microscaling = ({ globals = "", ...parts }) =>
  shader({
    head: using(
      "Float4EXT Float6EXT Float8UnsignedE8M0EXT MXInt8EXT BitcastExtractEXT Int8",
      "EXT_ocp_microscaling_types",
    ),
    globals: `%f4 = OpTypeFloat 4 Float4E2M1EXT  %f6 = OpTypeFloat 6 Float6E2M3EXT  %u8 = OpTypeInt 8 0
      %scale = OpTypeFloat 8 Float8UnsignedE8M0EXT  %mx = OpTypeFloat 8 MXInt8EXT
      %four = OpConstant %f4 4  %half = OpConstant %mx 0.5  %none = OpConstantNull %scale ${globals}`,
    ...parts,
  });

export const matrices = (capability, parts) =>
  shader({
    head: using(
      `CooperativeMatrixKHR VulkanMemoryModel Float16 CooperativeMatrixGetCoordinateEXT ${capability}`,
      "KHR_cooperative_matrix EXT_cooperative_matrix_maintenance1 NV_cooperative_matrix2",
    ),
    ...parts,
    globals: `%f16 = OpTypeFloat 16  %u32x2 = OpTypeVector %u32 2
      %u2 = OpConstant %u32 2  %u3 = OpConstant %u32 3  %u8 = OpConstant %u32 8  %u16 = OpConstant %u32 16
      %A = OpTypeCooperativeMatrixKHR %f32 %u3 %u8 %u16 %u0  %Sum = OpTypeCooperativeMatrixKHR %f32 %u3 %u8 %u16 %u2
      %Turned = OpTypeCooperativeMatrixKHR %f16 %u3 %u16 %u8 %u0  %B = OpTypeCooperativeMatrixKHR %f32 %u3 %u8 %u16 %u1
      %a = OpUndef %A  %sum = OpUndef %Sum ${parts.globals ?? ""}`,
  }).replace("GLSL450", "Vulkan");

const [BOTH_WAYS, ONE_WAY] = ["CooperativeMatrixConversionsEXT", "CooperativeMatrixConversionsNV"];
const transposing = (body) => matrices(BOTH_WAYS, { annotations: "OpDecorate %r CooperativeMatrixTransposeEXT", body });

const gather = (capability, mode, rest = "") =>
  shader({
    head: using(capability, "QCOM_image_processing3"),
    globals: `%image = OpTypeImage %f32 2D 0 0 0 1 Unknown  %Sampled = OpTypeSampledImage %image  %texture = OpUndef %Sampled
      %at = OpConstantNull %f32x2  %i32x2 = OpTypeVector %i32 2  %offset = OpConstantNull %i32x2  %u4 = OpConstant %u32 4`,
    body: `%r = OpImageGatherQCOM %f32x4 %texture %at %u0 ${mode} ${rest}`,
  });

const predicated = (body) =>
  shader({
    head: using("PredicatedIOINTEL", "INTEL_predicated_io"),
    globals: "%pointer = OpTypePointer Function %u32",
    body: `%v = OpVariable %pointer Function ${body}`,
  });

const micromap = (value) =>
  shader({
    head: using("RayTracingOpacityMicromapExecutionModeKHR", "KHR_opacity_micromap"),
    entry: `OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1 OpExecutionModeId %main OpacityMicromapIdKHR ${value}`,
  });

const decoding = (operands, returned = "%f32x4") =>
  matrices(
    "CooperativeMatrixDecodeVectorNV CooperativeMatrixTensorAddressingNV TensorAddressingNV PhysicalStorageBufferAddresses",
    {
      entry: 'OpEntryPoint GLCompute %main "main" %shared OpExecutionMode %main LocalSize 1 1 1',
      globals: `%Layout = OpTypeTensorLayoutNV %u2 %u0  %layout = OpUndef %Layout  %pair = OpTypeArray %u32 %u2
      %Shared = OpTypePointer Workgroup %pair  %shared = OpVariable %Shared Workgroup
      %Block = OpTypePointer PhysicalStorageBuffer %u32  %many = OpUndef ${returned}
      %One = OpTypeFunction %f32 %Block %pair %pair  %Many = OpTypeFunction ${returned} %Block %pair %pair`,
      annotations: "OpDecorate %p1 Restrict OpDecorate %p2 Restrict",
      body: `%r = OpCooperativeMatrixLoadTensorNV %A %shared %a %layout None ${operands}`,
      functions: [
        ["%one", "%f32", "%One", "%f1"],
        ["%several", returned, "%Many", "%many"],
      ]
        .map(
          (
            [name, type, signature, value],
            i,
          ) => `${name} = OpFunction ${type} None ${signature}  %p${i + 1} = OpFunctionParameter %Block
        %q${i} = OpFunctionParameter %pair  %r${i} = OpFunctionParameter %pair  %l${i} = OpLabel OpReturnValue ${value} OpFunctionEnd`,
        )
        .join("\n"),
    },
  ).replace(
    "OpMemoryModel Logical",
    'OpExtension "SPV_NV_cooperative_matrix_decode_vector" OpExtension "SPV_NV_tensor_addressing" OpMemoryModel PhysicalStorageBuffer64',
  );

const rounded = (capability) => `OpCapability Kernel OpCapability Addresses OpCapability Linkage ${capability}
  OpExtension "SPV_INTEL_rounded_divide_sqrt" OpMemoryModel Physical64 OpenCL  OpDecorate %r FPRoundingMode RTP
  %f32 = OpTypeFloat 32  %one = OpConstant %f32 1  %type = OpTypeFunction %f32
  %f = OpFunction %f32 None %type  %entry = OpLabel  %r = OpFDiv %f32 %one %one  OpReturnValue %r OpFunctionEnd`;

const held = (type, storage) =>
  microscaling({ globals: `%p = OpTypePointer ${storage} ${type}  %v = OpVariable %p ${storage}` });
const body = (text) => microscaling({ body: text });
const [V, S] = ["vulkan1.3", "spv1.6"] as const;

/** A module, and the code of its one error, if it has one. */
export const NEW_EXTENSION_CASES: [name: string, env: typeof V | typeof S, text: string, code?: string][] = [
  ["widening", V, body("%r = OpFConvert %f32 %four  %s = OpFConvert %f32 %none")],
  ["narrowing", S, body("%r = OpFConvert %f6 %f1")],
  ["narrowing in Vulkan", V, body("%r = OpFConvert %f6 %f1"), "conversion/numeric"],
  ["to an integer in Vulkan", V, body("%r = OpConvertFToU %u32 %half"), "conversion/numeric"],
  ["arithmetic", S, body("%r = OpFAdd %f4 %four %four"), "type/encoded-float"],
  ["comparing", S, body("%r = OpFOrdEqual %bool %half %half"), "type/encoded-float"],
  ["a byte in shared memory", V, held("%mx", "Workgroup")],
  ["four private bits", V, held("%f4", "Private")],
  ["four bits in shared memory", S, held("%f4", "Workgroup"), "variable/contents"],
  ["extracting", V, body("%r = OpBitcastExtractEXT %f6 %u1 %u0")],
  ["extracting an integer", S, body("%r = OpBitcastExtractEXT %u8 %f1 %u0")],
  ["extracting an integer in Vulkan", V, body("%r = OpBitcastExtractEXT %u8 %u1 %u0"), "conversion/bitcast"],
  ["extracting from a float in Vulkan", V, body("%r = OpBitcastExtractEXT %f4 %f1 %u0"), "conversion/bitcast"],
  ["extracting everything", S, body("%r = OpBitcastExtractEXT %f32 %u1 %u0"), "conversion/bitcast"],
  ["to an accumulator", V, matrices(BOTH_WAYS, { body: "%r = OpCooperativeMatrixConvertUseEXT %Sum %a" })],
  ["from an accumulator", V, matrices(ONE_WAY, { body: "%r = OpCooperativeMatrixConvertNV %A %sum" })],
  [
    "to an accumulator, with the older capability",
    V,
    matrices(ONE_WAY, { body: "%r = OpCooperativeMatrixConvertNV %Sum %a" }),
    "cooperative/convert",
  ],
  [
    "from A to B",
    V,
    matrices(BOTH_WAYS, { body: "%r = OpCooperativeMatrixConvertUseEXT %B %a" }),
    "cooperative/convert",
  ],
  ["transposing", V, transposing("%r = OpFConvert %Turned %sum")],
  ["transposing an A", V, transposing("%r = OpFConvert %Turned %a"), "conversion/numeric"],
  [
    "transposing to the same shape",
    V,
    transposing("%r = OpCooperativeMatrixConvertUseEXT %A %sum"),
    "cooperative/convert",
  ],
  ["transposing a sum", V, transposing("%r = OpFAdd %A %a %a"), "annotation/target"],
  ["a coordinate", V, matrices(BOTH_WAYS, { body: "%r = OpCooperativeMatrixGetCoordinateEXT %u32x2 %a %u0" })],
  [
    "half a coordinate",
    V,
    matrices(BOTH_WAYS, { body: "%r = OpCooperativeMatrixGetCoordinateEXT %u32 %a %u0" }),
    "cooperative/coordinate",
  ],
  ["decoding vectors", S, decoding("DecodeFunc|DecodeVectorFunc %one %several")],
  ["decoding only vectors", S, decoding("DecodeVectorFunc %several"), "memory/cooperative-matrix"],
  [
    "decoding other vectors",
    S,
    decoding("DecodeFunc|DecodeVectorFunc %one %several", "%u32x2"),
    "memory/cooperative-matrix",
  ],
  ["gathering", V, gather("ImageGatherLinearQCOM", "%u0", "ConstOffset %offset")],
  ["gathering without the mode's capability", V, gather("ImageGatherLinearQCOM", "%u1"), "image/access"],
  ["gathering in no mode", V, gather("ImageGatherExtendedModesQCOM", "%u4"), "image/access"],
  [
    "predicated accesses",
    S,
    predicated("%r = OpPredicatedLoadINTEL %u32 %v %true %u1  OpPredicatedStoreINTEL %v %r %true"),
  ],
  ["a default of another type", S, predicated("%r = OpPredicatedLoadINTEL %u32 %v %true %f1"), "memory/predicated"],
  ["a predicated store of another type", S, predicated("OpPredicatedStoreINTEL %v %f1 %true"), "memory/predicated"],
  ["a volatile predicated store", S, predicated("OpPredicatedStoreINTEL %v %u1 %true Volatile"), "memory/operands"],
  ["micromaps", V, micromap("%true")],
  ["micromaps by a number", V, micromap("%u1"), "mode/operands"],
  ["a rounded division", S, rounded("OpCapability RoundedDivideSqrtINTEL")],
  ["a rounded division without its capability", S, rounded(""), "decoration/target"],
];
