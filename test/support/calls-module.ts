/** A shader in which `main` calls `outer`, which calls `inner`. Nothing calls `unused`. */
export const callsModule = ({ factor = 3, main = "main", source = "" } = {}): string => `OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Fragment %main "main" %in %out
OpExecutionMode %main OriginUpperLeft
%file = OpString "a.frag"
OpSource GLSL 450 %file "${source}"
OpName %main "${main}"
OpName %outer "outer"
OpName %inner "inner"
OpName %unused "unused"
OpName %out "color"
OpName %first "x"
OpName %second "x"
OpDecorate %in Location 0
OpDecorate %in Flat
OpDecorate %out Location 0
%void = OpTypeVoid
%fn = OpTypeFunction %void
%int = OpTypeInt 32 1
%getter = OpTypeFunction %int
%input = OpTypePointer Input %int
%output = OpTypePointer Output %int
%in = OpVariable %input Input
%out = OpVariable %output Output
%factor = OpConstant %int ${factor}
%main = OpFunction %void None %fn
%a = OpLabel
%first = OpIAdd %int %factor %factor
%got = OpFunctionCall %int %outer
%second = OpIMul %int %got %first
OpStore %out %second
OpReturn
OpFunctionEnd
%outer = OpFunction %int None %getter
%b = OpLabel
%passed = OpFunctionCall %int %inner
OpReturnValue %passed
OpFunctionEnd
%inner = OpFunction %int None %getter
%c = OpLabel
%loaded = OpLoad %int %in
%mixed = OpBitwiseXor %int %loaded %factor
OpReturnValue %mixed
OpFunctionEnd
%unused = OpFunction %void None %fn
%d = OpLabel
OpReturn
OpFunctionEnd
`;
