import { describe, expect, test } from "vitest";
import { codesIn, shader } from "../support/validate.js";

/** Spells out `a:` for a label, `> a` for a branch, `? a b` for a conditional one, and `if m` or `loop m c` for a merge. */
const blocks = (text: string) =>
  text
    .replace(/(\w+):/g, "%$1 = OpLabel")
    .replace(/> (\w+)/g, "OpBranch %$1")
    .replace(/\? (\w+) (\w+)/g, "OpBranchConditional %true %$1 %$2")
    .replace(/\bif (\w+)/g, "OpSelectionMerge %$1 None")
    .replace(/\bloop (\w+) (\w+)/g, "OpLoopMerge %$1 %$2 None");

const phi = (operands: string) => `if m ? a m  a: > m  m: %p = OpPhi %u32 ${operands}`;
const sum = "%x = OpIAdd %u32 %u1 %u1";
const use = "%y = OpIAdd %u32 %x %x";
const cases = (list: string, body: string) => `if m OpSwitch %u0 ${list}  ${body}  m:`;

describe("control flow", () => {
  test.each([
    ["cfg/entry-target", "> a  a: > entry  b:", "> a  a: > b  b:"],
    ["cfg/block-order", "> b  a: > c  b: > a  c:", "> b  b: > a  a: > c  c:"],
    ["cfg/shared-merge", "if m ? a m  a: if m ? b m  b: > m  m:", "if m ? a m  a: if n ? b n  b: > n  n: > m  m:"],
    ["cfg/merge-place", "if m > m  m:", "> m  m:"],
    ["cfg/unstructured", "? a m  a: > m  m:", "if m ? a m  a: > m  m:"],
    ["cfg/back-edge", "> h  h: ? h m  m:", "> h  h: loop m h ? h m  m:"],
    ["cfg/back-edge", "> h  h: loop m c > c  c: > m  m:", "> h  h: loop m c > c  c: ? h m  m:"],
    ["cfg/merge-dominance", "if m ? a b  a: if b ? b m  b: > m  m:", "if m ? a m  a: if n ? b n  b: > n  n: > m  m:"],
    ["cfg/continue", "> h  h: loop m h > m  m: ? h e  e:", "> h  h: loop m h > m  m: > h  e:"],
    ["cfg/continue", "> c  h: loop m c > c  m: OpUnreachable  c:", "> e  h: loop m c > c  c: > h  m: > e  e:"],
    ...[
      ["cfg/continue", "> h  h: loop m # > c  c: ? h m  m:", "h", "c"],
      ["cfg/continue", "> h  h: loop m c > c  c: if e ? a e  a: #  e: ? h m  m:", "OpReturn", "> e"],
      ["cfg/exit", "> h  h: loop m c > c  c: if e ? a e  a: > #  e: ? h m  m:", "m", "e"],
      ["cfg/exit", "> h  h: loop m c > i  i: loop n d > b  b: > #  d: > i  n: > c  c: > h  m:", "m", "n"],
      ["cfg/case", cases("%m #", "a: > b  b: > m"), "1 %b 2 %a", "1 %a 2 %b"],
      ["cfg/case", cases("%m 1 %a 2 %b", "a: > j  b: > #  j: > m"), "j", "m"],
      ["cfg/phi-sources", phi("%u0 %entry #"), "", "%u1 %a"],
      ["cfg/phi-sources", phi("%u0 %entry %u1 #"), "%entry", "%a"],
      ["cfg/phi-type", phi("%u0 %entry # %a"), "%f1", "%u1"],
      ["cfg/phi-place", "> a  a: # %p = OpPhi %u32 %u0 %entry", sum, ""],
      ["cfg/condition", "if m OpBranchConditional # %a %m  a: > m  m:", "%u0", "%true"],
      ["cfg/loop-merge", "> h  h: OpLoopMerge %m %h # ? h m  m:", "Unroll|DontUnroll", "Unroll"],
      ["cfg/stage", "# a:", "OpKill", "OpReturn"],
      ["cfg/return", "# a:", "OpReturnValue %u0", "OpReturn"],
    ].map(([code, text, bad, good]) => [code, text.replace("#", bad), text.replace("#", good)]),
    ["id/dominance", `if m ? a m  a: ${sum} > m  m: ${use}`, `${sum} if m ? a m  a: > m  m: ${use}`],
    // Only the edge from the header to its merge block avoids the definition, and no run takes that.
    [
      "id/dominance",
      `> h  h: loop m c ? c m  c: ${sum} ? h m  m: ${use}`,
      `> h  h: loop m c > c  c: ${sum} ? h m  m: ${use}`,
    ],
  ])("%s: %s", (code, bad, good) => {
    expect(codesIn(shader({ body: blocks(bad) }))).toEqual([code]);
    expect(codesIn(shader({ body: blocks(good) }))).toEqual([]);
  });

  test("nests to the limit and no further", () => {
    const nest = (depth: number) => {
      const levels = Array.from({ length: depth }, (_, i) => i);
      const opening = levels.map((i) => `if m${i} ? a${i} m${i}  a${i}:`);
      return shader({ body: blocks([...opening, ...levels.reverse().map((i) => `> m${i}  m${i}:`)].join(" ")) });
    };
    expect(codesIn(nest(1023))).toEqual([]);
    expect(codesIn(nest(1024))).toEqual(["limit/nesting"]);
    expect(codesIn(nest(10000), { maxControlFlowNestingDepth: 10000 })).toEqual([]);
  });
});

describe("functions", () => {
  const calling = (body: string, inner = "") =>
    shader({
      globals: "%unary = OpTypeFunction %u32 %u32",
      body,
      functions: `%f = OpFunction %u32 None %unary  %n = OpFunctionParameter %u32  %top = OpLabel
        ${inner} OpReturnValue %n OpFunctionEnd`,
    });
  const call = "%r = OpFunctionCall %u32 %f %u1";

  test.each([
    [[], call, ""],
    [["function/call"], "%r = OpFunctionCall %u32 %f %f1", ""],
    [["function/call"], "%r = OpFunctionCall %u32 %f", ""],
    [["id/other-function"], sum, use],
    [["entry-point/called"], "", "%s = OpFunctionCall %void %main"],
  ])("%j: %s / %s", (codes, body, inner) => expect(codesIn(calling(body, inner))).toEqual(codes));

  test("only Vulkan forbids recursion", () => {
    const text = calling(call, "%s = OpFunctionCall %u32 %f %n");
    expect(codesIn(text)).toEqual([]);
    expect(codesIn(text, { env: "vulkan1.1" })).toEqual(["entry-point/recursion"]);
  });
});

describe("tensors and graphs", () => {
  const head = 'OpCapability TensorsARM OpExtension "SPV_ARM_tensors"';
  const globals = "%tensor = OpTypeTensorARM %f32 %u1  %t = OpUndef %tensor";

  test.each([
    [[], "%u0"],
    [["tensor/size"], "%u1"],
  ])("%j: the size of dimension %s", (codes, dimension) => {
    expect(codesIn(shader({ head, globals, body: `%n = OpTensorQuerySizeARM %u32 %t ${dimension}` }))).toEqual(codes);
  });

  test.each([
    [[], "%u0"],
    [["graph/port"], "%u1"],
  ])("%j: graph output %s", (codes, index) => {
    const text = shader({
      head: `OpCapability GraphARM ${head} OpExtension "SPV_ARM_graph"`,
      globals: `${globals}  %source = OpTypeGraphARM 0 %tensor
        %pointer = OpTypePointer UniformConstant %tensor  %out = OpVariable %pointer UniformConstant`,
      functions: `OpGraphEntryPointARM %g "g" %out  %g = OpGraphARM %source  OpGraphSetOutputARM %t ${index} OpGraphEndARM`,
    });
    expect(codesIn(text)).toEqual(codes);
  });
});
