// Modules whose one function grows.
import { times } from "../../test/support/large-programs.js";
import {
  before,
  last,
  list,
  locals,
  loop,
  numbers,
  privates,
  shape,
  squares,
  sumLoads,
  sums,
  when,
  type Shape,
} from "./parts.js";

export const CODE: Record<string, Shape> = {
  instructions: shape(2000, (n) => ({ code: squares(n) })),
  "loads and stores": shape(1000, (n) => ({
    globals: numbers(n),
    code: times(
      n,
      (i) => `%p${i} = OpAccessChain %pWord %buffer %0 %c${i} %l${i} = OpLoad %uint %p${i >> 1} OpStore %p${i} %l${i}`,
    ),
  })),
  "copies of a pointer": shape(1000, (n) => ({
    code: times(n, (i) => `%p${i + 1} = OpCopyObject %pWord ${i ? `%p${i}` : "%word"} OpStore %p${i + 1} %x`),
  })),
  "copies of a local's address": shape(1000, (n) => ({
    locals: locals(1),
    code: `${times(n, (i) => `%a${i + 1} = OpCopyObject %pLocal %a${i} OpStore %a${i + 1} %x`)} ${sumLoads(1, () => "%a0")}`,
  })),
  "phis in a row": shape(500, (n) => ({
    code: `OpBranch %m0 %m0 = OpLabel ${times(
      n,
      (i) => `${when(i + 1, `%s${i} = OpIMul %uint ${before(i)} %x`)}
        %v${i} = OpPhi %uint %s${i} %t${i + 1} ${before(i)} %m${i}`,
    )} ${last(n)}`,
  })),
  "phis in one block": shape(1000, (n) => ({
    globals: numbers(n),
    code: `${when(0, "OpStore %word %1")} ${times(n, (i) => `%p${i} = OpPhi %uint %c${i} %t0 %x %main_entry`)}
      ${sums(n, (i) => `%p${i}`)}`,
  })),
  "phis that rotate in a loop": shape(1000, (n) => ({
    code: `OpBranch %h %h = OpLabel ${times(n, (i) => `%v${i} = OpPhi %uint %0 %main_entry ${before(i)} %h`)}
      %again = OpULessThan %bool ${before(n)} %x OpLoopMerge %e %h None OpBranchConditional %again %h %e %e = OpLabel ${last(n)}`,
  })),
  "inputs of one phi": shape(1000, (n) => ({
    globals: numbers(n),
    code: `OpSelectionMerge %m None OpSwitch %x %m ${list(n, (i) => `${i} %k${i}`)} ${times(n, (i) => `%k${i} = OpLabel OpBranch %m`)}
      %m = OpLabel %v0 = OpPhi %uint %x %main_entry ${list(n, (i) => `%c${i} %k${i}`)} ${last(1)}`,
  })),
  "values that outlive many blocks": shape(500, (n) => ({
    globals: numbers(n),
    code: `${times(n, (i) => `%p${i} = OpIMul %uint %x %c${i}`)} ${times(n, (i) => when(i, `OpStore %word %p${i}`))}`,
  })),
  "counters of one loop, with a break each": shape(500, (n) => ({
    code: `OpBranch %h %h = OpLabel ${times(n, (i) => `%p${i} = OpPhi %uint %x %main_entry %s${i} %next`)}
      OpLoopMerge %e %next None OpBranch %b0 %b0 = OpLabel
      ${times(n, (i) => `%q${i} = OpIEqual %bool %p${i} %0 OpBranchConditional %q${i} %e %b${i + 1} %b${i + 1} = OpLabel`)}
      OpBranch %next %next = OpLabel ${times(n, (i) => `%s${i} = OpIMul %uint %p${i} %p${(i + 1) % n}`)} OpBranch %h %e = OpLabel`,
  })),
  "cases that continue a loop": shape(500, (n) => ({
    globals: numbers(n),
    locals: locals(1),
    code: `${loop(
      "",
      `OpSelectionMerge %m None OpSwitch %x %m ${list(n, (i) => `${i} %k${i}`)}
       ${times(n, (i) => `%k${i} = OpLabel OpStore %a0 %c${i} OpBranch %n`)} %m = OpLabel`,
    )} ${sumLoads(1, () => "%a0")}`,
  })),
  "loops to unroll": shape(300, (n) => ({
    globals: numbers(2),
    code: `OpBranch %e0 %e0 = OpLabel ${times(
      n,
      (
        i,
      ) => `OpBranch %h${i} %h${i} = OpLabel %p${i} = OpPhi %uint %0 %e${i} %s${i} %n${i} %s${i} = OpIAdd %uint %p${i} %1
        %r${i} = OpAtomicIAdd %uint %word %1 %0 %p${i} %q${i} = OpULessThan %bool %s${i} %c1
        OpLoopMerge %e${i + 1} %n${i} Unroll OpBranchConditional %q${i} %n${i} %e${i + 1}
        %n${i} = OpLabel OpBranch %h${i} %e${i + 1} = OpLabel`,
    )}`,
  })),
  "nested ifs that set a local each": shape(100, (n) => ({
    locals: locals(n),
    code: `${times(n, (i) => `%l${i}_ = OpAtomicIIncrement %uint %word %1 %0 %q${i} = OpIEqual %bool %l${i}_ %x OpSelectionMerge %m${i} None OpBranchConditional %q${i} %t${i} %m${i} %t${i} = OpLabel OpStore %a${i} %x`)}
      ${times(n, (i) => `OpBranch %m${n - 1 - i} %m${n - 1 - i} = OpLabel`)} ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "vector shuffles": shape(1000, (n) => ({
    globals: "%uvec4 = OpTypeVector %uint 4",
    code: `%r0 = OpCompositeConstruct %uvec4 %x %0 %1 %x ${times(
      n,
      (i) => `%s${i} = OpCompositeInsert %uvec4 %x %r${i} ${i % 4} %u${i} = OpIMul %uvec4 %s${i} %r${i}
        %r${i + 1} = OpVectorShuffle %uvec4 %u${i} %r${i} 1 2 7 0`,
    )} %v0 = OpCompositeExtract %uint %r${n} 0 ${last(1)}`,
  })),
  "choices between pointers": shape(1000, (n) => ({
    capabilities: "OpCapability VariablePointersStorageBuffer",
    code: `%p0 = OpAccessChain %pWord %buffer %0 %x ${times(
      n,
      (i) => `%p${i + 1} = OpSelect %pWord %odd %p${i} %word OpStore %p${i + 1} %x`,
    )}`,
  })),
  locals: shape(1000, (n) => ({
    locals: locals(n),
    code: `${times(n, (i) => `OpStore %a${i} %x`)} ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "locals, each set in an if": shape(500, (n) => ({
    locals: locals(n),
    code: `${times(n, (i) => when(i, `OpStore %a${i} %x`))} ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "locals, each set in a case": shape(500, (n) => ({
    locals: locals(n),
    code: `OpSelectionMerge %m None OpSwitch %x %m ${list(n, (i) => `${i} %k${i}`)}
      ${times(n, (i) => `%k${i} = OpLabel OpStore %a${i} %x OpBranch %m`)} %m = OpLabel ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "locals, each set before a break": shape(500, (n) => ({
    locals: locals(n),
    code: `${loop(
      "",
      times(n, (i) => `OpStore %a${i} %x OpBranchConditional %odd %e %go${i} %go${i} = OpLabel`),
    )} ${sumLoads(n, (i) => `%a${i}`)}`,
  })),
  "locals in one loop": shape(500, (n) => ({
    locals: locals(n + 1),
    code: `${loop("", `${times(n, (i) => `%l${i} = OpLoad %uint %a${i + 1} OpStore %a${i} %l${i}`)} OpStore %a${n} %x OpStore %word %l0`)}`,
  })),
  "local arrays copied in a chain": shape(500, (n) => ({
    globals: `%4 = OpConstant %uint 4 %Row = OpTypeArray %uint %4 %pRow = OpTypePointer Function %Row`,
    locals: times(n + 1, (i) => `%a${i} = OpVariable %pRow Function`),
    code: `%first = OpAccessChain %pLocal %a0 %x OpStore %first %x ${times(n, (i) => `%l${i} = OpLoad %Row %a${i} OpStore %a${i + 1} %l${i}`)}
      %p = OpAccessChain %pLocal %a${n} %x %v0 = OpLoad %uint %p ${last(1)}`,
  })),
  "elements of a local array": shape(1000, (n) => ({
    globals: `${numbers(n + 1)} %Row = OpTypeArray %uint %c${n} %pRow = OpTypePointer Function %Row`,
    locals: "%a = OpVariable %pRow Function",
    code: `${times(n, (i) => `%p${i} = OpAccessChain %pLocal %a %c${i} OpStore %p${i} %x`)} ${sumLoads(n, (i) => `%p${i}`)}`,
  })),
  "inserts and extracts": shape(1000, (n) => ({
    globals: `%length = OpConstant %uint ${n} %Row = OpTypeArray %uint %length %r0 = OpConstantNull %Row`,
    code: `${times(n, (i) => `%r${i + 1} = OpCompositeInsert %Row %x %r${i} ${i}`)} ${sums(
      n,
      (i) => `%l${i}`,
      (i) => `%l${i} = OpCompositeExtract %uint %r${n} ${i}`,
    )}`,
  })),
  "private variables": shape(1000, (n) => ({
    uses: list(n, (i) => `%g${i}`),
    globals: privates(n),
    code: `${times(n, (i) => `OpStore %g${i} %x`)} ${sumLoads(n, (i) => `%g${i}`)}`,
  })),
  "a loop for each shared variable": shape(300, (n) => ({
    uses: list(n, (i) => `%g${i}`),
    globals: `%pShared = OpTypePointer Workgroup %uint ${times(n, (i) => `%g${i} = OpVariable %pShared Workgroup`)}`,
    code: `${times(n, (i) => loop(i, `OpStore %g${i} %x`))} ${sumLoads(n, (i) => `%g${i}`)}`,
  })),
};
