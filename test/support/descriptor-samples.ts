// A shader with one variable of descriptors, for the tests of `splitDescriptors`.
import { assemble } from "../../src/index.js";
import { shader } from "./validate.js";

/** `%all` has the `type`, at binding 4 of set 2. `use` holds the indices of a sampler that is loaded from it. */
export function descriptors({ type = "%Grid", use = "", body = "", annotations = "", globals = "", listed = false }) {
  const load = use && `%at = OpAccessChain %one %all ${use} %got = OpLoad %sampler %at`;
  const text = shader({
    entry: `OpEntryPoint GLCompute %main "main" ${listed ? "%all" : ""} OpExecutionMode %main LocalSize 1 1 1`,
    annotations: `OpName %all "all" OpMemberName %Material 0 "maps"
      OpDecorate %all DescriptorSet 2 OpDecorate %all Binding 4 ${annotations}`,
    globals: `%u2 = OpConstant %u32 2 %u3 = OpConstant %u32 3 %open = OpSpecConstant %u32 2
      %sampler = OpTypeSampler %one = OpTypePointer UniformConstant %sampler
      %Row = OpTypeArray %sampler %u3 %row = OpTypePointer UniformConstant %Row %Grid = OpTypeArray %Row %u2
      %Material = OpTypeStruct %Row %sampler %Materials = OpTypeArray %Material %u2 %Open = OpTypeArray %sampler %open
      %most = OpConstant %u32 0x7fffffff %Huge = OpTypeArray %sampler %most
      %pointer = OpTypePointer UniformConstant ${type} %all = OpVariable %pointer UniformConstant ${globals}`,
    body: `${body} ${load}`,
  });
  return assemble(text, { env: listed ? "spv1.4" : "spv1.3" });
}
