import { expect, test } from "vitest";
import { errorsIn, shader } from "../support/validate.js";

const CONSTANTS = { device: 1, workgroup: 2, subgroup: 3, invocation: 4, acquire: 0x102, release: 0x104, bare: 2 };

const errors = (body: string) =>
  errorsIn(
    shader({
      head: "OpCapability GroupNonUniformBallot OpCapability GroupNonUniformClustered",
      globals: `
        ${Object.entries(CONSTANTS)
          .map(([name, value]) => `%${name} = OpConstant %u32 ${value}`)
          .join(" ")}
        %spec = OpSpecConstant %u32 2
        %pShared = OpTypePointer Workgroup %u32  %shared = OpVariable %pShared Workgroup
        %pOwn = OpTypePointer Private %u32  %own = OpVariable %pOwn Private`,
      body,
    }),
    { env: "vulkan1.1" },
  ).map(({ code, vuid }) => (vuid ? `${code} ${vuid.slice(-5)}` : code));

// In each row, [a|b] is valid as a and invalid as b.
test.each([
  ["atomic/operands", "%r = OpAtomicIAdd %u32 %shared %device %u0 [%u1|%f1]"],
  ["atomic/operands", "%r = OpAtomicLoad [%u32|%i32] %shared %device %u0"],
  ["atomic/operands", "OpAtomicStore [%shared|%own] %device %u0 %u1"],
  ["atomic/operands 04638", "OpAtomicStore %shared [%device|%u0] %u0 %u1"],
  ["atomic/operands 10867", "OpAtomicStore %shared %device [%release|%acquire] %u1"],
  ["atomic/operands 10868", "%r = OpAtomicLoad %u32 %shared %device [%acquire|%release]"],
  ["atomic/operands 10876", "%r = OpAtomicCompareExchange %u32 %shared %device [%acquire|%u0] %acquire %u1 %u0"],
  ["barrier/operands", "OpControlBarrier [%workgroup|%spec] %workgroup %u0"],
  ["barrier/operands 04636", "OpControlBarrier [%workgroup|%device] %workgroup %u0"],
  ["barrier/operands 04641", "OpMemoryBarrier [%device|%invocation] %acquire"],
  ["barrier/operands 10870", "OpMemoryBarrier %device [%acquire|%bare]"],
  ["group/non-uniform 04642", "%r = OpGroupNonUniformElect %bool [%subgroup|%workgroup]"],
  ["group/non-uniform", "%r = OpGroupNonUniformIAdd %u32 %subgroup ClusteredReduce %u1 [%u1|]"],
  ["group/non-uniform", "%i = OpIAdd %u32 %u0 %u1 %r = OpGroupNonUniformBroadcast %f32 %subgroup %f1 [%u1|%i]"],
])("%s: %s", (error, body) => {
  expect(errors(body.replace(/\[(.*)\|.*\]/, "$1"))).toEqual([]);
  expect(errors(body.replace(/\[.*\|(.*)\]/, "$1"))).toEqual([error]);
});
