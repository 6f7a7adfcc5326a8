// Each input is large enough that an algorithm which squares it would time out, and one that recurses would overflow.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SHAPES } from "../../bench/growth-shapes.js";
import { ENV } from "../../bench/shapes/parts.js";
import { firstEquivalents } from "../../src/analysis/partition.js";
import { Reached } from "../../src/analysis/reached.js";
import { assemble, disassemble, link, Op, optimize, parse, reflect, validate } from "../../src/index.js";
import { lift, lower, print } from "../../src/entries/ir.js";

const make = (shape: string, n: number) => SHAPES[shape].make(n)[0];
const countOf = (words: Uint32Array, op: Op) =>
  [...parse(words).allInstructions()].filter(({ opcode }) => opcode === op).length;
const range = (n: number) => Array.from({ length: n }, (_, i) => i);

test.each(Object.keys(SHAPES))("%s: the module is valid, also when linked and optimized", (name) => {
  const modules = SHAPES[name].make(12);
  const options = { env: name.startsWith("without merges") || modules.length > 1 ? "spv1.5" : ENV } as const;
  for (const words of [...modules, optimize(link(modules), options)]) expect(validate(words, options)).toEqual([]);
});

describe("what entry points reach", () => {
  test("is what a plain walk finds, in any graph", () => {
    const vertex = fc.record({ callees: fc.array(fc.nat(), { maxLength: 3 }), from: fc.nat(200), count: fc.nat(90) });
    const property = fc.property(fc.array(vertex, { minLength: 8, maxLength: 30 }), fc.boolean(), (all, hasCycles) => {
      const calleesOf = (v: number) => all[v].callees.map((w) => w % all.length).filter((w) => hasCycles || w > v);
      const itemsOf = (v: number) => range(all[v].count >> ((v % 4) * 2)).map((i) => all[v].from + i);
      const reached = new Reached(calleesOf, itemsOf);
      for (const root of range(all.length)) {
        const functions = new Set([root]);
        for (const v of functions) for (const w of calleesOf(v)) functions.add(w);
        expect([...reached.from(root)].sort()).toEqual([...new Set([...functions].flatMap(itemsOf))].sort());
      }
    });
    fc.assert(property, { seed: 1 });
  });

  test("takes a few steps for each function, however many entry points share it", () => {
    let steps = 0;
    const reached = new Reached(
      (v: number) => (steps++, v < 2000 ? [v + 1] : []),
      (v) => (v < 2000 ? [v % 7] : range(100)),
    );
    for (const root of range(2000)) expect(reached.from(root).size).toBe(100);
    expect(steps).toBeLessThan(10 * 2000);
  });

  test("is reported for the one of many that does not list it", () => {
    const text = disassemble(make("entry points along a chain of calls", 50)).replace(/"e40" %\w+/, '"e40"');
    const found = validate(assemble(text, { env: ENV }), { env: ENV });
    expect(found.map(({ code, message }) => [code, message.includes('"e40"')])).toEqual([["interface/unlisted", true]]);
  });

  test("is checked against the stage of the one of many that differs", () => {
    const text = disassemble(make("entry points that share a built-in", 50));
    const id = /GLCompute (%\w+) "e40"/.exec(text)![1];
    const edited = text
      .replace(`GLCompute ${id} `, `Vertex ${id} `)
      .replace(`OpExecutionMode ${id} LocalSize 1 1 1`, "");
    const found = validate(assemble(edited, { env: ENV }), { env: ENV });
    expect(found.map(({ code, message }) => [code, message.includes('"e40"')])).toEqual([["builtin/stage", true]]);
  });

  test("is found for fifteen thousand that share as many functions", () => {
    const words = make("entry points that share functions", 15_000);
    expect(validate(words, { env: ENV })).toEqual([]);
    const used = reflect(words).entryPoints.map(({ bindings }) => bindings.map(({ access }) => access).join());
    expect(used).toEqual(range(15_000).map(() => "write"));
    expect(lift(lower(words)).entryPoints.filter(({ operands }) => operands.length === 4)).toHaveLength(15_000);
  });
});

describe("equal types", () => {
  test("are those that no number of steps tells apart, in any graph", () => {
    const vertex = fc.record({ kind: fc.nat(2), next: fc.tuple(fc.nat(), fc.nat()) });
    const property = fc.property(fc.array(vertex, { minLength: 1, maxLength: 24, size: "max" }), (all) => {
      const graph = all.map(({ kind, next }) => next.slice(0, kind).map((w) => w % all.length));
      const kinds = all.map(({ kind }) => kind);
      let firsts = kinds;
      for (let round = 0; round <= all.length; round++) {
        const keys = graph.map((next, v) => [firsts[v], ...next.map((w) => firsts[w])].join());
        firsts = keys.map((key) => keys.indexOf(key));
      }
      expect(firstEquivalents(graph, kinds)).toEqual(firsts);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  // The block that points into them equals one of them, and the first buffer has a struct too.
  test.each([
    ["structs that point at the one before", 5002],
    ["structs that point at the next, in a ring", 5001],
  ])("are merged among thousands of %s", (shape, structs) => {
    const words = make(shape, 5000);
    const other = assemble(disassemble(words).replace('"main"', '"other"'), { env: ENV });
    expect(countOf(link([words, other]), Op.TypeStruct)).toBe(structs);
  });
});

test("a wide struct's decorations are found for each of many variables", () => {
  const text = disassemble(make("buffers of one wide type", 300));
  const wide = /OpMemberDecorate (%\w+) 299/.exec(text)![1];
  const codes = (it: string) => [
    ...new Set(validate(assemble(it, { env: ENV }), { env: ENV }).map(({ code }) => code)),
  ];
  expect(codes(text)).toEqual([]);
  expect(codes(text.replace(`OpDecorate ${wide} Block`, ""))).toEqual(["decoration/block"]);
  expect(codes(text.replace("OpDecorate", `OpMemberDecorate ${wide} 150 Invariant $&`))).toEqual([
    "variable/invariant",
  ]);
});

test.each(["access chains into nested arrays", "copies of a local's address"])("optimizes ten thousand %s", (shape) => {
  expect(validate(optimize(make(shape, 10_000), { env: ENV }), { env: ENV })).toEqual([]);
});

test("a local whose parts take more than 255 indices is not turned into extractions", () => {
  const text = disassemble(make("access chains into nested arrays", 300));
  const words = assemble(text.replace(/(OpAccessChain %_ptr_Function_uint %\w+) %\w+/, "$1 %uint_0"), { env: ENV });
  expect(validate(optimize(words, { env: ENV }), { env: ENV })).toEqual([]);
});

test("calls that double are not inlined, unless all of them fit", () => {
  const words = make("calls that double", 40);
  expect(optimize(words).length).toBeLessThan(2 * words.length);
  expect(countOf(optimize(make("calls that double", 8)), Op.IMul)).toBe(256);
});

test("a printout of many lines reads as a short one does, with labels on what jumps name", () => {
  const kindsOfLine = (n: number, html: boolean) =>
    new Set(
      print(lower(make("cases that continue a loop", n)), { html })
        .replace(/\d+/g, "")
        .split("\n"),
    );
  for (const html of [false, true]) expect(kindsOfLine(7000, html)).toEqual(kindsOfLine(30, html));
  expect([...kindsOfLine(30, false)].join()).toMatch(/'loop: loop/);
});
