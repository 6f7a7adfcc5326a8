/** A vertex and a fragment shader with a row for each of the WGSL tab's tables but that of fixed constants. */
export const PIPELINE = `OpCapability Shader
OpCapability DrawParameters
OpMemoryModel Logical GLSL450
OpEntryPoint Vertex %vs "vs" %corner %position %base %push
OpEntryPoint Fragment %fs "fs" %colour %picture
OpExecutionMode %fs OriginUpperLeft
%file = OpString "<b>quad.glsl"
OpName %corner "corner"
OpName %colour "colour"
OpName %picture "<img src=x>"
OpName %push "push"
OpName %gain "gain"
OpDecorate %corner Location 3
OpDecorate %colour Location 0
OpDecorate %position BuiltIn Position
OpDecorate %base BuiltIn BaseVertex
OpDecorate %picture DescriptorSet 2
OpDecorate %picture Binding 1
OpDecorate %gain SpecId 7
OpDecorate %Push Block
OpMemberDecorate %Push 0 Offset 0
%void = OpTypeVoid
%fn = OpTypeFunction %void
%float = OpTypeFloat 32
%int = OpTypeInt 32 1
%v2 = OpTypeVector %float 2
%v4 = OpTypeVector %float 4
%image = OpTypeImage %float 2D 0 0 0 1 Unknown
%sampled = OpTypeSampledImage %image
%Push = OpTypeStruct %float
%in4 = OpTypePointer Input %v4
%inInt = OpTypePointer Input %int
%out4 = OpTypePointer Output %v4
%toSampled = OpTypePointer UniformConstant %sampled
%toPush = OpTypePointer PushConstant %Push
%toFloat = OpTypePointer PushConstant %float
%zero = OpConstant %int 0
%centre = OpConstantNull %v2
%gain = OpSpecConstant %float 1.5
%corner = OpVariable %in4 Input
%base = OpVariable %inInt Input
%position = OpVariable %out4 Output
%colour = OpVariable %out4 Output
%picture = OpVariable %toSampled UniformConstant
%push = OpVariable %toPush PushConstant
%vs = OpFunction %void None %fn
%vsEntry = OpLabel
%c = OpLoad %v4 %corner
%b = OpLoad %int %base
%bf = OpConvertSToF %float %b
%member = OpAccessChain %toFloat %push %zero
%scale = OpLoad %float %member
%sum = OpFAdd %float %bf %scale
%moved = OpVectorTimesScalar %v4 %c %sum
OpStore %position %moved
OpReturn
OpFunctionEnd
%fs = OpFunction %void None %fn
%fsEntry = OpLabel
OpLine %file 12 0
%p = OpLoad %sampled %picture
%texel = OpImageSampleImplicitLod %v4 %p %centre
%bright = OpVectorTimesScalar %v4 %texel %gain
OpStore %colour %bright
OpReturn
OpFunctionEnd
`;

/** The same, with `count` additions of doubles in its fragment shader. */
export const withDoubles = (count: number): string =>
  PIPELINE.replace("OpMemoryModel", "OpCapability Float64\n$&")
    .replace("%zero =", "%double = OpTypeFloat 64\n%one = OpConstant %double 1\n$&")
    .replace("%p =", Array.from({ length: count }, (_, i) => `%d${i} = OpFAdd %double %one %one\n`).join("") + "$&");
