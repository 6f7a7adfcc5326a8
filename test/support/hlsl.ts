// Shaders that keep an image in a variable, as HLSL compilers write them.
import { shader } from "./validate.js";

/** Stores the image `%a` in `%local`, runs `body`, and adds to a texel of whatever `%local` then holds. */
export const hlslShader = (body: string, globals = "") =>
  shader({
    entry: 'OpEntryPoint GLCompute %main "main" %id OpExecutionMode %main LocalSize 4 1 1',
    annotations: `OpName %a "a" OpName %b "b" OpName %local "local" OpDecorate %id BuiltIn LocalInvocationIndex
      OpDecorate %a DescriptorSet 0 OpDecorate %a Binding 0 OpDecorate %b DescriptorSet 0 OpDecorate %b Binding 1`,
    globals: `%image = OpTypeImage %u32 2D 0 0 0 2 R32ui %descriptor = OpTypePointer UniformConstant %image
      %copy = OpTypePointer Function %image %texel = OpTypePointer Image %u32 %input = OpTypePointer Input %u32
      %u32x2 = OpTypeVector %u32 2 %origin = OpConstantNull %u32x2 %id = OpVariable %input Input
      %a = OpVariable %descriptor UniformConstant %b = OpVariable %descriptor UniformConstant ${globals}`,
    body: `%local = OpVariable %copy Function %n = OpLoad %u32 %id
      %first = OpLoad %image %a %second = OpLoad %image %b OpStore %local %first
      ${body}
      %pointer = OpImageTexelPointer %texel %local %origin %u0 %old = OpAtomicIAdd %u32 %pointer %u1 %u0 %u1`,
  });

/** `k = 0; for (i = 0; i < n; i++) if (compare(k, 0)) { local = b; k = 1; }` */
export const loopThatChooses = (compare: string) =>
  hlslShader(`OpBranch %head
    %head = OpLabel %i = OpPhi %u32 %u0 %entry %next %latch %k = OpPhi %u32 %u0 %entry %new %latch
    %more = OpULessThan %bool %i %n OpLoopMerge %end %latch None OpBranchConditional %more %body %end
    %body = OpLabel %chooses = ${compare} %bool %k %u0 OpSelectionMerge %join None OpBranchConditional %chooses %then %join
    %then = OpLabel OpStore %local %second OpBranch %join
    %join = OpLabel %new = OpPhi %u32 %k %body %u1 %then OpBranch %latch
    %latch = OpLabel %next = OpIAdd %u32 %i %u1 OpBranch %head
    %end = OpLabel`);

export const CHOSEN_AT_RUN_TIME = loopThatChooses("OpIEqual");
