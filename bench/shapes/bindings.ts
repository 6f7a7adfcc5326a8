// Modules that grow in bindings and decorations.
import { times } from "../../test/support/large-programs.js";
import { bind, list, shape, sumLoads, sums, type Parts, type Shape } from "./parts.js";
import { after, offsets } from "./types.js";

/** `n` variables `%g0` and so on, bound at `slot`. */
export const bound = (n: number, pointer: (i: number) => string, slot = (i: number) => i) => ({
  uses: list(n, (i) => `%g${i}`),
  debug: times(n, (i) => `OpName %g${i} "resource"`),
  decorations: times(n, (i) => bind(`g${i}`, 1, slot(i))),
  globals: times(n, (i) => `%g${i} = OpVariable ${pointer(i)}`),
});
const buffers = (n: number, slot?: (i: number) => number): Parts => ({
  ...bound(n, () => "%pBuffer StorageBuffer", slot),
  code: times(n, (i) => `%p${i} = OpAccessChain %pWord %g${i} %0 %0 OpStore %p${i} %x`),
});

export const BINDINGS: Record<string, Shape> = {
  buffers: shape(500, buffers),
  "buffers in one slot": shape(500, (n) => buffers(n, () => 0)),
  "buffers of a type each": shape(500, (n) => {
    const parts = bound(n, (i) => `%p${i} StorageBuffer`);
    const decorations = `${parts.decorations} ${times(n, (i) => `OpDecorate %s${i} Block ${offsets(`s${i}`, 1)}`)}`;
    const types = times(n, (i) => `%s${i} = OpTypeStruct %uint %p${i} = OpTypePointer StorageBuffer %s${i}`);
    return after(types, { ...parts, decorations, debug: times(n, (i) => `OpName %s${i} "Data"`) });
  }),
  "buffers of one wide type": shape(500, (n) => {
    const parts = bound(n, () => "%pWide StorageBuffer");
    const decorations = `${parts.decorations} OpDecorate %Wide Block ${offsets("Wide", n)}`;
    const types = `%Wide = OpTypeStruct ${list(n, () => "%uint")} %pWide = OpTypePointer StorageBuffer %Wide`;
    return after(types, { ...parts, decorations });
  }),
  "combined samplers": shape(500, (n) =>
    after(
      `%Image = OpTypeImage %float 2D 0 0 0 1 Unknown %Both = OpTypeSampledImage %Image
       %pBoth = OpTypePointer UniformConstant %Both %zero = OpConstant %float 0 %place = OpConstantNull %vec4`,
      {
        ...bound(n, () => "%pBoth UniformConstant"),
        code: sums(
          n,
          (i) => `%u${i}`,
          (i) => `%l${i} = OpLoad %Both %g${i} %t${i} = OpImageSampleExplicitLod %vec4 %l${i} %place Lod %zero
            %r${i} = OpCompositeExtract %float %t${i} 0 %u${i} = OpBitcast %uint %r${i}`,
        ),
      },
    ),
  ),
  "stage inputs": shape(1000, (n) => ({
    entries: `OpEntryPoint Vertex %main "main" %buffer ${list(n, (i) => `%g${i}`)}`,
    decorations: times(n, (i) => `OpDecorate %g${i} Location ${i}`),
    globals: `%pInput = OpTypePointer Input %uint ${times(n, (i) => `%g${i} = OpVariable %pInput Input`)}`,
    code: sumLoads(n, (i) => `%g${i}`),
  })),
};
