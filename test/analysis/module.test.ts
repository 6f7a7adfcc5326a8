import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assemble, Block, Function, Instruction, Op, Operand, parse } from "../../src/index.js";
import { CallGraph, callGraphOf, Cfg, cfgToDot, Liveness, livenessOf } from "../../src/analysis/index.js";
import { ascending, graphs, range, reach, RUNS } from "./graphs.js";

const GLOBALS = `%set = OpExtInstImport "NonSemantic.Any"  %long = OpTypeInt 64 0  %k = OpConstant %long 1`;
const fn = (id: number, body: string) => `%${id} = OpFunction %long None %type ${body} OpFunctionEnd\n`;
const words = (text: string) => assemble(`${GLOBALS}\n${text}`, { preserveNumericIds: true });
const only = (body: string) => parse(words(fn(99, body))).functions[0];
const fault = (code: string, message: RegExp) =>
  expect.objectContaining({ name: "SpirvError", code, message: expect.stringMatching(message) });

describe("Cfg", () => {
  test("has branches, declared edges and wide cases", () => {
    const cfg = new Cfg(
      only(`%10 = OpLabel OpBranch %11
            %11 = OpLabel OpLoopMerge %15 %14 None OpNoLine OpBranch %12
            %12 = OpLabel OpSelectionMerge %13 None OpSwitch %k %13 10 %15 0x1100000000 %15 12 %13
            %13 = OpLabel OpBranchConditional %c %14 %14 10 11
            %14 = OpLabel OpBranch %11
            %15 = OpLabel OpReturnValue %10`),
    );
    expect(cfg.labels).toEqual([10, 11, 12, 13, 14, 15]);
    expect(cfg.successors).toEqual([[1], [2], [3, 5], [4], [1], []]);
    expect(cfg.predecessors).toEqual([[], [0, 4], [1], [2], [3], [2]]);
    expect(cfg.structural).toEqual([[1], [2, 4, 5], [3, 5], [4], [1], []]);
    expect(cfg.mergeOf).toEqual([-1, 5, 3, -1, -1, -1]);
    expect(cfg.continueOf).toEqual([-1, 4, -1, -1, -1, -1]);
    expect([cfg.indexOf(13), cfg.indexOf(99)]).toEqual([3, -1]);
  });

  test("of a declaration is empty", () => expect(new Cfg(only("")).successors).toEqual([]));

  test.each([
    ["OpBranch %7", "cfg/unknown-block", /^OpBranch in block %1 names %7/],
    ["OpLoopMerge %1 %7 None OpBranch %1", "cfg/unknown-block", /^OpLoopMerge in block %1 names %7/],
    ["%2 = OpPhi %long %k %7 OpReturn", "cfg/unknown-block", /^OpPhi in block %1 names %7/],
    ["OpReturn %1 = OpLabel OpReturn", "cfg/label", /%1 starts two blocks/],
    ["OpNop", "cfg/terminator", /^OpLabel %1/],
    ["!0x000500fb !7 !1 !0 !1", "cfg/selector", /^OpSwitch/],
  ])("refuses %s", (code, name, message) => {
    expect(() => livenessOf(only(`%1 = OpLabel ${code}`))).toThrow(fault(name, message));
  });

  test("gives a word offset only for an instruction that was parsed", () => {
    const binary = words(fn(9, "%1 = OpLabel OpBranch %7"));
    const [parsed] = parse(binary).functions;
    expect(() => new Cfg(parsed)).toThrow(expect.objectContaining({ wordOffset: binary.length - 3 }));
    parsed.blocks[0].instructions = [Instruction.of(Op.Branch, { operands: [Operand.IdRef(8)] })];
    expect(() => new Cfg(parsed)).toThrow(
      expect.objectContaining({ code: "cfg/unknown-block", wordOffset: undefined }),
    );
    expect(() => new Cfg(new Function(undefined, [], [new Block()]))).toThrow(fault("cfg/label", /index 0/));
  });
});

describe("liveness", () => {
  const event = fc.record({ kind: fc.constantFrom("def", "use", "useOnEdge"), value: fc.nat(3), pick: fc.nat(9) });

  test("agrees with iterating the data-flow equations", () => {
    const code = fc.array(fc.array(event, { maxLength: 3 }), { minLength: 16, maxLength: 16 });
    const property = fc.property(graphs, code, (graph, events) => {
      const blocks = range(graph.length);
      const [defs, uses, out] = range(3).map(() => blocks.map(() => new Set<number>()));
      const liveness = new Liveness<number, number>({
        blocks,
        successors: (v) => graph[v],
        scan(v, scanner) {
          const sources = blocks.filter((source) => graph[source].includes(v));
          for (const { kind, value, pick } of events[v]) {
            const source = sources[pick % sources.length];
            if (kind === "useOnEdge" && source === undefined) continue;
            scanner[kind](value, source);
            if (kind === "useOnEdge") out[source].add(value);
            else if (!defs[v].has(value)) (kind === "def" ? defs : uses)[v].add(value);
          }
        },
      });
      const into = (v: number) => new Set([...uses[v], ...[...out[v]].filter((value) => !defs[v].has(value))]);
      blocks.forEach(() => blocks.forEach((v) => graph[v].forEach((w) => into(w).forEach((x) => out[v].add(x)))));
      const local = (set: Set<number>) => ascending(set).filter((value) => defs.some((it) => it.has(value)));
      const actual = (v: number) => [liveness.defs(v), liveness.uses(v), liveness.liveIn(v), liveness.liveOut(v)];
      expect(blocks.map((v) => actual(v).map(ascending))).toEqual(
        blocks.map((v) => [defs[v], uses[v], into(v), out[v]].map(local)),
      );
    });
    fc.assert(property, RUNS);
  });

  test("of phis that swap is on the edges, and leaves out globals", () => {
    const swap = only(`%1 = OpFunctionParameter %long
      %10 = OpLabel OpBranch %11
      %11 = OpLabel %2 = OpPhi %long %1 %10 %3 %11  %3 = OpPhi %long %k %10 %2 %11 OpBranchConditional %c %11 %12
      %12 = OpLabel %4 = OpIAdd %long %3 %k OpReturnValue %4`);
    const liveness = livenessOf(swap);
    expect(swap.blocks.map((block) => ascending(liveness.defs(block)))).toEqual([[1], [2, 3], [4]]);
    expect(swap.blocks.map((block) => liveness.liveIn(block))).toEqual([[], [], [3]]);
    expect(swap.blocks.map((block) => ascending(liveness.liveOut(block)))).toEqual([[1], [2, 3], []]);
    expect(() => liveness.liveIn(new Block())).toThrow(fault("analysis/unknown-item", /block/));
  });

  test("crosses 100,000 blocks to a word of an unknown instruction", () => {
    const chain = range(100_000).map((i) => `OpBranch %${100 + i} %${100 + i} = OpLabel`);
    const long = only(`%1 = OpLabel %2 = OpUndef %long ${chain.join("\n")} !0x0002fff0 !2 OpReturn`);
    expect(livenessOf(long).liveIn(long.blocks[1])).toEqual([2]);
  }, 30_000);
});

describe("call graph", () => {
  const calls = (id: number, callees: number[], more = "") =>
    fn(
      id,
      `%l${id} = OpLabel ${callees.map((callee, i) => `%r${id}_${i} = OpFunctionCall %long %${callee}`).join(" ")} ${more} OpReturn`,
    );
  const ids = (list: Iterable<Function>) => Array.from(list, ({ def }) => def.resultId);

  test("counts calls and callbacks, and not debug information", () => {
    const enqueue = "%q = OpGetKernelWorkGroupSize %long %4 %k %k %k";
    const module = parse(
      words(
        calls(1, [], "%d = OpExtInst %long %set 101 %1") + calls(2, [3, 1, 3]) + calls(3, [1], enqueue) + fn(4, ""),
      ),
    );
    const [leaf, main, middle] = module.functions;
    const graph = callGraphOf(module);
    expect([graph.callees(main), graph.callers(leaf), graph.reachableFrom([middle])].map(ids)).toEqual([
      [3, 1],
      [2, 3],
      [3, 1, 4],
    ]);
    expect(ids(graph.topologicalOrder()).slice(0, 2)).toEqual([2, 3]);
    expect(graph.findCycle()).toBeUndefined();
  });

  test("gives the cycle of a recursion", () => {
    const graph = callGraphOf(parse(words(calls(1, [2]) + calls(2, [3]) + calls(3, [2]))));
    expect([ids(graph.findCycle()), graph.topologicalOrder()]).toEqual([[2, 3], undefined]);
    expect(graph.components().map((part) => ascending(ids(part)))).toEqual([[2, 3], [1]]);
  });

  test("refuses a call to no function", () => {
    expect(() => callGraphOf(parse(words(calls(1, [7]))))).toThrow(fault("call/unknown-function", /calls %7/));
  });

  test("reaches what a search does", () => {
    const property = fc.property(graphs, (graph) => {
      const reached = new CallGraph(range(graph.length).reverse(), (v) => graph[v]).reachableFrom([0]);
      expect(reached).toEqual(reach(graph, 0));
    });
    fc.assert(property, RUNS);
  });

  test("orders a chain of 100,000 calls", () => {
    const graph = new CallGraph(range(100_000), (v) => (v > 0 ? [v - 1] : []));
    expect(graph.topologicalOrder().every((v, i) => v === 99_999 - i)).toBe(true);
  });
});

describe("cfgToDot", () => {
  const body = (text: string) => cfgToDot(words(text)).split("\n").slice(7, -2);

  test("draws every block and edge, in an invalid function too", () => {
    const code =
      "%1 = OpLabel OpLoopMerge %2 %3 None OpBranchConditional %c %7 %7 %2 = OpLabel OpTerminateInvocation %3 = OpLabel";
    expect(body(fn(9, code))).toEqual([
      '1 [label="1',
      'Fn 9 entry", shape=box];',
      "1 -> 7;",
      "1 -> 7;",
      "1 -> 2 [style=dashed];",
      "1 -> 3 [style=dotted];",
      '2 [label="2"];',
      '3 [label="3"];',
    ]);
  });

  test("keeps names from ending a label or driving a terminal", () => {
    const names = 'OpName %9 "a\\"];\n<b>" OpName %1 "\x1b[2J\\\\N"';
    expect(body(names + " " + fn(9, "%1 = OpLabel OpReturn"))).toEqual([
      '1 [label="__2J_N',
      'Fn a_____b_ entry", shape=box];',
    ]);
  });
});
