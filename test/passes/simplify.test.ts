import { expect, test } from "vitest";
import { lift, lower, verify } from "../../src/entries/ir.js";
import { assemble, disassemble, Op, validate } from "../../src/index.js";
import { simplify } from "../../src/passes/values/simplify/simplify.js";
import { caseText } from "../support/assembly-text.js";
import { assertSameRuns, countOf } from "../support/ir-checks.js";
import { FLAVORS, randomProgram } from "../support/random-cfg.js";
import { runnerFor } from "../support/stores.js";
import { shader } from "../support/validate.js";

/** Runs the pass until it reports no change, which must be soon. */
function simplified(input: Uint32Array): Uint32Array {
  const program = lower(input);
  for (let round = 0; simplify.run(program); round++) {
    verify(program);
    expect(round).toBeLessThan(8);
  }
  const output = lift(program).assemble();
  expect(validate(output).filter(({ severity }) => severity === "error")).toEqual([]);
  return output;
}

const run = (body: string, annotations = "") =>
  simplified(
    assemble(
      shader({
        annotations: `OpDecorate %Buf BufferBlock OpMemberDecorate %Buf 0 Offset 0 ${annotations}`,
        globals: `%Buf = OpTypeStruct %u32  %pBuf = OpTypePointer Uniform %Buf  %pWord = OpTypePointer Uniform %u32
          %pOwn = OpTypePointer Private %u32  %pShared = OpTypePointer Workgroup %u32  %u2 = OpConstant %u32 2
          %bufA = OpVariable %pBuf Uniform  %bufB = OpVariable %pBuf Uniform  %shared = OpVariable %pShared Workgroup
          %v = OpVariable %pOwn Private  %w = OpVariable %pOwn Private  %false = OpConstantFalse %bool`,
        body: `%a = OpAccessChain %pWord %bufA %u0  %b = OpAccessChain %pWord %bufB %u0
          %x = OpLoad %u32 %a  %y = OpLoad %u32 %b  %c = OpULessThan %bool %x %y ${body}`,
      }),
      { env: "spv1.3" },
    ),
  );

const branch = (id: string, condition: string, then: string, otherwise = "") => `
  OpSelectionMerge %${id}m None OpBranchConditional ${condition} %${id}t %${id}e
  %${id}t = OpLabel ${then} OpBranch %${id}m  %${id}e = OpLabel ${otherwise} OpBranch %${id}m  %${id}m = OpLabel`;

const loop = (header: string, condition: string) => `
  OpBranch %head %head = OpLabel ${header} OpLoopMerge %end %next None OpBranch %next
  %next = OpLabel OpBranchConditional ${condition} %head %end %end = OpLabel`;

const add = (id: string) => `${id} = OpIAdd %u32 %x %y`;
const load = (pointer: string) => `%l = OpLoad %u32 ${pointer}`;
const barrier = "OpControlBarrier %u2 %u2 %u0";

test.each<[string, string, Op, number, string?]>([
  ["reuses a value with swapped operands", `${add("%p")} %q = OpIAdd %u32 %y %x`, Op.IAdd, 1],
  ["keeps the order of a difference", "%p = OpISub %u32 %x %y %q = OpISub %u32 %y %x", Op.ISub, 2],
  ["tells decorations apart", add("%p") + " " + add("%q"), Op.IAdd, 2, "OpDecorate %p RelaxedPrecision"],
  ["reuses an enclosing value", add("%p") + branch("i", "%c", add("%q")), Op.IAdd, 1],
  ["forgets an arm's values", branch("i", "%c", add("%p"), add("%q")) + " " + add("%r"), Op.IAdd, 3],
  ["reuses a load past another variable", `OpStore %v %x ${load("%a")}`, Op.Load, 2],
  ["reloads after a store to another buffer", `OpStore %b %x ${load("%a")}`, Op.Load, 3],
  ["forwards a store", `OpStore %v %x OpStore %w %y ${load("%v")}`, Op.Load, 2],
  ["reloads after an arm's store", `OpStore %v %x ${branch("i", "%c", "OpStore %v %y")} ${load("%v")}`, Op.Load, 3],
  ["reloads in a loop", `OpStore %v %x ${loop(`${load("%v")} OpStore %v %y`, "%c")}`, Op.Load, 3],
  ["reloads after a barrier", `OpStore %shared %x ${barrier} ${load("%shared")}`, Op.Load, 3],
  ["forwards a private store past a barrier", `OpStore %v %x ${barrier} ${load("%v")}`, Op.Load, 2],
  ["drops an overwritten store", "OpStore %a %y OpStore %a %u1", Op.Store, 1],
  ["drops a store of what is there", "OpStore %a %x", Op.Store, 0],
  ["keeps a store that an alias reads", `OpStore %a %y ${load("%b")} OpStore %a %u1`, Op.Store, 2],
  ["keeps a store before a barrier", `OpStore %shared %x ${barrier} OpStore %shared %y`, Op.Store, 2],
  ["keeps a store that one arm overwrites", `OpStore %v %x ${branch("i", "%c", "OpStore %v %y")}`, Op.Store, 2],
  ["takes a constant branch", branch("i", "%false", "OpStore %v %x", "OpStore %v %y"), Op.Label, 1],
  ["decides a nested test", branch("i", "%c", branch("j", "%c", "", "OpStore %v %x")), Op.Store, 0],
  [
    "tests again after a merge",
    branch("i", "%c", "") + branch("j", "%c", "OpStore %v %x", "OpStore %v %y"),
    Op.Store,
    2,
  ],
  ["dissolves a loop that never repeats", loop("OpStore %v %x", "%false"), Op.Label, 1],
  [
    "sees through a loop param",
    loop(`%p = OpPhi %u32 %x %entry %p %next %q = OpIAdd %u32 %p %y ${add("%r")}`, "%c"),
    Op.IAdd,
    1,
  ],
  [
    "merges twin params",
    `${branch("i", "%c", "")} %p = OpPhi %u32 %x %it %y %ie %q = OpPhi %u32 %x %it %y %ie`,
    Op.Phi,
    1,
  ],
  [
    "follows a constant switch through its fallthrough",
    `OpSelectionMerge %m None OpSwitch %u1 %m 0 %k0 1 %k1 2 %k2  %k0 = OpLabel OpStore %shared %x OpBranch %k1
     %k1 = OpLabel OpStore %v %x OpBranch %k2  %k2 = OpLabel OpStore %w %x OpBranch %m  %m = OpLabel`,
    Op.Store,
    2,
  ],
])("%s", (_, body, op, count, annotations) => expect(countOf(run(body, annotations), op)).toBe(count));

test.each([
  ["opt-volatile-accesses", [Op.Load, Op.Store]],
  ["opt-loop-phi-rotation", [Op.Phi]],
  ["ir-subgroup-op-before-break", [Op.GroupNonUniformIAdd, Op.LoopMerge]],
])("leaves the trap in %s alone", (name, ops) => {
  const input = assemble(caseText(`${name}.spvasm`));
  expect(countOf(simplified(input), ...ops)).toBe(countOf(input, ...ops));
});

test.each(FLAVORS)("random %s programs run as before, also with some conditions constant", (flavor) => {
  for (let seed = 0; seed < 15; seed++) {
    let n = seed;
    const text = disassemble(randomProgram(flavor, seed), { rawId: true });
    const decided = text
      .replace(/(%\d+) = OpTypeBool/, "$& %yes = OpConstantTrue $1 %no = OpConstantFalse $1")
      .replace(/OpBranchConditional %\d+/g, (it) => (n++ % 3 ? it : `OpBranchConditional ${n % 2 ? "%yes" : "%no"}`));
    for (const variant of [text, decided]) {
      const input = assemble(variant, { env: "spv1.3" });
      const expected = runnerFor(input, 100).result(0x9e3779b9);
      if (expected) expect(runnerFor(simplified(input), 3000).result(0x9e3779b9)).toEqual(expected);
      // No store to a volatile buffer may go, so whole traces can be compared.
      const [, buffer] = /(%\d+) = OpVariable/.exec(variant)!;
      const traced = assemble(variant.replace(/%\d+ = OpType/, `OpDecorate ${buffer} Volatile $&`), { env: "spv1.3" });
      assertSameRuns(traced, simplified(traced), false);
    }
  }
});
