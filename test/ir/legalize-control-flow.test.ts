import { expect, test } from "vitest";
import {
  bodyOf,
  eachNode,
  inline,
  IrOp,
  isJoin,
  legalizeControlFlow,
  liftToWords,
  lower,
} from "../../src/entries/ir.js";
import {
  mergeReturn,
  PassManager,
  print,
  reshape,
  SPIRV_CONTROL_FLOW,
  WGSL_CONTROL_FLOW,
} from "../../src/entries/ir.js";
import { assemble, Op, validate } from "../../src/index.js";
import { assertSameRuns, trip } from "../support/ir-checks.js";
import { ENV, FLAVORS, preamble, randomProgram } from "../support/random-cfg.js";

const SEEDS = 64;
const run = (program, ...steps) => new PassManager(steps, { verify: true }).run(program);

/** What WGSL could not say in a region. `around` has the constructs that it is in, innermost first. */
function faultsIn(region, around = []): string[] {
  return region.nodes.flatMap((node, i) => {
    const { op, control, target } = node;
    if (op === IrOp.Scope) return "a scope";
    if (control)
      return control.regions.flatMap((it, r) => (isJoin(control, r) ? "a join" : faultsIn(it, [control, ...around])));
    if (!target) return [];
    const nearest = (...ops) => around.find((it) => ops.includes(it.node.op));
    if (target === nearest(IrOp.Loop, IrOp.Switch)?.merge) return [];
    if (nearest(IrOp.Loop)?.regions.some(({ entry }) => entry === target)) return [];
    return target === around[0].merge && op === IrOp.Jump && i === region.nodes.length - 1 ? [] : "a jump";
  });
}

const faultsOf = (program) => program.functions.flatMap((fn) => faultsIn(bodyOf(fn)));

function check(flavor, seed, rules) {
  const input = randomProgram(flavor, seed);
  const program = lower(input);
  // These make scopes, conditional jumps, and jumps out of many constructs.
  run(program, ...[[], [reshape], [mergeReturn], [inline(), reshape]][seed % 4]);
  const hadFaults = faultsOf(program).length > 0;
  const changes = run(program, legalizeControlFlow(rules));
  if (rules === WGSL_CONTROL_FLOW) expect([faultsOf(program), changes > 0]).toEqual([[], hadFaults]);
  expect(run(program, legalizeControlFlow(rules))).toBe(0);
  expect(run(program, legalizeControlFlow(SPIRV_CONTROL_FLOW))).toBe(0);
  const output = liftToWords(program);
  expect(validate(output).filter(({ severity }) => severity === "error")).toEqual([]);
  assertSameRuns(input, output, false);
  return hadFaults;
}

test.each(FLAVORS)(
  "random %s programs come to what WGSL can say, and keep their meaning",
  (flavor) => {
    let illegal = 0;
    for (let seed = 0; seed < SEEDS; seed++)
      expect(() => (illegal += Number(check(flavor, seed, WGSL_CONTROL_FLOW))), `seed ${seed}`).not.toThrow();
    expect(illegal).toBeGreaterThan(SEEDS / 3);
  },
  60_000,
);

test.each(FLAVORS)(
  "any mix of rules keeps the meaning of random %s programs",
  (flavor) => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const rules = { joins: !(seed & 4), loopExitsFromSwitches: !(seed & 8), earlyIfExits: !(seed & 16) };
      expect(() => check(flavor, seed, rules), `seed ${seed}`).not.toThrow();
    }
  },
  60_000,
);

const shader = (code: string) =>
  assemble(
    `${preamble()} %0 = OpConstant %uint 0 %1 = OpConstant %uint 1 %9 = OpConstant %uint 9
     %main = OpFunction %void None %Main %entry = OpLabel
     %word = OpAccessChain %pWord %buffer %0 %0 %x = OpLoad %uint %word
     %a = OpULessThan %bool %1 %x %b = OpULessThan %bool %9 %x ${code} %end = OpLabel OpReturn OpFunctionEnd`,
    { env: ENV },
  );

/** An `If` whose arm can be left at `count` places. */
const earlyExits = (count: number) =>
  shader(`OpSelectionMerge %end None OpBranchConditional %a %part0 %end
    ${Array.from({ length: count }, (_, i) => `%part${i} = OpLabel OpStore %word %1 OpBranchConditional %b %end %part${i + 1}`).join(" ")}
    %part${count} = OpLabel OpStore %word %9 OpBranch %end`);

const fallthrough = shader(`OpSelectionMerge %end None OpSwitch %x %end 1 %one 2 %two
  %one = OpLabel OpStore %word %0 OpBranch %two %two = OpLabel OpStore %word %9 OpBranch %end`);

const leavingLoop = (target: string) =>
  shader(`OpBranch %head %head = OpLabel OpLoopMerge %end %next None OpBranch %body
    %body = OpLabel OpSelectionMerge %after None OpSwitch %x %after 1 %one %one = OpLabel OpStore %word %0 OpBranch ${target}
    %after = OpLabel OpStore %word %9 OpBranch %end %next = OpLabel OpBranch %head`);

test.each([
  ["an early exit nests the rest of its arm", earlyExits(1), { flags: 0, switches: 0 }],
  ["many early exits become breaks", earlyExits(20), { flags: 0, switches: 1 }],
  ["fallthrough takes one flag", fallthrough, { flags: 1, switches: 1 }],
  ["leaving a loop from a switch takes one flag", leavingLoop("%end"), { flags: 1, switches: 1 }],
  ["continuing a loop from a switch takes none", leavingLoop("%next"), { flags: 0, switches: 1 }],
])("%s", (_, words, expected) => {
  const program = lower(words);
  run(program, legalizeControlFlow(WGSL_CONTROL_FLOW));
  const found = { flags: 0, switches: 0 };
  eachNode(bodyOf(program.functions[0]).nodes, ({ op, control }) => {
    found.flags += control?.merge.params.length ?? 0;
    found.switches += Number(op === IrOp.Switch);
  });
  expect(found, print(program)).toEqual(expected);
  expect(faultsOf(program)).toEqual([]);
  assertSameRuns(words, liftToWords(program), false);
});

test("SPIR-V's rules leave a valid shader as it is", () => {
  for (const words of [earlyExits(3), fallthrough, leavingLoop("%end")]) {
    const program = lower(words);
    expect(run(program, legalizeControlFlow(SPIRV_CONTROL_FLOW))).toBe(0);
    expect(liftToWords(program)).toEqual(trip(words));
  }
});

test("a join that nothing reaches is dropped, and the results of its construct stay", () => {
  const words = shader(`OpSelectionMerge %merge None OpBranchConditional %a %then %merge %then = OpLabel OpBranch %merge
    %merge = OpLabel %y = OpPhi %uint %0 %entry %9 %then OpStore %word %y OpBranch %end`);
  const program = lower(words);
  const { control } = bodyOf(program.functions[0]).nodes.find((it) => it.control)!;
  const join = program.context.region(control!);
  join.nodes.push(program.node(Op.Return, null));
  control!.regions.push(join);
  run(program, legalizeControlFlow(WGSL_CONTROL_FLOW));
  expect(faultsOf(program)).toEqual([]);
  assertSameRuns(words, liftToWords(program), false);
});
