import { describe, expect, test } from "vitest";
import { assemble, Op, validate } from "../../src/index.js";
import { convertIfs, lift, lower, packLoops, PassManager } from "../../src/entries/ir.js";
import { reshape, simplify, splitParams, sweep } from "../../src/entries/ir.js";
import { assertSameRuns, countOf } from "../support/ir-checks.js";
import { ENV, preamble } from "../support/random-cfg.js";

/** `%x` is the input, `%c` and `%d` depend on it, and `%out` is where results go. */
function optimized(passes, body: string, { env = ENV, isRun = true } = {}) {
  const input = assemble(
    `${preamble()} %0 = OpConstant %uint 0 %1 = OpConstant %uint 1 %2 = OpConstant %uint 2 %3 = OpConstant %uint 3
     %uint2 = OpTypeVector %uint 2 %zeros = OpConstantNull %uint2 %Pair = OpTypeStruct %uint %uint
     %main = OpFunction %void None %Main %entry = OpLabel
     %out = OpAccessChain %pWord %buffer %0 %0 %x = OpLoad %uint %out
     %low = OpBitwiseAnd %uint %x %3 %c = OpIEqual %bool %low %1 %d = OpULessThan %bool %x %2
     ${body} OpReturn OpFunctionEnd`,
    { env },
  );
  const program = lower(input);
  new PassManager([{ repeat: passes }], { verify: true }).run(program);
  const output = lift(program).assemble();
  expect(validate(output).filter(({ severity }) => severity === "error")).toEqual([]);
  if (isRun) assertSameRuns(input, output, false);
  return (op: Op) => countOf(output, op);
}

const diamond = (n: string, onTrue: string, onFalse: string, condition = "%c", hint = "None") => `
  OpSelectionMerge %m${n} ${hint} OpBranchConditional ${condition} %t${n} %f${n}
  %t${n} = OpLabel ${onTrue} OpBranch %m${n} %f${n} = OpLabel ${onFalse} OpBranch %m${n} %m${n} = OpLabel`;

const loop = (body: string) => `
  OpBranch %head %head = OpLabel %i = OpPhi %uint %0 %entry %next %latch
  %more = OpULessThan %bool %i %3 OpLoopMerge %end %latch None OpBranchConditional %more %body %end
  %body = OpLabel ${body} OpBranch %latch
  %latch = OpLabel %next = OpIAdd %uint %i %1 OpBranch %head %end = OpLabel`;

describe("convertIfs", () => {
  const choice = (op: string, hint?: string) =>
    `${diamond("", `%y = ${op} %uint %x %3`, "", "%c", hint)} %z = OpPhi %uint %y %t %x %f OpStore %out %z`;

  test.each([
    ["cheap arms become a select", choice("OpIAdd"), 1],
    ["a division stays guarded", choice("OpUMod"), 0],
    ["DontFlatten is kept", choice("OpIAdd", "DontFlatten"), 0],
  ])("%s", (_, body, selects) => {
    const count = optimized([convertIfs], body);
    expect([count(Op.Select), count(Op.Phi)]).toEqual([selects, 1 - selects]);
  });

  test("before SPIR-V 1.4, vectors are selected by a vector", () => {
    const body = `%v = OpCompositeConstruct %uint2 %x %x ${diamond("", "", "")} %z = OpPhi %uint2 %v %t %zeros %f`;
    const count = optimized([convertIfs], body, { isRun: false });
    expect([count(Op.Select), count(Op.CompositeConstruct)]).toEqual([1, 2]);
  });
});

describe("reshape", () => {
  test("an arm that only breaks is a conditional jump, without its negation", () => {
    const body = `%not = OpLogicalNot %bool %c OpSelectionMerge %m None OpBranchConditional %not %t %m
      %t = OpLabel OpBranch %end %m = OpLabel OpStore %out %i`;
    const count = optimized([reshape, sweep], loop(body));
    expect([count(Op.SelectionMerge), count(Op.LogicalNot)]).toEqual([0, 0]);
  });

  test("a loop's last merge goes, unless a barrier could tell", () => {
    const tail = diamond("", "OpStore %out %i", "");
    expect(optimized([reshape], loop(tail))(Op.SelectionMerge)).toBe(0);
    expect(optimized([reshape], loop(`OpControlBarrier %2 %2 %0 ${tail}`), { isRun: false })(Op.SelectionMerge)).toBe(
      1,
    );
  });

  test("a constant flag is not tested", () => {
    const body = `${diamond("", "OpStore %out %i", "OpStore %out %2")} %flag = OpPhi %bool %true %t %false %f
      OpBranchConditional %flag %end %rest %rest = OpLabel OpStore %out %3`;
    expect(optimized([reshape], loop(body))(Op.BranchConditional)).toBe(2);
  });

  test("a default-only switch with one early exit is an if", () => {
    const count = optimized(
      [reshape],
      `OpSelectionMerge %m None OpSwitch %0 %in %in = OpLabel OpBranchConditional %c %m %rest
       %rest = OpLabel OpStore %out %2 OpBranch %m %m = OpLabel %z = OpPhi %uint %1 %in %3 %rest OpStore %out %z`,
    );
    expect([count(Op.Switch), count(Op.SelectionMerge)]).toEqual([0, 1]);
  });

  test("equal cases merge, and the one left becomes a select", () => {
    const count = optimized(
      [reshape, convertIfs],
      `OpSelectionMerge %m None OpSwitch %low %a 0 %b 1 %e
       %a = OpLabel OpBranch %m %b = OpLabel OpBranch %m %e = OpLabel OpBranch %m
       %m = OpLabel %z = OpPhi %uint %2 %a %2 %b %3 %e OpStore %out %z`,
    );
    expect([count(Op.Label), count(Op.Select)]).toEqual([1, 1]);
  });

  test("a switch on a flag joins the if that set it", () => {
    const count = optimized(
      [reshape],
      `${diamond("", "OpStore %out %1", "OpStore %out %2")} %tag = OpPhi %uint %1 %t %0 %f %z = OpPhi %uint %x %t %3 %f
       OpSelectionMerge %n None OpSwitch %tag %n 0 %a 1 %b
       %a = OpLabel OpStore %out %z OpBranch %n %b = OpLabel OpStore %out %tag OpBranch %n %n = OpLabel OpStore %out %z`,
    );
    expect([count(Op.Switch), count(Op.SelectionMerge)]).toEqual([0, 1]);
  });

  test("what both arms compute is computed once, but not across a store", () => {
    const arm = (n: string, first = "") =>
      `%s${n} = OpIMul %uint %x %3 ${first} %l${n} = OpLoad %uint %out %r${n} = OpISub %uint %l${n} %s${n} OpStore %out %r${n}`;
    const count = optimized([reshape], diamond("", arm("a", "OpStore %out %1"), arm("b")));
    expect([count(Op.IMul), count(Op.Load)]).toEqual([1, 3]);
  });

  test("arms return in place of a merge that only returns", () => {
    const count = optimized([reshape], diamond("", "OpStore %out %1", "OpStore %out %2"));
    expect([count(Op.Label), count(Op.Return)]).toEqual([3, 2]);
  });
});

describe("packLoops", () => {
  test("a body shares the block of its continuing region", () => {
    expect(optimized([packLoops], loop("%y = OpSelect %uint %more %i %x OpStore %out %y"))(Op.Label)).toBe(4);
  });

  test("a loop without branches is one block, which may be the merge before it", () => {
    const count = optimized(
      [packLoops],
      `${diamond("", "OpStore %out %1", "OpStore %out %2")} OpBranch %head
       %head = OpLabel %i = OpPhi %uint %0 %m %next %latch OpLoopMerge %end %latch None OpBranch %body
       %body = OpLabel OpStore %out %i OpBranch %latch
       %latch = OpLabel %next = OpIAdd %uint %i %1 %more = OpULessThan %bool %next %3 OpBranchConditional %more %head %end
       %end = OpLabel`,
    );
    expect(count(Op.Label)).toBe(5);
  });
});

test("splitParams lets the members of a struct pass on their own", () => {
  const count = optimized(
    [splitParams, simplify, sweep],
    `${diamond("", "%p = OpCompositeConstruct %Pair %x %1", "%q = OpCompositeConstruct %Pair %2 %x")}
     %pair = OpPhi %Pair %p %t %q %f %z = OpCompositeExtract %uint %pair 1 OpStore %out %z`,
    { isRun: false },
  );
  expect([count(Op.Phi), count(Op.CompositeConstruct), count(Op.CompositeExtract)]).toEqual([1, 0, 0]);
});
